"""Random keys, clicks and resizes, sent to the real window.

    python tests/soak/monkey.py --actions 3800 --seed 1 [--language de] [--starts shrine]

It fails on an exception, a warning from Qt or Python, or a dead end. A seed gives the same run
every time, and each start in it can be repeated alone.
"""

import argparse
import os
import random
import shutil
import sys
import tempfile
import threading
import traceback
import warnings
import zlib
from collections import Counter
from contextlib import chdir, contextmanager, redirect_stderr
from functools import cache
from io import StringIO
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QPoint,
    QRect,
    QRectF,
    Qt,
    QThread,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QWidget,
)

sys.path.insert(0, str(Path(__file__).parents[1]))

from soak.clock import Clock, window_modules
from soak.starts import STARTS, UNPLAYABLE

from chaos_blackjack.app.application import Application
from chaos_blackjack.app.languages import speaking
from chaos_blackjack.controllers.settings_file import save_settings
from chaos_blackjack.language import ENGLISH, LANGUAGES
from chaos_blackjack.launch import Launch
from chaos_blackjack.records.settings import CoachMode, Settings, Speed
from chaos_blackjack.storage import soundness
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.dialogs.base import Confirmation, Dialog
from chaos_blackjack.views.dialogs.saves import Waiting
from chaos_blackjack.views.exam.table import ExamScreen
from chaos_blackjack.views.keys import keymap
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.screens.lobby import LobbyScreen
from chaos_blackjack.views.screens.welcome import TitleScreen
from chaos_blackjack.words.actions import Action

PLAYING_KEYS = ["Return"] * 5 + ["Space", "H", "S"] * 3 + [*"DPRYNTT"]
MOVING_KEYS = ["Tab"] * 3 + ["Shift+Tab", "Left", "Right", "Up", "Down", "Home", "End", "PgDown"]
OTHER_KEYS = ["Esc", "Backspace", "Del", "-", "+", *"ABCEFGIJKLMOQTUVWXZ0123456789"]
WINDOW_KEYS = ["F1", "F10", "F10", "F10", "Ctrl+,", "Ctrl+Q"]
CHORDS = ["Ctrl+A", "Ctrl+Z", *(f"Ctrl+{digit}" for digit in range(10))]
# No slash, so that nothing typed is a path out of the scratch folder.
TEXTS = ["<b>O'Néill<b>", "=1+1", "W" * 40, "-5", "0", "25", "1e9", "9" * 30, " ", "名前🂡", "&a"]
TEXTS += ["1:10 3:50", "AA", "T6", "2 3 K", "1,5", "1.000", "nan", "{0}%s", "²"]
SIZES = [(900, 500), (900, 500), (1024, 768), (1280, 720), (1366, 768), (1920, 1080), (400, 300)]
PAUSES_MS = {0: 20, 20: 25, 150: 25, 600: 25, 4000: 5}
"""After an action, with their weights. With none, the next comes before the window catches up."""
_HOME_EVERY = 50
_A_DAY_MS = 86_400_000
_BASES = {"Sheet", "WatchingScreen", "TableScreen", "RouteScreen", "_Insistent"}
_ANOTHER_SAVE = Path(__file__).parents[1] / "saves" / "format-2.sqlite3"
_STEPS_HOME = 300
# What the offscreen platform says about itself.
_PLATFORM_NOTES = "This plugin does not support"


