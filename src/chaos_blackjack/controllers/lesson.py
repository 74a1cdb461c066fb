"""The first lesson, hand by hand."""

from PySide6.QtCore import Signal

from chaos_blackjack.controllers.round import RoundController
from chaos_blackjack.controllers.table_parts import TableParts
from chaos_blackjack.engine.legal import bet_range
from chaos_blackjack.engine.money import FIRST_BET
from chaos_blackjack.game.lesson import FirstLesson
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.sitting import BetTerms
from chaos_blackjack.views.screens.lesson import LessonScreen


class LessonController(RoundController):
    finished = Signal()

    screen: LessonScreen

    def __init__(
        self, lesson: FirstLesson, model: TableModel, screen: LessonScreen, parts: TableParts
    ) -> None:
        super().__init__(lesson, model, screen, parts)
        self._lesson = lesson
        self._introduce()

    def bet_terms(self, seat: int) -> BetTerms:
        least, most = bet_range(self.model.seats[seat].picture.purse, self._lesson.rules)
        return BetTerms(FIRST_BET, least, most, self._lesson.bet_fault)

    def present(self) -> None:
        self.screen.teach(self._lesson.hand, self._lesson.steps, over=self.asked is None)
        super().present()

    def round_ended(self) -> None:
        if self._lesson.is_last:
            self.screen.tell_in_voice(self._voices.line(self.model.patron, "lesson_over"))
        self.screen.show_outcome(last=self._lesson.is_last)

    def next_round(self) -> None:
        if self._lesson.is_last:
            self.finished.emit()
            return
        events = self._lesson.next_hand()
        self._introduce()
        self.advance(lambda: events)

    def _introduce(self) -> None:
        hand = self._lesson.hand
        self.screen.introduce(hand, self._voices.line(self.model.patron, f"lesson_{hand.chapter}"))
