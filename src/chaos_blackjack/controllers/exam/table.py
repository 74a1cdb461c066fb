"""The exam's table: training, with a check of the count between some rounds."""

from functools import partial

from chaos_blackjack.controllers.training import TrainingController
from chaos_blackjack.game.exam.checks import miscounts, right_reckoning
from chaos_blackjack.game.exam.sitting import ExamGame
from chaos_blackjack.models.blind import BlindTableModel
from chaos_blackjack.records.exam import CheckMade, Reckoning
from chaos_blackjack.views.exam.table import ExamScreen


class ExamController(TrainingController):
    game: ExamGame
    model: BlindTableModel
    screen: ExamScreen

    def round_ended(self) -> None:
        game, last = self.game, self.game.paper.entries[-1]
        if isinstance(last, CheckMade):
            self.model.sweep()
            wrong = [miscount for miscount, _drift in miscounts(game.paper, last)]
            right = right_reckoning(game.paper, last.unseen)
            self.screen.tell_the_count(right, wrong, game.finished)
        elif game.check_is_due or game.finished:
            self.screen.show_outcome_before_a_stop()
        else:
            super().round_ended()

    def next_round(self) -> None:
        if self.game.check_is_due:
            self.model.sweep()
            self.screen.ask_for_the_count(self._answer)
        elif self.game.finished:
            self._hand_in()
        else:
            super().next_round()

    def _answer(self, said: Reckoning) -> None:
        if self._saver.saved(partial(self.game.answer, said)):
            self.present()

    def _leave(self) -> None:
        if self.playback.busy or not self.game.may_leave or not self.game.paper.entries:
            super()._leave()
        elif self.game.finished and not self.game.may_check:
            self._hand_in()
        else:
            self.screen.ask_to_end(self._end_early)

    def _end_early(self) -> None:
        """A last check tells a slip in the count from a wrong bet. Leaving again passes it by."""
        if self.game.may_check and not self.screen.asking_for_the_count:
            self.model.sweep()
            self.screen.ask_for_the_count(self._answer_last, cancelled=self._carry_on)
        else:
            self._hand_in()

    def _answer_last(self, said: Reckoning) -> None:
        if self._saver.saved(partial(self.game.answer, said)):
            self._hand_in()
        else:
            self._carry_on()

    def _carry_on(self) -> None:
        self.model.jump_to(self.game.events)
        self.present()

    def _hand_in(self) -> None:
        if self._saver.saved(self.game.leave):
            self.left.emit([])
        else:
            self._carry_on()
