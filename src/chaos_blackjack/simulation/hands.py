"""Many hands at once, as arrays, and what each of the engine's measures reads in them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from chaos_blackjack.engine import measures as ms
from chaos_blackjack.engine.cards import RANKS, Card, Mark, Suit
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.measures import Fact, Measure, Scene
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.simulation.rough_odds import TOTAL, Array

LOOKS = [Card(rank, suit, mark=mark) for mark in ("", *Mark) for suit in Suit for rank in RANKS]
"""A card's code is its place here, so its rank is the remainder by 13."""
NO_CARD = len(LOOKS)
_CODES = {(card.rank, card.suit, card.mark): code for code, card in enumerate(LOOKS)}
_LARGEST = 400


def code_of(card: Card) -> int:
    return _CODES[card.rank, card.suit, card.mark]


def by_code(read: Callable[[Card], int]) -> Array:
    return np.array([*map(read, LOOKS), 0], dtype=np.int64)


VALUE = by_code(lambda card: card.value)
_VALUE_BIT = by_code(lambda card: 1 << card.value)
_RANK_BIT = by_code(lambda card: 1 << RANKS.index(card.rank))
_SUIT_BIT = by_code(lambda card: 1 << list(Suit).index(card.suit))
_ONES = np.array([number.bit_count() for number in range(1 << 11)])


@dataclass
class Hands:
    """A hand in each column."""

    standing: Standing
    """Only its suit is read."""
    cards: Array
    """Codes, a row for each draw."""
    count: Array
    last: Array
    state: Array
    stake: Array
    """In bets."""
    played: Array
    """How many rounds of the trial came before."""
    dealers: Array
    """Cards such as the dealer's."""
    flags: dict[Fact, Array]
    """Whether each is split, bust, surrendered or powered."""
    _read: dict[object, Array] = field(default_factory=dict)

    def changed(self) -> None:
        self._read.clear()

    def read(self, measure: Measure) -> Array:
        key = type(measure), measure
        if key not in self._read:
            subject = ms.subject_of(measure)
            self._read[key] = (
                self._subject(subject)
                if subject is measure
                else compared(measure, self.read(subject))
            )
        return self._read[key]

    def _subject(self, subject: ms.Subject) -> Array:
        found: Array
        match subject:
            case Fact() if subject in self.flags:
                found = self.flags[subject]
            case Fact() if subject in _FACTS:
                found = _FACTS[subject](self)
            case ms.Lacks(ranks):
                found = self.read(ms.Ranks(ranks)) == 0
            case ms.Against(mark):
                found = self.counts(ms.Marked(mark), self.dealers) * ~self.flags[Fact.BUST]
            case _:
                found = self.counts(subject, self.cards)
        return found

    def counts(self, subject: Measure, cards: Array) -> Array:
        key = type(subject), subject
        if key not in _OF_ONE_CARD:
            _OF_ONE_CARD[key] = by_code(lambda c: subject.read(Scene(self.standing, Hand((c,)))))
        found: Array = _OF_ONE_CARD[key].take(cards).sum(axis=0)
        return found

    def bits(self, table: Array) -> Array:
        found: Array = np.bitwise_or.reduce(table.take(self.cards))
        return found


def compared(measure: Measure, numbers: Array) -> Array:
    """What a measure such as `AtLeast` makes of these readings of its fact."""
    if isinstance(measure, Fact):
        return numbers
    found: Array = _comparison(type(measure).__name__, measure).take(numbers, mode="clip")
    return found


@cache
def _comparison(_kind: str, measure: ms.Is) -> Array:
    """`_kind` tells apart measures that are equal as tuples."""
    counter = measure._replace(fact=Fact.COUNTED)
    scenes = (Scene(None, Hand(), number) for number in range(_LARGEST))  # type: ignore[arg-type]
    return np.array([int(counter.read(scene)) for scene in scenes])


def _neighbours(hands: Hands) -> Array:
    ranks = hands.bits(_RANK_BIT)
    found: Array = ranks & (ranks << 1 | ranks >> len(RANKS) - 1) > 0
    return found


_OF_ONE_CARD: dict[object, Array] = {}
_FACTS: dict[Fact, Callable[[Hands], Array]] = {
    Fact.CARDS: lambda h: h.count,
    Fact.TOTAL: lambda h: TOTAL[h.state],
    Fact.ODD_TOTAL: lambda h: TOTAL[h.state] % 2,
    Fact.BLACKJACK: lambda h: TOTAL[h.state] == 21,
    Fact.PAIR: lambda h: _ONES[h.bits(_VALUE_BIT)] < h.count,
    Fact.NEIGHBOURS: _neighbours,
    Fact.LAST_VALUE: lambda h: VALUE[h.last],
    Fact.SUITS: lambda h: _ONES[h.bits(_SUIT_BIT)],
    Fact.ONE_SUIT: lambda h: h.read(Fact.SUITS) == 1,
    Fact.PATRONS_CARDS: lambda h: h.read(ms.Suited(h.standing.suit)),
    Fact.RAISED: lambda h: (h.stake > 1) | (h.read(ms.Marked(Mark.BLOOD)) > 0),
    Fact.ROUND: lambda h: h.played + 1,
}
