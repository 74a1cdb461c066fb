"""When the save cannot be played: why, and the ways on."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.controllers.job import Job
from chaos_blackjack.game import restoring
from chaos_blackjack.storage import files, lineage, replacing, strays
from chaos_blackjack.storage.errors import (
    AlreadyOpenError,
    DamagedSaveError,
    NewerSaveError,
    OlderSaveError,
    ReplacedSaveError,
    StorageError,
)
from chaos_blackjack.storage.folders import Folders
from chaos_blackjack.storage.opening import update_save
from chaos_blackjack.views.recovery import RecoveryView


class Recovery(QObject):
    """A damaged save is not moved until the player has chosen."""

    stranded = Signal(object)
    """The game cannot get past this error by itself."""
    _updated = Signal(float)

    def __init__(
        self, folders: Folders, view: RecoveryView, reopen: Callable[[], object], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._folders, self._view, self._reopen = folders, view, reopen
        self._job: Job | None = None

    def begin(self, error: StorageError) -> None:
        """The save must be closed."""
        if isinstance(error, OlderSaveError):
            self._update()
            return
        damaged = isinstance(error, DamagedSaveError)
        if isinstance(error, ReplacedSaveError) or (
            damaged and lineage.has_stray_log(self._folders.save)
        ):
            self._keep_apart()
            return
        self.stranded.emit(error)
        if damaged:
            self._view.show_searching()
            search = partial(restoring.prospects, self._folders)
            self._job = Job(self, search, partial(self._offer, str(error)), self._explain)
        else:
            self._explain(error)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _update(self) -> None:
        self._updated.connect(self._view.show_updating().show_share)
        work = partial(update_save, self._folders, progress=self._updated.emit)
        self._job = Job(self, work, lambda _: self._reopen(), self.begin)

    def _keep_apart(self) -> None:
        try:
            parted = strays.part(self._folders)
        except StorageError as error:
            self._explain(error)
            return
        self._reopen()
        if parted:
            self._view.tell_overwritten(parted.folder, rebuilt=parted.rebuilt)

    def _explain(self, error: StorageError) -> None:
        if isinstance(error, AlreadyOpenError):
            self._view.tell_already_open(str(error))
        elif isinstance(error, NewerSaveError):
            self._view.tell_too_new(str(error))
        else:
            self._view.ask_to_try_again(str(error), self._reopen)

    def _offer(self, reason: str, prospects: restoring.Remains) -> None:
        backup = prospects.candidate

        def restore() -> None:
            assert backup
            self._stage(lambda: backup.draft, declined=None)

        def start_afresh() -> None:
            self._stage(partial(restoring.blank, self._folders), declined=backup)

        self._view.ask_how_to_recover(reason, prospects.salvage, restore, start_afresh)

    def _stage(self, draft: Callable[[], Path], declined: restoring.Candidate | None) -> None:
        try:
            kept = replacing.stage(self._folders, draft(), "damaged")
        except StorageError as error:
            self._explain(error)
            return
        if declined:
            with suppress(OSError):  # the new game's backups will in time push out the original
                files.move(declined.draft, kept / "backup.sqlite3")
        self._reopen()
