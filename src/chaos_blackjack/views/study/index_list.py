"""A game's indices, to tick for learning and to edit."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import _
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index, parse_count
from chaos_blackjack.records.method import IndexChoice
from chaos_blackjack.views import theme
from chaos_blackjack.views.dialogs.base import Confirmation
from chaos_blackjack.views.overlays import open_sheet
from chaos_blackjack.views.widgets import (
    STRETCH,
    Button,
    Frame,
    Label,
    Line,
    announce,
    column,
    row,
    sentence,
)
from chaos_blackjack.views.widgets.lists import follow_selection
from chaos_blackjack.words.coach import count_text, no_answer_text
from chaos_blackjack.words.indices import count_name, index_move, index_place, index_sentence

_HAND, _MOVE, _FROM, _OTHERWISE = range(4)
_TICKS = {True: Qt.CheckState.Checked, False: Qt.CheckState.Unchecked}


class IndexList(Frame):
    edited = Signal(object)
    """With every choice, or with none to go back to the computed ones."""

    def __init__(self, game: str) -> None:
        self.list, self.field = QTreeWidget(), QLineEdit()
        self.summary, self.fault = Label(role="note", wrap=True), Line(role="error")
        self.reset = Button(_("Back to the computed ones…"), self._ask_to_reset)
        self._editor = Frame(
            row(Label(_("From")), Frame(column(self.field), width=64), STRETCH, self.reset)
        )
        heading = Line(_("Indices for {game}").format(game=game), "heading")
        parts = column(
            heading, self.summary, (self.list, 1), self._editor, self.fault, gap=4, margin=12
        )
        self._choices: Sequence[IndexChoice] = ()
        self._computed: Sequence[Index] = ()
        super().__init__(parts, "panel")
        self._items: list[QTreeWidgetItem] = []
        self.list.setAccessibleName(_("Indices to learn"))
        follow_selection(self.list)
        self.list.setRootIsDecorated(False)
        self.list.setAllColumnsShowFocus(True)
        self.list.setHeaderLabels([_("Learn"), _("Move"), _("From"), _("Otherwise")])
        header = self.list.header()
        header.setSectionsMovable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_HAND, QHeaderView.ResizeMode.Fixed)
        self.list.itemChanged.connect(self._on_ticked)
        self.list.currentItemChanged.connect(self._show_count)
        self.list.itemActivated.connect(self._edit_count)
        self.field.setAccessibleName(_("The count from which the move is right"))
        self.field.editingFinished.connect(self._on_typed)

    def show_waiting(self) -> None:
        self._choices, self._items = (), []
        self.list.clear()
        self.summary.setText(_("Working it out…"))
        self._editor.setEnabled(False)

    def show_fault(self, reason: str) -> None:
        self.summary.setText(no_answer_text(reason))

    def show_choices(
        self, choices: Sequence[IndexChoice], computed: Sequence[Index], system: System
    ) -> None:
        self._choices, self._computed = choices, computed
        self.list.blockSignals(True)
        if not self._items:
            self._items = [QTreeWidgetItem(self.list) for _choice in choices]
            self.list.setCurrentItem(self._items[0])
        for item, choice, usual in zip(self._items, choices, computed, strict=True):
            _fill(item, choice, usual)
        self.list.blockSignals(False)
        self.rezoom()
        text = _("Ticked: {learnt} of {all}, the most valuable first, by the {count}.")
        learnt = sum(choice.learnt for choice in choices)
        self.summary.setText(text.format(learnt=learnt, all=len(choices), count=count_name(system)))
        self._editor.setEnabled(True)
        self._show_count()

    def rezoom(self) -> None:
        super().rezoom()
        # Qt's own measure leaves out the style sheet's larger tick box.
        width = self.list.fontMetrics().horizontalAdvance
        widest = max((width(index_place(index)) for index in self._computed), default=0)
        self.list.setColumnWidth(_HAND, max(widest, theme.px(120)) + theme.px(50))

    @property
    def _place(self) -> int:
        return self.list.currentIndex().row()

    def _show_count(self) -> None:
        self.fault.clear()
        self.field.setText(
            count_text(self._choices[self._place].entry.count) if self._items else ""
        )

    def _edit_count(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _on_ticked(self, item: QTreeWidgetItem) -> None:
        place, learnt = self._items.index(item), item.checkState(_HAND) is Qt.CheckState.Checked
        self._change(place, self._choices[place]._replace(learnt=learnt))

    def _on_typed(self) -> None:
        if not self._items:
            return
        try:
            count = parse_count(self.field.text())
        except InvalidInputError as error:
            self.fault.setText(sentence(str(error)))
            announce(self, self.fault.text())
            return
        entry, learnt = self._choices[self._place]
        self._change(self._place, IndexChoice(entry._replace(count=count), learnt))

    def _change(self, place: int, choice: IndexChoice) -> None:
        self.edited.emit([*self._choices[:place], choice, *self._choices[place + 1 :]])

    def _ask_to_reset(self) -> None:
        text = _("Your own counts and ticks for these rules and this system will be lost.")
        title = _("Go back to the computed indices?")
        open_sheet(self, Confirmation(title, text, _("Go back"), lambda: self.edited.emit([])))


def _fill(item: QTreeWidgetItem, choice: IndexChoice, usual: Index) -> None:
    index, start = choice.entry, count_text(choice.entry.count)
    if index != usual:
        start = _("{count} (was {computed})").format(count=start, computed=count_text(usual.count))
    item.setCheckState(_HAND, _TICKS[choice.learnt])
    item.setText(_HAND, index_place(index))
    item.setText(_MOVE, index_move(index.move))
    item.setText(_FROM, start)
    item.setText(_OTHERWISE, index_move(index.otherwise))
    item.setData(_HAND, Qt.ItemDataRole.AccessibleTextRole, index_sentence(index))
