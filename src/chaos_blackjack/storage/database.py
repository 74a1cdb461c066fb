"""Opening the SQLite save, and writing to it all or nothing."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from chaos_blackjack.storage import files, schema
from chaos_blackjack.storage.errors import (
    GARBLED,
    MISSING,
    NOT_A_SAVE,
    READ_ONLY,
    DamagedSaveError,
    NewerSaveError,
    SaveError,
    explaining,
)

_LONGEST_IDLE_WAL = 8 << 20


class Database:
    def __init__(self, connection: sqlite3.Connection, path: Path | None = None) -> None:
        """`path` is given for the save in play."""
        self.connection, self._path = connection, path
        self.on_damage: Callable[[DamagedSaveError], object] = lambda _: None
        """Is told even if the caller goes on to catch the error."""

    @classmethod
    def open(cls, path: Path) -> "Database":
        """The save at `path`, made if there is none. A damaged or newer one is not touched."""
        with explaining():
            if not path.exists():
                cls.create(path)
            cls.look_at(path, still=True).close()
            # SQLite would open it for reading alone, and stay so after the player's repair.
            if not _writable(path):
                raise SaveError(READ_ONLY)
            database = cls(sqlite3.connect(path, isolation_level=None, timeout=1), path)
        with database._closed_on_failure():
            database.rows("PRAGMA journal_mode = WAL")
            database.rows("PRAGMA synchronous = FULL")
            database.rows("PRAGMA foreign_keys = ON")
            database.rows(f"PRAGMA journal_size_limit = {_LONGEST_IDLE_WAL}")
        return database

    @classmethod
    def create(cls, path: Path) -> None:
        """A new save appears whole, so an empty file can only be a damaged one."""
        with files.drafting(path) as draft:
            path.parent.mkdir(parents=True, exist_ok=True)
            with closing(cls(sqlite3.connect(draft, isolation_level=None))) as database:
                database.rows("PRAGMA synchronous = OFF")  # `drafting` syncs it once
                database.migrate()
                database.rows("PRAGMA journal_mode = WAL")

    @classmethod
    def in_memory(cls, version: int | None = None) -> "Database":
        database = cls(sqlite3.connect(":memory:", isolation_level=None))
        database.migrate(version)
        return database

    @classmethod
    def for_reading(cls, path: Path) -> "Database":
        """The save, safe to read while the game is open. No save reads as an empty one."""
        with explaining():
            if not path.exists():
                return cls.in_memory()
        return cls.look_at(path, still=not _writable(path))

    @classmethod
    def look_at(cls, path: Path, *, still: bool) -> "Database":
        """Read-only. `still` promises that nothing is writing it, and then no file is made."""
        with explaining():
            size, alone = _checked_size(path), len(files.parts_of(path)) == 1
            mode = "immutable=1" if still and alone else "mode=ro"
            uri = f"{path.absolute().as_uri()}?{mode}"
            database = cls(sqlite3.connect(uri, uri=True, isolation_level=None))
        with database._closed_on_failure():
            database._check_format()
            # SQLite would pad a last page that is cut short.
            if still and alone and size % database.rows("PRAGMA page_size")[0][0]:
                raise DamagedSaveError(GARBLED)
        return database

    def version(self) -> int:
        """The save's format."""
        return int(self.rows("PRAGMA user_version")[0][0])

    def migrate(self, version: int | None = None) -> None:
        """Bring it up to the present format, or to `version`, all or nothing."""
        steps = schema.MIGRATIONS[:version]
        if self.version() == len(steps):
            return
        with self.transaction():
            for migration in steps[self.version() :]:
                for statement in migration:
                    self.write(statement)
            self.write(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.write(f"PRAGMA user_version = {len(steps)}")

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._explaining():
            return self.connection.execute(query, values).fetchall()

    def stream(self, query: str, *values: object) -> Iterator[Any]:
        with self._explaining():
            yield from self.connection.execute(query, values)

    def write(self, statement: str, *values: object) -> int:
        """Run one statement, in the open transaction or its own. Gives the new row's id."""
        with self.transaction():
            return self.connection.execute(statement, values).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self.connection.in_transaction:
            yield
            return
        with self._explaining():
            if self._path:  # SQLite would play on from memory, into a file that is gone
                _checked_size(self._path)
            self.connection.execute("BEGIN IMMEDIATE")
            with self.connection:
                yield

    def close(self) -> None:
        self.connection.close()

    def abandon(self) -> None:
        """Close a damaged save without folding its log into it, as `close` would.

        Only the last connection does that, and a read-only one cannot.
        """
        with ExitStack() as stack:
            with suppress(sqlite3.Error, OSError, UnicodeDecodeError):
                if (path := self._path) and path.stat().st_size:
                    reader = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)
                    stack.callback(reader.close)
                    reader.execute("PRAGMA user_version")
            self.close()

    def _check_format(self) -> None:
        version = self.version()
        if self.rows("PRAGMA application_id") != [(schema.APPLICATION_ID,)] or version < 1:
            raise DamagedSaveError(NOT_A_SAVE)
        if version > len(schema.MIGRATIONS):
            raise NewerSaveError(
                f"the save is in format {version}, from a newer release of the game; "
                f"this one reads up to format {len(schema.MIGRATIONS)}"
            )
        self.rows("SELECT count(*) FROM sqlite_master")  # parses the schema

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            with explaining():
                yield
        except DamagedSaveError as error:
            self.on_damage(error)
            raise

    @contextmanager
    def _closed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise


def _writable(path: Path) -> bool:
    return all(os.access(each, os.W_OK) for each in (path.parent, *files.parts_of(path)))


def _checked_size(path: Path) -> int:
    try:
        size = path.stat().st_size
    except FileNotFoundError as error:
        raise DamagedSaveError(MISSING) from error
    if not size:  # SQLite would call it new, and delete its log
        raise DamagedSaveError("the file is empty")
    return size
