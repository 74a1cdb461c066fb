"""The stored decisions that wait for the coach's verdict."""

from collections.abc import Iterable

from chaos_blackjack.odds.advice import Advice
from chaos_blackjack.storage import decisions
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.decisions import Decision


class Docket:
    def __init__(self, database: Database) -> None:
        self._database = database

    def unjudged(self, after: int, most: int) -> tuple[int, list[Decision]]:
        return decisions.unjudged(self._database, after, most)

    def judge(self, answers: Iterable[tuple[Decision, Advice]]) -> None:
        decisions.judge(self._database, answers)
