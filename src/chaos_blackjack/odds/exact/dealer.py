"""How the dealer's hand can end, and with what chance."""

from collections.abc import Hashable

import numpy as np

from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.odds.exact.draws import Factored, Floats, Ints, Kinds, runs
from chaos_blackjack.odds.exact.hands import likeness

_BLOCK = 18_000
"""Numbers multiplied at a time: few enough to stay in the processor's cache."""


class Finishes:
    """A number for each way of finishing that the rules can tell apart. The bust is 0."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.hands = [Hand(total=rules.dealer_bust_over + 1, status=Status.BUST)]
        self._numbers: dict[Hashable, int] = {Status.BUST: 0}

    def number(self, hand: Hand) -> int:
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
        listed = self.listed = listed or aim > rules.dealer_bust_over  # then all sets may be busts
        column_of = {0: 0}
        codes, columns, ways = [], [], []
        hands, orders = {0: start}, {0: 1}
        while orders:
            longer: dict[int, int] = {}
            for code, count in orders.items():
                hand = hands[code]
                over = hand.status is not Status.OPEN or (rules.peek and hand.natural)
                if not over and rules.dealer_hits(hand.total, hand.soft, aim):
                    most = 10 if listed or hand.soft else rules.dealer_bust_over - hand.total
                    for card, unit in zip(kinds.cards, kinds.codes, strict=True):
                        if card.value <= most:
                            if (more := code + unit) not in hands:
                                hands[more] = hand.plus(card, rules, dealer=True)
                            longer[more] = longer.get(more, 0) + count
                    continue
                codes.append(code)
                columns.append(column_of.setdefault(finishes.number(hand), len(column_of)))
                ways.append(count)
            orders = longer
        self.numbers = np.array(list(column_of))
        self.hands = [finishes.hands[number] for number in column_of]
        """One hand for each ending, the bust first."""
        by_ending = np.argsort(columns, kind="stable")
        self._sets = Factored(kinds, kinds.decode(codes)[by_ending])
        self._orders = np.array(ways, dtype=np.int32)[by_ending]
        columns.sort()
        self._parts = [(columns[low], slice(low, high)) for low, high in runs(np.array(columns))]

    def chances(self, shoe: Ints, removals: Factored) -> Floats:
        """The chance of each ending (columns) once each removal (rows) has left the shoe.

        One order of a set has a product of falling factorials of the cards left as its chance,
        over the falling factorial of the shoe's size.
        """
        sets = self._sets
        longest, most_gone = int(sets.sizes.max()), int(removals.sizes.max())
        left = np.append(shoe, shoe.sum())[:, None] - np.arange(most_gone + 1)
        falling = np.ones((*left.shape, longest + 1))
        falling[..., 1:] = np.maximum(left[..., None] - np.arange(longest), 0)
        falling = falling.cumprod(axis=2)
        per_order = np.divide(1, falling[-1], out=np.zeros_like(falling[-1]), where=falling[-1] > 0)

        tables = []
        for kinds, (gone, _), (drawn, index) in zip(
            self.kinds.halves, removals.halves, sets.halves, strict=True
        ):
            product = np.ones((len(gone), len(drawn)))
            for column, kind in enumerate(kinds):
                product *= falling[kind].take(drawn[:, column], 1).take(gone[:, column], 0)
            tables.append((product, index))
        firsts, seconds = (index for _, index in removals.halves)

        chances = np.zeros((len(self.hands), len(removals.sizes)))
        for column, part in self._parts:
            first, second = (product.take(index[part], 1) for product, index in tables)
            weights = per_order.take(sets.sizes[part], 1) * self._orders[part]
            step = _BLOCK // first.shape[1]
            for low in range(0, len(firsts), step):
                rows = slice(low, low + step)
                block = first.take(firsts[rows], 0)
                block *= second.take(seconds[rows], 0)
                np.vecdot(block, weights.take(removals.sizes[rows], 0), out=chances[column, rows])
        if not self.listed:
            chances[0] = 1 - chances.sum(axis=0)
        return chances.T
