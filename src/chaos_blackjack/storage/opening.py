"""What a launch does to the save before play. None of it grows with the history."""

from contextlib import closing, suppress

from chaos_blackjack.language import _
from chaos_blackjack.storage import backups, files, replacing, schema, soundness
from chaos_blackjack.storage.database import Database, Progress
from chaos_blackjack.storage.errors import (
    MISSING,
    DamagedSaveError,
    SaveError,
    StorageError,
    explaining,
)
from chaos_blackjack.storage.folders import Folders
from chaos_blackjack.storage.profiles import Profiles


def open_save(folders: Folders, progress: Progress | None = None) -> Database:
    """The caller holds the lock. `progress` hears only of an older save being updated."""
    replacing.finish(folders)
    with explaining():
        sweep(folders)
        traces = files.parts_of(folders.save) or any(folders.backups.glob("*.sqlite3"))
        if traces and not folders.save.exists():
            raise DamagedSaveError(_(MISSING))
    database = Database.open(folders.save)
    try:
        if database.version() < len(schema.MIGRATIONS):
            _upgrade(folders, database, progress)
        soundness.glance(database)
        database.make_known()
    except BaseException:
        database.abandon()
        raise
    return database


def sweep(folders: Folders) -> None:
    """The caller holds the lock."""
    for folder in (folders.data, folders.backups):
        files.sweep_drafts(folder)


def practice_copy(folders: Folders) -> Database:
    """The same people with the same purses, if they can be read, in a save held in memory."""
    copy = Database.in_memory()
    with suppress(StorageError), closing(Database.look_at(folders.save, still=True)) as real:
        for profile in Profiles(real).all():
            Profiles(copy).add(profile.name, profile.patron, profile.purse)
    return copy


def _upgrade(folders: Folders, database: Database, progress: Progress | None) -> None:
    if progress:
        progress(0)
    try:
        backups.make_before_migration(folders, database.version())
        database.migrate(progress=progress)
    except SaveError as error:
        raise SaveError(
            _("the save cannot be updated for this release: {reason}").format(reason=error)
        ) from error
