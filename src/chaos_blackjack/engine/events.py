"""What happened, as everyone at the table saw it. No event holds a hidden card.

Events carry their totals and payouts, so that a stored round replays without the rules.
"""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.effects import Bend, Goods
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.result import Reason, Result
from chaos_blackjack.engine.standing import Standing


class Opened(NamedTuple):
    purses: tuple[int, ...]
    shoe_size: int
    discarded: int
    cut_card: int
    standing: Standing | None = None
    """In a trial."""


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


class Invoked(NamedTuple):
    """A boon, power or champion acts. `source` is its id; what it does follows."""

    source: str


class Counted(NamedTuple):
    """What a boon has now gathered."""

    source: str
    counted: int


class CardChanged(NamedTuple):
    """For the rest of the run."""

    source: str
    old: Card | None
    """None for a card that joins the deck."""
    new: Card | None
    """None for one that leaves it."""


class Offered(NamedTuple):
    """An offering is used up."""

    source: str


class Enraged(NamedTuple):
    """The champion changes tactics, from the next round on."""

    tactics: Bend


class TributeRaised(NamedTuple):
    source: str
    tribute: int


class FavourChanged(NamedTuple):
    source: str
    change: int
    level: int


class Gained(NamedTuple):
    """Corruption or spoils, won or lost."""

    source: str
    goods: Goods
    change: int
    level: int


class Raised(NamedTuple):
    seat: int
    hand: int
    paid: int


class CardRemoved(NamedTuple):
    """The hand's last card goes under the shoe, and the hand is open again."""

    seat: int
    hand: int
    card: Card
    total: int
    soft: bool


class LimitSet(NamedTuple):
    bust_over: int


class Foreseen(NamedTuple):
    """The shoe's next card is shown, or changes while shown. None: it went under the shoe."""

    card: Card | None


class HoleShown(NamedTuple):
    """The hole card is turned before the dealer's turn."""

    card: Card
    total: int
    soft: bool


class Item(StrEnum):
    """What a line of a payout is for."""

    WIN = "win"
    BLACKJACK = "blackjack"
    TRICK = "trick"
    PUSH = "push"
    STAKE = "stake"
    SURRENDER = "surrender"
    PLUS = "plus"
    TIMES = "times"
    SPARED = "spared"
    """The part of a loss that the purse cannot pay."""


class Tallied(NamedTuple):
    """One line of a payout. The last `total` is the net of the Settled that follows."""

    seat: int
    hand: int
    source: str
    """The id of the boon, power or champion; empty for the table's own lines."""
    item: Item
    figure: int
    """In hundredths: the stakes added, or the factor."""
    amount: int
    total: int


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
    | Invoked
    | FavourChanged
    | Raised
    | CardRemoved
    | LimitSet
    | Foreseen
    | HoleShown
    | Tallied
    | Counted
    | CardChanged
    | TributeRaised
    | Gained
    | Offered
    | Enraged
)
