"""The carried offerings, which lie on the table at either side of the player's name."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chaos_blackjack.engine.commands import Offer
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.boons import paint_light
from chaos_blackjack.views.ascension.caption import Caption, Where
from chaos_blackjack.views.ascension.parts import Gate, stamp
from chaos_blackjack.views.ascension.selection import Selector
from chaos_blackjack.views.table.layout import Layout
from chaos_blackjack.views.table.lettering import least_width, write
from chaos_blackjack.views.widgets import CENTRE, STRETCH, Button, Frame, announce, column, row
from chaos_blackjack.words.actions import OFFERING_KEYS, Action
from chaos_blackjack.words.bends import bend_art, bend_name, bend_text

_NAME_PLATE = 298
"""At its widest and with a margin, in the table's units."""
_NARROWEST, _WIDEST, _HEIGHT, _UPPER = 64, 210, 52, 20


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
        self._gap = Frame(row())
        self._gap.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        places = row((left, 1), self._gap, (right, 1), gap=0)
        table.setLayout(column(STRETCH, places, margin=(2, 6)))
        table.installEventFilter(self)
        self._selection = Selector(table, self.buttons)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            unit = Layout(event.size().width(), event.size().height(), 1, theme.zoom()).unit
            self._gap.setFixedWidth(round(_NAME_PLATE * unit))
        return False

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
        colour = theme.BONE if self.isEnabled() else theme.ASH
        with QPainter(self) as painter:
            if self.isEnabled() and not self._selected and not self.hasFocus():
                paint_light(painter, room, 0)
            if self._stacked:
                side = theme.px(_UPPER)
                under = room.adjusted(0, side, 0, 0)
                if all(least_width(word) <= under.width() for word in name.split()):
                    painter.setFont(theme.body_font(theme.px(theme.SMALLEST_TEXT)))
                    painter.setPen(QColor(colour))
                    painter.drawText(under, CENTRE | Qt.TextFlag.TextWordWrap, name)
            else:
                write(painter, self._beside(), [name], theme.px(13), colour, left=True)
            painter.setOpacity(1 if self.isEnabled() else 0.55)
            stamp(painter, bend_art(self.offering.id), QRectF(gap + 1, gap, side, side))

    @property
    def _stacked(self) -> bool:
        """Whether the name must go under the picture and the key."""
        return least_width(bend_name(self.offering.id)) > self._beside().width()

    def _beside(self) -> QRectF:
        return QRectF(self.rect()).adjusted(self.height(), 0, -theme.px(24 + 6 * len(self.cap)), 0)

    def _paint_key(self, painter: QPainter) -> None:
        if self._stacked:
            painter.translate(theme.px(4), theme.px(3 + _UPPER / 2) - self.height() / 2)
        super()._paint_key(painter)
        painter.resetTransform()

    def _explain(self) -> None:
        text = f"{bend_name(self.offering.id)}: {bend_text(self.offering)}"
        outwards = Where.ABOVE_LEFT if self.key is OFFERING_KEYS[0] else Where.ABOVE
        self._caption.explain(text, self, self.rect(), outwards)  # clear of the cards
