"""Backing up unasked: soon after launch, every few minutes of play, and on quitting."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from chaos_blackjack.controllers.job import Job
from chaos_blackjack.storage import backups, files, lineage
from chaos_blackjack.storage.errors import DamagedSaveError, StorageError
from chaos_blackjack.storage.folders import Folders
from chaos_blackjack.views.notices import Notices

FIRST_MS = 5_000
EVERY_MS = 5 * 60_000
_MS_A_MEGABYTE = 5_000
"""A large save is copied less often, to spare the disk."""
_LARGEST_ON_QUITTING = 32 << 20


class AutoBackup(QObject):
    """A backup checks all that it copies, so this is also what finds hidden damage."""

    damage_found = Signal(object)

    def __init__(
        self, folders: Folders, is_in_place: Callable[[], bool], notices: Notices, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._folders, self._is_in_place, self._notices = folders, is_in_place, notices
        self._job: Job | None = None
        self._warned = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._on_time)
        self._timer.start(FIRST_MS)

    @property
    def busy(self) -> bool:
        return self._job is not None and self._job.running

    def back_up(self) -> None:
        if not self.busy and self._is_in_place():
            work = partial(backups.make, self._folders)
            self._job = Job(self, work, lambda _: None, self._on_failure)

    def stop(self) -> None:
        self._timer.stop()
        self.cancel()

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _on_time(self) -> None:
        megabytes = files.size_of(self._folders.save) >> 20
        self._timer.start(max(EVERY_MS, min(megabytes, 10_000) * _MS_A_MEGABYTE))
        if backups.is_due(self._folders):
            self.back_up()

    def _on_failure(self, error: StorageError) -> None:
        if isinstance(error, DamagedSaveError):
            self.damage_found.emit(error)
        elif not self._warned:
            self._warned = True
            self._notices.tell_no_backup(str(error))


def back_up_on_quitting(folders: Folders, *, closed: bool = True) -> None:
    """A save too large to copy in a moment waits for the next launch."""
    if closed and lineage.has_stray_log(folders.save):
        return  # the next launch needs the present backups, to rebuild what was overwritten
    with suppress(StorageError):  # the next launch tries again, and can tell the player
        if files.size_of(folders.save) <= _LARGEST_ON_QUITTING and backups.is_due(folders):
            backups.make(folders, still=closed)
