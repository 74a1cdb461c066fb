"""Format 2: Ascension's rounds join the history, and ids take the place of English."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from chaos_blackjack.storage import codec, snapshots
from chaos_blackjack.storage.errors import DamagedSaveError
from chaos_blackjack.storage.formats import runs_of_format_1

if TYPE_CHECKING:
    from chaos_blackjack.storage.database import Database

_LAYOUT = (
    "ALTER TABLE tallies RENAME TO scores",
    # The dealer's hand and the seat's, as `history` gives them: an export need replay nothing.
    "ALTER TABLE results ADD report TEXT NOT NULL DEFAULT 'null'",
    # A run's rounds are those after its profile's last run, up to this one.
    "ALTER TABLE runs ADD last_round INTEGER NOT NULL DEFAULT 0",
    # A run has chips of its own, so its rounds are no part of "all tables".
    "DROP INDEX results_by_profile",
    "CREATE INDEX results_by_profile ON results (profile, round) WHERE table_name <> 'ascension'",
    "DROP TRIGGER count_decision",
    """CREATE TRIGGER count_decision AFTER UPDATE OF round, cost ON decisions
    WHEN new.round NOT NULL AND new.cost NOT NULL AND (old.round IS NULL OR old.cost IS NULL)
    BEGIN
        UPDATE results
        SET judged = judged + 1, mistakes = mistakes + (new.cost > 0), cost = cost + new.cost
        WHERE round = new.round AND profile = new.profile;
        UPDATE spans
        SET judged = judged + 1, mistakes = mistakes + (new.cost > 0), cost = cost + new.cost
        WHERE profile = new.profile AND last >= new.round AND first <= new.round
            AND table_name IN (new.table_name, CASE WHEN new.table_name <> 'ascension' THEN '' END);
    END""",
    # Several rounds may now be in progress at once, so a decision names its table from the start.
    """UPDATE decisions SET table_name = json_extract(sight, '$[0].table')
    WHERE round IS NULL AND json_valid(sight)""",
)
_CAVEATS = {"The shoe": "short shoe", "The purse": "short purse", "The pair": "resplits"}
_BATCH = 500


def make(database: "Database") -> Iterator[float]:
    for statement in _LAYOUT:
        database.write(statement)
    snapshots.rewrite(database, "run/*", runs_of_format_1.saved_run)
    for number, text in database.rows("SELECT id, summary FROM runs"):
        summary = _changed(text, runs_of_format_1.finished) or text
        database.write("UPDATE runs SET summary = ? WHERE id = ?", summary, number)
    [(rounds,)] = database.rows("SELECT ifnull(max(id), 0) FROM rounds")
    for first in range(1, rounds + 1, _BATCH):
        _report_results(database, first, first + _BATCH - 1)
        _name_caveats(database, "round BETWEEN ? AND ?", first, first + _BATCH - 1)
        yield first / rounds
    _name_caveats(database, "round IS NULL")
    yield 1


def _changed(text: str, change: Callable[..., Any], *more: object) -> str | None:
    """None for a garbled record, which must not keep the sound ones from their owner."""
    with suppress(DamagedSaveError), codec.reading():
        return codec.compact(change(json.loads(text), *more))
    return None


def _report_results(database: "Database", first: int, last: int) -> None:
    for number, seat, events in database.rows(
        "SELECT round, seat, events FROM results JOIN rounds ON rounds.id = round"
        " WHERE round BETWEEN ? AND ?",
        *(first, last),
    ):
        if report := _changed(events, _report, seat):
            statement = "UPDATE results SET report = ? WHERE round = ? AND seat = ?"
            database.write(statement, report, number, seat)


def _report(events: list[Any], seat: int) -> dict[str, Any]:
    dealer: dict[str, Any] = {"cards": [], "total": 0}
    hands: list[dict[str, Any]] = [{"cards": [], "total": 0}]
    for event in events:
        match event:
            case ["DealerDrew" | "HoleTurned", [card, total, *_]]:
                dealer = {"cards": [*dealer["cards"], card], "total": total}
            case ["CardDealt", [whose, index, card, total, *_]] if whose == seat:
                hands[index] = {"cards": [*hands[index]["cards"], card], "total": total}
            case ["Moved", [whose, index, "split", _]] if whose == seat:
                hands[index : index + 1] = [{"cards": [card]} for card in hands[index]["cards"]]
            case ["Settled", [whose, index, result, *_]] if whose == seat:
                hands[index]["result"] = result
    return {"dealer": dealer, "hands": hands}


def _name_caveats(database: "Database", which: str, *values: object) -> None:
    for number, text in database.rows(
        f"SELECT id, advice FROM decisions WHERE {which} AND advice NOT NULL", *values
    ):
        figures, _, caveat = text.rpartition(',"')
        name = next((name for words, name in _CAVEATS.items() if caveat.startswith(words)), None)
        advice = f"{figures},{json.dumps(name)}]"
        database.write("UPDATE decisions SET advice = ? WHERE id = ?", advice, number)
