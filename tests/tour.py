"""Visits every screen and dialog of the real window, and reports what does not fit.

    python tests/tour.py 900x500 [--text-size 150] [--pseudo | --language de]
                         [--shots FOLDER] [--legs lobby]

Without a desktop, put `xvfb-run -a -s "-screen 0 3840x2160x24"` in front.
It goes by keys and by the controls themselves, never by their words, so any language will do.
"""

import argparse
import errno
import shutil
import sys
import tempfile
import time
from contextlib import closing, contextmanager, nullcontext
from itertools import count
from pathlib import Path
from unittest.mock import Mock, patch

import past
import pytest
from driver import Driver, seat_people, stacking
from fitting import faults
from pseudo import Proofreader
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication, QMenu
from run_driver import at_shrine, put_run, stack
from saving import garble_table
from tour_drills import drills
from tour_exam import exam
from tour_lesson import lesson
from tour_method import method
from tour_planner import planner
from tour_return import reasons
from tour_route import route
from tour_shrine import shrine
from tour_study import study
from tour_tools import tools
from tour_trial import champions, tallies, trials

from chaos_blackjack import assets
from chaos_blackjack.app.languages import speaking
from chaos_blackjack.controllers.settings_file import save_settings
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.rules import CASINO, CHAOS, Table
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.gods import God
from chaos_blackjack.language import ENGLISH, LANGUAGES, _
from chaos_blackjack.launch import Launch
from chaos_blackjack.records.people import LONGEST_NAME
from chaos_blackjack.records.settings import CoachMode, Settings, Speed
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import explained
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.views import theme
from chaos_blackjack.views.coach.corner import CoachCorner
from chaos_blackjack.views.dialogs import saves
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.notices import Notices
from chaos_blackjack.views.recovery import RecoveryView
from chaos_blackjack.views.transfer import TransferView
from chaos_blackjack.views.widgets import Button, Tabs
from chaos_blackjack.words import settings_faults

