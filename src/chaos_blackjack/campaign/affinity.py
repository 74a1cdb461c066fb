"""How a boon on offer would suit a run: its deck, and all else that it holds.

Nothing here names a boon. It is all read from the effects, and from hands dealt from the deck.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt
from random import Random
from typing import NamedTuple

from chaos_blackjack.campaign.feeding import CHOSEN, LIMIT, barred, feared, helps, supplied, wanted
from chaos_blackjack.campaign.run import Run, Take
from chaos_blackjack.campaign.shrine import after
from chaos_blackjack.campaign.trials import rules, standing, upcoming_champion
from chaos_blackjack.engine import effects as fx
from chaos_blackjack.engine import measures as ms
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.measures import Fact, Scene
from chaos_blackjack.engine.payout import echoed
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.standing import Standing

HANDS = 400
"""Enough to tell a share to the nearest tenth."""
_TOGETHER = 0.3
"""The correlation from which two bends are said to act on the same hands."""
_COMMON = HANDS // 10
_LONGEST_HAND = 10
_OF_A_CARD = (Fact.PATRONS_CARDS, Fact.MARKED_CARDS)
_OF_THE_DEAL = (Fact.ROUND, Fact.ROUNDS_LEFT)


class Affinity(NamedTuple):
    """Other bends are given by id: boons first, and then the power, gifts and coming champion."""

    cards: int | None
    """How many of the deck's cards it feeds on, if it feeds on cards."""
    share: float | None
    """Of this deck's hands, those that it acts on, if the deal decides that."""
    allies: tuple[str, ...]
    """They feed it, are fed by it, or act on the same hands."""
    clashes: tuple[str, ...]
    """They overrule it or are overruled, or punish what it rewards."""
    apart: tuple[str, ...]
    """Boons that never act on the same hand as it."""
    copies: Bend | None
    """What it would echo."""


def affinity(run: Run, boon: Bend) -> Affinity:
    """For one of `run.offers`, with the deck as the boon would leave it."""
    taken = after(run, Take(boon.id))
    now, scenes = standing(taken), _scenes(taken)
    held = (*run.boons, run.power, *run.gifts)
    foes = [rule for rule in upcoming_champion(run)[1] if rule]
    mine = _acts_on(boon, scenes)
    if LIMIT in wanted(boon, now) & supplied(run.power, now):
        mine = None  # the power decides it, and not the deal
    theirs = {bend.id: _acts_on(bend, scenes) for bend in held}
    clashes = [bend.id for bend in (*held, *foes) if _clash(boon, bend, now, mine, scenes)]
    allies = [
        bend.id
        for bend in held
        if bend.id not in clashes and (_feed(boon, bend, now) or _together(mine, theirs[bend.id]))
    ]
    apart = [
        bend.id
        for bend in run.boons
        if bend.id not in (*allies, *clashes) and _apart(mine, theirs[bend.id], scenes)
    ]
    share = None if mine is None else len(mine) / HANDS
    cards = _cards_fed_on(boon, taken.deck, now)
    return Affinity(cards, share, tuple(allies), tuple(clashes), tuple(apart), echoed(now, boon))


def pays(bend: Bend) -> bool:
    """Whether it has anything for an echo to copy."""
    return any(isinstance(effect, fx.Pays | fx.Costs) for effect in bend.effects)


def _scenes(run: Run) -> list[Scene]:
    """The hands, spread over a trial's rounds, with something gathered."""
    now = standing(run)
    rounds = [now._replace(played=played) for played in range(now.terms.rounds)]
    hands = plain_hands(run.deck, rules(run._replace(trial=1)))  # no champion's rule lasts
    return [Scene(rounds[place % len(rounds)], hand, 1) for place, hand in enumerate(hands)]


