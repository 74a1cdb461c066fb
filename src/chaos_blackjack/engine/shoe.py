"""The shoe and its shuffle."""

import os
import struct
from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from chaos_blackjack.engine.cards import DECK, Card
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import Rules

T = TypeVar("T")


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(32))


def shuffled(items: Sequence[T], key: str) -> tuple[T, ...]:
    """Fisher–Yates, driven by SHAKE-256 so that a key gives one order on every Python.

    Reducing a 64-bit word modulo a shoe's size is biased by less than 1 part in 10**16.
    """
    import hashlib  # late, so that the game's processes can first keep OpenSSL out of it

    order = list(items)
    size = len(order)
    for word in struct.unpack(f"<{size}Q", hashlib.shake_256(key.encode()).digest(8 * size)):
        pick = word % size
        size -= 1
        order[size], order[pick] = order[pick], order[size]
    return tuple(order)


class Shoe(NamedTuple):
    """`cards[:discarded]` lie in the tray, the next up to `dealt` on the table, the rest wait."""

    cards: tuple[Card, ...]
    seed: int
    shuffles: int = 0
    discarded: int = 0
    dealt: int = 0
    ran_out: bool = False

    def cut_card(self, rules: Rules) -> int:
        """How many cards lie in front of the cut card."""
        return 0 if self.ran_out else len(self.cards) * rules.cut_percent // 100

    def for_next_round(self, rules: Rules) -> "Shoe":
        cards, seed, shuffles, _, dealt, _ = self
        if dealt and dealt >= self.cut_card(rules):
            return Shoe(shuffled(cards, f"{seed}/{shuffles + 1}"), seed, shuffles + 1)
        return Shoe(cards, seed, shuffles, dealt, dealt)

    def refilled(self) -> "Shoe":
        """The emptied shoe with the discards shuffled back in, to finish the round."""
        on_table = self.cards[self.discarded :]
        discards = shuffled(self.cards[: self.discarded], f"{self.seed}/{self.shuffles + 1}")
        return Shoe(on_table + discards, self.seed, self.shuffles + 1, 0, len(on_table), True)


def new_shoe(rules: Rules, seed: int, stacked: Sequence[Card] = ()) -> Shoe:
    """A shuffled shoe with the `stacked` cards moved to the top."""
    rest = list(shuffled(DECK * rules.decks, f"{seed}/0"))
    for card in stacked:
        if card not in rest:
            raise InvalidInputError(
                f"{card} is given {stacked.count(card)} times, but the shoe holds {rules.decks}"
            )
        rest.remove(card)
    return Shoe((*stacked, *rest), seed)
