"""Chaos Blackjack. The names in `__all__` are its Python API; all else is internal."""

from chaos_blackjack.api import hand_odds, play_round, table_return
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError

__version__ = "1.0.0"
__all__ = [
    "IllegalMoveError",
    "InvalidInputError",
    "__version__",
    "hand_odds",
    "play_round",
    "table_return",
]
