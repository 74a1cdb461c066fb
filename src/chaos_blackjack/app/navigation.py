"""Which screen is showing. Each area's wiring is imported when wanted, to keep the launch short."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from chaos_blackjack import __version__
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.words import rulebook
from chaos_blackjack.words.narration import table_name

if TYPE_CHECKING:
    from chaos_blackjack.app.session import Session


class Navigator(QObject):
    def __init__(self, session: "Session") -> None:
        super().__init__(session)
        self._session, self._window = session, session.window

    def start(self, table: Table | None = None) -> None:
        """An unfinished round, else `table`, else a run's hand, else training, else the lobby."""
        session, roster = self._session, self._session.roster
        if game := TableGame.resume(session.database):
            from chaos_blackjack.app import tables

            tables.show_table(session, game, resumed=True)
        elif not roster.profiles.all():
            if table and session.saver.saved(lambda: roster.join(_("Player"), God.KHORNE)):
                self.start(table)
            else:
                self.show_title()
        elif not table and self._run_is_in_mid_round():
            self.show_ascension()
        elif not (self.sit_down(table) if table else self._carry_on_training()):
            self.show_lobby()

    def show_title(self) -> None:
        from chaos_blackjack.app import lobby

        lobby.show_title(self._session)

    def show_lobby(self) -> None:
        from chaos_blackjack.app import lobby

        lobby.show_lobby(self._session)

    def show_lesson(self) -> None:
        from chaos_blackjack.app import lesson

        lesson.show_lesson(self._session)

    def show_gallery(self) -> None:
        from chaos_blackjack.app import lobby

        lobby.show_gallery(self._session)

    def sit_down(self, table: Table) -> bool:
        from chaos_blackjack.app import tables

        return tables.sit_down(self._session, table)

    def show_ascension(self) -> None:
        from chaos_blackjack.app import ascension

        ascension.show_ascension(self._session)

    def show_collection(self, place: str, go_back: Callable[[], object]) -> None:
        """`place` is where `go_back` leads."""
        from chaos_blackjack.app import lobby

        lobby.show_collection(self._session, place, go_back)

    def show_chronicle(self) -> None:
        from chaos_blackjack.app import chronicle

        chronicle.show_chronicle(self._session)

    def show_study(self) -> None:
        from chaos_blackjack.app import study_screen

        study_screen.show_study(self._session)

    def show_drills(self) -> None:
        from chaos_blackjack.app import drills

        drills.show_drills(self._session)

    def open_rules(self) -> None:
        from chaos_blackjack.views.dialogs.rules import RulesDialog
        from chaos_blackjack.words import ascension_rules

        tables = {table: self._session.settings.value.rules(table) for table in PURSE_TABLES}
        first = Table.CHAOS
        if self._window.page and (rules := self._window.page.rules):
            first = rules.table
            if first in tables:
                tables[first] = rules
        pages = {table_name(table): rulebook.sections(rules) for table, rules in tables.items()}
        pages[table_name(Table.ASCENSION)] = ascension_rules.sections()
        self._open(RulesDialog(pages, table_name(first)))

    def open_settings(self) -> None:
        from chaos_blackjack.views.dialogs.settings import SettingsDialog

        dialog = SettingsDialog(self._session.settings)
        dialog.keys_wanted.connect(self._open_keys)
        self._open(dialog)

    def open_about(self) -> None:
        from chaos_blackjack.views.dialogs.about import AboutDialog

        self._open(AboutDialog(__version__))

    def _open_keys(self) -> None:
        from chaos_blackjack.views.dialogs.keys import KeysDialog

        self._open(KeysDialog(self._session.settings))

    def _run_is_in_mid_round(self) -> bool:
        from chaos_blackjack.campaign.run import Stage
        from chaos_blackjack.storage.runs import Runs

        saved = Runs(self._session.database, self._session.roster.host().id).saved()
        return saved is not None and saved.run.stage is Stage.HAND

    def _carry_on_training(self) -> bool:
        from chaos_blackjack.game.training import TrainingGame

        session = self._session
        if not TrainingGame.carry_on(session.database, session.roster.host().id):
            return False
        from chaos_blackjack.app import training

        return training.carry_on(session)

    def _open(self, sheet: Sheet) -> None:
        """A key that works everywhere must not stack its dialog on itself."""
        if not any(type(other) is type(sheet) for other in self._window.dialogs):
            self._window.open_dialog(sheet)
        else:
            sheet.deleteLater()
