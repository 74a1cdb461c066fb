"""Ascension: each profile's run in progress, what it has won, and its finished runs."""

from typing import NamedTuple

from chaos_blackjack.campaign import Finished, Moment, Progress, Run
from chaos_blackjack.engine.events import Event
from chaos_blackjack.engine.money import FIRST_BET
from chaos_blackjack.storage import codec, snapshots
from chaos_blackjack.storage.database import Database


class Climb(NamedTuple):
    """All that is needed to carry a run on after the process dies."""

    run: Run
    events: tuple[Event, ...] = ()
    """The round so far."""
    last_bet: int = FIRST_BET
    news: tuple[str, ...] = ()
    """What the run has unlocked, once it is over."""


Hints = tuple[Moment, ...]


class Runs:
    def __init__(self, database: Database, profile: int) -> None:
        self._database, self._profile = database, profile

    def climb(self) -> Climb | None:
        climb: Climb | None = snapshots.load(self._database, self._name("run"), Climb)
        return climb

    def save(self, climb: Climb) -> None:
        snapshots.save(self._database, self._name("run"), climb, Climb)

    def drop(self) -> None:
        snapshots.drop(self._database, self._name("run"))

    def progress(self) -> Progress:
        return snapshots.load(self._database, self._name("progress"), Progress) or Progress()

    def hints(self) -> Hints:
        """Those that the player has been shown."""
        return snapshots.load(self._database, self._name("hints"), Hints) or ()

    def save_hints(self, hints: Hints) -> None:
        snapshots.save(self._database, self._name("hints"), hints, Hints)

    def record(self, finished: Finished, time: int) -> None:
        with self._database.transaction():
            progress = self.progress().after(finished.run)
            snapshots.save(self._database, self._name("progress"), progress, Progress)
            self._database.write(
                "INSERT INTO runs (profile, time, summary) VALUES (?, ?, ?)",
                self._profile,
                time,
                codec.encode(finished, Finished),
            )

    def finished(self) -> list[tuple[int, Finished]]:
        """With the time at which each ended, the latest first."""
        rows = self._database.rows(
            "SELECT time, summary FROM runs WHERE profile = ? ORDER BY id DESC", self._profile
        )
        return [(time, codec.decode(text, Finished)) for time, text in rows]

    def _name(self, kind: str) -> str:
        return f"{kind}/{self._profile}"
