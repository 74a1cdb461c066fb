"""Random keys, clicks and resizes, sent to the real window.

    python tests/soak/monkey.py --actions 100000 --seed 1

It fails on an exception, a warning from Qt or Python, or a dead end. The seed fixes the cards
and the monkey's dice; timers and the coach still run on the real clock.
"""

import argparse
import importlib
import os
import pkgutil
import random
import sys
import tempfile
import threading
import traceback
import warnings
from collections import Counter, deque
from contextlib import chdir, contextmanager
from functools import cache
from pathlib import Path

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QPoint,
    QRect,
    QRectF,
    Qt,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QMenu, QWidget

from chaos_blackjack import views
from chaos_blackjack.app.application import Application
from chaos_blackjack.launch import Launch
from chaos_blackjack.storage import soundness
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.dialogs.base import Confirmation, Dialog
from chaos_blackjack.views.exam.table import ExamScreen
from chaos_blackjack.views.keys import keymap
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.screens.lobby import LobbyScreen
from chaos_blackjack.views.screens.welcome import TitleScreen
from chaos_blackjack.words.actions import Action

PLAYING_KEYS = ["Return"] * 5 + ["Space", "H", "S"] * 3 + [*"DPRYNTT"]
MOVING_KEYS = ["Tab"] * 3 + ["Shift+Tab", "Left", "Right", "Up", "Down", "Home", "End", "PgDown"]
OTHER_KEYS = ["Esc", "Backspace", "Del", "Ctrl+A", *"ABCEFGIJKLMOQTUVWXZ0123456789"]
WINDOW_KEYS = ["F1", "F10", "F10", "F10", "Ctrl+,", "Ctrl+Q"]
# No slash, so that nothing typed is a path out of the scratch folder.
TEXTS = ["<b>O'Néill<b>", "=1+1", "W" * 40, "-5", "0", "25", "1e9", "9" * 30, " ", "名前🂡", "&a"]
SIZES = [(900, 500), (900, 500), (1024, 768), (1280, 720), (1366, 768), (1920, 1080), (400, 300)]
_HOME_EVERY = 200
_RESTART_EVERY = 2500
_STEPS_HOME = 300
# What the offscreen platform says about itself.
_PLATFORM_NOTES = "This plugin does not support"


