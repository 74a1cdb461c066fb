"""Opening the SQLite save, and writing to it all or nothing."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path, PurePath
from typing import Any
from urllib.parse import quote

from chaos_blackjack.language import N_, _
from chaos_blackjack.storage import files, lineage, schema
from chaos_blackjack.storage.errors import (
    GARBLED,
    MISSING,
    NOT_A_SAVE,
    READ_ONLY,
    DamagedSaveError,
    NewerSaveError,
    ReplacedSaveError,
    SaveError,
    StorageError,
    explaining,
)

_LONGEST_IDLE_WAL = 8 << 20
_CACHE_KB = 2000
_REPLACED = N_("another file was copied over the save")


class Database:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        self._watch: lineage.Watch | None = None
        """Only the save in play has one."""
        self.on_damage: Callable[[DamagedSaveError], object] = lambda _: None
        """Is told even if the caller goes on to catch the error."""

    @classmethod
    def connect(cls, path: Path, mode: str = "mode=rwc") -> "Database":
        """Any file, unchecked."""
        database = cls(sqlite3.connect(uri(path, mode), uri=True, isolation_level=None))
        # On macOS a plain sync leaves the data in the drive's own cache.
        database.rows("PRAGMA fullfsync = ON")
        database.rows("PRAGMA checkpoint_fullfsync = ON")
        return database

    @classmethod
    def open(cls, path: Path) -> "Database":
        """The save at `path`, made if there is none. A damaged or newer one is not touched."""
        with explaining():
            if not path.exists():
                cls.create(path)
            if lineage.has_stray_log(path):
                raise ReplacedSaveError(_(_REPLACED))
            cls.look_at(path, still=True).close()
            # SQLite would open it for reading alone, and stay so after the player's repair.
            if not _writable(path):
                raise SaveError(_(READ_ONLY))
            database = cls.connect(path)
        with database._closed_on_failure(), explaining():
            database.rows("PRAGMA busy_timeout = 1000")
            database.rows("PRAGMA journal_mode = WAL")
            database.rows("PRAGMA synchronous = FULL")
            database.rows("PRAGMA foreign_keys = ON")
            database.rows(f"PRAGMA journal_size_limit = {_LONGEST_IDLE_WAL}")
            database.limit_cache()
            database._watch = lineage.Watch(path)
        return database

    @classmethod
    def create(cls, path: Path) -> None:
        """A new save appears whole, so an empty file can only be a damaged one."""
        with files.drafting(path) as draft:
            path.parent.mkdir(parents=True, exist_ok=True)
            with closing(cls.connect(draft)) as database:
                database.rows("PRAGMA synchronous = OFF")  # `drafting` syncs it once
                database.migrate()
                database._mark()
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
        database = cls.look_at(path, still=not _writable(path) or lineage.has_stray_log(path))
        if database.version() == len(schema.MIGRATIONS):
            return database
        # An older save is left for the game to update. SQLite deletes the nameless copy.
        copy = cls(sqlite3.connect("", isolation_level=None))
        with closing(database), copy._closed_on_failure(), explaining():
            database.connection.backup(copy.connection)
            copy.migrate()
        return copy

    @classmethod
    def look_at(cls, path: Path, *, still: bool) -> "Database":
        """Read-only. `still` promises that nothing is writing it, and then no file is made."""
        with explaining():
            size = _checked_size(path)
            alone = still and (len(files.parts_of(path)) == 1 or lineage.has_stray_log(path))
            database = cls.connect(path, "immutable=1" if alone else "mode=ro")
        with database._closed_on_failure():
            database._check_format()
            database.limit_cache()
            # SQLite would pad a last page that is cut short.
            if alone and size % database.rows("PRAGMA page_size")[0][0]:
                raise DamagedSaveError(_(GARBLED))
        return database

    def version(self) -> int:
        """The save's format."""
        return int(self.rows("PRAGMA user_version")[0][0])

    def migrate(
        self, version: int | None = None, progress: Callable[[float], object] | None = None
    ) -> None:
        """Bring it up to the present format, or to `version`, all or nothing."""
        steps = schema.MIGRATIONS[:version]
        due = steps[self.version() :]
        if not due:
            return
        with self.transaction():
            for done, migration in enumerate(due):
                for share in migration(self):
                    if progress:
                        progress((done + share) / len(due))
            self.write(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            self.write(f"PRAGMA user_version = {len(steps)}")

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._explaining():
            return self.connection.execute(query, values).fetchall()

    def stream(self, query: str, *values: object) -> Iterator[Any]:
        with self._explaining():
            # Not from the cursor itself: dropping this would close it, perhaps after the save.
            yield from iter(self.connection.execute(query, values).fetchone, None)

    def write(self, statement: str, *values: object) -> int:
        """Run one statement, in the open transaction or its own. Gives the new row's id."""
        with self.transaction():
            return self.connection.execute(statement, values).lastrowid or 0

    def insert(self, table: str, **columns: object) -> int:
        """Gives the new row's id."""
        places = ", ".join("?" * len(columns))
        statement = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({places})"
        return self.write(statement, *columns.values())

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self.connection.in_transaction:
            yield
            return
        with self._explaining():
            self._check_in_place()
            self.connection.execute("BEGIN IMMEDIATE")
            with self.connection:
                if self._watch:
                    self._watch.latest = self._mark()
                yield

    def is_in_place(self) -> bool:
        """Whether the file is still the one that was opened. If not, `on_damage` is told."""
        with suppress(StorageError), self._explaining():
            self._check_in_place()
            return True
        return False

    def make_known(self) -> None:
        """Mark a file from the first release, which until then cannot be told from another."""
        if not lineage.is_mark(self._present_mark()):
            with self.transaction():
                pass  # every commit makes a mark
            self.fold_log()

    def fold_log(self) -> None:
        """Bring every move into the file itself, as closing does."""
        if self.is_in_place():
            self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def limit_cache(self) -> None:
        """SQLite takes the file's mark for a number of pages to keep in memory."""
        self.rows(f"PRAGMA cache_size = -{_CACHE_KB}")

    def close(self) -> None:
        self.on_damage = lambda _: None
        if self.is_in_place():
            self._release()
        else:
            self.abandon()

    def abandon(self) -> None:
        """Close a damaged save without folding its log into it, as `close` would.

        Only the last connection does that, and a read-only one cannot.
        """
        with ExitStack() as stack:
            with suppress(sqlite3.Error, OSError, UnicodeDecodeError):
                if self._watch and self._watch.save.stat().st_size:
                    reader = sqlite3.connect(uri(self._watch.save, "mode=ro"), uri=True)
                    stack.callback(reader.close)
                    reader.execute("PRAGMA user_version")
            self._release()

    def _release(self) -> None:
        self.connection.close()
        if self._watch:
            self._watch.close()
            self._watch = None

    def _check_in_place(self) -> None:
        """SQLite would play on from memory, into a file that is gone or is another's."""
        if self._watch:
            _checked_size(self._watch.save)
            if self._watch.is_replaced():
                raise ReplacedSaveError(_(_REPLACED))

    def _present_mark(self) -> int:
        return max((int(mark) for (mark,) in self.rows(f"PRAGMA {lineage.FIELD}")), default=0)

    def _mark(self) -> int:
        mark = lineage.mark_after(self._present_mark())
        self.rows(f"PRAGMA {lineage.FIELD} = {mark}")
        self.limit_cache()
        return mark

    def _check_format(self) -> None:
        version = self.version()
        if self.rows("PRAGMA application_id") != [(schema.APPLICATION_ID,)] or version < 1:
            raise DamagedSaveError(_(NOT_A_SAVE))
        if version > len(schema.MIGRATIONS):
            raise NewerSaveError(
                _(
                    "the save is in format {version}, from a newer release of the game; "
                    "this one reads up to format {latest}"
                ).format(version=version, latest=len(schema.MIGRATIONS))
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


def uri(path: PurePath, mode: str) -> str:
    """Slashes are quoted too, or SQLite would refuse the server in a network path."""
    return f"file:{quote(os.fsencode(path), safe='')}?{mode}"


def _writable(path: Path) -> bool:
    return all(os.access(each, os.W_OK) for each in (path.parent, *files.parts_of(path)))


def _checked_size(path: Path) -> int:
    try:
        size = path.stat().st_size
    except FileNotFoundError as error:
        raise DamagedSaveError(_(MISSING)) from error
    if not size:  # SQLite would call it new, and delete its log
        raise DamagedSaveError(_("the file is empty"))
    return size
