"""The profit of each move, splits included, times the chance that the peek finds nothing."""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.rules import HALF
from chaos_blackjack.odds.exact.draws import Draws, Factored, Floats
from chaos_blackjack.odds.exact.position import Position, Values

_HOPELESS = -0.25
"""A resplit that loses this much is not rescued by a few pair cards leaving the shoe."""


def profits(values: Values) -> dict[Move, Floats]:
    """For every row, legal there or not. Of two equal moves, the earlier is preferred."""
    _, stand, hit, one_card, clear = values
    return {
        Move.STAND: stand - clear,
        Move.HIT: hit - clear,
        Move.DOUBLE: 2 * (one_card - clear),
        Move.SURRENDER: -clear * HALF.win / HALF.per,
    }


class _OneHand(NamedTuple):
    values: Values
    profit: float
    as_pair: float
    """The profit once it has drawn another card of the pair, if it is not split again."""


class Split:
    """A split is twice one hand begun from one card of the pair, plus what resplits add.

    `position` lacks both cards of the pair.
    """

    def __init__(self, position: Position, card: Card, may_double: bool) -> None:
        if position.hidden and position.size == 1 and position.clear_now():
            position = position.refilled(position.shoe)
        self._position = position
        self._kind = position.kinds.of_rank[card.rank]
        self._card = card
        self._begun = Hand(split=True).plus(card, position.rules)
        self._may_double = may_double
        self._hand = self._one_hand(position)
        self.values = self._hand.values
        pair = self.values.tree.draws.after[0, self._kind]
        is_open = self.values.tree.may_draw[pair] or position.rules.resplit_aces
        self.may_recur = bool(is_open and position.shoe[self._kind])

    def profit(self, resplits: int, estimate: bool = True) -> float:
        """Without `estimate`, each resplit is solved afresh: slow, and kept as the yardstick."""
        both = 2 * self._hand.profit
        hopeless = estimate and both - self._hand.as_pair < _HOPELESS
        if hopeless or not (resplits and self.may_recur):
            return both
        gains = self._resplit_gains(2 * resplits, estimate)

        def further(pairs: int, others: int) -> float:
            """The gain still to come, once the second cards have been so many of each sort."""
            if pairs == resplits or others == pairs + 2:
                return 0
            # "Not a pair card" is "any card" less "a pair card", and any card changes nothing.
            gain = sum(
                (-1) ** n * comb(others, n) * gains[pairs + n] for n in range(others + 1)
            ) + further(pairs + 1, others)
            return max(float(gain), 0) + further(pairs, others + 1)

        return both + further(0, 0)

    def _resplit_gains(self, most: int, estimate: bool) -> list[float]:
        """For 1, 2… more pair cards out: their chance, times the gain from splitting the last."""
        position, kind = self._position, self._kind
        one = position.kinds.one[kind]
        gains, chance, before = [0.0] * most, 1.0, self._hand
        lasts = position.spare_pips(self._begun) > most * self._card.value
        stands = self._estimated_stands(most) if lasts and estimate else [None] * most
        for out in range(min(most, position.shoe[kind])):
            chance *= (position.shoe[kind] - out) / (position.size - out)
            hand = before
            if lasts:
                hand = self._one_hand(position.without((out + 1) * one), stands[out])
            gains[out] = chance * (2 * hand.profit - before.as_pair)
            before = hand
        return gains

    def _estimated_stands(self, most: int) -> list[Floats]:
        """Exact up to three cards. Longer hands are given the shift that the lone card gets."""
        position, tree = self._position, self.values.tree
        few = tree.draws.few
        removals = _with_pair_cards(tree.draws, self._kind, most)
        shifts, short = np.zeros((most, len(tree.hands))), np.zeros((most, len(few)))
        for endings, payouts in position.payouts(tree, listed=False):
            chances = endings.chances(position.shoe, removals).reshape(most, len(few), -1)
            shifts += (chances[:, 0] - position.known[endings][0]) @ payouts.T
            short += np.vecdot(chances, payouts[tree.sort[few]])
        stands = self.values.stand + shifts.take(tree.sort, 1)
        stands[:, few] = short
        return list(stands)

    def _one_hand(self, position: Position, stand: Floats | None = None) -> _OneHand:
        values = position.solve(self._begun, stand)
        seconds = values.tree.draws.after[0]
        clear = values.clear[seconds]
        best = plain = np.maximum(values.stand[seconds], values.hit[seconds]) - clear
        if self._may_double:
            doubled = 2 * (values.one_card[seconds] - clear)
            best = np.where(values.tree.may_double[seconds], np.maximum(plain, doubled), plain)
        from_doubles = position.shoe @ (best - plain) / max(position.size, 1)
        profit = values.hit[0] - values.clear[0] + from_doubles
        return _OneHand(values, float(profit), float(best[self._kind]))


@cache
def _with_pair_cards(draws: Draws, kind: int, most: int) -> Factored:
    few = draws.counts[draws.few]
    one = draws.kinds.one[kind]
    return Factored(draws.kinds, np.concatenate([few + out * one for out in range(1, most + 1)]))
