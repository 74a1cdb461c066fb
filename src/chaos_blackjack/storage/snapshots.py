"""Named values that are replaced whole, such as the table in play.

Each has a checksum: a changed digit would still decode, and deal a different round.
"""

import zlib
from typing import Any

from chaos_blackjack.language import _
from chaos_blackjack.storage import codec
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import DamagedSaveError


def load(database: Database, name: str, hint: Any) -> Any:
    """The stored value, or None."""
    rows = database.rows("SELECT name, value, checksum FROM snapshots WHERE name = ?", name)
    return codec.decode(_verified(*rows[0]), hint) if rows else None


def save(database: Database, name: str, value: object, hint: Any) -> None:
    text = codec.encode(value, hint)
    database.write("REPLACE INTO snapshots VALUES (?, ?, ?)", name, text, _checksum(name, text))


def drop(database: Database, name: str) -> None:
    database.write("DELETE FROM snapshots WHERE name = ?", name)


def verify_all(database: Database) -> None:
    for row in database.rows("SELECT name, value, checksum FROM snapshots"):
        _verified(*row)


def _verified(name: str, text: str, checksum: int) -> str:
    if checksum != _checksum(name, text):
        raise DamagedSaveError(_("the record of the game in play is garbled"))
    return text


def _checksum(name: str, text: str) -> int:
    return zlib.crc32(f"{name}={text}".encode())
