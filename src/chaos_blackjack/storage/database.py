"""Opening the SQLite save, and writing to it all or nothing."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from chaos_blackjack.storage import schema
from chaos_blackjack.storage.errors import (
    DamagedSaveError,
    NewerSaveError,
    SaveError,
    StorageError,
)

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_READONLY: "the save or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the save cannot be opened; its folder may be read-only",
    sqlite3.SQLITE_IOERR: "the disk refused the write; it may be full or read-only",
    sqlite3.SQLITE_BUSY: "another program has the save locked",
}


def explained(error: Exception) -> StorageError:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return DamagedSaveError(f"the save is damaged ({error})")
    return SaveError(_CAUSES.get(code, str(error)))


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    @classmethod
    def open(cls, path: Path) -> "Database":
        """The save at `path`, created or brought up to date as needed."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            database = cls(sqlite3.connect(path, isolation_level=None, timeout=1))
        except (OSError, sqlite3.Error) as error:
            raise explained(error) from error
        with database._closed_on_failure():
            version = database.version()
            database.rows("PRAGMA journal_mode = WAL")
            database.rows("PRAGMA synchronous = FULL")
            database.rows("PRAGMA foreign_keys = ON")
            database._migrate(version)
        return database

    @classmethod
    def in_memory(cls) -> "Database":
        database = cls(sqlite3.connect(":memory:", isolation_level=None))
        database._migrate(0)
        return database

    @classmethod
    def for_reading(cls, path: Path) -> "Database":
        """The save, safe to read while the game is open. No save reads as an empty one."""
        if not path.exists():
            return cls.in_memory()
        try:
            uri = f"{path.absolute().as_uri()}?mode=ro"
            database = cls(sqlite3.connect(uri, uri=True, isolation_level=None))
        except sqlite3.Error as error:
            raise explained(error) from error
        with database._closed_on_failure():
            if database.version():
                return database
        database.close()
        return cls.in_memory()

    def version(self) -> int:
        """The save's format, or 0 for a new file."""
        [(application,)] = self.rows("PRAGMA application_id")
        [(version,)] = self.rows("PRAGMA user_version")
        if application != schema.APPLICATION_ID and self.rows("SELECT 1 FROM sqlite_master"):
            raise DamagedSaveError("the file is not a Chaos Blackjack save")
        if version > len(schema.MIGRATIONS):
            raise NewerSaveError(
                f"the save is in format {version}, from a newer release of the game; "
                f"this one reads up to format {len(schema.MIGRATIONS)}"
            )
        return int(version)

    def rows(self, query: str, *values: object) -> list[Any]:
        return list(self.stream(query, *values))

    def stream(self, query: str, *values: object) -> Iterator[Any]:
        try:
            yield from self.connection.execute(query, values)
        except sqlite3.Error as error:
            raise explained(error) from error

    def write(self, statement: str, *values: object) -> int:
        """Run one statement, in the open transaction or its own. Gives the new row's id."""
        with self.transaction():
            return self.connection.execute(statement, values).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self.connection.in_transaction:
            yield
            return
        try:
            self.connection.execute("BEGIN IMMEDIATE")
            with self.connection:
                yield
        except (sqlite3.Error, OverflowError) as error:
            raise explained(error) from error

    def close(self) -> None:
        self.connection.close()

    def _migrate(self, version: int) -> None:
        if version == len(schema.MIGRATIONS):
            return
        with self.transaction():
            for migration in schema.MIGRATIONS[version:]:
                for statement in migration:
                    self.write(statement)
            self.write(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.write(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")

    @contextmanager
    def _closed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise
