"""The named games, which all profiles share, and which of them is being studied."""

from typing import NamedTuple

from chaos_blackjack.records.games import NamedGame, starting_games
from chaos_blackjack.storage import snapshots
from chaos_blackjack.storage.database import Database

_SNAPSHOT = "games"


class Shelf(NamedTuple):
    games: tuple[NamedGame, ...]
    place: int
    """That of the game being studied."""


class NamedGames:
    """There is always at least one, and one of them is chosen."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> tuple[NamedGame, ...]:
        return self._shelf().games

    def chosen(self) -> NamedGame:
        games, place = self._shelf()
        return games[place]

    def choose(self, game: NamedGame) -> None:
        self._save(self.all(), game)

    def _shelf(self) -> Shelf:
        stored: Shelf | None = snapshots.load(self._database, _SNAPSHOT, Shelf)
        return stored or Shelf(starting_games(), 0)

    def _save(self, games: tuple[NamedGame, ...], chosen: NamedGame) -> None:
        snapshots.save(self._database, _SNAPSHOT, Shelf(games, games.index(chosen)), Shelf)
