"""The keymap in force, and who answers each action."""

from collections.abc import Callable, Collection
from itertools import count
from weakref import WeakValueDictionary

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.keymap import Keymap


class Keyed:
    """Shows a key, and is told when the player changes one."""

    def rekey(self) -> None:
        raise NotImplementedError


class Binding(QObject):
    pressed = Signal()

    def __init__(self, owner: QWidget, action: Action) -> None:
        super().__init__(owner)
        self.owner, self.action = owner, action

    def is_live(self, window: QWidget) -> bool:
        owner = self.owner
        return (
            isValid(self) and owner.isVisible() and owner.isEnabled() and owner.window() is window
        )


_keymap = Keymap()
_bindings: WeakValueDictionary[int, Binding] = WeakValueDictionary()
_serials = count()


def keymap() -> Keymap:
    return _keymap


def cap(action: Action) -> str:
    return _keymap.cap(action)


def use_keymap(new: Keymap, window: QWidget) -> None:
    global _keymap
    old, _keymap = _keymap, new
    if new.listing() != old.listing():
        for child in window.findChildren(QObject):
            if isinstance(child, Keyed):
                child.rekey()


def on_key(owner: QWidget, action: Action, answer: Callable[[], object]) -> None:
    """While `owner` is showing and no dialog covers it, wherever the focus is."""
    binding = _bindings[next(_serials)] = Binding(owner, action)
    binding.pressed.connect(answer)


def live_binding(window: QWidget, actions: Collection[Action]) -> Binding | None:
    """The newest, so that a docked dialog comes before its screen."""
    newest_first = reversed(list(_bindings.values()))
    return next((b for b in newest_first if b.action in actions and b.is_live(window)), None)
