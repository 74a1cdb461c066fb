"""How a hand came out."""

from enum import StrEnum


class Result(StrEnum):
    WIN = "win"
    LOSE = "lose"
    PUSH = "push"


class Reason(StrEnum):
    """What decided a hand, whichever side it favoured."""

    BUST = "bust"
    SURRENDER = "surrender"
    BLACKJACK = "blackjack"
    TRICK = "trick"
    TOTAL = "total"
    MORE_CARDS = "more cards"
    HIGH_CARD = "high card"
