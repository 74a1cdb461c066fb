"""Which screen is showing. Screens are imported on first use, to keep the launch short."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from chaos_blackjack import __version__
from chaos_blackjack.controllers.coach.count import CountKeeper
from chaos_blackjack.controllers.coach.table import attach_coach
from chaos_blackjack.controllers.context import Context
from chaos_blackjack.controllers.table import TableController
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.gods import God
from chaos_blackjack.views.dialogs.base import Notice, Sheet
from chaos_blackjack.views.dialogs.verdict import Verdict, VerdictDialog
from chaos_blackjack.views.widgets import sentence
from chaos_blackjack.words import rulebook
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.narration import table_name

DEFAULT_NAME = "Player"


class Navigator(QObject):
    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self._context, self._window = context, context.window

    def start(self, table: Table | None = None) -> None:
        """The unfinished round if there is one, else `table`, else a run's hand, else the lobby."""
        context = self._context
        if game := TableGame.resume(context.database):
            self._show_table(game, resumed=True)
        elif not context.roster.profiles.all():
            if table and context.saved(lambda: context.roster.join(DEFAULT_NAME, God.KHORNE)):
                self.start(table)
            else:
                self.show_title()
        elif not table and self._run_is_in_mid_round():
            self.show_ascension()
        elif not (table and self.sit_down(table)):
            self.show_lobby()

    def show_title(self, name: str = "") -> None:
        from chaos_blackjack.views.screens.welcome import TitleScreen

        screen = TitleScreen(name)
        screen.named.connect(self._show_patrons)
        self._window.show_screen(screen)

    def show_lobby(self) -> None:
        from chaos_blackjack.controllers.lobby import LobbyController

        lobby = LobbyController(self._context)
        lobby.screen.table_chosen.connect(self._go_to)
        lobby.screen.add_tool("Drills", self.show_drills)
        lobby.screen.add_tool("Chronicle", self.show_chronicle)
        lobby.screen.add_tool("Gallery", self.show_gallery)
        lobby.screen.add_tool("Settings", self.open_settings)
        self._window.show_screen(lobby.screen)

    def show_ascension(self) -> None:
        from chaos_blackjack.controllers.ascension.journey import Journey

        Journey(self._context, self.show_lobby, self.open_rules).open()

    def show_chronicle(self) -> None:
        from chaos_blackjack.controllers.chronicle import open_chronicle

        open_chronicle(self._context, self.show_lobby)

    def show_drills(self) -> None:
        from chaos_blackjack.controllers.drills import DrillsController

        screen = DrillsController(self._context).screen
        screen.back_wanted.connect(self.show_lobby)
        screen.add_tool("Rules", self.open_rules, Action.RULES)
        self._window.show_screen(screen)

    def show_gallery(self) -> None:
        from chaos_blackjack.views.screens.gallery import GalleryScreen

        screen = GalleryScreen(self._context.roster.host().patron)
        screen.back_wanted.connect(self.show_lobby)
        self._window.show_screen(screen)

    def sit_down(self, table: Table) -> bool:
        context = self._context
        rules = context.settings.value.rules(table)

        def sit() -> None:
            players = context.roster.players_for(rules)
            seed, stacked = context.next_seed(), context.stacked or ()
            game = TableGame.sit_down(context.database, rules, players, seed, stacked)
            self._show_table(game, resumed=False)

        try:
            return context.saved(sit)
        except InvalidInputError as error:
            self._window.open_dialog(Notice("Not at this table", sentence(str(error))))
            return False

    def open_rules(self) -> None:
        from chaos_blackjack.campaign import manual
        from chaos_blackjack.views.dialogs.rules import RulesDialog

        tables = {table: self._context.settings.value.rules(table) for table in PURSE_TABLES}
        first = Table.CHAOS
        if self._window.page and (rules := self._window.page.rules):
            first = rules.table
            tables[first] = rules
        pages = {table_name(table): rulebook.sections(rules) for table, rules in tables.items()}
        pages[table_name(Table.ASCENSION)] = manual.sections()
        self._open(RulesDialog(pages, table_name(first)))

    def open_settings(self) -> None:
        from chaos_blackjack.views.dialogs.settings import SettingsDialog

        dialog = SettingsDialog(self._context.settings)
        dialog.keys_wanted.connect(self._open_keys)
        self._open(dialog)

    def open_about(self) -> None:
        from chaos_blackjack.views.dialogs.about import AboutDialog

        self._open(AboutDialog(__version__))

    def _open_keys(self) -> None:
        from chaos_blackjack.views.dialogs.keys import KeysDialog

        self._open(KeysDialog(self._context.settings))

    def _go_to(self, table: Table) -> None:
        if table is Table.ASCENSION:
            self.show_ascension()
        else:
            self.sit_down(table)

    def _run_is_in_mid_round(self) -> bool:
        from chaos_blackjack.campaign import Stage
        from chaos_blackjack.storage.runs import Runs

        climb = Runs(self._context.database, self._context.roster.host().id).climb()
        return climb is not None and climb.run.stage is Stage.HAND

    def _open(self, sheet: Sheet) -> None:
        """A key that works everywhere must not stack its dialog on itself."""
        if not any(type(other) is type(sheet) for other in self._window.dialogs):
            self._window.open_dialog(sheet)
        else:
            sheet.deleteLater()

    def _show_patrons(self, name: str) -> None:
        from chaos_blackjack.views.screens.welcome import PatronScreen

        def join(god: God) -> None:
            if self._context.saved(lambda: self._context.roster.join(name, god)):
                self._context.sound.play(god)
                self.show_lobby()

        screen = PatronScreen()
        screen.chosen.connect(join)
        screen.back_wanted.connect(lambda: self.show_title(name))
        self._window.show_screen(screen)

    def _show_table(self, game: TableGame, resumed: bool) -> None:
        table = TableController(self._context, game)
        table.left.connect(self._leave_table)
        attach_coach(table)
        if game.rules.cut_percent:  # a count means nothing where every round is shuffled afresh
            CountKeeper(table)
        table.screen.add_tool("Rules", self.open_rules, Action.RULES)
        self._window.show_screen(table.screen)
        table.start(resumed)

    def _leave_table(self, verdicts: Sequence[Verdict]) -> None:
        self.show_lobby()
        if verdicts:
            self._window.open_dialog(VerdictDialog(verdicts))
