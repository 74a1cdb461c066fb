"""A payout line by line: beforehand in its panel, and then counted up over the table."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from chaos_blackjack.engine.events import Tallied
from chaos_blackjack.engine.money import chips_text, signed_text
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.parts import Painted, Pulse, faded, stamp
from chaos_blackjack.views.ascension.star import glow, outward
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.table.view import TableView
from chaos_blackjack.words.bends import bend_art, bend_name
from chaos_blackjack.words.tally import effect_text, line_text

_BEAT_MS = 380
_BANNER_MS = 1300
_HEAD, _ROW, _TWO_LINES, _FOOT = 40, 38, 30, 34


class Sum(NamedTuple):
    title: str
    lines: Sequence[Tallied]

    @property
    def total(self) -> int:
        return self.lines[-1].total


def _icon(line: Tallied) -> str:
    return bend_art(line.source)


class Tally(Painted):
    def __init__(self, rules: Rules) -> None:
        super().__init__("The tally", 120, grows=True)
        self._rules = rules
        self.sums: Sequence[Sum] = ()
        self.footnote = ""
        self._pulse = Pulse(self, _BEAT_MS)

    def display(self, sums: Sequence[Sum], pace: float = 0) -> None:
        """With a `pace`, the last line strikes."""
        self.sums, self.footnote = sums, ""
        self._pulse.beat(pace)
        self.setAccessibleDescription(
            " ".join(
                f"{each.title}: {', '.join(line_text(line, self._rules) for line in each.lines)}: "
                f"{signed_text(each.total)}."
                for each in sums
            )
        )
        self.update()

    def paint(self, painter: QPainter, room: QRectF) -> None:
        if self.footnote:
            room = room.adjusted(0, 0, 0, -theme.px(_FOOT))
        wanted = sum(theme.px(_HEAD + 8 + _ROW * len(each.lines)) for each in self.sums)
        fit = min(1, room.height() / max(1, wanted))
        y = 0.0
        for each in self.sums:
            head = QRectF(0, y, room.width(), theme.px(_HEAD) * fit)
            self._paint_head(painter, head, each)
            y = head.bottom() + theme.px(2)
            for line in each.lines:
                box = QRectF(0, y, room.width(), theme.px(_ROW) * fit)
                if line is each.lines[-1]:
                    painter.fillRect(box, faded(theme.GOLD, 0.45 * self._pulse.level))
                self._paint_line(painter, box, line)
                y = box.bottom()
            y += theme.px(6) * fit
        painter.setFont(theme.body_font(theme.px(12)))
        painter.setPen(QColor(theme.ASH))
        foot = QRectF(2, y, room.width() - 2, theme.px(_FOOT))
        painter.drawText(foot, Qt.TextFlag.TextWordWrap, self.footnote)

    def _paint_head(self, painter: QPainter, box: QRectF, each: Sum) -> None:
        colour = theme.net_colour(each.total)
        painter.setPen(faded(colour, 0.6))
        painter.setBrush(faded(colour, 0.1))
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 5, 5)
        inner = box.adjusted(theme.px(8), 0, -theme.px(8), 0)
        size = min(theme.px(20), box.height() * 0.7) * (1 + 0.3 * self._pulse.level)
        left = _right(painter, inner, signed_text(each.total), size, colour)
        write(painter, left, [each.title], theme.px(14), theme.BONE, left=True)

    def _paint_line(self, painter: QPainter, box: QRectF, line: Tallied) -> None:
        side = min(box.height() - 3, theme.px(30))
        stamp(painter, _icon(line), QRectF(2, box.center().y() - side / 2, side, side))
        words = box.adjusted(side + theme.px(9), 0, -theme.px(8), 0)
        # A running total, which a plus sign would pass off as this line's own share.
        figure = f"= {chips_text(line.total)}" if line.source else chips_text(line.total)
        if line.source and box.height() >= theme.px(_TWO_LINES):
            upper = words.adjusted(0, 1, 0, -words.height() / 2)
            write(painter, upper, [bend_name(line.source)], theme.px(13), theme.BONE, left=True)
            lower = upper.translated(0, upper.height())
            lower = _right(painter, lower, figure, theme.px(13), theme.BONE)
            write(
                painter,
                lower,
                [effect_text(line, self._rules)],
                theme.px(13),
                theme.GOLD,
                bold=True,
                left=True,
            )
        else:
            words = _right(painter, words, figure, theme.px(13), theme.BONE)
            forms = [line_text(line, self._rules), effect_text(line, self._rules)]
            write(painter, words, forms, theme.px(13), theme.BONE, left=True)


def _right(painter: QPainter, box: QRectF, text: str, pixels: float, colour: str) -> QRectF:
    """Writes a figure at the right, and gives the room that is left."""
    font = theme.body_font(pixels, True)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)
    return box.adjusted(0, 0, -QFontMetricsF(font).horizontalAdvance(text) - theme.px(6), 0)


class Banner(Painted):
    """Strikes over the table's lettering, between the hands, harder with each line."""

    def __init__(self, view: TableView, rules: Rules) -> None:
        super().__init__("Payout")
        self._view, self._rules = view, rules
        self._icon = self.words = self._figure = ""
        self._colour, self._force = theme.GOLD, 0
        self._pulse = Pulse(self, _BANNER_MS)
        self._pulse.finished.connect(self.hide)
        self.setParent(view)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def count(self, line: Tallied, place: int, pace: float) -> None:
        self._figure, self._force = signed_text(line.total), place
        self._strike(_icon(line), line_text(line, self._rules), theme.net_colour(line.total), pace)

    def proclaim(self, icon: str, words: str, colour: str, pace: float) -> None:
        self._figure, self._force = "", 4
        self._strike(icon, words, colour, 1.5 * pace)

    def _strike(self, icon: str, words: str, colour: str, pace: float) -> None:
        self._icon, self.words, self._colour = icon, words, colour
        layout = self._view.table.layout
        middle = layout.lettering_y(layout.width / 2) + 20 * layout.unit
        height = theme.px(240)
        self.setGeometry(0, round(middle - height / 2), self._view.width(), height)
        self._pulse.beat(pace)
        self.setVisible(bool(pace))

    def paint(self, painter: QPainter, room: QRectF) -> None:
        level = self._pulse.level
        blow = max(0.0, (level - 0.75) * 4)
        painter.setOpacity(min(1.0, level * 5))
        painter.translate(room.center())
        width, height = min(room.width() * 0.8, theme.px(430)), theme.px(52)
        self._paint_sparks(painter, width, 1 - level)
        painter.scale(*[1 + blow**2 * min(0.24, 0.1 + 0.04 * self._force)] * 2)
        plate = QRectF(-width / 2, -height / 2, width, height)
        painter.setPen(QPen(QColor(self._colour), 2))
        painter.setBrush(QColor(theme.NIGHT))
        painter.drawRoundedRect(plate, theme.px(9), theme.px(9))
        side = height - theme.px(10)
        stamp(painter, self._icon, QRectF(plate.x() + theme.px(6), -side / 2, side, side))
        words = plate.adjusted(height + theme.px(4), 0, -theme.px(12), 0)
        size = theme.px(min(32, 22 + 2 * self._force))
        words = _right(painter, words, self._figure, size, self._colour)
        write(painter, words, [self.words], theme.px(18), theme.BONE, bold=True, left=True)

    def _paint_sparks(self, painter: QPainter, width: float, age: float) -> None:
        flight = min(1.0, age * 2.4)
        count = 8 * min(self._force, 5)
        for spark in range(count):
            reach = (0.45 + spark * 0.618 % 1 * 0.55) * (1 - (1 - flight) ** 3)
            spot = outward(QPointF(), spark * 360 / count + 17 * self._force, reach)
            centre = QPointF(spot.x() * width * 0.7, spot.y() * theme.px(110))
            glow(painter, centre, theme.px(11), faded(theme.GOLD, 1 - flight**2))
