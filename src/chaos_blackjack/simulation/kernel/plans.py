"""Simulating a counter's plan.

prepared = prepare(plan)
for batch in batches(rounds, seed, BATCH_ROUNDS):
    totals = totals.plus(play(prepared, batch))
"""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

import numpy as np

from chaos_blackjack.engine.cards import DECK
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.indices import Index
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.plan import COUNTS, CountTotals, Plan, Play, Totals, check_others
from chaos_blackjack.simulation.kernel.lookups import Ints, Lookups, lookups
from chaos_blackjack.simulation.kernel.rounds import Tables
from chaos_blackjack.simulation.kernel.shoes import Shoes
from chaos_blackjack.simulation.rounds import Batch

BATCH_ROUNDS = 1_000_000
_MOST_SHOES = 12_000
"""Fewer would spend the time in calls to numpy, and more in waiting for memory."""
_SAMPLES = 32
_CARDS_A_HAND = 2.8
"""A little more than the mean, so that the shoes reckoned by it seldom fall short."""


class Prepared(NamedTuple):
    plan: Plan
    lookups: Lookups


class _Sweep(NamedTuple):
    """One round on each of some shoes."""

    shoes: Ints
    counts: Ints
    nets: Ints


def indices_of(plan: Plan) -> tuple[Index, ...]:
    if plan.play is Play.BASIC:
        return ()
    method = Method(system=plan.system, edits=plan.edits)
    return method.in_force(plan.rules, solver.indices(plan.rules, plan.system))


def prepare(plan: Plan) -> Prepared:
    """Solve for the chart and the indices, once for any number of batches."""
    check_others(plan.rules, plan.others)
    chart = solver.strategy_chart(plan.rules)
    return Prepared(plan, lookups(plan.rules, chart, indices_of(plan)))


def play(prepared: Prepared, batch: Batch) -> Totals:
    """Exactly the batch's rounds. All shoes but the last are played to the cut card."""
    plan = prepared.plan
    rng = np.random.Generator(np.random.SFC64([int(batch.seed < 0), abs(batch.seed)]))
    shoes = Shoes(plan.rules, plan.system, _shoes_in_step(plan, batch.rounds), rng)
    table = Tables(plan, prepared.lookups, shoes)
    sums = np.zeros((3, _SAMPLES * len(COUNTS)), dtype=np.int64)
    while wanted := batch.rounds - sums[0].sum():
        shoes.shuffle()
        played = []
        while len(shoes):
            played.append(_Sweep(shoes.numbers, *table.play_round()))
        for numbers, counts, nets in _first(wanted, played):
            cells = (numbers & (_SAMPLES - 1)) * len(COUNTS) + counts
            np.add.at(sums[0], cells, 1)
            np.add.at(sums[1], cells, nets)
            np.add.at(sums[2], cells, nets * nets)
    samples = sums.T.reshape(_SAMPLES, len(COUNTS), -1).tolist()
    return Totals(
        tuple(
            tuple(CountTotals(n, *row) for n, row in zip(COUNTS, sample, strict=True) if row[0])
            for sample in samples
        )
    )


def _shoes_in_step(plan: Plan, rounds: int) -> int:
    dealt = len(DECK) * plan.rules.decks * plan.rules.cut_percent / 100
    needed = rounds / max(1, dealt / (_CARDS_A_HAND * (plan.others + 2)))
    return ceil(needed / ceil(needed / _MOST_SHOES))


def _first(wanted: int, played: list[_Sweep]) -> Iterator[_Sweep]:
    """Shoe by shoe. To stop all shoes early would leave out the high counts, which come late."""
    if sum(len(each.shoes) for each in played) <= wanted:
        yield from played
        return
    lengths = np.zeros_like(played[0].shoes)
    for each in played:
        lengths[each.shoes] += 1
    allowed = wanted - (lengths.cumsum() - lengths)
    for number, each in enumerate(played):
        kept = np.count_nonzero(allowed[each.shoes] > number)
        yield _Sweep(*(column[:kept] for column in each))
