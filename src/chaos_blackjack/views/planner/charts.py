"""The planner's two charts: each count's edge and share, and the bankroll over the hours."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF

from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.gods import God
from chaos_blackjack.language import _, localised, ngettext
from chaos_blackjack.records.forecast import CountForecast
from chaos_blackjack.records.outlook import Outlook
from chaos_blackjack.records.planner import GameFigures
from chaos_blackjack.views import theme
from chaos_blackjack.views.chronicle.plot import Plot, Point, lozenge, short_text, ticks
from chaos_blackjack.views.table.lettering import amount_forms
from chaos_blackjack.views.widgets import CENTRE
from chaos_blackjack.words import planner as words
from chaos_blackjack.words.coach import count_text, signed_percent

SIDE_COLOURS = (theme.GOLD, theme.GOD_COLOURS[God.TZEENTCH])
"""The second game's lines are dashed too, and its marks round."""
_RAREST_SHOWN = 0.003
_SHARES = (0.05, 0.25, 0.5, 0.75, 0.95)
_HUNDREDTHS = (0, 1, 2, 3, 5, 7, *range(10, 101, 5))
"""Of the hours on show: the range widens fastest at the start."""
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

Scale = Callable[[float], float]


class _PlanChart(Plot):
    """A plot of one game's figures or two, by side."""

    def __init__(self, name: str) -> None:
        super().__init__(name, short_text)
        self._names: dict[int, str] = {}

    def clear(self, text: str = "") -> None:
        self.show_points((), theme.GOLD, text)

    def _lines(self, heading: str, sides: dict[int, list[str]]) -> tuple[str, ...]:
        """Where games are compared, each is named before its lines."""
        named = len(self._names) > 1
        return heading, *(
            line
            for side, lines in sides.items()
            for line in ([self._names[side], *lines] if named else lines)
        )

    def _paint_levels(
        self, painter: QPainter, band: QRectF, levels: dict[float, str], base: float
    ) -> Scale:
        """Rules and labels from the band's foot to its head. Gives the height of a value."""
        low, high = min(levels), max(levels)

        def y(value: float) -> float:
            return band.bottom() - (value - low) / (high - low) * band.height()

        for level, label in levels.items():
            _rule(painter, band, y(level), _shade(theme.EDGE, 130))
            painter.setPen(QColor(theme.ASH))
            painter.drawText(QRectF(0, y(level) - 20, band.left() - theme.px(5), 40), _RIGHT, label)
        _rule(painter, band, y(base), QColor(theme.BRASS))
        return y

    def _paint_under(self, painter: QPainter, x: float, top: float, text: str) -> None:
        half = painter.fontMetrics().horizontalAdvance(text) / 2 + 1
        box = QRectF(min(x, self.width() - half) - half, top, 2 * half, theme.px(16))
        painter.drawText(box, CENTRE, text)


