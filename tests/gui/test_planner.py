"""The planner in the real window, with the real solver's process."""

import pytest
from PySide6.QtWidgets import QLabel
from tour_planner import choose, retype

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.planner import page as controller
from chaos_blackjack.controllers.planner import simulator
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import casino
from chaos_blackjack.game.training import TrainingGame
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.records.forecast import forecast
from chaos_blackjack.records.games import NamedGame, starting_games
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.plan import Plan, Play
from chaos_blackjack.records.planner import BatchOrder, Footing, PlannerChoices, fitted
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.records.training import Training
from chaos_blackjack.simulation.orders import fill
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.storage.planner import KeptChoices
from chaos_blackjack.views.exam.table import ExamScreen
from chaos_blackjack.views.study.training import TrainingScreen

BATCH = 300_000
VEGAS, RENO, _EUROPEAN, _ATLANTIC, HIGH_LIMIT, SIX_TO_FIVE = range(6)


@pytest.fixture
def orders(monkeypatch):
    """Every batch that is asked for. Two make the figures final."""
    monkeypatch.setattr(simulator, "BATCH_HANDS", BATCH)
    monkeypatch.setattr(controller, "MOST_ROUNDS", 2 * BATCH)
    orders, batch = [], Advisor.batch
    monkeypatch.setattr(
        Advisor,
        "batch",
        lambda self, order, *rest: orders.append(order) or batch(self, order, *rest),
    )
    return orders


@pytest.fixture
def open_planner(open_game, orders):
    """By the chart unless told otherwise, since indices take seconds."""

    def open_planner(named=None, **choices):
        game = open_game("chaos")
        database = game.context.database
        kept = KeptChoices(database, game.context.roster.host().id)
        if not kept.get():
            kept.put(PlannerChoices(**{"play": Play.BASIC} | choices))
        if named:
            NamedGames(database).add(named)
        game.context.navigator.show_study()
        game.settle()
        game.click("Planner")
        return game

    return open_planner


@pytest.fixture
def reach(qtbot):
    def reach(game, footing=Footing.FINAL):
        def there():
            figures = game.page.figures
            return bool(figures) and all(each and each.footing is footing for each in figures)

        qtbot.waitUntil(there, timeout=60_000)
        return [each.forecast for each in game.page.figures]

    return reach


def test_the_figures_are_the_kernel_s_and_follow_a_bet_without_a_new_round(
    open_planner, reach, orders
):
    game = open_planner()
    form, [found] = game.page.form, reach(game)
    plan = Plan(starting_games()[VEGAS].rules, play=Play.BASIC)
    totals = fill(BatchOrder(plan, BATCH, 0)).plus(fill(BatchOrder(plan, BATCH, BATCH)))
    assert found == forecast(totals, Method().ramp, 10_000 * CHIP)
    for field, text in (
        (form.sides[0].ramp, "1:10 2:500"),
        (form.bankroll, "777"),
        (form.pace, "60"),
    ):
        retype(field, text)
    wanted = forecast(totals, Ramp.parse("1:10 2:500"), 777 * CHIP, 60)
    assert game.page.figures[0].forecast == wanted
    win, spread, _n0, ruin = game.page.table.values[0]
    for shown, figure in ((win, wanted.per_hour), (spread, wanted.sd_per_hour)):
        texts = (shown.value, shown.error.removeprefix("± "))
        numbers = [float(text.replace(",", "").replace("−", "-")) for text in texts]
        assert numbers == pytest.approx(list(figure.times(1 / CHIP)), rel=0.05)
    assert ruin.value == f"{wanted.risk_of_ruin.value:.1%}"
    assert "all 777 chips" in game.text()
    game.settle()
    assert len(orders) == 2


def test_the_chart_stands_in_until_the_indices_come_and_says_so(open_planner, reach, orders):
    game = open_planner(play=Play.INDICES)
    reach(game, Footing.CHART)
    assert "By the chart for now" in game.text()
    [found] = reach(game)
    assert [order.plan.play for order in orders] == [Play.BASIC, Play.INDICES, Play.INDICES]
    assert found.rounds == 2 * BATCH
    assert "By the chart for now" not in game.text()
    game.press("Esc")
    game.click("Planner")
    reach(game)
    assert {order.plan.play for order in orders[3:]} == {Play.INDICES}


