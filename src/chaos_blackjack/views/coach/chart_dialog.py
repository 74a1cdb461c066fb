"""The whole strategy chart."""

from chaos_blackjack.engine.rules import CASINO_OPTIONS, Rules, Table
from chaos_blackjack.views.coach.chart import ChartView
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import Label
from chaos_blackjack.words import rulebook
from chaos_blackjack.words.narration import table_name


def _terms(rules: Rules) -> str:
    if rules.table is not Table.CASINO:
        return rulebook.summary(rules)
    return " · ".join(option.choice_in(rules).term for option in CASINO_OPTIONS)


class ChartDialog(Sheet):
    def __init__(self, rules: Rules) -> None:
        super().__init__(f"Strategy at the {table_name(rules.table)} table", 1080, 560)
        self.chart = ChartView()
        self.note = Label("Working it out…", "quiet", wrap=True)
        self.fill(Label(_terms(rules), wrap=True), (self.chart, 1))
        self.buttons.insertWidget(0, self.note, 100)
        self.add_button("Close", self.accept, "primary")
