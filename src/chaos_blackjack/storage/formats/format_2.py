"""Format 2: Ascension's rounds join the history, and ids take the place of English."""

import json
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from chaos_blackjack.storage import codec, snapshots
from chaos_blackjack.storage.formats import (
    progress_of_format_1,
    runs_of_format_1,
    shoes_of_format_1,
)

if TYPE_CHECKING:
    from chaos_blackjack.storage.database import Database

_COUNTED = "(CASE WHEN old.round NOT NULL THEN old.cost END)"
"""What a decision has added to its sums so far, which a change of standard takes back."""
_MISTAKES = f"mistakes + (new.cost > 0) - ifnull({_COUNTED} > 0, 0)"
_RECOUNT = f"""judged = judged + ({_COUNTED} IS NULL), mistakes = {_MISTAKES},
    cost = CASE WHEN {_MISTAKES} THEN cost + new.cost - ifnull({_COUNTED}, 0) ELSE 0.0 END"""
_LAYOUT = (
    "ALTER TABLE tallies RENAME TO scores",
    # The dealer's hand and the seat's, as `history` gives them: an export need replay nothing.
    "ALTER TABLE results ADD report TEXT NOT NULL DEFAULT 'null'",
    # The unseen cards of each rank at the bet, where the shoe lasts between rounds.
    "ALTER TABLE results ADD shoe TEXT",
    # A run's rounds are those after its profile's last run, up to this one.
    "ALTER TABLE runs ADD last_round INTEGER NOT NULL DEFAULT 0",
    # A run has chips of its own, so its rounds are no part of "all tables".
    "DROP INDEX results_by_profile",
    "CREATE INDEX results_by_profile ON results (profile, round)"
    " WHERE table_name NOT IN ('ascension', 'training')",
    "DROP TRIGGER count_decision",
    f"""CREATE TRIGGER count_decision AFTER UPDATE OF round, cost ON decisions
    WHEN new.round NOT NULL AND new.cost NOT NULL
    BEGIN
        UPDATE results SET {_RECOUNT} WHERE round = new.round AND profile = new.profile;
        UPDATE spans SET {_RECOUNT}
        WHERE profile = new.profile AND last >= new.round AND first <= new.round
            AND table_name IN (
                new.table_name,
                CASE WHEN new.table_name NOT IN ('ascension', 'training') THEN '' END
            );
    END""",
    # Several rounds may now be in progress at once, so a decision names its table from the start.
    """UPDATE decisions SET table_name = json_extract(sight, '$[0].table')
    WHERE round IS NULL AND json_valid(sight)""",
)
_REPORT_RESULTS = """UPDATE results
    SET report = ifnull(report_of((SELECT events FROM rounds WHERE id = round), seat), report)"""
_NAME_CAVEATS = """UPDATE decisions SET advice = json_set(advice, '$[6]', CASE
        WHEN instr(advice, '"The shoe') THEN 'short shoe'
        WHEN instr(advice, '"The purse') THEN 'short purse'
        ELSE 'resplits' END)
    WHERE instr(advice, 'estimate') AND json_valid(advice)"""
_BATCH = 500
_ROUNDS_SHARE = 0.9
"""Of the time that the update takes."""


def make(database: "Database") -> Iterator[float]:
    for statement in _LAYOUT:
        database.write(statement)
    progress_of_format_1.carry_over(database)
    snapshots.rewrite(database, "run/*", runs_of_format_1.saved_run)
    database.connection.create_function("summary_of", 1, _sparing(runs_of_format_1.finished))
    database.connection.create_function("report_of", 2, _sparing(_report))
    database.write("UPDATE runs SET summary = ifnull(summary_of(summary), summary)")
    [(rounds,)] = database.rows("SELECT ifnull(max(id), 0) FROM rounds")
    shoes = shoes_of_format_1.ShoeFinder(database)
    for first in range(1, rounds + 1, _BATCH):
        batch = first, first + _BATCH - 1
        database.write(f"{_REPORT_RESULTS} WHERE round BETWEEN ? AND ?", *batch)
        database.write(f"{_NAME_CAVEATS} AND round BETWEEN ? AND ?", *batch)
        shoes.fill_in(*batch)
        yield _ROUNDS_SHARE * first / rounds
    for share in shoes_of_format_1.sum_up_again(database):
        yield _ROUNDS_SHARE + (1 - _ROUNDS_SHARE) * share
    database.write(f"{_NAME_CAVEATS} AND round IS NULL")
    yield 1


def _sparing(change: Callable[..., Any]) -> Callable[..., str | None]:
    """It gives None for a garbled record, which must not keep the sound ones from their owner."""

    def changed(text: str, *more: object) -> str | None:
        try:
            return codec.compact(change(json.loads(text), *more))
        except codec.MISSHAPEN:
            return None

    return changed


def _report(events: list[Any], seat: int) -> dict[str, Any]:
    dealer: dict[str, Any] = {"cards": [], "total": 0}
    hands: list[dict[str, Any]] = [{"cards": [], "total": 0}]
    for kind, fields in events:
        if kind in ("DealerDrew", "HoleTurned"):
            dealer = {"cards": [*dealer["cards"], fields[0]], "total": fields[1]}
        elif kind in ("CardDealt", "Moved", "Settled") and fields[0] == seat:
            _, index, what, total, *_ = fields
            if kind == "CardDealt":
                hands[index] = {"cards": [*hands[index]["cards"], what], "total": total}
            elif kind == "Settled":
                hands[index]["result"] = what
            elif what == "split":
                hands[index : index + 1] = [{"cards": [card]} for card in hands[index]["cards"]]
    return {"dealer": dealer, "hands": hands}
