"""Named values that are replaced whole, such as the table in play."""

from typing import Any

from chaos_blackjack.storage import codec
from chaos_blackjack.storage.database import Database


def load(database: Database, name: str, hint: Any) -> Any:
    """The stored value, or None."""
    rows = database.rows("SELECT value FROM snapshots WHERE name = ?", name)
    return codec.decode(rows[0][0], hint) if rows else None


def save(database: Database, name: str, value: object, hint: Any) -> None:
    database.write("REPLACE INTO snapshots VALUES (?, ?)", name, codec.encode(value, hint))


def drop(database: Database, name: str) -> None:
    database.write("DELETE FROM snapshots WHERE name = ?", name)
