"""The discard tray seen from the side, as a counter reads it: by the depth of its cards."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from chaos_blackjack.engine.cards import DECK
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.views import theme

_EDGE_SHADES = ("#ece0c4", "#cdbf9f", "#e3d6b8", "#b9aa8a", "#e8dcc0", "#d6c8a8", "#c2b393")
_CARD_BACK = "#8a2a22"


class Tray(NamedTuple):
    """It would be full with the whole shoe in it. Its posts are notched at each deck."""

    cards: int
    decks: int

    @property
    def description(self) -> str:
        """What the eye could tell, for a screen reader."""
        halves = round(2 * self.cards / len(DECK))
        if not halves:
            return _("The discard tray is nearly empty.") if self.cards else _("No discards.")
        return ngettext(
            "The discard tray holds about {decks:g} deck.",
            "The discard tray holds about {decks:g} decks.",
            1 if halves == 2 else 2,
        ).format(decks=halves / 2)

    def paint(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        post, base = 7 * unit, 5 * unit
        well = rect.adjusted(post, 2 * unit, -post, -base)
        painter.fillRect(well, QColor(theme.NIGHT))
        depth = well.height() * self.cards / (self.decks * len(DECK))
        _paint_edges(painter, well.adjusted(unit, well.height() - depth, -unit, 0), unit)
        brass = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        brass.setColorAt(0, QColor(theme.GOLD))
        brass.setColorAt(1, QColor(theme.BRASS).darker(125))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brass)
        for left in (rect.left(), well.right()):
            painter.drawRoundedRect(QRectF(left, rect.top(), post, rect.height()), unit, unit)
        painter.drawRect(QRectF(well.left(), well.bottom(), well.width(), base))
        painter.setPen(QPen(QColor(theme.NIGHT), 1.5 * unit, c=Qt.PenCapStyle.FlatCap))
        for deck in range(1, self.decks + 1):
            y = well.bottom() - well.height() * deck / self.decks
            painter.drawLine(QLineF(rect.left(), y, well.left(), y))
            painter.drawLine(QLineF(well.right(), y, rect.right(), y))


def _paint_edges(painter: QPainter, stack: QRectF, unit: float) -> None:
    """The stripes are a texture, and no guide to the number of cards."""
    if not stack.height():
        return
    painter.fillRect(stack, QColor(theme.BONE))
    for stripe in range(int(stack.height())):
        shade = _EDGE_SHADES[stripe * stripe // 3 % len(_EDGE_SHADES)]
        edge = QRectF(stack.left(), stack.bottom() - stripe - 1, stack.width(), 1)
        painter.fillRect(edge, QColor(shade))
    top = QRectF(stack.left(), stack.top(), stack.width(), min(unit, stack.height()))
    painter.fillRect(top, QColor(_CARD_BACK))
