"""The coach's share of a table's screen: its button, its key and, once opened, its panel."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import _
from chaos_blackjack.models.coach import Case, CoachModel
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.overlays import open_sheet, toast
from chaos_blackjack.views.screens.table import TableScreen
from chaos_blackjack.views.widgets import Latch, announce, show_checked
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.coach import no_answer_text, verdict_text

if TYPE_CHECKING:
    from chaos_blackjack.views.coach.chart_dialog import ChartDialog
    from chaos_blackjack.views.coach.panel import CoachPanel


class CoachCorner(QObject):
    toggled = Signal()
    asked = Signal()
    mode_chosen = Signal(object)
    chart_toggled = Signal(bool)
    whole_chart_wanted = Signal()

    def __init__(self, model: CoachModel, screen: TableScreen) -> None:
        super().__init__(screen)
        self._model, self._screen = model, screen
        self._shown = False
        self._tool = Latch(_("Coach"), self.toggled.emit, Action.COACH)
        screen.tools.add(self._tool)
        on_key(screen, Action.COACH, self.asked.emit)
        model.changed.connect(self._follow)

    @cached_property
    def panel(self) -> "CoachPanel":
        """Made when first opened, to keep the launch short."""
        from chaos_blackjack.views.coach.panel import CoachPanel

        panel = CoachPanel()
        self._screen.add_panel(panel, share=3)
        panel.ask.clicked.connect(self.asked)
        panel.mode.when_chosen(self.mode_chosen.emit)
        panel.chart_tool.toggled.connect(self.chart_toggled)
        panel.whole_chart.clicked.connect(self.whole_chart_wanted)
        return panel

    @property
    def choosing_mode(self) -> bool:
        return self.panel.mode.hasFocus()

    def read_out_advice(self, case: Case) -> None:
        if case.grade:
            announce(self.panel, self.panel.figures.spoken())
        elif case.fault:
            announce(self.panel, no_answer_text(case.fault))

    def read_out_note(self) -> None:
        announce(self.panel, self.panel.note.text())

    def read_out_mistake(self, case: Case) -> None:
        announce(self.panel, _blame(case))

    def toast_mistake(self, case: Case) -> None:
        toast(self._screen, _blame(case))

    def open_chart(self, rules: Rules, seen: Sight | None) -> "ChartDialog":
        from chaos_blackjack.views.coach.chart_dialog import ChartDialog

        dialog = ChartDialog(rules, seen, self._screen.game_name)
        open_sheet(self._screen, dialog)
        return dialog

    def _follow(self) -> None:
        model = self._model
        if model.open:
            if self.panel.ask.hasFocus() and not model.may_ask:
                self._screen.take_focus()  # the button is about to go
            self.panel.display(model)
        if model.open != self._shown:
            self._shown = model.open
            show_checked(self._tool, model.open)
            self._screen.show_panel(self.panel, model.open)


def _blame(case: Case) -> str:
    assert case.grade
    assert case.played
    text = verdict_text(case.grade, case.played)
    return _("{name}: {remark}").format(name=case.player, remark=text) if case.player else text
