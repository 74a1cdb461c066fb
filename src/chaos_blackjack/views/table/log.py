"""The round in words."""

from PySide6.QtWidgets import QPlainTextEdit

from chaos_blackjack.engine.events import Event, Opened
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views.widgets import Frame, Label, column

_MOST_LINES = 300


class LogPanel(Frame):
    def __init__(self, model: TableModel) -> None:
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        super().__init__(column(Label("Log", "subheading"), (self.text, 1), gap=4))
        self._model = model
        self.text.setAccessibleName("Log of the round")
        self.text.setMaximumBlockCount(_MOST_LINES)
        model.happened.connect(self._add)
        model.jumped.connect(self._rewrite)

    def _add(self, event: Event) -> None:
        if line := self._model.describe(event, self._model.picture):
            self.text.appendPlainText(
                f"\n{line}" if isinstance(event, Opened) and self.text.blockCount() > 1 else line
            )
            self._scroll_down()

    def _rewrite(self) -> None:
        self.text.setPlainText("\n".join(self._model.log()))
        self._scroll_down()

    def _scroll_down(self) -> None:
        bar = self.text.verticalScrollBar()
        bar.setValue(bar.maximum())
