"""The second page: accuracy over time, and the mistakes laid over the strategy chart."""

from collections.abc import Sequence

from PySide6.QtWidgets import QStackedWidget, QWidget

from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.gods import God
from chaos_blackjack.odds.advice import (
    CHART_UPS,
    Chart,
    ChartRow,
    Section,
    chart_lines,
)
from chaos_blackjack.records.chronicle import Blunder, Span
from chaos_blackjack.views import theme
from chaos_blackjack.views.chronicle.parts import panel
from chaos_blackjack.views.chronicle.plot import Plot
from chaos_blackjack.views.chronicle.series import (
    accuracy_points,
    accuracy_text,
    cost_text,
)
from chaos_blackjack.views.coach.chart import ChartView
from chaos_blackjack.views.widgets import Choice, Frame, Label, Line, column, row, scrolling
from chaos_blackjack.words.charts import row_label, value_label
from chaos_blackjack.words.narration import counted, table_name

_COSTLIEST = 5


class Skill(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.accuracy = Plot("Accuracy, round by round", lambda value: f"{value:g}%", 100)
        self.chart = ChartView()
        self._chart_page = scrolling("Mistakes on the chart", column(self.chart))
        self.tables = Choice("Chart of", {})
        self.tables.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self._accuracy_note, self._chart_note = Line(role="quiet"), Line(role="quiet")
        self._cost_note = Line(role="quiet")
        self._no_chart = Label(role="quiet", wrap=True, centred=True)
        self._chart_or_not = QStackedWidget()
        self._chart_or_not.addWidget(self._no_chart)
        self._chart_or_not.addWidget(self._chart_page)
        self._costliest = [(Line(), Label(role="quiet")) for _ in range(_COSTLIEST)]
        costliest = Frame(column(*(row((a, 1), b) for a, b in self._costliest), gap=5))
        left = column(
            (panel("Accuracy", self.accuracy, self._accuracy_note), 1),
            panel("Costliest", costliest, self._cost_note),
            gap=10,
        )
        right = panel("Mistakes", self._chart_or_not, self._chart_note, self.tables)
        self.setLayout(row((left, 2), (right, 3), gap=10))

    def show_accuracy(self, whole: Span, points: Sequence[Span], god: God) -> None:
        summary = "The coach has judged no decision in these rounds."
        note = ""
        if whole.judged:
            note = f"{accuracy_text(whole)} of {counted(whole.judged, 'decision')} were best"
            summary = f"{note}."
        self._accuracy_note.setText(note)
        self.accuracy.show_points(accuracy_points(points), theme.GOD_COLOURS[god], summary)

    def show_blunders(self, rules: Rules, blunders: Sequence[Blunder]) -> None:
        times, cost = sum(each.times for each in blunders), sum(each.cost for each in blunders)
        total = f"{table_name(rules.table)}: {counted(times, 'mistake')}, {cost_text(cost)}"
        self._cost_note.setText(total if times else "")
        ringed = any(each.cell for each in blunders)
        self._chart_note.setText("The heavier the ring, the more it cost" if ringed else "")
        lines = [
            (_place_text(rules, each), f"{_times_text(each.times)} · {cost_text(each.cost)}")
            for each in blunders
        ] or [("No mistakes at this table.", "")]
        for labels, texts in zip(self._costliest, lines + [("", "")] * _COSTLIEST, strict=False):
            for label, text in zip(labels, texts, strict=True):
                label.setText(text)

    def show_chart(self, chart: Chart, blunders: Sequence[Blunder]) -> None:
        self.chart.show_chart(chart, None, {each.cell: each.cost for each in blunders if each.cell})
        self._chart_or_not.setCurrentWidget(self._chart_page)

    def show_no_chart(self, reason: str) -> None:
        self._no_chart.setText(reason)
        self._chart_or_not.setCurrentWidget(self._no_chart)


def _times_text(times: int) -> str:
    return {1: "once", 2: "twice"}.get(times, f"{times:,} times")


def _place_text(rules: Rules, blunder: Blunder) -> str:
    if blunder.cell is None:
        return "Insurance"
    line, up = blunder.cell
    hand = ChartRow(*chart_lines(rules)[line], ())
    name = (
        row_label(hand)
        if hand.section is Section.PAIR
        else f"{hand.section.title()} {row_label(hand)}"
    )
    cards = f" in {hand.cards} cards" if hand.cards else ""
    return f"{name}{cards} against {value_label(CHART_UPS[up])}"
