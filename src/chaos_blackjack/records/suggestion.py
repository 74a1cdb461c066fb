"""The ramp that wins most, for a spread and a risk of ruin.

The risk is met where the win a round is at least `caution` times its variance. Within, bets are
in whole chips.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple

from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.records.plan import COUNTS, CountTotals
from chaos_blackjack.records.ramp import MOST_STEPS, Ramp, RampStep
from chaos_blackjack.records.training import LARGEST_BANKROLL, smallest_bet

TOLERANCE = 1e-4
"""A ramp that would win less than this share more is not looked for."""
_RARE = 0.005
"""The highest counts share a bet until they make up this share of the rounds."""


class RampWish(NamedTuple):
    rows: tuple[CountTotals, ...]
    rules: Rules
    bankroll: int
    spread: int
    """The most that the largest bet may be, in smallest bets."""
    risk: float
    may_watch: bool = False


class Suggestion(NamedTuple):
    ramp: Ramp | None
    enough: int | None = None
    """Without a ramp: a bankroll that would have one. None if no bankroll would."""


class _Rung(NamedTuple):
    """Counts that share a bet, from `start` upwards, and their sums for a bet of one chip."""

    start: int
    net: float
    squares: float

    @property
    def merit(self) -> float:
        """Limits apart, the best bets are in proportion to this."""
        return self.net / self.squares if self.squares else 0.0

    def joined(self, higher: "_Rung") -> "_Rung":
        return _Rung(self.start, self.net + higher.net, self.squares + higher.squares)


def suggest(wish: RampWish) -> Suggestion:
    rungs = _rungs(wish.rows)
    entries = [rungs[place:] for place in range(len(rungs) if wish.may_watch else 1)]
    search = _Search(wish)
    for played in entries:
        search.explore(played, ())
    if search.steps:
        return Suggestion(_ramp(search.steps, watching=search.steps[0].start > rungs[0].start))
    bankrolls = range(wish.bankroll, LARGEST_BANKROLL + 1, CHIP)
    place = bisect_left(
        bankrolls, True, key=lambda it: any(map(_Search(wish._replace(bankroll=it)).fits, entries))
    )
    return Suggestion(None, bankrolls[place] if place < len(bankrolls) else None)


def _rungs(rows: Sequence[CountTotals]) -> list[_Rung]:
    """By rising merit. A count that seems worse than a lower one is luck, and shares its bet."""
    rounds = above = sum(row.rounds for row in rows)
    rungs: list[_Rung] = []
    for row in rows:
        rung = _Rung(row.count, row.net / CHIP, row.squares / CHIP**2)
        if rungs and (above < _RARE * rounds or row.count not in COUNTS):
            rung = rungs.pop().joined(rung)
        while rungs and (rung.merit <= max(rungs[-1].merit, 0) or len(rungs) == MOST_STEPS):
            rung = rungs.pop().joined(rung)
        rungs.append(rung)
        above -= row.rounds
    return rungs


def _ramp(steps: Sequence[RampStep], *, watching: bool) -> Ramp:
    bets = [RampStep(0, 0), *steps] if watching else steps
    first, *rest = (s for place, s in enumerate(bets) if not place or s.bet != bets[place - 1].bet)
    # Lower counts take the first bet, so it is written just below the second.
    return Ramp((RampStep(rest[0].start - 1 if rest else 0, first.bet), *rest))


class _Search:
    """Branch and bound: a bet at a time, each bounded by the best that fractions could do."""

    def __init__(self, wish: RampWish) -> None:
        self.steps: list[RampStep] = []
        self._to_beat = 0.0
        self._spread = wish.spread
        self._least = smallest_bet(wish.rules) // CHIP
        self._most = min(wish.rules.max_bet or wish.bankroll, wish.bankroll) // CHIP
        self._caution = -log(wish.risk) / (2 * wish.bankroll / CHIP)

    def fits(self, rungs: Sequence[_Rung]) -> bool:
        """Whether the safest ramp from the smallest bet meets the risk."""
        bets = self._filled(rungs, (self._least,), 1 / (2 * self._caution))
        return self._least <= self._most and self._slack(rungs, list(map(round, bets))) > 0

    def explore(self, rungs: Sequence[_Rung], bets: tuple[int, ...]) -> None:
        if len(bets) == len(rungs):
            self._to_beat = self._bound(rungs, bets)[0] * (1 + TOLERANCE)
            self.steps = [RampStep(t.start, bet * CHIP) for t, bet in zip(rungs, bets, strict=True)]
            return
        for way in self._ways(rungs, bets):
            for bet in way:
                if self._bound(rungs, (*bets, bet))[0] <= self._to_beat:
                    break
                self.explore(rungs, (*bets, bet))

    def _ways(self, rungs: Sequence[_Rung], bets: tuple[int, ...]) -> Iterator[range]:
        """The next bet's choices, down and up from the best. Along each, the bound only falls."""
        if bets:
            low, high = bets[-1], self._top(bets)
            peak = int(self._bound(rungs, bets)[1][len(bets)])
        else:
            low, high = self._least, self._most
            peak = low + bisect_left(
                range(low, high),
                True,
                key=lambda bet: self._bound(rungs, (bet + 1,))[0] <= self._bound(rungs, (bet,))[0],
            )
        yield range(min(peak, high), low - 1, -1)
        yield range(peak + 1, high + 1)

    def _bound(self, rungs: Sequence[_Rung], bets: tuple[int, ...]) -> tuple[float, list[float]]:
        """The most that any ramp which starts so can win, and its bets.

        If none meets the risk, it is the shortfall instead, which is below 0.
        """
        safe = 1 / (2 * self._caution)
        filled = self._filled(rungs, bets, safe)
        if (slack := self._slack(rungs, filled)) < 0 or len(bets) == len(rungs):
            return (slack if slack < 0 else _won(rungs, filled)), filled
        # Every rung after the first has merit, so at this scale they all bet the most.
        bold = max(safe, self._top(bets) / rungs[len(bets)].merit)
        while bold > safe * (1 + TOLERANCE / 100):
            scale = (safe * bold) ** 0.5
            if self._slack(rungs, self._filled(rungs, bets, scale)) < 0:
                bold = scale
            else:
                safe = scale
        filled = self._filled(rungs, bets, bold)
        return _won(rungs, filled), filled

    def _filled(self, rungs: Sequence[_Rung], bets: tuple[int, ...], scale: float) -> list[float]:
        low, high = bets[-1], self._top(bets)
        return [*bets, *(min(max(scale * rung.merit, low), high) for rung in rungs[len(bets) :])]

    def _top(self, bets: tuple[int, ...]) -> int:
        return min(bets[0] * self._spread, self._most)

    def _slack(self, rungs: Sequence[_Rung], bets: Sequence[float]) -> float:
        """The mean square stands for the variance, which it exceeds by a hair."""
        pairs = zip(rungs, bets, strict=True)
        return sum(bet * (rung.net - self._caution * rung.squares * bet) for rung, bet in pairs)


def _won(rungs: Sequence[_Rung], bets: Sequence[float]) -> float:
    return sum(rung.net * bet for rung, bet in zip(rungs, bets, strict=True))
