"""Sets of cards as rows of counts, with a column for each kind of card."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chaos_blackjack.engine.cards import RANK_VALUES, RANKS, Card, Suit

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
AnyInts = NDArray[np.signedinteger]
"""Lists that are kept are narrowed, to save memory."""

MOST_PIPS = 21


class Kinds:
    """The cards that the rules can tell apart: thirteen ranks, or else ten values."""

    def __init__(self, by_rank: bool) -> None:
        ranks = [rank for rank in RANKS if by_rank or rank not in "JQK"]
        self.cards = tuple(Card(rank, Suit.SPADES) for rank in ranks)
        self.of_rank = {rank: ranks.index(rank if rank in ranks else "T") for rank in RANKS}
        self.values: Ints = np.array([RANK_VALUES[rank] for rank in ranks])
        self.ace = self.of_rank["A"]
        self.one: Ints = np.eye(len(ranks), dtype=np.int64)
        # A set's code is the sum of its cards' codes: a byte for each kind.
        self.codes = [1 << 8 * kind for kind in range(len(ranks))]
        # Of the cuts tried, this one gives the dealer's chances soonest.
        low = np.isin(self.values, (1, 2, 3) if by_rank else (1, 2, 10))
        self.halves = (np.flatnonzero(~low), np.flatnonzero(low))

    def counts(self, by_rank: Sequence[int]) -> Ints:
        counts: Ints = np.array(by_rank) @ self.one[list(self.of_rank.values())]
        return counts

    def decode(self, codes: Iterable[int]) -> Ints:
        width = len(self.codes)
        packed = b"".join(code.to_bytes(width, "little") for code in codes)
        return np.frombuffer(packed, np.uint8).reshape(-1, width).astype(np.int64)

    def spell(self, counts: Ints) -> list[Card]:
        pairs = zip(self.cards, counts.tolist(), strict=True)
        return [card for card, count in pairs for _ in range(count)]


@cache
def kinds_of(by_rank: bool) -> Kinds:
    return Kinds(by_rank)


def distinct_rows(counts: Ints) -> tuple[Ints, Ints]:
    """The different rows, sorted from the last column, and where each of `counts` is among them."""
    keys, index = np.unique(counts @ _places(counts), return_inverse=True)
    sample = np.empty_like(keys)
    sample[index] = np.arange(len(counts))
    return counts[sample], index


def _places(counts: Ints) -> Ints:
    """Place values that turn each row into a number of its own."""
    return np.cumprod(np.append(1, counts.max(axis=0)[:-1] + 1))


class Grids(NamedTuple):
    """Sets laid out in grids: a row for each first half, and a column for each second half.

    The rows of one grid hold equally many cards, so all the sets down a column are of one size.
    """

    rows: AnyInts
    columns: AnyInts
    sizes: Ints
    """Of the sets in each column."""
    spans: list[tuple[slice, slice]]
    """The rows and columns of each grid."""
    cells: Ints
    """Where each set is, counting through the grids row by row."""

    def products(self, by_row: Floats, by_column: Floats) -> Floats:
        """For each set, its column of `by_row` times its column of `by_column`, summed."""
        grids = [by_row[:, rows].T @ by_column[:, columns] for rows, columns in self.spans]
        return np.concatenate(grids, axis=None).take(self.cells)


class Factored:
    """Sets of cards, each cut into two halves by kind. Far fewer halves than sets are distinct."""

    def __init__(self, kinds: Kinds, counts: Ints) -> None:
        self.sizes: NDArray[np.int8] = counts.sum(axis=1).astype(np.int8)
        halves = (distinct_rows(counts[:, half]) for half in kinds.halves)
        self.halves = [(rows.astype(np.int8), index.astype(np.int16)) for rows, index in halves]

    @cached_property
    def grids(self) -> Grids:
        (firsts, first), (seconds, second) = self.halves
        grid = firsts.sum(axis=1)[first]
        rows, row = distinct_rows(np.column_stack((first, grid)))
        columns, column = distinct_rows(np.column_stack((second, self.sizes, grid)))
        spans, cells, used = [], np.zeros_like(row), 0
        bounds = zip(runs(rows[:, -1]), runs(columns[:, -1]), strict=True)
        for (top, bottom), (left, right) in bounds:
            inside, width = grid == rows[top, -1], right - left
            cells[inside] = used + (row[inside] - top) * width + column[inside] - left
            used += (bottom - top) * width
            spans.append((slice(top, bottom), slice(left, right)))
        return Grids(firsts[rows[:, 0]], seconds[columns[:, 0]], columns[:, 1], spans, cells)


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
        self.levels = [(slice(*run), after[slice(*run)]) for run in reversed(runs(self.pips))]
        """The rows of equal pips and their part of `after`, most pips first."""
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
    counts = np.zeros((1, len(kinds.cards)), dtype=np.int64)
    for kind, value in enumerate(kinds.values):  # add to each set as many of the kind as fit
        fit = np.minimum((room - counts @ kinds.values) // value, most - counts.sum(axis=1))
        added, shorter = np.nonzero(np.arange(room + 1)[:, None] <= fit)
        counts = counts[shorter]
        counts[:, kind] = added
    counts = counts[np.lexsort((counts.sum(axis=1), counts @ kinds.values))]
    return Draws(kinds, counts, _after(counts))


def _after(counts: Ints) -> Ints:
    """A set is reached from each set that lacks one of its cards."""
    places = _places(counts)
    keys = counts @ places
    by_key = np.argsort(keys)
    rows, kinds = np.nonzero(counts)
    before = by_key[np.searchsorted(keys[by_key], keys[rows] - places[kinds])]
    after = np.full(counts.shape, len(counts))
    after[before, kinds] = rows
    return after


def runs(ordered: AnyInts) -> list[tuple[int, int]]:
    """Where each run of equal numbers starts and stops."""
    starts = (ordered[1:] != ordered[:-1]).nonzero()[0] + 1
    return list(pairwise([0, *starts.tolist(), len(ordered)]))
