"""How the dealer's hand can end, and with what chance."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import chain

import numpy as np

from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.odds.exact.draws import AnyInts, Factored, Floats, Ints, Kinds, runs
from chaos_blackjack.odds.exact.hands import likeness

_Sets = dict[int, int]
"""Sets of cards by their codes, each with the number of orders in which it can come."""
_BLOCK = 160
"""Sets worked on at a time, which bounds the memory needed."""


@dataclass(eq=False, slots=True)
class _Partway:
    """One of the dealer's hands, which is played for all that are like it."""

    hand: Hand
    after: list["_Partway"] = field(default_factory=list)
    """For each kind of card drawn; empty until that is first needed."""


class Finishes:
    """A number for each way of finishing that the rules can tell apart. The bust is 0."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.hands = [Hand(total=rules.dealer_bust_over + 1, status=Status.BUST)]
        self._numbers: dict[Hashable, int] = {Status.BUST: 0}
        self._stages: dict[Hashable, _Partway] = {}

    def reached(self, kinds: Kinds, start: Hand, aim: int, listed: bool) -> dict[int, _Sets]:
        """The sets of cards that take `start` to each finish. Busts only if they are `listed`."""
        rules = self.rules
        finished: dict[int, _Sets] = {0: {}}
        drawn = {self._stage(start): {0: 1}}
        while drawn:
            longer: dict[_Partway, _Sets] = defaultdict(dict)
            for stage, sets in drawn.items():
                hand = stage.hand
                over = hand.status is not Status.OPEN or (rules.peek and hand.natural)
                if over or not rules.dealer_hits(hand.total, hand.soft, aim):
                    finished.setdefault(self._number(hand), {}).update(sets)
                    continue
                if not stage.after:
                    stage.after = [self._stage(hand.plus(c, rules, True)) for c in kinds.cards]
                for sequel, unit in zip(stage.after, kinds.codes, strict=True):
                    if listed or sequel.hand.status is not Status.BUST:
                        more = longer[sequel]
                        for code, orders in sets.items():
                            more[code + unit] = more.get(code + unit, 0) + orders
            drawn = longer
        return finished

    def _stage(self, hand: Hand) -> _Partway:
        return self._stages.setdefault(likeness(hand, self.rules), _Partway(hand))

    def _number(self, hand: Hand) -> int:
        key: Hashable = hand.total, hand.natural
        if hand.status is not Status.OPEN:
            key = hand.status
        elif self.rules.tie_breaks:
            key = likeness(hand._replace(soft=False), self.rules)
        if key not in self._numbers:
            self._numbers[key] = len(self.hands)
            self.hands.append(hand)
        return self._numbers[key]


class Endings:
    """Every set of cards that completes the dealer's hand, and in how many orders it can come.

    Busts are usually left out and given whatever chance remains. A shoe that may run out needs
    them `listed`, since what remains is then the chance of running out.
    """

    def __init__(
        self, finishes: Finishes, kinds: Kinds, start: Hand, aim: int, listed: bool
    ) -> None:
        self.kinds = kinds
        self.aim = aim
        rules = finishes.rules
        self.listed = listed or aim > rules.dealer_bust_over  # then all sets may be busts
        found = finishes.reached(kinds, start, aim, self.listed)
        self.numbers = np.array(sorted(found))
        self.hands = [finishes.hands[number] for number in self.numbers]
        """One hand for each ending, the bust first."""
        sets = [found[number] for number in self.numbers]
        self._sets = Factored(kinds, kinds.decode(chain(*sets)))
        self._orders = np.fromiter(chain(*map(dict.values, sets)), np.int32)
        self._ending = np.repeat(np.arange(len(sets), dtype=np.int16), list(map(len, sets)))

    def chances(self, shoe: Ints, removals: Factored) -> Floats:
        """The chance of each ending (columns) once each removal (rows) has left the shoe.

        One order of a set has a product of falling factorials of the cards left as its chance,
        over the falling factorial of the shoe's size. Each half of the kinds gives one factor of
        that, so over a grid of removals the sum for an ending is a product of two matrices.
        """
        sets, grids = self._sets, removals.grids
        falling = _falling(np.append(shoe, shoe.sum()), sets.sizes.max(), removals.sizes.max())
        per_order = np.divide(1, falling[-1], out=np.zeros_like(falling[-1]), where=falling[-1] > 0)
        (firsts, first), (seconds, second) = sets.halves
        by_row = _ways(falling[self.kinds.halves[0]], firsts, grids.rows)
        by_column = _ways(falling[self.kinds.halves[1]], seconds, grids.columns)
        per_order = per_order.take(grids.sizes, 1)

        chances = np.zeros((len(self.hands), len(removals.sizes)))
        # Fresh memory for each block would cost more than the arithmetic.
        room = np.empty((2, _BLOCK * max(len(grids.rows), len(grids.columns))))
        for start in range(0, len(sets.sizes), _BLOCK):
            block = slice(start, start + _BLOCK)
            right = _rows(by_column, second[block], room[0])
            right *= _rows(per_order, sets.sizes[block], room[1])
            left = _rows(by_row, first[block], room[1])
            left *= self._orders[block, None].astype(float)
            for low, high in runs(self._ending[block]):
                ending = self._ending[start + low]
                chances[ending] += grids.products(left[low:high], right[low:high])
        if not self.listed:
            chances[0] = 1 - chances.sum(axis=0)
        return np.ascontiguousarray(chances.T)


def _falling(cards: Ints, most_drawn: int, most_gone: int) -> Floats:
    """The ways to draw so many in order (axis 1) of these cards (0), once so many have gone (2)."""
    left = cards[:, None, None] - np.arange(most_drawn)[:, None] - np.arange(most_gone + 1)
    factors = np.ones((len(cards), most_drawn + 1, most_gone + 1))
    factors[:, 1:] = np.maximum(left, 0)
    return factors.cumprod(axis=1)


def _ways(falling: Floats, drawn: AnyInts, gone: AnyInts) -> Floats:
    """The ways to draw each set in one order (rows), once each of the others has gone (columns)."""
    ways = np.ones((len(drawn), len(gone)))
    for kind, table in enumerate(falling):
        ways *= table.take(gone[:, kind], 1).take(drawn[:, kind], 0)
    return ways


def _rows(table: Floats, index: AnyInts, room: Floats) -> Floats:
    """These rows of the table, written at the start of `room`."""
    out = room[: len(index) * table.shape[1]].reshape(len(index), -1)
    return table.take(index, 0, out, mode="clip")  # the default mode works on a copy
