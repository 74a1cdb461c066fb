"""The named games, which all profiles share, and which of them is being studied."""

from collections.abc import Iterable
from typing import NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import _
from chaos_blackjack.records.games import NamedGame, starting_games
from chaos_blackjack.records.people import folded
from chaos_blackjack.storage import snapshots
from chaos_blackjack.storage.database import Database

MOST_GAMES = 50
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

    def add(self, game: NamedGame) -> None:
        games = self.all()
        _check_room(len(games) + 1)
        _check_free(game.name, games)
        self._save((*games, game), game)

    def replace(self, old: NamedGame, new: NamedGame) -> None:
        games = self.all()
        _check_free(new.name, [game for game in games if game != old])
        self._save(tuple(new if game == old else game for game in games), new)

    def delete(self, game: NamedGame) -> None:
        games = self.all()
        rest = tuple(each for each in games if each != game)
        if not rest:
            raise InvalidInputError(_("there must be at least one game"))
        self._save(rest, rest[min(games.index(game), len(rest) - 1)])

    def restore(self) -> None:
        """Put the starting games back as they were, and keep those with other names."""
        starting, chosen = starting_games(), self.chosen()
        names = {folded(game.name) for game in starting}
        games = (*starting, *(game for game in self.all() if folded(game.name) not in names))
        _check_room(len(games))
        self._save(games, next(game for game in games if folded(game.name) == folded(chosen.name)))

    def _shelf(self) -> Shelf:
        stored: Shelf | None = snapshots.load(self._database, _SNAPSHOT, Shelf)
        return stored or Shelf(starting_games(), 0)

    def _save(self, games: tuple[NamedGame, ...], chosen: NamedGame) -> None:
        snapshots.save(self._database, _SNAPSHOT, Shelf(games, games.index(chosen)), Shelf)


def _check_room(games: int) -> None:
    if games > MOST_GAMES:
        raise InvalidInputError(
            _("there is room for {most} games, so delete one first").format(most=MOST_GAMES)
        )


def _check_free(name: str, others: Iterable[NamedGame]) -> None:
    for other in others:
        if folded(other.name) == folded(name):
            raise InvalidInputError(
                _("there is already a game called {name}").format(name=other.label)
            )
