"""Finished rounds: written once, and never changed."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any, NamedTuple

from chaos_blackjack.engine.events import Event
from chaos_blackjack.engine.money import in_chips
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.report import hand_report, seat_report
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.people import Player
from chaos_blackjack.storage import codec
from chaos_blackjack.storage.database import Database

Events = tuple[Event, ...]
Players = tuple[Player, ...]


class PlayedRound(NamedTuple):
    rules: Rules
    players: Players
    events: Events


def record(database: Database, played: PlayedRound, time: int) -> int:
    """Store a round, with a result for each person who bet in it. Gives the round's id."""
    number = database.write(
        "INSERT INTO rounds (rules, players, events) VALUES (?, ?, ?)",
        codec.encode(played.rules, Rules),
        codec.encode(played.players, Players),
        codec.encode(played.events, Events),
    )
    seats = picture_of(played.events).seats
    for place, (player, seat) in enumerate(zip(played.players, seats, strict=True)):
        if player.human and seat.bet:
            database.write(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                *(number, place, player.profile, time, played.rules.table),
                *(seat.bet, seat.net, seat.purse),
            )
    return number


def entries(database: Database) -> Iterator[dict[str, Any]]:
    """Every result, oldest first, in the JSON form that `history` promises."""
    for time, table, name, place, events in database.stream(
        "SELECT time, table_name, name, seat, events FROM results"
        " JOIN rounds ON rounds.id = round JOIN profiles ON profiles.id = profile"
        " ORDER BY round, seat"
    ):
        picture = picture_of(codec.decode(events, Events))
        seat = picture.seats[place]
        report = seat_report(seat)
        yield {
            "time": datetime.fromtimestamp(time, UTC).isoformat(),
            "table": table,
            "player": name,
            "bet": in_chips(seat.bet),
            "net": report["net"],
            "chips": in_chips(seat.purse),
            "dealer": hand_report(picture.dealer),
            "hands": report["hands"],
        }
