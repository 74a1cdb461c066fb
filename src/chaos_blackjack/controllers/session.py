"""Play on one open save. A restore ends the session and begins another."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from chaos_blackjack.controllers.auto_backup import AutoBackup, back_up_on_quitting
from chaos_blackjack.controllers.context import Context
from chaos_blackjack.controllers.navigation import Navigator
from chaos_blackjack.storage.errors import StorageError

if TYPE_CHECKING:
    from chaos_blackjack.controllers.transfer import Transfer


class Session(QObject):
    damage_found = Signal(object)
    restore_staged = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__(context.window)
        self.context = context
        self.navigator = Navigator(context)
        self.auto_backup = None if context.practice else AutoBackup(context, self)
        self._transfer: Transfer | None = None
        self._writes_when_resumed = -1
        # Later, because the session cannot end in the middle of a query.
        context.database.on_damage = lambda error: QTimer.singleShot(
            0, self, lambda: self.damage_found.emit(error)
        )
        if self.auto_backup:
            self.auto_backup.damage_found.connect(self.damage_found)

    @property
    def transfer(self) -> "Transfer":
        from chaos_blackjack.controllers.transfer import Transfer

        if self._transfer is None:
            self._transfer = Transfer(self.context, self)
            self._transfer.damage_found.connect(self.damage_found)
            self._transfer.staged.connect(self.restore_staged)
        return self._transfer

    def resume(self, new_fault: bool) -> None:
        """Rebuild the screen from the save. A known fault earns that only once for each write."""
        writes = self.context.database.connection.total_changes
        if not new_fault and writes == self._writes_when_resumed:
            return
        self._writes_when_resumed = writes
        if new_fault and self.auto_backup:
            self.auto_backup.back_up()  # for its check: the cause may be damage
        self.context.window.dismiss_dialogs()
        try:
            self.navigator.start()
        except Exception:
            self.navigator.show_lobby()
            raise

    def secure(self) -> None:
        """Leave the files as quitting would, while play may yet go on."""
        if self.auto_backup and self.context.database.is_in_place():
            self.auto_backup.cancel()
            with suppress(StorageError):  # the log still holds every move
                self.context.database.fold_log()
            back_up_on_quitting(self.context.folders, closed=False)

    def end(self, *, damaged: bool = False) -> None:
        context = self.context
        self.blockSignals(True)  # late news of this save must not stop play on the next
        for worker in (self.auto_backup, self._transfer):
            if worker:
                worker.stop()
        context.judge.close()
        context.advisor.close()
        if damaged:
            context.database.abandon()
        else:
            context.database.close()
        for part in (self.navigator, context.advisor, self):
            part.deleteLater()
