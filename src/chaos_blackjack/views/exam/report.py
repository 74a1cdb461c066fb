"""The exam's report: what each kind of error costs, beside a list of them all."""

from PySide6.QtCore import Qt, Signal

from chaos_blackjack.language import _
from chaos_blackjack.records.exam import ExamReport, Lapse
from chaos_blackjack.views import theme
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import (
    STRETCH,
    Box,
    Button,
    Frame,
    Label,
    Readout,
    announce,
    column,
    row,
    scrolling,
)
from chaos_blackjack.words import exam as words

_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ReportScreen(Screen):
    another_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(_("The exam's report"), back=_("Study"))
        self.report: ExamReport | None = None
        self.summary = Label(_("Marking…"), "heading", wrap=True)
        self._prices, self._errors = column(self.summary, gap=11, margin=14), column(gap=12)
        self.first = scrolling(_("Errors"), column(self._errors, STRETCH, margin=8))
        listed = column(Label(_("Errors"), "heading"), (self.first, 1), margin=14)
        parts = column(self._prices, STRETCH, gap=0)
        self.prices = Readout(_("What the errors cost"), parts, width=430)
        self.another = Button(_("Sit another exam…"), self.another_wanted.emit)
        self.another.setEnabled(False)
        listed.add(row(STRETCH, self.another))
        self.body.add(row(self.prices, (Frame(listed, "panel"), 1), gap=12, margin=(20, 14)))

    def tell_fault(self, reason: str) -> None:
        self.summary.setText(_("Not marked"))
        text = _("The exam cannot be marked: {reason}. It is kept: open Exam to try again.")
        self._prices.add(Label(text.format(reason=reason), "error", wrap=True))

    def show_report(self, report: ExamReport) -> None:
        self.report, paper = report, report.paper
        self.summary.setText(words.summary_text(report))
        method = words.method_text(paper.method)
        self._prices.add(Label(method, "note", wrap=True))
        self._prices.add(_line("", _("Wrong"), _("Chips an hour"), "quiet"))
        for subject, tested in report.tested.items():
            lapses = report.of(subject)
            wrong = _("{wrong} of {tested}").format(wrong=len(lapses), tested=tested)
            price = words.price_text(report.hourly(lapses)) if lapses else "–"
            colour = theme.LOSS if lapses else theme.BONE
            self._prices.add(_line(words.subject_name(subject), wrong, price, colour=colour))
        price = words.price_text(report.hourly(report.lapses))
        self._prices.add(_line(_("In all"), str(len(report.lapses)), price, "status", theme.GOLD))
        self._prices.add(Label(words.pricing_text(), "quiet", wrap=True))
        for lapse in report.lapses:
            self._errors.add(_entry(lapse, report))
        if not report.lapses:
            self._errors.add(Label(_("None. Every answer, bet and move was right."), wrap=True))
        self.prices.setAccessibleDescription(words.prices_text(report))
        self.another.setEnabled(True)
        announce(self, self.prices.accessibleDescription())


def _line(name: str, wrong: str, price: str, role: str = "", colour: str = theme.ASH) -> Box:
    first, *figures = (Label(text, role, wrap=True).tint(colour) for text in (name, wrong, price))
    for figure in figures:
        figure.setAlignment(_RIGHT)
    return row((first, 4), *((figure, 3) for figure in figures))


def _entry(lapse: Lapse, report: ExamReport) -> Box:
    heading = Label(words.lapse_heading(lapse), wrap=True).tint(theme.GOLD)
    return column(heading, Label(words.lapse_text(lapse, report.paper.system), wrap=True), gap=1)
