"""Your method, in the real window."""

import pytest

from chaos_blackjack.engine.rules import CASINO
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.records.method import FIRST_TO_LEARN, Method
from chaos_blackjack.storage.methods import Methods
from chaos_blackjack.views.coach.corner import CoachCorner


@pytest.fixture
def game(open_game):
    game = open_game("chaos")
    game.context.navigator.show_study()
    game.click("Your method")
    return game


def stored(game):
    return Methods(game.context.database).get(game.context.roster.host().id)


def enter(game, field, text):
    field.setFocus()
    field.selectAll()
    game.type(text)
    game.press("Return")


def test_the_standard_system_and_ramp_are_stored_and_a_bad_ramp_is_not(game):
    game.press("Down", "Tab", "Down")
    assert "Starts at −20" in game.text()
    enter(game, game.page.ramp, "0:5 2:50")
    enter(game, game.page.ramp, "0:5 2:lots")
    assert "not '2:lots'" in game.text()
    method = stored(game)
    assert (method.standard, method.system) == (Standard.INDICES, System.KO)
    assert str(method.ramp) == "0:5 2:50"


def test_edited_indices_reach_the_chart_and_can_be_put_back(game, qtbot):
    def indices():
        qtbot.waitUntil(lambda: game.page.indices.list.topLevelItemCount() > 0, timeout=60_000)
        return game.page.indices

    indices().list.setFocus()
    game.press("Space", "Down", "Return")
    enter(game, indices().field, "two")
    assert "not 'two'" in game.text()
    enter(game, indices().field, "+2")
    assert indices().list.currentItem().text(2) == "+2 (was 0)"
    assert "Ticked: 21 of" in game.text()

    game.click("Study")
    game.click("The chart")
    chart = game.dialog.chart
    qtbot.waitUntil(lambda: chart.chart is not None, timeout=60_000)
    assert not chart.indices
    game.click("Indices")
    qtbot.waitUntil(lambda: len(chart.indices) == 21)
    assert "Hard 16 against 10: Stand from +2 upwards" in chart.accessibleDescription()
    assert "Insure" not in game.text()

    game.press("Escape")
    game.click("Your method")
    game.click(indices().reset)
    game.press("Y")
    assert stored(game) == Method()


def test_a_live_decision_does_not_wait_for_the_indices(open_game, qtbot):
    game, answers = open_game("chaos"), []
    advisor = game.context.advisor
    advisor.indices(CASINO, System.ZEN, game.window, lambda _: answers.append("indices"))
    qtbot.waitUntil(lambda: bool(advisor.process.processId()))
    advisor.advise(situation(CASINO, "T 6", "9"), game.window, lambda _: answers.append("advice"))
    qtbot.waitUntil(lambda: bool(answers), timeout=60_000)
    assert answers == ["advice"]


@pytest.mark.parametrize(
    ("system", "shown"), [(System.KO, "KO +3"), (System.ZEN, "Zen +5 · true +5")]
)
def test_the_table_counts_in_the_player_s_system(open_game, system, shown):
    game = open_game("casino", "5S 4D 7H 5C 6D KS", show_count=True, decks=1)
    game.context.method.set(Method(system=system))
    game.press("Return")
    assert shown in game.text().splitlines()


def test_at_a_table_the_whole_chart_has_the_indices_that_grade_the_player(open_game, qtbot):
    game = open_game("casino")
    Methods(game.context.database).set(game.context.roster.host().id, Method(Standard.INDICES))
    game.page.findChild(CoachCorner).whole_chart_wanted.emit()
    qtbot.waitUntil(lambda: "Insure from +3 upwards." in game.text(), timeout=60_000)
    assert len(game.dialog.chart.indices) == FIRST_TO_LEARN
