"""The first lesson's five staged hands."""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.commands import Move


class Chapter(StrEnum):
    TOTALS = "totals"
    HITTING = "hitting"
    BUSTING = "busting"
    ACE = "ace"
    BET = "bet"


class StagedHand(NamedTuple):
    chapter: Chapter
    cards: str
    """The pupil's, the dealer's, the pupil's, the hole card, and then the rest."""
    moves: tuple[Move, ...]
    """The only one allowed at each decision. With none, the pupil bets and plays freely."""


HANDS = (
    StagedHand(Chapter.TOTALS, "KH 8C 9S TD", (Move.STAND,)),
    StagedHand(Chapter.HITTING, "5D 7S 4C QH JS", (Move.HIT, Move.STAND)),
    StagedHand(Chapter.BUSTING, "TC KD 6H QS 9D", (Move.HIT,)),
    StagedHand(Chapter.ACE, "AS 9H 5C KC 8D 7H", (Move.HIT, Move.HIT)),
    StagedHand(Chapter.BET, "6S 6D 5H JC 9C QD", ()),
)
