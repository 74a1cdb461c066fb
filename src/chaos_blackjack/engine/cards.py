"""Playing cards, and reading them as people type them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import N_, _

RANKS = "23456789TJQKA"
"""Lowest first, in the order of Pontoon's highest-card tie-break."""

RANK_VALUES = dict(zip(RANKS, (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 1), strict=True))
"""An Ace is 1 here; `hand.best_total` decides when it counts 11."""

_RANK_NAMES = {"J": N_("Jack"), "Q": N_("Queen"), "K": N_("King"), "A": N_("Ace")}


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


_SUIT_NAMES = {
    Suit.SPADES: N_("spades"),
    Suit.HEARTS: N_("hearts"),
    Suit.DIAMONDS: N_("diamonds"),
    Suit.CLUBS: N_("clubs"),
}


class Mark(StrEnum):
    """What a run can do to a card. A mark acts in whichever hand draws it, the dealer's too."""

    BRASS = "brass"
    BLOOD = "blood"
    ROT = "rot"
    SPORE = "spore"
    GILT = "gilt"
    MIRROR = "mirror"
    FLUX = "flux"
    EYE = "eye"
    BOUND = "bound"
    """A beaten champion's own card, which serves the player alone."""


_MARK_NAMES: dict[str, str] = {
    Mark.BRASS: N_("Brass"),
    Mark.BLOOD: N_("Blood"),
    Mark.ROT: N_("Rotten"),
    Mark.SPORE: N_("Spore"),
    Mark.GILT: N_("Gilt"),
    Mark.MIRROR: N_("Mirrored"),
    Mark.FLUX: N_("Flux"),
    Mark.EYE: N_("Eye"),
    Mark.BOUND: N_("Bound"),
}


@dataclass(frozen=True, slots=True)
class Card:
    rank: str
    suit: Suit
    id: int = 0
    """Tells apart the cards of a run's deck, whatever is done to them. 0 elsewhere."""
    mark: str = ""
    """The `Mark` that a run's card carries, if any."""
    value: int = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "value", 0 if self.mark == Mark.ROT else RANK_VALUES[self.rank])

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def face(self) -> "Card":
        """The plain card of this rank and suit."""
        return CARDS[self.rank + self.suit]

    @property
    def look(self) -> "Card":
        """All that can be seen of it: its rank, suit and mark."""
        return replace(self, id=0) if self.mark else self.face

    def marked(self, mark: str) -> "Card":
        return replace(self, mark=mark)

    def resuited(self, suit: Suit) -> "Card":
        return replace(self, suit=suit)

    def reranked(self, rank: str) -> "Card":
        return replace(self, rank=rank)

    @property
    def name(self) -> str:
        rank, suit = rank_name(self.rank), suit_name(self.suit)
        if mark := _MARK_NAMES.get(self.mark):
            return _("{rank} of {suit} ({mark})").format(rank=rank, suit=suit, mark=_(mark))
        return _("{rank} of {suit}").format(rank=rank, suit=suit)


DECK = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)
CARDS = {str(card): card for card in DECK}
_PLACES = {(card.rank, card.suit): place for place, card in enumerate(DECK)}

# Phones follow a suit sign with a variation selector, which is dropped.
_TYPED = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")
_CARD = re.compile(r"(10|[2-9TJQKA])([SHDC]?)")


def deck_order(card: Card) -> tuple[int, str, int]:
    """For sorting by suit and then rank."""
    return _PLACES[card.rank, card.suit], card.mark, card.id


def count_marked(cards: Iterable[Card], mark: Mark) -> int:
    return sum(card.mark == mark for card in cards)


def rank_name(rank: str) -> str:
    return _(_RANK_NAMES[rank]) if rank in _RANK_NAMES else str(RANK_VALUES[rank])


def suit_name(suit: Suit) -> str:
    """As it is written in the middle of a sentence."""
    return _(_SUIT_NAMES[suit])


def parse_faces(text: str) -> list[tuple[str, Suit | None]]:
    """Read cards whose suits may be left out, as (rank, suit) pairs."""
    faces = []
    for word in text.replace(",", " ").split():
        match = _CARD.fullmatch(word.translate(_TYPED).upper())
        if not match:
            text = _("{word} is not a card: write rank then suit, like AS or 10h")
            raise InvalidInputError(text.format(word=repr(word)))
        rank, suit = match.groups()
        faces.append((rank.replace("10", "T"), Suit(suit) if suit else None))
    return faces


def spaced(text: str) -> str:
    """Cards that were typed together, such as A7, apart. Any other word is left as it is."""
    words: list[str] = []
    for word in text.replace(",", " ").split():
        plain = word.translate(_TYPED).upper()
        words += [word] if _CARD.sub("", plain) else map("".join, _CARD.findall(plain))
    return " ".join(words)


def parse_cards(text: str) -> tuple[Card, ...]:
    cards = []
    for rank, suit in parse_faces(text):
        if suit is None:
            raise InvalidInputError(f"the card {rank!r} needs a suit, like {rank}S")
        cards.append(CARDS[rank + suit])
    return tuple(cards)
