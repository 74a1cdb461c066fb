"""Each move a person made, with what they could see, for the coach to judge."""

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.storage import codec
from chaos_blackjack.storage.database import Database


def record(database: Database, profile: int, position: int, seen: Sight, move: Move) -> None:
    """`position` is the place of the move among its round's events."""
    database.write(
        "INSERT INTO decisions (profile, position, sight, move) VALUES (?, ?, ?, ?)",
        *(profile, position, codec.encode(seen, Sight), move),
    )


def assign_to_round(database: Database, round_id: int) -> None:
    database.write("UPDATE decisions SET round = ? WHERE round IS NULL", round_id)