@lru_cache(maxsize=4)
def plain_hands(deck: tuple[Card, ...], table: Rules) -> tuple[Hand, ...]:
    """Each is played plainly: it stands early against a weak card, and else draws to 17."""
    chance, hands = Random(0), []
    for _ in range(HANDS):
        up, *cards = chance.sample(deck, _LONGEST_HAND)
        hard = max(table.stand_from, 12 if 2 <= up.value <= 6 else 17)
        hand = Hand()
        for card in cards:
            content = len(hand.cards) >= 2 and hand.total >= (max(hard, 18) if hand.soft else hard)
            if content or hand.status is not Status.OPEN:
                break
            hand = hand.plus(card, table)
        hands.append(hand)
    return tuple(hands)


def _acts_on(bend: Bend, scenes: list[Scene], *, harm: bool = False) -> set[int] | None:
    """The hands that its first conditional effect acts on. None if the deal does not decide it."""
    for effect in bend.effects:
        measures = fx.measures_of(effect)
        subjects = [ms.subject_of(measure) for measure in measures]
        dealt = any(map(ms.reads_the_hand, measures)) or any(s in _OF_THE_DEAL for s in subjects)
        rescue = isinstance(effect, fx.Does) and effect.deed is fx.Deed.RESCUE
        final = rescue or not isinstance(effect, fx.Does | fx.Leads)
        if final and helps(effect) != harm and any(subject in CHOSEN for subject in subjects):
            return None
        if final and helps(effect) != harm and dealt:
            bust = rescue or Fact.BUST in subjects
            return {
                place
                for place, scene in enumerate(scenes)
                if (scene.hand.status is Status.BUST) == bust
                and all(measure.read(scene) for measure in measures)
            }
    return None


def _cards_fed_on(boon: Bend, deck: tuple[Card, ...], now: Standing) -> int | None:
    for effect in filter(helps, boon.effects):
        for subject in map(ms.subject_of, fx.measures_of(effect)):
            if subject is Fact.MARKS_IN_DECK:
                return now.marked
            if isinstance(subject, ms.Ranks | ms.Suited | ms.Marked) or subject in _OF_A_CARD:
                return sum(subject.read(Scene(now, Hand((card,)))) for card in deck)
    return None


def _feed(one: Bend, other: Bend, now: Standing) -> bool:
    return bool(
        supplied(one, now) & wanted(other, now)
        or supplied(other, now) & wanted(one, now)
        or wanted(one, now) & wanted(other, now) & CHOSEN
        or (echoed(now, other) == one and pays(one))
    )


def _clash(
    boon: Bend, other: Bend, now: Standing, mine: set[int] | None, scenes: list[Scene]
) -> bool:
    ours, theirs = dict(_rules_of(boon)), dict(_rules_of(other))
    punished = feared(other) - wanted(other, now)  # or it is only the price of a reward
    return bool(
        any(theirs.get(name, to) != to for name, to in ours.items())
        or wanted(boon, now) & (barred(other) | punished & CHOSEN)
        or supplied(boon, now) & punished
        or (echoed(now, other) == boon and not pays(boon))
        or _together(mine, _acts_on(other, scenes, harm=True))
    )


def _rules_of(bend: Bend) -> Iterator[fx.Rule]:
    return (effect for effect in bend.effects if isinstance(effect, fx.Rule))


def _together(one: set[int] | None, other: set[int] | None) -> bool:
    if not (one and other):
        return False
    a, b, both = (len(hands) / HANDS for hands in (one, other, one & other))
    # No win follows a bust, so even unrelated conditions agree a little: hence the second test.
    return both - a * b > _TOGETHER * sqrt(a * (1 - a) * b * (1 - b)) and both > 1.4 * a * b


def _apart(one: set[int] | None, other: set[int] | None, scenes: list[Scene]) -> bool:
    """Only of hands that may win, and that are common enough for it to be no accident."""
    if not (one and other) or min(len(one), len(other)) < _COMMON or one & other:
        return False
    return all(scenes[place].hand.status is not Status.BUST for place in one | other)
