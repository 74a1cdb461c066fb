"""A stored round on the table, with controls to step through it and the coach beside it."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSlider

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.models.dates import moment_text
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.chronicle import RoundLine
from chaos_blackjack.records.grading import Grade
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.ledger import ReplayLedger
from chaos_blackjack.views.chronicle.parts import copy_command
from chaos_blackjack.views.chronicle.series import cost_text
from chaos_blackjack.views.coach.figures import Figures
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.table import WatchingScreen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.widgets import (
    STRETCH,
    Button,
    Frame,
    Label,
    Line,
    announce,
    column,
    row,
    scrolling,
)
from chaos_blackjack.words import coach, narration
from chaos_blackjack.words.actions import Action


class JudgementPanel(Frame):
    def __init__(self) -> None:
        self.summary = Label(role="quiet", wrap=True)
        self._who = Line()
        self.verdict = Label(wrap=True)
        self.figures = Figures()
        told = column(self.summary, self._who, self.verdict, self.figures, STRETCH, gap=5)
        page = scrolling(_("The coach's verdict"), told)
        super().__init__(column(Label(_("Coach"), "subheading"), (page, 1), gap=4))

    def show_summary(self, costs: Sequence[float], judged: bool) -> None:
        """`costs` has one for each decision."""
        self.summary.setText(_summary(costs, judged))

    def show_no_verdict(self, to_come: bool) -> None:
        self._show_words(_("Each verdict shows at its decision.") if to_come else "")

    def tell_unjudged(self, fault: str) -> None:
        waiting = _("The coach has not judged this decision yet.")
        self._show_words(coach.no_answer_text(fault) if fault else waiting)

    def _show_words(self, text: str) -> None:
        if text != self.verdict.text():
            self.verdict.tint(theme.ASH).setText(text)
        self._who.hide()
        self.figures.hide()

    def show_verdict(self, who: str, grade: Grade, move: Move) -> None:
        self.figures.show_grade(grade, move)
        self.figures.situation.hide()  # the verdict names it
        if move in grade.advice.daring:
            self.figures.daring.hide()  # and says this
        self.figures.show()
        self._who.setText(who)
        self._who.setVisible(bool(who))
        colour = theme.LOSS if grade.is_mistake(move) else theme.WIN
        if (text := coach.verdict_text(grade, move)) != self.verdict.text():
            self.verdict.tint(colour).setText(text)
            announce(self, text)


def _summary(costs: Sequence[float], judged: bool) -> str:
    if not costs:
        return _("There was nothing to decide in this round.")
    made, mistakes = len(costs), sum(cost > 0 for cost in costs)
    if judged and not mistakes:
        return ngettext(
            "{count:,} decision, and no mistake.", "{count:,} decisions, and no mistake.", made
        ).format(count=made)
    sentences = [ngettext("{count:,} decision.", "{count:,} decisions.", made).format(count=made)]
    if mistakes:
        text = ngettext(
            "{count:,} mistake cost {amount}.", "{count:,} mistakes cost {amount}.", mistakes
        )
        sentences.append(text.format(count=mistakes, amount=cost_text(sum(costs))))
    return " ".join(sentences)


class ReplayScreen(WatchingScreen):
    stepped = Signal(int)
    """Gives 1 or -1."""
    jumped = Signal(int)
    """Gives the step."""
    toggled = Signal()
    copy_wanted = Signal()

    def __init__(
        self, line: RoundLine, number: int, model: TableModel, settings: SettingsModel, art: CardArt
    ) -> None:
        title = _("Round {number:,} · {table} · {time}").format(
            number=number,
            table=narration.table_name(line.table),
            time=moment_text(line.span.latest),
        )
        super().__init__(title, _("Chronicle"), model, settings, art)
        self.rules, self._line = line.rules, line
        self.coach = JudgementPanel()
        self.add_panel(self.coach, share=2)
        self.show_panel(self.coach, True)
        if line.picture.standing:
            self.ledger = ReplayLedger(model, self)
            self.across.insertWidget(0, self.ledger)
        self.status = Line(role="status")
        self.progress = Label(role="quiet")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(1)
        self.slider.valueChanged.connect(self.jumped)
        self.slider.setAccessibleName(_("Step of the round"))
        self.play = Button(_("Play"), self.toggled.emit, "primary", key=Action.PLAY)
        back = Button(_("Back"), lambda: self.stepped.emit(-1), key=Action.STEP_BACK)
        forward = Button(_("Next"), lambda: self.stepped.emit(1), key=Action.STEP_ON)
        back.takes_double_clicks = forward.takes_double_clicks = True
        controls = row(back, self.play, forward, (self.slider, 1))
        if line.rules.table is not Table.ASCENSION:  # `deal` knows no boons
            controls.add(Button(_("Copy as command"), self.copy_wanted.emit, key=Action.COPY_ROUND))
            on_key(self, Action.COPY_ROUND, self.copy_wanted.emit)
        told = row((self.status, 1), self.progress)
        self.dock.add(column(STRETCH, told, controls, STRETCH, margin=(20, 0)))
        on_key(self, Action.PLAY, self.toggled.emit)
        on_key(self, Action.STEP_BACK, back.click)
        on_key(self, Action.STEP_ON, forward.click)
        on_key(self, Action.TO_START, lambda: self.slider.setValue(0))
        on_key(self, Action.TO_END, lambda: self.slider.setValue(self.slider.maximum()))

    def show_step(self, step: int, steps: int, told: str, playing: bool) -> None:
        """`told` is the step's line of the log."""
        ended = step == steps - 1
        self.status.setText(self._result() if ended else f"{told} {self._waiting()}".strip())
        self.progress.setText(_("Step {step} of {steps}").format(step=step + 1, steps=steps))
        if playing:
            self.play.set_label(_("Pause"))
        else:
            self.play.set_label(_("Again") if ended else _("Play"))
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(steps - 1)
            self.slider.setValue(step)

    def tell_step(self) -> None:
        """After a jump, in which no event speaks for itself."""
        announce(self, f"{self.progress.text()}\n{self.status.text()}")

    def copy_command(self, command: str) -> None:
        copy_command(self, command)

    def _result(self) -> str:
        _span, rules, picture, seat, _table = self._line
        return _("{name}: {result}.").format(
            name=self._model.seats[seat].player.label,
            result=narration.seat_result_text(picture.seats[seat], picture, rules),
        )

    def _waiting(self) -> str:
        asked = self._model.picture.asked
        if asked is None or asked.betting:
            return ""
        return _("{name} must decide.").format(name=self._model.seats[asked.seat].player.label)