NAME = "Wolfram von Wurtbad-Mordheim the Third"[:LONGEST_NAME]
FIVE_BOONS = ("flawless", "headsman", "denial", "first-blood", "grimoire")
_OWN = (NAME, "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "TEST")
"""Names, and the seed of a run."""
_PATIENCE = 60
_UNJUDGED = "SELECT id FROM decisions WHERE advice IS NULL"


class Tour:
    """`found` has every stop by name, with its faults, and `shown` each class that was in front.

    In the `pseudo` language, English is a fault too.
    """

    def __init__(self, folder, size, text_size=100, shots=None, pseudo=False, language=ENGLISH):
        self.found, self.shown = {}, set()
        self._folder, self._size, self._text_size = Path(folder), size, text_size
        self._shots, self._language = shots, language
        self._reader = Proofreader(_OWN) if pseudo else None
        self._saves = count()

    def walk(self, *legs):
        """Gives the stops that have faults."""
        with (
            patch("chaos_blackjack.controllers.burst_guard.monotonic", count().__next__),
            speaking(self._language),
            self._reader.reading() if self._reader else nullcontext(),
        ):
            for leg in legs or LEGS:
                LEGS[leg](self)
        return {stop: lines for stop, lines in self.found.items() if lines}

    def new_save(self, *names, **party):
        folders = find_folders(self._folder / str(next(self._saves)))
        if names:
            seat_people(folders, *names, **party)
        return folders

    @contextmanager
    def playing(self, folders, table=None, cards="", **settings):
        chosen = Settings(speed=Speed.INSTANT, muted=True, text_size=self._text_size, **settings)
        save_settings(folders.settings, chosen)
        shoe = patch("chaos_blackjack.game.table_game.new_shoe", stacking(parse_cards(cards)))
        with shoe, closing(Driver(Launch(folders, table, 1))) as self.game:
            self.game.settle()
            self.game.window.resize(*self._size)
            self.game.settle()
            yield self.game

    def wait_for(self, condition):
        give_up = time.monotonic() + _PATIENCE
        while not condition():
            assert time.monotonic() < give_up, "the tour has lost its way"
            _pause(10)

    def stop(self, name, front=None):
        game = self.game
        game.settle()
        self.wait_for(lambda: not (game.context and game.context.advisor.busy))
        if view := getattr(game.page, "view", None):
            self.wait_for(lambda: view.transform().isIdentity())  # stretched until it settles
        for _turn in range(3):  # a layout asks its parent's to follow, an event at a time
            game.settle()
        front = front or game.window.dialog or game.page
        assert name not in self.found
        self.found[name] = faults(front, own=[NAME])
        self.shown |= {type(front), type(game.dialog)}
        if self._reader:
            self.found[name] += self._reader.english(front)
        if self._shots:
            _pause(150)  # for cards to be drawn at their exact size
            shown = front if front.isWindow() else game.window
            shown.grab().save(str(Path(self._shots) / f"{len(self.found):02}-{name}.png"))

    def dialog(self, name):
        """Stop at the dialog that has just opened, on each of its tabs, and dismiss it."""
        dialog = self.game.window.dialog
        assert dialog, f"{name} did not open"
        if tabs := dialog.findChild(Tabs):
            self.tabs(name, tabs)
        else:
            self.stop(name)
        dialog.reject()
        self.game.settle()

    def tabs(self, name, tabs):
        for number, tab in enumerate(tabs.buttons(), 1):
            tab.click()
            self.stop(f"{name}-{number}")

    def popup(self, name, popup):
        room = popup.screen().availableGeometry()
        self.stop(name, popup)
        if not room.contains(popup.frameGeometry()):
            self.found[name].append("it is not wholly on the screen")
        popup.close()
        self.game.window.activateWindow()
        self.game.settle()


def _pause(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def welcome(tour):
    with tour.playing(tour.new_save()) as game:
        game.press("Return")
        tour.stop("title")
        game.type(NAME)
        game.press("Return")
        for god, tile in game.page.patrons.tiles.items():
            game.click(tile)
            tour.stop(f"patron-{god}")


def lobby(tour):
    folders = tour.new_save(NAME, "Ann", purse=10**9, bots=True)
    with tour.playing(folders) as game:
        go = game.app.navigator
        tour.stop("lobby")
        game.press("F10")
        tour.popup("menu", game.window.menu)
        game.click(game.page.seats[6])
        tour.popup("seat-menu", game.page.findChild(QMenu))
        game.click(game.page.options)
        tour.dialog("casino-options")
        game.click(game.page.profiles)
        profiles = game.dialog
        game.click(profiles.edit)
        tour.dialog("profile")
        game.click(profiles.delete)
        tour.dialog("delete-profile")
        profiles.ask_to_reset(game.context.roster.host(), Table.PONTOON, Mock())
        tour.dialog("reset-score")
        profiles.tell_one_is_needed()
        tour.dialog("only-profile")
        tour.dialog("profiles")
        go.open_settings()
        game.dialog.choices["language"].setFocus()
        game.press("Down")
        game.dialog.keys_wanted.emit()
        tour.dialog("keys")
        tour.dialog("settings")
        for name, show in (("rules", go.open_rules), ("about", go.open_about)):
            show()
            tour.dialog(name)
        game.window.open_dialog(Notice("60", "\n".join(map(str, range(60)))))
        tour.dialog("long-notice")
        go.show_gallery()
        tour.tabs("gallery", game.page.tabs)


def _play_out(game):
    while asked := game.round.asked:
        game.press("Return" if asked.betting else "N" if "decline" in asked.moves else "S")


def tables(tour):
    for table in (Table.CHAOS, Table.PONTOON):
        with tour.playing(tour.new_save(NAME), table, "TS 9D 9H 8C 5S") as game:
            tour.stop(f"{table}-bet")
            game.press("Return", "H")
            tour.stop(f"{table}-prompt")
            game.press("N", "S")
            tour.stop(f"{table}-result")
            game.press("C")
            game.page.findChild(CoachCorner).panel.whole_chart.click()
            tour.dialog(f"{table}-chart")
            game.press("Esc")
            tour.dialog(f"{table}-verdict")
    with tour.playing(tour.new_save(NAME, purse=10), Table.CHAOS, "TS TD 7H QC") as game:
        game.press("9", "9")
        tour.stop("bad-bet")
        game.press("Esc")
        tour.stop("no-bet")
        game.press("Return", "1", "0", "Return", "S")
        tour.stop("ruin")


def _remarks():
    for occasions in assets.text("voices").values():
        for occasion, lines in occasions.items():
            if not occasion.startswith("verdict"):
                yield from lines


def _longest(things, field, many=1):
    """The ids of the boons or champions that have most to say."""
    return tuple(sorted(things, key=lambda id: -len(getattr(things[id], field)))[:many])


def casino(tour):
    cards = "8S AD 8H 7C 8D 8C 3S 2H 9D TC 5H 5C"
    panels = {"coach": CoachMode.ALWAYS, "show_count": True, "show_log": True}
    with tour.playing(tour.new_save(NAME, purse=10**6), Table.CASINO, cards, **panels) as game:
        tour.stop("casino-bet")
        game.press("Return")
        tour.stop("insurance")
        game.press("N")
        game.page.controls.say(God.NURGLE, max(map(_, _remarks()), key=len))
        tour.stop("coach")
        panel = game.page.findChild(CoachCorner).panel
        game.click(panel.chart_tool)
        tour.stop("coach-chart")
        panel.whole_chart.click()
        tour.dialog("whole-chart")
        game.click(panel.chart_tool)
        game.press("P", "P", "P")
        tour.stop("splits")
        game.context.settings.change(prompts=False)
        _play_out(game)
        tour.stop("splits-result")


def crowds(tour):
    cards = "8S 9H 8D AS 5C TD 4H 6D 8H 9C 8C 7S 6H TS 4D TC"
    for table, more in ((Table.CHAOS, ""), (Table.CASINO, " 8S 8D")):
        folders = tour.new_save(NAME, "Ann", "Bo", "Cy", purse=123_456, bots=True)
        with tour.playing(folders, table, cards + more, prompts=False) as game:
            game.press(*["Return"] * 4, *["P"] * (3 if table is Table.CASINO else 0))
            tour.stop(f"seven-{table}")
            game.press("C", "L")
            tour.stop(f"seven-{table}-panels")
            _play_out(game)
            tour.stop(f"seven-{table}-result")
            game.press("Esc")
            tour.dialog(f"seven-{table}-verdict")


def chronicle(tour):
    folders = tour.new_save(NAME, purse=100_000)
    with tour.playing(folders) as game:
        game.app.navigator.show_chronicle()
        tour.stop("chronicle-empty")
        game.page.tell_nothing_to_export()
        tour.dialog("nothing-to-export")
    with closing(Database.open(folders.save)) as database:
        database.rows("PRAGMA synchronous = OFF")
        for rules in (CHAOS, CASINO):
            players = Roster(database).players_for(rules)
            past.play(database, rules, players, [1_800_000_000] * 15, reckless=0)
        past.judge(database)
    put_run(folders, at_shrine(boons=FIVE_BOONS, champion="KH"))
    with tour.playing(folders) as game:
        game.app.navigator.show_ascension()
        _abandon(tour, "abandon")
        game.app.navigator.show_chronicle()
        tour.tabs("chronicle", game.page.tabs)
        game.page.period.setFocus()
        game.press("End")
        tour.dialog("period")
        _tools(game.page)[-1].click()
        game.dialog.ask_to_replace(folders.data / "rounds.csv", Mock())
        tour.dialog("replace-file")
        game.dialog.tell_unnamed()
        tour.dialog("export")
        game.click(game.page.tabs.buttons()[1])
        game.click(game.page.skill.view.costliest[0])
        tour.stop("leak")
        game.press("Return")
        tour.stop("rounds-of-a-leak")
        game.page.pages.currentWidget().view.list.setFocus()
        game.press("Home", "Return", "End")
        tour.stop("replay")
        game.press("L", *["Left"] * 3)
        tour.stop("replay-log")


def run_chronicle(tour):
    folders = tour.new_save(NAME)
    put_run(folders, at_shrine("nurgle", ("third-eye", "augury", *FIVE_BOONS[:3]), "JH", favour=4))
    with pytest.MonkeyPatch.context() as patcher, tour.playing(folders, prompts=False) as game:
        stack(patcher, "8S 9D 8H 8C 7S KS 5D TH")
        game.app.navigator.show_ascension()
        game.press("Return", "T", "Return", "C")
        tour.stop("trial-coach")
        game.press("P", "C")
        tour.stop("trial-coach-split")
        game.press("S", "S")
        tour.wait_for(lambda: not game.context.database.rows(_UNJUDGED))
        _abandon(tour, "played-abandon")
        game.app.navigator.show_chronicle()
        tour.tabs("run-chronicle", game.page.tabs)
        game.page.runs.view.findChild(Button).click()
        tour.stop("run-rounds")
        game.page.rounds.view.list.setFocus()
        game.press("Return")
        tour.stop("run-replay")
        game.press("End")
        tour.stop("run-replay-end")


def _tools(page):
    tools = [tool for tool in page.bar.children() if page.tools.indexOf(tool) >= 0]
    return sorted(tools, key=page.tools.indexOf)


def _abandon(tour, name):
    _tools(tour.game.page)[-2].click()
    tour.stop(name)
    tour.game.dialog.accept()
    tour.stop(f"{name}ed")


def run_start(tour):
    folders = tour.new_save(NAME)
    with tour.playing(folders) as game:
        game.app.navigator.show_ascension()
        for god in God:
            game.click(game.page.patrons.tiles[god])
            tour.stop(f"run-start-{god}")


def recovery(tour):
    folders = tour.new_save(NAME, "Ann", "Bo", "Cy", purse=10**9)
    put_run(folders, at_shrine())
    with tour.playing(folders, Table.CHAOS) as game:
        game.press("Return")
        for name in ("choose_target", "choose_backup"):
            getattr(game.app.session.transfer, name)()
            tour.popup(name, QApplication.activeModalWidget())
    other = tour.new_save(NAME, "Di", "Ed", "Flo")
    with tour.playing(folders) as game:
        transfer = game.app.session.transfer
        for name, begin, path in (
            ("backed-up", transfer._back_up, other.data.parent / ("folder/" * 30) / "copy"),
            ("not-backed-up", transfer._back_up, folders.save),
            ("not-restored", transfer._examine, folders.save),
            ("no-backup", transfer._examine, folders.settings),
            ("restore", transfer._examine, other.save),
        ):
            path.parent.mkdir(parents=True, exist_ok=True)
            begin(path)
            tour.wait_for(lambda: not isinstance(game.window.dialog, saves.Waiting))
            tour.dialog(name)
    garble_table(folders.save, "profiles")
    with tour.playing(folders) as game:
        tour.wait_for(lambda: isinstance(game.window.dialog, saves.RecoveryDialog))
        tour.stop("damaged")
    garble_table(other.save, "profiles")
    with tour.playing(other) as game:
        tour.wait_for(lambda: isinstance(game.window.dialog, saves.RecoveryDialog))
        tour.stop("damaged-without-backup")
    old = tour.new_save(NAME)
    shutil.copyfile(Path(__file__).with_name("saves") / "format-1.sqlite3", old.save)
    with patch("chaos_blackjack.controllers.recovery.Job"), tour.playing(old) as game:
        game.window.dialog.show_share(0.4)
        tour.stop("updating")


class _21(Exception):
    """A fault's name is shown as it is, so this one has no English in it."""


def mishaps(tour):
    """What is too hard to bring about, shown by the views themselves."""
    folders = tour.new_save(NAME)
    full, folder = explained(OSError(errno.ENOSPC, "")), folders.data
    with tour.playing(folders) as game:
        notices, stranded = Notices(game.window), RecoveryView(game.window, folder, folder)
        complaints = [settings_faults.not_text(folders.settings)] * 15
        for name, show in {
            "not-saved": lambda: game.context.saver.saved(Mock(side_effect=full)),
            "copying": lambda: TransferView(game.window).show_copying(Mock()),
            "restored": lambda: notices.tell_restored(folder),
            "fault": lambda: notices.tell_fault(_21(), folders.log, str(full), Mock()),
            "passed-over": lambda: notices.tell_settings_passed_over(complaints),
            "unreadable": lambda: notices.tell_settings_unreadable(complaints[:1]),
            "searching": stranded.show_searching,
            "obstacle": lambda: stranded.ask_to_try_again(str(full), Mock()),
            "already-open": lambda: stranded.tell_already_open(str(full)),
            "too-new": lambda: stranded.tell_too_new(str(full)),
            "overwritten": lambda: stranded.tell_overwritten(folder, rebuilt=False),
            "fault-again": notices.tell_fault_again,
            "no-automatic-backup": lambda: notices.tell_no_backup(str(full)),
            "settings-unsaved": lambda: notices.tell_settings_unsaved(str(full)),
        }.items():
            show()
            tour.stop(name, game.window.dialog or game.window._toast)
            game.window.dismiss_dialogs()
        (pictures := folder / "pictures").mkdir()
        (pictures / "KH.png").touch()
        game.context.settings.choose_faces(str(pictures))
        tour.wait_for(lambda: game.window.dialog)
        tour.dialog("own-cards")


LEGS = {
    leg.__name__: leg
    for leg in (
        welcome,
        lesson,
        lobby,
        tables,
        casino,
        crowds,
        study,
        method,
        exam,
        drills,
        chronicle,
        run_chronicle,
        tools,
        planner,
        run_start,
        shrine,
        route,
        trials,
        tallies,
        champions,
        reasons,
        recovery,
        mishaps,
    )
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("size", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--text-size", type=int, default=100)
    parser.add_argument("--pseudo", action="store_true", help="in a made-up, longer language")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    parser.add_argument("--shots", type=Path, help="a folder for a screenshot of each stop")
    parser.add_argument("--legs", nargs="+", choices=LEGS, default=())
    options = parser.parse_args()
    app = QApplication([sys.argv[0], *theme.QT_ARGUMENTS])
    theme.install(app)
    if options.shots:
        options.shots.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        tour = Tour(
            folder, options.size, options.text_size, options.shots, options.pseudo, options.language
        )
        found = tour.walk(*options.legs)
    for stop, lines in found.items():
        print(stop, *lines, sep="\n    ")
    print(f"{len(found)} of {len(tour.found)} stops have faults")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
