"""Playing the batches that the planner orders, in the solver's process."""

from functools import lru_cache

from chaos_blackjack.records.plan import Totals
from chaos_blackjack.records.planner import BatchOrder
from chaos_blackjack.simulation.kernel import plans
from chaos_blackjack.simulation.rounds import Batch

_prepared = lru_cache(maxsize=2)(plans.prepare)
"""Two games may be compared."""


def fill(order: BatchOrder) -> Totals:
    return plans.play(_prepared(order.plan), Batch(rounds=order.rounds, seed=order.seed))
