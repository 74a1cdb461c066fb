"""Which drill is running."""

from collections.abc import Callable, Mapping
from random import Random

from PySide6.QtCore import QObject
from shiboken6 import delete

from chaos_blackjack.controllers.drills.exercise import Exercise, Lesson
from chaos_blackjack.controllers.drills.hands import MistakesExercise
from chaos_blackjack.controllers.drills.scorer import Scorer
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.records.drills import Drill
from chaos_blackjack.records.method import Method
from chaos_blackjack.views.drills.desk import Desk
from chaos_blackjack.views.drills.screen import DrillsScreen


class DrillsController(QObject):
    def __init__(
        self,
        screen: DrillsScreen,
        exercises: Mapping[Drill, Callable[[Lesson, Desk, Scorer], Exercise]],
        *,
        method: Method,
        seed: int,
        scorer: Scorer,
        show_chart: Callable[[Rules, Sight | None], object],
    ) -> None:
        super().__init__(screen)
        self._screen, self._exercises, self._method = screen, exercises, method
        self._chance, self._scorer, self._show_chart = Random(seed), scorer, show_chart
        self._begin()
        screen.lesson_changed.connect(self._change)
        screen.chart_wanted.connect(self._open_chart)
        screen.desk.dock.moved.connect(self._on_move)
        screen.desk.dock.proceeded.connect(self._on_proceed)

    def look_for_mistakes(self) -> None:
        """Call this when more decisions have been judged."""
        if isinstance(self.exercise, MistakesExercise):
            self.exercise.look_again()

    def _begin(self) -> None:
        screen = self._screen
        lesson = Lesson(screen.drill, screen.variant, screen.game.rules, self._method, self._chance)
        screen.rules = lesson.rules
        self._scorer.take_up(lesson.drill)
        self.exercise = self._exercises[lesson.drill](lesson, screen.desk, self._scorer)
        self.exercise.ask()

    def _change(self) -> None:
        delete(self.exercise)  # at once: an answer for it may already be queued
        self._screen.desk.clear()
        self._begin()

    def _on_move(self, move: Move) -> None:
        self.exercise.move(move)

    def _on_proceed(self) -> None:
        self.exercise.proceed()

    def _open_chart(self) -> None:
        seen = self.exercise.seen
        rules = seen.rules if seen else self.exercise.lesson.rules
        if seen:
            self._scorer.note_help()
        self._show_chart(rules, seen)
