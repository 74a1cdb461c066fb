"""What depends on the rules but not on the shoe, worked out on first use and kept."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.settlement import settle
from chaos_blackjack.odds.exact.dealer import Endings, Finishes
from chaos_blackjack.odds.exact.draws import Floats, kinds_of
from chaos_blackjack.odds.exact.hands import STAKE, Tree, likeness

_NOTHING = np.zeros(0)


class Catalogue:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.kinds = kinds_of(rules.tie_breaks)
        self._trees: dict[Hashable, Tree] = {}
        self._endings: dict[Hashable, Endings] = {}
        self._finishes = Finishes(rules)
        self._paid: dict[Hashable, Floats] = {}
        self._tables: dict[Hashable, Floats] = {}

    def tree(self, root: Hand) -> Tree:
        key = likeness(root, self.rules), root.split_ace
        if key not in self._trees:
            self._trees[key] = Tree(self.rules, self.kinds, root)
        return self._trees[key]

    def endings(self, dealer: Hand, aim: int, listed: bool) -> Endings:
        key = likeness(dealer, self.rules), aim, listed
        if key not in self._endings:
            self._endings[key] = Endings(self._finishes, self.kinds, dealer, aim, listed)
        return self._endings[key]

    def payout(self, hand: Hand, endings: Endings) -> Floats:
        """What comes back for a unit staked, by ending. A natural found by the peek counts 0."""
        rules, finishes = self.rules, self._finishes.hands
        key = likeness(hand, rules)
        paid = self._paid.get(key, _NOTHING)
        if len(paid) < len(finishes):
            more = [
                0.0 if rules.peek and end.natural else 1 + settle(hand, end, rules)[2] / STAKE
                for end in finishes[len(paid) :]
            ]
            paid = self._paid[key] = np.append(paid, more)
        return paid.take(endings.numbers)

    def payouts(self, tree: Tree, endings: Endings) -> Floats:
        """A `payout` for each of the tree's hands; 0 for those that give the dealer another aim."""
        key = tree, endings.aim, endings.numbers.tobytes()
        if key in self._tables:
            return self._tables[key]
        payouts = np.zeros((len(tree.hands), len(endings.hands)))
        for sort in np.flatnonzero(tree.aims[endings.aim]).tolist():
            payouts[sort] = self.payout(tree.hands[sort], endings)
        if not self.rules.tie_breaks:  # with tie-breaks they would add up to megabytes
            self._tables[key] = payouts
        return payouts


def catalogue_for(rules: Rules) -> Catalogue:
    """Options that only widen the choice of moves, or the shoe, share one catalogue."""
    rules = replace(rules, seats=1, decks=1, cut_percent=0, min_bet=0, max_bet=0)
    return _catalogue(replace(rules, double_after_split=False, surrender=False, max_hands=1))


_catalogue = lru_cache(maxsize=4)(Catalogue)
