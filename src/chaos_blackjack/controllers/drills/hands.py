"""The drills that are answered with a move and graded by the player's standard."""

from collections.abc import Callable
from functools import partial

from chaos_blackjack.controllers.coach.advisor import Advisor, Failed
from chaos_blackjack.controllers.drills.exercise import Exercise, Lesson
from chaos_blackjack.controllers.drills.scorer import Scorer, today
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.game.drills import hands
from chaos_blackjack.game.drills.hands import Spot
from chaos_blackjack.game.drills.mistakes import Mistakes
from chaos_blackjack.game.drills.schedule import Schedule
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.records.grading import Grade
from chaos_blackjack.records.recall import Recall
from chaos_blackjack.views.drills import hands as shown
from chaos_blackjack.views.drills.desk import Desk

Grading = Callable[[Sight, Exercise, Callable[[Grade], object], Failed], object]
"""The grader's `grade`, for the profile that is drilling."""


class ChartExercise(Exercise):
    def __init__(
        self,
        lesson: Lesson,
        desk: Desk,
        scorer: Scorer,
        *,
        advisor: Advisor,
        grade: Grading,
        leak: Spot | None = None,
    ) -> None:
        super().__init__(lesson, desk, scorer)
        self._advisor, self._grade, self._leak = advisor, grade, leak
        self._schedule: Schedule[Spot] | None = None

    def ask(self) -> None:
        self.wait_for_solver()
        self._advisor.chart(self.lesson.rules, self, self._deal, self.on_fault)

    def _plan(self, chart: Chart) -> Schedule[Spot]:
        def recall(spot: Spot) -> Recall:
            return self.scorer.notebook.recall(hands.cell_topic(chart, spot))

        lesson = self.lesson
        if not self._leak:
            return Schedule(hands.cell_weights(chart, lesson.drill), recall, lesson.chance)
        schedule = Schedule(hands.leak_weights(chart, self._leak), recall, lesson.chance)
        schedule.put_first(self._leak)
        return schedule

    def _deal(self, chart: Chart) -> None:
        self._schedule = schedule = self._schedule or self._plan(chart)
        spot = schedule.next(today())
        seen = hands.deal_cell(self.lesson.rules, chart, spot, self.lesson.chance)

        def put(grade: Grade) -> None:
            self.seen = seen
            coverage = schedule.coverage(today())
            shown.ask_hand(self.desk, seen, self.lesson.drill, self.lesson.method, coverage)
            self.expect_move(seen.moves, partial(mark, grade))

        def mark(grade: Grade, move: Move) -> None:
            right = not grade.is_mistake(move)
            # A move that the exact cards excuse is no fault, but no sign that the cell is known.
            excused = right and move is not grade.right
            marking = self.scorer.mark(right, "" if excused else hands.cell_topic(chart, spot))
            schedule.answered(spot)
            shown.mark_hand(self.desk, grade, move, marking)
            self.wait(self.ask)

        self._grade(seen, self, put, self.on_fault)


class MistakesExercise(Exercise):
    def __init__(
        self, lesson: Lesson, desk: Desk, scorer: Scorer, *, mistakes: Mistakes, grade: Grading
    ) -> None:
        super().__init__(lesson, desk, scorer)
        self._mistakes, self._grade = mistakes, grade
        self._idle = False

    def ask(self) -> None:
        self.seen = None
        mistake = self._mistakes.current()
        self._idle = mistake is None
        if mistake:
            self.wait_for_solver()
            self._grade(mistake.sight, self, partial(self._put, mistake.move), self.on_fault)
        else:
            self.wait()
            shown.tell_nothing_to_mend(self.desk, self.lesson.method)

    def look_again(self) -> None:
        """Call this when more decisions have been judged."""
        if self._idle:
            self.ask()

    def _put(self, played: Move, grade: Grade) -> None:
        if grade.is_mistake(played):
            self.seen = grade.seen
            shown.ask_mistake(self.desk, grade, played, self.lesson.method)
            self.expect_move(grade.seen.moves, partial(self._mark, grade))
        else:
            self._mistakes.excuse()
            self.ask()

    def _mark(self, grade: Grade, move: Move) -> None:
        marking = self.scorer.mark(not grade.is_mistake(move))
        mended = move is grade.right and marking.scored and self.scorer.keep(self._mistakes.mend)
        if not mended:
            self._mistakes.put_off()
        shown.mark_mistake(self.desk, grade, move, marking, mended)
        self.wait(self.ask)
