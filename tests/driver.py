"""Plays the real window as a person would, with keys and clicks."""

from contextlib import closing

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from chaos_blackjack.app.application import Application
from chaos_blackjack.controllers.round import RoundController
from chaos_blackjack.engine.money import CHIP, STARTING_PURSE
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.gods import God
from chaos_blackjack.storage import history
from chaos_blackjack.storage.database import Database


def seat_people(folders, *names, purse=STARTING_PURSE // CHIP, bots=False):
    """Make a save whose party is these people, in order, and then bots if asked."""
    with closing(Database.open(folders.save)) as database:
        roster = Roster(database)
        for place, name in enumerate(names):
            profile = roster.join(name, list(God)[place % 4], place)
            roster.profiles.set_purse(profile.id, round(purse * CHIP))
        if bots:
            roster.toggle_bots()


def stacking(cards):
    """A stand-in for `new_shoe` that stacks a game which, unlike practice, is saved."""
    return lambda rules, seed, stacked=(): new_shoe(rules, seed, cards)


class Driver:
    def __init__(self, launch):
        self.app = Application(launch)
        self.window = self.app.window
        self.is_open = True
        assert QTest.qWaitForWindowActive(self.window)

    @property
    def context(self):
        """The session, with its database, settings, roster, advisor and the rest."""
        return self.app.session

    @property
    def page(self):
        return self.window.page

    @property
    def dialog(self):
        """The dialog in front, whether over the window or docked under the table."""
        return self.window.dialog or getattr(self.page, "dialog", None)

    @property
    def round(self):
        return self.page.findChild(RoundController)

    @property
    def picture(self):
        return self.round.model.picture

    @property
    def status(self):
        return self.page.controls.status.text()

    def settle(self):
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def press(self, *keys):
        """Keys by name, such as "Return" or "H", sent to wherever the focus is."""
        for name in keys:
            combination = QKeySequence(name)[0]
            QTest.keyClick(
                self.window.windowHandle(), combination.key(), combination.keyboardModifiers()
            )
            self.settle()

    def strike(self, sign, scan_code, modifiers=Qt.KeyboardModifier.NoModifier, virtual_key=0):
        """A key as the system reports it: the sign that the layout gives it, and where it is."""
        text = "" if modifiers & Qt.KeyboardModifier.ControlModifier else sign
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, ord(sign.upper()), modifiers, scan_code, virtual_key, 0, text)
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.settle()

    def type(self, text):
        for letter in text:
            QTest.sendKeyEvent(
                QTest.KeyAction.Click,
                QApplication.focusWidget(),
                Qt.Key.Key_unknown,
                letter,
                Qt.KeyboardModifier.NoModifier,
            )

    def button(self, name):
        found = [
            button
            for button in (self.window.dialog or self.page).findChildren(QAbstractButton)
            if button.isVisible() and name in (button.accessibleName(), button.text())
        ]
        assert found, f"no button called {name!r} is showing"
        return found[0]

    def click(self, target):
        """A button by its name, or any widget. The click lands on whatever is on top there."""
        widget = self.button(target) if isinstance(target, str) else target
        spot = widget.mapTo(self.window, widget.rect().center())
        QTest.mouseClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        self.settle()

    def double_click(self, name):
        """The second click lands on whatever the first has put there."""
        button = self.button(name)
        spot = button.mapTo(self.window, button.rect().center())
        QTest.mouseDClick(self.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        self.settle()

    def text(self):
        """All the labels on show."""
        labels = (self.window.dialog or self.page).findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())

    def history(self):
        return list(history.entries(self.context.database))

    def purse(self):
        return self.context.roster.host().purse / CHIP

    def close(self):
        if self.is_open:
            self.is_open = False
            self.window.close()
            self.app.close()
            self.window.deleteLater()
            self.settle()
