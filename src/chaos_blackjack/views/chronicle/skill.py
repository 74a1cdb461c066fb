"""The second page: accuracy over time, and the mistakes laid over the strategy chart."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.gods import God
from chaos_blackjack.language import _, localised, ngettext
from chaos_blackjack.models.history import mistakes_text
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.records.chronicle import Blunder, Leak, Span
from chaos_blackjack.views import theme
from chaos_blackjack.views.chronicle.leaks import CostLine, leak_text
from chaos_blackjack.views.chronicle.parts import panel
from chaos_blackjack.views.chronicle.plot import Plot
from chaos_blackjack.views.chronicle.series import (
    accuracy_points,
    accuracy_text,
    cost_text,
)
from chaos_blackjack.views.coach.chart import ChartView
from chaos_blackjack.views.widgets import (
    STRETCH,
    Choice,
    Frame,
    Label,
    Line,
    column,
    row,
    scrolling,
)
from chaos_blackjack.words.coach import move_text, situation_text
from chaos_blackjack.words.narration import table_name

COSTLIEST = 5


class Skill(QWidget):
    table_chosen = Signal(object)
    leak_chosen = Signal(object, object)
    """Gives the Leak and its Blunder."""

    def __init__(self) -> None:
        super().__init__()
        self.accuracy = Plot(
            _("Accuracy, round by round"), lambda value: localised(f"{value:g}%"), 100
        )
        self.chart = ChartView()
        self._chart_page = scrolling(_("Mistakes on the chart"), column(self.chart))
        self.tables = Choice(_("Chart of"), {}).when_chosen(self.table_chosen.emit)
        self.tables.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.standard = Choice(_("Graded by"), {})
        self.standard.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.standard.setProperty("small", True)
        self._accuracy_note, self._chart_note = Line(role="quiet"), Label(role="quiet", wrap=True)
        self._cost_note = Line(role="quiet")
        self._no_chart = Label(role="quiet", wrap=True, centred=True)
        self._chart_or_not = QStackedWidget()
        self._chart_or_not.addWidget(self._no_chart)
        self._chart_or_not.addWidget(self._chart_page)
        self.costliest = [CostLine(partial(self._choose, place)) for place in range(COSTLIEST)]
        self._leaks: list[tuple[Leak, Blunder]] = []
        costliest = Frame(column(*self.costliest, gap=0))
        accuracy = Frame(column(self._accuracy_note, (self.accuracy, 1), gap=0))
        left = column(
            (panel(_("Accuracy"), accuracy, Frame(row(STRETCH, self.standard))), 1),
            panel(_("Costliest"), costliest, self._cost_note),
            gap=10,
        )
        right = panel(_("Mistakes"), self._chart_or_not, self._chart_note, self.tables)
        self.setLayout(row((left, 2), (right, 3), gap=10))

    def show_standard(self, standard: Standard) -> None:
        names = {
            Standard.CHART: _("By the chart"),
            Standard.INDICES: _("By chart and indices"),
            Standard.PERFECT: _("By perfect play"),
        }
        self.standard.offer(names, standard)

    def show_accuracy(self, whole: Span, points: Sequence[Span], god: God) -> None:
        summary = _("The coach has judged no decision in these rounds.")
        note = ""
        if whole.judged:
            note = summary = ngettext(
                "{share} of {count:,} decision were right",
                "{share} of {count:,} decisions were right",
                whole.judged,
            ).format(share=accuracy_text(whole), count=whole.judged)
        self._accuracy_note.setText(note)
        self.accuracy.show_points(accuracy_points(points), theme.GOD_COLOURS[god], summary)

    def offer_tables(self, tables: Sequence[Table], chosen: Table) -> None:
        names = {table: _("{table} chart").format(table=table_name(table)) for table in tables}
        self.tables.offer(names, chosen)
        self.tables.show()
        self.standard.show()

    def show_blunders(self, rules: Rules, blunders: Sequence[Blunder]) -> None:
        times, cost = sum(each.times for each in blunders), sum(each.cost for each in blunders)
        ringed = any(each.cell for each in blunders)
        self._chart_note.setText(_("The heavier the ring, the more it cost") if ringed else "")
        self._leaks = [(Leak(rules, each.cell), each) for each in blunders]
        lines = [
            (leak_text(leak), f"{_times_text(each.times)} · {cost_text(each.cost)}")
            for leak, each in self._leaks
        ]
        self._show_costliest(rules.table, times, cost, lines)

    def show_slips(self, whole: Span, slips: Sequence[tuple[Sight, Move, float]]) -> None:
        """Ascension's mistakes, which are listed one by one since they fit no chart."""
        self._leaks = []
        self.tables.hide()
        self.standard.hide()
        self._chart_note.setText("")
        self._show_no_chart(
            _(
                "Boons and champions change which move is best, so Ascension has no chart. "
                "Replay a round to see the coach's verdict on each decision."
            )
        )
        lines = [(_slip_text(seen, move), cost_text(cost)) for seen, move, cost in slips]
        self._show_costliest(Table.ASCENSION, whole.mistakes, whole.cost, lines)

    def show_chart(self, blunders: Sequence[Blunder], chart: Chart) -> None:
        self.chart.show_chart(chart, None, {each.cell: each.cost for each in blunders if each.cell})
        self._chart_or_not.setCurrentWidget(self._chart_page)

    def tell_working(self) -> None:
        self._show_no_chart(_("Working out the chart…"))

    def tell_fault(self, reason: str) -> None:
        self._show_no_chart(_("The chart cannot be worked out: {reason}.").format(reason=reason))

    def _show_costliest(
        self, table: Table, times: int, cost: float, lines: list[tuple[str, str]]
    ) -> None:
        total = _("{table}: {mistakes}, {amount}").format(
            table=table_name(table), mistakes=mistakes_text(times), amount=cost_text(cost)
        )
        self._cost_note.setText(total if times else "")
        lines = lines or [(_("No mistakes at this table."), "")]
        lines += [("", "")] * COSTLIEST
        for place, line in enumerate(self.costliest):
            line.display(*lines[place], leads_on=place < len(self._leaks))

    def _choose(self, place: int) -> None:
        self.leak_chosen.emit(*self._leaks[place])

    def _show_no_chart(self, reason: str) -> None:
        self._no_chart.setText(reason)
        self._chart_or_not.setCurrentWidget(self._no_chart)


def _times_text(times: int) -> str:
    many = ngettext("{count:,} time", "{count:,} times", times).format(count=times)
    return {1: _("once"), 2: _("twice")}.get(times, many)


def _slip_text(seen: Sight, move: Move) -> str:
    text = _("{move} on {situation}")
    return text.format(move=move_text(move, seen), situation=situation_text(seen))
