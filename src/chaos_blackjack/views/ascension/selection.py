"""Choices that cannot be undone, made by keyboard in two steps so that habit never makes one."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, repeat
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from chaos_blackjack.language import _
from chaos_blackjack.views.keys import cap, on_key
from chaos_blackjack.views.overlays import toast
from chaos_blackjack.views.widgets import Button, Tile, announce
from chaos_blackjack.words.actions import CHOICES, Action

T = TypeVar("T")


def numbered(choices: Iterable[T]) -> Iterator[tuple[T, Action | None]]:
    """Each with its key, as far as the keys go."""
    return zip(choices, chain(CHOICES, repeat(None)), strict=False)


def how_to_choose() -> str:
    return _("Select a choice by its key, and confirm it with {key}.").format(
        key=cap(Action.CONFIRM)
    )


def choices_text(buttons: Iterable[Button]) -> str:
    """Those that are numbered, each after its key, for a screen reader."""
    lines = [
        _("{label}: {value}").format(label=cap(button.key), value=button.accessibleName())
        for button in buttons
        if button.key and button.key in CHOICES
    ]
    return "\n".join([*lines, how_to_choose()] if lines else [])


class Selector(QObject):
    """A button's own key only selects it. The key that confirms has no use at a table."""

    changed = Signal(object)
    """Gives the button that is selected, or None."""

    def __init__(self, owner: QWidget, buttons: Iterable[Button]) -> None:
        """The buttons are already laid out."""
        super().__init__(owner)
        self.selected: Button | None = None
        on_key(owner, Action.CONFIRM, self._confirm)
        for button in buttons:
            # On its holder, since the key of a disabled button must still say why.
            if button.key and (holder := button.parentWidget()):
                on_key(holder, button.key, partial(self._select, button))

    def clear(self) -> None:
        if self.selected:
            self.selected.set_selected(False)
        self.selected = None
        self.changed.emit(None)

    def remind(self) -> bool:
        """Say again how to confirm what is selected. False if nothing is."""
        if button := self.selected:
            self._select(button)
        return button is not None

    def _select(self, button: Button) -> None:
        self.clear()
        if not button.isVisible():
            return
        if not button.isEnabled():
            toast(button, button.toolTip())
        else:
            self.selected = button
            button.set_selected(True)
            self.changed.emit(button)
            text = _("{choice}: press {key} to confirm.")
            text = text.format(choice=button.accessibleName(), key=cap(Action.CONFIRM))
            if isinstance(button, Tile):  # which shows this itself
                toast(button)
                announce(button, text)
            else:
                toast(button, text)
            key = _("Key: {key}").format(key=cap(button.key)) if button.key else ""
            announce(button, button.accessibleDescription().removesuffix(key).strip())

    def _confirm(self) -> None:
        if button := self.selected:
            self.clear()
            toast(button)
            button.click()
