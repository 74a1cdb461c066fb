"""Results summed up a hundred at a time, so that the Chronicle reads a hundredth of them."""

from chaos_blackjack.engine.rules import Table
from chaos_blackjack.records.chronicle import END_OF_TIME, LEVEL, LOST, WON, Filter, Span, joined
from chaos_blackjack.records.stakes import pooled, read_stakes, stakes_text
from chaos_blackjack.storage.database import Database

SIZE = 100

_RESULT_AS_SPAN = f"""round, round, time, time,
    CASE WHEN net > 0 THEN '{WON}' WHEN net < 0 THEN '{LOST}' ELSE '{LEVEL}' END,
    '[' || rule_set || ',' || bet || ifnull(',' || shoe, '') || ']',
    purse - net, purse, purse, purse, max(net, 0),
    net, wins, losses, draws, blackjacks, tricks, busts, ruins, judged, mistakes, cost"""


def seal(database: Database, chosen: Filter) -> None:
    """Sum up the latest results of the profile and table, once there are enough."""
    first = _unsealed(database, chosen)
    source, values = _results(chosen, first, END_OF_TIME)
    if database.rows(f"SELECT count(*) {source}", *values)[0][0] >= SIZE:
        span = joined(singles(database, chosen, first))
        span = span._replace(stakes=stakes_text(pooled(read_stakes(span.stakes))))
        table = chosen.table or ""
        database.insert("spans", profile=chosen.profile, table_name=table, **span._asdict())


def covering(database: Database, chosen: Filter) -> list[Span]:
    """The chosen rounds, oldest first, in as few spans as are stored."""
    rows = database.rows(
        f"SELECT {', '.join(Span._fields)} FROM spans"
        " WHERE profile = ? AND table_name = ? AND latest >= ? AND earliest < ?"
        " AND last >= ? AND first < ? ORDER BY last",
        *(chosen.profile, chosen.table or "", chosen.since, chosen.until),
        *(chosen.rounds.start, chosen.rounds.stop),
    )
    spans = []
    for span in map(Span._make, rows):
        in_time = chosen.since <= span.earliest and span.latest < chosen.until
        if in_time and span.first in chosen.rounds and span.last in chosen.rounds:
            spans.append(span)
        else:
            spans += singles(database, chosen, span.first, span.last)
    return spans + singles(database, chosen, _unsealed(database, chosen))


def singles(database: Database, chosen: Filter, first: int, last: int = END_OF_TIME) -> list[Span]:
    """A span for each chosen round with an id from `first` to `last`."""
    first, last = max(first, chosen.rounds.start), min(last, chosen.rounds.stop - 1)
    source, values = _results(chosen, first, last)
    query = f"SELECT {_RESULT_AS_SPAN} {source} AND time >= ? AND time < ? ORDER BY round"
    return list(map(Span._make, database.rows(query, *values, chosen.since, chosen.until)))


def _results(chosen: Filter, first: int, last: int) -> tuple[str, list[object]]:
    # Left to choose, SQLite would walk everyone's results in the range.
    source = "FROM results INDEXED BY {} WHERE profile = ? AND round BETWEEN ? AND ? AND {}"
    values: list[object] = [chosen.profile, first, last]
    if chosen.table:
        return source.format("results_by_table", "table_name = ?"), [*values, chosen.table]
    purse_only = f"table_name NOT IN ('{Table.ASCENSION}', '{Table.TRAINING}')"
    return source.format("results_by_profile", purse_only), values


def _unsealed(database: Database, chosen: Filter) -> int:
    """The lowest round id that no span has reached."""
    [(last,)] = database.rows(
        "SELECT max(last) FROM spans WHERE profile = ? AND table_name = ?",
        *(chosen.profile, chosen.table or ""),
    )
    return (last or 0) + 1
