"""Work on the save's files, done in a thread so that the window stays alive.

It suits only work that stays inside SQLite or the system: a busy Python thread costs frames.
"""

from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal

from chaos_blackjack.storage.errors import StorageError

_PATIENCE_SECONDS = 2


class Job(QObject):
    """Calls `done` or `failed` in the window's thread, unless it is cancelled first."""

    _finished = Signal()

    def __init__(
        self,
        parent: QObject,
        work: Callable[[Event], Any],
        done: Callable[[Any], object],
        failed: Callable[[StorageError], object],
    ) -> None:
        super().__init__(parent)
        self._done, self._failed = done, failed
        self._stop = Event()
        self._outcome: Any = None
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._finished.connect(self._collect, Qt.ConnectionType.QueuedConnection)
        self.running = True
        self._thread.start()

    def cancel(self) -> None:
        """Waits for the thread to let go of the save, which it does at its next step."""
        if self.running:
            self._stop.set()
            self._thread.join(_PATIENCE_SECONDS)
            self._end()

    def _run(self, work: Callable[[Event], Any]) -> None:
        try:
            self._outcome = work(self._stop)
        except Exception as error:
            self._outcome = error
        with suppress(RuntimeError):  # cancelled so long ago that Qt's half of it is gone
            self._finished.emit()

    def _collect(self) -> None:
        if not self.running:
            return
        self._thread.join()
        self._end()
        outcome, self._outcome = self._outcome, None
        if isinstance(outcome, StorageError):
            self._failed(outcome)
        elif isinstance(outcome, Exception):
            raise outcome
        else:
            self._done(outcome)

    def _end(self) -> None:
        self.running = False
        self.deleteLater()
