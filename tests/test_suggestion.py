"""The suggested ramp against trying every ramp, and the outlook against real random walks."""

import random
from itertools import combinations_with_replacement
from math import exp

import numpy as np
import pytest

from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import casino
from chaos_blackjack.records.forecast import forecast
from chaos_blackjack.records.outlook import Outlook
from chaos_blackjack.records.plan import CountTotals, Totals, check_bets
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.records.suggestion import TOLERANCE, RampWish, Suggestion, suggest


def rows_of(edges, shares, first=0):
    return tuple(
        CountTotals(count, rounds, round(edge * rounds * CHIP), round(1.3 * rounds * CHIP**2))
        for count, (edge, share) in enumerate(zip(edges, shares, strict=True), first)
        for rounds in [round(share * 1e6) + 1]
    )


def shoe(counts=range(-12, 13), width=2.3, slope=0.005, noise=0.0):
    rng = random.Random(1)
    shares = [exp(-abs(count) / width) for count in counts]
    edges = [slope * count - 0.003 + rng.gauss(0, noise) / exp(-abs(count) / 5) for count in counts]
    return rows_of(edges, shares, counts[0])


def won(wish, bets):
    """Nothing, if the bets break the spread or the risk."""
    played = [bet for bet in bets if bet]
    net = sum(row.net * bet for row, bet in zip(wish.rows, bets, strict=True))
    squares = sum(row.squares * bet**2 for row, bet in zip(wish.rows, bets, strict=True))
    if net <= 0 or max(played) > wish.spread * min(played):
        return 0
    return net if exp(-2 * net * wish.bankroll / squares) <= wish.risk else 0


def small_wish(rng):
    edges = sorted(rng.uniform(-0.02, 0.05) for _ in range(rng.randint(1, 5)))
    least = rng.randint(1, 4)
    return RampWish(
        rows_of(edges, [rng.uniform(0.05, 1) for _ in edges]),
        casino(min_bet=least, max_bet=least + rng.randint(0, 9)),
        rng.randint(30, 700) * CHIP,
        rng.randint(1, 6),
        rng.choice([0.01, 0.135, 0.5]),
        rng.random() < 0.4,
    )


def test_no_rising_ramp_wins_more_than_the_suggested_one():
    rng, kinds = random.Random(7), set()
    for _ in range(400):
        wish = small_wish(rng)
        allowed = range(wish.rules.min_bet // CHIP, wish.rules.max_bet // CHIP + 1)
        every = combinations_with_replacement([0] * wish.may_watch + [*allowed], len(wish.rows))
        best = max(won(wish, bets) for bets in every)
        ramp, enough = suggest(wish)
        kinds.add((bool(ramp), bool(enough)))
        assert bool(ramp) == bool(best), wish
        if ramp:
            check_bets(wish.rules, ramp, wish.bankroll)
            bets = [ramp.bet(row.count) // CHIP for row in wish.rows]
            assert won(wish, bets) == pytest.approx(best, rel=TOLERANCE), wish
        elif enough:
            assert suggest(wish._replace(bankroll=enough)).ramp
    assert len(kinds) == 3


@pytest.mark.parametrize("may_watch", [False, True])
@pytest.mark.parametrize(
    "rows", [shoe(), shoe(noise=0.003), shoe(range(-60, 61), width=12, slope=0.001)]
)
def test_a_whole_shoe_s_ramp_rises_can_be_typed_and_uses_up_the_risk(rows, may_watch):
    ramp = suggest(RampWish(rows, casino(min_bet=5), 30_000 * CHIP, 12, 0.05, may_watch)).ramp
    bets = [step.bet for step in ramp.steps]
    assert bets == sorted(set(bets))
    assert (bets[0] == 0) == may_watch
    assert Ramp.parse(str(ramp)) == ramp
    assert 0.049 < forecast(Totals((rows,)), ramp, 30_000 * CHIP).risk_of_ruin.value <= 0.05


def test_no_bankroll_is_enough_where_no_ramp_wins():
    assert suggest(RampWish(shoe(), casino(), 10_000 * CHIP, 1, 0.1)) == Suggestion(None, None)


@pytest.mark.parametrize("ev", [0.02, -0.02])
def test_the_outlook_is_that_of_walks_which_stop_at_ruin(ev):
    walks = 30 + np.random.default_rng(1).normal(ev, 1, (4000, 1500)).cumsum(axis=1)
    ends = np.where(walks.min(axis=1) <= 0, 0, walks[:, -1])
    outlook = Outlook(30, ev, 1, 1500)
    assert outlook.ruined == pytest.approx((ends == 0).mean(), abs=0.025)
    assert outlook.behind == pytest.approx((ends < 30).mean(), abs=0.025)
    for share in (0.05, 0.5, 0.75, 0.95):
        assert outlook.level(share) == pytest.approx(np.quantile(ends, share), abs=3)


def test_the_outlook_holds_at_the_extremes():
    assert Outlook(10**10, -50, 1000, 10**7).ruined == 0
    assert Outlook(10**7, -50, 1000, 10**7).level(0.95) == 0
    for still in (Outlook(500, 0, 0, 100), Outlook(500, 1, 9, 0)):
        assert (still.level(0.05), still.behind, still.ruined) == (500, 0, 0)
