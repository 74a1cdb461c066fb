"""Dead ends that the monkey found."""

import pytest
from driver import seat_people
from PySide6.QtWidgets import QApplication


@pytest.mark.parametrize(("key", "rounds"), [("Y", 1), ("N", 0)])
def test_a_prompt_takes_its_keys_wherever_the_focus_has_gone(open_game, key, rounds):
    game = open_game("chaos", "2S 9D 3H 9C", show_log=True)
    game.press("Return", "S")
    game.page.log.text.setFocus()
    game.press("F1", key)
    assert game.page.dialog, "a key went past the dialog in front"
    game.press("Esc")
    game.page.log.text.setFocus()
    game.press(key)
    assert (game.dialog, len(game.history())) == (None, rounds)


def test_a_screen_that_was_left_cannot_take_the_keyboard_with_it(open_game, folders):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Study")
    game.click("Drills")
    drills = game.page
    drills.back_wanted.emit()
    drills.take_focus()  # as a late answer from the coach makes it do
    game.settle()
    assert QApplication.focusWidget() is game.page.first


def test_insurance_is_answered_while_a_list_has_the_focus(open_game):
    game = open_game("casino", "TS AD 9H 5C")
    game.press("Return", "C", "Tab")
    assert QApplication.focusWidget().accessibleName() == "When the coach speaks"
    game.press("N")
    assert game.status == "Player: 19 against the dealer's Ace"
