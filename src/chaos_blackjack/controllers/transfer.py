"""Back up… and Restore… in the menu."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event
from typing import Any

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.controllers.job import Job
from chaos_blackjack.game import restoring
from chaos_blackjack.records.holdings import Holdings
from chaos_blackjack.storage import files, replacing
from chaos_blackjack.storage.copying import copy_save
from chaos_blackjack.storage.errors import DamagedSaveError, StorageError
from chaos_blackjack.storage.folders import Folders
from chaos_blackjack.views.transfer import TransferView


class Transfer(QObject):
    staged = Signal(object)
    """A backup is ready to take over. Gives the folder that will keep the present save."""
    damage_found = Signal(object)

    def __init__(
        self,
        folders: Folders,
        is_in_place: Callable[[], bool],
        holdings: Callable[[], Holdings],
        view: TransferView,
        parent: QObject,
    ) -> None:
        """`is_in_place` and `holdings` answer for the save in play."""
        super().__init__(parent)
        self._folders, self._is_in_place, self._holdings = folders, is_in_place, holdings
        self._view = view
        self._job: Job | None = None

    def choose_target(self) -> None:
        self._view.ask_for_target(self._back_up)

    def choose_backup(self) -> None:
        self._view.ask_for_backup(self._examine)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _back_up(self, target: Path) -> None:
        def failed(error: StorageError) -> None:
            if isinstance(error, DamagedSaveError):
                self.damage_found.emit(error)
            else:
                self._view.tell_not_backed_up(target, str(error))

        folders = self._folders
        if folders.keeps(target):
            self._view.tell_target_is_the_games(target)
        elif self._is_in_place():
            self._view.show_copying(self.stop)
            work = partial(copy_save, folders.save, target, still=False, workshop=folders.data)
            self._start(work, lambda _: self._view.tell_backed_up(target), failed)

    def _examine(self, backup: Path) -> None:
        def failed(error: StorageError) -> None:
            self._view.tell_not_restored(backup, str(error))

        if backup.resolve() in [part.resolve() for part in files.parts_of(self._folders.save)]:
            self._view.tell_backup_is_the_save(backup)
        else:
            self._view.show_checking(self.stop)
            work = partial(restoring.prepare, self._folders, backup)
            self._start(work, partial(self._offer, backup), failed)

    def _offer(self, backup: Path, candidate: restoring.Candidate) -> None:
        self._view.ask_to_restore(
            backup.name,
            candidate.holdings,
            self._holdings(),
            restore=partial(self._restore, backup, candidate.draft),
            decline=partial(files.discard, candidate.draft),
        )

    def _restore(self, backup: Path, draft: Path) -> None:
        try:
            kept = replacing.stage(self._folders, draft, "replaced")
        except StorageError as error:
            files.discard(draft)
            self._view.tell_not_restored(backup, str(error))
        else:
            self.staged.emit(kept)

    def _start(
        self,
        work: Callable[[Event], Any],
        done: Callable[[Any], object],
        failed: Callable[[StorageError], object],
    ) -> None:
        def then(action: Callable[[Any], object], outcome: object) -> None:
            self._view.end_waiting()
            action(outcome)

        self._job = Job(self, work, partial(then, done), partial(then, failed))
