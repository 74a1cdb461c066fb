"""Ascension: each profile's run in progress, what it has won, and its finished runs."""

from typing import NamedTuple

from chaos_blackjack.campaign.progress import Finished, PastRun, Progress, Unlocked
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.engine.events import Event
from chaos_blackjack.engine.money import FIRST_BET
from chaos_blackjack.storage import codec, progress, snapshots
from chaos_blackjack.storage.database import Database

_LAST_ROUND = "(SELECT ifnull(max(id), 0) FROM rounds)"


class SavedRun(NamedTuple):
    """All that is needed to carry a run on after the process dies."""

    run: Run
    events: tuple[Event, ...] = ()
    """The round so far."""
    last_bet: int = FIRST_BET
    unlocked: Unlocked = Unlocked()
    """What the run has earned so far."""
    used: tuple[str, ...] = ()
    """The offerings that it has used up."""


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
        return progress.load(self._database, self._profile)

    def save_progress(self, new: Progress) -> None:
        progress.save(self._database, self._profile, new)

    def record(self, finished: Finished, time: int) -> None:
        self._database.write(
            "INSERT INTO runs (profile, time, summary, last_round)"
            f" VALUES (?, ?, ?, {_LAST_ROUND})",
            *(self._profile, time, codec.encode(finished, Finished)),
        )

    def record_again(self, finished: Finished | None, time: int) -> None:
        """The latest run has gone on: it takes the rounds since, and any new summary."""
        self._database.write(
            f"UPDATE runs SET time = ?, summary = ifnull(?, summary), last_round = {_LAST_ROUND}"
            " WHERE id = (SELECT max(id) FROM runs WHERE profile = ?)",
            *(time, finished and codec.encode(finished, Finished), self._profile),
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
