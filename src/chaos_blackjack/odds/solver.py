"""The exact solver. Importing it loads numpy, so the window keeps it in another process."""

from collections.abc import Sequence
from functools import lru_cache
from operator import sub

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import CHART_UPS, Advice, Chart, Undealt
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.exact import analysis, crossings, decision, summaries
from chaos_blackjack.odds.indices import (
    Index,
    IndexColumn,
    RatedIndex,
    by_worth,
    has_indices,
    index_rules,
)
from chaos_blackjack.odds.situation import full_shoe, shoe_without
from chaos_blackjack.odds.strategy import Strategy


def advise(sight: Sight) -> Advice:
    """The value of each legal move, from the cards that the seat has not seen."""
    return decision.decide_in_trial(sight) if sight.trial else decision.decide(sight)


def table_return(rules: Rules, seen: str | Sequence[Card] = ()) -> float:
    """The expected profit of a round for a unit bet, off a fresh shoe less the `seen` cards."""
    return analysis.round_return(rules, *shoe_without(rules, seen))


def shoe_return(shoe: Undealt) -> float:
    """As `table_return`, from the cards that are left."""
    full = full_shoe(shoe.rules)
    unseen = shoe.unseen or full
    return analysis.round_return(shoe.rules, unseen, tuple(map(sub, full, unseen)))


@lru_cache(maxsize=8)
def strategy_chart(rules: Rules) -> Chart:
    return summaries.chart(rules)


def indices(rules: Rules, system: System) -> tuple[Index, ...]:
    """The most valuable first. Only the casino table has any."""
    columns = (IndexColumn(index_rules(rules), system, up) for up in CHART_UPS)
    return by_worth(rated for column in columns for rated in column_indices(column))


@lru_cache(maxsize=24 * len(CHART_UPS))
def column_indices(column: IndexColumn) -> tuple[RatedIndex, ...]:
    return crossings.against(*column) if has_indices(column.rules) else ()


def best_strategy(rules: Rules) -> Strategy:
    """The play that earns `table_return`."""
    return summaries.strategy(rules)
