"""What the sensible policy does between trials: it tries each choice, and keeps the best run."""

import math
from collections.abc import Iterator
from functools import lru_cache

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.gifts import chosen, offered
from chaos_blackjack.campaign.legal import fault
from chaos_blackjack.campaign.run import (
    Act,
    Buy,
    Choose,
    Door,
    Enter,
    Run,
    RunCommand,
    Stage,
    Stock,
    Take,
    Way,
)
from chaos_blackjack.campaign.trials import tactics, terms
from chaos_blackjack.engine.effects import Bend, Gains, Goods, Rarity
from chaos_blackjack.engine.measures import Fact
from chaos_blackjack.simulation.betting import best_bet
from chaos_blackjack.simulation.deck_work import best_change
from chaos_blackjack.simulation.outlook import chance
from chaos_blackjack.simulation.worth import REPRIEVE, SPOIL, reads, trials_left, worth

_NEW_BOON, _BETTER_BOON, _RARITY = 0.5, 0.18, 0.08
"""What an offer of boons usually adds with a slot free, with none, and besides if they are rare."""
_USUAL_SPOILS = 7
_MARGIN = 0.05
_MODESTY = 0.85
"""Real play passes a trial a little more often than imagined play does."""


def takes(run: Run) -> Iterator[Take]:
    """Every legal way to take a boon."""
    full = len(run.boons) >= terms(run).slots
    for offer in run.offers:
        for old in [boon.id for boon in run.boons] if full else [None]:
            if not fault(run, Take(offer.id, old)):
                yield Take(offer.id, old)


def at_the_shrine(run: Run) -> RunCommand:
    if run.offers:
        return choose_boon(run)
    if not run.stock.edits:
        for act in (Act.BIND, Act.SEAL):
            if not fault(run, act) and worth(shrine.after(run, act)) > worth(run) + _MARGIN:
                return act
    return spend(run)


def choose_boon(run: Run) -> RunCommand:
    options: list[Take | Act] = [*takes(run), Act.SKIP]
    if len(run.boons) >= terms(run).slots:
        spare = sorted(run.boons, key=lambda boon: -worth(_without(run, boon), drifting=False))[:2]
        kept = {boon.id for boon in run.boons if boon not in spare}
        options = [each for each in options if getattr(each, "replacing", None) not in kept]
    worths = {option: worth(shrine.after(run, option)) for option in options}
    best = max(worths, key=worths.__getitem__)
    hoped = _of_an_offer(run, run.owed) - SPOIL * shrine.reroll_cost(run)
    return Act.REROLL if worths[best] - worth(run) < hoped and not fault(run, Act.REROLL) else best


def spend(run: Run) -> RunCommand:
    """On whatever adds most for its price, unless the spoils are better kept."""
    if run.spoils < min(shrine.CHANGE_COSTS.values()) + len(run.stock.edits):
        return Act.BEGIN
    last, before = trials_left(run) == 1, _before_spending(run)
    rates: dict[RunCommand, float] = {Act.BEGIN: 0 if last else 0.5 * SPOIL}
    if run.corruption > 4 and not fault(run, Act.PURIFY):
        cleaner = run._replace(corruption=run.corruption - 1)
        rates[Act.PURIFY] = (worth(cleaner, False) - worth(run, False)) / shrine.purify_cost(run)
    for ware in run.stock.wares:
        if not fault(run, Buy(ware.id)):
            rates[Buy(ware.id)] = _of_an_offering(before, ware) / shrine.offering_cost(run)
    if change := best_change(run, before):
        gain, alter = change
        if (cost := shrine.change_cost(run, alter.change)) <= run.spoils:
            poorer = run._replace(spoils=run.spoils - cost)
            hoarded = (
                worth(run, False) - worth(poorer, False) - SPOIL * cost
                if reads(run, Fact.SPOILS)
                else 0
            )
            rates[alter] = (gain - hoarded) / cost
    return max(rates, key=rates.__getitem__)


def at_the_doors(run: Run) -> Enter:
    return Enter(max(run.doors, key=lambda door: _of_a_door(run, door)).way)


def in_an_encounter(run: Run) -> Choose:
    return _best_choice(run)[1]


def _before_spending(run: Run) -> Run:
    """So that all which is for sale is weighed once, whatever is bought in between."""
    while run.stock.edits:
        run = shrine.after(run, Act.UNDO)
    stock = Stock(marks=run.stock.marks)
    return run._replace(stock=stock, spoils=0, offerings=(), cards_made=max(c.id for c in run.deck))


def _without(run: Run, boon: Bend) -> Run:
    return run._replace(boons=tuple(each for each in run.boons if each is not boon))


def _of_an_offer(run: Run, rarity: Rarity | None) -> float:
    if rarity is None:
        return 0
    free = terms(run).slots - len(run.boons)
    gain = _NEW_BOON if free > 0 else _BETTER_BOON
    return gain + _RARITY if rarity is Rarity.RARE else gain


@lru_cache(maxsize=4)
def _of_an_offering(run: Run, ware: Bend) -> float:
    used = offered(run._replace(offerings=(ware,)), ware.id)
    if isinstance(ware.effects[0], Gains) and ware.effects[0].goods is not Goods.CHIPS:
        favour = 0.016 * (used.favour - run.favour)
        return worth(used, False) - worth(run._replace(offerings=()), False) + favour
    if not tactics(run):
        return 0
    # It will be used at a better moment than the first round.
    return 1.5 * _of_failing(run) * (best_bet(used)[0] - best_bet(run)[0])


def _of_failing(run: Run) -> float:
    return REPRIEVE if run.reprieves else 2 * REPRIEVE


def _of_a_door(run: Run, door: Door) -> float:
    """The chance of winning the run by way of it."""
    now = worth(run)
    if door.way is Way.ENCOUNTER:
        gain, _ = _best_choice(run._replace(door=door, stage=Stage.ENCOUNTER, owed=None))
        return _chance_at(now + gain)
    perilous = door.way is Way.PERILOUS
    spoils = _USUAL_SPOILS + perilous * shrine.MOST_SPOILS.peril
    prize = _of_an_offer(run, Rarity.RARE if perilous else Rarity.COMMON) + SPOIL * spoils
    passes = math.pow(chance(run._replace(door=door)), _MODESTY)
    # A reprieve only buys another try at the same table.
    forgiven = (1 - passes) * _chance_at(now + prize - REPRIEVE) if run.reprieves else 0
    return passes * (_chance_at(now + prize) + forgiven)


def _chance_at(worth: float) -> float:
    return 1 / (1 + math.exp(-worth))


def _best_choice(run: Run) -> tuple[float, Choose]:
    assert run.door
    now, gains = worth(run), {}
    for choice in (Choose(bend.id) for bend in run.door.bends):
        if not fault(run, choice):
            after = chosen(run, choice.choice)
            gains[choice] = worth(after) + _of_an_offer(after, after.owed) - now
    best = max(gains, key=gains.__getitem__)
    return gains[best], best
