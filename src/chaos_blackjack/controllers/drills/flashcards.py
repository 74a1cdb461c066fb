"""Flashcards for the indices that the player has chosen to learn."""

from collections.abc import Sequence

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.drills.exercise import Exercise, Lesson
from chaos_blackjack.controllers.drills.scorer import Scorer, today
from chaos_blackjack.game.drills.hands import count_near, deal_index, index_topic
from chaos_blackjack.game.drills.schedule import Schedule
from chaos_blackjack.odds.indices import Index
from chaos_blackjack.records.drills import DrillVariant, Flashcard
from chaos_blackjack.records.recall import Recall
from chaos_blackjack.views.drills import flashcards as shown
from chaos_blackjack.views.drills.desk import Desk


class FlashcardsExercise(Exercise):
    def __init__(self, lesson: Lesson, desk: Desk, scorer: Scorer, *, advisor: Advisor) -> None:
        super().__init__(lesson, desk, scorer)
        self._advisor, self._system = advisor, lesson.method.system
        self._schedule: Schedule[Index] | None = None

    def ask(self) -> None:
        if self._schedule:
            self._put(self._schedule)
        else:
            self.wait_for_solver()
            self._advisor.indices(self.lesson.rules, self._system, self, self._plan, self.on_fault)

    def _plan(self, computed: Sequence[Index]) -> None:
        if indices := self.lesson.method.in_force(self.lesson.rules, computed):
            self._schedule = Schedule(dict.fromkeys(indices, 1), self._recall, self.lesson.chance)
            self.ask()
        else:
            shown.tell_none_chosen(self.desk)

    def _recall(self, index: Index) -> Recall:
        return self.scorer.notebook.recall(index_topic(index, self._system))

    def _put(self, schedule: Schedule[Index]) -> None:
        lesson, index = self.lesson, schedule.next(today())
        self.seen = seen = deal_index(lesson.rules, index, lesson.chance)
        card = Flashcard(index, seen, self._system)

        def mark(right: bool, count: int | None = None) -> None:
            marking = self.scorer.mark(right, index_topic(index, self._system))
            schedule.answered(index)
            shown.mark_flashcard(self.desk, card, count, marking)
            self.wait(self.ask)

        if lesson.variant is DrillVariant.NAME_IT:
            shown.ask_index(self.desk, card, schedule.coverage(today()))
            self.expect_number(lambda answer: mark(answer == index.count))
        else:
            count = count_near(index, lesson.chance)
            shown.ask_play(self.desk, card, count, schedule.coverage(today()))
            self.expect_move(seen.moves, lambda move: mark(move is index.move_at(count), count))
