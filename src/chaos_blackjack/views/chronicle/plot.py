"""A line through a profile's rounds, whose points are read by hovering or with the arrow keys."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import chain, pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
)
from PySide6.QtWidgets import QSizePolicy, QWidget

from chaos_blackjack.language import _, localised
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.table.lettering import SHORTENED
from chaos_blackjack.views.widgets import CENTRE, announce

_MOST_DOTS = 45
_MIDDLE_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class Point(NamedTuple):
    round: int
    value: float
    lines: tuple[str, ...]
    """What the point says when it is read; the first line is the value."""
    reach: tuple[float, float] | None = None
    """The lowest and highest values among the rounds that it stands for."""
    crossed: bool = False
    afresh: float | None = None
    """Where the line to it starts, if not at the point before: a jump that was no round's doing."""


def ticks(low: float, high: float, most: int, least_step: float = 1) -> list[float]:
    """Evenly spaced round numbers that enclose `low` and `high`."""
    rough = max((high - low) / max(1, most), least_step)
    power = 10 ** floor(log10(rough))
    step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
    first = floor(low / step)
    return [number * step for number in range(first, max(ceil(high / step), first + 1) + 1)]


def short_text(number: float) -> str:
    for size, short in SHORTENED.items():
        if abs(number) >= size >= 10**6 and round(number / size, 2) == number / size:
            return _(short).format(number=localised(f"{number / size:,g}"))
    return localised(f"{number:,.0f}")


