"""Exceptions that nothing catches."""

import subprocess
import sys
from threading import Thread

import pytest
from PySide6.QtCore import QTimer

from chaos_blackjack.controllers.table import TableController
from chaos_blackjack.storage import crash_log

CARDS = "2S 9D 3H 9C 2D 2H 4C"
TITLE = "Something went wrong"


def fail(*_):
    raise RuntimeError("<b>planted</b>")


@pytest.fixture
def game(open_game):
    game = open_game("chaos", CARDS)
    game.press("Return")
    return game


def settle(game):
    for _ in range(5):
        game.settle()


def in_a_thread(game):
    thread = Thread(target=fail)
    thread.start()
    thread.join()


@pytest.mark.parametrize("cause", [in_a_thread, lambda game: QTimer.singleShot(0, fail)])
def test_it_is_logged_and_shown_and_the_round_goes_on(game, folders, cause):
    with game.app.crashes.hooked():
        cause(game)
        settle(game)
    assert "RuntimeError: <b>planted</b>" in game.text()
    assert folders.log.as_posix() in game.text()
    assert "in fail\n" in folders.log.read_text()
    game.press("Return", "H")
    assert game.status == "Player: 7 against the dealer's 9"


def test_a_move_that_was_saved_but_not_shown_is_shown(game, monkeypatch):
    with game.app.crashes.hooked():
        for total, told in [(7, True), (9, False)]:
            monkeypatch.setattr(game.round.playback, "play", fail)
            game.press("H")
            settle(game)
            assert (TITLE in game.text()) == told
            if told:
                game.press("Return")
            assert game.status == f"Player: {total} against the dealer's 9"


PAINT_FAULT = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from chaos_blackjack import cli
from chaos_blackjack.views.widgets import Button
from chaos_blackjack.views.window import MainWindow

def watch():
    [window] = [top for top in app.topLevelWidgets() if isinstance(top, MainWindow)]
    if window.dialog:
        seen.append(window.dialog.windowTitle())
        window.dialog.accept()
    elif seen:
        seen.append(id(window.page))
    window.update()
    if len(seen) == 12:
        print(seen[0], len(set(seen[1:])))
        window.close()

app, seen = QApplication([]), []
Button._paint_key = lambda *_: 1 / 0
timer = QTimer(interval=10, timeout=watch)
timer.start()
sys.exit(cli.main(["--table", "chaos", "--data-dir", sys.argv[1]]))
"""


def test_in_the_real_program_a_fault_in_every_paint_makes_one_dialog_and_one_entry(folders):
    command = [sys.executable, "-c", PAINT_FAULT, folders.data]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (ended.returncode, ended.stdout) == (0, f"{TITLE} 1\n"), ended.stderr
    assert folders.log.read_text().count("ZeroDivisionError") == 1


def test_a_table_that_cannot_be_rebuilt_gives_way_to_the_lobby(game, folders, monkeypatch):
    monkeypatch.setattr(TableController, "start", lambda *_: 1 / 0)
    with game.app.crashes.hooked():
        QTimer.singleShot(0, fail)
        settle(game)
        game.press("Return")
        settle(game)
    assert game.window.dialog is None
    assert game.button("Gallery")
    assert folders.log.read_text().count("Traceback") == 2


def test_a_log_that_cannot_be_written_is_owned_up_to(game, folders):
    folders.logs.write_text("in the way")
    game.app.crashes.report(ValueError("odd"))
    settle(game)
    assert "could not be written" in game.text()


def test_the_hook_is_for_the_real_program_only(open_game):
    hook = sys.excepthook
    open_game()
    assert sys.excepthook is hook


def test_the_log_rotates(tmp_path, monkeypatch):
    monkeypatch.setattr(crash_log, "LARGEST", 1)
    for number in range(6):
        crash_log.write(tmp_path / "game.log", ValueError(number))
    last_words = {path.name: path.read_text().split()[-1] for path in tmp_path.iterdir()}
    assert last_words == {"game.log": "5", "game.1.log": "4", "game.2.log": "3", "game.3.log": "2"}
