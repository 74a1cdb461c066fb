"""What the doors and an encounter share: where the run stands, and a choice that is final."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from chaos_blackjack.campaign.trials import rules
from chaos_blackjack.language import _
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.views.ascension.gauges import CorruptionGauge
from chaos_blackjack.views.ascension.key_tag import KeyTag
from chaos_blackjack.views.ascension.parts import HintLabel
from chaos_blackjack.views.ascension.selection import Selector, choices_text, how_to_choose
from chaos_blackjack.views.ascension.star import Star
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.overlays import toast
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import Frame, Label, Line, Tile, column, row
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.runs import trial_title
from chaos_blackjack.words.shrine import reprieves_text

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class WayTile(Tile):
    """A door or a choice. It shows its key on `tag`, for which its layout has a place."""

    regarded = Signal(bool)
    """Whether the pointer, the focus or the selection is now on it."""

    def __init__(
        self,
        name: str,
        layout: QLayout,
        tag: KeyTag,
        action: Callable[[], object],
        key: Action | None,
    ) -> None:
        self.tag = tag
        super().__init__(name, layout, action, key)

    def show_cap(self, text: str) -> None:
        self.tag.show_cap(text, self._selected)

    def set_selected(self, selected: bool) -> None:
        super().set_selected(selected)
        self.regarded.emit(selected)

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type
        if event.type() in (kinds.Enter, kinds.FocusIn):
            self.regarded.emit(True)
        elif event.type() in (kinds.Leave, kinds.FocusOut) and not self._selected:
            self.regarded.emit(False)
        return super().event(event)


class RouteScreen(Screen):
    commanded = Signal(object)

    claims_focus = True

    def __init__(self, title: str, heading: str, model: RunModel) -> None:
        run = model.run
        super().__init__(title)
        self.rules = rules(run)
        self.tiles: Sequence[WayTile] = ()
        self.corruption, self.hint = CorruptionGauge(), HintLabel()
        self.corruption.display(run.corruption)
        self.spoils = Label(_("Spoils: {spoils}").format(spoils=run.spoils), "heading")
        state = f"{trial_title(run.trial)} · {reprieves_text(run)}"
        place = column(Line(heading, "heading"), Line(state, "quiet"), gap=0)
        header = row(
            Frame(row(Star(run, 46)), width=46),
            (place, 1),
            Frame(row(self.corruption), width=190),
            self.spoils,
            gap=18,
            margin=(12, 4),
        )
        self._parts = column(Frame(header, "panel"), self.hint, margin=10)
        self.body.add(self._parts)
        on_key(self, Action.PROCEED, self._explain)
        model.changed.connect(lambda: self.hint.say(model.hint))

    def offer(self, layout: QLayout, tiles: Sequence[WayTile]) -> None:
        """The tiles are somewhere in the layout."""
        self.tiles = tiles
        self._parts.add((layout, 1))
        self.setAccessibleDescription(
            f"{self.accessibleDescription()}\n{choices_text(tiles)}".strip()
        )
        Selector(self, tiles)

    def take_focus(self) -> None:
        self.setFocus()  # never a tile: an Enter left over from the screen before would take it

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            next(tile for tile in self.tiles[::step] if tile.isEnabled()).setFocus()
        else:
            super().keyPressEvent(event)

    def _explain(self) -> None:
        toast(self, how_to_choose())
