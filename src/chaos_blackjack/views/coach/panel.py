"""The coach's place beside the table."""

from PySide6.QtCore import Qt

from chaos_blackjack.records.settings import CoachMode
from chaos_blackjack.views.coach.chart import ChartView
from chaos_blackjack.views.coach.figures import Figures
from chaos_blackjack.views.widgets import (
    CENTRE,
    STRETCH,
    Art,
    Button,
    Choice,
    Frame,
    Label,
    Line,
    column,
    row,
    scrolling,
)
from chaos_blackjack.words.actions import Action


class Remark(Label):
    """A wrapped label that takes no room while it has nothing to say."""

    def __init__(self, role: str) -> None:
        super().__init__(role=role, wrap=True)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))


class CoachPanel(Frame):
    def __init__(self) -> None:
        self.mode = Choice("When the coach speaks", {mode: mode.capitalize() for mode in CoachMode})
        self.mode.setProperty("small", True)
        self.mode.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        self.chart_tool = Button("Chart", None, "flat")
        self.chart_tool.setCheckable(True)
        self.mistake, self.warning, self.note = Remark("mistake"), Remark("error"), Remark("note")
        self.blamed = Line(role="note")
        self.ask = Button("Ask the coach", key=Action.COACH)
        self.figures = Figures()
        self.chart = ChartView(one_block=True)
        self.chart_note = Remark("note")
        self.whole_chart = Button("Whole chart…")
        self.chart_page = Frame(column(self.chart, self.chart_note, self.whole_chart, gap=6))
        self.note.setAlignment(CENTRE)
        policy = self.ask.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.ask.setSizePolicy(policy)
        star = row(STRETCH, Art("emblems/star", 56), STRETCH)
        self.rest = Frame(column(star, self.note, self.ask, gap=10, margin=10))
        parts = (self.blamed, self.mistake, self.warning, self.rest, self.figures, self.chart_page)
        self.body = scrolling("Coach's advice", column(*parts, STRETCH, gap=6))
        self.body.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        heading = row(Label("Coach", "subheading"), (self.mode, 1), self.chart_tool, gap=6)
        super().__init__(column(heading, (self.body, 1), gap=5))
        self.setAccessibleName("Coach")
