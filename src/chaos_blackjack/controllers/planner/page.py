"""The planner's page: from what the player has chosen to the figures, and on to the exam."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.planner.simulator import Simulator
from chaos_blackjack.controllers.planner.suggester import Suggester
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.records.forecast import Forecast, forecast
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.plan import Plan, check_bets
from chaos_blackjack.records.planner import (
    Footing,
    GameFigures,
    PlannerChoices,
    parse_rounds_an_hour,
)
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.records.training import Training, parse_bankroll
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.storage.planner import KeptChoices
from chaos_blackjack.views.planner.screen import PlannerScreen

PRECISION = 0.02
"""It plays until the win's sampling error is this share of the win, or for MOST_ROUNDS."""
MOST_ROUNDS = 300_000_000
_LEAST_ROUNDS = 50_000_000
"""A suggested ramp needs each count's edge, however clear the win."""


class PlannerController(QObject):
    """A side is 0 for the game being studied, and 1 for the one that it is compared with."""

    exam_wanted = Signal(object, object)
    """Gives the Training and the Method."""
    totalled = Signal(int, object, object)
    """Gives a side, its Totals and their Footing."""

    def __init__(
        self,
        screen: PlannerScreen,
        method: Method,
        *,
        games: NamedGames,
        kept: KeptChoices,
        advisor: Advisor,
        saver: Saver,
    ) -> None:
        super().__init__(screen)
        self._screen, self._form, self._method = screen, screen.form, method
        self._kept, self._advisor, self._saver = kept, advisor, saver
        self._choices = kept.get() or PlannerChoices(system=method.system)
        self._games: list[NamedGame] = []
        self._ramps: list[Ramp] = []
        self._refused = False
        self._simulator = Simulator(self, advisor)
        # Adding a batch up, and showing it, each get a turn of their own.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._show_figures)
        self._simulator.progressed.connect(self._soon.start)
        self._simulator.failed.connect(screen.tell_fault)
        form = self._form
        form.game_chosen.connect(lambda game: saver.saved(partial(games.choose, game)))
        form.tables_changed.connect(self._set_tables)
        form.edited.connect(self._read)
        form.suggestion_wanted.connect(self._suggest)
        form.exam_wanted.connect(self._sit)
        screen.hours_chosen.connect(self._on_hours)
        screen.show_choices(self._choices, games.chosen())
        self._set_tables()

    def _set_tables(self) -> None:
        """Each game and system has a ramp of its own."""
        self._games = self._form.games
        choices = self._form.chosen(self._choices)
        self._ramps = choices.ramps_for(self._games, self._method)
        self._form.show_ramps(self._ramps)
        self._read()

    def _read(self) -> None:
        """All that is right is kept, and the first thing that is wrong is named."""
        form, choices = self._form, self._form.chosen(self._choices)
        faults: list[tuple[str, NamedGame | None]] = []
        try:
            choices = choices._replace(rounds_an_hour=parse_rounds_an_hour(form.pace.text()))
        except InvalidInputError as error:
            faults.append((str(error), None))
        for side, game in enumerate(self._games):
            try:
                bankroll = parse_bankroll(form.bankroll.text(), game.rules)
                choices = choices._replace(bankroll=bankroll)
                ramp = Ramp.parse(form.sides[side].ramp.text())
                check_bets(game.rules, ramp, bankroll)
                self._ramps[side] = ramp
            except InvalidInputError as error:
                faults.append((str(error), game))
            if choices.ramps_for(self._games, self._method)[side] != self._ramps[side]:
                choices = choices.with_ramp(side, game, self._ramps[side])
        self._keep(choices)
        self._refused = bool(faults)
        if faults:
            self._screen.tell_refused(*faults[0])
        self._show_figures()

    def _keep(self, choices: PlannerChoices) -> None:
        if choices != self._choices:
            self._choices = choices
            self._saver.saved(partial(self._kept.put, choices))

    def _on_hours(self, hours: int) -> None:
        self._keep(self._choices._replace(hours=hours))
        self._show_figures()

    def _plan(self, side: int) -> Plan:
        return self._choices.plan(self._games[side].rules, self._ramps[side], self._method)

    def _show_figures(self) -> None:
        """A plan that is refused is simulated all the same, so that a ramp can be suggested."""
        figures = [self._figures(side) for side in range(len(self._games))]
        rough = (side for side, it in enumerate(figures) if not it or it.footing < Footing.FINAL)
        self._simulator.sharpen([self._plan(side) for side in rough])
        if not self._refused:
            self._screen.show_figures(figures)

    def _figures(self, side: int) -> GameFigures | None:
        if not (best := self._simulator.best_for(self._plan(side))):
            return None
        totals, footing = best
        bankroll, pace = self._choices.bankroll, self._choices.rounds_an_hour
        found = forecast(totals, self._ramps[side], bankroll, pace)
        if footing is Footing.SHARPENING and _is_precise(found):
            footing = Footing.FINAL
        self.totalled.emit(side, totals, footing)
        return GameFigures(self._games[side], bankroll, pace, found, footing)

    def _suggest(self, side: int) -> None:
        dialog = self._screen.ask_for_wish(self._games[side], self._choices)
        dialog.changed.connect(lambda: self._keep(dialog.chosen(self._choices)))
        dialog.taken.connect(partial(self._form.type_ramp, side))
        rules = self._games[side].rules
        suggester = Suggester(dialog, side, rules, self._choices, advisor=self._advisor)
        self.totalled.connect(suggester.follow)
        self._simulator.failed.connect(dialog.tell_fault)
        self._show_figures()

    def _sit(self, side: int) -> None:
        choices, game = self._choices, self._games[side]
        method = choices.as_method(self._method, self._ramps[side])

        def sit(chart: Chart | None) -> None:
            if self._screen.isVisible():  # or a second click has been answered already
                plan = Training(game, choices.bankroll, choices.others, chart=chart)
                self.exam_wanted.emit(plan, method)

        if choices.others:
            self._advisor.chart(game.rules, self, sit, self._screen.tell_fault)
        else:
            sit(None)


def _is_precise(found: Forecast) -> bool:
    close = found.ev.error <= PRECISION * abs(found.ev.value)
    return found.rounds >= (min(_LEAST_ROUNDS, MOST_ROUNDS) if close else MOST_ROUNDS)
