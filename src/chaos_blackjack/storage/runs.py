"""Ascension: each profile's run in progress, what it has won, and its finished runs."""

from typing import NamedTuple

from chaos_blackjack.campaign.hints import Hint
from chaos_blackjack.campaign.progress import Finished, PastRun, Progress, Unlocked
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.engine.events import Event
from chaos_blackjack.engine.money import FIRST_BET
from chaos_blackjack.storage import codec, snapshots
from chaos_blackjack.storage.database import Database


class SavedRun(NamedTuple):
    """All that is needed to carry a run on after the process dies."""

    run: Run
    events: tuple[Event, ...] = ()
    """The round so far."""
    last_bet: int = FIRST_BET
    unlocked: Unlocked = Unlocked()
    """What the run has unlocked, once it is over."""


Hints = tuple[Hint, ...]


class Runs:
    def __init__(self, database: Database, profile: int) -> None:
        self._database, self._profile = database, profile

    def saved(self) -> SavedRun | None:
        saved: SavedRun | None = snapshots.load(self._database, self._name("run"), SavedRun)
        return saved

    def save(self, saved: SavedRun) -> None:
        snapshots.save(self._database, self._name("run"), saved, SavedRun)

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
                "INSERT INTO runs (profile, time, summary, last_round)"
                " SELECT ?, ?, ?, ifnull(max(id), 0) FROM rounds",
                *(self._profile, time, codec.encode(finished, Finished)),
            )

    def finished(self) -> list[PastRun]:
        """The latest first."""
        rows = self._database.rows(
            "SELECT id, time, summary, lag(last_round, 1, 0) OVER (ORDER BY id), last_round"
            " FROM runs WHERE profile = ? ORDER BY id DESC",
            self._profile,
        )
        return [
            PastRun(number, time, codec.decode(text, Finished), range(before + 1, last + 1))
            for number, time, text, before, last in rows
        ]

    def _name(self, kind: str) -> str:
        return f"{kind}/{self._profile}"
