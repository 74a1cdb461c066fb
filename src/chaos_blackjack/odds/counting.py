"""The Hi-Lo count, from the cards that have been shown since the shuffle."""

from collections.abc import Iterable

from chaos_blackjack.engine.cards import DECK, Card


def tag(card: Card) -> int:
    """+1 for 2 to 6, 0 for 7 to 9, −1 for tens and Aces."""
    if card.value in (1, 10):
        return -1
    return 1 if card.value <= 6 else 0


def running_count(shown: Iterable[Card]) -> int:
    return sum(map(tag, shown))


def true_count(running: int, unseen: int) -> float:
    """The running count for each deck's worth of `unseen` cards, the hole card among them."""
    return running * len(DECK) / unseen if unseen else 0.0
