"""The strategy chart as one printed page, in black, white and grey."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter, QPen

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.odds.advice import Cell, Chart
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index
from chaos_blackjack.views import theme
from chaos_blackjack.views.coach.chart_blocks import Band, Block, blocks_of
from chaos_blackjack.views.widgets import CENTRE
from chaos_blackjack.words.charts import FALLBACKS, cell_letters, value_label
from chaos_blackjack.words.coach import count_text
from chaos_blackjack.words.indices import count_name, index_letters, index_move, index_place
from chaos_blackjack.words.narration import move_name

_WIDTH, _MARGIN = 1000, 50
"""All lengths are in thousandths of the page's width."""
_LABEL, _LIST, _GAP = 64, 304, 16
_LEGEND_COLUMNS, _LEGEND_LINE = 4, 28
_DOTS_AN_INCH = 200
_MOST_LISTED = 60
"""More indices than this would be too small to read."""
_GREYS = {Move.HIT: 255, Move.STAND: 210, Move.DOUBLE: 0, Move.SPLIT: 110, Move.SURRENDER: 255}
_BLACK, _WHITE = QColor("black"), QColor("white")
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ChartPage(NamedTuple):
    title: str
    terms: str
    rules: Rules
    chart: Chart
    indices: Sequence[Index] = ()
    system: System = System.HI_LO

    def as_pdf(self) -> bytes:
        buffer = _buffer()
        writer = QPdfWriter(buffer)
        writer.setTitle(self.title)
        writer.setPageSize(_paper())
        writer.setPageMargins(QMarginsF())
        _Printing(self, writer).print()
        return bytes(buffer.data().data())

    def as_png(self) -> bytes:
        image = QImage(_paper().sizePixels(_DOTS_AN_INCH), QImage.Format.Format_Grayscale8)
        image.fill(_WHITE)
        _Printing(self, image).print()
        image.setDotsPerMeterX(dots := round(_DOTS_AN_INCH / 0.0254))
        image.setDotsPerMeterY(dots)
        buffer = _buffer()
        image.save(buffer, "PNG")  # type: ignore[call-overload]
        return bytes(buffer.data().data())


def _buffer() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    return buffer


def _paper() -> QPageSize:
    letter = QLocale.system().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    return QPageSize(QPageSize.PageSizeId.Letter if letter else QPageSize.PageSizeId.A4)


