"""Getting a backup ready to take the save's place, and saying what each of them holds."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from threading import Event
from typing import NamedTuple

from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.records.holdings import Holdings, Salvage
from chaos_blackjack.storage import backups, files
from chaos_blackjack.storage.copying import copy_save
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import DamagedSaveError, NewerSaveError, StorageError
from chaos_blackjack.storage.folders import Folders
from chaos_blackjack.storage.profiles import Profiles


class Candidate(NamedTuple):
    draft: Path
    """A checked copy beside the save, so that the backup itself is only ever read."""
    holdings: Holdings


class Remains(NamedTuple):
    candidate: Candidate | None
    salvage: Salvage


def holdings_of(database: Database, path: Path) -> Holdings:
    from chaos_blackjack.storage.runs import Runs

    game, profiles = TableGame.resume(database), Profiles(database).all()
    runs = [Runs(database, profile.id).saved() for profile in profiles]
    return Holdings(
        tuple(profiles),
        _count(database, "rounds"),
        _count(database, "runs"),
        game.rules.table if game else None,
        any(saved and not saved.run.over for saved in runs),
        _written(path) or datetime.now(),
    )


def prepare(folders: Folders, backup: Path, stop: Event | None = None) -> Candidate:
    draft = files.draft_for(folders.save)
    try:
        copy_save(backup, draft, stop, still=True)
        written = _written(draft) or datetime.now()
        with closing(Database.open(draft)) as database:
            database.migrate()
            return Candidate(draft, holdings_of(database, draft)._replace(written=written))
    except BaseException:
        files.discard(draft)
        raise


def blank(folders: Folders) -> Path:
    """A draft for a fresh start."""
    draft = files.draft_for(folders.save)
    Database.create(draft)
    return draft


def prospects(folders: Folders, stop: Event | None = None) -> Remains:
    rounds = None
    with suppress(StorageError), closing(Database.look_at(folders.save, still=True)) as damaged:
        rounds = _count(damaged, "rounds")
    passed_over, candidate = 0, None
    before_migrations = sorted(folders.backups.glob("format-*.sqlite3"), key=files.last_written)
    for backup in backups.newest_first(folders) + before_migrations[::-1]:
        try:
            candidate = prepare(folders, backup, stop)
        except (DamagedSaveError, NewerSaveError):
            passed_over += 1
        else:
            break
    held = candidate.holdings if candidate else None
    return Remains(candidate, Salvage(held, passed_over, rounds, _written(folders.save)))


def _count(database: Database, table: str) -> int:
    """Rows are numbered from 1 and never deleted, and this does not read them all."""
    return int(database.rows(f"SELECT ifnull(max(id), 0) FROM {table}")[0][0])


def _written(path: Path) -> datetime | None:
    time = files.last_written(path)
    return datetime.fromtimestamp(time / 1e9) if time else None
