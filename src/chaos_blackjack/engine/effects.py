"""The closed set of things that a trigger or a power may do to a round."""

from enum import Enum, auto
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.events import FavourChanged, Invoked


class Deed(Enum):
    RAISE = auto()
    """Double the hand's stake, or add what is left of the purse if that is less."""
    DRAW = auto()
    REMOVE_LAST = auto()
    """Put the hand's last card under the shoe, and reopen the hand."""
    FORESEE = auto()
    BURY_NEXT = auto()
    SHOW_HOLE = auto()


class SetLimit(NamedTuple):
    bust_over: int


class ChangeNext(NamedTuple):
    card: Card


Effect = Deed | SetLimit | ChangeNext | Invoked | FavourChanged
"""The two events change nothing in the round: they are only told, in their place."""
