"""Sharing key presses between the game and the control that has the focus.

Qt's shortcuts are no use here, since they cannot see where on the keyboard a key is.
"""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from chaos_blackjack.views.keys.bindings import keymap, live_binding
from chaos_blackjack.views.keys.layouts import key_of, name_of
from chaos_blackjack.words.actions import REPEATING, Action

_CONTROLS_FIRST = (Action.PROCEED, Action.HURRY, Action.BACK)
"""Their keys press a button or close a dialog, if one has the focus."""


class Keyboard(QObject):
    """Sees each press before the focused control does, unless that control is being typed in."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)
        # Or macOS leaves buttons out.
        app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)

    def answer(self, event: QKeyEvent) -> bool:
        """Do what the key means here and now, if it means anything."""
        binding = live_binding(self._window, keymap().actions(key_of(event)))
        if binding and (binding.action in REPEATING or not event.isAutoRepeat()):
            binding.pressed.emit()
        return binding is not None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.KeyPress:
            return False
        assert isinstance(event, QKeyEvent)
        assert isinstance(watched, QWidget)
        if watched.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled):
            return _edit_in_latin(watched, event)
        if watched.property("listening") or means(event, *_CONTROLS_FIRST):
            return False
        return self.answer(event)

    def _follow_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new and new.window() is self._window:
            new.installEventFilter(self)


def means(event: QKeyEvent, *actions: Action) -> bool:
    return any(action in actions for action in keymap().actions(key_of(event)))


def is_held_enter(event: QKeyEvent) -> bool:
    return event.isAutoRepeat() and means(event, Action.PROCEED)


def type_number(event: QKeyEvent, field: Callable[[QKeyEvent], object], signs: str = "") -> None:
    """For a number field: digits need no Shift, and letters stay the game's keys."""
    text, key = event.text(), key_of(event)
    if text and text in signs:
        field(event)
    elif means(event, Action.NUMBER):
        field(QKeyEvent(event.type(), ord(key), Qt.KeyboardModifier.NoModifier, key))
    elif text.isalpha() or text == " " or (len(key) == 1 and keymap().actions(key)):
        event.ignore()
    else:
        field(event)


def _edit_in_latin(field: QWidget, event: QKeyEvent) -> bool:
    """Qt knows a field's keys for pasting and the like only by their Latin letters."""
    name = name_of(event)
    is_foreign = len(name) == 1 and name.isalpha() and ord(name) != event.key()
    if is_foreign and event.modifiers() == Qt.KeyboardModifier.ControlModifier:
        QApplication.sendEvent(field, QKeyEvent(event.type(), ord(name), event.modifiers()))
        return True
    return False
