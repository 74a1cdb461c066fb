"""The automatic backups: making one, and choosing which to keep."""

import re
from datetime import date, datetime
from pathlib import Path
from threading import Event

from chaos_blackjack.storage import files
from chaos_blackjack.storage.copying import copy_save
from chaos_blackjack.storage.errors import explaining
from chaos_blackjack.storage.folders import Folders

LATEST_KEPT = 3
EARLIER_DAYS_KEPT = 4

# The number orders them, since a clock can be put back.
_NAME = re.compile(r"backup-(\d+)-(\d{4}-\d\d-\d\d)\.sqlite3")


def newest_first(folders: Folders) -> list[Path]:
    return [path for _, _, path in _listed(folders)]


def is_due(folders: Folders) -> bool:
    """Whether the save has changed. A copy bears the time of the last write that it holds."""
    latest = newest_first(folders)[:1]
    return not latest or files.last_written(latest[0]) != files.last_written(folders.save)


def make(folders: Folders, stop: Event | None = None, *, still: bool = False) -> Path:
    """Older backups go only once the new one has proved sound."""
    number = max((number for number, _, _ in _listed(folders)), default=0) + 1
    path = folders.backups / f"backup-{number:05}-{date.today()}.sqlite3"
    _copy(folders, path, stop, still)
    _rotate(folders)
    return path


def make_before_migration(folders: Folders, version: int, stop: Event | None) -> None:
    """This one is never rotated away: it is the way back to the older release."""
    stamp = f"{datetime.fromtimestamp(files.last_written(folders.save) / 1e9):%Y-%m-%d-%H%M%S}"
    _copy(folders, folders.backups / f"format-{version}-{stamp}.sqlite3", stop, False)


def _copy(folders: Folders, path: Path, stop: Event | None, still: bool) -> None:
    with explaining():
        folders.backups.mkdir(exist_ok=True)
    copy_save(folders.save, path, stop, still=still)


def _listed(folders: Folders) -> list[tuple[int, str, Path]]:
    """The number, day and path of each."""
    matches = ((_NAME.fullmatch(path.name), path) for path in folders.backups.glob("backup-*"))
    return sorted(((int(name[1]), name[2], path) for name, path in matches if name), reverse=True)


def _rotate(folders: Folders) -> None:
    listed = _listed(folders)
    recent_days = {day for _, day, _ in listed[:LATEST_KEPT]}
    earlier_days: set[str] = set()
    for _, day, path in listed[LATEST_KEPT:]:
        if day in recent_days | earlier_days or len(earlier_days) == EARLIER_DAYS_KEPT:
            files.discard(path)
        else:
            earlier_days.add(day)
