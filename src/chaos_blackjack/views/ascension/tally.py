"""Payouts line by line: what a hand would pay, and what each has paid."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter

from chaos_blackjack.engine.events import Tallied
from chaos_blackjack.engine.money import signed_text
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.parts import (
    Painted,
    Pulse,
    faded,
    figure_text,
    stamp,
    write_figure,
)
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.widgets import STRETCH, Frame, Label, Zooming, column, scrolling
from chaos_blackjack.words.bends import bend_art, bend_name
from chaos_blackjack.words.tally import effect_text, line_text

_BEAT_MS = 380
_HEAD, _ROW, _GAP = 40, 38, 8
_SHRINKS_TO = 0.45
_TWO_LINES = 30


class Tally(NamedTuple):
    title: str
    lines: Sequence[Tallied]
    cards: str = ""
    """To tell which hand of a split it is."""

    @property
    def total(self) -> int:
        return self.lines[-1].total


class TallyPanel(Frame):
    """Its lines close up to fit, then stand two abreast, and only then does it scroll."""

    changed = Signal()

    def __init__(self) -> None:
        self._lines, self.note = _TallyLines(), Label(role="quiet", wrap=True)
        self.area = scrolling(_("The tally"), column((self._lines, 100), self.note, STRETCH, gap=0))
        super().__init__(column(self.area))
        self.tallies: Sequence[Tally] = ()
        self.area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.area.verticalScrollBar().rangeChanged.connect(self._follow_range)

    def display(self, tallies: Sequence[Tally], rules: Rules, note: str, pace: float = 0) -> None:
        """With a `pace`, the last line strikes."""
        self.tallies = tallies
        self._lines.display(tallies, rules, pace)
        self.note.setText(note)
        self.note.setVisible(bool(note))
        self.area.setAccessibleDescription(" ".join(_spoken(each, rules) for each in tallies))
        self.changed.emit()

    def _follow_range(self, least: int, most: int) -> None:
        if self._lines.pulse.level:
            self.area.verticalScrollBar().setValue(most)


def _spoken(tally: Tally, rules: Rules) -> str:
    lines = " · ".join(line_text(line, rules) for line in tally.lines)
    return _("{title}: {lines}: {amount}.").format(
        title=tally.title, lines=lines, amount=signed_text(tally.total)
    )


class _TallyLines(Painted, Zooming):
    def __init__(self) -> None:
        super().__init__("", grows=True)
        self.pulse = Pulse(self, _BEAT_MS)
        self._tallies: Sequence[Tally] = ()
        self._wanted = self._abreast = 0

    def display(self, tallies: Sequence[Tally], rules: Rules, pace: float) -> None:
        self._tallies, self._rules = tallies, rules
        self._wanted = sum(_HEAD + _GAP + _ROW * len(each.lines) for each in tallies)
        self._abreast = sum(_HEAD + _GAP + _ROW * ceil(len(each.lines) / 2) for each in tallies)
        self.pulse.beat(pace)
        self.rezoom()
        self.update()

    def rezoom(self) -> None:
        self.setMaximumHeight(theme.px(self._wanted))
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(self._abreast * _SHRINKS_TO))

    def paint(self, painter: QPainter, room: QRectF) -> None:
        abreast = room.height() < theme.px(self._wanted * _SHRINKS_TO)
        across, height = (2, self._abreast) if abreast else (1, self._wanted)
        y, unit, width = 0.0, room.height() / max(1, height), room.width() / across
        for tally in self._tallies:
            strike = self.pulse.level if tally is self._tallies[-1] else 0
            self._paint_head(painter, QRectF(0, y, room.width(), _HEAD * unit), tally, strike)
            y += (_HEAD + _GAP / 4) * unit
            for place, line in enumerate(tally.lines):
                down, along = divmod(place, across)
                box = QRectF(along * width, y + down * _ROW * unit, width, _ROW * unit)
                if line is tally.lines[-1]:
                    painter.fillRect(box, faded(theme.GOLD, 0.45 * strike))
                (self._paint_brief if abreast else self._paint_line)(painter, box, line)
            y += (_ROW * ceil(len(tally.lines) / across) + _GAP * 3 / 4) * unit

    def _paint_head(self, painter: QPainter, box: QRectF, tally: Tally, strike: float) -> None:
        colour = theme.net_colour(tally.total)
        painter.setPen(faded(colour, 0.6))
        painter.setBrush(faded(colour, 0.1))
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 5, 5)
        inner = box.adjusted(theme.px(8), 0, -theme.px(8), 0)
        size = min(theme.px(20), box.height() * 0.7) * (1 + 0.3 * strike)
        left = write_figure(painter, inner, figure_text(tally.total, signed=True), size, colour)
        titles = [f"{tally.title} · {tally.cards}", tally.title] if tally.cards else [tally.title]
        write(painter, left, titles, theme.px(14), theme.BONE, left=True)

    def _paint_brief(self, painter: QPainter, box: QRectF, line: Tallied) -> None:
        side, effect = min(box.height() - 2, theme.px(18)), effect_text(line, self._rules)
        stamp(
            painter,
            bend_art(line.source),
            QRectF(box.x() + 2, box.center().y() - side / 2, side, side),
        )
        forms = [line_text(line, self._rules), effect, figure_text(line.amount, signed=True)]
        words = box.adjusted(side + theme.px(5), 0, -2, 0)
        write(painter, words, forms, theme.px(13), theme.BONE, left=True)

    def _paint_line(self, painter: QPainter, box: QRectF, line: Tallied) -> None:
        side, size = min(box.height() - 3, theme.px(30)), theme.px(13)
        stamp(painter, bend_art(line.source), QRectF(2, box.center().y() - side / 2, side, side))
        words = box.adjusted(side + theme.px(9), 0, -theme.px(8), 0)
        effect = effect_text(line, self._rules)
        # A running total, which a plus sign would pass off as this line's own share.
        figure = figure_text(line.total)
        if line.total != line.amount:
            figure = f"= {figure}"
        if line.source and box.height() >= theme.px(_TWO_LINES):
            upper = words.adjusted(0, 1, 0, -words.height() / 2)
            write(painter, upper, [bend_name(line.source)], size, theme.BONE, left=True)
            lower = upper.translated(0, upper.height())
            lower = write_figure(painter, lower, figure, size, theme.BONE)
            write(painter, lower, [effect], size, theme.GOLD, bold=True, left=True)
        else:
            words = write_figure(painter, words, figure, size, theme.BONE)
            forms = [line_text(line, self._rules), effect]
            write(painter, words, forms, size, theme.BONE, left=True)
