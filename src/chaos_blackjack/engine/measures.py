"""What an effect can read of a hand and its round.

Each measure gives a whole number. As a condition, it holds unless that is 0.
"""

from collections.abc import Callable, Hashable
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from chaos_blackjack.engine.cards import RANKS, Card, Suit
from chaos_blackjack.engine.hand import Hand, Status

if TYPE_CHECKING:
    from chaos_blackjack.engine.standing import Standing


class Scene(NamedTuple):
    """What is measured. Nothing in it is hidden, so a payout can be shown beforehand."""

    standing: "Standing"
    hand: Hand
    counted: int = 0
    """What the bend itself has gathered."""


class Fact(StrEnum):
    CARDS = "cards"
    TOTAL = "total"
    ODD_TOTAL = "odd_total"
    BLACKJACK = "blackjack"
    PAIR = "pair"
    NEIGHBOURS = "neighbours"
    LAST_VALUE = "last_value"
    SUITS = "suits"
    ONE_SUIT = "one_suit"
    PATRONS_CARDS = "patrons_cards"
    BUST = "bust"
    SURRENDERED = "surrendered"
    RAISED = "raised"
    POWERED = "powered"
    MAX_BET = "max_bet"
    COUNTED = "counted"
    FAVOUR = "favour"
    ROUND = "round"
    ROUNDS_PLAYED = "rounds_played"
    ROUNDS_LEFT = "rounds_left"
    DECK = "deck"

    def read(self, scene: Scene) -> int:
        return _READERS[self](scene)


class Ranks(NamedTuple):
    """How many of the hand's cards are of these ranks."""

    ranks: str

    def read(self, scene: Scene) -> int:
        return sum(card.rank in self.ranks for card in scene.hand.cards)


class Lacks(NamedTuple):
    ranks: str

    def read(self, scene: Scene) -> int:
        return not Ranks(self.ranks).read(scene)


class Suited(NamedTuple):
    suit: Suit

    def read(self, scene: Scene) -> int:
        return sum(card.suit is self.suit for card in scene.hand.cards)


class Is(NamedTuple):
    fact: Fact
    number: int

    def read(self, scene: Scene) -> int:
        return self.fact.read(scene) == self.number


class UpTo(NamedTuple):
    fact: Fact
    number: int

    def read(self, scene: Scene) -> int:
        return self.fact.read(scene) <= self.number


class Between(NamedTuple):
    fact: Fact
    least: int
    most: int

    def read(self, scene: Scene) -> int:
        return self.least <= self.fact.read(scene) <= self.most


class Every(NamedTuple):
    fact: Fact
    number: int

    def read(self, scene: Scene) -> int:
        return self.fact.read(scene) % self.number == 0


class Above(NamedTuple):
    """By how much the fact is above the number."""

    fact: Fact
    number: int

    def read(self, scene: Scene) -> int:
        return max(0, self.fact.read(scene) - self.number)


class Below(NamedTuple):
    fact: Fact
    number: int

    def read(self, scene: Scene) -> int:
        return max(0, self.number - self.fact.read(scene))


Measure = Fact | Ranks | Lacks | Suited | Is | UpTo | Between | Every | Above | Below


def reads_the_hand(measure: Measure) -> bool:
    """Whether it cannot be known until the cards are dealt."""
    return _subject(measure) not in _OF_THE_ROUND


def seen_in(card: Card, measure: Measure, standing: "Standing") -> Hashable:
    """All that a measure sees in a card besides its value. Cards alike in both are one to it."""
    match _subject(measure):
        case Ranks(ranks) | Lacks(ranks):
            return card.rank in ranks
        case Suited(suit):
            return card.suit is suit
        case Fact.NEIGHBOURS:
            return card.rank
        case Fact.SUITS | Fact.ONE_SUIT:
            return card.suit
        case Fact.PATRONS_CARDS | Fact.FAVOUR:
            return card.suit is standing.suit
    return None


def _subject(measure: Measure) -> Fact | Ranks | Lacks | Suited:
    return measure if isinstance(measure, Fact | Ranks | Lacks | Suited) else measure.fact


def _suits(scene: Scene) -> int:
    return len({card.suit for card in scene.hand.cards})


def _has_neighbours(scene: Scene) -> bool:
    places = {RANKS.index(card.rank) for card in scene.hand.cards}
    return any((place + 1) % len(RANKS) in places for place in places)


_OF_THE_HAND: dict[Fact, Callable[[Scene], int]] = {
    Fact.CARDS: lambda s: len(s.hand.cards),
    Fact.TOTAL: lambda s: s.hand.total,
    Fact.ODD_TOTAL: lambda s: s.hand.total % 2,
    Fact.BLACKJACK: lambda s: s.hand.total == 21,
    Fact.PAIR: lambda s: len({card.value for card in s.hand.cards}) < len(s.hand.cards),
    Fact.NEIGHBOURS: _has_neighbours,
    Fact.LAST_VALUE: lambda s: s.hand.cards[-1].value,
    Fact.SUITS: _suits,
    Fact.ONE_SUIT: lambda s: _suits(s) == 1,
    Fact.PATRONS_CARDS: lambda s: Suited(s.standing.suit).read(s),
    Fact.BUST: lambda s: s.hand.status is Status.BUST,
    Fact.SURRENDERED: lambda s: s.hand.status is Status.SURRENDERED,
}
_OF_THE_ROUND: dict[Fact, Callable[[Scene], int]] = {
    Fact.RAISED: lambda s: s.hand.stake > s.standing.bet,
    Fact.POWERED: lambda s: s.standing.powers > 0,
    Fact.MAX_BET: lambda s: s.standing.bet == s.standing.terms.max_bet,
    Fact.COUNTED: lambda s: s.counted,
    Fact.FAVOUR: lambda s: s.standing.favour,
    Fact.ROUND: lambda s: s.standing.played + 1,
    Fact.ROUNDS_PLAYED: lambda s: s.standing.played,
    Fact.ROUNDS_LEFT: lambda s: s.standing.terms.rounds - s.standing.played,
    Fact.DECK: lambda s: s.standing.deck,
}
_READERS = _OF_THE_HAND | _OF_THE_ROUND
