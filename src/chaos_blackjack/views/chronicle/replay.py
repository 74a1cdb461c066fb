"""A stored round on the table, with controls to step through it and the coach beside it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSlider

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.odds.advice import Advice
from chaos_blackjack.views import theme
from chaos_blackjack.views.coach.figures import Figures
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.table import TableStage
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
from chaos_blackjack.words import coach as words
from chaos_blackjack.words.actions import Action


class JudgementPanel(Frame):
    def __init__(self) -> None:
        self.summary = Label(role="quiet", wrap=True)
        self._who = Line()
        self.verdict = Label(wrap=True)
        self.figures = Figures()
        self._page = scrolling(
            "The coach's verdict", column(self._who, self.verdict, self.figures, STRETCH, gap=5)
        )
        parts = column(Label("Coach", "subheading"), self.summary, (self._page, 1), gap=4)
        super().__init__(parts)

    def show_words(self, text: str) -> None:
        self._say(text, theme.ASH)
        self._who.hide()
        self.figures.hide()

    def show_verdict(self, who: str, seen: Sight, advice: Advice, move: Move, wrong: bool) -> None:
        self.figures.show_advice(seen, advice, move)
        self.figures.situation.hide()  # the verdict names it
        self.figures.show()
        best = f"{words.move_text(move, seen)} was best on {words.situation_text(seen)}."
        verdict = words.mistake_text(seen, advice, move) if wrong else best
        self._who.setText(who)
        self._who.setVisible(bool(who))
        self._say(verdict, theme.LOSS if wrong else theme.WIN)

    def _say(self, text: str, colour: str) -> None:
        if text != self.verdict.text():
            self.verdict.tint(colour).setText(text)
            self._page.setAccessibleDescription(text)
            announce(self, text)


class ReplayScreen(TableStage):
    stepped = Signal(int)
    """Gives 1 or -1."""
    toggled = Signal()
    copy_wanted = Signal()

    def __init__(
        self, title: str, model: TableModel, settings: SettingsModel, art: CardArt
    ) -> None:
        super().__init__(title, "Chronicle", model, settings, art)
        self.rules = model.rules
        self.coach = JudgementPanel()
        self.add_panel(self.coach, share=2)
        self.show_panel(self.coach, True)
        self.status = Line(role="status")
        self.progress = Label(role="quiet")
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setPageStep(1)
        self.slider.setAccessibleName("Step of the round")
        self.play = Button("Play", self.toggled.emit, "primary", key=Action.PLAY)
        back = Button("Back", lambda: self.stepped.emit(-1), key=Action.STEP_BACK)
        forward = Button("Next", lambda: self.stepped.emit(1), key=Action.STEP_ON)
        back.takes_double_clicks = forward.takes_double_clicks = True
        copy = Button("Copy as command", self.copy_wanted.emit, key=Action.COPY_ROUND)
        controls = row(back, self.play, forward, (self.slider, 1), copy)
        told = row((self.status, 1), self.progress)
        self.dock.add(column(STRETCH, told, controls, STRETCH, margin=(20, 0)))
        on_key(self, Action.COPY_ROUND, self.copy_wanted.emit)
        on_key(self, Action.PLAY, self.toggled.emit)
        on_key(self, Action.STEP_BACK, back.click)
        on_key(self, Action.STEP_ON, forward.click)
        on_key(self, Action.TO_START, lambda: self.slider.setValue(0))
        on_key(self, Action.TO_END, lambda: self.slider.setValue(self.slider.maximum()))
