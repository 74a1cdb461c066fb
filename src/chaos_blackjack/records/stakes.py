"""First bets, each with the shoe that it was placed on, in a form that can be summed."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

_PARTS = 10**7
"""A mean shoe is rounded to so many cards."""


class PlacedBet(NamedTuple):
    rule_set: int
    bet: int
    shoe: tuple[int, ...] = ()
    """The unseen cards of each rank; of many bets, only their proportions. Empty if unknown,
    or if every round is shuffled afresh."""


@lru_cache(maxsize=1)  # a page asks several times about the same long history
def read_stakes(text: str) -> Sequence[PlacedBet]:
    """From JSON lists with commas between."""
    return [PlacedBet(key, bet, *map(tuple, shoe)) for key, bet, *shoe in json.loads(f"[{text}]")]


def stakes_text(stakes: Iterable[PlacedBet]) -> str:
    lists = [stake if stake.shoe else stake[:2] for stake in stakes]
    return json.dumps(lists, separators=(",", ":"))[1:-1]


def pooled(stakes: Iterable[PlacedBet]) -> list[PlacedBet]:
    """The bets under each rule set as one, on the mean of their shoes, weighted by the bet."""
    pools: defaultdict[tuple[int, bool], list[PlacedBet]] = defaultdict(list)
    for stake in stakes:
        pools[stake.rule_set, bool(stake.shoe)].append(stake)
    return [
        PlacedBet(rule_set, sum(stake.bet for stake in pool), _mean_shoe(pool) if known else ())
        for (rule_set, known), pool in pools.items()
    ]


def _mean_shoe(pool: list[PlacedBet]) -> tuple[int, ...]:
    weights = [stake.bet / sum(stake.shoe) for stake in pool]
    scale = _PARTS / sum(stake.bet for stake in pool)
    ranks = zip(*(stake.shoe for stake in pool), strict=True)
    return tuple(round(scale * sum(map(mul, weights, counts))) for counts in ranks)
