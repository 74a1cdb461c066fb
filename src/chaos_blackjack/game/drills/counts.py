"""Cards to count, and trays to judge."""

from random import Random
from typing import NamedTuple

from chaos_blackjack.engine.cards import DECK, Card
from chaos_blackjack.engine.rules import CASINO, Rules
from chaos_blackjack.odds.counting import System, running_count

HELD_BACK = 4
"""A whole deck always counts to the same, so its last cards are not shown."""
_FEWEST_CARDS, _MOST_CARDS = 3, 8
_HALF_DECK = len(DECK) // 2
_SHUFFLES_TRIED = 3


class Counting:
    """A shoe shown a few cards at a time, and more at once while the answers are right."""

    def __init__(self, rules: Rules, system: System, chance: Random) -> None:
        self._rules, self._system, self._chance = rules, system, chance
        self._size = _FEWEST_CARDS
        self._shoe: list[Card] = []
        self._dealt = 0
        self.cards: list[Card] = []

    @property
    def running(self) -> int:
        return running_count(self._shoe[: self._dealt], self._system, self._rules.decks)

    @property
    def unseen(self) -> int:
        return len(self._shoe) - self._dealt

    @property
    def fresh(self) -> bool:
        return self._dealt == len(self.cards)

    def deal(self) -> None:
        if not self._shoe or self._dealt >= _cut(self._rules):
            self._shoe, self._dealt = _shuffled(self._rules.decks, self._chance), 0
        self.cards = self._shoe[self._dealt : self._dealt + self._size]
        self._dealt += len(self.cards)

    def answer(self, count: int) -> bool:
        right = count == self.running
        self._size = min(max(self._size + (1 if right else -1), _FEWEST_CARDS), _MOST_CARDS)
        return right


class Countdown:
    """One deck, turned over so many cards at a time."""

    def __init__(self, system: System, at_once: int, chance: Random) -> None:
        deck = _shuffled(1, chance)
        self.held, self._shown = deck[:HELD_BACK], deck[HELD_BACK:]
        self.running = running_count(self._shown, system)
        self._at_once = at_once
        self.turned = 0

    @property
    def left(self) -> int:
        return len(self._shown) - self.turned

    def turn(self) -> list[Card]:
        cards = self._shown[self.turned : self.turned + self._at_once]
        self.turned += len(cards)
        return cards


class PartShoe(NamedTuple):
    running: int
    unseen: int


def part_shoe(rules: Rules, system: System, chance: Random, in_halves: bool = False) -> PartShoe:
    """A shoe dealt some way towards its cut card, by whole half decks if `in_halves`."""
    step = _HALF_DECK if in_halves else 1
    dealt = chance.choice(range(max(step, _HALF_DECK // 2), _cut(rules) + 1, step))
    shoes = (_shuffled(rules.decks, chance) for _try in range(_SHUFFLES_TRIED))
    # A count near nothing leaves little to divide.
    running = max((running_count(shoe[:dealt], system, rules.decks) for shoe in shoes), key=abs)
    return PartShoe(running, rules.decks * len(DECK) - dealt)


def _cut(rules: Rules) -> int:
    """A game that shuffles before every round is practised at the usual depth."""
    return rules.decks * len(DECK) * (rules.cut_percent or CASINO.cut_percent) // 100


def _shuffled(decks: int, chance: Random) -> list[Card]:
    return chance.sample(DECK * decks, decks * len(DECK))
