"""What can go wrong with a save. Each message is fit to show a player."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from chaos_blackjack.language import N_, _


class StorageError(Exception):
    pass


class SaveError(StorageError):
    """Nothing was written, and the same write may work later."""


class DamagedSaveError(StorageError):
    """The file is not a sound save."""


class ReplacedSaveError(DamagedSaveError):
    """Another file was put in the place of the save in play."""


class AlreadyOpenError(StorageError):
    """Another game has the save."""


class OlderSaveError(StorageError):
    """The file was written by an earlier release, and must be updated first."""


class NewerSaveError(StorageError):
    """The file was written by a later release."""


DISK_FULL = N_("the disk is full")
READ_ONLY = N_("the save or its folder is read-only")
GARBLED = N_("part of the file is garbled or cut off")
MISSING = N_("the file is missing")
NOT_A_SAVE = N_("the file is not a Chaos Blackjack save")

_DAMAGE = {sqlite3.SQLITE_CORRUPT: GARBLED, sqlite3.SQLITE_NOTADB: NOT_A_SAVE}
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: DISK_FULL,
    sqlite3.SQLITE_READONLY: READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: N_("the file cannot be opened; its folder may be read-only"),
    sqlite3.SQLITE_IOERR: N_("the disk refused; it may be full or read-only"),
    sqlite3.SQLITE_BUSY: N_("another program has the save locked"),
}
_SYSTEM_CAUSES = {
    errno.ENOSPC: DISK_FULL,
    errno.EROFS: N_("the disk is read-only"),
    errno.EACCES: N_("the file or its folder is read-only, or in use"),
    errno.ENOENT: N_("the file or its folder does not exist"),
}
# What damage looks like when SQLite gives it no code of its own.
_SIGNS_OF_DAMAGE = ("Could not decode to UTF-8", "unsupported file format", "malformed JSON")


def explained(error: Exception) -> StorageError:
    if isinstance(error, OSError):
        return SaveError(_(_SYSTEM_CAUSES.get(error.errno or 0, str(error.strerror).lower())))
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in _DAMAGE:
        return DamagedSaveError(_(_DAMAGE[code]))
    # SQLite's complaint about a garbled schema quotes it, and may itself not be UTF-8.
    if isinstance(error, UnicodeDecodeError) or str(error).startswith(_SIGNS_OF_DAMAGE):
        return DamagedSaveError(_(GARBLED))
    return SaveError(_(_SQLITE_CAUSES.get(code, str(error))))


@contextmanager
def explaining() -> Iterator[None]:
    """Turn what SQLite or the system raises into a StorageError."""
    try:
        yield
    except (sqlite3.Error, OSError, OverflowError, UnicodeDecodeError) as error:
        raise explained(error) from error
