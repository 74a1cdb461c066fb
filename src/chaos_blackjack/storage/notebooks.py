"""What the drills remember of a profile."""

from typing import NamedTuple

from chaos_blackjack.records.drills import Drill, DrillRecord
from chaos_blackjack.records.recall import Recall
from chaos_blackjack.storage import snapshots
from chaos_blackjack.storage.database import Database


class Pages(NamedTuple):
    records: tuple[tuple[Drill, DrillRecord], ...] = ()
    recalls: tuple[tuple[str, Recall], ...] = ()
    best_times: tuple[tuple[str, float], ...] = ()


class Notebook:
    """A topic names a question together with its answer, so games that agree on it share it."""

    def __init__(self, database: Database, profile: int) -> None:
        self._database, self._name = database, f"drills/{profile}"
        self._turn_to(snapshots.load(database, self._name, Pages) or Pages())

    def record(self, drill: Drill, today: int) -> DrillRecord:
        return self._records.get(drill, DrillRecord()).on(today)

    def recall(self, topic: str) -> Recall:
        return self._recalls.get(topic, Recall())

    def best_time(self, topic: str) -> float | None:
        return self._best_times.get(topic)

    def note(self, drill: Drill, right: bool, seconds: float, today: int, topic: str = "") -> None:
        records = self._records | {drill: self.record(drill, today).plus(right, seconds)}
        recalls = dict(self._recalls)
        if topic:
            recalls[topic] = self.recall(topic).after(right, seconds, today)
        self._save(
            self._pages._replace(records=tuple(records.items()), recalls=tuple(recalls.items()))
        )

    def set_best_time(self, topic: str, seconds: float) -> None:
        times = self._best_times | {topic: seconds}
        self._save(self._pages._replace(best_times=tuple(times.items())))

    def _save(self, pages: Pages) -> None:
        snapshots.save(self._database, self._name, pages, Pages)
        self._turn_to(pages)

    def _turn_to(self, pages: Pages) -> None:
        self._pages = pages
        self._records, self._recalls = dict(pages.records), dict(pages.recalls)
        self._best_times = dict(pages.best_times)
