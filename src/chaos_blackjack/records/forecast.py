"""What a ramp and a bankroll can expect, from a plan's totals. Money is in hundredths of a chip."""

from collections.abc import Mapping, Sequence
from math import exp, hypot, sqrt
from typing import NamedTuple

from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.records.exam import ROUNDS_AN_HOUR
from chaos_blackjack.records.plan import CountTotals, Totals
from chaos_blackjack.records.ramp import Ramp


class Estimate(NamedTuple):
    value: float
    error: float
    """One standard error of sampling."""

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.error * factor)


class CountForecast(NamedTuple):
    count: int  # type: ignore[assignment]
    share: float
    """Of all rounds."""
    edge: Estimate
    """As a share of the bet."""
    bet: int


class Forecast(NamedTuple):
    """A round that is watched counts as a round, with a bet of 0."""

    rounds: int
    ev: Estimate
    sd: Estimate
    """The mean and the standard deviation of one round's net."""
    per_hour: Estimate
    sd_per_hour: Estimate
    average_bet: float
    n0: Estimate | None
    """The rounds after which the expected win is one standard deviation; None without a win."""
    risk_of_ruin: Estimate | None
    """In playing for ever; None without a bankroll."""
    by_count: tuple[CountForecast, ...]

    @property
    def settled(self) -> bool:
        """Whether enough rounds were played to tell a plan that wins from one that loses."""
        return abs(self.ev.value) > 2 * self.ev.error > 0


def forecast(
    totals: Totals, ramp: Ramp, bankroll: int | None = None, rounds_an_hour: float = ROUNDS_AN_HOUR
) -> Forecast:
    """`totals` must hold at least one round."""
    rows = totals.by_count
    bets = {row.count: ramp.bet(row.count) for row in rows}
    rounds, net, squares = _staked(rows, bets)
    spread = _deviation(rounds, net, squares)
    ev = Estimate(net / rounds, spread / sqrt(rounds))
    sd = Estimate(spread, _deviation_error(totals, bets, spread))
    return Forecast(
        rounds=rounds,
        ev=ev,
        sd=sd,
        per_hour=ev.times(rounds_an_hour),
        sd_per_hour=sd.times(sqrt(rounds_an_hour)),
        average_bet=sum(bets[row.count] * row.rounds for row in rows) / rounds,
        n0=_n0(ev, sd),
        risk_of_ruin=None if bankroll is None else _risk_of_ruin(ev, sd, bankroll),
        by_count=tuple(
            CountForecast(row.count, row.rounds / rounds, _edge(row), bets[row.count])
            for row in rows
        ),
    )


def _staked(rows: Sequence[CountTotals], bets: Mapping[int, int]) -> tuple[int, int, int]:
    """The rounds, net and squares at these bets."""
    return (
        sum(row.rounds for row in rows),
        sum(row.net * (bets[row.count] // CHIP) for row in rows),
        sum(row.squares * (bets[row.count] // CHIP) ** 2 for row in rows),
    )


def _deviation(rounds: int, net: int, squares: int) -> float:
    return sqrt((rounds * squares - net * net) / (rounds * max(rounds - 1, 1)))


def _deviation_error(totals: Totals, bets: Mapping[int, int], spread: float) -> float:
    """Large bets come in runs, so this is measured between samples and not between rounds."""
    samples = [_staked(sample, bets) for sample in totals.samples if sample]
    if len(samples) < 2 or not spread:
        return spread
    rounds, _net, squares = map(sum, zip(*samples, strict=True))
    scatter = sum((its - squares * size / rounds) ** 2 for size, _net, its in samples)
    return sqrt(scatter * len(samples) / (len(samples) - 1)) / rounds / (2 * spread)


def _edge(row: CountTotals) -> Estimate:
    spread = _deviation(row.rounds, row.net, row.squares)
    return Estimate(row.net / row.rounds / CHIP, spread / sqrt(row.rounds) / CHIP)


def _n0(ev: Estimate, sd: Estimate) -> Estimate | None:
    if ev.value <= 0:
        return None
    ratio = sd.value / ev.value
    return Estimate(ratio**2, 2 * ratio * hypot(sd.error, ratio * ev.error) / ev.value)


def _risk_of_ruin(ev: Estimate, sd: Estimate, bankroll: int) -> Estimate:
    """The chance that a random walk with this drift and spread ever falls by the bankroll."""
    if not sd.value:
        return Estimate(float(ev.value < 0), 0.0)
    rate = 2 * bankroll / sd.value**2
    doubt = hypot(ev.error, 2 * ev.value * sd.error / sd.value)
    low, risk, high = (exp(-rate * max(ev.value + off, 0)) for off in (doubt, 0, -doubt))
    return Estimate(risk, (high - low) / 2)
