"""The third page: the list of every round."""

from collections.abc import Sequence
from datetime import datetime
from operator import attrgetter

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from chaos_blackjack.engine.cards import Card, Suit
from chaos_blackjack.engine.money import CHIP, chips_text
from chaos_blackjack.engine.picture import HandPicture
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.language import _, localised, ngettext
from chaos_blackjack.models.dates import moment_text
from chaos_blackjack.models.history import (
    Fetch,
    HistoryColumn,
    HistoryModel,
    Index,
    alignment,
    heading,
    mistakes_text,
)
from chaos_blackjack.records.chronicle import Leak, RoundLine, Sieve, Span
from chaos_blackjack.views import theme
from chaos_blackjack.views.chronicle.leaks import leak_text
from chaos_blackjack.views.chronicle.parts import copy_command
from chaos_blackjack.views.keys import cap, means, on_key
from chaos_blackjack.views.overlays import toast
from chaos_blackjack.views.table.lettering import amount_forms, write
from chaos_blackjack.views.widgets import (
    CENTRE,
    Button,
    Choice,
    Frame,
    Line,
    Zooming,
    column,
    own_viewport,
    row,
)
from chaos_blackjack.views.widgets.lists import follow_selection
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.narration import table_name

_SIGNS = dict(zip(Suit, "♠♥♦♣", strict=True))
_INKS = dict(zip(Suit, ("#3d1a5c", "#9c1414", "#134a86", "#2b4a0c"), strict=True))
_SHARES = {HistoryColumn.HAND: 0.28, HistoryColumn.DEALER: 0.24, HistoryColumn.RESULT: 0.48}
"""Of the width that the other columns leave."""
_WIDE_MOMENT = int(datetime(2028, 12, 28, 22, 48).timestamp())
_LEAST_PITCH = 14
_AMOUNTS = {
    HistoryColumn.BET: attrgetter("bet"),
    HistoryColumn.NET: attrgetter("net"),
    HistoryColumn.PURSE: attrgetter("purse"),
}
_LONGEST_AMOUNT = "+99,999.5"
"""Longer ones are shortened, and given in full in their tooltips."""


def _widest() -> dict[HistoryColumn, str]:
    return {
        HistoryColumn.TIME: moment_text(_WIDE_MOMENT),
        HistoryColumn.COACH: mistakes_text(2),
    }


