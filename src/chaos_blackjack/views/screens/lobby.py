"""The lobby: the tables to choose from, and the party that will sit down."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QMenu

from chaos_blackjack.engine.money import STARTING_PURSE, chips_text, is_ruined
from chaos_blackjack.engine.rules import MOST_SEATS, PURSE_TABLES, Table
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.records.people import Party, Player, Profile
from chaos_blackjack.views import art
from chaos_blackjack.views.overlays import open_sheet
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.table_cards import AscensionCard, PurseTableCard
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Button,
    Choice,
    Label,
    Line,
    Tile,
    column,
    literal,
    row,
)

_LONGEST_PURSE_WITH_UNIT = len("1,000,000")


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
        name = player.label if player else _("Empty seat")
        self._emblem.show_picture(f"emblems/{player.patron}" if player else "ui/empty-seat")
        self._name.setText(name)
        self._note.setText(note)
        spoken = _("Seat {number}: {name}, {note}") if player else _("Seat {number}: empty")
        self.setAccessibleName(spoken.format(number=self._number, name=name, note=note))


class LobbyScreen(Screen):
    table_chosen = Signal(object)
    seat_chosen = Signal(int)

    def __init__(self, settings: SettingsModel) -> None:
        super().__init__(_("Chaos Blackjack"), back="")
        self._settings = settings
        self.cards = {table: PurseTableCard(table) for table in PURSE_TABLES}
        self.ascension = AscensionCard()
        on_offer = {**self.cards, Table.ASCENSION: self.ascension}
        for table, card in on_offer.items():
            card.sit.clicked.connect(partial(self._choose, table))
        self.first = self.cards[Table.CHAOS].sit
        self.learn = Button(_("Learn"))
        self.learn.setAccessibleName(_("Learn to play"))
        self.cards[Table.CHAOS].buttons.add(self.learn)
        self.options = Button(_("Options…"), self._open_options)
        self.options.setAccessibleName(_("Casino options"))
        self.cards[Table.CASINO].buttons.add(self.options)
        self.seats = [SeatTile(number + 1) for number in range(MOST_SEATS)]
        for place, tile in enumerate(self.seats):
            tile.clicked.connect(partial(self._choose_seat, place))
        self.host = Choice(_("Playing as"), {}).narrowed(14)
        self.profiles = Button(_("Profiles…"))
        self.bots = Button("")
        party = row(
            Label(_("The party"), "heading"),
            STRETCH,
            Label(_("Playing as")),
            self.host,
            self.profiles,
            self.bots,
        )
        self.body.add(
            column(
                (row(*((card, 1) for card in on_offer.values()), gap=12), 1),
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
        self.bots.set_label(_("Dismiss the bots") if bots and not room else _("Fill with bots"))
        self.bots.setEnabled(room or bots)
        for tile, player in zip(self.seats, party, strict=True):
            if player is None or not player.human:
                tile.display(player, _("Bot") if player else "")
            else:
                tile.display(player, _purse_note(purses[player.profile]))

    def offer_seat(
        self,
        place: int,
        profiles: Sequence[Profile],
        bots: Mapping[God, Sequence[Player]],
        habits: Mapping[God, str],
        *,
        seat: Callable[[Player | None], object],
        add_profile: Callable[[str, God], bool],
    ) -> None:
        from chaos_blackjack.views.dialogs.profiles import ProfileDialog

        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)

        def offer(where: QMenu, player: Player) -> None:
            action = where.addAction(art.icon(f"emblems/{player.patron}"), literal(player.label))
            action.triggered.connect(lambda: seat(player))

        for profile in profiles:
            offer(menu, Player.of(profile))
        new = menu.addAction(_("New profile…"))
        new.triggered.connect(lambda: open_sheet(self, ProfileDialog(None, add_profile)))
        menu.addSeparator()
        for god, followers in bots.items():
            of_god = menu.addMenu(art.icon(f"emblems/{god}"), _(habits[god]))
            for bot in followers:
                offer(of_god, bot)
        menu.addSeparator()
        menu.addAction(_("Empty seat")).triggered.connect(lambda: seat(None))
        tile = self.seats[place]
        menu.popup(tile.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def _open_options(self) -> None:
        from chaos_blackjack.views.dialogs.casino_options import CasinoOptionsDialog

        dialog, card = CasinoOptionsDialog(self._settings), self.cards[Table.CASINO]
        dialog.best_play.setText(card.prospect.text())
        card.return_shown.connect(dialog.best_play.setText)
        open_sheet(self, dialog)

    def _choose(self, table: Table) -> None:
        self.table_chosen.emit(table)

    def _choose_seat(self, place: int) -> None:
        self.seat_chosen.emit(place)


def _purse_note(purse: int) -> str:
    if is_ruined(purse):
        return _("Restarts with {chips}").format(chips=chips_text(STARTING_PURSE))
    chips = chips_text(purse)
    return (
        chips if len(chips) > _LONGEST_PURSE_WITH_UNIT else _("{chips} chips").format(chips=chips)
    )
