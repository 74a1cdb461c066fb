"""A hand of cards and what it is worth."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card, Mark
from chaos_blackjack.engine.rules import Rules


class Status(StrEnum):
    OPEN = "open"
    STOOD = "stood"
    BUST = "bust"
    TRICK = "trick"
    SURRENDERED = "surrendered"


class Hand(NamedTuple):
    """A seat's hand or the dealer's. Like all engine values, a named tuple: cheap to make."""

    cards: tuple[Card, ...] = ()
    total: int = 0
    soft: bool = False
    status: Status = Status.OPEN
    stake: int = 0
    split: bool = False

    def plus(self, card: Card, rules: Rules, dealer: bool = False) -> "Hand":
        """This hand with one more card, ended if that busts it or makes a trick."""
        cards, total, soft, status, stake, split = self
        limit = rules.dealer_bust_over if dealer else rules.bust_over
        if card.mark:
            card = self._as_drawn(card, limit)
        cards += (card,)
        total, soft = add_value(total, soft, card.value)
        if total > limit:
            status = Status.BUST
        elif len(cards) == rules.trick_cards and (rules.dealer_tricks or not dealer):
            status = Status.TRICK
        return Hand(cards, total, soft, status, stake, split)

    def _as_drawn(self, card: Card, limit: int) -> Card:
        """What a marked card becomes in this hand, for the round."""
        if card.mark == Mark.MIRROR and self.cards:
            return card.reranked(self.cards[-1].rank)
        if card.mark == Mark.FLUX and add_value(self.total, self.soft, card.value)[0] > limit:
            return card.reranked("A")
        return card

    def dealt(self, card: Card, rules: Rules, last: bool = False) -> "Hand":
        """A seat's hand with one more card. It stands if that is its `last`, or ends its turn."""
        hand = self.plus(card, rules)
        last = last or (hand.total == 21 and rules.ends_turn_on_21)
        last = last or (self.split_ace and not (rules.resplit_aces and card.rank == "A"))
        if hand.status is Status.OPEN and last:
            return hand.ended(Status.STOOD)
        return hand

    def halves(self, rules: Rules) -> tuple["Hand", ...]:
        return tuple(Hand(stake=self.stake, split=True).plus(card, rules) for card in self.cards)

    def rescued(self) -> "Hand":
        """Open again, without the card that bust it."""
        kept = self.cards[:-1]
        total, soft = best_total(card.value for card in kept)
        return Hand(kept, total, soft, Status.OPEN, self.stake, self.split)

    def ended(self, status: Status) -> "Hand":
        return Hand(self.cards, self.total, self.soft, status, self.stake, self.split)

    @property
    def natural(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not self.split

    @property
    def split_ace(self) -> bool:
        return self.split and self.cards[0].value == 1

    def is_blackjack(self, rules: Rules) -> bool:
        return self.total == 21 and (rules.any_21_is_blackjack or self.natural)


def add_value(total: int, soft: bool, value: int) -> tuple[int, bool]:
    """The best total after one more card, and whether an Ace counts 11 in it."""
    hard = total - 10 + value if soft else total + value
    if (soft or value == 1) and hard <= 11:
        return hard + 10, True
    return hard, False


def best_total(values: Iterable[int]) -> tuple[int, bool]:
    total, soft = 0, False
    for value in values:
        total, soft = add_value(total, soft, value)
    return total, soft
