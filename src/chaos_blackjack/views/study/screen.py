"""The Study screen: the game being studied, and the tools to study it with."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt

from chaos_blackjack.language import _
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.views.card_fan import CardFan
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.study.games import GamesPanel
from chaos_blackjack.views.widgets import STRETCH, Box, Frame, Label, Line, Tile, column, row


class StudyEntry(NamedTuple):
    title: str
    summary: str
    """A sentence of about 60 letters."""
    cards: str
    """Two or more for its fan, with spaces between."""
    open: Callable[[NamedGame], object]


class StudyScreen(Screen):
    def __init__(self, entries: Sequence[StudyEntry]) -> None:
        """The last of the `entries` lies along the foot of the others."""
        super().__init__(_("Study"))
        self.games = GamesPanel()
        *upright, last = entries
        self.tiles = [_tile(entry, _upright(entry), self._open) for entry in upright]
        self.first = self.games.list
        self.games.shown.connect(self._follow)
        half = (len(upright) + 1) // 2
        rows = [
            (row(*((tile, 1) for tile in tiles), gap=12), 1)
            for tiles in (self.tiles[:half], self.tiles[half:])
        ]
        self.tiles.append(_tile(last, _lying(last), self._open))
        tools = column(*rows, self.tiles[-1], gap=12)
        self.body.add(row(self.games, (tools, 1), gap=12, margin=(20, 14)))

    def _follow(self, game: NamedGame) -> None:
        self.rules = game.rules

    def _open(self, entry: StudyEntry) -> None:
        entry.open(self.games.game)


def _upright(entry: StudyEntry) -> Box:
    summary = Label(entry.summary, "note", wrap=True)
    summary.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    return column(
        (CardFan(entry.cards.split()), 1),
        Line(entry.title, "heading", centred=True),
        Frame(column(summary), height=54, grows=True),
        gap=4,
        margin=10,
    )


def _lying(entry: StudyEntry) -> Box:
    fan = Frame(column(CardFan(entry.cards.split())), width=110, height=62)
    words = column(Line(entry.title, "heading"), Line(entry.summary, "note"), gap=0)
    return row(fan, (column(STRETCH, words, STRETCH, gap=0), 1), margin=(10, 4))


def _tile(entry: StudyEntry, parts: Box, action: Callable[[StudyEntry], object]) -> Tile:
    tile = Tile(entry.title, parts, partial(action, entry))
    tile.setAccessibleDescription(entry.summary)
    return tile
