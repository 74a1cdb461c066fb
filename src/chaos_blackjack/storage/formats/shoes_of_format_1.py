"""The shoe at each bet, which format 1 did not keep, worked out from what it did."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

from chaos_blackjack.engine.cards import RANKS
from chaos_blackjack.records.stakes import pooled, read_stakes, stakes_text
from chaos_blackjack.storage import codec

if TYPE_CHECKING:
    from chaos_blackjack.storage.database import Database

_ROUNDS = """SELECT id, rule_set, events, (
        SELECT CASE WHEN json_valid(sight) THEN json_extract(sight, '$[7]') END
        FROM decisions WHERE round = rounds.id ORDER BY position LIMIT 1)
    FROM rounds WHERE id BETWEEN ? AND ? AND id IN (
        SELECT round FROM results WHERE round BETWEEN ?1 AND ?2 AND table_name = 'casino')"""
_STAKES = """SELECT group_concat('[' || rule_set || ',' || bet || ifnull(',' || shoe, '') || ']')
    FROM results WHERE +profile = ? AND ? IN ('', table_name) AND round BETWEEN ? AND ?"""


class _Left(NamedTuple):
    """How a round left the table, and so how the next of its sitting must find it."""

    number: int
    rule_set: int
    purses: list[int]
    tray: list[int]


class ShoeFinder:
    """Is given the rounds in order. One that no person bet in was never stored, so a shoe's
    rounds may have gaps. A decision's record of the discards bridges them."""

    def __init__(self, database: "Database") -> None:
        self._database = database
        self._left: _Left | None = None

    def fill_in(self, first: int, last: int) -> None:
        for number, rule_set, events, noted in self._database.rows(_ROUNDS, first, last):
            with suppress(*codec.MISSHAPEN):  # a garbled round's shoe stays unknown
                if shoe := self._shoe(number, rule_set, json.loads(events), noted):
                    statement = "UPDATE results SET shoe = ? WHERE round = ?"
                    self._database.write(statement, codec.compact(shoe), number)

    def _shoe(self, number: int, rule_set: int, events: Any, noted: str | None) -> list[int]:
        purses, size, discarded, *_ = events[0][1]
        trays = [[0] * len(RANKS), *([json.loads(noted)] if noted else [])]
        if self._left and self._left[:3] == (number - 1, rule_set, purses):
            trays.append(self._left.tray)
        tray = next((tray for tray in trays if sum(tray) == discarded), None)
        if tray is None:
            return []
        shown: Counter[str] = Counter()
        for kind, fields in events:
            if kind in ("DealerDrew", "HoleTurned", "CardDealt"):
                shown[fields[2 if kind == "CardDealt" else 0][0]] += 1
            elif kind in ("Settled", "InsuranceSettled"):
                purses[fields[0]] += fields[-1]
        after = [gone + shown[rank] for gone, rank in zip(tray, RANKS, strict=True)]
        self._left = _Left(number, rule_set, purses, after)
        return [size // len(RANKS) - gone for gone in tray]


def sum_up_again(database: "Database") -> Iterator[float]:
    """Give the spans their shoes."""
    spans = database.rows(
        "SELECT profile, table_name, first, last FROM spans WHERE table_name IN ('', 'casino')"
    )
    for done, span in enumerate(spans):
        [(stakes,)] = database.rows(_STAKES, *span)
        database.write(
            "UPDATE spans SET stakes = ?"
            " WHERE profile = ? AND table_name = ? AND first = ? AND last = ?",
            *(stakes_text(pooled(read_stakes(stakes or ""))), *span),
        )
        if done % 100 == 99:
            yield done / len(spans)
