"""Finished rounds: written once, and never changed but for the coach's verdicts."""

from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.events import Event, Result
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.money import in_chips, is_ruined
from chaos_blackjack.engine.picture import SeatPicture, picture_of
from chaos_blackjack.engine.report import hand_report, seat_report
from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import chart_cell
from chaos_blackjack.records.chronicle import Filter, PlayedRound
from chaos_blackjack.records.people import Player
from chaos_blackjack.storage import codec, spans
from chaos_blackjack.storage.database import Database

__all__ = ["Events", "PlayedRound", "Players", "entries", "entry", "load", "record"]

Events = tuple[Event, ...]
Players = tuple[Player, ...]

_ENTRIES = (
    "SELECT time, table_name, name, seat, events FROM results"
    " JOIN rounds ON rounds.id = round JOIN profiles ON profiles.id = profile"
)


def record(database: Database, played: PlayedRound, time: int) -> int:
    """Store a round, with a result for each person who bet in it. Gives the round's id."""
    table = played.rules.table
    rule_set = _rule_set(database, played.rules)
    number = database.write(
        "INSERT INTO rounds (rule_set, players, events) VALUES (?, ?, ?)",
        rule_set,
        codec.encode(played.players, Players),
        codec.encode(played.events, Events),
    )
    seats = picture_of(played.events).seats
    for place, (player, seat) in enumerate(zip(played.players, seats, strict=True)):
        if player.profile is not None and seat.bet:
            row = (
                *(number, place, player.profile, time, table),
                *(seat.bet, seat.net, seat.purse, rule_set, *_counts(seat)),
            )
            database.write(f"INSERT INTO results VALUES ({'?, ' * len(row)}0, 0, 0)", *row)
            spans.seal(database, Filter(player.profile))
            spans.seal(database, Filter(player.profile, table))
    _file_decisions(database, table, time)
    return number


def load(database: Database, number: int) -> PlayedRound:
    [(rules, players, events)] = database.rows(
        "SELECT rules, players, events FROM rounds JOIN rule_sets ON rule_sets.id = rule_set"
        " WHERE rounds.id = ?",
        number,
    )
    return PlayedRound(
        codec.decode(rules, Rules), codec.decode(players, Players), codec.decode(events, Events)
    )


def entries(database: Database) -> Iterator[dict[str, Any]]:
    """Every result, oldest first, in the JSON form that `history` promises."""
    for row in database.stream(f"{_ENTRIES} ORDER BY round, seat"):
        yield _entry(*row)


def entry(database: Database, number: int, profile: int) -> dict[str, Any]:
    [row] = database.rows(f"{_ENTRIES} WHERE round = ? AND profile = ?", number, profile)
    return _entry(*row)


def _entry(time: int, table: str, name: str, place: int, events: str) -> dict[str, Any]:
    picture = picture_of(codec.decode(events, Events))
    seat = picture.seats[place]
    report = seat_report(seat)
    return {
        "time": datetime.fromtimestamp(time, UTC).isoformat(),
        "table": table,
        "player": name,
        "bet": in_chips(seat.bet),
        "net": report["net"],
        "chips": in_chips(seat.purse),
        "dealer": hand_report(picture.dealer),
        "hands": report["hands"],
    }


def _rule_set(database: Database, rules: Rules) -> int:
    text = codec.encode(rules, Rules)
    for (number,) in database.rows("SELECT id FROM rule_sets WHERE rules = ?", text):
        return int(number)
    return database.write("INSERT INTO rule_sets (rules) VALUES (?)", text)


def _counts(seat: SeatPicture) -> tuple[int, ...]:
    results = Counter(hand.settled.result for hand in seat.hands if hand.settled)
    endings = Counter(hand.status for hand in seat.hands)
    return (
        *(results[Result.WIN], results[Result.LOSE], results[Result.PUSH]),
        sum(hand.blackjack for hand in seat.hands),
        *(endings[Status.TRICK], endings[Status.BUST], is_ruined(seat.purse)),
    )


def _file_decisions(database: Database, table: Table, time: int) -> None:
    """Note when the round's decisions were made, and where they lie on the strategy chart."""
    for number, text in database.rows("SELECT id, sight FROM decisions WHERE round IS NULL"):
        seen: Sight = codec.decode(text, Sight)
        cell = chart_cell(seen.rules, seen.hand.cards, seen.up, Move.SPLIT in seen.moves)
        place = f"{cell[0]} {cell[1]}" if cell and Move.INSURE not in seen.moves else None
        database.write(
            "UPDATE decisions SET time = ?, table_name = ?, cell = ? WHERE id = ?",
            *(time, table, place, number),
        )
