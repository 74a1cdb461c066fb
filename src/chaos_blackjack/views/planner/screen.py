"""The planner: the choices on the left, and on the right the figures over their charts."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from chaos_blackjack.language import _
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.planner import HORIZONS, Footing, GameFigures, PlannerChoices
from chaos_blackjack.views.overlays import open_sheet
from chaos_blackjack.views.planner.charts import BankrollChart, CountChart
from chaos_blackjack.views.planner.figures import FigureTable
from chaos_blackjack.views.planner.form import PlannerForm
from chaos_blackjack.views.planner.suggestion import SuggestionDialog
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import Choice, Frame, Line, announce, column, row, sentence
from chaos_blackjack.words import planner as words


class PlannerScreen(Screen):
    hours_chosen = Signal(int)

    def __init__(self, games: Sequence[NamedGame]) -> None:
        super().__init__(_("Planner"), back=_("Study"))
        self.figures: Sequence[GameFigures | None] = ()
        self._stage: object = None
        self._edited = False
        self.form, self.table = PlannerForm(games), FigureTable()
        self.counts, self.bankrolls = CountChart(), BankrollChart()
        self.hours = Choice(_("Hours to look ahead"), {}).when_chosen(self.hours_chosen.emit)
        self.hours.setProperty("small", True)
        self.first = self.form.game
        self.form.edited.connect(self._note_edit)
        self.form.finished.connect(self._speak_after_edit)
        charts = row(
            (_titled(_("At each count"), self.counts), 1),
            (_titled(_("Bankroll"), self.bankrolls, self.hours), 1),
            gap=10,
        )
        results = column((self.table, 2), (charts, 3), gap=10)
        self.body.add(row(self.form, (results, 1), gap=10, margin=(14, 10)))

    def show_choices(self, choices: PlannerChoices, game: NamedGame) -> None:
        self.form.show_choices(choices, game)
        horizons = {hours: _("{hours:,} hours").format(hours=hours) for hours in HORIZONS}
        self.hours.offer(horizons, choices.hours)

    def show_figures(self, figures: Sequence[GameFigures | None]) -> None:
        """One for each game, or None until its first come."""
        self.figures, self.rules = figures, self.form.games[0].rules
        self.form.allow_exam(True)
        self._enable_charts(True)
        self.table.show_figures(self._names, figures)
        if sides := {side: each for side, each in enumerate(figures) if each}:
            self.counts.show_figures(sides)
            self.bankrolls.show_figures(sides, self.hours.value())
        else:
            self.counts.clear()
            self.bankrolls.clear()
        # A screen reader hears the first figures and the last, and none of those between.
        stage = [each and (each.game, each.footing is Footing.FINAL) for each in figures]
        if all(figures) and stage != self._stage:
            announce(self, self.table.spoken)
        self._stage = stage

    def tell_refused(self, cause: str, game: NamedGame | None) -> None:
        """With the game that refuses it, if it is not wrong in all."""
        text = sentence(cause)
        self._show_fault(f"{game.label} · {text}" if game and len(self._names) > 1 else text)
        self.form.allow_exam(False)

    def tell_fault(self, reason: str) -> None:
        again = _("Change anything to try again.")
        self._show_fault(" ".join([words.no_figures_text(reason), again]))
        announce(self, self.table.spoken)

    def ask_for_wish(self, game: NamedGame, choices: PlannerChoices) -> SuggestionDialog:
        dialog = SuggestionDialog(game, choices)
        open_sheet(self, dialog)
        return dialog

    @property
    def _names(self) -> list[str]:
        return [game.label for game in self.form.games]

    def _note_edit(self) -> None:
        self._edited = True

    def _speak_after_edit(self) -> None:
        if self._edited or not self.figures:
            announce(self, self.table.spoken)
        self._edited = False

    def _show_fault(self, text: str) -> None:
        self.figures = ()
        self.table.show_fault(self._names, text)
        self._enable_charts(False)

    def _enable_charts(self, enabled: bool) -> None:
        """They only fade, since a ramp that is half typed is often wrong for a moment."""
        self.counts.setEnabled(enabled)
        self.bankrolls.setEnabled(enabled)


def _titled(title: str, chart: QWidget, *beside: QWidget) -> Frame:
    heading = Frame(row((Line(title, "subheading"), 1), *beside, margin=(4, 0)), height=31)
    return Frame(column(heading, (chart, 1), gap=0, margin=(8, 4)), "panel")
