"""Bringing a profile's judged decisions to a new standard, a few at a time.

Each keeps the solver's advice, so none is solved again. A snapshot says how far the work has come.
"""

import zlib
from collections.abc import Iterable
from typing import NamedTuple

from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.storage import decisions, snapshots
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.decisions import Decision

_MOST_LOOKED_AT = 2000
"""Ids at a time, most of which may be other people's."""


class Regrading(NamedTuple):
    profile: int
    method: int
    """A checksum of as much of the profile's method as bears on a grade."""
    done: int
    last: int
    """The decisions with ids over `done`, up to `last`, may be by some other standard."""

    @property
    def finished(self) -> bool:
        return self.done >= self.last


def progress(database: Database, profile: int) -> Regrading:
    """If the method has changed, or the save is from before standards, nothing is done yet."""
    stored, method = _stored(database, profile), _checksum(database, profile)
    if stored and stored.method == method:
        return stored
    last = database.rows("SELECT id FROM decisions WHERE advice NOT NULL ORDER BY id DESC LIMIT 1")
    return Regrading(profile, method, 0, last[0][0] if last else 0)


def begin(database: Database) -> list[Regrading]:
    """Those that are unfinished. It must come before any decision is judged by a new method."""
    profiles = database.rows("SELECT id FROM profiles")
    due = [each for (one,) in profiles if not (each := progress(database, one)).finished]
    for each in due:
        if each != _stored(database, each.profile):
            with decisions.unhurried(database):
                _store(database, each)
    return due


def next_batch(database: Database, work: Regrading, most: int) -> tuple[int, list[Decision]]:
    """The last id looked at, and the decisions up to it."""
    last = min(work.done + _MOST_LOOKED_AT, work.last)
    return decisions.charted(database, work.profile, range(work.done + 1, last + 1), most)


def advance(
    database: Database, work: Regrading, done: int, costs: Iterable[tuple[Decision, float]]
) -> None:
    """The costs and the place are stored together, so a kill loses neither without the other."""
    with decisions.unhurried(database):
        for decision, cost in costs:
            if cost != decision.cost:
                database.write("UPDATE decisions SET cost = ? WHERE id = ?", cost, decision.id)
        _store(database, work._replace(done=done))


def _checksum(database: Database, profile: int) -> int:
    from chaos_blackjack.storage.methods import Methods  # not needed to launch

    method = Methods(database).get(profile)
    counts = method.standard is Standard.INDICES
    bearing = (method.standard, method.system, method.edits) if counts else method.standard
    return zlib.crc32(repr(bearing).encode())


def _stored(database: Database, profile: int) -> Regrading | None:
    stored: Regrading | None = snapshots.load(database, f"regrading/{profile}", Regrading)
    return stored


def _store(database: Database, work: Regrading) -> None:
    snapshots.save(database, f"regrading/{work.profile}", work, Regrading)
