"""What a run is worth between trials, as the logarithm of its odds: 0.5 is a good boon.

The weights of the next champion, the last foe and a reprieve follow a logistic regression on the
wins of 2,400 runs. The others are estimates.
"""

import math
from functools import lru_cache
from typing import Any

from chaos_blackjack.campaign.deck import FEWEST_CARDS, MOST_CARDS, changed, with_marks
from chaos_blackjack.campaign.run import Record, Run, Stock
from chaos_blackjack.campaign.trials import SLOTS, rules, standing, upcoming_champion
from chaos_blackjack.engine.effects import (
    Alters,
    Bend,
    Change,
    Counts,
    Earns,
    Goods,
    Leads,
    Pick,
    measures_of,
)
from chaos_blackjack.engine.measures import Fact, subject_of
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.simulation.imagined import imagine
from chaos_blackjack.simulation.outlook import fine_chance
from chaos_blackjack.simulation.returns import Returns

SPOIL = 0.022
REPRIEVE = 0.9
_NEXT_CHAMPION, _LAST_FOE = 0.25, 0.6
_SLOT, _FIRST_CARD_SHOWN, _OFFERING = 0.3, 0.15, 0.05
_MORE_STAKES, _MORE_TIMES = 0.3, 1.16
"""What each shrine to come will add to a win. So a factor is worth more than it now pays."""
_TRIAL = 11
"""The rounds that one usually takes."""
_BESIDE_THE_BUILD: dict[str, Any] = dict.fromkeys(("offers", "offerings", "doors"), ()) | {
    "door": None,
    "stock": Stock(),
    "record": Record(),
    "rerolls": 0,
    "reprieves": 0,
    "favour": 0,
}


def trials_left(run: Run) -> int:
    """With the one to come."""
    return max(1, len(run.course) + 1 - run.trial) if not run.endless else 2


def at_the_last_table(run: Run) -> Run:
    """Or, past a win, at the next champion's."""
    return run._replace(trial=max(len(run.course), upcoming_champion(run)[0]), door=None)


def returns_of(run: Run) -> Returns:
    now = standing(run)
    return Returns(imagine(run.deck, rules(run), now), now)


def worth(run: Run, drifting: bool = True) -> float:
    """With its boons as they will be at the end and, if `drifting`, its deck too."""
    left, spoils, corruption = trials_left(run), run.spoils, run.corruption
    build = run._replace(
        spoils=spoils * reads(run, Fact.SPOILS),
        corruption=corruption * reads(run, Fact.CORRUPTION),
        **_BESIDE_THE_BUILD,
    )
    drifting &= any(isinstance(e, Alters) for b in (*run.boons, *run.gifts) for e in b.effects)
    strength, more_corruption = _of_the_build(build, left, drifting)
    return (
        strength
        + SPOIL * spoils
        + REPRIEVE * math.pow(run.reprieves, 0.7)
        + _OFFERING * len(run.offerings)
        - _of_corruption(corruption + more_corruption, left)
    )


def reads(run: Run, fact: Fact) -> bool:
    bends = (*run.boons, *run.gifts)
    return any(subject_of(m) is fact for b in bends for e in b.effects for m in measures_of(e))


@lru_cache(maxsize=64)
def _of_the_build(run: Run, left: int, drifting: bool) -> tuple[float, float]:
    """With the corruption that it will yet bring."""
    later, goods = _played_on(at_the_last_table(run), _TRIAL * left, drifting)
    last = _odds(later, shrines=left - 1)
    champion = upcoming_champion(run)[0]
    soon = last if champion == later.trial else _odds(run._replace(trial=champion), shrines=0)
    now = standing(run._replace(trial=1))  # where no champion bends the terms
    spoils = (goods[Goods.SPOILS] / left + now.terms.bounty) * (left - 1)
    spoils -= 3 * now.terms.surcharge * left
    strength = (
        _NEXT_CHAMPION * soon
        + _LAST_FOE * last
        + _SLOT * (now.terms.slots - SLOTS) * (left > 1)
        + _FIRST_CARD_SHOWN * any(Leads() in bend.effects for bend in now.bends)
        + SPOIL * spoils
    )
    return strength, goods[Goods.CORRUPTION]


def _odds(run: Run, shrines: int) -> float:
    """Of passing its trial after that many more shrines. No trial is counted as certain."""
    spread = returns_of(run).spread(_MORE_STAKES * shrines)
    chance = fine_chance(standing(run).terms, spread, _MORE_TIMES**shrines)
    return math.log(max(chance, 1e-9) / (1.02 - chance))


def _played_on(run: Run, rounds: int, drifting: bool) -> tuple[Run, dict[Goods, float]]:
    """As it will be in the last of those rounds, with the goods that they will have earned."""
    now, returns = standing(run), returns_of(run)
    goods, until_the_last = dict.fromkeys(Goods, 0.0), rounds - _TRIAL / 2
    for bend in (*now.boons, *now.gifts):
        for effect in bend.effects:
            if isinstance(effect, Earns) and effect.goods is not Goods.FAVOUR:
                rate = returns.rate(effect, effect.on, bend)
                goods[effect.goods] += effect.amount * rate * rounds
            elif isinstance(effect, Counts) and not effect.reset_on:
                more = returns.rate(effect, effect.on, bend) * now.terms.gathering * until_the_last
                run = _gathered(run, bend, round(more))
            elif isinstance(effect, Alters) and drifting:
                cards = returns.rate(effect, effect.on, bend) * until_the_last
                run = _drifted(run, effect, round(cards / (1 + cards / 20)))
    return run, goods


def _of_corruption(corruption: float, left: int) -> float:
    """It closes later pacts, and the last foe adds to it."""
    return 0.007 * corruption * (left - 1) + 1.6 * (max(corruption, 0) / SPAWNING) ** 4


def _gathered(run: Run, bend: Bend, more: int) -> Run:
    now = standing(run).with_count(bend.id, bend.counted + more)
    return run._replace(boons=now.boons, gifts=now.gifts)


def _drifted(run: Run, alters: Alters, count: int) -> Run:
    """With that many of the likeliest cards changed."""
    cards = [card for card in run.deck if not card.mark]
    if alters.change is Change.RESUIT:
        cards = [card for card in cards if card.suit is not run.god.suit]
    elif alters.change is Change.REMOVE:
        count = min(count, len(run.deck) - FEWEST_CARDS)
    cards.sort(key=lambda card: card.id * 7 % 11)
    if alters.card is not Pick.FIRST:
        sign = 1 if alters.card is Pick.LOWEST else -1
        cards.sort(key=lambda card: sign * ((card.value - 2) % 10 // 4))
    deck = list(run.deck)
    for card in cards[:count]:
        old, new = changed(run, card, alters.change, alters.mark)
        deck = [each for each in deck if each is not old] + ([new] if new else [])
    return with_marks(run._replace(deck=tuple(deck[:MOST_CARDS]))) if count else run
