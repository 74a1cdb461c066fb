"""The whole strategy chart."""

from chaos_blackjack.engine.rules import CASINO_OPTIONS, Rules, Table
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import _
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.views.coach.chart import ChartView, spot_of
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import Label
from chaos_blackjack.words import rulebook
from chaos_blackjack.words.charts import FRESH_SHOE
from chaos_blackjack.words.coach import no_answer_text
from chaos_blackjack.words.narration import table_name


def _terms(rules: Rules) -> str:
    if rules.table is not Table.CASINO:
        return rulebook.summary(rules)
    return " · ".join(_(option.choice_in(rules).term) for option in CASINO_OPTIONS)


class ChartDialog(Sheet):
    def __init__(self, rules: Rules, seen: Sight | None) -> None:
        """The cell of the hand in `seen` is lit."""
        title = _("Strategy at the {table} table").format(table=table_name(rules.table))
        super().__init__(title, 1080, 560)
        self._lit = spot_of(seen)
        self.chart = ChartView()
        self.note = Label(_("Working it out…"), "quiet", wrap=True)
        self.fill(Label(_terms(rules), wrap=True), (self.chart, 1))
        self.buttons.insertWidget(0, self.note, 100)
        self.add_button(_("Close"), self.accept, "primary")

    def show_chart(self, chart: Chart) -> None:
        self.chart.show_chart(chart, self._lit)
        self.note.setText(f"{self.chart.lit_words()} {_(FRESH_SHOE)}".strip())

    def show_fault(self, reason: str) -> None:
        self.note.setText(no_answer_text(reason))
