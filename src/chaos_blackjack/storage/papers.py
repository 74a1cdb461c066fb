"""Each profile's exam paper, from sitting down until its report has been read."""

from chaos_blackjack.records.exam import Paper
from chaos_blackjack.storage import snapshots
from chaos_blackjack.storage.database import Database


class Papers:
    def __init__(self, database: Database, profile: int) -> None:
        self._database, self._name = database, f"exam/{profile}"

    def get(self) -> Paper | None:
        paper: Paper | None = snapshots.load(self._database, self._name, Paper)
        return paper

    def put(self, paper: Paper) -> None:
        with self._database.transaction():
            snapshots.save(self._database, self._name, paper, Paper)

    def drop(self) -> None:
        with self._database.transaction():
            snapshots.drop(self._database, self._name)
