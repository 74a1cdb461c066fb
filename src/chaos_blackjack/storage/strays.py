"""Taking a stray log away from a file that was copied over the save by hand."""

import shutil
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from chaos_blackjack.storage import backups, files, lineage, replacing, soundness
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import StorageError, explaining
from chaos_blackjack.storage.folders import Folders

OVERWRITTEN = "overwritten.sqlite3"
LAST_BACKUP = "backup.sqlite3"


class Parted(NamedTuple):
    folder: Path
    rebuilt: bool
    """Whether the overwritten game is there, whole to its last move."""


def part(folders: Folders) -> Parted | None:
    """None if the log suits the new file, which is then the same game.

    The save must be closed. The log goes last, so a killed game does all this again.
    """
    kept = backups.newest_first(folders)
    with explaining():
        log = files.wal_of(folders.save)
        if log.exists() and log.stat().st_size and not lineage.has_stray_log(folders.save):
            return None
        folder = replacing.new_folder(folders, "overwritten")
        rebuilt = any(_rebuild(base, log, folder / OVERWRITTEN) for base in (*kept, folders.save))
        if kept and not rebuilt:  # the new game's backups will in time push it out
            with suppress(StorageError), files.drafting(folder / LAST_BACKUP) as draft:
                shutil.copy2(kept[0], draft)
        for each in reversed(files.parts_of(folders.save)[1:]):
            files.move(each, folder / each.name)
    return Parted(folder, rebuilt)


def _rebuild(base: Path, log: Path, target: Path) -> bool:
    """A backup matches its save page for page, so one that the log continues can stand in."""
    with suppress(StorageError, OSError):
        header = lineage.header_of(base)
        if header and lineage.is_mark(header.mark) and lineage.continues(log, header.mark):
            with files.drafting(target) as draft:
                shutil.copyfile(base, draft)
                shutil.copyfile(log, files.wal_of(draft))
                with closing(Database.connect(draft)) as whole:
                    whole.limit_cache()
                    soundness.check(whole)
            return True
    return False
