"""Back up… and Restore… in the menu."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.controllers.context import Context
from chaos_blackjack.controllers.job import Job
from chaos_blackjack.game import restoring
from chaos_blackjack.storage import files, replacing
from chaos_blackjack.storage.copying import copy_save
from chaos_blackjack.storage.errors import DamagedSaveError, StorageError
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.dialogs.picker import documents, pick_file
from chaos_blackjack.views.dialogs.saves import PlaceNotice, RestoreDialog, Waiting
from chaos_blackjack.views.widgets import sentence

_KINDS = "Chaos Blackjack saves (*.sqlite3);;All files (*)"


class Transfer(QObject):
    staged = Signal(object)
    """A backup is ready to take over. Gives the folder that will keep the present save."""
    damage_found = Signal(object)

    def __init__(self, context: Context, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._window, self._folders = context, context.window, context.folders
        self._job: Job | None = None
        self._waiting: Waiting | None = None

    def choose_target(self) -> None:
        name = documents() / f"chaos-blackjack-{date.today()}.sqlite3"
        pick_file(self._window, "Back up to", name, _KINDS, self._back_up, saving=True)

    def choose_backup(self) -> None:
        pick_file(self._window, "Restore from", documents(), _KINDS, self._examine, saving=False)

    def stop(self) -> None:
        self._waiting = None
        if self._job:
            self._job.cancel()

    def _back_up(self, target: Path) -> None:
        def done(_: None) -> None:
            text = "The copy has been checked. On any computer, Restore… in the menu reads it from:"
            self._window.open_dialog(PlaceNotice("Backed up", text, target))

        def failed(error: StorageError) -> None:
            if isinstance(error, DamagedSaveError):
                self.damage_found.emit(error)
            else:
                self._refuse("Not backed up", target, str(error))

        if self._folders.keeps(target):
            self._refuse("Not backed up", target, "the game keeps its own files there")
        elif self._context.database.is_in_place():
            folders = self._folders
            work = partial(copy_save, folders.save, target, still=False, workshop=folders.data)
            self._wait(
                Waiting("Backing up", "Copying the save, and checking the copy…"),
                work,
                done,
                failed,
            )

    def _examine(self, backup: Path) -> None:
        def failed(error: StorageError) -> None:
            self._refuse("Not restored", backup, str(error))

        if backup.resolve() in [part.resolve() for part in files.parts_of(self._folders.save)]:
            self._refuse("Not restored", backup, "that is the save you are playing")
        else:
            waiting = Waiting("Checking the backup", "Reading every record in it…")
            work = partial(restoring.prepare, self._folders, backup)
            self._wait(waiting, work, partial(self._offer, backup), failed)

    def _offer(self, backup: Path, candidate: restoring.Candidate) -> None:
        present = restoring.holdings_of(self._context.database, self._folders.save)
        dialog = RestoreDialog(backup.name, candidate.holdings, present)
        dialog.accepted.connect(partial(self._restore, backup, candidate.draft))
        dialog.rejected.connect(partial(files.discard, candidate.draft))
        self._window.open_dialog(dialog)

    def _restore(self, backup: Path, draft: Path) -> None:
        try:
            kept = replacing.stage(self._folders, draft, "replaced")
        except StorageError as error:
            files.discard(draft)
            self._refuse("Not restored", backup, str(error))
        else:
            self.staged.emit(kept)

    def _wait(
        self,
        dialog: Waiting,
        work: Callable[[Event], Any],
        done: Callable[[Any], object],
        failed: Callable[[StorageError], object],
    ) -> None:
        def then(action: Callable[[Any], object], outcome: object) -> None:
            dialog.accept()
            action(outcome)

        if self._waiting:  # one at a time, or a dialog could outlive its job
            self._waiting.reject()
        self._waiting = dialog
        self._job = Job(self, work, partial(then, done), partial(then, failed))
        dialog.closing.connect(self.stop)
        self._window.open_dialog(dialog)

    def _refuse(self, title: str, path: Path, reason: str) -> None:
        text = f"{path.name}\n\n{sentence(reason)} Your game is as it was."
        self._window.open_dialog(Notice(title, text))
