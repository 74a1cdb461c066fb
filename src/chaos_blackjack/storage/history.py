"""Finished rounds: written once, and never changed but for the coach's verdicts."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import starmap
from typing import Any

from chaos_blackjack.engine.events import Event
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.money import in_chips, is_ruined
from chaos_blackjack.engine.picture import SeatPicture, picture_of
from chaos_blackjack.engine.report import hand_report, seat_report
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.rules import PURSE_TABLES, Rules, Table
from chaos_blackjack.records.chronicle import Filter, PlayedRound
from chaos_blackjack.records.people import Player
from chaos_blackjack.storage import codec, decisions, spans
from chaos_blackjack.storage.database import Database

Events = tuple[Event, ...]
Players = tuple[Player, ...]

_ENTRIES = (
    "SELECT time, table_name, name, bet, net, results.purse, report"
    " FROM results JOIN profiles ON profiles.id = profile"
)


def record(
    database: Database,
    played: PlayedRound,
    time: int,
    shoe: Sequence[int] = (),
    table: Table | None = None,
) -> None:
    """Store a round, with a result for each person who bet in it, and their decisions.

    `shoe` is the unseen cards of each rank at the bet, if the shoe lasts between rounds.
    `table` is where it is filed, if not under the table of its rules.
    """
    table, picture = table or played.rules.table, picture_of(played.events)
    rule_set = _rule_set(database, played.rules)
    number = database.insert(
        "rounds",
        rule_set=rule_set,
        players=codec.encode(played.players, Players),
        events=codec.encode(played.events, Events),
    )
    for place, (player, seat) in enumerate(zip(played.players, picture.seats, strict=True)):
        if player.profile is None or not seat.bet:
            continue
        report = {"dealer": hand_report(picture.dealer), "hands": seat_report(seat)["hands"]}
        database.insert(
            "results",
            round=number,
            seat=place,
            profile=player.profile,
            time=time,
            table_name=table,
            rule_set=rule_set,
            report=codec.compact(report),
            shoe=codec.compact(shoe) if shoe else None,
            **_figures(seat),
        )
        spans.seal(database, Filter(player.profile))
        spans.seal(database, Filter(player.profile, table))
        decisions.file_under(database, number, player.profile, table, time)


def load(database: Database, number: int) -> PlayedRound:
    [(rules, players, events)] = database.rows(
        "SELECT rules, players, events FROM rounds JOIN rule_sets ON rule_sets.id = rule_set"
        " WHERE rounds.id = ?",
        number,
    )
    return PlayedRound(
        codec.decode(rules, Rules), codec.decode(players, Players), codec.decode(events, Events)
    )


def entries(database: Database, tables: Sequence[Table] = PURSE_TABLES) -> Iterator[dict[str, Any]]:
    """Every result at these tables, oldest first, in the JSON form that `history` promises."""
    query = f"{_ENTRIES} WHERE +table_name IN (SELECT value FROM json_each(?)) ORDER BY round, seat"
    return starmap(_entry, database.stream(query, json.dumps(tables)))


def entry(database: Database, number: int, profile: int) -> dict[str, Any]:
    [row] = database.rows(f"{_ENTRIES} WHERE round = ? AND profile = ?", number, profile)
    return _entry(*row)


def _entry(
    time: int, table: str, name: str, bet: int, net: int, purse: int, report: str
) -> dict[str, Any]:
    with codec.reading():
        return {
            "time": datetime.fromtimestamp(time, UTC).isoformat(),
            "table": table,
            "player": name,
            "bet": in_chips(bet),
            "net": in_chips(net),
            "chips": in_chips(purse),
            **json.loads(report),
        }


def _rule_set(database: Database, rules: Rules) -> int:
    text = codec.encode(rules, Rules)
    for (number,) in database.rows("SELECT id FROM rule_sets WHERE rules = ?", text):
        return int(number)
    return database.insert("rule_sets", rules=text)


def _figures(seat: SeatPicture) -> dict[str, int]:
    results = Counter(hand.settled.result for hand in seat.hands if hand.settled)
    endings = Counter(hand.status for hand in seat.hands)
    return {
        "bet": seat.bet,
        "net": seat.net,
        "purse": seat.purse,
        "wins": results[Result.WIN],
        "losses": results[Result.LOSE],
        "draws": results[Result.PUSH],
        "blackjacks": sum(hand.blackjack for hand in seat.hands),
        "tricks": endings[Status.TRICK],
        "busts": endings[Status.BUST],
        "ruins": is_ruined(seat.purse),
    }
