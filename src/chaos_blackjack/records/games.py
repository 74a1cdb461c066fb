"""Casino rules under a name, for study."""

from functools import cache
from typing import NamedTuple

from chaos_blackjack.engine.rules import Rules, casino
from chaos_blackjack.language import N_, _
from chaos_blackjack.records.people import isolated


class NamedGame(NamedTuple):
    name: str
    rules: Rules

    @classmethod
    def called(cls, title: str, rules: Rules) -> "NamedGame":
        return cls({game.title: game.name for game in starting_games()}.get(title, title), rules)

    @property
    def title(self) -> str:
        """A starting game's name is stored in English, and shown in the player's language."""
        return _(self.name) if any(self.name == g.name for g in starting_games()) else self.name

    @property
    def label(self) -> str:
        return isolated(self.title)


@cache
def starting_games() -> tuple[NamedGame, ...]:
    """Typical of their kind, and no particular casino's."""
    return (
        _game(N_("Las Vegas shoe"), 10, 2000, hits_soft_17=True, resplit_aces=True),
        _game(
            N_("Reno double deck"), 5, 500, decks=2, hits_soft_17=True, double="10-11",
            double_after_split=False, surrender=False, penetration=65,
        ),
        _game(N_("European shoe"), 10, 500, hole_card=False, surrender=False, double="9-11"),
        _game(N_("Atlantic City shoe"), 15, 2000, decks=8, surrender=False),
        _game(N_("High-limit shoe"), 100, 10_000, resplit_aces=True, penetration=80),
        _game(
            N_("Single deck at 6:5"), 10, 500, decks=1, hits_soft_17=True, blackjack_pays="6:5",
            surrender=False, penetration=50,
        ),
    )  # fmt: skip


def _game(name: str, min_bet: int, max_bet: int, **options: object) -> NamedGame:
    return NamedGame(name, casino(min_bet=min_bet, max_bet=max_bet, **options))
