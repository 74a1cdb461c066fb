"""A run's own deck."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from chaos_blackjack.engine.cards import DECK, RANKS, Card, Suit, deck_order
from chaos_blackjack.gods import God
from chaos_blackjack.language import _

STARTING_SIZE = 3 * len(RANKS)
FEWEST_CARDS = 30
FEWEST_PIPS = 160
"""Three hands take 35 pips each at most, the dealer 32 and a twist 9, so no round runs dry."""


def starting_deck(god: God) -> tuple[Card, ...]:
    """Three of each rank, one of them the patron's: small enough for one change to tell."""
    others = [suit for suit in Suit if suit is not god.suit]
    return numbered(
        card for card in DECK if card.suit is not others[RANKS.index(card.rank) % len(others)]
    )


def numbered(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(replace(card, id=number) for number, card in enumerate(cards, 1))


def without_card(deck: Sequence[Card], card: Card) -> tuple[Card, ...]:
    return tuple(each for each in deck if each.id != card.id)


def with_card(deck: Sequence[Card], card: Card) -> tuple[Card, ...]:
    """It takes the place of any card with its id."""
    return tuple(sorted((*without_card(deck, card), card), key=deck_order))


def deck_fault(deck: Sequence[Card]) -> str | None:
    if len(deck) < FEWEST_CARDS:
        return _("the deck must keep {cards} cards").format(cards=FEWEST_CARDS)
    if sum(card.value for card in deck) < FEWEST_PIPS:
        return _("the deck must keep {pips} pips, counting Aces as 1").format(pips=FEWEST_PIPS)
    return None
