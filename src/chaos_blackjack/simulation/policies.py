"""Players that measure the balance. Each sees only what a person would."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from chaos_blackjack.campaign.legal import BETWEEN_ROUNDS, bet_limits, fault, moves, twists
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
from chaos_blackjack.campaign.seeds import seed_from
from chaos_blackjack.campaign.shrine import CHANGE_COSTS
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.engine.cards import Suit
from chaos_blackjack.engine.commands import Bet, Offer, UsePower
from chaos_blackjack.engine.effects import Bend, Change, Pays
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.gods import God
from chaos_blackjack.simulation import drafting
from chaos_blackjack.simulation.betting import before_the_deal
from chaos_blackjack.simulation.hand_play import best_play

T = TypeVar("T")
Policy = Callable[[Run], RunCommand]

BETWEEN_TRIALS = (Stage.SHRINE, Stage.DOORS, Stage.ENCOUNTER)
_SENSIBLE: dict[Stage, Policy] = {
    Stage.HAND: best_play,
    Stage.BETTING: before_the_deal,
    Stage.SHRINE: drafting.at_the_shrine,
    Stage.DOORS: drafting.at_the_doors,
    Stage.ENCOUNTER: drafting.in_an_encounter,
}


def sensible(run: Run) -> RunCommand:
    return Act.CONTINUE if run.stage in BETWEEN_ROUNDS else _SENSIBLE[run.stage](run)


def random_draft(run: Run) -> RunCommand:
    return at_random(run) if run.stage in BETWEEN_TRIALS else sensible(run)


def greedy(run: Run) -> RunCommand:
    """Take "×" boons, re-suit every card, and bet a quarter."""
    if run.stage is Stage.BETTING:
        return share_of_purse(run, 4)
    if run.stage is Stage.DOORS:
        return Enter(Way.PLAIN)
    if run.stage is not Stage.SHRINE:
        return sensible(run)
    if run.offers:
        return favourite(run, factor_of)
    resuits = (Alter(Change.RESUIT, card, run.god.suit) for card in run.deck)
    return next((each for each in resuits if not fault(run, each)), Act.BEGIN)


def no_boons(run: Run) -> RunCommand:
    return Act.SKIP if run.offers else sensible(run)


def all_in(run: Run) -> RunCommand:
    return Bet(bet_limits(run)[1]) if run.stage is Stage.BETTING else sensible(run)


def at_random(run: Run) -> RunCommand:
    """Any legal command but giving up or undoing, each as likely as the next."""
    if run.stage in BETWEEN_ROUNDS:
        return Act.CONTINUE
    options: list[RunCommand] = [Offer(each.id) for each in run.offerings]
    if run.stage is Stage.BETTING:
        least, most = bet_limits(run)
        options.append(Bet(least + (most - least) * _pick(run, range(21)) // 20 // CHIP * CHIP))
    elif run.stage is Stage.HAND:
        options += [*moves(run), *twists(run), UsePower()]
    elif run.stage is Stage.SHRINE:
        options = _at_the_shrine(run)
    else:
        options = [
            *map(Enter, Way),
            *(Choose(each.id) for each in (run.door or run.doors[0]).bends),
        ]
    return _pick(run, [option for option in options if not fault(run, option)], "command")


POLICIES: dict[str, Policy] = {
    "sensible": sensible,
    "random-draft": random_draft,
    "greedy": greedy,
    "no-boons": no_boons,
    "all-in": all_in,
    "random": at_random,
}


def play_run(god: God, policy: str, seed: int, tier: int = 1) -> Run:
    """A whole run with the starting unlocks. Its `won` is the result."""
    if policy not in POLICIES:
        raise InvalidInputError(f"{policy!r} is not a policy: use {', '.join(POLICIES)}")
    run = start(god, tier, seed_from(seed))
    while not run.over:
        run, _ = step(run, POLICIES[policy](run))
    return run


def share_of_purse(run: Run, parts: int) -> Bet:
    least, most = bet_limits(run)
    return Bet(max(least, min(most, run.purse // parts // CHIP * CHIP)))


def factor_of(boon: Bend) -> float:
    """The largest "×" that it shows for a win."""
    return max((effect.times for effect in boon.effects if isinstance(effect, Pays)), default=1)


def favourite(run: Run, liking: Callable[[Bend], float]) -> Take | Act:
    """Takes the boon most liked: if the slots are full, only for one that is liked less."""
    liked: dict[str | None, float] = {each.id: liking(each) for each in (*run.offers, *run.boons)}
    gains = {take: liked[take.boon] - liked.get(take.replacing, -1) for take in drafting.takes(run)}
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] > 0 else Act.SKIP


def _at_the_shrine(run: Run) -> list[RunCommand]:
    if run.offers:
        takes = shuffled(list(drafting.takes(run)), f"{run.seed}/random/{run.trial}")
        return [Act.SKIP, Act.REROLL, *{take.boon: take for take in takes}.values()]
    card, suit = _pick(run, run.deck, "card"), _pick(run, tuple(Suit), "suit")
    mark = _pick(run, run.stock.marks or (None,), "mark")
    changes = (Alter(change, card, suit, mark) for change in CHANGE_COSTS)
    wares = (Buy(ware.id) for ware in run.stock.wares)
    return [Act.BEGIN, Act.SEAL, Act.BIND, Act.PURIFY, *changes, *wares]


def _pick(run: Run, options: Sequence[T], what: str = "") -> T:
    hands = run.round.seats[0].hands if run.round else ()
    held = [[str(card) for card in hand.cards] for hand in hands]
    goods = (run.spoils, run.favour, run.corruption, len(run.offerings), len(run.offers))
    moment = (run.stage.value, run.trial, run.record.rounds, goods, bool(twists(run)), held)
    return shuffled(options, f"{run.seed}/random/{what}/{moment}")[0]