class CountChart(_PlanChart):
    """Above, the edge at each count, with its sampling error. Below, how often the count comes."""

    def __init__(self) -> None:
        super().__init__(_("Edge and share of rounds at each count"))
        self._rows: dict[int, dict[int, CountForecast]] = {}

    def show_figures(self, sides: dict[int, GameFigures]) -> None:
        self._names = {side: each.game.label for side, each in sides.items()}
        self._rows = {
            side: {row.count: row for row in each.forecast.by_count if row.share >= _RAREST_SHOWN}
            for side, each in sides.items()
        }
        points = []
        for count in sorted({count for rows in self._rows.values() for count in rows}):
            found = {side: rows[count] for side, rows in self._rows.items() if count in rows}
            heading = _("Count {count}").format(count=count_text(count))
            lines = self._lines(heading, {s: words.count_lines(row) for s, row in found.items()})
            points.append(Point(count, next(iter(found.values())).edge.value, lines))
        summaries = {side: [words.counts_summary(each.forecast)] for side, each in sides.items()}
        self.show_points(points, theme.GOLD, " ".join(self._lines("", summaries)).strip())

    def _paint_points(self, painter: QPainter) -> None:
        rows = [row for side in self._rows.values() for row in side.values()]
        edges = [100 * row.edge.value for row in rows]
        room = self.height() - theme.px(48)
        levels = ticks(min(0, *edges), max(0, *edges), max(2, room // theme.px(42)))
        labels = {level / 100: signed_percent(level / 100, 0) for level in levels} | {0: "0"}
        left = painter.fontMetrics().horizontalAdvance(localised("−10%")) + theme.px(8)
        area = self._area = QRectF(self.rect()).adjusted(left, theme.px(8), -2, -theme.px(18))
        upper = QRectF(area.left(), area.top(), area.width(), room * 0.7)
        lower = QRectF(QPointF(area.left(), upper.bottom() + theme.px(22)), area.bottomRight())
        most = ticks(0, 100 * max(row.share for row in rows), 5)[-1] / 100
        y = self._paint_levels(painter, upper, labels, 0)
        share_y = self._paint_levels(painter, lower, {0: "", most: localised(f"{most:.0%}")}, 0)
        first, last = self.points[0].round, self.points[-1].round
        pitch = area.width() / (last - first + 1)

        def x(count: float) -> float:
            return area.left() + (count - first + 0.5) * pitch

        painter.setPen(QColor(theme.ASH))
        for count in ticks(first, last, int(area.width() // theme.px(34))):
            if first <= count <= last:
                self._paint_under(painter, x(count), area.bottom() + 1, count_text(count))
        for band, name in ((upper, _("Your edge")), (lower, _("Rounds"))):
            painter.drawText(band.topLeft() + QPointF(3, theme.px(14)), name)
        width = min(0.76 * pitch, theme.px(40)) / len(self._rows)
        for place, (side, shown) in enumerate(self._rows.items()):
            for row in shown.values():
                start = x(row.count) + (place - len(self._rows) / 2) * width
                foot = QPointF(start + width, lower.bottom())
                bar = QRectF(QPointF(start, share_y(row.share)), foot)
                _paint_bar(painter, bar, SIDE_COLOURS[side])
                if len(self._rows) == 1:
                    bar = QRectF(QPointF(start, y(row.edge.value)), QPointF(foot.x(), y(0)))
                    _paint_bar(painter, bar, theme.net_colour(row.edge.value))
            painter.setClipRect(upper.adjusted(0, -theme.px(5), 0, theme.px(5)))
            self._paint_edges(painter, side, x, y, min(theme.px(4), 0.4 * pitch))
            painter.setClipping(False)
        self._spots = [QPointF(x(point.round), y(point.value)) for point in self.points]

    def _paint_edges(self, painter: QPainter, side: int, x: Scale, y: Scale, reach: float) -> None:
        """One game has bars already, and two have a line each."""
        rows, alone = self._rows[side].values(), len(self._rows) == 1
        spots = [QPointF(x(row.count), y(row.edge.value)) for row in rows]
        painter.setPen(QPen(QColor(theme.BONE if alone else SIDE_COLOURS[side]), 1))
        for row, spot in zip(rows, spots, strict=True):
            error = QPointF(0, y(row.edge.error) - y(0))
            painter.drawLine(spot - error, spot + error)
        if not alone:
            _paint_course(painter, side, spots)
            for spot in spots:
                _paint_mark(painter, side, spot, reach)


class _Moment(NamedTuple):
    outlook: Outlook
    levels: list[float]
    """The bankroll at each of _SHARES."""


@lru_cache(maxsize=4 * len(_HUNDREDTHS))
def _moment(outlook: Outlook) -> _Moment:
    """Remembered, since of two games only one changes at a time."""
    return _Moment(outlook, [outlook.level(share) for share in _SHARES])


class BankrollChart(_PlanChart):
    """The median bankroll, within the range of half of all players and of nine in ten."""

    def __init__(self) -> None:
        super().__init__(_("The bankroll over the hours"))
        self._moments: dict[int, list[_Moment]] = {}

    def show_figures(self, sides: dict[int, GameFigures], horizon: int) -> None:
        self._names = {side: each.game.label for side, each in sides.items()}
        times = [horizon * part // 100 for part in _HUNDREDTHS]
        self._moments = {
            side: [_moment(each.after(hours)) for hours in times] for side, each in sides.items()
        }
        points = []
        for hours, *moments in zip(times, *self._moments.values(), strict=True):
            heading = ngettext("After {hours:,} hour", "After {hours:,} hours", hours)
            lines = {
                side: words.outlook_lines(outlook, *levels[::2])
                for side, (outlook, levels) in zip(sides, moments, strict=True)
            }
            said = self._lines(heading.format(hours=hours), lines)
            points.append(Point(hours, moments[0].levels[2], said))
        range_note = _("Nine players in ten are within the range in brackets.")
        self.show_points(points, theme.GOLD, ". ".join([*points[-1].lines, range_note]))

    def _paint_points(self, painter: QPainter) -> None:
        moments = [moment for side in self._moments.values() for moment in side]
        low = min(moment.levels[0] for moment in moments)
        high = max(moment.levels[-1] for moment in moments)
        line = theme.px(16)
        foot = (1 + len(self._moments)) * line + theme.px(9)
        levels = ticks(low, high, max(2, (self.height() - foot) // theme.px(30)), CHIP)
        labels = _amounts(levels)
        behind, width_of = _("Behind"), painter.fontMetrics().horizontalAdvance
        left = max(map(width_of, (behind, _("Hours"), *labels.values()))) + theme.px(8)
        area = self._area = QRectF(self.rect()).adjusted(left, theme.px(8), -theme.px(20), -foot)
        y = self._paint_levels(painter, area, labels, moments[0].outlook.bankroll)
        horizon, alone = self.points[-1].round, len(self._moments) == 1
        xs = [area.left() + point.round / horizon * area.width() for point in self.points]
        for side, course in self._moments.items():
            edges = [
                [QPointF(x, y(moment.levels[edge])) for x, moment in zip(xs, course, strict=True)]
                for edge in range(len(_SHARES))
            ]
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_shade(SIDE_COLOURS[side], 58 if alone else 30))
            for under, over in ((0, 4), (1, 3)) if alone else ((0, 4),):
                painter.drawPolygon(QPolygonF([*edges[under], *reversed(edges[over])]))
            painter.setPen(QPen(_shade(SIDE_COLOURS[side], 150), 1))
            painter.drawPolyline(edges[0])
            painter.drawPolyline(edges[-1])
            _paint_course(painter, side, edges[2])
            _paint_mark(painter, side, edges[2][-1], theme.px(5))
        painter.setPen(QColor(theme.ASH))
        legend = _("Median, 50% and 90% of players") if alone else _("Median, 90% of players")
        painter.drawText(area.topLeft() + QPointF(3, theme.px(14)), legend)
        columns = [_HUNDREDTHS.index(part) for part in range(20, 101, 20)]
        rows = [(_("Hours"), theme.ASH, [short_text(self.points[at].round) for at in columns])]
        rows += [
            (
                behind,
                SIDE_COLOURS[side],
                [localised(f"{course[at].outlook.behind:.0%}") for at in columns],
            )
            for side, course in self._moments.items()
        ]
        for number, (name, colour, texts) in enumerate(rows):
            top = area.bottom() + theme.px(6) + number * line
            painter.setPen(QColor(colour))
            painter.drawText(QRectF(0, top, left - theme.px(5), line), _RIGHT, name)
            for at, text in zip(columns, texts, strict=True):
                self._paint_under(painter, xs[at], top, text)
        self._spots = [QPointF(x, y(it.value)) for x, it in zip(xs, self.points, strict=True)]


def _amounts(levels: Sequence[float]) -> dict[float, str]:
    """Shortened, unless two would then read the same."""
    forms = [amount_forms(round(level)) for level in levels]
    short = [each[min(1, len(each) - 1)] for each in forms]
    texts = short if len(set(short)) == len(short) else [each[0] for each in forms]
    return dict(zip(levels, texts, strict=True))


def _shade(colour: str, alpha: int) -> QColor:
    shade = QColor(colour)
    shade.setAlpha(alpha)
    return shade


def _rule(painter: QPainter, band: QRectF, y: float, colour: QColor) -> None:
    painter.setPen(colour)
    painter.drawLine(QPointF(band.left(), round(y) + 0.5), QPointF(band.right(), round(y) + 0.5))


def _paint_bar(painter: QPainter, bar: QRectF, colour: str) -> None:
    """Brightest at its tip, which is the rectangle's top even where that is lower."""
    sheen = QLinearGradient(bar.topLeft(), bar.bottomLeft())
    sheen.setColorAt(0, QColor(colour))
    sheen.setColorAt(1, QColor(colour).darker(230))
    painter.fillRect(bar.normalized(), sheen)


def _paint_course(painter: QPainter, side: int, spots: Sequence[QPointF]) -> None:
    pen = QPen(QColor(SIDE_COLOURS[side]), 1.8 * theme.zoom())
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    painter.setPen(pen)
    for start, end in pairwise(spots):
        painter.drawLine(start, start + (end - start) * 0.55 if side else end)


def _paint_mark(painter: QPainter, side: int, spot: QPointF, reach: float) -> None:
    painter.setPen(QPen(QColor(theme.NIGHT), 1))
    painter.setBrush(QColor(SIDE_COLOURS[side]))
    if side:
        painter.drawEllipse(spot, 0.8 * reach, 0.8 * reach)
    else:
        painter.drawPolygon(lozenge(spot, reach))
