"""The coach's place beside the table."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from chaos_blackjack.language import N_, _
from chaos_blackjack.models.coach import Case, CoachModel
from chaos_blackjack.records.settings import CoachMode
from chaos_blackjack.views import theme
from chaos_blackjack.views.coach.chart import ChartView, spot_of
from chaos_blackjack.views.coach.figures import Figures
from chaos_blackjack.views.keys import cap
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
from chaos_blackjack.words.charts import FRESH_SHOE
from chaos_blackjack.words.coach import mode_names, no_answer_text, verdict_text

_GAP = 6
_AT_REST = {
    CoachMode.OFF: N_("The coach is off. Choose above when it should speak."),
    CoachMode.ON_REQUEST: N_("On your turn, press {key} to see what each move is worth."),
    CoachMode.AFTER_MISTAKES: N_(
        "The coach is watching, and will speak if another move was better."
    ),
    CoachMode.ALWAYS: N_("On your turn, what each move is worth will show here."),
}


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
        self.mode = Choice(_("When the coach speaks"), mode_names())
        self.mode.setProperty("small", True)
        self.mode.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the table
        self.chart_tool = Button(_("Chart"), None, "flat")
        self.chart_tool.setCheckable(True)
        self.mistake, self.note = Remark("mistake"), Remark("note")
        self.blamed = Line(role="note")
        self.ask = Button(_("Ask the coach"), key=Action.COACH)
        self.figures = Figures()
        self.chart = ChartView(one_block=True)
        self.chart_note = Remark("note")
        self.whole_chart = Button(_("Whole chart…"))
        self.chart_page = Frame(column(self.chart, self.chart_note, self.whole_chart, gap=6))
        self.note.setAlignment(CENTRE)
        policy = self.ask.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.ask.setSizePolicy(policy)
        star = row(STRETCH, Art("emblems/star", 56), STRETCH)
        self.rest = Frame(column(star, self.note, self.ask, gap=10, margin=10))
        parts = (self.blamed, self.mistake, self.rest, self.figures, self.chart_page)
        self.body = scrolling(_("Coach's advice"), column(*parts, STRETCH, gap=6))
        self.body.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._title = Label(_("Coach"), "subheading")
        heading = row(self._title, (self.mode, 1), self.chart_tool, gap=_GAP)
        super().__init__(column(heading, (self.body, 1), gap=5))
        self.setAccessibleName(_("Coach"))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a language of longer words, the title gives way to the controls."""
        heading = (self._title, self.mode, self.chart_tool)
        needed = sum(part.sizeHint().width() for part in heading) + 2 * theme.px(_GAP)
        self._title.setVisible(needed <= self.width())

    def display(self, model: CoachModel) -> None:
        case = None if model.charting else model.revealed
        self.mode.setCurrentIndex(list(CoachMode).index(model.mode))
        self._show_slip(None if model.mode is CoachMode.OFF else model.slip)
        if case and case.grade:
            self.figures.show_grade(case.grade, case.played, past=bool(case.played))
        self.figures.setVisible(bool(case and case.grade))
        self.note.say(_note(model))
        self.ask.setVisible(model.may_ask)
        self.rest.setVisible(bool(self.note.text()))
        self.chart_tool.setVisible(model.charted is not None)
        self.chart_tool.setChecked(model.charting)
        self.chart_page.setVisible(model.charting)
        if model.charting:
            self.chart.show_chart(model.chart, spot_of(model.in_hand))
            fault = model.chart_fault and no_answer_text(model.chart_fault)
            self.chart_note.say(fault or self.chart.lit_words() or _(FRESH_SHOE))

    def _show_slip(self, slip: Case | None) -> None:
        self.blamed.setText(slip.player if slip else "")
        self.blamed.setVisible(bool(self.blamed.text()))
        if slip and slip.grade and slip.played:
            self.mistake.say(verdict_text(slip.grade, slip.played))
        else:
            self.mistake.say("")


def _note(model: CoachModel) -> str:
    """What stands in the place of the figures."""
    revealed = model.revealed
    if model.charting or (revealed and revealed.grade):
        return ""
    if model.case and model.case.fault and (revealed or model.unprompted):
        return no_answer_text(model.case.fault)
    if revealed:
        return _("Working it out…")
    return _(_AT_REST[model.mode]).format(key=cap(Action.COACH))
