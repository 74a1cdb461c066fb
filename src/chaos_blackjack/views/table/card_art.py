"""Card pictures with their shadows baked in, rendered ahead of need and kept by size."""

from collections.abc import Mapping
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPen, QPixmap, QTransform

from chaos_blackjack.engine.cards import DECK, Card
from chaos_blackjack.views import art
from chaos_blackjack.views.art import CARD_SHAPE
from chaos_blackjack.views.cards import Style, draw_card, draw_mark, set_style, style

if TYPE_CHECKING:
    from chaos_blackjack.views.table.faces.picture import Face

_CORNER = 30 / 700
_EDGE = QColor(0, 0, 0, 90)
_HALO_RINGS = 7
_MOST_ODD_SIZES = 12


def margin(height: float, ratio: float) -> float:
    """Around a card, for its shadow or glow; a whole number of device pixels."""
    return round(height * 0.055 * ratio) / ratio


def card_rect(height: float, ratio: float) -> QRectF:
    edge = margin(height, ratio)
    return QRectF(edge, edge, height * CARD_SHAPE, height)


def haloed(height: float, ratio: float, colour: QColor, drop: float = 0.0) -> QPixmap:
    """A soft edge in the shape of a card. Blur effects would cost a frame its whole budget."""
    rect, edge = card_rect(height, ratio), margin(height, ratio)
    pixmap = art.blank(rect.width() + 2 * edge, height + 2 * edge, ratio)
    with art.painting(pixmap) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for ring in range(1, _HALO_RINGS + 1):
            grow = edge * (1 - drop) * (ring / _HALO_RINGS) ** 1.6
            corner = _CORNER * height + grow
            halo = rect.adjusted(-grow, -grow, grow, grow).translated(0, drop * edge)
            painter.drawRoundedRect(halo, corner, corner)
    return pixmap


class CardArt(QObject):
    """Holds the whole deck at the table's size, and a few cards at other sizes."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._height, self._ratio = 0, 1.0
        self._faces: Mapping[Card, Face] = {}
        self._deck: dict[Card | None, QPixmap] = {}
        self._odd: dict[tuple[Card | None, int], QPixmap] = {}
        self._shadow = QPixmap()

    def use_faces(self, faces: Mapping[Card, "Face"]) -> None:
        self._faces = faces
        self.release()
        self.changed.emit()

    def use_style(self, new: Style) -> None:
        if new != style():
            set_style(new)
            self.release()
            self.changed.emit()

    def use_size(self, height: int, ratio: float) -> None:
        if (height, ratio) != (self._height, self._ratio):
            self._height, self._ratio = height, ratio
            self._shadow = self._new_shadow(height)
            self.release()

    def release(self) -> None:
        self._deck.clear()
        self._odd.clear()

    def warm_one(self) -> bool:
        """Render one more card of the deck. False when all are ready."""
        for card in (None, *DECK):
            if card not in self._deck:
                self.quick(card, self._height)
                return True
        return False

    def quick(self, card: Card | None, height: int) -> tuple[QPixmap, int]:
        """A picture that is at hand, and its height, which may need scaling to `height`."""
        if pixmap := self._odd.get((card, height)):
            return pixmap, height
        if card not in self._deck:
            if height != self._height:
                self.sharpen(card, height)
                return self._odd[card, height], height
            self._deck[card] = self._render(card, height)
        return self._deck[card], self._height

    def sharpen(self, card: Card | None, height: int) -> None:
        """Have the card ready at exactly this height."""
        if height != self._height and (card, height) not in self._odd:
            if len(self._odd) >= _MOST_ODD_SIZES:
                del self._odd[next(iter(self._odd))]
            self._odd[card, height] = self._render(card, height)

    def _new_shadow(self, height: int) -> QPixmap:
        return haloed(height, self._ratio, QColor(0, 0, 0, 30), drop=0.3)

    def _render(self, card: Card | None, height: int) -> QPixmap:
        pixmap = self._shadow.copy() if height == self._height else self._new_shadow(height)
        rect = card_rect(height, self._ratio)
        plain = card and card.face
        face = self._faces.get(plain) if plain else None
        with art.painting(pixmap) as painter:
            if not (face and face.whole):
                draw_card(painter, plain, rect)
            if face:
                self._paint_own(painter, rect, face)
            draw_mark(painter, card, rect)
        return pixmap

    def _paint_own(self, painter: QPainter, rect: QRectF, face: "Face") -> None:
        # A brush gives smooth corners, as a clip does not.
        brush = QBrush(
            face.image(QSize(ceil(rect.width() * self._ratio), ceil(rect.height() * self._ratio)))
        )
        brush.setTransform(
            QTransform().translate(rect.x(), rect.y()).scale(1 / self._ratio, 1 / self._ratio)
        )
        if face.whole:
            outline, corner = QPainterPath(), _CORNER * rect.height()
            outline.addRoundedRect(rect, corner, corner)
            painter.fillPath(outline, brush)
            painter.strokePath(outline, QPen(_EDGE, 0))
        else:
            painter.fillPath(_window(rect), brush)


def _window(rect: QRectF) -> QPainterPath:
    """Where a picture goes on the deck's card, sparing its rim and index so that it can be read."""
    unit = rect.height() / 700
    window, index = QPainterPath(), QPainterPath()
    window.addRoundedRect(
        rect.adjusted(10 * unit, 10 * unit, -10 * unit, -10 * unit), 22 * unit, 22 * unit
    )
    index.addRoundedRect(
        rect.x() - 30 * unit, rect.y() - 30 * unit, 160 * unit, 275 * unit, 22 * unit, 22 * unit
    )
    return window.subtracted(index)
