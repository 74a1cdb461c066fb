"""What an effect can read of a hand and its round.

Each measure gives a whole number. As a condition, it holds unless that is 0.
"""

from collections.abc import Callable, Hashable
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from chaos_blackjack.engine.cards import RANKS, Card, Mark, Suit, count_marked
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
    MARKED_CARDS = "marked_cards"
    SPLIT = "split"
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
    MARKS_IN_DECK = "marks_in_deck"
    CORRUPTION = "corruption"
    SPOILS = "spoils"
    BOONS = "boons"
    GODS = "gods"
    """How many gods the boons come from."""
    MULTIPLIERS = "multipliers"
    """How many of the boons can multiply a win."""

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


class Marked(NamedTuple):
    mark: Mark

    def read(self, scene: Scene) -> int:
        return count_marked(scene.hand.cards, self.mark)


class Against(NamedTuple):
    """How many of the dealer's cards show this mark, to a hand that stands against them."""

    mark: Mark

    def read(self, scene: Scene) -> int:
        stands = scene.hand.status in (Status.OPEN, Status.STOOD)
        return scene.standing.dealers_marks.count(self.mark) if stands else 0


class Serves(NamedTuple):
    """Whether the hand holds this bound champion."""

    champion: str

    def read(self, scene: Scene) -> int:
        return any(map(self.is_card, scene.hand.cards))

    def is_card(self, card: Card) -> bool:
        return card.mark == Mark.BOUND and str(card) == self.champion


class BoonsOf(NamedTuple):
    """How many of the boons are this suit's god's."""

    suit: Suit

    def read(self, scene: Scene) -> int:
        return sum(boon.suit is self.suit for boon in scene.standing.boons)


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


class AtLeast(NamedTuple):
    fact: Fact
    number: int

    def read(self, scene: Scene) -> int:
        return self.fact.read(scene) >= self.number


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


Subject = Fact | Ranks | Lacks | Suited | Marked | Against | Serves | BoonsOf
Measure = Subject | Is | UpTo | AtLeast | Between | Every | Above | Below


def reads_the_hand(measure: Measure) -> bool:
    """Whether it cannot be known until the cards are dealt."""
    subject = subject_of(measure)
    return not (subject in _OF_THE_ROUND or isinstance(subject, BoonsOf))


def seen_in(card: Card, measure: Measure, standing: "Standing") -> Hashable:
    """All that a measure sees in a card besides its value. Cards alike in both are one to it."""
    match subject_of(measure):
        case Marked(mark):
            return card.mark == mark
        case Serves() as champion:
            return champion.is_card(card)
        case Fact.MARKED_CARDS:
            return bool(card.mark)
        case Fact.RAISED:
            return card.mark == Mark.BLOOD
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


def subject_of(measure: Measure) -> Subject:
    return measure if isinstance(measure, Subject) else measure.fact


def _raised(scene: Scene) -> bool:
    """Doubled, raised by a power, or soaked in blood."""
    return scene.hand.stake > scene.standing.bet or Marked(Mark.BLOOD).read(scene) > 0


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
    Fact.MARKED_CARDS: lambda s: sum(bool(card.mark) for card in s.hand.cards),
    Fact.SPLIT: lambda s: s.hand.split,
    Fact.BUST: lambda s: s.hand.status is Status.BUST,
    Fact.SURRENDERED: lambda s: s.hand.status is Status.SURRENDERED,
}
_OF_THE_ROUND: dict[Fact, Callable[[Scene], int]] = {
    Fact.RAISED: _raised,
    Fact.POWERED: lambda s: s.standing.powers > 0,
    Fact.MAX_BET: lambda s: s.standing.bet == s.standing.terms.max_bet,
    Fact.COUNTED: lambda s: s.counted,
    Fact.FAVOUR: lambda s: s.standing.favour,
    Fact.ROUND: lambda s: s.standing.played + 1,
    Fact.ROUNDS_PLAYED: lambda s: s.standing.played,
    Fact.ROUNDS_LEFT: lambda s: s.standing.terms.rounds - s.standing.played,
    Fact.DECK: lambda s: s.standing.deck,
    Fact.MARKS_IN_DECK: lambda s: s.standing.marked,
    Fact.CORRUPTION: lambda s: s.standing.corruption,
    Fact.SPOILS: lambda s: s.standing.spoils,
    Fact.BOONS: lambda s: len(s.standing.boons),
    Fact.GODS: lambda s: len({boon.suit for boon in s.standing.boons}),
    Fact.MULTIPLIERS: lambda s: s.standing.multipliers,
}
_READERS = _OF_THE_HAND | _OF_THE_ROUND
