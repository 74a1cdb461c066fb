"""Work on the save's files, done in a thread so that the window stays alive.

It suits only work that stays inside SQLite or the system: a busy Python thread costs frames.
"""

from collections.abc import Callable
from threading import Event, Thread
from typing import Any

from PySide6.QtCore import QObject, QTimer

from chaos_blackjack.storage.errors import StorageError

_POLL_MS = 25
_PATIENCE_SECONDS = 2


class Job(QObject):
    """Calls `done` or `failed` in the window's thread, unless it is cancelled first."""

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
        self._outcome: list[Any] = []
        self._thread = Thread(target=_run, args=(work, self._stop, self._outcome), daemon=True)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._collect)
        self.running = True
        self._thread.start()
        self._poll.start()

    def cancel(self) -> None:
        """Waits for the thread to let go of the save, which it does at its next step."""
        if self.running:
            self._stop.set()
            self._thread.join(_PATIENCE_SECONDS)
            self._end()

    def _collect(self) -> None:
        if self._thread.is_alive():
            return
        self._end()
        outcome = self._outcome.pop()
        if isinstance(outcome, StorageError):
            self._failed(outcome)
        elif isinstance(outcome, Exception):
            raise outcome
        else:
            self._done(outcome)

    def _end(self) -> None:
        self.running = False
        self._poll.stop()
        self.deleteLater()


def _run(work: Callable[[Event], Any], stop: Event, outcome: list[Any]) -> None:
    try:
        outcome.append(work(stop))
    except Exception as error:
        outcome.append(error)
