"""The steps of Back up… and Restore…, as the player sees them."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from chaos_blackjack.language import _
from chaos_blackjack.records.holdings import Holdings
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.dialogs.path_notice import PathNotice
from chaos_blackjack.views.dialogs.picker import documents, pick_file
from chaos_blackjack.views.dialogs.saves import RestoreDialog, Waiting
from chaos_blackjack.views.widgets import sentence
from chaos_blackjack.views.window import MainWindow


class TransferView:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._waiting: Waiting | None = None

    def ask_for_target(self, then: Callable[[Path], object]) -> None:
        name = documents() / f"chaos-blackjack-{date.today()}.sqlite3"
        pick_file(self._window, _("Back up to"), name, _kinds(), then, saving=True)

    def ask_for_backup(self, then: Callable[[Path], object]) -> None:
        pick_file(self._window, _("Restore from"), documents(), _kinds(), then, saving=False)

    def show_copying(self, closed: Callable[[], object]) -> None:
        self._wait(_("Backing up"), _("Copying the save, and checking the copy…"), closed)

    def show_checking(self, closed: Callable[[], object]) -> None:
        self._wait(_("Checking the backup"), _("Reading every record in it…"), closed)

    def end_waiting(self) -> None:
        if self._waiting:
            self._waiting.accept()

    def ask_to_restore(
        self,
        name: str,
        backup: Holdings,
        present: Holdings,
        restore: Callable[[], object],
        decline: Callable[[], object],
    ) -> None:
        dialog = RestoreDialog(name, backup, present)
        dialog.accepted.connect(restore)
        dialog.rejected.connect(decline)
        self._window.open_dialog(dialog)

    def tell_backed_up(self, target: Path) -> None:
        text = _("The copy has been checked. On any computer, Restore… in the menu reads it from:")
        self._window.open_dialog(PathNotice(_("Backed up"), text, target))

    def tell_not_backed_up(self, target: Path, reason: str) -> None:
        self._refuse(_("Not backed up"), target, reason)

    def tell_target_is_the_games(self, target: Path) -> None:
        self.tell_not_backed_up(target, _("the game keeps its own files there"))

    def tell_not_restored(self, backup: Path, reason: str) -> None:
        self._refuse(_("Not restored"), backup, reason)

    def tell_backup_is_the_save(self, backup: Path) -> None:
        self.tell_not_restored(backup, _("that is the save you are playing"))

    def _wait(self, title: str, text: str, closed: Callable[[], object]) -> None:
        self.end_waiting()  # one at a time, or a dialog could outlive its job
        self._waiting = Waiting(title, text, _("Cancel"))
        self._waiting.closing.connect(self._forget_waiting)
        self._waiting.closing.connect(closed)
        self._window.open_dialog(self._waiting)

    def _forget_waiting(self) -> None:
        self._waiting = None

    def _refuse(self, title: str, path: Path, reason: str) -> None:
        comfort = _("Your game is as it was.")
        self._window.open_dialog(Notice(title, f"{path.name}\n\n{sentence(reason)} {comfort}"))


def _kinds() -> str:
    saves, everything = _("Chaos Blackjack saves"), _("All files")
    return f"{saves} (*.sqlite3);;{everything} (*)"
