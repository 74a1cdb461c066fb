"""Best play off a fresh shoe for every hand, by its cards, as a quick look-up."""

from typing import NamedTuple

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand

CHOICES = (Move.STAND, Move.HIT, Move.DOUBLE, Move.SURRENDER)
UNSPLIT = -1


class Strategy(NamedTuple):
    kind_of: dict[str, int]
    after: list[list[int]]
    """The row that each kind of card leads to from each row. Row 0 holds no cards."""
    plays: dict[tuple[int, int], bytes]
    """By up card and split card, one of CHOICES for each row. A split card is not in the row."""
    splits: frozenset[tuple[int, int]]
    """The up cards and pairs for which splitting is best."""

    def move(self, hand: Hand, up: Card, moves: tuple[Move, ...]) -> Move:
        """For a seat whose purse covers every move. Insurance never pays off a fresh shoe."""
        if Move.DECLINE in moves:
            return Move.DECLINE
        kind_of, after, plays, splits = self
        cards = hand.cards
        against = kind_of[up.rank]
        if Move.SPLIT in moves and (against, kind_of[cards[0].rank]) in splits:
            return Move.SPLIT
        row = 0
        for card in cards[hand.split :]:
            row = after[row][kind_of[card.rank]]
        return CHOICES[plays[against, kind_of[cards[0].rank] if hand.split else UNSPLIT][row]]
