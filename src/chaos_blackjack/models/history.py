"""Every round as a row, newest first. A row is read from the save only when it is shown."""

from collections.abc import Callable
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from chaos_blackjack.engine.money import chips_text, signed_text
from chaos_blackjack.engine.picture import HandPicture
from chaos_blackjack.engine.result import Result
from chaos_blackjack.language import N_, _, localised, ngettext, pgettext
from chaos_blackjack.models.dates import moment_text
from chaos_blackjack.records.chronicle import RoundLine
from chaos_blackjack.words import narration

Index = QModelIndex | QPersistentModelIndex
Fetch = Callable[[int], tuple[int, RoundLine | None]]
"""For a place counted from the oldest: the round's number, and the round if it can be read."""

_ROOT = QModelIndex()
_ROWS_KEPT = 256
_ROLES = Qt.ItemDataRole


class HistoryColumn(IntEnum):
    ROUND = 0
    TIME = 1
    TABLE = 2
    HAND = 3
    DEALER = 4
    RESULT = 5
    BET = 6
    NET = 7
    PURSE = 8
    COACH = 9


NUMBERS = (HistoryColumn.ROUND, HistoryColumn.BET, HistoryColumn.NET, HistoryColumn.PURSE)
_SPLIT_RESULTS = {Result.WIN: N_("win"), Result.LOSE: N_("lose"), Result.PUSH: N_("push")}


class Row(NamedTuple):
    texts: tuple[str, ...]
    line: RoundLine | None
    number: int


class HistoryModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._count = 0
        self._fetch: Fetch = lambda place: (0, None)
        self.row = lru_cache(_ROWS_KEPT)(self._read)

    def show_rounds(self, count: int, fetch: Fetch) -> None:
        self.beginResetModel()
        self._count, self._fetch = count, fetch
        self.row.cache_clear()
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(HistoryColumn)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _ROLES.DisplayRole
    ) -> Any:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        if role == _ROLES.TextAlignmentRole:
            return alignment(section)
        return heading(section) if role == _ROLES.DisplayRole else None

    def data(self, index: Index, role: int = _ROLES.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role in (_ROLES.DisplayRole, _ROLES.ToolTipRole):
            return self.row(index.row()).texts[index.column()]
        if role == _ROLES.AccessibleTextRole:
            text = _("{label}: {value}")
            return text.format(label=heading(index.column()), value=self.data(index))
        return None

    def _read(self, row: int) -> Row:
        number, line = self._fetch(self._count - 1 - row)
        texts = _texts(line) if line else {HistoryColumn.RESULT: _("This round cannot be read")}
        texts[HistoryColumn.ROUND] = localised(f"{number:,}")
        return Row(tuple(texts.get(column, "") for column in HistoryColumn), line, number)


def heading(column: int) -> str:
    return {
        HistoryColumn.ROUND: _("Round"),
        HistoryColumn.TIME: _("Time"),
        HistoryColumn.TABLE: _("Table"),
        HistoryColumn.HAND: _("Hand"),
        HistoryColumn.DEALER: _("Dealer"),
        HistoryColumn.RESULT: _("Result"),
        HistoryColumn.BET: pgettext("amount", "Bet"),
        HistoryColumn.NET: _("Net"),
        HistoryColumn.PURSE: _("Chips"),
        HistoryColumn.COACH: _("Coach"),
    }[HistoryColumn(column)]


def mistakes_text(count: int) -> str:
    return ngettext("{count:,} mistake", "{count:,} mistakes", count).format(count=count)


def alignment(column: int) -> Qt.AlignmentFlag:
    flags = Qt.AlignmentFlag
    if column == HistoryColumn.COACH:
        return flags.AlignCenter
    return flags.AlignVCenter | (flags.AlignRight if column in NUMBERS else flags.AlignLeft)


def _texts(line: RoundLine) -> dict[HistoryColumn, str]:
    span, rules, picture, place, table = line
    seat = picture.seats[place]
    settled = [hand.settled for hand in seat.hands if hand.settled]
    result = narration.reason_text(settled[0], picture, rules)
    if len(settled) > 1:
        results = ", ".join(_(_SPLIT_RESULTS[each.result]) for each in settled)
        result = _("Split: {results}").format(results=results)
    if seat.insurance_net:
        result = _("{result}, insured").format(result=result)
    flawless = _("No mistake") if span.judged else ""

    def held(hand: HandPicture) -> str:
        return f"{', '.join(card.name for card in hand.cards)}: {narration.hand_text(hand, rules)}"

    return {
        HistoryColumn.TIME: moment_text(span.latest),
        HistoryColumn.TABLE: narration.table_name(table),
        HistoryColumn.HAND: "; ".join(map(held, seat.hands)),
        HistoryColumn.DEALER: held(picture.dealer),
        HistoryColumn.RESULT: result,
        HistoryColumn.BET: chips_text(seat.bet),
        HistoryColumn.NET: signed_text(seat.net),
        HistoryColumn.PURSE: chips_text(seat.purse),
        HistoryColumn.COACH: mistakes_text(span.mistakes) if span.mistakes else flawless,
    }
