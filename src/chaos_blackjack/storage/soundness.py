"""Checks of a save. Each raises DamagedSaveError unless it is sound."""

from contextlib import closing

from chaos_blackjack.gods import God
from chaos_blackjack.storage import snapshots
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import GARBLED, DamagedSaveError

_CODED_COLUMNS = {
    "rule_sets": ("rules",),
    "rounds": ("players", "events"),
    "decisions": ("sight", "advice"),
    "runs": ("summary",),
}


def glance(database: Database) -> None:
    """All that does not grow with the history, which is quick enough for a launch."""
    with closing(Database.in_memory(database.version())) as model:
        if not _columns(model) <= _columns(database):
            raise DamagedSaveError("some of its tables are missing or garbled")
    snapshots.verify_all(database)
    for name, patron, *numbers in database.rows(
        "SELECT name, patron, purse, ruins, last_bet FROM profiles"
    ):
        if not (isinstance(name, str) and patron in set(God) and {*map(type, numbers)} == {int}):
            raise DamagedSaveError("a profile is garbled")


def check(database: Database) -> None:
    """Every page, so it belongs in a thread. SQLite does the work, without Python's lock."""
    glance(database)
    columns = _columns(database)
    if database.rows("PRAGMA integrity_check(1)") != [("ok",)]:
        raise DamagedSaveError(GARBLED)
    if database.rows("SELECT 1 FROM pragma_foreign_key_check LIMIT 1"):
        raise DamagedSaveError("some of its records are missing")
    for table, names in _CODED_COLUMNS.items():
        for name in names:
            if (table, name) in columns and database.rows(
                f"SELECT 1 FROM {table} WHERE {name} NOT NULL AND NOT json_valid({name}) LIMIT 1"
            ):
                raise DamagedSaveError(f"a record of past {table.replace('_', ' ')} is garbled")


def _columns(database: Database) -> set[tuple[str, str]]:
    """Each table with each of its columns; indexes and triggers by name alone."""
    return set(
        database.rows(
            "SELECT part.name, ifnull(field.name, '') FROM sqlite_master AS part"
            " LEFT JOIN pragma_table_info(part.name) AS field"
        )
    )
