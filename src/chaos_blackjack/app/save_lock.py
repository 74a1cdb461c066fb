"""One game at a time on a save."""

import os

from PySide6.QtCore import QLockFile

from chaos_blackjack.language import _
from chaos_blackjack.storage.errors import READ_ONLY, AlreadyOpenError, SaveError, explaining
from chaos_blackjack.storage.folders import Folders


class SaveLock:
    def __init__(self, folders: Folders) -> None:
        self._folder = folders.data
        self._file = QLockFile(str(folders.lock))
        self._file.setStaleLockTime(0)  # stale only when its process is gone, however old

    @property
    def held(self) -> bool:
        return self._file.isLocked()

    def take(self) -> None:
        if self.held:
            return
        with explaining():
            self._folder.mkdir(parents=True, exist_ok=True)
        if not os.access(self._folder, os.W_OK):
            raise SaveError(_(READ_ONLY))
        # Qt cannot tell that a lock is stale if it is empty or names another computer, but it
        # refuses to remove one that a live process holds.
        if self._file.tryLock(0) or (self._file.removeStaleLockFile() and self._file.tryLock(0)):
            return
        if self._file.error() is QLockFile.LockError.LockFailedError:
            raise AlreadyOpenError(_("Chaos Blackjack is already open on this save"))
        raise SaveError(_("the save's folder cannot be written: the disk may be full"))

    def release(self) -> None:
        self._file.unlock()
