"""The bet, the prompts, the settings and the profiles."""

import pytest
from driver import seat_people
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from chaos_blackjack.controllers.settings_file import load_settings
from chaos_blackjack.records.settings import Speed
from chaos_blackjack.views.dialogs.bet import BetDialog
from chaos_blackjack.views.dialogs.prompt import PromptDialog

LOW, HIGH, SOFT = "4S 9D 6H 9C", "TS 9D 8H 9C 2D", "AS 9D 7H 9C 2D"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("-5", "whole number"),
        ("0", "smallest bet is 1"),
        ("2.5", "whole number"),
        ("501", "covers 500 at most"),
        ("", "needs a number"),
        ("1e2", "whole number"),
    ],
)
def test_an_illegal_bet_cannot_be_placed(open_game, typed, cause):
    game = open_game("chaos")
    game.press("Backspace")
    game.dialog.field.insert(typed)
    game.press("Return")
    game.click("Place bet")
    game.dialog.accept()
    assert isinstance(game.dialog, BetDialog)
    assert cause in game.text()
    assert game.purse() == 500


def test_the_bet_buttons(open_game, folders):
    seat_people(folders, "Ana", purse=107.5)
    game = open_game("chaos")
    shown = []
    for name in ("Add 25", "Add 5", "Double", "Double", "Repeat", "All in", "Add 1", "Clear"):
        game.click(name)
        shown.append(game.dialog.field.text())
    assert shown == ["25", "30", "60", "107", "10", "107", "107", ""]


def test_cancelling_the_bet_strands_nobody(open_game, folders, frozen_clock):
    seat_people(folders, "Ana", "Ben")
    game = open_game("chaos", HIGH)
    game.press("Esc")
    assert game.status == "Ana has not bet yet."
    game.press("Return")
    assert isinstance(game.dialog, BetDialog)
    game.click("Cancel")
    game.click("Sit out")
    game.press("Return")
    assert game.status.startswith("Ben: 18")


@pytest.mark.parametrize(
    ("cards", "key", "words"),
    [
        (LOW, "S", "Stand on 10. Are you sure?"),
        (HIGH, "H", "busts this hand is 76%"),
        (SOFT, "H", "cannot bust this hand"),
    ],
)
def test_a_doubtful_move_is_asked_about_and_no_changes_nothing(open_game, cards, key, words):
    game = open_game("chaos", cards)
    game.press("Return")
    before = game.picture
    for answer in ("N", "Esc", "Return"):
        game.press(key)
        assert words in game.text()
        assert game.dialog.mapTo(game.window, game.dialog.rect().topLeft()).y() >= (
            game.page.view.geometry().bottom()
        )
        game.press("H", "S", answer)
        assert (game.dialog, game.picture) == (None, before)
    game.press(key, "Y")
    assert game.picture != before


@pytest.mark.parametrize(
    ("cards", "key", "settings", "asks"),
    [
        ("5S 9D 6H 9C", "S", {}, False),
        ("TS 9D 7H 9C", "H", {}, False),
        (LOW, "S", {"stand_prompt": False}, False),
        (LOW, "S", {"hit_prompt": False}, True),
        (LOW, "S", {"prompts": False}, False),
        (HIGH, "H", {"hit_prompt": False}, False),
        (HIGH, "H", {"stand_prompt": False}, True),
        (HIGH, "H", {"prompts": False}, False),
        (HIGH, "D", {"hit_prompt": False}, True),
        (HIGH, "D", {"prompts": False}, False),
        (SOFT, "D", {}, False),
    ],
)
def test_the_prompts_switches(open_game, cards, key, settings, asks):
    game = open_game("casino", cards, **settings)
    game.press("Return")
    before = game.picture
    game.press(key)
    assert (isinstance(game.dialog, PromptDialog), game.picture == before) == (asks, asks)


@pytest.mark.parametrize(("answer", "still_asks"), [("Yes", False), ("No", True)])
def test_do_not_ask_again(open_game, folders, answer, still_asks):
    game = open_game("chaos", LOW)
    game.press("Return", "S")
    game.click("Don't ask again")
    game.click(answer)
    game.close()
    settings = load_settings(folders.settings).settings
    assert (settings.stand_prompt, settings.hit_prompt) == (still_asks, True)


def test_a_held_key_counts_once(open_game):
    game = open_game("chaos", "2S 9D 2H 9C 2D 2C")

    def hold(key):
        for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
            event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, autorep=True)
            QApplication.sendEvent(QApplication.focusWidget(), event)

    hold(Qt.Key.Key_Return)
    assert isinstance(game.dialog, BetDialog)
    game.press("Return", "H")
    hold(Qt.Key.Key_H)
    assert game.picture.seats[0].hands[0].total == 6


def test_a_dialog_over_the_table_keeps_its_keys_and_gives_the_table_back(open_game):
    game = open_game("pontoon", HIGH)
    game.press("F1", "F1")
    assert "five-card trick" in game.dialog.text.toPlainText()
    game.press("Esc", "Return", "F1", "S")
    game.click("Keys")
    assert "Finish the running animation" in game.dialog.text.toPlainText()
    assert game.history() == []
    game.press("Esc", "S")
    assert len(game.history()) == 1


def test_settings_and_the_window_are_remembered(open_game, folders):
    game = open_game("chaos")
    game.press("M", "Ctrl+,")
    game.click("Reduced motion")
    game.dialog.choices["speed"].setFocus()
    game.press("Up", "Esc")
    game.window.resize(1100, 640)
    game.close()
    stored = load_settings(folders.settings).settings  # opening fits it to the small test screen
    assert (stored.window_width, stored.window_height) == (1100, 640)
    game = open_game()
    settings = game.context.settings.value
    assert (settings.muted, settings.reduced_motion, settings.speed) == (True, True, Speed.QUICK)
    assert game.window.height() == 640
    game.press("F11")
    game.close()
    assert open_game().window.isFullScreen()


def test_profiles_are_added_renamed_and_deleted(open_game, folders):
    seat_people(folders, "Ana")
    game = open_game()
    game.click("Profiles…")
    game.click("Delete…")
    assert "needs one profile" in game.text()
    game.press("Return")
    game.click("New profile…")
    game.type("ana")
    game.press("Return")
    assert "already a profile called Ana" in game.text()
    game.type("'; DROP TABLE profiles; --")
    game.press("Return")
    game.click("Rename or change patron…")
    game.type("Zoë")
    game.click("Tzeentch: Change, destiny and sorcery")
    game.click("Save")
    people = [(each.name, each.patron) for each in game.context.roster.profiles.all()]
    assert people == [("Zoë", "tzeentch"), ("ana'; DROP TABLE profiles; --", "khorne")]
    game.click("Delete…")
    game.press("Y", "Esc")
    assert "ana'; DROP TABLE profiles; --, alone" in game.text()


def test_the_party_is_chosen_from_the_seats_menus(open_game, folders):
    seat_people(folders, "Ana")
    game = open_game()
    game.click("Seat 3: empty")
    menu = QApplication.activePopupWidget()
    [nurgle] = [action for action in menu.actions() if "Nurgle" in action.text()]
    nurgle.menu().actions()[0].trigger()
    menu.close()
    game.click("Sit down at the Chaos table")
    assert [seat.player.name for seat in game.round.model.seats] == ["Ana", "Mother Mildew"]


def test_the_gallery_tells_of_each_god(open_game, folders):
    seat_people(folders, "Ana")
    game = open_game()
    game.click("Gallery")
    assert "Skarbrand" in game.text()
    game.press("Right")
    assert "Epidemius" in game.text()
    game.press("Esc")
    assert "The party" in game.text()
