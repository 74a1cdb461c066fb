"""Training at a named game: setting it up, and what its table does that others do not."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.table import TableController
from chaos_blackjack.engine.commands import Bet
from chaos_blackjack.game.training import TrainingGame
from chaos_blackjack.models.table import SeatModel
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.records.training import Training
from chaos_blackjack.views.study.training import TrainingScreen
from chaos_blackjack.views.study.training_dialog import TrainingDialog


class TrainingSetup(QObject):
    planned = Signal(object)
    """Gives the Training, with the chart if its bots need one."""

    def __init__(self, dialog: TrainingDialog, *, advisor: Advisor) -> None:
        super().__init__(dialog)
        self._dialog, self._advisor = dialog, advisor
        dialog.plan_made.connect(self._on_plan)

    def _on_plan(self, plan: Training) -> None:
        if plan.bots:
            self._dialog.tell_working()
            then = partial(self._finish, plan)
            self._advisor.chart(plan.game.rules, self, then, self._dialog.tell_no_chart)
        else:
            self._finish(plan, None)

    def _finish(self, plan: Training, chart: Chart | None) -> None:
        self._dialog.accept()
        self.planned.emit(plan._replace(chart=chart))


class TrainingController(TableController):
    game: TrainingGame
    screen: TrainingScreen

    _betting_again = False

    def start(self, resumed: bool) -> None:
        self.screen.new_bet_wanted.connect(self._change_bet)
        super().start(resumed)

    def present(self) -> None:
        game = self.game
        self.screen.show_standing(game.memory.rounds, game.memory.net)
        again, self._betting_again = self._betting_again, False
        # The count starts again with the shoe, so the bet for the old one is not repeated.
        shuffled = game.rules.cut_percent and not game.discards
        if shuffled or not (again and self._bet_again()):
            super().present()

    def show_outcome(self, played: Sequence[SeatModel]) -> None:
        again = self.game.last_bet(self.game.seat) if self._may_bet_again() else 0
        self.screen.show_outcome(played, again)

    def next_round(self) -> None:
        self._betting_again = self._may_bet_again()
        super().next_round()

    def _bet_again(self) -> bool:
        return self.advance(partial(self.game.play, Bet(self.game.last_bet(self.game.seat))))

    def _may_bet_again(self) -> bool:
        game = self.game
        played = self.model.seats[game.seat].picture.bet
        return bool(game.plan.quick and played) and not game.bet_fault(game.seat, played)

    def _change_bet(self) -> None:
        self._guard.forget()
        self._betting_again = False
        if self.advance(self.game.next_round):
            self.playback.skip()
