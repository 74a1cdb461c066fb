"""The four patrons."""

from enum import StrEnum

from chaos_blackjack.engine.cards import Suit
from chaos_blackjack.language import N_, _


class God(StrEnum):
    KHORNE = "khorne"
    NURGLE = "nurgle"
    SLAANESH = "slaanesh"
    TZEENTCH = "tzeentch"

    @property
    def label(self) -> str:
        return _(_NAMES[self])

    @property
    def suit(self) -> Suit:
        return _SUITS[self]

    @property
    def rival(self) -> "God":
        return _RIVALS[self]


_NAMES = dict(zip(God, (N_("Khorne"), N_("Nurgle"), N_("Slaanesh"), N_("Tzeentch")), strict=True))
_SUITS = dict(zip(God, (Suit.HEARTS, Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS), strict=True))
_RIVALS = dict(zip(God, (God.SLAANESH, God.TZEENTCH, God.KHORNE, God.NURGLE), strict=True))
