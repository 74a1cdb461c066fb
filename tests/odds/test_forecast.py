import math
import statistics

import pytest

from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import CASINO
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.counting import System
from chaos_blackjack.records.forecast import forecast
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.plan import CountTotals, Plan, Play, Totals
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.simulation.kernel import plans
from chaos_blackjack.simulation.rounds import Batch


def one_round(count, net):
    return Totals(((CountTotals(count, 1, net, net * net),),))


def test_a_forecast_is_that_of_the_rounds_at_their_bets():
    totals = Totals()
    for count, net in [(-3, -100), (1, 150), (1, -50), (4, 200), (2, -100)]:
        totals = totals.plus(one_round(count, net))
    gains = [0, 1500, -500, 8000, -4000]
    mean, spread = statistics.mean(gains), statistics.stdev(gains)
    found = forecast(totals, Ramp.parse("0:0 1:10 2:40"), 100 * CHIP, 64)
    assert found.ev == pytest.approx((mean, spread / 5**0.5))
    assert (found.per_hour.value, found.sd_per_hour.value) == pytest.approx((64 * mean, 8 * spread))
    assert found.average_bet == 20 * CHIP
    assert found.n0.value == pytest.approx((spread / mean) ** 2)
    assert found.risk_of_ruin.value == pytest.approx(math.exp(-2 * mean * 10_000 / spread**2))
    assert found.by_count[1] == (1, 0.4, pytest.approx((0.5, 1.0)), 10 * CHIP)


def test_the_sampling_errors_match_the_scatter_between_seeds():
    prepared, ramp = plans.prepare(Plan(CASINO, play=Play.BASIC)), Ramp.parse("1:10 3:50 5:200")
    found = [forecast(plans.play(prepared, Batch(seed, 20_000)), ramp) for seed in range(100)]
    for figure in ("ev", "sd"):
        values, errors = zip(*(getattr(each, figure) for each in found), strict=True)
        assert statistics.mean(errors) == pytest.approx(statistics.stdev(values), rel=0.2)


def test_the_errors_of_n0_and_ruin_are_what_that_of_the_win_makes_of_them():
    def found(net):
        sample = (CountTotals(0, 10**8, net, 13_000 * 10**8),)
        return forecast(Totals((sample, sample)), Ramp.parse("1:10"), 1000 * CHIP)

    usual = found(10**8)
    luckier = found(10**8 + round(10**7 * usual.ev.error))
    for figure in ("n0", "risk_of_ruin"):
        value, error = getattr(usual, figure)
        assert value - getattr(luckier, figure).value == pytest.approx(error, rel=0.02)


def test_watching_changes_the_cards_only_where_others_play():
    ramp = Ramp.parse("-1:0 1:10")
    assert Plan(CASINO).betting(ramp) == Plan(CASINO)
    assert Plan(CASINO, others=1).betting(ramp).watched == tuple(range(-100, 1))


def test_a_plan_has_the_indices_that_the_coach_grades_by():
    computed = solver.indices(CASINO, System.HI_LO)
    first, *rest = Method().choices(CASINO, computed)
    edited = Method().with_choices(CASINO, computed, [first._replace(learnt=False), *rest])
    assert plans.indices_of(Plan(CASINO)) == computed[:22]
    assert plans.indices_of(Plan(CASINO, edits=edited.edits)) == computed[1:22]
    assert plans.indices_of(Plan(CASINO, play=Play.BASIC)) == ()
