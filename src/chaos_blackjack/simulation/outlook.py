"""The chance of meeting the tribute from each purse and round, which is what all play aims at."""

import math
from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from chaos_blackjack.campaign import shrine
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import rules, standing
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.standing import Standing, Terms
from chaos_blackjack.simulation.imagined import imagine
from chaos_blackjack.simulation.returns import Payouts, Returns
from chaos_blackjack.simulation.rough_odds import Array

SHARES = np.array([0, 0.07, 0.11, 0.16, 0.21, 0.27, 0.34, 0.42, 0.5, 0.7, 1])
"""Of the purse, as bets worth a thought."""
_SPOIL = 0.012
"""What a spoil adds to a passed trial, which is worth 1."""
_STEPS = 36
_ROUNDING = (0.02, 0.02, 0.1, 0.2, 0.1)
"""Of an outline, so that one solution serves while the boons gather and the deck drifts."""


class _Trial(NamedTuple):
    tribute: int
    rounds: int
    min_bet: int
    max_bet: int
    spoil: float


class Chances(NamedTuple):
    purses: Array
    worths: list[Array]
    """Of those purses, by the rounds left."""

    def of(self, purses: Array | float, left: int) -> Array:
        return np.asarray(np.interp(purses, self.purses, self.worths[left]))

    def felt(self, left: int) -> Callable[[float], float]:
        """As `of`, but quick for one purse at a time."""
        purses, worths = self.purses.tolist(), self.worths[left].tolist()

        def worth(purse: float) -> float:
            purse = max(purse, 0)
            above = bisect(purses, purse)
            if above == len(purses):
                return float(worths[-1])
            part = (purse - purses[above - 1]) / (purses[above] - purses[above - 1])
            return float(worths[above - 1] + part * (worths[above] - worths[above - 1]))

        return worth


def outlook(run: Run, now: Standing | None = None, spoils_count: bool = True) -> Chances:
    now = (now or standing(run))._replace(favour=0, played=0, bet=0, powers=0, spent=())
    lasting = now._replace(offered=(), offerings=(), dealers_marks=(), may_twist=False)
    spoil = _SPOIL if spoils_count and run.trial != len(run.course) else 0
    return _outlook(run.deck, rules(run._replace(offered=())), lasting, spoil)


def chance(run: Run) -> float:
    """Of passing the trial that is about to start."""
    now = standing(run)
    return float(outlook(run, now, spoils_count=False).of(now.terms.purse, now.terms.rounds))


def fine_chance(terms: Terms, spread: Payouts, times: float) -> float:
    """Of passing with every win multiplied. Nothing is rounded, so that one card tells."""
    win, lose, size, scatter, cost = _outline(spread)
    solved = _solve(_Trial(*terms[:4], 0), win, lose, size + math.log(times), scatter, cost)
    return float(solved.of(terms.purse, terms.rounds))


@lru_cache(maxsize=8)
def _outlook(deck: tuple[Card, ...], table: Rules, now: Standing, spoil: float) -> Chances:
    spread = Returns(imagine(deck, table, now), now).spread()
    outline = (round(n / step) * step for n, step in zip(_outline(spread), _ROUNDING, strict=True))
    return _solved(_Trial(*now.terms[:4], spoil), *outline)


def _outline(spread: Payouts) -> tuple[float, ...]:
    """The chances of a win and a loss, the logarithm of a win, its scatter, and a loss's cost."""
    nets, chances = spread
    wins, losses = chances * (nets > 0), chances * (nets < 0)
    sizes, win, lose = np.log(np.maximum(nets, 0.1)), wins.sum(), max(losses.sum(), 0.02)
    size = sizes @ wins / win
    scatter = np.sqrt((sizes - size) ** 2 @ wins / win)
    return win, lose, size, scatter, -nets @ losses / lose


def _solve(
    trial: _Trial, win: float, lose: float, size: float, scatter: float, cost: float
) -> Chances:
    tribute, rounds, least, most, spoil = trial
    nets = np.array([*np.exp(size + scatter * np.array([-1.22, 0, 1.22])), -cost, 0])
    chances = np.array([win / 3, win / 3, win / 3, lose, max(0, 1 - win - lose)])
    playing = np.geomspace(least, max(tribute, 2 * least) - 1, _STEPS)
    bets = np.clip(playing[:, None] * SHARES, least, most)
    after = playing[:, None, None] + bets[..., None] * nets
    over = shrine.MOST_SPOILS.overshoot
    met = (playing[-1] + 1) * np.array([1, 1 + over * shrine.OVERSHOOT_FOR_A_SPOIL / 100])
    found = Chances(np.concatenate(([0, least - 1], playing, met)), [])
    places = np.interp(after, found.purses, np.arange(len(found.purses)))
    below = np.minimum(places.astype(int), len(found.purses) - 2)
    part, chances = places - below, chances / chances.sum()
    worths = playing / tribute * 1e-6  # even a lost cause is played for chips
    for left in range(rounds + 1):
        spare = min(left / shrine.ROUNDS_FOR_A_SPOIL, shrine.MOST_SPOILS.rounds_to_spare)
        row = np.concatenate(([0, 0], worths, [1 + spoil * spare, 1 + spoil * (spare + over)]))
        found.worths.append(row)
        worths = ((row[below] + part * np.diff(row)[below]) @ chances).max(axis=1)
    return found


_solved = lru_cache(maxsize=512)(_solve)
