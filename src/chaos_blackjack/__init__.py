"""Chaos Blackjack. The names in `__all__` are its Python API; all else is internal."""

from typing import TYPE_CHECKING

from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError

if TYPE_CHECKING:
    from chaos_blackjack.api import hand_odds, play_round, table_return

__version__ = "1.0.0"
__all__ = [
    "IllegalMoveError",
    "InvalidInputError",
    "__version__",
    "hand_odds",
    "play_round",
    "table_return",
]


def __getattr__(name: str) -> object:
    """The API is loaded on first use, since the window has no need of it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from chaos_blackjack import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
