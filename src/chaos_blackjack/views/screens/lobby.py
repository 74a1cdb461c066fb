"""The lobby: the tables to choose from, and the party that will sit down."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import Signal

from chaos_blackjack.engine.money import STARTING_PURSE, chips_text, is_ruined
from chaos_blackjack.engine.rules import MOST_SEATS, Table
from chaos_blackjack.records.people import Party, Player, Profile
from chaos_blackjack.views.card_fan import CardFan
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Button,
    Choice,
    Frame,
    Label,
    Line,
    Tile,
    column,
    row,
)
from chaos_blackjack.words.narration import table_name

_FANS = {
    Table.CHAOS: ("7C", "4S", "KH"),
    Table.PONTOON: ("2D", "3H", "2S", "4C", "QS"),
    Table.CASINO: ("AS", "KD"),
    Table.ASCENSION: ("JC", "back", "JH"),
}


class TableCard(Frame):
    """One table on offer."""

    def __init__(self, table: Table) -> None:
        self.summary = Label(wrap=True, centred=True)
        self.best_play = Line(role="quiet", centred=True)
        self.score = Line(role="quiet", centred=True)
        self.seats = Line(role="quiet", centred=True)
        self.sit = Button("Sit down", None, "primary")
        self.sit.setAccessibleName(f"Sit down at the {table_name(table)} table")
        self.buttons = row((self.sit, 1), gap=6)
        parts = column(
            (CardFan(_FANS[table]), 1),
            Label(table_name(table), "heading", centred=True),
            Frame(column(self.summary), height=54),
            column(self.best_play, self.score, self.seats, gap=1),
            self.buttons,
            gap=6,
            margin=12,
        )
        super().__init__(parts, "panel")


class SeatTile(Tile):
    def __init__(self, number: int) -> None:
        self._number = number
        self._emblem = Art("emblems/star", 38)
        self._name, self._note = Line(centred=True), Line(role="quiet", centred=True)
        parts = column(
            row((Line(f" {number}", "quiet"), 1), self._emblem, STRETCH, gap=0),
            self._name,
            self._note,
            gap=1,
            margin=(5, 7),
        )
        super().__init__("", parts, None)

    def display(self, player: Player | None, note: str) -> None:
        name = player.label if player else "Empty seat"
        self._emblem.show_picture(f"emblems/{player.patron}" if player else "ui/empty-seat")
        self._name.setText(name)
        self._note.setText(note)
        self.setAccessibleName(f"Seat {self._number}: {f'{name}, {note}' if player else 'empty'}")


class LobbyScreen(Screen):
    table_chosen = Signal(object)
    seat_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__("Chaos Blackjack", back="")
        self.cards = {table: TableCard(table) for table in Table}
        for table, card in self.cards.items():
            card.sit.clicked.connect(partial(self._choose, table))
        self.first = self.cards[Table.CHAOS].sit
        self.options = Button("Options…")
        self.options.setAccessibleName("Casino options")
        self.cards[Table.CASINO].buttons.add(self.options)
        self.seats = [SeatTile(number + 1) for number in range(MOST_SEATS)]
        for place, tile in enumerate(self.seats):
            tile.clicked.connect(partial(self._choose_seat, place))
        self.host = Choice("Playing as", {}).narrowed(14)
        self.profiles = Button("Profiles…")
        self.bots = Button("")
        party = row(
            Label("The party", "heading"),
            STRETCH,
            Label("Playing as"),
            self.host,
            self.profiles,
            self.bots,
        )
        self.body.add(
            column(
                (row(*((card, 1) for card in self.cards.values()), gap=12), 1),
                party,
                row(*((tile, 1) for tile in self.seats)),
                gap=10,
                margin=(20, 14),
            )
        )

    def show_party(self, party: Party, profiles: Sequence[Profile], host: Profile) -> None:
        purses: Mapping[int | None, int] = {profile.id: profile.purse for profile in profiles}
        self.host.offer({profile.id: profile.label for profile in profiles}, host.id)
        room, bots = None in party, any(player and not player.human for player in party)
        self.bots.set_label("Dismiss the bots" if bots and not room else "Fill with bots")
        self.bots.setEnabled(room or bots)
        for tile, player in zip(self.seats, party, strict=True):
            if player is None or not player.human:
                tile.display(player, "Bot" if player else "")
            elif is_ruined(purses[player.profile]):
                tile.display(player, f"Restarts with {chips_text(STARTING_PURSE)}")
            else:
                purse = chips_text(purses[player.profile])
                tile.display(player, purse if len(purse) > len("1,000,000") else f"{purse} chips")

    def _choose(self, table: Table) -> None:
        self.table_chosen.emit(table)

    def _choose_seat(self, place: int) -> None:
        self.seat_chosen.emit(place)
