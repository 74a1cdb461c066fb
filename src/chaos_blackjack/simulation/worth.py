"""What a run is worth between trials, as the growth of a purse in a round: 0.1 is a good boon."""

import math
from functools import lru_cache
from typing import Any

from chaos_blackjack.campaign.deck import FEWEST_CARDS, MOST_CARDS, changed, with_marks
from chaos_blackjack.campaign.run import Record, Run, Stock
from chaos_blackjack.campaign.trials import ROUNDS, rules, standing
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
from chaos_blackjack.engine.standing import SPAWNING, Standing
from chaos_blackjack.simulation.imagined import imagine
from chaos_blackjack.simulation.returns import Returns

SPOIL = 0.004
REPRIEVE = 0.16
_TRIAL = 11
"""The rounds that one usually takes."""
_BESIDE_THE_BUILD: dict[str, Any] = dict.fromkeys(("offers", "offerings", "doors"), ()) | {
    "stock": Stock(),
    "record": Record(),
    "rerolls": 0,
    "reprieves": 0,
    "favour": 0,
}


def trials_left(run: Run) -> int:
    """With the one to come."""
    return max(1, len(run.course) + 1 - run.trial) if not run.endless else 2


def at_a_plain_table(run: Run) -> Run:
    """A build is judged without the next champion, unless that is the last."""
    if run.trial >= len(run.course):
        return run
    return run._replace(trial=run.trial - 1 + run.trial % 2, door=None)


def returns_of(run: Run, now: Standing | None = None) -> Returns:
    now = now or standing(run)
    return Returns(imagine(run.deck, rules(run), now), now)


def worth(run: Run, drifting: bool = True) -> float:
    """With its boons as they will be half-way to the end and, if `drifting`, its deck too."""
    left, spoils, corruption = trials_left(run), run.spoils, run.corruption
    build = at_a_plain_table(run)._replace(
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
        + 0.01 * len(run.offerings)
        - _of_corruption(corruption + more_corruption, left)
    )


def reads(run: Run, fact: Fact) -> bool:
    bends = (*run.boons, *run.gifts)
    return any(subject_of(m) is fact for b in bends for e in b.effects for m in measures_of(e))


@lru_cache(maxsize=64)
def _of_the_build(run: Run, left: int, drifting: bool) -> tuple[float, float]:
    """With the corruption that it will yet bring."""
    now, later = standing(run), run
    returns, rounds = returns_of(run, now), _TRIAL * left
    goods = dict.fromkeys(Goods, 0.0)
    for bend in (*now.boons, *now.gifts):
        for effect in bend.effects:
            if isinstance(effect, Earns) and effect.goods is not Goods.FAVOUR:
                goods[effect.goods] += (
                    effect.amount * returns.rate(effect, effect.on, bend) * rounds
                )
            elif isinstance(effect, Counts) and not effect.reset_on:
                more = returns.rate(effect, effect.on, bend) * now.terms.gathering * rounds / 2
                later = _gathered(later, bend, round(more))
            elif isinstance(effect, Alters) and drifting:
                cards = returns.rate(effect, effect.on, bend) * rounds / 2
                later = _drifted(later, effect, round(cards / (1 + cards / 20)))
    if later is not run:
        returns = returns_of(later)
    # Later boons will add stakes, which makes a factor worth more than it is now.
    growth = returns.spread(more_stakes=0.2 * (left - 1)).growth()
    growth += 0.04 * any(effect == Leads() for bend in now.bends for effect in bend.effects)
    spoils = (goods[Goods.SPOILS] / left + now.terms.bounty) * (left - 1)
    spoils -= 3 * now.terms.surcharge * left
    strength = growth * math.pow(now.terms.rounds / ROUNDS, 0.8) + _of_terms(now, left)
    return strength + SPOIL * spoils, goods[Goods.CORRUPTION]


def _of_terms(now: Standing, left: int) -> float:
    terms = now.terms
    climb = 0.1 * math.log(terms.purse / terms.tribute) + 0.06 * math.log(
        terms.purse / terms.min_bet
    )
    return (
        climb
        + 0.05 * math.log(terms.max_bet)
        + 0.04 * min(terms.slots, len(now.boons) + left) * min(left, 3)
    )


def _of_corruption(corruption: float, left: int) -> float:
    """It closes later pacts, and the last foe adds to it."""
    return 0.002 * corruption * (left - 1) + 0.3 * (max(corruption, 0) / SPAWNING) ** 4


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
