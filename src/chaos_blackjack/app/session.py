"""Play on one open save. A restore ends the session and begins another."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from chaos_blackjack.app import saves
from chaos_blackjack.app.navigation import Navigator
from chaos_blackjack.controllers.auto_backup import back_up_on_quitting
from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.coach.grader import Grader
from chaos_blackjack.controllers.coach.judge import Judge
from chaos_blackjack.controllers.table_parts import TableParts
from chaos_blackjack.engine.shoe import fresh_seed
from chaos_blackjack.game.docket import Docket
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.voices import Voices
from chaos_blackjack.launch import Launch
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.views.sound import Sound
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.window import MainWindow

if TYPE_CHECKING:
    from chaos_blackjack.controllers.transfer import Transfer
    from chaos_blackjack.models.method import MethodModel
    from chaos_blackjack.records.method import Method


class Session(QObject):
    """The long-lived parts, from which each area's wiring hands a controller those it uses."""

    damage_found = Signal(object)
    restore_staged = Signal(object)

    def __init__(
        self,
        launch: Launch,
        database: Database,
        window: MainWindow,
        settings: SettingsModel,
        sound: Sound,
        card_art: CardArt,
    ) -> None:
        super().__init__(window)
        self.folders, self.stacked, self._seed = launch.folders, launch.stacked, launch.seed
        self.practice = launch.stacked is not None
        self.database, self.window, self.settings = database, window, settings
        self.sound, self.card_art = sound, card_art
        self.roster, self.voices = Roster(database), Voices()
        self.saver = saves.saver(self)
        self.table_parts = TableParts(settings, sound, self.voices, self.saver)
        self.advisor = Advisor(window)
        self.grader = Grader(self.advisor, self._method_of)
        self.judge = Judge(self.grader, Docket(database), self.advisor)
        window.closing.connect(self.judge.close)
        window.closing.connect(self.advisor.close)
        self.navigator = Navigator(self)
        self.auto_backup = None if self.practice else saves.auto_backup(self)
        self._transfer: Transfer | None = None
        self._method: MethodModel | None = None
        self._writes_when_resumed = -1
        # Later, because the session cannot end in the middle of a query.
        database.on_damage = lambda error: QTimer.singleShot(
            0, self, lambda: self.damage_found.emit(error)
        )

    @property
    def transfer(self) -> "Transfer":
        if self._transfer is None:
            self._transfer = saves.transfer(self)
        return self._transfer

    @property
    def method(self) -> "MethodModel":
        """The host's, read afresh, since the lobby may have changed the host."""
        from chaos_blackjack.models.method import MethodModel

        value = self._method_of(self.roster.host().id)
        if self._method is None:
            self._method = MethodModel(value, self)
            self._method.changed.connect(self.judge.catch_up)
        self._method.set(value)
        return self._method

    def _method_of(self, profile: int) -> "Method":
        from chaos_blackjack.storage.methods import Methods

        return Methods(self.database).get(profile)

    def next_seed(self) -> int:
        return fresh_seed() if self._seed is None else self._seed

    def resume(self, new_fault: bool) -> None:
        """Rebuild the screen from the save. A known fault earns that only once for each write."""
        writes = self.database.connection.total_changes
        if not new_fault and writes == self._writes_when_resumed:
            return
        self._writes_when_resumed = writes
        if new_fault and self.auto_backup:
            self.auto_backup.back_up()  # for its check: the cause may be damage
        self.window.dismiss_dialogs()
        try:
            self.navigator.start()
        except Exception:
            self.navigator.show_lobby()
            raise

    def secure(self) -> None:
        """Leave the files as quitting would, while play may yet go on."""
        if self.auto_backup and self.database.is_in_place():
            self.auto_backup.cancel()
            with suppress(StorageError):  # the log still holds every move
                self.database.fold_log()
            back_up_on_quitting(self.folders, closed=False)

    def end(self, *, damaged: bool = False) -> None:
        self.blockSignals(True)  # late news of this save must not stop play on the next
        for worker in (self.auto_backup, self._transfer):
            if worker:
                worker.stop()
        self.judge.close()
        self.advisor.close()
        if damaged:
            self.database.abandon()
        else:
            self.database.close()
        self.advisor.deleteLater()
        self.deleteLater()
