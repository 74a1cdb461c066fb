"""What the command line asks of the game's window."""

from typing import NamedTuple

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.storage.folders import Folders


class Launch(NamedTuple):
    folders: Folders
    table: Table | None = None
    seed: int | None = None
    stacked: tuple[Card, ...] | None = None
    """Given for a practice game, which stores nothing."""
