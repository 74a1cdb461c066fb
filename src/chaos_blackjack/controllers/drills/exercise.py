"""What every drill does: ask, take one answer, and ask again."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.drills.scorer import Scorer
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.records.drills import Drill, DrillVariant
from chaos_blackjack.records.method import Method
from chaos_blackjack.views.drills.desk import Desk


class Lesson(NamedTuple):
    drill: Drill
    variant: DrillVariant | None
    rules: Rules
    method: Method
    chance: Random


class Exercise(QObject):
    """It lasts while one lesson is chosen, so that the solver's late answers die with it."""

    def __init__(self, lesson: Lesson, desk: Desk, scorer: Scorer) -> None:
        super().__init__(desk)
        self.lesson, self.desk, self.scorer = lesson, desk, scorer
        self.seen: Sight | None = None
        self._on_proceed: Callable[[], object] | None = None
        self._on_move: Callable[[Move], object] | None = None
        self._moves: Sequence[Move] = ()

    def ask(self) -> None:
        raise NotImplementedError

    def proceed(self) -> None:
        if self._on_proceed:
            self._on_proceed()

    def move(self, move: Move) -> None:
        if not (answer := self._on_move):
            return
        if move in self._moves:
            self.wait()
            answer(move)
        else:
            self.desk.refuse_move(move, self.lesson.rules)

    def wait(self, on_proceed: Callable[[], object] | None = None) -> None:
        """For no move."""
        self._on_proceed, self._on_move = on_proceed, None

    def expect_move(self, moves: Sequence[Move], answer: Callable[[Move], object]) -> None:
        self._moves, self._on_move, self._on_proceed = moves, answer, None
        self.scorer.start_clock()

    def expect_number(self, answer: Callable[[float], object]) -> None:
        """Once it is answered, proceeding asks the next."""

        def check() -> None:
            if (number := self.desk.dock.take_number()) is not None:
                self.wait(self.ask)
                answer(number)

        self.wait(check)
        self.scorer.start_clock()

    def wait_for_solver(self) -> None:
        self.wait()
        self.desk.tell_working()

    def on_fault(self, reason: str) -> None:
        self.wait(self.ask)
        self.desk.tell_fault(reason)
