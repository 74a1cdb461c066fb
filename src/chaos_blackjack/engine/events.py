"""What happened, as everyone at the table saw it. No event holds a hidden card.

Events carry their totals and payouts, so that a stored round replays without the rules.
"""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Status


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


class Opened(NamedTuple):
    purses: tuple[int, ...]
    shoe_size: int
    discarded: int
    cut_card: int


class Asked(NamedTuple):
    """A seat must decide. With `betting`, a bet is wanted and `moves` are the alternatives."""

    seat: int
    hand: int
    moves: tuple[Move, ...]
    betting: bool


class BetPlaced(NamedTuple):
    seat: int
    amount: int


class Moved(NamedTuple):
    seat: int
    hand: int
    move: Move
    paid: int


class CardDealt(NamedTuple):
    seat: int
    hand: int
    card: Card
    total: int
    soft: bool
    status: Status
    blackjack: bool


class DealerDrew(NamedTuple):
    card: Card
    total: int
    soft: bool
    status: Status


class HoleDealt(NamedTuple):
    pass


class Peeked(NamedTuple):
    natural: bool


class HoleTurned(NamedTuple):
    card: Card
    total: int
    soft: bool


class Refilled(NamedTuple):
    """The shoe emptied, and this many discards were shuffled into it."""

    cards: int


class InsuranceSettled(NamedTuple):
    seat: int
    net: int


class Settled(NamedTuple):
    seat: int
    hand: int
    result: Result
    reason: Reason
    net: int


class Closed(NamedTuple):
    pass


Event = (
    Opened
    | Asked
    | BetPlaced
    | Moved
    | CardDealt
    | DealerDrew
    | HoleDealt
    | Peeked
    | HoleTurned
    | Refilled
    | InsuranceSettled
    | Settled
    | Closed
)