class Monkey:
    """`trace` has a line for each action, with a checksum of the words that were then on show."""

    def __init__(self, scratch, seed, language=ENGLISH):
        self.scratch, self.seed, self.language = scratch, seed, language
        self.sent, self.seen, self.faults = Counter(), Counter(), Counter()
        self.trace = []
        # Some of Qt's own context menus keep the click that opened them until they are closed.
        self.unblocker = QTimer(interval=0, timeout=self._unblock)

    def run(self, actions, starts=STARTS):
        """The actions are shared among the starts."""
        brief = patch("chaos_blackjack.controllers.planner.page.MOST_ROUNDS", 2_000_000)
        with self._listening(), brief, speaking(self.language), redirect_stderr(StringIO()):
            for start in starts:
                self._visit(start, actions // len(starts))
        return self

    def _visit(self, start, actions):
        self.start, self.dice = start, random.Random(f"{self.seed}/{start}")
        self.folders = find_folders(self.scratch / start / "game")
        self.files = self.scratch / start / "picked"
        self.files.mkdir(parents=True)
        self.tried, self.saved = Counter(), []
        self.clock = Clock(self.dice.random())
        with self.clock.in_charge(), chdir(self.files):
            door = STARTS[start](self.folders, self.dice)
            save_settings(self.folders.settings, self._settings())
            self._open()
            try:
                for number in range(actions):
                    if number % _HOME_EVERY == 0:
                        self._guarded(lambda number=number: self._set_out(door, number))
                    self._guarded(self._act)
                self._guarded(self._find_the_way_home)
            finally:
                self._close()

    def _settings(self):
        width, height = self.dice.choice(SIZES[:4])
        return Settings(
            speed=self.dice.choice(list(Speed)),
            coach=self.dice.choice(list(CoachMode)),
            muted=True,
            language=self.language,
            window_width=width,
            window_height=height,
        )

    def _open(self):
        self.app = Application(Launch(self.folders))
        self.window, self.spoilt = self.app.window, False
        QTest.qWaitForWindowActive(self.window)
        self._look()

    def _close(self):
        if session := self.app.session:
            self._guarded(lambda: soundness.check(session.database))
            stored = session.database.rows("SELECT name, checksum FROM snapshots ORDER BY name")
            self.trace.append(f"{self.start}, {self.clock.answers} answers, stored: {stored}")
        self.app.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _come_back(self):
        """After quitting, on another day."""
        if not self.window.isVisible():
            self._close()
            self.clock.advance(_A_DAY_MS)
            self._open()

    def _set_out(self, door, number):
        if number and self.dice.random() < 0.15:
            self.window.close()
        if number or door:
            self._find_the_way_home()
        if door and isinstance(self.window.page, LobbyScreen):
            door(self.app.session)
            self._wait(20)
            self._look()

    def _act(self):
        self._come_back()
        self._answer_picker()
        actions = {
            self._click_control: 36,
            self._click_anywhere: 5,
            lambda: self._key(self.dice.choice(PLAYING_KEYS)): 34,
            lambda: self._key(self.dice.choice(MOVING_KEYS)): 13,
            lambda: self._key(self.dice.choice(OTHER_KEYS)): 9,
            lambda: self._key(self.dice.choice(WINDOW_KEYS)): 0.7,
            lambda: self._key(self.dice.choice(CHORDS)): 1,
            self._type: 15 if isinstance(QApplication.focusWidget(), QLineEdit) else 1,
            self._resize: 0.5,
            self._spoil_the_disk: 20 if self.spoilt else 1.5,
        }
        if QApplication.activePopupWidget():
            actions[self._click_control] = 150
        self.dice.choices(list(actions), list(actions.values()))[0]()
        if pause := self.dice.choices(list(PAUSES_MS), list(PAUSES_MS.values()))[0]:
            self._wait(pause)
            self._come_back()
            self._look()
            self._look_for_a_dead_end()

    def _look(self):
        page = self.window.page
        for part in (page, self.window.dialog, getattr(page, "dialog", None)):
            if part:
                self.seen[type(part).__name__] += 1
        labels = [each.text() for each in self.window.findChildren(QLabel) if each.isVisible()]
        words = "\n".join(sorted(label for label in labels if self.scratch.name not in label))
        self.trace.append(f"    {self._where()} shows {zlib.crc32(words.encode()):08x}")

    def _look_for_a_dead_end(self):
        if not (self.app.session or self.start in UNPLAYABLE):
            self._fault("the game stopped play on a sound save")
        if QApplication.activeWindow() is not self.window or self._front().isWindow():
            return
        focus = QApplication.focusWidget()
        if self.dice.random() < 0.2 and not self._controls():
            self._fault(f"dead end: nothing to click on {self._where()}")
        elif not (focus and focus.isVisible() and focus.isEnabled()):
            self._fault(f"dead end: the keyboard reaches nothing on {self._where()} ({focus})")

    def _find_the_way_home(self):
        """From anywhere, the plain ways out must lead to the lobby."""
        self._refuse_writes(False)
        for _ in range(_STEPS_HOME):
            self._wait(50)
            self._come_back()
            self._answer_picker()
            page, front = self.window.page, self._front()
            if not self.app.session and self.window.dialog:
                if isinstance(self.window.dialog, Waiting):
                    continue
                return  # there is no lobby without a save
            if front is page and isinstance(page, LobbyScreen | TitleScreen):
                return
            if front is not page:
                # An exam is left only by agreeing to end it.
                ending = isinstance(page, ExamScreen) and isinstance(front, Confirmation)
                self._press(keymap().key(Action.YES) if ending else "Esc")
                continue
            if page.back.isVisible():
                self._click(page.back, page.back.rect().center())
            # Not always Space first: on a drop-down list that only opens it.
            moves = (Action.STAND, Action.HIT, Action.NO, Action.YES, Action.PROCEED)
            keys = ["Space", keymap().key(self.dice.choice(moves))]  # it may have changed them
            for key in self.dice.sample(keys, 2):
                if self._front() is page:
                    self._press(key)
        self._fault(f"dead end: no way back to the lobby from {self._where()}")

    def _front(self):
        return QApplication.activePopupWidget() or self.window.dialog or self.window.page

    def _where(self):
        dialog = self.window.dialog or getattr(self.window.page, "dialog", None)
        return " > ".join(type(part).__name__ for part in (self.window.page, dialog) if part)

    def _controls(self):
        return [
            widget
            for widget in self._front().findChildren(QWidget)
            if widget.isVisible()
            and widget.isEnabled()
            and (isinstance(widget, QAbstractButton) or widget.focusPolicy() != Qt.NoFocus)
        ]

    def _click_control(self):
        front = self._front()
        if isinstance(front, QMenu):
            entries = [entry for entry in front.actions() if entry.text()]
            entry = self._least_tried(entries, lambda entry: entry.text())
            self._send_click(front, front.actionGeometry(entry).center(), entry.text())
        elif controls := self._controls():
            widget = self._least_tried(controls, lambda widget: widget.accessibleName()[:12])
            self._send_click(widget, self._spot_in(widget), widget.accessibleName())
        else:
            self._click_anywhere()

    def _least_tried(self, choices, name_of):
        """Leaning to what is new takes the monkey into corners, and away from the way out."""
        where, back = self._where(), self.window.page.back
        weights = [
            (0.1 if each is back else 1) / (1 + self.tried[where, name_of(each)]) ** 0.5
            for each in choices
        ]
        [chosen] = self.dice.choices(choices, weights)
        self.tried[where, name_of(chosen)] += 1
        return chosen

    def _click_anywhere(self):
        top = QApplication.activePopupWidget() or self.window
        self._send_click(top, self._spot_in(top), "anywhere")

    def _spot_in(self, widget):
        across, down = self.dice.random(), self.dice.random()
        return QPoint(int(across * widget.width()), int(down * widget.height()))

    def _send_click(self, widget, spot, name):
        self._note("clicks", name)
        [kind] = self.dice.choices(["left", "double", "right"], [92, 6, 2])
        if not self._click(widget, spot, kind):
            self._click(self.window, QPoint(400, 300), kind)

    def _click(self, widget, spot, kind="left"):
        top = widget.window()
        click = QTest.mouseDClick if kind == "double" else QTest.mouseClick
        button = Qt.RightButton if kind == "right" else Qt.LeftButton
        spot = widget.mapTo(top, spot)
        if QRect(QPoint(), top.windowHandle().size()).contains(spot):  # it may be scrolled away
            self.unblocker.start()
            click(top.windowHandle(), button, pos=spot)
            self.unblocker.stop()
            return True
        return False

    def _key(self, name):
        self._note("keys", name)
        self._press(name)

    def _press(self, name):
        key = QKeySequence(name)[0]
        QTest.keyClick(self.window.windowHandle(), key.key(), key.keyboardModifiers())

    def _type(self):
        text = self.dice.choice(TEXTS)
        self._note("keys", text)
        if focus := QApplication.focusWidget():
            QTest.sendKeyEvent(QTest.KeyAction.Click, focus, Qt.Key_unknown, text, Qt.NoModifier)

    def _resize(self):
        width, height = self.dice.choice(SIZES)
        self._note("resizes", (width, height))
        if self.dice.random() < 0.1 or self.window.isFullScreen():
            self._press("F11")
        else:
            self.window.resize(width + self.dice.randrange(40), height + self.dice.randrange(40))

    def _spoil_the_disk(self):
        """Every write is refused, until this is done again."""
        self._note("disk troubles", "mended" if self.spoilt else "read-only")
        self._refuse_writes(not self.spoilt)

    def _refuse_writes(self, refusing):
        self.spoilt = refusing
        if session := self.app.session:
            session.database.rows(f"PRAGMA query_only = {refusing}")

    def _picker(self):
        modal = QApplication.activeModalWidget()
        return modal if isinstance(modal, QFileDialog) else None

    def _answer_picker(self):
        """No random input reaches a file picker, where it could choose or delete anything."""
        if not (picker := self._picker()):
            return
        self.seen["QFileDialog"] += 1
        junk = self.files / "junk.sqlite3"
        junk.write_bytes(self.dice.randbytes(2000))
        if picker.acceptMode() == QFileDialog.AcceptSave:
            choice = self.files / f"{self.dice.getrandbits(32)}.{picker.defaultSuffix()}"
            self.saved.append(choice)
        elif picker.fileMode() == QFileDialog.Directory:
            choice = self.files
        else:
            shutil.copyfile(_ANOTHER_SAVE, other := self.files / "other.sqlite3")
            choice = self.dice.choice([junk, other, other, *filter(Path.exists, self.saved)])
        picker.setDirectory(str(choice.parent))
        picker.findChild(QWidget, "fileNameEdit").setText(choice.name)
        if self.dice.random() < 0.9 and picker.selectedFiles() == [choice.as_posix()]:
            picker.accept()
        else:
            picker.reject()
        self._wait(1)
        self._look()

    def _wait(self, milliseconds):
        self._settle()
        self.clock.advance(milliseconds)
        self._settle()

    def _unblock(self):
        if QThread.currentThread().loopLevel() and (popup := QApplication.activePopupWidget()):
            popup.close()

    def _settle(self):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if QApplication.activeWindow() is self.window or QApplication.activePopupWidget():
            return
        if not self._picker():
            self.window.activateWindow()  # as a window manager would
            QCoreApplication.processEvents()

    def _note(self, kind, what):
        self.sent[kind] += 1
        self.trace.append(f"{self.start}, {self.clock.now} ms, {self._where()}: {what}")

    def _fault(self, text):
        self.faults[text] += 1
        if self.faults[text] == 1:
            print(text, *self.trace[-12:], sep="\n", flush=True)  # a crash may follow

    def _exception(self, error):
        self._fault("".join(traceback.format_exception(error)[-5:]))

    def _guarded(self, action):
        try:
            action()
        except Exception as error:
            self._exception(error)

    def _on_message(self, kind, context, text):
        quiet = kind in (QtMsgType.QtDebugMsg, QtMsgType.QtInfoMsg)
        if not (quiet or text.startswith(_PLATFORM_NOTES)):
            self._fault(f"Qt warning: {text}")

    @contextmanager
    def _listening(self):
        hooks = sys.excepthook, sys.unraisablehook, threading.excepthook
        sys.excepthook = lambda kind, error, trace: self._exception(error)
        sys.unraisablehook = threading.excepthook = lambda raised: self._exception(raised.exc_value)
        handler = qInstallMessageHandler(self._on_message)
        try:
            with warnings.catch_warnings(action="error"):
                yield
        finally:
            qInstallMessageHandler(handler)
            sys.excepthook, sys.unraisablehook, threading.excepthook = hooks

    def report(self):
        lines = [
            f"{self.sent.total():,} actions: {dict(self.sent)}",
            f"seen: {dict(self.seen.most_common())}",
            f"not seen: {sorted(every_screen_and_dialog() - set(self.seen))}",
            f"{self.faults.total():,} faults, of {len(self.faults)} kinds",
        ]
        for text, count in self.faults.items():
            lines += ["", f"{count} times: {text}"]
        return "\n".join(lines)


def every_screen_and_dialog():
    """By name, leaving out those that are only built upon."""
    window_modules()

    def heirs(kind):
        return {name for sub in kind.__subclasses__() for name in (sub.__name__, *heirs(sub))}

    return (heirs(Screen) | heirs(Dialog)) - _BASES


def _remember_pictures():
    """Each SVG is drawn once and then scaled, or drawing them would be a third of a long run."""
    draw = art.draw

    @cache
    def drawn(name, shape, cover):
        pixmap = art.blank(160 * shape, 160, 1)
        with art.painting(pixmap) as painter:
            draw(painter, name, QRectF(pixmap.rect()), cover=cover)
        return pixmap

    def scaled(painter, name, rect, *, cover=False):
        pixmap = drawn(name, round(min(rect.width() / (rect.height() or 1), 9), 1), cover)
        painter.drawPixmap(rect, pixmap, QRectF(pixmap.rect()))

    art.draw = scaled


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=3800)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--starts", nargs="+", choices=STARTS, default=STARTS)
    parser.add_argument("--trace", type=Path, help="a file for all that was done and shown")
    parser.add_argument("--language", choices=LANGUAGES, default=ENGLISH)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        homes = ["HOME", "USERPROFILE", *(f"XDG_{kind}_HOME" for kind in ("CONFIG", "DATA"))]
        os.environ.update(dict.fromkeys(homes, scratch), QT_QPA_PLATFORM="offscreen")
        theme.install(QApplication([]))
        _remember_pictures()
        monkey = Monkey(Path(scratch), args.seed, args.language).run(args.actions, args.starts)
    if args.trace:
        args.trace.write_text("\n".join(monkey.trace), encoding="utf-8")
    print(monkey.report())
    return bool(monkey.faults)


if __name__ == "__main__":
    sys.exit(main())
