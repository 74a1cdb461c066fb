"""A stored round on the table, with controls to step through it and the coach beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSlider

from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.chronicle.rounds import COPY_KEY
from chaos_blackjack.views.dialogs.base import on_key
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

_MOST_MOVES = 5


class Judgement(NamedTuple):
    """The coach's words on one decision."""

    deed: str
    verdict: str = ""
    wrong: bool = False
    values: Sequence[tuple[str, str]] = ()
    why: str = ""


class JudgementPanel(Frame):
    def __init__(self) -> None:
        self.summary = Label(role="quiet", wrap=True)
        self._deed, self._verdict = Label(wrap=True), Label(role="status", wrap=True)
        self._why = Label(role="quiet", wrap=True)
        self._values = [(Label(), Label()) for _ in range(_MOST_MOVES)]
        values = column(*(row(move, STRETCH, value) for move, value in self._values), gap=3)
        words = column(self._deed, self._verdict, values, self._why, STRETCH, gap=10, margin=2)
        self._page = scrolling("The coach's verdict", words)
        super().__init__(column(Label("Coach", "subheading"), self.summary, (self._page, 1)))
        self.shown: Judgement | None = None

    def display(self, judgement: Judgement) -> None:
        if judgement == self.shown:
            return
        self.shown = judgement
        self._deed.setText(judgement.deed)
        self._verdict.tint(theme.LOSS if judgement.wrong else theme.WIN).setText(judgement.verdict)
        self._why.setText(judgement.why)
        blank = [("", "")] * _MOST_MOVES
        for labels, texts in zip(self._values, [*judgement.values, *blank], strict=False):
            for label, text in zip(labels, texts, strict=True):
                label.setText(text)
                label.setVisible(bool(text))
        words = f"{judgement.deed} {judgement.verdict} {judgement.why}"
        self._page.setAccessibleDescription(words)
        announce(self, words)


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
        self.play = Button("Play", self.toggled.emit, "primary", key="Space")
        back = Button("Back", lambda: self.stepped.emit(-1), key="←")
        forward = Button("Next", lambda: self.stepped.emit(1), key="→")
        back.takes_double_clicks = forward.takes_double_clicks = True
        copy = Button("Copy as command", self.copy_wanted.emit, key=COPY_KEY)
        controls = row(back, self.play, forward, (self.slider, 1), copy)
        words = row((self.status, 1), self.progress)
        self.dock.add(column(STRETCH, words, controls, STRETCH, margin=(20, 0)))
        on_key(self, COPY_KEY, self.copy_wanted.emit)
        # The table itself would take the arrows, to scroll.
        self.view.setFocusProxy(self)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keys = event.key(), Qt.Key
        if key in (keys.Key_Left, keys.Key_Right):
            self.stepped.emit(1 if key == keys.Key_Right else -1)
        elif key in (keys.Key_Home, keys.Key_End):
            self.slider.setValue(0 if key == keys.Key_Home else self.slider.maximum())
        elif key == keys.Key_Space and not event.isAutoRepeat():
            self.toggled.emit()
        else:
            super().keyPressEvent(event)
