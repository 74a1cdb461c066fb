"""What a launch does to the save before play. None of it grows with the history."""

from collections.abc import Callable
from contextlib import closing, suppress
from threading import Event

from chaos_blackjack.language import _
from chaos_blackjack.storage import backups, files, replacing, schema, soundness
from chaos_blackjack.storage.copying import give_up_if
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import (
    MISSING,
    DamagedSaveError,
    OlderSaveError,
    SaveError,
    StorageError,
    explaining,
)
from chaos_blackjack.storage.folders import Folders
from chaos_blackjack.storage.profiles import Profiles


def open_save(folders: Folders) -> Database:
    """The caller holds the lock."""
    replacing.finish(folders)
    with explaining():
        sweep(folders)
        traces = files.parts_of(folders.save) or any(folders.backups.glob("*.sqlite3"))
        if traces and not folders.save.exists():
            raise DamagedSaveError(_(MISSING))
    database = Database.open(folders.save)
    try:
        if database.version() < len(schema.MIGRATIONS):
            raise OlderSaveError
        soundness.glance(database)
        database.make_known()
    except BaseException:
        database.abandon()
        raise
    return database


def update_save(
    folders: Folders, stop: Event | None = None, progress: Callable[[float], object] | None = None
) -> None:
    """Back an older save up, and bring it to the present format, all or nothing.

    It reads the whole history, so it belongs in a thread. Setting `stop` gives up.
    """

    def report(share: float) -> None:
        give_up_if(stop)
        if progress:
            progress(share)

    database = Database.open(folders.save)
    try:
        backups.make_before_migration(folders, database.version(), stop)
        database.migrate(progress=report)
        database.fold_log()
    except SaveError as error:
        text = _("the save cannot be updated for this release: {reason}")
        raise SaveError(text.format(reason=error)) from error
    finally:
        database.abandon()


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
