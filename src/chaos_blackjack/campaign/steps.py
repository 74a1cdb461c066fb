"""Starting a run, and the pure step that carries it on."""

from collections.abc import Iterable

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.champions import draw_champions
from chaos_blackjack.campaign.deck import starting_deck
from chaos_blackjack.campaign.legal import fault
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.rounds import RunStep, open_round, play
from chaos_blackjack.campaign.run import Act, Alter, Run, RunCommand, Stage, Take
from chaos_blackjack.campaign.seeds import parse_seed
from chaos_blackjack.campaign.trials import PURSE, TIERS, terms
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
        power=POWERS[god].bend,
        champions=draw_champions(god, seed),
        deck=deck,
        cards_made=len(deck),
        purse=PURSE,
        favour=0,
        reprieves=TIERS[tier].reprieves,
    )
    return shrine.with_offers(run._replace(favour=terms(run).power_cost))


def step(run: Run, command: RunCommand) -> RunStep:
    """The next state, and the engine's events: from Opened to Closed for a round, else none."""
    if why := fault(run, command):
        raise IllegalMoveError(why)
    match command:
        case Act.BEGIN:
            return open_round(run)
        case Act.CONTINUE:
            return open_round(run) if run.stage is Stage.RESULT else (_to_shrine(run), [])
        case Act.ABANDON:
            return run._replace(stage=Stage.SPAWN, offers=()), []
        case Act.SKIP:
            return shrine.skip(run), []
        case Act.REROLL:
            return shrine.reroll(run), []
        case Take():
            return shrine.take(run, command), []
        case Alter():
            return shrine.alter(run, command), []
        case _:
            return play(run, command)


def _to_shrine(run: Run) -> Run:
    if run.stage is Stage.PASSED:
        spoils = run.spoils + sum(shrine.spoils_earned(run))
        run = shrine.with_offers(run._replace(trial=run.trial + 1, spoils=spoils, rerolls=0))
    else:
        run = run._replace(reprieves=run.reprieves - 1)
    return run._replace(stage=Stage.SHRINE, purse=PURSE, played=0, lost=0, round=None)
