"""A leak: its line among the costliest, and where it leads."""

from collections.abc import Callable

from chaos_blackjack.language import _, ngettext
from chaos_blackjack.odds.advice import CHART_UPS, ChartRow, Section, chart_lines
from chaos_blackjack.records.chronicle import Blunder, Leak
from chaos_blackjack.views.chronicle.series import cost_text
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import Label, Line, Tile, row
from chaos_blackjack.words.charts import row_label, row_name, value_label

Follow = Callable[[Leak], object]


def leak_text(leak: Leak) -> str:
    if leak.cell is None:
        return _("Insurance")
    line, up = leak.cell
    hand = ChartRow(*chart_lines(leak.rules)[line], ())
    label = row_label(hand)
    name = label if hand.section is Section.PAIR else row_name(hand, label)
    return _("{hand} against {card}").format(hand=name, card=value_label(CHART_UPS[up]))


class CostLine(Tile):
    def __init__(self, action: Callable[[], object]) -> None:
        self._what, self._cost, self._arrow = Line(), Label(role="quiet"), Label("›")
        super().__init__("", row((self._what, 1), self._cost, self._arrow, margin=(6, 2)), action)
        self.setProperty("role", "line")

    def display(self, what: str, cost: str, leads_on: bool) -> None:
        self._what.setText(what)
        self._cost.setText(cost)
        self._arrow.setVisible(leads_on)
        self.setAccessibleName(what)
        self.setAccessibleDescription(cost)
        self.setEnabled(leads_on)


class LeakDialog(Sheet):
    def __init__(self, leak: Leak, blunder: Blunder, list_rounds: Follow, drill: Follow) -> None:
        super().__init__(leak_text(leak), 520)
        self._leak = leak
        text = ngettext(
            "{count:,} mistake cost {amount}.", "{count:,} mistakes cost {amount}.", blunder.times
        ).format(count=blunder.times, amount=cost_text(blunder.cost))
        self.setAccessibleDescription(text)
        self.fill(Label(text, wrap=True))
        self.add_button(_("Close"), self.reject)
        if leak.cell:
            self.add_button(_("Drill it"), lambda: self._follow(drill))
        self.add_button(_("Show its rounds"), lambda: self._follow(list_rounds), "primary")

    def _follow(self, action: Follow) -> None:
        self.accept()
        action(self._leak)
