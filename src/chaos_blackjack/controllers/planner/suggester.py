"""Having a ramp suggested, and again as the wish changes or the totals grow."""

from PySide6.QtCore import QObject
from shiboken6 import delete

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.records.forecast import forecast
from chaos_blackjack.records.plan import Totals
from chaos_blackjack.records.planner import Footing, PlannerChoices
from chaos_blackjack.records.suggestion import RampWish, Suggestion
from chaos_blackjack.views.planner.suggestion import SuggestionDialog


class Suggester(QObject):
    def __init__(
        self,
        dialog: SuggestionDialog,
        side: int,
        rules: Rules,
        choices: PlannerChoices,
        *,
        advisor: Advisor,
    ) -> None:
        super().__init__(dialog)
        self._dialog, self._side, self._rules, self._choices = dialog, side, rules, choices
        self._advisor, self._listener = advisor, QObject(self)
        self._totals, self._footing = Totals(), Footing.CHART
        dialog.changed.connect(self._on_wish)
        dialog.tell_working()

    def follow(self, side: int, totals: Totals, footing: Footing) -> None:
        """Only once the rounds have doubled, so that the ramp stays still enough to read."""
        if side == self._side and (
            footing is not self._footing or totals.rounds >= 2 * self._totals.rounds
        ):
            self._totals, self._footing = totals, footing
            self._ask()

    def _on_wish(self) -> None:
        self._dialog.tell_working()
        if self._totals.samples:
            self._ask()

    def _ask(self) -> None:
        delete(self._listener)  # an answer to an earlier wish is no longer wanted
        self._listener, asked = QObject(self), self._dialog.chosen(self._choices)
        rows = self._totals.by_count
        wish = RampWish(
            rows, self._rules, asked.bankroll, asked.spread, asked.risk, asked.may_watch
        )
        self._advisor.suggest_ramp(wish, self._listener, self._show, self._dialog.tell_fault)

    def _show(self, suggestion: Suggestion) -> None:
        totals = self._totals
        if ramp := suggestion.ramp:
            found = forecast(totals, ramp, self._choices.bankroll, self._choices.rounds_an_hour)
            self._dialog.show_ramp(ramp, found)
        else:
            self._dialog.tell_no_ramp(suggestion.enough)
        self._dialog.show_footing(self._footing, totals.rounds)
