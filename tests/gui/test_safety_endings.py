"""The system ends the game: it closes as on quitting."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from saving import execute, played_save

from chaos_blackjack.storage import backups

PATIENCE = 60

# Plays a round, opens a dialog, and speaks once nothing in Python has any more to do.
GAME = """
import signal, sys
from PySide6.QtCore import QCoreApplication, QTimer
from saving import play_rounds
from chaos_blackjack import cli
from chaos_blackjack.app import application as app
from chaos_blackjack.controllers import auto_backup

class Played(app.Application):
    def _finish_starting(self):
        super()._finish_starting()
        play_rounds(self.session.database, 1)
        self.preferences.toggle_mute()
        self.session.transfer.choose_backup()
        self.session.advisor.table_return(self.session.settings.value.rules(app.Table.CHAOS),
                                          self.window, self.rest)

    def rest(self, _):
        if sys.argv[1] == "windows":
            QCoreApplication.instance().aboutToQuit.emit()
            __import__("os")._exit(0)
        QTimer.singleShot(500, lambda: print("at rest", flush=True))

for each in signal.Signals:  # the tests themselves may run under nohup, or in the background
    if each.name in ("SIGINT", "SIGHUP"):
        signal.signal(each, signal.SIG_DFL)
auto_backup.FIRST_MS = 10**8
app.Application = Played
sys.exit(cli.main(sys.argv[2:]))
"""


@pytest.fixture
def start(folders, request):
    def start(how=""):
        played_save(folders, 1)
        process = subprocess.Popen(
            [sys.executable, "-c", GAME, how, "--data-dir", folders.data],
            cwd=request.config.rootpath / "tests",
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        request.addfinalizer(process.kill)
        return process

    return start


def assert_closed_as_on_quitting(process, folders):
    _, errors = process.communicate(timeout=PATIENCE)
    assert (process.returncode, b"Traceback" in errors) == (0, False)
    assert {path.name for path in folders.data.iterdir()} == {
        "save.sqlite3",
        "settings.ini",
        "backups",
    }
    for path in (folders.save, backups.newest_first(folders)[0]):
        assert execute(path, "SELECT count(*) FROM rounds") == [(2,)]
    assert "muted = yes" in folders.settings.read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize(
    ("names", "solver_too"),
    [(["SIGTERM"], False), (["SIGINT"], True), (["SIGHUP"], False), (["SIGTERM", "SIGHUP"], True)],
)
def test_a_signal_closes_the_game_from_under_a_dialog(start, folders, names, solver_too):
    process = start()
    assert process.stdout.readline() == b"at rest\n"
    for name in names:
        (os.killpg if solver_too else os.kill)(process.pid, getattr(signal, name))
    assert_closed_as_on_quitting(process, folders)


def test_windows_may_end_the_process_as_soon_as_it_has_said_so(start, folders):
    assert_closed_as_on_quitting(start("windows"), folders)


def test_a_logout_that_is_called_off_leaves_the_files_whole_and_the_game_open(
    open_game, folders, tmp_path
):
    game = open_game("chaos", "TS 9D QH 9C")
    game.press("Return", "S")
    game.app.secure()
    for path in (shutil.copy(folders.save, tmp_path / "copy"), backups.newest_first(folders)[0]):
        assert execute(path, "SELECT count(*) FROM rounds") == [(1,)]
    game.press("Return", "Return")
    assert game.purse() != 510
