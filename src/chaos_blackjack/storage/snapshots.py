"""Named values that are replaced whole, such as the table in play.

Each has a checksum: a changed digit would still decode, and deal a different round.
"""

import json
import zlib
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from chaos_blackjack.language import _
from chaos_blackjack.storage import codec
from chaos_blackjack.storage.errors import DamagedSaveError

if TYPE_CHECKING:
    from chaos_blackjack.storage.database import Database


def load(database: "Database", name: str, hint: Any) -> Any:
    """The stored value, or None."""
    rows = database.rows("SELECT name, value, checksum FROM snapshots WHERE name = ?", name)
    return codec.decode(_verified(*rows[0]), hint) if rows else None


def save(database: "Database", name: str, value: object, hint: Any) -> None:
    write(database, name, codec.encode(value, hint))


def rewrite(database: "Database", pattern: str, change: Callable[[Any], Any]) -> None:
    """For a migration: `change` the JSON of each whose name fits a pattern, such as "run/*"."""
    query = "SELECT name, value, checksum FROM snapshots WHERE name GLOB ?"
    for name, text, checksum in database.rows(query, pattern):
        with codec.reading():
            value = change(json.loads(_verified(name, text, checksum)))
        write(database, name, codec.compact(value))


def drop(database: "Database", name: str) -> None:
    database.write("DELETE FROM snapshots WHERE name = ?", name)


def verify_all(database: "Database") -> None:
    for row in database.rows("SELECT name, value, checksum FROM snapshots"):
        _verified(*row)


def write(database: "Database", name: str, text: str) -> None:
    statement = "REPLACE INTO snapshots (name, value, checksum) VALUES (?, ?, ?)"
    database.write(statement, name, text, _checksum(name, text))


def _verified(name: str, text: str, checksum: int) -> str:
    if checksum != _checksum(name, text):
        raise DamagedSaveError(_("the record of the game in play is garbled"))
    return text


def _checksum(name: str, text: str) -> int:
    return zlib.crc32(f"{name}={text}".encode())
