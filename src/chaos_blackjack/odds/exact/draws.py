"""Sets of cards as rows of counts, with a column for each kind of card."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from chaos_blackjack.engine.cards import RANK_VALUES, RANKS, Card, Suit

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

MOST_PIPS = 21
_BITS = 5


class Kinds:
    """The cards that the rules can tell apart: thirteen ranks, or else ten values."""

    def __init__(self, by_rank: bool) -> None:
        ranks = [rank for rank in RANKS if by_rank or rank not in "JQK"]
        self.cards = tuple(Card(rank, Suit.SPADES) for rank in ranks)
        self.of_rank = {rank: ranks.index(rank if rank in ranks else "T") for rank in RANKS}
        self.values: Ints = np.array([RANK_VALUES[rank] for rank in ranks])
        self.ace = self.of_rank["A"]
        self.one: Ints = np.eye(len(ranks), dtype=np.int64)
        # A set's code is the sum of its cards' codes.
        self.codes = [1 << _BITS * kind for kind in range(len(ranks))]
        # Chosen so that the two halves of a hand come in about as many varieties.
        first = np.isin(self.values, (1, 3, 7, 8, 9))
        self.halves = (np.flatnonzero(first), np.flatnonzero(~first))

    def counts(self, by_rank: Sequence[int]) -> Ints:
        counts: Ints = np.array(by_rank) @ self.one[list(self.of_rank.values())]
        return counts

    def decode(self, codes: Iterable[int]) -> Ints:
        rows = [[code // unit % (1 << _BITS) for unit in self.codes] for code in codes]
        return np.array(rows, dtype=np.int64)

    def spell(self, counts: Ints) -> list[Card]:
        pairs = zip(self.cards, counts.tolist(), strict=True)
        return [card for card, count in pairs for _ in range(count)]


@cache
def kinds_of(by_rank: bool) -> Kinds:
    return Kinds(by_rank)


def distinct_rows(counts: Ints) -> tuple[Ints, Ints]:
    """The different rows, and where each row of `counts` is among them."""
    places = np.cumprod(np.append(1, counts.max(axis=0)[:-1] + 1))
    _, first, index = np.unique(counts @ places, return_index=True, return_inverse=True)
    return counts[first], index


class Factored:
    """Sets of cards, each cut into two halves by kind. Far fewer halves than sets are distinct."""

    def __init__(self, kinds: Kinds, counts: Ints) -> None:
        self.sizes: NDArray[np.int8] = counts.sum(axis=1).astype(np.int8)
        halves = (distinct_rows(counts[:, half]) for half in kinds.halves)
        self.halves = [(rows.astype(np.int8), index.astype(np.int16)) for rows, index in halves]


class Draws:
    """Every set of up to `most` cards worth up to `room` pips, fewest pips first.

    The draws for less room are therefore the first rows of those for more.
    """

    def __init__(self, kinds: Kinds, counts: Ints, after: Ints) -> None:
        self.kinds = kinds
        self.counts = counts
        self.after = after
        """The row reached by drawing each kind; one past the last row for a bust."""
        self.sizes: Ints = counts.sum(axis=1)
        self.pips: Ints = counts @ kinds.values
        self.levels = runs(self.pips)
        self.few = np.flatnonzero(self.sizes <= 2)
        """The rows of two cards at most, the only ones that can double."""

    def __len__(self) -> int:
        return len(self.counts)

    @cached_property
    def removals(self) -> Factored:
        return Factored(self.kinds, self.counts)


@cache
def draws_of(kinds: Kinds, room: int, most: int) -> Draws:
    if room < MOST_PIPS:
        full = draws_of(kinds, MOST_PIPS, most)
        rows = int((full.pips <= room).sum())
        return Draws(kinds, full.counts[:rows], np.minimum(full.after[:rows], rows))
    found = [(0, 0, 0)]
    for unit, value in zip(kinds.codes, kinds.values.tolist(), strict=True):
        found = [
            (pips + count * value, size + count, code + count * unit)
            for pips, size, code in found
            for count in range(min((room - pips) // value, most - size) + 1)
        ]
    row_of = {code: row for row, (_, _, code) in enumerate(sorted(found))}
    after = [[row_of.get(code + unit, len(row_of)) for unit in kinds.codes] for code in row_of]
    return Draws(kinds, kinds.decode(row_of), np.array(after))


def runs(ordered: Ints) -> list[tuple[int, int]]:
    """Where each run of equal numbers starts and stops."""
    return list(pairwise([0, *(np.flatnonzero(np.diff(ordered)) + 1).tolist(), len(ordered)]))