class Plot(QWidget):
    def __init__(self, name: str, label: Callable[[float], str], ceiling: float = 0) -> None:
        """`label` words a value on the axis. With a `ceiling`, the axis ends there."""
        super().__init__()
        self.points: Sequence[Point] = ()
        self.chosen: int | None = None
        self._label, self._ceiling = label, ceiling
        self._colour, self._summary = theme.GOLD, ""
        self._pixmap: QPixmap | None = None
        self._drawn_for: object = None
        self._area = QRectF()
        self._spots: list[QPointF] = []
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_points(self, points: Sequence[Point], colour: str, summary: str) -> None:
        """`summary` is for screen readers, and is all that shows if there are no points."""
        self.points, self._colour, self._summary = points, colour, summary
        if self.chosen is not None and self.chosen >= len(points):
            self.chosen = None
        self._pixmap = None
        self.setAccessibleDescription("\n".join([summary, _("Left and Right read each point.")]))
        self.update()

    @property
    def reading(self) -> str:
        return "" if self.chosen is None else ". ".join(self.points[self.chosen].lines)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(220), theme.px(100))

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type
        if event.type() == kinds.FocusIn and self.chosen is None:
            self._choose(len(self.points) - 1)
        elif event.type() == kinds.FocusOut or (
            event.type() == kinds.Leave and not self.hasFocus()
        ):
            self.chosen = None
            self.update()
        return super().event(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = event.position().x()
        middles = [(a.x() + b.x()) / 2 for a, b in pairwise(self._spots)]
        self._choose(bisect_left(middles, x))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys, count = Qt.Key, len(self.points)
        leap = max(1, count // 10)
        steps: dict[int, int] = {
            keys.Key_Left: -1,
            keys.Key_Right: 1,
            keys.Key_PageUp: -leap,
            keys.Key_PageDown: leap,
            keys.Key_Home: -count,
            keys.Key_End: count,
        }
        if event.key() in steps:
            self._choose((self.chosen or 0) + steps[event.key()])
            announce(self, self.reading)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        shape = (self.size(), self.devicePixelRatioF(), theme.px(100))
        if self._pixmap is None or shape != self._drawn_for:
            self._pixmap, self._drawn_for = self._rendered(), shape
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.3)
            painter.drawPixmap(0, 0, self._pixmap)
            if self.chosen is not None:
                self._paint_reading(painter, self._spots[self.chosen], self.points[self.chosen])
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.FOCUS), 1.5))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 5, 5)

    def _choose(self, place: int) -> None:
        chosen = min(max(place, 0), len(self.points) - 1) if self.points else None
        if chosen != self.chosen:
            self.chosen = chosen
            self.update()

    def _rendered(self) -> QPixmap:
        pixmap = art.blank(self.width(), self.height(), self.devicePixelRatioF())
        with art.painting(pixmap) as painter:
            painter.setFont(theme.body_font(theme.px(12)))
            if self.points:
                self._paint_points(painter)
            else:
                painter.setFont(theme.body_font(theme.px(14)))
                painter.setPen(QColor(theme.ASH))
                painter.drawText(self.rect(), CENTRE | Qt.TextFlag.TextWordWrap, self._summary)
        return pixmap

    def _paint_points(self, painter: QPainter) -> None:
        """Another kind of chart paints its own, and sets `_area` and `_spots` for reading them."""
        self._paint_line(painter, self._paint_axes(painter))

    def _paint_axes(self, painter: QPainter) -> Callable[[float, float], QPointF]:
        """Gives the place of a round and a value."""
        values = [value for point in self.points for value in point.reach or (point.value,)]
        values += [point.afresh for point in self.points if point.afresh is not None]
        low, high = min(values), self._ceiling or max(values)
        low = min(low, self._ceiling * 0.9) if self._ceiling else low
        levels = ticks(low, high, max(2, self.height() // theme.px(52)))
        metrics, gap = painter.fontMetrics(), theme.px(8)
        left = max(metrics.horizontalAdvance(self._label(level)) for level in levels) + 2 * gap
        area = self._area = QRectF(self.rect()).adjusted(left, 1.5 * gap, -2 * gap, -3 * gap)
        first, last = self.points[0].round, self.points[-1].round

        def place(number: float, value: float) -> QPointF:
            across = (number - first) / (last - first) if last > first else 0.5
            up = (value - levels[0]) / (levels[-1] - levels[0])
            return QPointF(area.left() + across * area.width(), area.bottom() - up * area.height())

        faint = QColor(theme.EDGE)
        faint.setAlpha(130)
        for level in levels:
            y = round(place(first, level).y()) + 0.5
            painter.setPen(QColor(theme.BRASS) if level == levels[0] else faint)
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(theme.ASH))
            painter.drawText(QRectF(0, y - 20, left - gap, 40), _MIDDLE_RIGHT, self._label(level))
        for number in ticks(first, last, int(area.width() // theme.px(85))):
            if first <= number <= last:
                x, text = place(number, 0).x(), short_text(number)
                half = metrics.horizontalAdvance(text) / 2 + 2
                box = QRectF(min(x, self.width() - half) - half, area.bottom(), 2 * half, 3 * gap)
                painter.drawText(box, CENTRE, text)
                painter.drawLine(QPointF(x, area.bottom()), QPointF(x, area.bottom() + gap / 2))
        return place

    def _paint_line(self, painter: QPainter, place: Callable[[float, float], QPointF]) -> None:
        area, unit = self._area, theme.px(100) / 100
        spots = self._spots = [place(point.round, point.value) for point in self.points]
        glow = QLinearGradient(area.topLeft(), area.bottomLeft())
        glow.setColorAt(0, self._tint(105))
        glow.setColorAt(1, self._tint(6))
        feet = [QPointF(spots[-1].x(), area.bottom()), QPointF(spots[0].x(), area.bottom())]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        starts = [
            place(before.round, before.value if point.afresh is None else point.afresh)
            for before, point in pairwise(self.points)
        ]
        pieces = list(zip(starts, spots[1:], strict=True))
        painter.drawPolygon(QPolygonF([spots[0], *chain(*pieces), *feet]))
        painter.setPen(QPen(QColor(theme.ASH), unit, Qt.PenStyle.DotLine))
        for before, start in zip(spots, starts, strict=False):
            if before != start:
                painter.drawLine(before, start)
        painter.setPen(QPen(self._tint(70), min(3 * unit, area.width() / len(spots))))
        for point in self.points:
            if point.reach:
                painter.drawLine(*(place(point.round, value) for value in point.reach))
        pen = QPen(QColor(self._colour), 1.8 * unit)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        painter.setPen(pen)
        # One long wide polyline takes many times longer to smooth than its pieces.
        for start, end in pieces:
            painter.drawLine(start, end)
        painter.setBrush(QColor(theme.GOLD))
        painter.setPen(QPen(QColor(theme.NIGHT), unit))
        for spot in spots if len(spots) <= _MOST_DOTS else spots[-1:]:
            painter.drawPolygon(lozenge(spot, 5 * unit))
        painter.setPen(QPen(QColor(theme.BONE), 1.6 * unit))
        clear_from = 0.0
        for point, spot in zip(self.points, spots, strict=True):
            if point.crossed and spot.x() >= clear_from:
                foot, clear_from = QPointF(spot.x(), area.bottom()), spot.x() + 13 * unit
                for arm in (QPointF(4, 4) * unit, QPointF(4, -4) * unit):
                    painter.drawLine(foot - arm, foot + arm)

    def _paint_reading(self, painter: QPainter, spot: QPointF, point: Point) -> None:
        area, gap = self._area, theme.px(8)
        painter.setPen(QPen(QColor(theme.GOLD), 1, Qt.PenStyle.DotLine))
        painter.drawLine(QPointF(spot.x(), area.top()), QPointF(spot.x(), area.bottom()))
        side = theme.px(24)
        star = art.badge("emblems/star", side, self.devicePixelRatioF())
        painter.drawPixmap(spot - QPointF(side, side) / 2, star)
        fonts = [theme.body_font(theme.px(13 if n else 15), not n) for n in range(len(point.lines))]
        sizes = [QFontMetricsF(f).size(0, t) for f, t in zip(fonts, point.lines, strict=True)]
        size = QSizeF(max(s.width() for s in sizes), sum(s.height() for s in sizes))
        box = QRectF(QPointF(), size + QSizeF(2 * gap, 1.5 * gap))
        x = spot.x() + 2 * gap
        x = x if x + box.width() < self.width() - 4 else spot.x() - 2 * gap - box.width()
        y = min(max(spot.y() - box.height() / 2, 4), area.bottom() - box.height() - 4)
        box.moveTo(max(x, 4), max(y, 2))
        painter.setPen(QColor(theme.BRASS))
        painter.setBrush(QColor(theme.NIGHT))
        painter.drawRoundedRect(box, 5, 5)
        corner = box.topLeft() + QPointF(gap, 0.75 * gap)
        for font, text, room in zip(fonts, point.lines, sizes, strict=True):
            painter.setFont(font)
            painter.setPen(QColor(theme.GOLD if font.bold() else theme.BONE))
            painter.drawText(QRectF(corner, room), Qt.TextFlag.TextDontClip, text)
            corner += QPointF(0, room.height())

    def _tint(self, alpha: int) -> QColor:
        colour = QColor(self._colour)
        colour.setAlpha(alpha)
        return colour


def lozenge(centre: QPointF, reach: float) -> QPolygonF:
    return QPolygonF(
        [centre + QPointF(x, y) * reach for x, y in ((0, -1), (1, 0), (0, 1), (-1, 0))]
    )
