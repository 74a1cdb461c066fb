"""Where a bankroll may stand after so many rounds, as a random walk that stops at ruin."""

from dataclasses import dataclass
from functools import cached_property
from math import erfc, exp, pi, sqrt
from statistics import NormalDist

_HALVINGS = 11
_NEGLIGIBLE = 1e-5
_FAR_TAIL = -30
_QUANTILE = NormalDist().inv_cdf


@dataclass(frozen=True)
class Outlook:
    """`ev` and `sd` are for one round. Money is in hundredths of a chip."""

    bankroll: int
    ev: float
    sd: float
    rounds: float

    @property
    def behind(self) -> float:
        """The chance of having less than at the start. The ruined are among them."""
        return self._at_most(self.bankroll) if self._spread else 0.0

    @cached_property
    def ruined(self) -> float:
        return self._at_most(0) if self._spread else 0.0

    def level(self, share: float) -> float:
        """The bankroll that this share of players do not exceed."""
        high = max(0.0, self._mean + self._spread * _QUANTILE(share))
        if not self._spread or self._fallen(high) < _NEGLIGIBLE:
            return high
        if self.ruined >= share:
            return 0.0
        low = 0.0
        for _halving in range(_HALVINGS):
            middle = (low + high) / 2
            low, high = (middle, high) if self._at_most(middle) < share else (low, middle)
        return (low + high) / 2

    @cached_property
    def _mean(self) -> float:
        return self.bankroll + self.ev * self.rounds

    @cached_property
    def _spread(self) -> float:
        return self.sd * sqrt(self.rounds)

    def _at_most(self, amount: float) -> float:
        return min(1.0, _below((amount - self._mean) / self._spread) + self._fallen(amount))

    def _fallen(self, amount: float) -> float:
        """The chance of a walk that would end above `amount`, had it not met ruin on the way."""
        weight = -2 * self.ev * self.bankroll / self.sd**2
        score = (self._mean - 2 * self.bankroll - amount) / self._spread
        if score < _FAR_TAIL:  # where a vast weight meets a chance too small for a float
            return exp(weight - score**2 / 2) / (-score * sqrt(2 * pi))
        return exp(weight) * _below(score)


def _below(score: float) -> float:
    return erfc(-score / sqrt(2)) / 2