class _Printing:
    def __init__(self, page: ChartPage, device: QPaintDevice) -> None:
        self._page, self._painter = page, QPainter(device)
        scale = device.width() / _WIDTH
        self._painter.scale(scale, scale)
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        whole = QRectF(0, 0, _WIDTH, device.height() / scale)
        self._room = whole.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)

    def print(self) -> None:
        page, room = self._page, self._room
        with self._painter:
            self._write(
                QRectF(room.left(), room.top(), room.width(), 40), page.title, 30, bold=True
            )
            room.setTop(room.top() + 44)
            room.setTop(self._paragraph(room, page.terms, 15) + 10)
            self._legend(room)
            if page.indices:
                self._list(room.adjusted(room.width() - _LIST, 0, 0, 0))
                room.setRight(room.right() - _LIST - _GAP)
            self._blocks(room)

    def _blocks(self, room: QRectF) -> None:
        blocks = [
            Block(title, tuple(line for line in lines if not line.extra))
            for title, lines in blocks_of(self._page.chart, self._page.indices)
        ]
        height = min(room.height() / sum(len(block.lines) + 1.5 for block in blocks), 40)
        width = (room.width() - _LABEL) / len(self._page.chart.ups)
        first = QRectF(room.left() + _LABEL, room.top(), width, height)
        for block in blocks:
            first.translate(0, height / 2)
            self._heading(block, first)
            for line in block.lines:
                first.translate(0, height)
                self._line(line, first)
            first.translate(0, height)

    def _heading(self, block: Block, first: QRectF) -> None:
        size = first.height() * 0.6
        title = QRectF(first.left() - _LABEL, first.top() - size / 2, _LABEL * 3, size)
        self._write(title, block.title, size, bold=True)
        for up, value in enumerate(self._page.chart.ups):
            rect = first.translated(up * first.width(), 0).adjusted(0, size * 0.6, 0, 0)
            self._write(rect, value_label(value), size * 0.9, CENTRE, bold=True)

    def _line(self, line: Band, first: QRectF) -> None:
        label = QRectF(first.left() - _LABEL, first.top(), _LABEL - 8, first.height())
        self._write(label, line.label, first.height() * 0.56, _RIGHT, bold=True)
        row = self._page.chart.rows[line.rows[0]]
        own = [index for index in self._page.indices if index.line == (row.section, row.total)]
        for up, cell in enumerate(line.cells):
            notes = [index_letters(each) for each in own if each.up == self._page.chart.ups[up]]
            self._cell(first.translated(up * first.width(), 0), cell, notes)

    def _cell(self, rect: QRectF, cell: Cell, notes: Sequence[str] = ()) -> None:
        painter, grey = self._painter, _GREYS[cell.move]
        painter.setPen(QPen(QColor(128, 128, 128), 0.8))
        painter.setBrush(QColor(grey, grey, grey))
        painter.drawRect(rect)
        if cell.move is Move.SURRENDER:
            painter.setPen(QPen(_BLACK, 2.4))
            painter.drawRect(rect.adjusted(1.6, 1.6, -1.6, -1.6))
        ink, own = _WHITE if grey < 128 else _BLACK, rect.adjusted(3, 0, -3, 0)
        if notes:
            own.setWidth(own.width() * 0.45)
            height = (rect.height() - 4) / len(notes)
            for place, note in enumerate(notes):
                top = rect.top() + 2 + place * height
                box = QRectF(own.right(), top, rect.right() - own.right() - 3, height)
                self._write(box, note, min(height, 12), CENTRE, ink=ink)
            own.adjust(-1, 0, -3, 0)  # or Dh and D−1 would run together
        self._write(own, cell_letters(cell), rect.height() * 0.58, CENTRE, bold=True, ink=ink)

    def _legend(self, room: QRectF) -> None:
        """It takes the foot of the `room`."""
        page = self._page
        cells = {cell_letters(cell): cell for row in page.chart.rows for cell in row.cells}
        order = sorted(cells, key=lambda key: (list(_GREYS).index(cells[key].move), key))
        room.setBottom(room.bottom() - _LEGEND_LINE * ceil(len(order) / _LEGEND_COLUMNS) - 22)
        width = room.width() / _LEGEND_COLUMNS
        for place, cell in enumerate(map(cells.__getitem__, order)):
            down, across = divmod(place, _LEGEND_COLUMNS)
            swatch = QRectF(
                room.left() + across * width, room.bottom() + down * _LEGEND_LINE, 36, 24
            )
            self._cell(swatch, cell)
            name = _(FALLBACKS[cell]) if cell in FALLBACKS else move_name(cell.move, page.rules)
            self._write(QRectF(swatch.right() + 6, swatch.top(), width - 48, 24), name, 15)
        foot = QRectF(room.left(), swatch.bottom() + 6, room.width(), 20)
        self._write(foot, _("Your hand is down the side, and the dealer's card along the top."), 13)
        room.setBottom(room.bottom() - _GAP)

    def _list(self, room: QRectF) -> None:
        page = self._page
        self._write(QRectF(room.left(), room.top(), _LIST, 26), _("Indices"), 18, bold=True)
        room.setTop(room.top() + 28)
        key = _(
            "By the {count}, the most valuable first. On the chart, a small S+2 is Stand from +2 "
            "upwards."
        ).format(count=count_name(page.system))
        if page.rules.surrender:
            key = " ".join([key, _("Decide on surrender first.")])
        room.setTop(self._paragraph(room, key, 12) + 8)
        lines = [(_("Hand"), _("Move"), _("From"), _("Otherwise"))] + [
            (index_place(i), index_move(i.move), count_text(i.count), index_move(i.otherwise))
            for i in page.indices[:_MOST_LISTED]
        ]
        if (more := len(page.indices) - _MOST_LISTED) > 0:
            text = ngettext("{count} more is on the chart.", "{count} more are on the chart.", more)
            room.setBottom(room.bottom() - 24)
            self._write(QRectF(room.left(), room.bottom(), _LIST, 24), text.format(count=more), 12)
        height = min(room.height() / len(lines), 26)
        for place, texts in enumerate(lines):
            rect = QRectF(room.left(), room.top() + place * height, _LIST, height)
            self._painter.setPen(QPen(QColor(170, 170, 170), 0.6))
            self._painter.drawLine(rect.bottomLeft(), rect.bottomRight())
            for text, share in zip(texts, (0.43, 0.22, 0.13, 0.22), strict=True):
                rect.setWidth(share * _LIST - 5)
                self._write(rect, text, min(height * 0.8, 11), bold=not place or text is texts[2])
                rect.translate(share * _LIST, 0)

    def _paragraph(self, room: QRectF, text: str, size: float) -> float:
        """Gives its foot."""
        self._painter.setPen(_BLACK)
        self._painter.setFont(_font(size))
        self._painter.drawText(room, Qt.TextFlag.TextWordWrap, text)
        return self._painter.boundingRect(room, Qt.TextFlag.TextWordWrap, text).bottom()

    def _write(
        self,
        rect: QRectF,
        text: str,
        size: float,
        align: Qt.AlignmentFlag = _LEFT,
        *,
        bold: bool = False,
        ink: QColor = _BLACK,
    ) -> None:
        """On one line, and smaller than `size` if it must be."""
        painter = self._painter
        painter.setFont(_font(size, bold))
        if (needed := painter.boundingRect(rect, align, text).width()) > rect.width():
            painter.setFont(_font(int(size * rect.width() / needed), bold))
        painter.setPen(ink)
        painter.drawText(rect, align | Qt.TextFlag.TextDontClip, text)


def _font(size: float, bold: bool = False) -> QFont:
    font = theme.body_font(size, bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # the page is scaled
    return font
