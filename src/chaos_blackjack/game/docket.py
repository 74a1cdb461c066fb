"""The stored decisions that wait for the coach's verdict, or for a new one."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from chaos_blackjack.storage import decisions, regrading
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.decisions import Decision
from chaos_blackjack.storage.regrading import Regrading

if TYPE_CHECKING:
    from chaos_blackjack.records.grading import Grade


class Docket:
    def __init__(self, database: Database) -> None:
        self._database = database

    def unjudged(self, after: int, most: int) -> tuple[int, list[Decision]]:
        return decisions.unjudged(self._database, after, most)

    def judge(self, answers: Iterable[tuple[Decision, "Grade"]]) -> None:
        decisions.judge(self._database, answers)

    def regradings(self) -> list[Regrading]:
        return regrading.begin(self._database)

    def to_regrade(self, work: Regrading, most: int) -> tuple[int, list[Decision]]:
        return regrading.next_batch(self._database, work, most)

    def regrade(self, work: Regrading, done: int, costs: Iterable[tuple[Decision, float]]) -> None:
        regrading.advance(self._database, work, done, costs)
