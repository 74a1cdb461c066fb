"""The whole strategy chart."""

from chaos_blackjack import rulebook
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.narration import table_name
from chaos_blackjack.views.coach.chart import ChartView
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import Label


class ChartDialog(Sheet):
    def __init__(self, rules: Rules) -> None:
        super().__init__(f"Strategy at the {table_name(rules.table)} table", 1000, 560)
        self.chart = ChartView()
        self.note = Label("Working it out…", "quiet", wrap=True)
        self.fill(Label(rulebook.summary(rules), wrap=True), (self.chart, 1))
        self.buttons.insertWidget(0, self.note, 100)
        self.add_button("Close", self.accept, "primary")
