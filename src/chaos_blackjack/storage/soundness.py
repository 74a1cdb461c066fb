"""Checks of a save. Each raises DamagedSaveError unless it is sound."""

import zlib
from contextlib import closing

from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.storage import schema, snapshots
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import GARBLED, DamagedSaveError

# The columns that hold only ASCII: the codec's JSON, and the game's own words.
_CODED = ("rules", "players", "events", "sight", "advice", "summary", "report")
_WORDED = ("table_name", "move", "cell", "outcomes", "stakes")


def glance(database: Database) -> None:
    """All that does not grow with the history, which is quick enough for a launch."""
    if (database.version(), outline_sum(database)) != (len(schema.MIGRATIONS), schema.OUTLINE_SUM):
        with closing(Database.in_memory(database.version())) as model:
            if not _outline(model) <= _outline(database):
                raise DamagedSaveError(_("some of its tables are missing or garbled"))
    snapshots.verify_all(database)
    for name, patron, *numbers in database.rows(
        "SELECT name, patron, purse, ruins, last_bet FROM profiles"
    ):
        if not (isinstance(name, str) and patron in set(God) and {*map(type, numbers)} == {int}):
            raise DamagedSaveError(_("a profile is garbled"))


def check(database: Database) -> None:
    """Every page, so it belongs in a thread. SQLite does the work, without Python's lock."""
    glance(database)
    with closing(Database.in_memory(database.version())) as model:
        columns = sorted(_columns(model))
    if database.rows("PRAGMA integrity_check(1)") != [("ok",)]:
        raise DamagedSaveError(_(GARBLED))
    if database.rows("SELECT 1 FROM pragma_foreign_key_check LIMIT 1"):
        raise DamagedSaveError(_("some of its records are missing"))
    for table, name, kind in columns:
        if kind == "TEXT" and name in _CODED + _WORDED:
            fault = f"{name} GLOB '*[^ -~]*'"
            if name in _CODED:
                fault += f" OR NOT json_valid({name})"
            if database.rows(f"SELECT 1 FROM {table} WHERE {name} NOT NULL AND ({fault}) LIMIT 1"):
                raise DamagedSaveError(
                    _("a record among its {table} is garbled").format(table=table.replace("_", " "))
                )


def outline_sum(database: Database) -> int:
    return zlib.crc32(repr(sorted(map(repr, _outline(database)))).encode())


def _columns(database: Database) -> set[tuple[str, str, str]]:
    """The table, name and type of each."""
    return set(
        database.rows(
            "SELECT part.name, field.name, field.type"
            " FROM sqlite_master AS part JOIN pragma_table_info(part.name) AS field"
        )
    )


def _outline(database: Database) -> set[tuple[str, ...]]:
    """Its columns, indexes and triggers. SQLite reads a trigger's words only when it fires."""
    parts = database.rows("SELECT type, name, ifnull(sql, '') FROM sqlite_master")
    return _columns(database) | {
        (name, "".join(str(sql).split()) if kind == "trigger" else "") for kind, name, sql in parts
    }
