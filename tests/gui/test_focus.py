"""No click leaves a screen or a docked dialog deaf to its keys."""

import pytest
from driver import seat_people
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QWidget
from run_driver import at_shrine, put_run

LOSS = "TS 9D 7H 9C"


def idle_parts(game):
    """One widget for each spot where a click presses no button and opens no list."""
    controls = game.page.findChildren(QAbstractButton) + game.page.findChildren(QComboBox)
    parts = {}
    for part in game.page.findChildren(QWidget):
        hit = game.window.childAt(part.mapTo(game.window, part.rect().center()))
        if part.isVisible() and hit and not any(c is hit or c.isAncestorOf(hit) for c in controls):
            parts[hit] = part
    assert len(parts) > 5
    return list(parts.values())


def test_the_bet_takes_digits_and_enter_after_a_click_anywhere(open_game):
    game = open_game("casino", LOSS, show_log=True, show_count=True)
    game.press("C")
    field = game.dialog.field
    for part in idle_parts(game):
        if part is not field:
            game.click("Repeat")
            game.click(part)
            game.press("2")
            game.click(part)
            game.press("5")
            assert field.text() == "25", part
    game.click(game.page.log.text)
    game.press("Return")
    assert game.picture.seats[0].bet == 2500


def test_the_first_digit_still_replaces_the_suggestion_after_a_dialog(open_game):
    game = open_game("chaos")
    game.press("F1", "Esc", "7")
    assert game.dialog.field.text() == "7"


@pytest.mark.parametrize("table", ["Chaos", "Pontoon", "Casino"])
def test_a_double_click_on_sit_down(open_game, folders, table):
    seat_people(folders, "Ann")
    game = open_game(cards=LOSS)
    game.double_click(f"Sit down at the {table} table")
    game.press("2", "5", "Return")
    assert game.picture.seats[0].bet == 2500


@pytest.mark.parametrize("key", ["Return", "Y"])
@pytest.mark.parametrize("spot", ["felt", "log"])
def test_ruin_is_answered_after_a_click(open_game, folders, key, spot):
    seat_people(folders, "Ann", purse=1)
    game = open_game("chaos", LOSS, show_log=True)
    game.press("Return", "S")
    game.click(game.page.view if spot == "felt" else game.page.log.text)
    game.press(key)
    assert game.purse() == 500


def test_the_count_is_typed_after_a_click_anywhere(open_game, folders):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Study")
    game.click("Drills")
    game.press("Ctrl+5")
    count = game.page.desk.dock.field
    for part in idle_parts(game):
        if part is not count and not count.isAncestorOf(part):
            count.clear()
            game.click(part)
            game.press("-", "3", "Up")
            assert count.text() == "-2", part


def test_the_arrows_choose_a_card_after_a_click_anywhere(open_game, folders):
    seat_people(folders, "Ann")
    put_run(folders, at_shrine())
    game = open_game()
    game.click("Continue")
    for part in idle_parts(game):
        game.click(part)
        before = game.page.deck.chosen
        game.press("Right")
        assert game.page.deck.chosen != before, part


def test_keys_work_when_nothing_has_the_focus(open_game):
    game = open_game("chaos", LOSS)
    QApplication.focusWidget().clearFocus()
    game.press("3", "Return")
    assert game.picture.seats[0].bet == 300


def test_the_table_is_ringed_only_when_tab_brings_the_focus(open_game):
    game = open_game("chaos")
    view = game.page.view
    [ring] = [part for part in view.children() if part.property("role") == "ring"]
    assert not ring.isVisible()
    game.press("Return", "Tab", "Shift+Backtab")
    assert (view.hasFocus(), ring.isVisible()) == (True, True)
