"""Starting a run, and the pure step that carries it on."""

from collections.abc import Iterable

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.bound import BOUND, bound_id
from chaos_blackjack.campaign.champions import draw_champions, endless_champions
from chaos_blackjack.campaign.deck import starting_deck, with_marks
from chaos_blackjack.campaign.doors import doors
from chaos_blackjack.campaign.gifts import chosen, received, without
from chaos_blackjack.campaign.legal import fault
from chaos_blackjack.campaign.offers import stock, with_offers
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.rounds import RunStep, failed, offer_before_bet, open_round, play
from chaos_blackjack.campaign.run import (
    Act,
    Alter,
    Buy,
    Choose,
    Enter,
    Run,
    RunCommand,
    Stage,
    Take,
    Way,
)
from chaos_blackjack.campaign.seeds import parse_seed
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import COURSE, tactics, terms
from chaos_blackjack.engine.commands import Offer
from chaos_blackjack.engine.effects import Rarity
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError
from chaos_blackjack.gods import God


def start(god: God, tier: int, seed: str, unlocks: Iterable[str] = ()) -> Run:
    """A run at its first shrine, with the favour for one use of the power."""
    if tier not in TIERS:
        raise InvalidInputError(f"the tiers run from 1 to {len(TIERS)}, not {tier}")
    seed, deck = parse_seed(seed), starting_deck(god)
    run = Run(
        god=god,
        tier=tier,
        seed=seed,
        unlocks=tuple(unlocks),
        course=COURSE,
        power=POWERS[god].bend,
        champions=draw_champions(god, seed),
        deck=deck,
        cards_made=len(deck),
        purse=0,
        favour=0,
        reprieves=0,
        laws=tuple(TIERS[number].bend for number in range(1, tier + 1)),
    )
    for law in run.laws:
        run = received(run, law)
    return _staked(with_offers(with_marks(run._replace(favour=terms(run).power_cost))))


def step(run: Run, command: RunCommand) -> RunStep:
    """The next state, and the engine's events: from Opened to Closed for a round, else none."""
    if why := fault(run, command):
        raise IllegalMoveError(why)
    match command:
        case Act.BEGIN:
            run = run._replace(stock=run.stock._replace(edits=(), purified=0))
            return (run._replace(stage=Stage.DOORS), []) if run.doors else open_round(run)
        case Enter(way):
            return _enter(run, way)
        case Choose(choice, replacing):
            return _onwards(chosen(without(run, replacing), choice)), []
        case Act.CONTINUE if run.stage is Stage.RESULT:
            return open_round(run)
        case Act.CONTINUE if run.stage is Stage.FORGIVEN:
            return _staked(_at_shrine(run._replace(reprieves=run.reprieves - 1))), []
        case Act.CONTINUE:
            return _rewarded(run), []
        case Act.GO_ON:
            return _rewarded(run._replace(champions=endless_champions(run))), []
        case Act.CONCEDE:
            return failed(run._replace(played=terms(run).rounds)), []
        case Act.ABANDON:
            return run._replace(stage=Stage.SPAWN, offers=()), []
        case Act() | Take() | Alter() | Buy():
            return _staked(shrine.after(run, command)), []
        case Offer(offering) if run.stage is Stage.BETTING:
            return offer_before_bet(run, offering)
        case _:
            return play(run, command)


def _enter(run: Run, way: Way) -> RunStep:
    door = next(door for door in run.doors if door.way is way)
    record = run.record._replace(route=(*run.record.route, (run.trial, way, door.id)))
    run = run._replace(doors=(), door=door, record=record)
    if way is Way.ENCOUNTER:
        return run._replace(stage=Stage.ENCOUNTER, owed=None), []
    return open_round(_staked(run))


def _rewarded(run: Run) -> Run:
    beaten, perilous = tactics(run), run.door and run.door.way is Way.PERILOUS
    spoils = run.spoils + sum(shrine.spoils_earned(run))
    run = _onwards(run._replace(spoils=spoils, owed=Rarity.RARE if perilous else Rarity.COMMON))
    captive = BOUND.get(bound_id(beaten.calm.id)) if beaten else None
    if captive and captive.id not in (gift.id for gift in run.gifts):
        return run._replace(stock=run.stock._replace(captive=captive.bend))
    return run


def _onwards(run: Run) -> Run:
    """To the shrine of the next trial."""
    run = _at_shrine(run._replace(trial=run.trial + 1, door=None, rerolls=0))
    run = run._replace(stock=stock(run), doors=() if tactics(run) else doors(run))
    return _staked(with_offers(run))


def _at_shrine(run: Run) -> Run:
    return run._replace(stage=Stage.SHRINE, played=0, lost=0, round=None, offered=(), enraged=False)


def _staked(run: Run) -> Run:
    """With the purse that the trial would start with."""
    return run._replace(purse=terms(run).purse)
