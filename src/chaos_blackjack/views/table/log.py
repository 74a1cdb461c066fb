"""The round in words."""

from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from chaos_blackjack.engine.events import Event, Opened
from chaos_blackjack.language import _
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.widgets import Frame, Label, column

_MOST_LINES = 200


class LogPanel(Frame):
    def __init__(self, model: TableModel) -> None:
        self.text = QTextEdit(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        super().__init__(column(Label(_("Log"), "subheading"), (self.text, 1), gap=4))
        self._model = model
        self.text.setAccessibleName(_("Log of the round"))
        self.text.setProperty("role", "log")
        self.text.setMinimumHeight(1)
        self.text.document().setMaximumBlockCount(_MOST_LINES)
        self.text.verticalScrollBar().rangeChanged.connect(self._scroll_down)
        model.happened.connect(self._add)
        model.jumped.connect(self._rewrite)
        self._rewrite()

    def _add(self, event: Event) -> None:
        if line := self._model.describe(event, self._model.picture):
            self._append(line, gap=16 if isinstance(event, Opened) else 4)

    def _rewrite(self) -> None:
        self.text.clear()
        for line in self._model.log():
            self._append(line, gap=4)

    def _append(self, line: str, gap: int) -> None:
        cursor = QTextCursor(self.text.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if not cursor.atStart():
            spacing = QTextBlockFormat()
            spacing.setTopMargin(theme.px(gap))
            cursor.insertBlock(spacing)
        cursor.insertText(line)
        self._scroll_down()

    def _scroll_down(self) -> None:
        bar = self.text.verticalScrollBar()
        bar.setValue(bar.maximum())
