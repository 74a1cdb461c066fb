"""A run's rounds: the engine plays them, and the run keeps what lasts."""

from chaos_blackjack.campaign.deck import with_card
from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.campaign.trials import TRIALS, rules, standing, terms
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine import round as machine
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Command
from chaos_blackjack.engine.shoe import Shoe, shuffled
from chaos_blackjack.engine.state import Phase

RunStep = tuple[Run, list[ev.Event]]


def open_round(run: Run) -> RunStep:
    order = shuffled(run.deck, f"{run.seed}/{run.god}/round/{run.record.rounds}")
    state, events = machine.begin(rules(run), Shoe(order, 0), (run.purse,), standing(run))
    return run._replace(stage=Stage.BETTING, round=state), events


def play(run: Run, command: Command) -> RunStep:
    assert run.round and run.round.standing
    state, events = machine.step(run.round, command)
    before, now = run.round.standing, state.standing
    assert now
    deck = run.deck
    for event in events:
        if isinstance(event, ev.CardChanged):
            deck = with_card(deck, _changed(deck, event))
    run = run._replace(
        stage=Stage.HAND,
        round=state,
        purse=state.seats[0].purse,
        favour=now.favour,
        boons=now.boons,
        deck=deck,
        record=run.record._replace(powers=run.record.powers + now.powers - before.powers),
    )
    if state.phase is not Phase.OVER:
        return run, events
    run = _concluded(run, sum(event.net for event in events if isinstance(event, ev.Settled)))
    if now.champion and (tribute := terms(run).tribute) != now.terms.tribute:
        events.insert(-1, ev.TributeRaised(now.champion.id, tribute))
    return run, events


def _changed(deck: tuple[Card, ...], event: ev.CardChanged) -> Card:
    """A card that was twisted for this round alone keeps its own rank when its suit changes."""
    if event.new.rank != event.old.rank:
        return event.new
    return next(card for card in deck if card.id == event.new.id).resuited(event.new.suit)


def _concluded(run: Run, net: int) -> Run:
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
