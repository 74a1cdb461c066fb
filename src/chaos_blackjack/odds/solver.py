"""The exact solver. Importing it loads numpy, so the window keeps it in another process."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import sub

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Advice, Chart, Undealt
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.exact import analysis, crossings, decision, summaries
from chaos_blackjack.odds.indices import Index, IndexJob, IndexProgress, index_rules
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
    steps = _steps(IndexJob(index_rules(rules), system))
    return next(step.indices for step in steps if step.done)


def work_on_indices(job: IndexJob) -> IndexProgress:
    """Do a little more of `indices`, for a caller that has other questions to fit in."""
    return next(_steps(job))


@lru_cache(maxsize=24)
def _steps(job: IndexJob) -> Iterator[IndexProgress]:
    return crossings.steps(*job)


def best_strategy(rules: Rules) -> Strategy:
    """The play that earns `table_return`."""
    return summaries.strategy(rules)
