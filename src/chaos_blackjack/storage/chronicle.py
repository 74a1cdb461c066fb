"""What the Chronicle asks of the save."""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from itertools import accumulate
from typing import Any

from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.rules import PURSE_TABLES, Rules, Table
from chaos_blackjack.odds.advice import Undealt
from chaos_blackjack.odds.removal import weighed
from chaos_blackjack.records.chronicle import (
    Blunder,
    Filter,
    Leak,
    RoundLine,
    Span,
    joined,
    thinned,
)
from chaos_blackjack.records.grading import Playbook
from chaos_blackjack.records.stakes import pooled, read_stakes
from chaos_blackjack.storage import codec, history, spans
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.detail import Detail

MOST_READ_SINGLY = 60 * spans.SIZE
MOST_SOLVED_SINGLY = 20


class Selection:
    """The rounds that pass a filter, oldest first."""

    def __init__(self, database: Database, chosen: Filter) -> None:
        self.filter = chosen
        self._database = database
        self._spans = spans.covering(database, chosen)
        self._starts = [0, *accumulate(len(span.outcomes) for span in self._spans)]
        self._opened: tuple[int, list[Span]] = (-1, [])

    def __len__(self) -> int:
        return self._starts[-1]

    @cached_property
    def whole(self) -> Span:
        return joined(self._spans)

    def points(self, most: int) -> list[Span]:
        """For a chart: single rounds if there is room for them, else runs of about one length."""
        if len(self) > MOST_READ_SINGLY:
            # Loose rounds among whole spans would make points of very different lengths.
            return thinned(self._spans, min(most, len(self) // spans.SIZE))
        first, last = self._spans[0].first, self._spans[-1].last
        return thinned(spans.singles(self._database, self.filter, first, last), most)

    def single(self, place: int) -> Span:
        index = bisect_right(self._starts, place) - 1
        return self._singles(index)[place - self._starts[index]]

    def place_of(self, round_id: int) -> int:
        index = bisect_left(self._spans, round_id, key=lambda span: span.last)
        within = bisect_left(self._singles(index), round_id, key=lambda span: span.last)
        return self._starts[index] + within

    def _singles(self, index: int) -> list[Span]:
        if index != self._opened[0]:
            span = self._spans[index]
            self._opened = index, spans.singles(self._database, self.filter, span.first, span.last)
        return self._opened[1]

    def line(self, place: int) -> RoundLine:
        span = self.single(place)
        rules, players, events = history.load(self._database, span.first)
        seat = [player.profile for player in players].index(self.filter.profile)
        return RoundLine(span, rules, picture_of(events), seat, self.filter.table or rules.table)

    def entries(self, playbooks: Mapping[Rules, Playbook] | None) -> Iterator[dict[str, Any]]:
        """As `history.entries`, and in detail with a playbook for each of the rule sets.

        No query stays open between two, so play may go on.
        """
        entry: Callable[[int, int], dict[str, Any]] = partial(history.entry, self._database)
        if playbooks:
            entry = Detail(self._database, lambda _profile, rules: playbooks[rules]).entry
        for place in range(len(self)):
            yield entry(self.single(place).first, self.filter.profile)

    def rule_sets(self) -> dict[int, Rules]:
        """Those that the rounds were played under, the one with most staked first."""
        stored = dict(self._database.rows("SELECT id, rules FROM rule_sets"))
        return {key: codec.decode(stored[key], Rules) for key, _ in self.whole.bets.most_common()}

    def shoes_to_solve(self) -> dict[Undealt, float]:
        """Their returns, times these weights, add up to what the bets were expected to return."""
        rules, stakes = self.rule_sets(), read_stakes(self.whole.stakes)
        few = len(self) <= MOST_SOLVED_SINGLY  # too few to have been summed into a span
        bets = stakes if few else pooled(stakes)
        return weighed(((Undealt(rules[key], shoe), bet) for key, bet, shoe in bets), exactly=few)

    def mistaken(self, leak: Leak | None) -> list[int]:
        """The ids of the rounds with a mistake, or with one in that leak, oldest first."""
        profile, table, since, until, rounds = self.filter
        tables = [table] if table else list(PURSE_TABLES)
        if leak:  # training is played by the casino's rules
            charted = {Table.TRAINING: Table.CASINO}
            tables = [each for each in tables if charted.get(each, each) is leak.rules.table]
        query = (
            "SELECT DISTINCT round FROM decisions INDEXED BY mistakes"
            " WHERE profile = ? AND table_name IN (SELECT value FROM json_each(?))"
            " AND time >= ? AND time < ? AND cost > 0 AND round BETWEEN ? AND ?"
        )
        last = min(rounds.stop - 1, self._spans[-1].last)
        values: list[object] = [profile, json.dumps(tables), since, until, rounds.start, last]
        if leak:
            query += " AND cell IS ?"
            values.append(leak.cell and "{} {}".format(*leak.cell))
        return sorted(number for (number,) in self._database.rows(query, *values))

    def blunders(self, table: Table) -> list[Blunder]:
        """The costliest first."""
        filed = self.filter.table or table  # training is charted as the casino
        rows = self._database.rows(
            "SELECT cell, count(*), sum(cost) FROM decisions"
            " WHERE profile = ? AND table_name = ? AND time >= ? AND time < ? AND cost > 0"
            " GROUP BY cell ORDER BY 3 DESC",
            *(self.filter.profile, filed, self.filter.since, self.filter.until),
        )
        return [Blunder(_cell(cell), times, cost) for cell, times, cost in rows]


def tables_played(database: Database, profile: int) -> list[Table]:
    query = "SELECT 1 FROM results WHERE profile = ? AND table_name = ? LIMIT 1"
    return [table for table in Table if database.rows(query, profile, table)]


def _cell(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    row, column = text.split()
    return int(row), int(column)
