"""A run's own deck."""

from collections.abc import Iterable, Sequence

from chaos_blackjack.engine.cards import RANKS, Card, Suit
from chaos_blackjack.gods import God

STARTING_SIZE = 3 * len(RANKS)
FEWEST_CARDS = 30
FEWEST_PIPS = 160
"""Three hands take 35 pips each at most, the dealer 32 and a twist 9, so no round runs dry."""

_SUITS = tuple(Suit)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (_SUITS.index(card.suit), RANKS.index(card.rank))))


def starting_deck(god: God) -> tuple[Card, ...]:
    """Three of each rank, one of them the patron's: small enough for one change to tell."""
    others = [suit for suit in Suit if suit is not god.suit]
    return in_order(
        Card(rank, suit)
        for place, rank in enumerate(RANKS)
        for suit in Suit
        if suit is not others[place % len(others)]
    )


def exchanged(deck: Sequence[Card], old: Card, *new: Card) -> tuple[Card, ...]:
    """The deck with one `old` card taken out and the `new` ones put in."""
    cards = [*deck, *new]
    cards.remove(old)
    return in_order(cards)


def deck_fault(deck: Sequence[Card]) -> str | None:
    if len(deck) < FEWEST_CARDS:
        return f"the deck must keep {FEWEST_CARDS} cards"
    if sum(card.value for card in deck) < FEWEST_PIPS:
        return f"the deck must keep {FEWEST_PIPS} pips, counting Aces as 1"
    return None


def has_neighbours(cards: Iterable[Card]) -> bool:
    places = {RANKS.index(card.rank) for card in cards}
    return any((place + 1) % len(RANKS) in places for place in places)