class Monkey:
    def __init__(self, scratch, seed):
        self.dice = random.Random(seed)
        self.folders = find_folders(scratch / "game")
        self.files = scratch / "files" / "picked"
        self.files.mkdir(parents=True)
        self.sent, self.seen, self.tried = Counter(), Counter(), Counter()
        self.door, self.spent = None, Counter()
        self.faults = Counter()
        self.trail = deque(maxlen=8)
        self.trails = {}
        self.rounds = 0
        # Some of Qt's own context menus keep the click that opened them until they are closed.
        self.unblocker = QTimer(interval=500, timeout=_close_popup)

    def run(self, actions):
        with self._listening(), chdir(self.files):
            self._open()
            try:
                for number in range(1, actions + 1):
                    self._guarded(self._act)
                    if number % _HOME_EVERY == 0 or number == actions:
                        self._guarded(self._find_the_way_home)
                    if number % _HOME_EVERY == 0:
                        self._guarded(self._set_out)
                    if number % _RESTART_EVERY == _HOME_EVERY // 2 and number > _HOME_EVERY:
                        self._close()
                        self._open()
            finally:
                self._close()
        return self

    def _open(self):
        self.app = Application(Launch(self.folders))
        self.window = self.app.window
        self.window.closeEvent = lambda event: event.ignore()  # the monkey may not quit
        QTest.qWaitForWindowActive(self.window)

    def _close(self):
        if context := self.app.session:
            self._guarded(lambda: soundness.check(context.database))
            [(self.rounds,)] = context.database.rows("SELECT count(*) FROM rounds")
        del self.window.closeEvent
        self.window.close()
        self.app.close()
        self.window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _act(self):
        if context := self.app.session:
            context.seed = self.dice.getrandbits(32)
        else:
            self._fault("the game stopped play on a sound save")
        self._answer_picker()
        actions = {
            self._click_control: 36,
            self._click_anywhere: 5,
            lambda: self._key(self.dice.choice(PLAYING_KEYS)): 34,
            lambda: self._key(self.dice.choice(MOVING_KEYS)): 13,
            lambda: self._key(self.dice.choice(OTHER_KEYS)): 9,
            lambda: self._key(self.dice.choice(WINDOW_KEYS)): 0.7,
            self._type: 2,
            self._resize: 0.3,
        }
        if QApplication.activePopupWidget():
            actions[self._click_control] = 150
        self.dice.choices(list(actions), list(actions.values()))[0]()
        if self.dice.random() < 0.8:  # otherwise the next one comes before the window catches up
            self._settle()
            self._look()

    def _look(self):
        page = self.window.page
        self.door = None if isinstance(page, LobbyScreen) else self.door
        self.spent[self.door] += 1
        for part in (page, self.window.dialog, getattr(page, "dialog", None)):
            if part:
                self.seen[type(part).__name__] += 1
        if QApplication.activeWindow() is not self.window or self._front().isWindow():
            return
        focus = QApplication.focusWidget()
        if self.dice.random() < 0.2 and not self._controls():
            self._fault(f"dead end: nothing to click on {self._where()}")
        elif not (focus and focus.isVisible() and focus.isEnabled()):
            self._fault(f"dead end: the keyboard reaches nothing on {self._where()} ({focus})")

    def _find_the_way_home(self):
        """From anywhere, the plain ways out must lead to the lobby."""
        for _ in range(_STEPS_HOME):
            self._settle()
            self._answer_picker()
            page, front = self.window.page, self._front()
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
            QTest.qWait(5)
        self._fault(f"dead end: no way back to the lobby from {self._where()}")

    def _set_out(self):
        """Leave the lobby by the door behind which the monkey has spent least time."""
        lobby = self.window.page
        doors = [each for each in self._controls() if isinstance(each, QAbstractButton)]
        doors.sort(key=lambda door: self.spent[door.accessibleName()])
        for door in doors if isinstance(lobby, LobbyScreen) else ():
            self.door = door.accessibleName()
            self._click(door, door.rect().center())
            self._settle()
            if self.window.page is not lobby:
                return
            self.spent[self.door] += 5 * _HOME_EVERY  # it leads to no other screen
            self._find_the_way_home()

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
        elif picker.fileMode() == QFileDialog.Directory:
            choice = self.files
        else:
            choice = max(self.files.glob("[0-9]*.sqlite3"), key=os.path.getmtime, default=junk)
            choice = junk if self.dice.random() < 0.2 else choice
        picker.setDirectory(str(choice.parent))
        picker.findChild(QWidget, "fileNameEdit").setText(choice.name)
        if self.dice.random() < 0.9 and picker.selectedFiles() == [choice.as_posix()]:
            picker.accept()
        else:
            picker.reject()
        QTest.qWait(100)
        self._settle()
        self._look()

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
        self.trail.append(f"{self._where()}: {what}")

    def _fault(self, text):
        self.faults[text] += 1
        self.trails.setdefault(text, (self.sent.total(), list(self.trail)))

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
            f"{self.sent.total():,} actions: {dict(self.sent)}; {self.rounds:,} rounds in the save",
            f"seen: {dict(self.seen.most_common())}",
            f"not seen: {sorted(every_screen_and_dialog() - set(self.seen))}",
            f"{self.faults.total():,} faults, of {len(self.faults)} kinds",
        ]
        for text, count in self.faults.items():
            number, trail = self.trails[text]
            lines += ["", f"{count} times, first at action {number}: {text}", *trail]
        return "\n".join(lines)


def _close_popup():
    if popup := QApplication.activePopupWidget():
        popup.close()


def every_screen_and_dialog():
    """By name, leaving out those that are only built upon."""
    for module in pkgutil.walk_packages(views.__path__, f"{views.__name__}."):
        importlib.import_module(module.name)

    def leaves(kind):
        return {name for sub in kind.__subclasses__() for name in leaves(sub)} or {kind.__name__}

    return leaves(Screen) | leaves(Dialog)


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
    parser.add_argument("--actions", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        homes = ["HOME", "USERPROFILE", *(f"XDG_{kind}_HOME" for kind in ("CONFIG", "DATA"))]
        os.environ.update(dict.fromkeys(homes, scratch), QT_QPA_PLATFORM="offscreen")
        theme.install(QApplication([]))
        _remember_pictures()
        monkey = Monkey(Path(scratch), args.seed).run(args.actions)
    print(monkey.report())
    return bool(monkey.faults)


if __name__ == "__main__":
    sys.exit(main())
