"""The chances of winning and losing off an endless deck of a run's cards, as tables to look up."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chaos_blackjack.engine.cards import Card, Mark
from chaos_blackjack.engine.hand import add_value
from chaos_blackjack.engine.rules import Rules

Array = NDArray[Any]

_HIGHEST = 26
"""Stands for every total from there up, all of which bust."""
_STATES = [(total, False) for total in range(_HIGHEST + 1)] + [(t, True) for t in range(11, 22)]
_VALUES = 11
_LOSS_WEIGHT = 0.6
"""In a trial a win pays more than a loss costs."""


def state_of(total: int, soft: bool) -> int:
    """A total's place in the tables."""
    return total + _HIGHEST - 10 if soft else min(total, _HIGHEST)


TOTAL, SOFT = (np.array(column) for column in zip(*_STATES, strict=True))
AFTER = np.array([[state_of(*add_value(*s, value)) for value in range(_VALUES)] for s in _STATES])
"""By state and the value of the next card."""
_SAME = np.eye(len(_STATES))


class Odds(NamedTuple):
    """Each is by the dealer's state and then the player's."""

    win: Array
    lose: Array
    win_by_hit: Array
    lose_by_hit: Array
    hits: Array
    promise: Array
    """The chance of a win, less some of the chance of a loss, when played on well."""


def odds_for(deck: Iterable[Card], rules: Rules) -> Odds:
    plain, flux, eyes = [0] * _VALUES, [0] * _VALUES, 0
    for card in deck:
        if card.mark != Mark.MIRROR:  # which is as any other card
            (flux if card.mark == Mark.FLUX else plain)[card.value] += 1
        eyes += card.mark == Mark.EYE
    return _odds(tuple(plain), tuple(flux), eyes, rules)


@lru_cache(maxsize=64)
def _odds(plain: tuple[int, ...], flux: tuple[int, ...], eyes: int, rules: Rules) -> Odds:
    cards = sum(plain) + sum(flux)
    shares = np.array(plain + flux) / cards
    chasing = 1 if rules.dealer_chases else 1 - (1 - eyes / cards) ** 3
    win, lose = _standing(_draws(rules.dealer_bust_over) @ shares, chasing, rules)
    bust = rules.bust_over < TOTAL
    stood = np.stack((np.where(bust, 0, win), np.where(bust, 1, lose)))
    draw, best = (_draws(rules.bust_over) @ shares).T, stood
    bar = np.where(rules.stand_from > TOTAL, -9, stood[0] - _LOSS_WEIGHT * stood[1])
    bar[:, TOTAL >= 21] = 9
    for _ in range(4):
        hit = best @ draw
        hits = hit[0] - _LOSS_WEIGHT * hit[1] > bar
        best = np.where(hits, hit, stood)
    return Odds(win, lose, hit[0], hit[1], hits, best[0] - _LOSS_WEIGHT * best[1])


@lru_cache
def _draws(limit: int) -> Array:
    """From each state to each, by each plain value and then each value in flux."""
    in_flux = np.where(TOTAL[AFTER] > limit, AFTER[:, 1:2], AFTER)
    return np.ascontiguousarray(_SAME[np.hstack((AFTER, in_flux))].transpose(0, 2, 1))


def _standing(draw: Array, chasing: float, rules: Rules) -> Array:
    bust = (rules.dealer_bust_over < TOTAL)[:, None]
    lead = np.where(bust, 1, 2 * (TOTAL - TOTAL[:, None]) + rules.ties)
    ends = np.stack((lead > 0, lead < 0)).astype(float)
    if chasing:
        behind, chased = (TOTAL[:, None] < TOTAL) & ~bust, ends
        for _ in range(3):
            chased = np.where(behind, draw @ chased, ends)
        ends += chasing * (chased - ends)
    step = np.where((rules.dealer_stands_on > TOTAL)[:, None], draw, _SAME)
    found: Array = np.linalg.matrix_power(step, 16) @ ends
    return found
