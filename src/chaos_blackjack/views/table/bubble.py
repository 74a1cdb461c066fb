"""Words spoken at the table."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from chaos_blackjack.views import theme

_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignCenter


class Bubble(NamedTuple):
    """Takes only as much of its room as the words need, on the side nearest the speaker."""

    words: str
    colour: str
    speaker: QPointF | None
    """Where the tail points, from the room's corner."""

    def paint(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        font, body = self.fitted(rect, unit)
        outline = QPainterPath()
        outline.addRoundedRect(body, 9 * unit, 9 * unit)
        if self.speaker:
            outline = outline.united(_tail(body, rect, self.speaker, 6 * unit))
        painter.setPen(QPen(QColor(self.colour), 1.6 * unit))
        painter.setBrush(QColor(theme.NIGHT))
        painter.drawPath(outline)
        painter.setFont(font)
        painter.setPen(QColor(theme.BONE))
        painter.drawText(body.adjusted(9 * unit - 1, 0, 1 - 9 * unit, 0), _WRAPPED, self.words)

    def fitted(self, rect: QRectF, unit: float) -> tuple[QFont, QRectF]:
        """The largest type that the room allows, and the bubble's body in that type."""
        room = rect.adjusted(9 * unit, unit, -9 * unit, -unit)
        inner = room.adjusted(9 * unit, 2 * unit, -9 * unit, -2 * unit)
        smallest = theme.px(theme.SMALLEST_TEXT)
        for size in range(max(smallest, round(17 * unit)), smallest - 1, -1):
            font = theme.body_font(size)
            font.setItalic(True)
            body = QFontMetricsF(font).boundingRect(inner, _WRAPPED, self.words)
            if body.height() <= inner.height() and body.width() <= inner.width():
                break
        pad = max(0, min(8 * unit, (room.height() - body.height()) / 2))
        body.adjust(-9 * unit, -pad, 9 * unit, pad)
        if self.speaker:
            body.moveLeft(_within(self.speaker.x(), body.width(), room.left(), room.right()))
            body.moveTop(_within(self.speaker.y(), body.height(), room.top(), room.bottom()))
        return font, body


def _within(middle: float, length: float, least: float, most: float) -> float:
    return max(least, min(middle - length / 2, most - length))


def _tail(body: QRectF, room: QRectF, speaker: QPointF, half: float) -> QPainterPath:
    tip = QPointF(
        _within(speaker.x(), 0, room.left() + 1, room.right() - 1),
        _within(speaker.y(), 0, body.top() + 2 * half, body.bottom() - 2 * half),
    )
    root = QPointF(_within(tip.x(), 0, body.left() + 2, body.right() - 2), tip.y())
    tail = QPainterPath(tip)
    tail.lineTo(root + QPointF(0, half))
    tail.lineTo(root - QPointF(0, half))
    tail.closeSubpath()
    return tail
