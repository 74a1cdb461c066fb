"""Playing the batches that the planner orders, in the solver's process."""

from functools import lru_cache

from chaos_blackjack.records.plan import Totals
from chaos_blackjack.records.planner import BatchOrder
from chaos_blackjack.simulation.kernel import plans
from chaos_blackjack.simulation.rounds import Batch

_SAMPLES = 8
"""Fewer than the kernel keeps, since the window reads and adds up every one."""
_prepared = lru_cache(maxsize=2)(plans.prepare)
"""Two games may be compared."""


def fill(order: BatchOrder) -> Totals:
    samples = plans.play(_prepared(order.plan), Batch(order.seed, order.rounds)).samples
    return Totals(tuple(Totals(samples[first::_SAMPLES]).by_count for first in range(_SAMPLES)))
