"""The Hi-Lo count, from the cards that have been shown since the shuffle."""

from collections.abc import Iterable

from chaos_blackjack.engine.cards import DECK, Card
from chaos_blackjack.engine.visibility import Sight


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


def true_count_of(seen: Sight) -> float:
    """A whole shoe counts to nothing, so what was shown is the opposite of what was not."""
    one_suit = DECK[: len(seen.unseen)]
    running = -sum(tag(card) * left for card, left in zip(one_suit, seen.unseen, strict=True))
    return true_count(running, sum(seen.unseen))
