"""The counting systems, and the count from the cards that have been shown since the shuffle."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from chaos_blackjack.engine.cards import DECK, Card
from chaos_blackjack.engine.visibility import Sight

_HALF_DECK = len(DECK) // 2


class System(StrEnum):
    HI_LO = "hi-lo"
    KO = "ko"
    ZEN = "zen"

    @property
    def tags(self) -> tuple[int, ...]:
        """For an Ace, 2 to 9, and a ten."""
        return _TAGS[self]

    @property
    def balanced(self) -> bool:
        """Whether bets and indices go by the true count, and not by the running count."""
        return self is not System.KO

    def start(self, decks: int) -> int:
        return 0 if self.balanced else 4 - 4 * decks


_TAGS = {
    System.HI_LO: (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
    System.KO: (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
    System.ZEN: (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
}


def tag(card: Card, system: System = System.HI_LO) -> int:
    return system.tags[card.value - 1]


def running_count(shown: Iterable[Card], system: System = System.HI_LO, decks: int = 1) -> int:
    """Every system starts a single deck at 0, so without `decks` this is the sum of the tags."""
    return system.start(decks) + sum(tag(card, system) for card in shown)


def running_count_left(unseen: Sequence[int], system: System, decks: int) -> int:
    """The running count, from the cards of each rank that have not been shown."""
    ranks = zip(DECK[: len(unseen)], unseen, strict=True)
    left = sum(tag(card, system) * number for card, number in ranks)
    return system.start(decks) + decks * running_count(DECK, system) - left


def true_count(running: int, unseen: int) -> int:
    """For each deck's worth of `unseen` cards, the hole card among them, rounded down."""
    return running * len(DECK) // unseen if unseen else 0


def playing_count(running: int, unseen: int, system: System) -> int:
    """The count that bets and indices go by."""
    return true_count(running, unseen) if system.balanced else running


def count_of(seen: Sight, system: System = System.HI_LO) -> int:
    """The playing count at a decision."""
    running = running_count_left(seen.unseen, system, seen.rules.decks)
    return playing_count(running, sum(seen.unseen), system)


def decks_answers(unseen: int) -> set[float]:
    """The decks left to the nearest half, and never none. Midway, either half is right."""
    nearest = ((unseen + _HALF_DECK // 2 - midway) // _HALF_DECK for midway in (0, 1))
    return {max(halves, 1) / 2 for halves in nearest}


def true_count_answers(running: int, unseen: int) -> set[int]:
    """What a person may answer: the true count, by the cards or by the nearest half deck."""
    sizes = [unseen, *(int(decks * len(DECK)) for decks in decks_answers(unseen))]
    return {true_count(running, size) for size in sizes}
