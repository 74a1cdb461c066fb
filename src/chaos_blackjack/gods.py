"""The four patrons."""

from enum import StrEnum

from chaos_blackjack.engine.cards import Suit


class God(StrEnum):
    KHORNE = "khorne"
    NURGLE = "nurgle"
    SLAANESH = "slaanesh"
    TZEENTCH = "tzeentch"

    @property
    def label(self) -> str:
        return self.value.capitalize()

    @property
    def suit(self) -> Suit:
        return _SUITS[self]

    @property
    def rival(self) -> "God":
        return _RIVALS[self]


_SUITS = dict(zip(God, (Suit.HEARTS, Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS), strict=True))
_RIVALS = dict(zip(God, (God.SLAANESH, God.TZEENTCH, God.KHORNE, God.NURGLE), strict=True))
