"""The coach at a table: what it shows of the decision in hand, and of the last one."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.coach.charts import FRESH_SHOE, no_answer, open_chart, place_of
from chaos_blackjack.controllers.round import RoundController
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.events import Event, Opened
from chaos_blackjack.engine.rules import PURSE_TABLES
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Advice, Chart
from chaos_blackjack.records.settings import CoachMode
from chaos_blackjack.storage.decisions import given_up
from chaos_blackjack.views.keys import cap, on_key
from chaos_blackjack.views.widgets import announce
from chaos_blackjack.words import coach as words
from chaos_blackjack.words.actions import Action

if TYPE_CHECKING:
    from chaos_blackjack.views.coach.panel import CoachPanel

_AT_REST = {
    CoachMode.OFF: "The coach is off. Choose above when it should speak.",
    CoachMode.ON_REQUEST: "On your turn, press {key} to see what each move is worth.",
    CoachMode.AFTER_MISTAKES: "The coach is watching, and will speak if another move was better.",
    CoachMode.ALWAYS: "On your turn, what each move is worth will show here.",
}
_UNPROMPTED = (CoachMode.AFTER_MISTAKES, CoachMode.ALWAYS)


@dataclass
class _Case:
    """One decision, and as much as is known of it."""

    seen: Sight
    player: str
    """Empty when one person plays alone."""
    warning: str
    round: int
    advice: Advice | None = None
    fault: str = ""
    requested: bool = False
    played: Move | None = None

    @property
    def mistake(self) -> str:
        if not (self.advice and self.played and given_up(self.seen, self.advice, self.played)):
            return ""
        return words.mistake_text(self.seen, self.advice, self.played)


class Coach(QObject):
    """Only the player opens or shuts the panel, since either lays the table out afresh."""

    def __init__(self, controller: RoundController, inexact: Callable[[], str]) -> None:
        super().__init__(controller)
        self._context, self._screen = controller.context, controller.screen
        self._model, self._inexact = controller.model, inexact
        self._round = 0
        self._case: _Case | None = None
        self._slip: _Case | None = None
        """The round's latest mistake."""
        self._chart: Chart | None = None
        self._chart_fault = ""
        self._mode = self._context.settings.value.coach
        self._open = False
        self._tool = self._screen.add_tool("Coach", self._toggle, Action.COACH)
        self._tool.setCheckable(True)
        on_key(self._screen, Action.COACH, self._on_key)
        controller.decision_shown.connect(self._on_decision)
        controller.move_made.connect(self._on_move)
        self._model.happened.connect(self._on_event)
        self._context.settings.changed.connect(self._follow_settings)
        rules = self._screen.rules
        self._charted = rules if rules and rules.table in PURSE_TABLES else None
        if self._mode is not CoachMode.OFF:
            self._fetch_chart()  # which also has the solver ready before the first decision
        self._set_open(self._mode in _UNPROMPTED)

    @cached_property
    def panel(self) -> "CoachPanel":
        """Made when first opened, to keep the launch short."""
        from chaos_blackjack.views.coach.panel import CoachPanel

        panel = CoachPanel()
        self._screen.add_panel(panel, share=3)
        panel.ask.clicked.connect(self._on_key)
        panel.mode.when_chosen(lambda mode: self._context.settings.change(coach=mode))
        panel.chart_tool.toggled.connect(self._on_chart_tool)
        panel.whole_chart.clicked.connect(self._open_chart)
        panel.chart_tool.setVisible(self._charted is not None)
        return panel

    def _on_decision(self, seen: Sight) -> None:
        people = sum(seat.player.human for seat in self._model.seats)
        asked = self._model.picture.asked
        player = self._model.seats[asked.seat].player.label if asked and people > 1 else ""
        self._case = case = _Case(seen, player, self._inexact(), self._round)
        self._consult(case)
        self._refresh()

    def _on_move(self, seen: Sight, move: Move) -> None:
        self._context.judge.catch_up()
        if case := self._case:
            case.played = move
            self._speak_of(case)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Opened):
            self._round += 1
            self._case = self._slip = None
        elif self._case and not self._case.played:
            self._case = None  # a power has changed the cards that the figures were for
        else:
            return
        self._refresh()

    def _consult(self, case: _Case) -> None:
        case.fault = ""
        failed = partial(self._on_fault, case)
        self._context.advisor.advise(case.seen, self, partial(self._on_advice, case), failed)

    def _on_advice(self, case: _Case, advice: Advice) -> None:
        case.advice = advice
        self._speak_of(case)

    def _on_fault(self, case: _Case, reason: str) -> None:
        case.fault = no_answer(reason)
        self._speak_of(case)

    def _speak_of(self, case: _Case) -> None:
        if case.mistake and case.round == self._round:
            self._slip = case
        self._refresh()
        if case.mistake and self._mode is not CoachMode.OFF:
            text = f"{case.player}{': ' * bool(case.player)}{case.mistake} {case.warning}".strip()
            if self._open and case is self._slip:
                announce(self.panel, text)
            elif self._mode in _UNPROMPTED:
                self._context.window.toast(text)
        elif self._open and case is self._case and self._reveals(case) and not case.played:
            figures = (
                self.panel.figures.spoken()
                if case.advice
                else case.fault and f"Coach: {case.fault}"
            )
            announce(self.panel, figures and f"{figures} {case.warning}".strip())

    def _reveals(self, case: _Case) -> bool:
        if self._mode is CoachMode.OFF:
            return False
        return self._mode is CoachMode.ALWAYS or case.requested or bool(case.mistake)

    def _may_ask(self) -> bool:
        case = self._case
        if not case or case.played or self._mode is CoachMode.OFF:
            return False
        return not self._reveals(case)

    def _on_key(self) -> None:
        if self._open and self._may_ask():
            self.panel.chart_tool.setChecked(False)
            self._request()
        else:
            self._toggle()

    def _toggle(self) -> None:
        self._set_open(not self._open)
        if self._open:
            self._request()

    def _request(self) -> None:
        if self.panel.ask.hasFocus():
            self._screen.take_focus()
        if case := self._case:
            case.requested = True
            if case.fault:
                self._consult(case)
            self._speak_of(case)
        announce(self.panel, self.panel.note.text())

    def _set_open(self, shown: bool) -> None:
        if not (shown or self._open):
            return
        self._open = shown
        self._tool.setChecked(shown)
        self._refresh()
        self._screen.show_panel(self.panel, shown)

    def _follow_settings(self) -> None:
        mode = self._context.settings.value.coach
        if mode is not self._mode:
            self._mode = mode
            # Arrow keys pass through "Off" on the panel's own list, which must not vanish.
            stays = self._open and (mode is not CoachMode.OFF or self.panel.mode.hasFocus())
            self._set_open(stays or mode in _UNPROMPTED)
        self._refresh()  # it names a key

    def _on_chart_tool(self) -> None:
        self._fetch_chart()
        self._refresh()

    def _fetch_chart(self) -> None:
        if self._charted and not self._chart:
            self._context.advisor.chart(self._charted, self, self._on_chart, self._on_chart_fault)

    def _on_chart(self, chart: Chart) -> None:
        self._chart, self._chart_fault = chart, ""
        self._refresh()

    def _on_chart_fault(self, reason: str) -> None:
        self._chart_fault = no_answer(reason)
        self._refresh()

    def _in_hand(self) -> Sight | None:
        return self._case.seen if self._case and not self._case.played else None

    def _open_chart(self) -> None:
        if self._charted:
            open_chart(self._context, self._charted, self._in_hand())

    def _refresh(self) -> None:
        if not self._open:
            return
        panel, charting = self.panel, self.panel.chart_tool.isChecked()
        slip = self._slip if self._mode is not CoachMode.OFF else None
        case = self._case if self._case and self._reveals(self._case) and not charting else None
        panel.mode.setCurrentIndex(list(CoachMode).index(self._mode))
        panel.blamed.setText(slip.player if slip else "")
        panel.blamed.setVisible(bool(panel.blamed.text()))
        panel.mistake.say(slip.mistake if slip else "")
        panel.warning.say(about.warning if (about := case or slip) else "")
        if case and case.advice:
            panel.figures.show_advice(case.seen, case.advice, case.played, past=bool(case.played))
            panel.note.say("")
        elif case:
            panel.note.say(case.fault or "Working it out…")
        else:
            fault = self._case.fault if self._case and self._mode in _UNPROMPTED else ""
            at_rest = _AT_REST[self._mode].format(key=cap(Action.COACH))
            panel.note.say("" if charting else fault or at_rest)
        panel.figures.setVisible(bool(case and case.advice))
        panel.ask.setVisible(self._may_ask())
        panel.rest.setVisible(bool(panel.note.text()))
        panel.chart_page.setVisible(charting)
        if charting:
            panel.chart.show_chart(self._chart, place_of(self._in_hand()))
            panel.chart_note.say(self._chart_fault or panel.chart.lit_words() or FRESH_SHOE)


def attach_coach(controller: RoundController, inexact: Callable[[], str] = str) -> Coach:
    """Give a table its coach, before play starts.

    `inexact` is asked at each decision for a warning that boons make the figures inexact.
    """
    return Coach(controller, inexact)
