"""The round in words."""

from collections import deque
from dataclasses import dataclass

from PySide6.QtGui import QTextBlockFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from chaos_blackjack.engine.events import Event, Opened
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.language import _
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.table import timing
from chaos_blackjack.views.table.motion import Motion
from chaos_blackjack.views.widgets import Frame, Label, column

_MOST_LINES = 200


@dataclass(eq=False)
class _HeldLine:
    line: str
    gap: int
    due: bool = False


class LogPanel(Frame):
    """A line waits for its card to land, and later lines wait behind it."""

    def __init__(self, model: TableModel, motion: Motion) -> None:
        self.text = QTextEdit(readOnly=True, tabChangesFocus=True, undoRedoEnabled=False)
        super().__init__(column(Label(_("Log"), "subheading"), (self.text, 1), gap=4))
        self._model, self._motion = model, motion
        self._waiting: deque[_HeldLine] = deque()
        self.text.setAccessibleName(_("Log of the round"))
        self.text.setProperty("role", "log")
        self.text.setMinimumHeight(1)
        self.text.document().setMaximumBlockCount(_MOST_LINES)
        self.text.verticalScrollBar().rangeChanged.connect(self._scroll_down)
        model.happened.connect(self._add)
        model.jumped.connect(self._rewrite)
        self._rewrite()

    def _add(self, event: Event) -> None:
        reopened = self._before_the_bet and isinstance(event, Opened)
        self._note_the_phase()
        if not reopened and (line := self._model.describe(event, self._model.picture)):
            wait = 0 if self._model.hurried else timing.landing(event)
            self._queue(_HeldLine(line, 16 if isinstance(event, Opened) else 4), wait)

    def _note_the_phase(self) -> None:
        """In a trial, an offering before the bet opens the same round again."""
        picture = self._model.picture
        self._before_the_bet = bool(picture.standing) and picture.phase is Phase.BETTING

    def _rewrite(self) -> None:
        self._note_the_phase()
        self.text.clear()
        self._waiting.clear()
        wait = timing.FLIGHT if self._motion.busy else 0
        for line in self._model.log():
            self._queue(_HeldLine(line, 4), wait)

    def _queue(self, waiting: _HeldLine, wait: int) -> None:
        def release() -> None:
            waiting.due = True
            while self._waiting and self._waiting[0].due:
                first = self._waiting.popleft()
                self._append(first.line, first.gap)

        self._waiting.append(waiting)
        self._motion.later(waiting, wait, release)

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
