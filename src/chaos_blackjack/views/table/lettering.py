"""Text that fits the room it is given, and the rules lettered on the table."""

from collections.abc import Callable, Sequence
from math import atan2, degrees

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from chaos_blackjack.engine.money import CHIP, chips_text
from chaos_blackjack.views import theme

_SMALLEST = 10
_SHRINKS_TO = 0.72


def amount_forms(amount: int) -> tuple[str, ...]:
    """An amount in full, then shortened for a narrow seat."""
    for size, letter in ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K")):
        if abs(amount) >= size * CHIP:
            tenths = int(amount / CHIP / size * 10) * CHIP // 10
            return (
                chips_text(amount),
                chips_text(tenths) + letter,
                f"{amount // CHIP // size}{letter}",
            )
    return (chips_text(amount),)


def write(
    painter: QPainter,
    rect: QRectF,
    forms: Sequence[str],
    pixels: float,
    colour: str,
    *,
    bold: bool = False,
    left: bool = False,
) -> None:
    """Write the first of `forms` that fits, shrinking it a little first and eliding it last."""
    largest = max(_SMALLEST, round(min(pixels, rect.height() * 0.86)))
    sizes = range(largest, max(_SMALLEST, round(largest * _SHRINKS_TO)) - 1, -1)
    tries = [(text, size) for text in forms for size in sizes]
    for text, size in [
        *tries,
        *((forms[-1], size) for size in range(sizes[-1], _SMALLEST - 1, -1)),
    ]:
        font = theme.body_font(size, bold)
        if QFontMetricsF(font).horizontalAdvance(text) <= rect.width():
            break
    painter.setFont(font)
    painter.setPen(QColor(colour))
    across = Qt.AlignmentFlag.AlignLeft if left else Qt.AlignmentFlag.AlignHCenter
    text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.drawText(rect, across | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)


def engrave(
    painter: QPainter, text: str, centre: float, baseline: Callable[[float], float], pixels: float
) -> None:
    """Letter `text` in brass along the curve `baseline`, which gives y for x."""
    font = theme.display_font(pixels)
    metrics = QFontMetricsF(font)
    steps = [metrics.horizontalAdvance(letter) + pixels * 0.07 for letter in text]
    x = centre - sum(steps) / 2
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for letter, step in zip(text, steps, strict=True):
        glyph = QPainterPath()
        glyph.addText(QPointF(), font, letter)
        slope = degrees(atan2(baseline(x + step) - baseline(x), step))
        path.addPath(QTransform().translate(x, baseline(x)).rotate(slope).map(glyph))
        x += step
    shade = QPen(QColor(10, 6, 5, 190), pixels * 0.3)
    shade.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(path, shade)
    painter.fillPath(path, QColor(theme.GOLD))
