"""The strategy chart, painted."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from math import ceil, sqrt
from operator import itemgetter

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import CASINO, PONTOON
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import _
from chaos_blackjack.odds.advice import Cell, Chart, chart_cell
from chaos_blackjack.odds.indices import Index
from chaos_blackjack.views import theme
from chaos_blackjack.views.coach.chart_blocks import Band, Block, CellBadge, Spot, blocks_of
from chaos_blackjack.views.widgets import CENTRE
from chaos_blackjack.words.charts import (
    FALLBACKS,
    cell_letters,
    cell_text,
    row_name,
    value_label,
)
from chaos_blackjack.words.indices import index_sentence, short_letters
from chaos_blackjack.words.narration import move_name

_FILLS = {
    Move.HIT: "#40352a",
    Move.STAND: "#7c2a24",
    Move.DOUBLE: "#3f5c22",
    Move.SPLIT: "#25527c",
    Move.SURRENDER: "#5d3b7e",
}
_LABEL_CELLS = 2.3
_LEAST_WIDTH, _LEAST_HEIGHT = 19, 16
"""Of a cell whose letters can be read."""
_SWATCH, _GAP = 22, 6
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def spot_of(seen: Sight | None) -> Spot | None:
    if seen is None or Move.INSURE in seen.moves:
        return None
    return chart_cell(seen.rules, seen.hand.cards, seen.up, Move.SPLIT in seen.moves)


class ChartView(QWidget):
    """With `one_block`, it shows only the block of the lit cell, to fit a side panel."""

    def __init__(self, one_block: bool = False) -> None:
        super().__init__()
        self._one_block = one_block
        self.chart: Chart | None = None
        self.lit: Spot | None = None
        self._marks: Mapping[Spot, float] = {}
        self.indices: Sequence[Index] = ()
        self._badges: Mapping[Spot, CellBadge] = {}
        self._blocks: list[Block] = []
        self._block = 0
        self.setAccessibleName(_("Strategy chart"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_chart(
        self,
        chart: Chart | None,
        lit: Spot | None = None,
        marks: Mapping[Spot, float] | None = None,
    ) -> None:
        """`marks` ring their cells, more heavily for a greater weight."""
        if chart is not self.chart:
            self._block = 0
        self.chart, self.lit, self._marks = chart, lit, marks or {}
        self._arrange()

    def show_indices(self, indices: Sequence[Index]) -> None:
        self.indices = indices
        self._arrange()

    def show_badges(self, badges: Mapping[Spot, CellBadge]) -> None:
        self._badges = badges
        self._arrange()

    def _arrange(self) -> None:
        chart, lit = self.chart, self.lit
        self._blocks = blocks_of(chart, self.indices, self._badges) if chart else []
        for number, block in enumerate(self._blocks):
            if lit and any(lit[0] in line.rows for line in block.lines):
                self._block = number
        self.setAccessibleDescription(" ".join([self.lit_words(), *self._in_words()]).strip())
        self.updateGeometry()
        self.update()

    def lit_words(self) -> str:
        for block in self._blocks:
            for line in block.lines:
                if self.lit and self.lit[0] in line.rows:
                    return self._place_words(line, self.lit[1])
        return ""

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint() if self._one_block else QSize(theme.px(840), theme.px(280))

    def minimumSizeHint(self) -> QSize:
        if not self._one_block:
            return QSize(theme.px(220), theme.px(150))
        lines = sum(len(block.lines) + 2 for block in self._shown())
        return QSize(theme.px(220), theme.px(20) * lines)

    def hasHeightForWidth(self) -> bool:
        return bool(self._blocks) and not self._one_block

    def heightForWidth(self, width: int) -> int:
        """Enough to be read. With less room than that, whatever holds it should scroll."""
        plans = list(self._stackings(width))
        depths = [down for _stacks, cell, down in plans if cell >= _LEAST_WIDTH * theme.zoom()]
        down = min(depths, default=plans[-1][2])
        return ceil(down * _LEAST_HEIGHT * theme.zoom()) + self._legend_height(width)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), self._words_at(QPointF(event.pos())), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.chart:
            return
        weights = {
            (line.rows, up): sum(self._marks.get((row, up), 0) for row in line.rows)
            for block in self._blocks
            for line in block.lines
            for up in range(len(line.cells))
        }
        heaviest = max(weights.values()) or 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for block, first in self._placed():
                self._paint_headings(painter, block, first)
                for line, up, rect in self._cells(block, first):
                    self._paint_cell(painter, line, up, rect, weights[line.rows, up] / heaviest)
            self._paint_legend(painter)

    def _shown(self) -> list[Block]:
        return self._blocks[self._block : self._block + 1] if self._one_block else self._blocks

    def _stackings(self, room: int) -> Iterator[tuple[list[list[Block]], float, float]]:
        """Each way to stand the blocks in columns, with its cells' width and its depth in cells."""
        blocks = self._shown()
        for deep in range(1, len(blocks) + 1):
            stacks = [blocks[start : start + deep] for start in range(0, len(blocks), deep)]
            down = max(sum(len(block.lines) + 2.4 for block in stack) for stack in stacks) - 0.4
            yield stacks, min(room / (len(stacks) * (self._across + 0.3) - 0.3), theme.px(36)), down

    @property
    def _across(self) -> float:
        return len(self.chart.ups if self.chart else ()) + _LABEL_CELLS

    def _placed(self) -> list[tuple[Block, QRectF]]:
        """Each block with its first cell, in as many columns as make the letters largest."""
        room, across = self.height() - self._legend_height(self.width()), self._across
        plans = []
        for stacks, width, down in self._stackings(self.width()):
            height = min(room / down, width * 1.15)
            plans.append((min(width, height * 1.5), height, stacks, down))
        width, height, stacks, down = max(plans, key=lambda plan: min(0.8 * plan[0], plan[1]))
        left = (self.width() - (len(stacks) * (across + 0.3) - 0.3) * width) / 2
        placed = []
        for number, stack in enumerate(stacks):
            x = left + (number * (across + 0.3) + _LABEL_CELLS) * width
            y = 0 if self._one_block else (room - down * height) / 2
            for block in stack:
                placed.append((block, QRectF(x, y + 2 * height, width, height)))
                y += (len(block.lines) + 2.4) * height
        return placed

    def _cells(self, block: Block, first: QRectF) -> Iterator[tuple[Band, int, QRectF]]:
        for down, line in enumerate(block.lines):
            for up in range(len(line.cells)):
                if line.indices[up] or not line.extra:
                    yield line, up, first.translated(up * first.width(), down * first.height())

    def _paint_headings(self, painter: QPainter, block: Block, first: QRectF) -> None:
        assert self.chart
        x, y, width, height = first.x(), first.y(), first.width(), first.height()
        size = min(height * 0.72, width * 0.6)
        title = QRectF(x, y - 2 * height, width * len(self.chart.ups), height)
        painter.setPen(QColor(theme.GOLD))
        painter.setFont(theme.display_font(min(height * 0.85, size * 1.15)))
        painter.drawText(title, _LEFT, block.title)
        painter.setPen(QColor(theme.ASH))
        painter.setFont(theme.body_font(size * 0.9))
        painter.drawText(title, _RIGHT, _("dealer shows"))
        lit = self.lit if self.lit and any(self.lit[0] in n.rows for n in block.lines) else None

        def write(rect: QRectF, align: Qt.AlignmentFlag, text: str, bright: bool) -> None:
            painter.setPen(QColor(theme.FOCUS if bright else theme.ASH))
            painter.setFont(theme.body_font(size, bright))
            painter.drawText(rect, align | Qt.TextFlag.TextDontClip, text)

        for up, value in enumerate(self.chart.ups):
            rect = first.translated(up * width, -height)
            write(rect, CENTRE, value_label(value), lit is not None and lit[1] == up)
        for down, line in enumerate(block.lines):
            rect = QRectF(x - _LABEL_CELLS * width, y + down * height, 2.1 * width, height)
            write(rect, _RIGHT, line.label, lit is not None and lit[0] in line.rows)

    def _paint_cell(
        self, painter: QPainter, line: Band, up: int, rect: QRectF, weight: float
    ) -> None:
        cell, index = line.cells[up], line.indices[up]
        lit = self.lit is not None and self.lit[0] in line.rows and self.lit[1] == up
        fill = QColor(theme.GOLD if lit else _FILLS[(index or cell).move])
        painter.setBrush(fill.darker(170) if self._marks and not (weight or lit) else fill)
        painter.setPen(QPen(QColor(theme.FOCUS), 2) if lit else Qt.PenStyle.NoPen)
        inset = 0.7
        if weight and not lit:
            thickness = 1 + sqrt(weight) * min(rect.width(), rect.height()) / 8
            painter.setPen(QPen(QColor(theme.GOLD), thickness))
            inset += thickness / 2
        painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), 2.5, 2.5)
        inner = rect.adjusted(inset, inset, -inset, -inset)
        if index and not lit:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(theme.BONE), 1))
            painter.drawRoundedRect(inner, 2.5, 2.5)
        if badge := self._badges.get((line.rows[0], up)):
            bar = inner.adjusted(0, inner.height() * 0.82, (badge.share - 1) * inner.width(), 0)
            painter.fillRect(bar, QColor(badge.colour))
        letters = short_letters(index) if index else cell_letters(cell)
        size = min(rect.height() * 0.7, rect.width() * min(0.56, 1.45 / len(letters)))
        painter.setPen(QColor(theme.NIGHT if lit else theme.BONE))
        painter.setFont(theme.body_font(size, lit))
        painter.drawText(rect, CENTRE, letters)

    def _legend(self) -> list[tuple[Cell, str]]:
        cells = {
            cell_letters(c): c for block in self._shown() for n in block.lines for c in n.cells
        }
        order = sorted(cells.items(), key=lambda item: (list(_FILLS).index(item[1].move), item[0]))
        return [(cell, self._name(cell)) for _notation, cell in order]

    def _legend_lines(self, room: int) -> list[list[tuple[Cell, str, int]]]:
        """The entries, each with its width, in as many lines as they need."""
        if self._one_block:
            return []  # the side panel has no room, and says the lit cell in words
        metrics = QFontMetrics(theme.body_font(theme.px(13)))
        lines: list[list[tuple[Cell, str, int]]] = [[]]
        for cell, text in self._legend():
            width = theme.px(_SWATCH + 3 * _GAP) + metrics.horizontalAdvance(text)
            if lines[-1] and width + sum(entry[2] for entry in lines[-1]) > room:
                lines.append([])
            lines[-1].append((cell, text, width))
        return lines

    def _legend_height(self, room: int) -> int:
        return (theme.px(_SWATCH) + theme.px(_GAP)) * len(self._legend_lines(room))

    def _paint_legend(self, painter: QPainter) -> None:
        painter.setFont(theme.body_font(theme.px(13)))
        side, gap = theme.px(_SWATCH), theme.px(_GAP)
        y = self.height() - self._legend_height(self.width()) + gap
        lines = self._legend_lines(self.width())
        widest = max((sum(width for _cell, _text, width in line) for line in lines), default=0)
        for line in lines:
            x = max(0, (self.width() - widest) // 2 + gap)
            for cell, text, width in line:
                swatch = QRectF(x, y, side, side)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(_FILLS[cell.move]))
                painter.drawRoundedRect(swatch, 2.5, 2.5)
                painter.setPen(QColor(theme.BONE))
                painter.drawText(swatch, CENTRE, cell_letters(cell))
                painter.drawText(QRectF(x + side + gap, y, width, side), _LEFT, text)
                x += width
            y += side + gap

    @property
    def _sticks(self) -> bool:
        """Only Pontoon's chart counts the cards."""
        return bool(self.chart and self.chart.rows[0].cards)

    def _name(self, cell: Cell) -> str:
        if cell in FALLBACKS:
            return _(FALLBACKS[cell])
        return move_name(cell.move, PONTOON if self._sticks else CASINO)

    def _place_words(self, line: Band, up: int) -> str:
        assert self.chart
        words = _("{hand} against {card}: {move}.").format(
            hand=row_name(self.chart.rows[line.rows[0]], line.label),
            card=value_label(self.chart.ups[up]),
            move=cell_text(line.cells[up], self._sticks),
        )
        index, badge = line.indices[up], self._badges.get((line.rows[0], up))
        words = index_sentence(index) if index else words
        return f"{words} {badge.words}" if badge else words

    def _words_at(self, point: QPointF) -> str:
        for block, first in self._placed() if self.chart else ():
            for line, up, rect in self._cells(block, first):
                if rect.contains(point):
                    return self._place_words(line, up)
        return ""

    def _in_words(self) -> Iterator[str]:
        """Every line, for a screen reader."""
        for line in (line for block in self._shown() for line in block.lines):
            assert self.chart
            yield from map(index_sentence, filter(None, line.indices))
            if line.extra:
                continue
            runs = []
            for cell, run in groupby(zip(self.chart.ups, line.cells, strict=True), itemgetter(1)):
                ups = [value_label(up) for up, _cell in run]
                text = _("against {first}, {move}")
                if len(ups) > 1:
                    text = _("against {first} to {last}, {move}")
                move = cell_text(cell, self._sticks)
                runs.append(text.format(first=ups[0], last=ups[-1], move=move))
            hand = row_name(self.chart.rows[line.rows[0]], line.label)
            yield _("{hand}: {moves}.").format(hand=hand, moves="; ".join(runs))