def test_it_stops_when_precise_and_when_the_page_is_left(
    open_planner, reach, orders, monkeypatch, qtbot
):
    monkeypatch.setattr(controller, "MOST_ROUNDS", 10**12)
    monkeypatch.setattr(controller, "_LEAST_ROUNDS", BATCH)
    monkeypatch.setattr(controller, "PRECISION", 0.1)
    game = open_planner()
    choose(game.page.form.game, SIX_TO_FIVE)
    retype(game.page.form.sides[0].ramp, "0:10")
    [found] = reach(game)
    assert found.ev.error <= -0.1 * found.ev.value
    assert "This plan loses about" in game.text()
    assert "you are sure to lose all 10,000 chips" in game.text()
    assert [value.value for value in game.page.table.values[0][2:]] == ["Never", "100%"]
    monkeypatch.setattr(controller, "PRECISION", 0)
    retype(game.page.form.pace, "90")
    qtbot.waitUntil(lambda: game.page.figures[0].forecast.rounds > found.rounds, timeout=30_000)
    game.press("Esc")
    ordered = len(orders)
    qtbot.waitUntil(lambda: not game.context.advisor.busy, timeout=30_000)
    game.settle()
    assert len(orders) == ordered


def test_watching_among_others_is_played_afresh_and_rough_meanwhile(open_planner, reach, orders):
    game = open_planner(others=1)
    reach(game)
    retype(game.page.form.sides[0].ramp, "0:0 1:50")
    assert game.page.figures[0].footing is Footing.OTHER_SEATING
    reach(game)
    assert (0 in orders[-1].plan.watched, 1 in orders[-1].plan.watched) == (True, False)


def test_bad_input_names_its_cause_and_hides_the_figures(open_planner, reach):
    game = open_planner()
    form = game.page.form
    reach(game)
    for field, text, cause in (
        (form.sides[0].ramp, "", "A ramp needs a count and a bet"),
        (form.sides[0].ramp, "1:10 two", "not 'two'"),
        (form.sides[0].ramp, "1:5", "the smallest bet is 10"),
        (form.sides[0].ramp, "1:10 2:2001", "the largest bet is 2,000"),
        (form.bankroll, "9", "from 10 to 100,000,000"),
        (form.bankroll, "1e9", "from 10 to 100,000,000"),
        (form.pace, "0", "from 1 to 1,000"),
    ):
        before = field.text()
        retype(field, text)
        assert cause in game.text()
        assert {value.value for value in game.page.table.values[0]} == {"–"}
        assert not form.sides[0].exam.isEnabled()
        retype(field, before)
        assert game.page.figures[0]
    retype(form.sides[0].ramp, "1:50")
    retype(form.bankroll, "40")
    assert "below the ramp's first bet, 50" in game.text()


def test_two_games_have_their_own_ramps_and_all_is_there_next_time(open_planner, reach):
    game = open_planner()
    form = game.page.form
    choose(form.game, RENO)
    choose(form.system, list(System).index(System.ZEN))
    retype(form.sides[0].ramp, "1:5 4:40")
    choose(form.rival, 1 + HIGH_LIMIT)
    assert form.sides[1].ramp.text() == "1:100 4:800"
    retype(form.sides[0].ramp, "1:5 4:60")
    retype(form.bankroll, "25000")
    choose(game.page.hours, 0)
    first, second = reach(game)
    assert second.average_bet > 100 * CHIP > first.average_bet
    assert game.page.table.values[1][0].isVisible()
    game.close()
    game = open_planner()
    assert [each.game for each in reach(game) and game.page.figures] == [
        starting_games()[place] for place in (RENO, HIGH_LIMIT)
    ]
    assert reach(game) == [first, second]
    assert game.page.bankrolls.points[-1].round == 100


def test_the_charts_are_read_with_the_keys(open_planner, reach):
    game = open_planner()
    page, [found] = game.page, reach(game)
    page.counts.setFocus()
    game.press("Home", "Right")
    row = next(row for row in found.by_count if row.count == page.counts.points[1].round)
    assert f"{row.share:.1%} of rounds, bet 10" in page.counts.reading
    assert f"{row.edge.value:+.2%}".replace("-", "−") in page.counts.reading
    assert "edge" in page.counts.accessibleDescription()
    page.bankrolls.setFocus()
    game.press("Home")
    assert page.bankrolls.reading.startswith("After 0 hours. Median 10,000 (10,000 to 10,000)")
    assert (
        f"{page.figures[0].after(1000).behind:.1%} behind" in page.bankrolls.accessibleDescription()
    )


