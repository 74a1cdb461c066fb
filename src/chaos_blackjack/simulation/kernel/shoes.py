"""Many shoes, and the count of each."""

from functools import lru_cache
from typing import Any

import numpy as np

from chaos_blackjack.engine.cards import DECK
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.odds.counting import System, playing_count
from chaos_blackjack.records.plan import COUNTS
from chaos_blackjack.simulation.kernel.lookups import Ints

Rows = Ints | slice
"""Some of the shoes that are in play."""
ALL = slice(None)
_TAG = 512
"""More than the cards in any shoe, so that one number holds both those left and the tags seen."""


class Shoes:
    """Each card is picked as it is drawn, by one step of Fisher–Yates.

    So cards behind the cut card cost nothing, and a shuffle moves none. The undealt cards of a
    shoe lie in `_cards` from its `_bottom` up, and those dealt lie above them, the first on top.
    """

    def __init__(self, rules: Rules, system: System, number: int, rng: np.random.Generator) -> None:
        shoe = np.array([card.value - 1 for card in DECK * rules.decks], dtype=np.int8)
        self._cards = np.tile(shoe, number)
        self._number, self._size, self._rng = number, len(shoe), rng
        self._behind_cut = len(shoe) - len(shoe) * rules.cut_percent // 100
        self._tags = np.array(system.tags) * _TAG
        self._counts = _counts(system, rules.decks)
        self._fresh = _reach(system, rules.decks) * _TAG + len(shoe)
        self.shuffle()

    def __len__(self) -> int:
        return len(self.numbers)

    def shuffle(self) -> None:
        """Put every shoe back in play, whole."""
        self.numbers = np.arange(self._number)
        """Which shoes are in play."""
        self._bottom = self.numbers * self._size
        self._tally = np.full(self._number, self._fresh)
        self._before = self._tally.copy()
        self._ran_out = np.zeros(self._number, dtype=bool)

    def end_round(self) -> None:
        """The shoes that have reached their cut cards leave play."""
        lasting = (self._tally & (_TAG - 1) > self._behind_cut) & ~self._ran_out
        if not lasting.all():
            self.numbers, self._bottom = self.numbers[lasting], self._bottom[lasting]
            self._tally, self._ran_out = self._tally[lasting], self._ran_out[lasting]
        self._before = self._tally.copy()

    def count(self, rows: Rows = ALL, hidden: int = 0) -> Ints:
        """Each playing count as its place in COUNTS, with `hidden` cards face down."""
        return self._counts[hidden:].take(self._tally[rows])

    def draw(self, rows: Rows = ALL, face_up: bool = True) -> Ints:
        tally = self._tally[rows]
        left = tally & (_TAG - 1)
        if np.count_nonzero(left) < len(left):
            self._refill(np.arange(len(self))[rows][left == 0])
            tally = self._tally[rows]
            left = tally & (_TAG - 1)
        bottom = self._bottom[rows]
        picked = (self._rng.random(len(left)) * left).astype(np.intp) + bottom
        top = bottom + left - 1
        cards = self._cards.take(picked)
        self._cards[picked] = self._cards.take(top)
        self._cards[top] = cards
        drawn: Ints = cards.astype(np.intp)
        self._tally[rows] = tally + ((self._tags - 1).take(drawn) if face_up else -1)
        return drawn

    def turn(self, cards: Ints) -> None:
        """Count a card of each shoe that was drawn face down."""
        self._tally += self._tags.take(cards)

    def _refill(self, rows: Ints) -> None:
        """The discards are dealt on, and only the cards on the table stay in the count."""
        before = self._before[rows]
        self._bottom[rows] += before & (_TAG - 1)
        self._tally[rows] += self._fresh - before
        self._ran_out[rows] = True


def _reach(system: System, decks: int) -> int:
    """The tags seen never add up to more than this, either way."""
    return decks * sum(abs(system.tags[card.value - 1]) for card in DECK)


@lru_cache(maxsize=2)
def _counts(system: System, decks: int) -> Ints:
    """By tally."""
    reach = _reach(system, decks)
    running: Any = system.start(decks) + np.arange(-reach, reach + 1)
    counts = np.empty((len(running), _TAG), dtype=np.uint8)
    for unseen in range(_TAG):
        count = playing_count(running, unseen, system)
        counts[:, unseen] = np.clip(count, COUNTS[0], COUNTS[-1]) - COUNTS[0]
    return counts.ravel()
