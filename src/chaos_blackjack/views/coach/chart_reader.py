"""The whole chart, read a cell at a time with the arrow keys."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from chaos_blackjack.language import _
from chaos_blackjack.views.coach.chart import ChartView
from chaos_blackjack.views.widgets import announce

_STEPS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
}


class ChartReader(ChartView):
    moved = Signal()
    """Another cell is lit."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._step(0, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := _STEPS.get(Qt.Key(event.key())):
            self._step(*step)
            announce(self, self.lit_words())
        else:
            super().keyPressEvent(event)

    def _step(self, down: int, across: int) -> None:
        if not self.chart:
            return
        lines = [line.rows for block in self._blocks for line in block.lines if not line.extra]
        row, up = self.lit or (0, 0)
        place = next(place for place, rows in enumerate(lines) if row in rows)
        self.lit = lines[(place + down) % len(lines)][0], (up + across) % len(self.chart.ups)
        self.update()
        self.moved.emit()

    def _in_words(self) -> Iterator[str]:
        yield _("The arrow keys read each cell.")
        yield from super()._in_words()
