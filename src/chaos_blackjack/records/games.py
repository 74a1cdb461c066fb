"""Casino rules under a name, for study."""

from typing import NamedTuple

from chaos_blackjack.engine.rules import Rules, casino
from chaos_blackjack.language import _
from chaos_blackjack.records.people import isolated


class NamedGame(NamedTuple):
    name: str
    rules: Rules

    @property
    def label(self) -> str:
        return isolated(self.name)


def starting_games() -> tuple[NamedGame, ...]:
    """Typical of their kind, and no particular casino's."""
    return (
        NamedGame(_("Las Vegas shoe"), casino(hits_soft_17=True)),
        NamedGame(_("Atlantic City shoe"), casino(decks=8, surrender=False)),
    )
