"""The chart, with how well each cell is known."""

from collections.abc import Mapping

from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.records.recall import Mastery, Recall
from chaos_blackjack.views import theme
from chaos_blackjack.views.coach.chart import CellBadge, Spot
from chaos_blackjack.views.coach.chart_dialog import ChartDialog
from chaos_blackjack.views.widgets import Label
from chaos_blackjack.words.drills import progress

_BARS = {
    Mastery.MISSED: (0.25, theme.LOSS),
    Mastery.LEARNING: (0.6, theme.GOLD),
    Mastery.MASTERED: (1.0, theme.WIN),
}


class MasteryDialog(ChartDialog):
    def __init__(self, rules: Rules, seen: Sight | None) -> None:
        super().__init__(rules, seen)
        self.mastery = Label(role="note", wrap=True)
        self.fill(self.mastery)

    def show_mastery(self, chart: Chart, recalls: Mapping[Spot, Recall]) -> None:
        self.show_chart(chart)
        self.chart.show_badges(
            {
                spot: CellBadge(*_BARS[recall.mastery], progress.recall_text(recall))
                for spot, recall in recalls.items()
                if recall.asked
            }
        )
        self.mastery.setText(progress.mastery_text(chart, recalls))
