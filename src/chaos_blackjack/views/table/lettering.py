"""Text that fits the room it is given, and the rules lettered on the table."""

from collections.abc import Callable, Sequence
from math import atan2, degrees

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QTransform,
)

from chaos_blackjack.engine.money import CHIP, chips_text
from chaos_blackjack.language import N_, _
from chaos_blackjack.views import theme

_SHRINKS_TO = 0.72
SHORTENED = {
    10**12: N_("{number}T"),
    10**9: N_("{number}B"),
    10**6: N_("{number}M"),
    10**3: N_("{number}K"),
}

Curve = Callable[[float], float]
"""Gives y for x."""


def amount_forms(amount: int) -> tuple[str, ...]:
    """An amount in full, then shortened for a narrow seat."""
    for size, short in SHORTENED.items():
        if abs(amount) >= size * CHIP:
            scaled = int(amount / size)
            tenths, whole = (int(scaled / step) * step for step in (CHIP // 10, CHIP))
            return chips_text(amount), *(
                _(short).format(number=chips_text(each)) for each in (tenths, whole)
            )
    return (chips_text(amount),)


def least_width(text: str, *, bold: bool = False) -> float:
    """The room in which `write` can still show it whole."""
    return QFontMetricsF(theme.body_font(theme.px(theme.SMALLEST_TEXT), bold)).horizontalAdvance(
        text
    )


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
    smallest = theme.px(theme.SMALLEST_TEXT)
    largest = max(smallest, round(min(pixels, rect.height() * 0.86)))
    sizes = range(largest, max(smallest, round(largest * _SHRINKS_TO)) - 1, -1)
    tries = [(text, size) for text in forms for size in sizes]
    tries += [(forms[-1], size) for size in range(sizes[-1], smallest - 1, -1)]

    def fits(text: str, size: int) -> bool:
        return QFontMetricsF(theme.body_font(size, bold)).horizontalAdvance(text) <= rect.width()

    text, size = next((each for each in tries if fits(*each)), tries[-1])
    font = theme.body_font(size, bold)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    across = Qt.AlignmentFlag.AlignLeft if left else Qt.AlignmentFlag.AlignHCenter
    text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.drawText(rect, across | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)


def inscription(lines: tuple[str, str], centre: float, top: Curve, unit: float) -> QPainterPath:
    """Two lines for the table's far edge, which follows the curve `top`."""
    # The first line has less room, since the shoe's gauge hangs over its end.
    words = _engraved(lines[0], centre, lambda x: top(x) + 18 * unit, 16 * unit, 1.4 * centre)
    words.addPath(
        _engraved(lines[1], centre, lambda x: top(x) + 34 * unit, 13 * unit, 1.9 * centre)
    )
    return words


def paint_edge(painter: QPainter, centre: float, top: Curve, unit: float) -> None:
    xs = [centre + centre * step / 20 for step in range(-20, 21)]
    upper = [QPointF(x, top(x)) for x in xs]
    lower = [QPointF(x, top(x) + 41 * unit) for x in reversed(xs)]

    def fading(colour: str, alpha: float) -> QLinearGradient:
        gradient = QLinearGradient(xs[0], 0, xs[-1], 0)
        for place, share in ((0, 0.25), (0.25, 1), (0.75, 1), (1, 0.25)):
            shade = QColor(colour)
            shade.setAlphaF(alpha * share)
            gradient.setColorAt(place, shade)
        return gradient

    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fading(theme.NIGHT, 0.9))
    painter.drawPolygon([*upper, *lower])
    painter.setPen(QPen(fading(theme.BRASS, 0.8), unit))
    painter.drawPolyline(upper)
    painter.drawPolyline(lower)


def _engraved(
    text: str, centre: float, baseline: Curve, pixels: float, room: float
) -> QPainterPath:
    """Smaller than `pixels` if it would be wider than `room`."""
    for size in range(round(pixels), 0, -1):
        font = theme.display_font(size)
        width_of = QFontMetricsF(font).horizontalAdvance
        steps = [width_of(letter) + size * 0.07 for letter in text]
        if sum(steps) < room:
            break
    x = centre - sum(steps) / 2
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for letter, step in zip(text, steps, strict=True):
        glyph = QPainterPath()
        glyph.addText(QPointF(), font, letter)
        slope = degrees(atan2(baseline(x + step) - baseline(x), step))
        path.addPath(QTransform().translate(x, baseline(x)).rotate(slope).map(glyph))
        x += step
    return path
