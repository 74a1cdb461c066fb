"""How well each cell is known, marked on the chart."""

from collections.abc import Mapping

from PySide6.QtCore import QObject

from chaos_blackjack.language import _
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.records.recall import Mastery, Recall
from chaos_blackjack.views import theme
from chaos_blackjack.views.coach.chart_blocks import CellBadge, Spot
from chaos_blackjack.views.coach.chart_dialog import ChartDialog
from chaos_blackjack.views.coach.panel import Remark
from chaos_blackjack.views.widgets import Switch
from chaos_blackjack.words.drills import progress

_BARS = {
    Mastery.MISSED: (0.0, theme.LOSS),
    Mastery.LEARNING: (0.5, theme.GOLD),
    Mastery.MASTERED: (1.0, theme.WIN),
}


class MasteryMarks(QObject):
    """They take turns with the indices, since both use the foot of a cell."""

    def __init__(self, dialog: ChartDialog, chart: Chart, recalls: Mapping[Spot, Recall]) -> None:
        """`recalls` has the cells that have been asked."""
        super().__init__(dialog)
        self._dialog, self._chart, self._recalls = dialog, chart, recalls
        self.key = Remark("note")
        self.switch = Switch(_("Mastery"))
        dialog.body.insertWidget(dialog.body.indexOf(dialog.chart), self.key)
        dialog.buttons.insertWidget(dialog.buttons.indexOf(dialog.with_indices), self.switch)
        self.switch.toggled.connect(self._show)
        dialog.with_indices.toggled.connect(self._give_way)
        self.switch.setChecked(not dialog.with_indices.isChecked())

    def _give_way(self, indices_shown: bool) -> None:
        if indices_shown:
            self.switch.setChecked(False)

    def _show(self, wanted: bool) -> None:
        view, recalls = self._dialog.chart, self._recalls if wanted else {}
        if wanted:
            self._dialog.with_indices.setChecked(False)
        rings = {spot: 1 for spot, recall in recalls.items() if recall.mastery is Mastery.MISSED}
        view.show_chart(self._chart, view.lit, rings)
        view.show_badges(
            {
                spot: CellBadge(*_BARS[recall.mastery], progress.recall_text(recall))
                for spot, recall in recalls.items()
            }
        )
        self.key.say(progress.mastery_text(self._chart, recalls) if wanted else "")
