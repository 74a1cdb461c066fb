"""Indices: solve shoes from poor to rich in a system's tags, and see where the moves cross.

A shoe's richness is the opposite of the sum of its tags, for each deck of it. In a balanced
system that is the true count, unrounded.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from math import ceil
from typing import NamedTuple

import numpy as np

from chaos_blackjack.engine.cards import DECK, RANKS
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.odds.advice import CHART_UPS, Section, chart_lines
from chaos_blackjack.odds.counting import System, tag
from chaos_blackjack.odds.exact.analysis import Column, columns
from chaos_blackjack.odds.exact.catalogue import catalogue_for
from chaos_blackjack.odds.exact.decision import insurance_profit
from chaos_blackjack.odds.exact.draws import Floats, Ints
from chaos_blackjack.odds.exact.hands import Tree
from chaos_blackjack.odds.exact.summaries import line_rows
from chaos_blackjack.odds.indices import ANY_HAND, Index, IndexProgress, hand_name, has_indices

_MOST_TILT = 1 / 3
"""The share of a rank that the richest and poorest shoes gain or lose."""
_SHOES_A_SIDE = 3
_DEALT = 0.75
_RAREST = 3e-4
"""No index is given at a count that comes less often than this."""
_SPREAD = 8
"""The largest bet, in units, of the counter for whom an index's worth is reckoned."""
_DRAWING = [Move.HIT, Move.STAND]
_OPENINGS = (Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
"""Each is weighed against the best of hitting, standing and those before it."""


class _CountSpread(NamedTuple):
    """The playing counts that come up, in rising order."""

    counts: Ints
    richness: Floats
    """On average, at each count."""
    staked: Floats
    """What is bet at each count, for each round played."""
    neutral: float
    """The richness of a fresh shoe."""


class _Samples(NamedTuple):
    """One up card in each shoe, from poor to rich."""

    fresh: Column
    left: Ints
    """By shoe, twin and kind. A shoe with no twin stands twice."""
    profits: dict[Move, Floats]
    """By shoe and row: the mean of the twins."""


class _Solved(NamedTuple):
    """One line of the chart, for each shoe."""

    chance: float
    richness: Floats
    profits: dict[Move, Floats]


class RatedIndex(NamedTuple):
    entry: Index
    worth: float
    """What playing by it gains a round, in a counter's smallest bets."""


def steps(rules: Rules, system: System) -> Iterator[IndexProgress]:
    """It pauses after each up card of each shoe, and once done gives its answer for ever."""
    rated: list[RatedIndex] = []
    for up in CHART_UPS if has_indices(rules) else ():
        kind = catalogue_for(rules).kinds.values.tolist().index(up)
        solved: list[list[Column]] = []
        for twins in _shoes(rules, system):
            solved.append([])
            for shoe in twins:
                solved[-1] += columns(rules, shoe, [kind])
                yield IndexProgress()
        rated += _against(rules, system, up, _stacked(solved))
        solved.clear()  # this frame outlives the work
        yield IndexProgress()
    rated.sort(key=lambda each: -each.worth)
    yield from repeat(IndexProgress(True, tuple(each.entry for each in rated)))


def _stacked(solved: list[list[Column]]) -> _Samples:
    fresh = solved[len(solved) // 2][0]
    left = np.array([(twins[0].shoe, twins[-1].shoe) for twins in solved])
    profits = {
        move: np.array([(twins[0].moves[move] + twins[-1].moves[move]) / 2 for twins in solved])
        for move in fresh.moves
    }
    return _Samples(fresh, left, profits)


def _against(rules: Rules, system: System, up: int, shoes: _Samples) -> list[RatedIndex]:
    catalogue = catalogue_for(rules)
    kinds, tree = catalogue.kinds, catalogue.tree(Hand())
    tags = np.array([tag(card, system) for card in kinds.cards])
    counts = _counts(system, rules.decks)
    found: list[RatedIndex] = []
    for section, total, cards in chart_lines(rules):
        if (section, total) == (Section.SOFT, 12):
            continue  # two Aces are a pair
        hand, rows = hand_name(section, total), line_rows(rules, tree, section, total, cards)
        line = _line(shoes, rows, tags)
        found += _crossings(hand, up, line, counts, pair=section is Section.PAIR)
        if section is not Section.PAIR:
            rows = np.concatenate([rows, _three_card_rows(tree, section, total)])
            found += _crossing(hand, up, _DRAWING, _line(shoes, rows, tags), counts)
    if up == 1 and rules.insurance:
        found += _insurance(shoes, tags, kinds.of_rank["T"], counts)
    return found


def _shoes(rules: Rules, system: System) -> Iterator[set[tuple[int, ...]]]:
    """From poor to rich. Where a rank needs half a card, twin shoes round it both ways."""
    tags = np.array([tag(card, system) for card in DECK[: len(RANKS)]])
    halves = 2 * rules.decks * len(DECK) // len(RANKS)
    reach = halves * _MOST_TILT / tags.max()
    stride = ceil(reach / _SHOES_A_SIDE)
    farthest = ceil(reach / stride)
    for step in range(-farthest, farthest + 1):
        twice = halves - step * stride * tags
        odd = twice % 2
        one = twice // 2 + odd * (odd.cumsum() % 2)
        yield {tuple(one.tolist()), tuple((twice - one).tolist())}


@lru_cache(maxsize=8)
def _counts(system: System, decks: int) -> _CountSpread:
    """At each depth of the shoe, the running count is near enough normal."""
    tags, size = np.array([tag(card, system) for card in DECK]), len(DECK) * decks
    dealt = np.arange(3, int(size * _DEALT))[:, None]
    tally = np.arange(-120, 121)[None, :]
    variance = tags.var() * dealt * (size - dealt) / (size - 1)
    chance = np.exp(-((tally - dealt * tags.mean()) ** 2) / (2 * variance)) / np.sqrt(variance)
    chance /= chance.sum()
    richness = (tally - decks * tags.sum()) * len(DECK) / (size - dealt)
    running = np.broadcast_to(system.start(decks) + tally, chance.shape)
    playing = running * len(DECK) // (size - dealt) if system.balanced else running
    counts, which = np.unique(playing.ravel(), return_inverse=True)
    share = np.bincount(which, chance.ravel())
    common = share >= _RAREST
    mean = np.bincount(which, (chance * richness).ravel())[common] / share[common]
    neutral = -float(tags.sum())
    bets = np.clip((mean - neutral) / tags.std(), 1, _SPREAD)
    return _CountSpread(counts[common], mean, share[common] * bets, neutral)


def _three_card_rows(tree: Tree, section: Section, total: int) -> Ints:
    """An index for standing serves drawn hands as often as dealt ones."""
    alike = np.array([(h.total, h.soft) == (total, section is Section.SOFT) for h in tree.hands])
    return np.flatnonzero(alike[tree.sort] & (tree.draws.sizes == 3))


def _richness(left: Ints, tags: Ints) -> Floats:
    richness: Floats = -(left @ tags) * len(DECK) / left.sum(axis=-1)
    return richness


def _line(shoes: _Samples, rows: Ints, tags: Ints) -> _Solved:
    """The hand's own cards are counted, as the player counts them."""
    fresh = shoes.fresh
    left = shoes.left[:, :, None] - fresh.values.tree.draws.counts[rows]
    possible = (left >= 0).all(axis=(0, 1, 3))
    rows, left = rows[possible], left[:, :, possible]
    if not len(rows):
        return _Solved(0, np.zeros(0), {})
    weights = fresh.dealt(rows)
    chance, weights = fresh.chance * weights.sum(), weights / weights.sum()
    profits = {
        move: profit[:, rows] @ weights
        for move, profit in shoes.profits.items()
        if np.isfinite(fresh.moves[move][rows]).all()
    }
    return _Solved(chance, _richness(left, tags).mean(axis=1) @ weights, profits)


def _crossings(
    hand: str, up: int, line: _Solved, counts: _CountSpread, *, pair: bool
) -> Iterator[RatedIndex]:
    """A pair has only the indices that split it or leave off: the others are its total's."""
    moves = _DRAWING
    for opening in filter(line.profits.__contains__, _OPENINGS):
        moves = [*moves, opening]
        for rated in _crossing(hand, up, moves, line, counts):
            if pair == (Move.SPLIT in (rated.entry.move, rated.entry.otherwise)):
                yield rated


def _insurance(shoes: _Samples, tags: Ints, ten: int, counts: _CountSpread) -> list[RatedIndex]:
    both = shoes.left.sum(axis=1)
    insured = np.array([insurance_profit(shoe[ten] / shoe.sum()) for shoe in both])
    profits = {Move.DECLINE: np.zeros(len(both)), Move.INSURE: insured}
    line = _Solved(1 / len(RANKS), _richness(both, tags), profits)
    return _crossing(ANY_HAND, 1, list(profits), line, counts)


def _crossing(
    hand: str, up: int, moves: list[Move], line: _Solved, counts: _CountSpread
) -> list[RatedIndex]:
    """Where the last of `moves` starts or stops being the best, nearest to a fresh shoe."""
    if not line.chance:
        return []
    known = (line.richness[0] <= counts.richness) & (counts.richness <= line.richness[-1])
    richness = counts.richness[known]
    profits = np.array([np.interp(richness, line.richness, line.profits[move]) for move in moves])
    lead = profits[-1] - profits[:-1].max(axis=0)
    changes = np.flatnonzero(np.diff(lead > 0)) + 1
    if not len(changes):
        return []
    at = min(changes, key=lambda place: abs(richness[place] - counts.neutral))
    below, above = (moves[best] for best in profits[:, at - 1 : at + 1].argmax(axis=0))
    fresh = [np.interp(counts.neutral, line.richness, line.profits[move]) for move in moves]
    leads_when_fresh = np.argmax(fresh) == len(moves) - 1
    gained = np.maximum(-lead if leads_when_fresh else lead, 0) @ counts.staked[known]
    index = Index(hand, up, above, int(counts.counts[known][at]), below)
    return [RatedIndex(index, float(line.chance * gained))]