def test_tab_goes_down_the_form_and_on_to_the_charts(open_planner):
    game = open_planner(rival="Reno double deck")
    page, form = game.page, game.page.form
    first, second = ((bets.ramp, bets.suggest, bets.exam) for bets in form.sides)
    shared = (form.system, form.play, form.bankroll, form.pace, form.others)
    charts = (page.table, page.counts, page.hours, page.bankrolls)
    for widget in (form.game, *first, *shared, form.rival, *second, *charts):
        assert widget.hasFocus(), widget.accessibleName()
        game.press("Tab")


def test_a_suggested_ramp_meets_the_risk_or_none_is_offered(open_planner, reach, qtbot):
    game = open_planner(bankroll=100 * CHIP, may_watch=True)
    reach(game)
    game.click("Suggest a ramp…")
    qtbot.waitUntil(lambda: "it takes a bankroll of about" in game.text(), timeout=30_000)
    assert not game.dialog.use.isEnabled()
    game.click(game.dialog.may_watch)
    choose(game.dialog.spread, 0)
    qtbot.waitUntil(lambda: "No ramp with this spread wins" in game.text(), timeout=30_000)
    game.press("Esc")
    retype(game.page.form.bankroll, "30000")
    game.click("Suggest a ramp…")
    game.click(game.dialog.may_watch)
    qtbot.waitUntil(game.dialog.use.isEnabled, timeout=30_000)
    ramp = game.dialog.ramp
    game.press("Return")
    assert game.page.form.sides[0].ramp.text() == str(ramp)
    assert 0.12 < game.page.figures[0].forecast.risk_of_ruin.value <= 0.135


@pytest.mark.parametrize("others", [0, 2])
def test_one_click_takes_the_plan_to_the_exam(open_planner, qtbot, others):
    game = open_planner(
        system=System.KO, others=others, bankroll=3_000 * CHIP, rival="Reno double deck"
    )
    retype(game.page.form.sides[1].ramp, "0:5 2:45")
    game.click(game.page.form.sides[1].exam)
    qtbot.waitUntil(lambda: isinstance(game.page, ExamScreen), timeout=30_000)
    exam = game.round.game
    assert exam.paper.method == Method(Standard.CHART, System.KO, Ramp.parse("0:5 2:45"))
    assert exam.plan[:3] == (starting_games()[RENO], 3_000 * CHIP, others)
    assert game.context.method.value == Method()


def test_a_sitting_that_is_not_over_comes_before_the_plan_s_exam(open_planner):
    game = open_planner()
    host = game.context.roster.host()
    TrainingGame.begin(game.context.database, host, Training(starting_games()[RENO]), 1)
    game.click("To exam")
    assert type(game.page) is TrainingScreen
    assert any("Finish here first" in each.text() for each in game.window.findChildren(QLabel))


def test_a_game_without_a_count_loses_and_has_no_exam(open_planner, reach):
    game = open_planner(NamedGame("Machine", casino(blackjack_pays="6:5", penetration=0)))
    reach(game)
    assert "there is no count" in game.text()
    game.page.grab()
    retype(game.page.form.sides[0].ramp, "0:0 5:10")
    assert "This plan never bets" in game.text()
    game.page.grab()
    game.click("To exam")
    assert "no count to test" in game.text()


def test_a_solver_that_cannot_start_is_named(open_planner, monkeypatch, qtbot, tmp_path):
    command = "chaos_blackjack.controllers.coach.advisor.worker_command"
    monkeypatch.setattr(command, lambda: [str(tmp_path / "missing")])
    game = open_planner()
    qtbot.waitUntil(lambda: "the solver cannot be started" in game.text(), timeout=30_000)


def test_a_ramp_is_fitted_to_a_table_s_limits():
    ramp = Ramp.parse("0:0 1:10 2:25 3:80")
    assert str(fitted(ramp, casino(min_bet=15, max_bet=100))) == "0:0 1:15 2:37 3:100"
    assert fitted(ramp, casino(min_bet=5)) == ramp
