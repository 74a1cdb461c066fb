"""Each move a person made, with what they could see and, once judged, what it cost."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Advice, chart_cell
from chaos_blackjack.records.chronicle import Filter
from chaos_blackjack.storage import codec
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import DamagedSaveError

if TYPE_CHECKING:
    from chaos_blackjack.records.grading import Grade

_SELECT = "SELECT id, profile, position, sight, move, advice, cost FROM decisions"
_WAITING = "FROM decisions WHERE round IS NULL AND profile = ? AND table_name = ?"


class Decision(NamedTuple):
    id: int
    profile: int
    position: int
    """The place of the move among its round's events."""
    sight: Sight
    move: Move
    advice: Advice | None
    """None until it is judged."""
    cost: float
    """The value given up against the profile's standard, in hundredths of a chip."""


def record(
    database: Database,
    profile: int,
    position: int,
    seen: Sight,
    move: Move,
    table: Table | None = None,
) -> None:
    """`position` is the place of the move among its round's events."""
    database.insert(
        "decisions",
        profile=profile,
        table_name=table or seen.rules.table,
        position=position,
        sight=codec.encode(seen, Sight),
        move=move,
    )


def file_under(database: Database, round_id: int, profile: int, table: Table, time: int) -> None:
    """Give a profile's waiting decisions their round, and their place on the strategy chart."""
    for number, text in database.rows(f"SELECT id, sight {_WAITING}", profile, table):
        database.write(
            "UPDATE decisions SET round = ?, time = ?, cell = ? WHERE id = ?",
            *(round_id, time, _cell(codec.decode(text, Sight)), number),
        )


def drop_waiting(database: Database, profile: int, table: Table) -> None:
    """For a round that will never end."""
    database.write(f"DELETE {_WAITING}", profile, table)


def of_round(database: Database, round_id: int) -> dict[int, Decision]:
    """By position, judged or not."""
    rows = database.rows(f"{_SELECT} WHERE round = ?", round_id)
    return {decision.position: decision for decision in _readable(rows)}


def costliest(database: Database, profile: int, but: Sequence[int], most: int) -> list[Decision]:
    """A profile's mistakes in finished rounds, dearest first, leaving out the ids in `but`."""
    rows = database.rows(
        f"{_SELECT} WHERE id IN ("
        " SELECT id FROM decisions WHERE profile = ? AND cost > 0 AND time NOT NULL"
        " AND table_name IN (SELECT value FROM json_each(?))"
        " AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY cost DESC LIMIT ?"
        ") ORDER BY cost DESC, id",
        *(profile, json.dumps((*PURSE_TABLES, Table.TRAINING)), json.dumps(but), most),
    )
    return list(_readable(rows))


def costliest_within(database: Database, chosen: Filter, most: int) -> list[Decision]:
    """The mistakes in the chosen rounds of one table, dearest first."""
    rows = database.rows(
        f"{_SELECT} WHERE profile = ? AND table_name = ? AND cost > 0"
        " AND time >= ? AND time < ? AND +round >= ? AND +round < ? ORDER BY cost DESC, id LIMIT ?",
        *(chosen.profile, chosen.table, chosen.since, chosen.until),
        *(chosen.rounds.start, chosen.rounds.stop, most),
    )
    return list(_readable(rows))


def unjudged(database: Database, after: int, most: int) -> tuple[int, list[Decision]]:
    """The oldest with an id over `after`, and the last id looked at: 0 if there were none."""
    query = f"{_SELECT} WHERE advice IS NULL AND id > ? ORDER BY id LIMIT ?"
    rows = database.rows(query, after, most)
    return rows[-1][0] if rows else 0, list(_readable(rows))


def charted(database: Database, profile: int, ids: range, most: int) -> tuple[int, list[Decision]]:
    """A profile's judged decisions at tables with a chart, and the last of `ids` looked at."""
    rows = database.rows(
        f"{_SELECT} NOT INDEXED WHERE id >= ? AND id < ? AND profile = ? AND advice NOT NULL"
        " AND table_name IS NOT ? ORDER BY id LIMIT ?",
        *(ids.start, ids.stop, profile, Table.ASCENSION, most),
    )
    return rows[-1][0] if len(rows) == most else ids.stop - 1, list(_readable(rows))


def judge(database: Database, answers: Iterable[tuple[Decision, "Grade"]]) -> None:
    with unhurried(database):
        for decision, grade in answers:
            # After a restore the id alone could name some other decision.
            database.write(
                "UPDATE decisions SET advice = ?, cost = ?"
                " WHERE id = ? AND position = ? AND move = ? AND advice IS NULL",
                *(codec.encode(grade.advice, Advice), grade.cost(decision.move)),
                *(decision.id, decision.position, decision.move),
            )


@contextmanager
def unhurried(database: Database) -> Iterator[None]:
    """A transaction that does not wait for the disk: a verdict that is lost is worked out again."""
    [(care,)] = database.rows("PRAGMA synchronous")
    database.rows("PRAGMA synchronous = NORMAL")
    try:
        with database.transaction():
            yield
    finally:
        database.rows(f"PRAGMA synchronous = {care}")


def _cell(seen: Sight) -> str | None:
    if seen.trial or Move.INSURE in seen.moves:
        return None
    cell = chart_cell(seen.rules, seen.hand.cards, seen.up, Move.SPLIT in seen.moves)
    return f"{cell[0]} {cell[1]}" if cell else None


def _readable(rows: Iterable[Any]) -> Iterator[Decision]:
    for number, profile, position, sight, move, advice, price in rows:
        with suppress(DamagedSaveError, ValueError):
            seen, said = codec.decode(sight, Sight), advice and codec.decode(advice, Advice)
            if move in seen.moves:
                yield Decision(number, profile, position, seen, Move(move), said, price or 0.0)
