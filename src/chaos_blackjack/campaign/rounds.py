"""A run's rounds: the engine plays them, and the run keeps what lasts."""

from collections.abc import Iterator, Sequence

from chaos_blackjack.campaign.deck import changed, swap_fault, with_swap
from chaos_blackjack.campaign.gifts import cards_among, offered
from chaos_blackjack.campaign.run import Earning, Record, Run, Stage
from chaos_blackjack.campaign.trials import rules, standing, tactics, terms
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine import round as machine
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.ceiling import within_ceiling
from chaos_blackjack.engine.commands import Command
from chaos_blackjack.engine.effects import Alters, Change, Leads, Pick, Term, holds
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.measures import Scene
from chaos_blackjack.engine.shoe import Shoe, shuffled
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.engine.state import Known, Phase, Round

RunStep = tuple[Run, list[ev.Event]]


def open_round(run: Run) -> RunStep:
    now = standing(run)
    order = shuffled(run.deck, f"{run.seed}/{run.god}/round/{run.record.rounds}")
    source, first = _leader(run, now)
    if first:
        order = (first, *(card for card in order if card != first))
    state, events = machine.begin(rules(run), Shoe(order, 0), (run.purse,), now)
    if source:
        state = state._replace(known=Known(next=True))
        events[1:1] = [ev.Invoked(source), ev.Foreseen(order[0])]
    return run._replace(stage=Stage.BETTING, round=state), events


def offer_before_bet(run: Run, offering: str) -> RunStep:
    """The round opens again, on the same shuffle, with the offering in force."""
    run, events = open_round(offered(run, offering))
    events.insert(1, ev.Offered(offering))
    return run, events


def play(run: Run, command: Command) -> RunStep:
    assert run.round and run.round.standing
    state, events = machine.step(run.round, command)
    if state.phase is Phase.OVER:
        state, events = within_ceiling(state, events, (run.purse,))
    before, now = run.round.standing, state.standing
    assert now
    for event in events:
        if isinstance(event, ev.CardChanged):
            run = with_swap(run, event.old, event.new)
    counted = {gift.id: gift for gift in now.gifts}
    run = run._replace(
        stage=Stage.HAND,
        round=state,
        purse=state.seats[0].purse,
        favour=now.favour,
        boons=now.boons,
        gifts=tuple(counted.get(gift.id, gift) for gift in run.gifts),
        corruption=now.corruption,
        spoils=now.spoils,
        offerings=now.offerings,
        record=run.record._replace(powers=run.record.powers + now.powers - before.powers),
    )
    if state.phase is Phase.OVER:
        run, aftermath = _closed(run, state, [e for e in events if isinstance(e, ev.Settled)])
        events[-1:-1] = aftermath
    return run._replace(record=_credited(run.record, events)), events


def failed(run: Run) -> Run:
    return run._replace(stage=Stage.FORGIVEN if run.reprieves else Stage.SPAWN)


def _leader(run: Run, now: Standing) -> tuple[str, Card | None]:
    """What shows the first card before the bet, and the card that it picks. The later wins."""
    source = ""
    for bend in reversed(now.bends):
        for effect in bend.effects:
            if isinstance(effect, Leads) and holds(effect.when, Scene(now, Hand(), bend.counted)):
                if effect.card is None:
                    source = bend.id
                    continue
                for card in cards_among(run, effect.card, f"lead/{run.record.rounds}"):
                    return bend.id, card
    return source, None


def _closed(run: Run, state: Round, settled: Sequence[ev.Settled]) -> RunStep:
    """All that follows from a finished round."""
    assert state.standing
    events: list[ev.Event] = []
    for source, alters, hand in _alterations(state, settled):
        card = _card_for(run, alters, hand)
        if card and not swap_fault(
            run.deck, *(swap := changed(run, card, alters.change, alters.mark))
        ):
            run = with_swap(run, *swap)
            events.append(ev.CardChanged(source, *swap))
    run = _concluded(run, sum(each.net for each in settled))
    dealer, now = tactics(run), terms(run)
    if dealer and now.tribute != state.standing.terms.tribute:
        events.append(ev.TributeRaised(dealer.calm.id, now.tribute))
    provoked = run.stage is Stage.RESULT and 100 * run.purse >= now.temper * now.tribute
    if dealer and dealer.enraged and provoked and not run.enraged:
        run = run._replace(enraged=True)
        events.append(ev.Enraged(dealer.enraged))
    return run, events


def _alterations(state: Round, settled: Sequence[ev.Settled]) -> Iterator[tuple[str, Alters, Hand]]:
    assert state.standing
    for each in settled:
        hand = state.seats[0].hands[each.hand]
        for bend in state.standing.bends:
            scene = Scene(state.standing, hand, bend.counted)
            for effect in bend.effects:
                if (
                    isinstance(effect, Alters)
                    and effect.on is each.result
                    and holds(effect.when, scene)
                ):
                    yield bend.id, effect, hand


def _card_for(run: Run, alters: Alters, hand: Hand) -> Card | None:
    """As it is in the deck, whatever it became for the round. Only a plain card takes a mark."""
    in_deck = {card.id: card for card in run.deck}
    cards = [in_deck[card.id] for card in hand.cards if card.id in in_deck]
    if alters.change is Change.MARK:
        cards = [card for card in cards if not card.mark]
    if alters.card in (Pick.LOWEST, Pick.HIGHEST):
        cards.sort(key=lambda card: 11 if card.rank == "A" else card.value)
    return cards[0 if alters.card in (Pick.FIRST, Pick.LOWEST) else -1] if cards else None


def _concluded(run: Run, net: int) -> Run:
    """Count a finished round, and see whether it has decided the trial."""
    record = run.record._replace(
        rounds=run.record.rounds + 1,
        wins=run.record.wins + (net > 0),
        best_win=max(run.record.best_win, net),
    )
    # An offering that changes the terms lasts the trial, and any other the round.
    lasting = (each for each in run.offered if any(isinstance(e, Term) for e in each.effects))
    run = run._replace(
        played=run.played + 1, lost=run.lost + (net < 0), record=record, offered=tuple(lasting)
    )
    now = terms(run)
    if run.corrupted:
        stage = Stage.SPAWN
    elif run.purse >= now.tribute:
        stage = Stage.DAEMON if run.trial == len(run.course) else Stage.PASSED
    elif run.played < now.rounds and run.purse >= now.min_bet:
        stage = Stage.RESULT
    else:
        return failed(run)
    return run._replace(stage=stage)


def _credited(record: Record, events: Sequence[ev.Event]) -> Record:
    earnings = {each.source: each for each in record.earnings}
    lines = (event for event in events if isinstance(event, ev.Tallied))
    floors = {line.hand: line.total for line in lines if line.item is ev.Item.SPARED}
    for event in events:
        if isinstance(event, ev.Tallied | ev.Invoked | ev.CardChanged) and event.source:
            source, chips, acts = earnings.get(event.source, Earning(event.source))
            if isinstance(event, ev.Tallied):
                totals = (event.total - event.amount, event.total)
                # Nothing is blamed for chips that the purse did not have.
                before, after = (max(total, floors.get(event.hand, total)) for total in totals)
                earnings[source] = Earning(source, chips + after - before, acts)
            else:
                earnings[source] = Earning(source, chips, acts + 1)
    return record._replace(earnings=tuple(earnings.values()))
