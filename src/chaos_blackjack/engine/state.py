"""A round at rest, between two commands."""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.shoe import Shoe
from chaos_blackjack.engine.standing import Standing


class Phase(StrEnum):
    """A round rests in the first four. An onlooker sees it pass through the others too."""

    BETTING = "betting"
    INSURANCE = "insurance"
    PLAYERS = "players"
    OVER = "over"
    DEALING = "dealing"
    DEALER = "dealer"
    SETTLEMENT = "settlement"


class Known(NamedTuple):
    """What has been shown of cards that are usually hidden."""

    next: bool = False
    hole: bool = False
    buried: int = 0
    """How many cards were seen to go under the deck."""


class Seat(NamedTuple):
    purse: int
    bet: int = 0
    insurance: int = 0
    hands: tuple[Hand, ...] = ()


class Round(NamedTuple):
    """The whole truth, hole card and shoe included. `visibility` says what may be shown."""

    rules: Rules
    shoe: Shoe
    seats: tuple[Seat, ...]
    dealer: Hand
    phase: Phase
    seat: int
    hand: int
    moves: tuple[Move, ...]
    """The legal moves for `seat`. While betting, a `Bet` is legal too."""
    known: Known = Known()
    standing: Standing | None = None
    """In a trial."""

    @property
    def hand_in_play(self) -> Hand:
        return self.seats[self.seat].hands[self.hand]
