"""A run's rounds: the engine's hooks, answered by whatever is in force."""

from collections.abc import Iterator, Sequence
from typing import Any

from chaos_blackjack.campaign.bend import Scene
from chaos_blackjack.campaign.deck import exchanged
from chaos_blackjack.campaign.legal import power_fault
from chaos_blackjack.campaign.payout import Reckoner, round_of
from chaos_blackjack.campaign.powers import MOST_FAVOUR, POWERS
from chaos_blackjack.campaign.run import Held, Run, Stage, Turn, Twist
from chaos_blackjack.campaign.trials import ASCENSION, TRIALS, in_force, rules, terms
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.effects import ChangeNext, Deed, Effect
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.hooks import intervene, step_with
from chaos_blackjack.engine.round import begin
from chaos_blackjack.engine.shoe import Shoe, shuffled
from chaos_blackjack.engine.state import Phase, Round

Step = tuple[Run, list[ev.Event]]


def open_round(run: Run) -> Step:
    order = shuffled(run.deck, f"{run.seed}/{run.god}/round/{run.record.rounds}")
    state, events = begin(rules(run), Shoe(order, 0), (run.purse,))
    events.insert(1, ev.FavourChanged("", 0, run.favour))
    if state.rules.bust_over != ASCENSION.bust_over:
        events.insert(1, ev.LimitSet(state.rules.bust_over))
    return run._replace(stage=Stage.BETTING, round=state, turn=Turn()), events


class Sitting:
    """A working copy of a run in mid-round, which lives for one step."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.state = round_of(run)
        self.bet = self.state.seats[0].bet
        self.terms = terms(run)
        self.bends = in_force(run)

    def play(self, command: Bet | Move) -> Step:
        if isinstance(command, Bet):
            self.bet = command.amount
        if self.run.turn.may_twist:
            self._note(may_twist=False)
        return self._rest(*step_with(self.state, command, self))

    def use_power(self) -> Step:
        power, run = POWERS[self.run.god], self.run
        self.run = run._replace(record=run.record._replace(powers=run.record.powers + 1))
        self._note(powers=run.turn.powers + 1, may_twist=power.twists)
        told = ev.Invoked(power.id, f"{run.god.label} grants {power.name}.")
        paid = self._favour(power.id, -self.terms.power_cost)
        return self._intervene([told, *paid, *power.effects(self.state.rules)])

    def twist(self, command: Twist) -> Step:
        old, new = self.run.turn.foreseen, command.into
        if old and new and self.terms.twists_last:
            self.run = self.run._replace(deck=exchanged(self.run.deck, old, new))
        self._note(may_twist=False, foreseen=new)
        return self._intervene([ChangeNext(new) if new else Deed.BURY_NEXT])

    def dealt(self, card: Card) -> list[ev.FavourChanged]:
        if self.run.turn.foreseen:
            self._note(foreseen=None)
        return self._favour("", 1) if card.suit is self.run.god.suit else []

    def deciding(self, hand: Hand) -> Iterator[Effect]:
        for bend, counted in self.bends:
            if not bend.trigger or bend.id in self.run.turn.spent:
                continue
            if effects := bend.trigger(Scene(self.run, self.terms, hand, self.bet, counted)):
                if bend.once:
                    self._note(spent=(*self.run.turn.spent, bend.id))
                yield ev.Invoked(bend.id, f"{bend.name} stirs.")
                yield from effects

    def holds_bust(self) -> bool:
        return not power_fault(self.run, bust=True)

    def tally(
        self, index: int, hand: Hand, result: ev.Result, reason: ev.Reason, net: int, purse: int
    ) -> Sequence[ev.Tallied]:
        reckoner = Reckoner(self.run, self.state.rules, self.bet)
        lines = reckoner.lines(index, hand, result, reason, net, purse)
        return lines if len(lines) > 1 else ()

    def _intervene(self, effects: Sequence[Effect]) -> Step:
        return self._rest(*intervene(self.state, effects, self))

    def _note(self, **changes: Any) -> None:
        self.run = self.run._replace(turn=self.run.turn._replace(**changes))

    def _favour(self, source: str, change: int) -> list[ev.FavourChanged]:
        level = max(0, min(self.run.favour + change, MOST_FAVOUR))
        if not (change := level - self.run.favour):
            return []
        self.run = self.run._replace(favour=level)
        return [ev.FavourChanged(source, change, level)]

    def _rest(self, state: Round, events: list[ev.Event]) -> Step:
        self.run = self.run._replace(stage=Stage.HAND, round=state, purse=state.seats[0].purse)
        if state.phase is Phase.OVER:
            settled = [event for event in events if isinstance(event, ev.Settled)]
            self._note(foreseen=None)
            for hand, each in zip(state.seats[0].hands, settled, strict=True):
                events[-1:-1] = self._aftermath(hand, each.result)
            return _judged(self.run, sum(each.net for each in settled)), events
        for event in events:
            if isinstance(event, ev.Foreseen):
                self._note(foreseen=event.card)
            elif isinstance(event, ev.HoleShown):
                self._note(hole=event.card)
        return self.run, events

    def _aftermath(self, hand: Hand, result: ev.Result) -> Iterator[ev.Event]:
        """Boons grow only once every hand is paid, so that each preview holds."""
        for bend, counted in in_force(self.run):
            scene = Scene(self.run, self.terms, hand, self.bet, counted, result)
            if bend.favour:
                yield from self._favour(bend.id, bend.favour(scene))
            if bend.grow and (grown := bend.grow(scene)) != counted:
                boons = (Held(h.id, grown) if h.id == bend.id else h for h in self.run.boons)
                self.run = self.run._replace(boons=tuple(boons))
                yield ev.Invoked(bend.id, f"{bend.name}, {bend.counter.lower()}: {grown}.")
            for card in bend.converts(scene) if bend.converts else ():
                new = Card(card.rank, self.run.god.suit)
                if card != new and card in self.run.deck:
                    self.run = self.run._replace(deck=exchanged(self.run.deck, card, new))
                    yield ev.Invoked(bend.id, f"The {card.name} becomes the {new.name}.")


def _judged(run: Run, net: int) -> Run:
    """Count a finished round, and see whether it has decided the trial."""
    record = run.record._replace(
        rounds=run.record.rounds + 1,
        wins=run.record.wins + (net > 0),
        best_win=max(run.record.best_win, net),
    )
    run = run._replace(played=run.played + 1, lost=run.lost + (net < 0), record=record)
    now = terms(run)
    if run.purse >= now.tribute:
        stage = Stage.DAEMON if run.trial == TRIALS else Stage.PASSED
    elif run.played < now.rounds and run.purse >= now.min_bet:
        stage = Stage.RESULT
    else:
        stage = Stage.FORGIVEN if run.reprieves else Stage.SPAWN
    return run._replace(stage=stage)
