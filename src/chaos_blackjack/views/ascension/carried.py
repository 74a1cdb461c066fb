"""The carried offerings, which lie on the table at either side of the player's name."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chaos_blackjack.engine.commands import Offer
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.boons import paint_light
from chaos_blackjack.views.ascension.caption import Caption, Where
from chaos_blackjack.views.ascension.parts import Gate, stamp
from chaos_blackjack.views.ascension.selection import Selector
from chaos_blackjack.views.table.lettering import least_width, write
from chaos_blackjack.views.widgets import STRETCH, Button, Frame, announce, column, row
from chaos_blackjack.words.actions import OFFERING_KEYS, Action
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text

_NAME_PLATE = 306
_NARROWEST, _WIDEST, _HEIGHT = 64, 210, 44


class Carried(QObject):
    """An offering keeps its place and its key until the trial ends."""

    offered = Signal(object)
    selected = Signal()

    def __init__(self, offerings: Sequence[Bend], table: QWidget, screen: QWidget) -> None:
        super().__init__(table)
        self.caption = Caption(screen)
        self.buttons = [
            _OfferingButton(bend, self.caption, partial(self.offered.emit, Offer(bend.id)), key)
            for bend, key in zip(offerings, OFFERING_KEYS, strict=False)
        ]
        left, right = row(STRETCH, gap=0), row(STRETCH, gap=0)
        for button, side in zip(self.buttons, (left, right), strict=False):
            side.insertWidget(1 if side is left else 0, button, 100)
            button.selected.connect(self.selected)
        gap = Frame(row(), width=_NAME_PLATE)
        gap.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        table.setLayout(column(STRETCH, row((left, 1), gap, (right, 1), gap=4), margin=(4, 11)))
        self._selection = Selector(table, self.buttons)

    def follow(self, carried: Sequence[Bend], fault: Callable[[Offer], str | None]) -> None:
        for button in self.buttons:
            button.setVisible(button.offering in carried)
            button.gate.set_fault(fault(Offer(button.offering.id)))

    def wait(self) -> None:
        self._selection.clear()
        self.caption.hide()
        for button in self.buttons:
            button.gate.wait()


class _OfferingButton(Button):
    selected = Signal()

    def __init__(
        self, offering: Bend, caption: Caption, action: Callable[[], object], key: Action
    ) -> None:
        self.offering, self._caption = offering, caption
        super().__init__("", action, "tile", key=key)
        self.takes_space = False
        self.setAccessibleName(_("Offer the {name}").format(name=bend_name(offering.id)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.gate = Gate(self)
        self.rezoom()

    def show_cap(self, text: str) -> None:
        super().show_cap(text)
        self.setAccessibleDescription(f"{bend_text(self.offering)} {self.accessibleDescription()}")

    def rezoom(self) -> None:
        super().rezoom()
        self.setMaximumWidth(theme.px(_WIDEST))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(_NARROWEST), theme.px(_HEIGHT))

    def set_selected(self, selected: bool) -> None:
        super().set_selected(selected)
        self._caption.hide()
        if selected:
            self.selected.emit()
            self._explain()
            announce(self, self._caption.text())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self._explain()
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._caption.hide()
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        room, gap = QRectF(self.rect()).adjusted(1, 1, -1, -1), theme.px(3)
        side, name = room.height() - 2 * gap, bend_name(self.offering.id)
        words = room.adjusted(side + 3 * gap, 0, -theme.px(24 + 6 * len(self.cap)), 0)
        with QPainter(self) as painter:
            if self.isEnabled() and not self._selected and not self.hasFocus():
                paint_light(painter, room, 0)
            if least_width(name) <= words.width():
                colour = theme.BONE if self.isEnabled() else theme.ASH
                write(painter, words, [name], theme.px(13), colour, left=True)
            painter.setOpacity(1 if self.isEnabled() else 0.55)
            stamp(painter, bend_art(self.offering.id), QRectF(gap + 1, gap + 1, side, side))

    def _explain(self) -> None:
        text = f"{bend_name(self.offering.id)}: {bend_text(self.offering)}"
        outwards = Where.ABOVE_LEFT if self.key is OFFERING_KEYS[0] else Where.ABOVE
        self._caption.explain(text, self, self.rect(), outwards)  # clear of the cards