class _Cells(QStyledItemDelegate):
    """Draws hands as small cards, and the rest as text."""

    def __init__(self, model: HistoryModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        texts, line, _number = self._model.row(index.row())
        place, rect = index.column(), QRectF(option.rect)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(rect, QColor(theme.RAISED))
            for y in (rect.top(), rect.bottom() - 1):
                painter.fillRect(QRectF(rect.left(), y, rect.width(), 1), QColor(theme.GOLD))
        rect.adjust(theme.px(5), 0, -theme.px(5), 0)
        if line and place in (HistoryColumn.HAND, HistoryColumn.DEALER):
            ours = line.picture.seats[line.seat].hands
            _paint_hands(
                painter, rect, ours if place == HistoryColumn.HAND else [line.picture.dealer]
            )
        else:
            colour = theme.ASH if place in (HistoryColumn.ROUND, HistoryColumn.TIME) else theme.BONE
            if line and place == HistoryColumn.NET:
                colour = theme.net_colour(line.span.net)
            elif line and place == HistoryColumn.COACH:
                colour = theme.LOSS if line.span.mistakes else theme.ASH
            painter.setPen(QColor(colour))
            painter.setFont(theme.body_font(theme.px(13), place == HistoryColumn.NET))
            metrics, cut = painter.fontMetrics(), Qt.TextElideMode.ElideRight
            text = texts[place]
            if line and place in _AMOUNTS and metrics.horizontalAdvance(text) > rect.width():
                seat = line.picture.seats[line.seat]
                amount = _AMOUNTS[HistoryColumn(place)](seat)
                sign = "+" if place == HistoryColumn.NET and amount > 0 else ""
                text = sign + amount_forms(amount)[:2][-1]
            lines = 2 if place == HistoryColumn.RESULT else 1
            text = metrics.elidedText(text, cut, round(rect.width() * lines))
            wrap = Qt.TextFlag.TextWordWrap if lines > 1 else 0
            painter.drawText(rect, alignment(place) | wrap, text)
        painter.restore()


def _paint_hands(painter: QPainter, room: QRectF, hands: Sequence[HandPicture]) -> None:
    """Too many cards for the room overlap, as in a fan, and at last give way to their totals."""
    width, height, gap = theme.px(20), theme.px(28), theme.px(6)
    cards = sum(len(hand.cards) for hand in hands)
    spare = room.width() - len(hands) * (width + gap) + gap
    pitch = min(width + theme.px(2), spare / max(1, cards - len(hands)))
    if pitch < theme.px(_LEAST_PITCH):
        totals = [str(hand.total) for hand in hands]
        forms = (" · ".join(totals), " ".join(totals))
        write(painter, room, forms, theme.px(13), theme.BONE, left=True)
        return
    card = QRectF(room.left(), round(room.center().y() - height / 2), width, height)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for hand in hands:
        for each in hand.cards:
            _paint_card(painter, card, each, pitch)
            card.translate(pitch, 0)
        card.translate(width + gap - pitch, 0)


def _paint_card(painter: QPainter, rect: QRectF, card: Card, showing: float) -> None:
    painter.setPen(QColor(theme.NIGHT))
    painter.setBrush(QColor(theme.BONE))
    painter.drawRoundedRect(rect, 3, 3)
    painter.setPen(QColor(_INKS[card.suit]))
    half = QRectF(rect.left(), rect.top() + 1, min(showing, rect.width()), rect.height() / 2 - 1)
    painter.setFont(theme.body_font(min(theme.px(12), half.width() * 0.75), True))
    flags = CENTRE | Qt.TextFlag.TextDontClip
    painter.drawText(half, flags, card.rank.replace("T", "10"))
    painter.drawText(half.translated(0, half.height() - 1), flags, _SIGNS[card.suit])


class RoundList(QTableView, Zooming):
    entered_row = Signal()

    def __init__(self, model: HistoryModel) -> None:
        super().__init__()
        own_viewport(self)
        self._widest = _widest()
        self.setModel(model)
        self.setItemDelegate(_Cells(model, self))
        self.setAccessibleName(_("Rounds, newest first"))
        self.setAccessibleDescription(_("{key} replays the round.").format(key=cap(Action.PROCEED)))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(10)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
        follow_selection(self)
        self.doubleClicked.connect(self.entered_row)
        self.rezoom()

    def make_room(self, rounds: int, table: Table | None, amount: str) -> None:
        """`amount` is as long as any in the list."""
        self._widest |= dict.fromkeys(_AMOUNTS, min(amount, _LONGEST_AMOUNT, key=len))
        tables = (table,) if table and table not in PURSE_TABLES else PURSE_TABLES
        self._widest[HistoryColumn.TABLE] = max(map(table_name, tables), key=len)
        self._widest[HistoryColumn.ROUND] = localised(f"{rounds:,}")
        self._share_width()

    def rezoom(self) -> None:
        self.verticalHeader().setDefaultSectionSize(theme.px(34))
        self._share_width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def keyboardSearch(self, search: str) -> None:
        """Qt's own would read every round in the save."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if means(event, Action.PROCEED):
            event.ignore()
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self.selectRow(0 if event.key() == Qt.Key.Key_Home else self.model().rowCount() - 1)
        else:
            super().keyPressEvent(event)

    def _share_width(self) -> None:
        cell, head = (QFontMetrics(theme.body_font(theme.px(size))) for size in (13, 14))
        widths = {
            place: max(cell.horizontalAdvance(text), head.horizontalAdvance(heading(place)))
            + theme.px(18)
            for place, text in self._widest.items()
        }
        spare = self.viewport().width() - sum(widths.values())
        for place in HistoryColumn:
            self.setColumnWidth(place, widths.get(place) or int(spare * _SHARES.get(place, 0)))


class Rounds(Frame):
    replay_wanted = Signal(object, int)
    """Gives the RoundLine and its number in the list."""
    copy_wanted = Signal(object)
    sieve_chosen = Signal(object)

    def __init__(self) -> None:
        parts = column(margin=10)
        super().__init__(parts, "panel")
        self.model = HistoryModel(self)
        self.list = RoundList(self.model)
        self.note = Line(role="quiet")
        self._copier = Button(_("Copy as command"), self._copy, key=Action.COPY_ROUND)
        self._replayer = Button(_("Replay"), self._replay, "primary", key=Action.PROCEED)
        self.sieve = Choice(_("Which rounds"), {}).when_chosen(self.sieve_chosen.emit)
        self.sieve.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        parts.add((self.list, 1), row(self.sieve, (self.note, 1), self._copier, self._replayer))
        self.list.entered_row.connect(self._replay)
        on_key(self, Action.PROCEED, self._replay)
        on_key(self, Action.COPY_ROUND, self._copy)

    @property
    def rows(self) -> tuple[int, int]:
        """The top row and the chosen one."""
        return self.list.verticalScrollBar().value(), max(0, self.list.currentIndex().row())

    def show_sieve(self, sieve: Sieve, count: int, whole: Span, table: Table | None) -> None:
        """`count` rounds pass it, out of the `whole`."""
        sieves: dict[Sieve, str] = {False: _("All rounds"), True: _("With a mistake")}
        if isinstance(sieve, Leak):
            sieves[sieve] = leak_text(sieve)
        self.sieve.offer(sieves, sieve)
        most = max(whole.highest, whole.opening)
        self._copier.setVisible(table is not Table.ASCENSION)  # `deal` knows no boons
        self.list.make_room(whole.rounds, table, f"+{chips_text(most - most % CHIP)}.55")
        text = ngettext("{count:,} round, newest first", "{count:,} rounds, newest first", count)
        self.note.setText(text.format(count=count) if count else _("No round has such a mistake"))

    def show_rounds(self, count: int, fetch: Fetch, keep_place: bool) -> None:
        rows = self.rows if keep_place else (0, 0)
        self.model.show_rounds(count, fetch)
        self._copier.setEnabled(count > 0)
        self._replayer.setEnabled(count > 0)
        self._scroll(*rows)

    def return_to(self, top: int, chosen: int) -> None:
        self._scroll(top, chosen)
        self.list.setFocus()

    def copy_command(self, command: str) -> None:
        copy_command(self, command)

    def _scroll(self, top: int, chosen: int) -> None:
        self.list.selectRow(chosen)
        self.list.updateGeometries()
        self.list.verticalScrollBar().setValue(top)

    def _chosen(self) -> RoundLine | None:
        if not self.model.rowCount():
            return None
        line = self.model.row(self.rows[1]).line
        if line is None:
            toast(self, _("This round's record is damaged, and cannot be read."))
        return line

    def _replay(self) -> None:
        if line := self._chosen():
            self.replay_wanted.emit(line, self.model.row(self.rows[1]).number)

    def _copy(self) -> None:
        if self._copier.isVisible() and (line := self._chosen()):
            self.copy_wanted.emit(line)
