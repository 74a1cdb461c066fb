"""An exception that nothing caught: log it, say so once, and pick the game up from the save."""

import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic

from PySide6.QtCore import QObject, Qt, Signal

from chaos_blackjack.storage.errors import DamagedSaveError, StorageError
from chaos_blackjack.views.notices import Notices

_QUIET_SECONDS = 30
_Fault = tuple[object, ...]


class Crashes(QObject):
    """A fault that repeats gets a line in the log and a toast, at most twice a minute."""

    damage_found = Signal(object)
    _caught = Signal(object)

    def __init__(
        self, log: Path, notices: Notices, resume: Callable[[bool], object], parent: QObject
    ) -> None:
        """`resume` is told whether the fault is a new one."""
        super().__init__(parent)
        self._log, self._notices, self._resume = log, notices, resume
        self._last_told: dict[_Fault, float] = {}
        self._telling = False
        # Queued: it may come from another thread, or from the middle of a paint.
        self._caught.connect(self._handle, Qt.ConnectionType.QueuedConnection)

    @contextmanager
    def hooked(self) -> Iterator[None]:
        earlier = sys.excepthook, threading.excepthook
        sys.excepthook = lambda _kind, error, _trace: self.report(error)
        threading.excepthook = lambda raised: self.report(raised.exc_value or raised.exc_type())
        try:
            yield
        finally:
            sys.excepthook, threading.excepthook = earlier

    def report(self, error: BaseException) -> None:
        # The frames may hold a painter or an event, which must not outlive the call they came from.
        traceback.clear_frames(error.__traceback__)
        self._caught.emit(error)

    def _handle(self, error: BaseException) -> None:
        fault = _fault(error)
        new = fault not in self._last_told
        worth_telling = new or monotonic() - self._last_told[fault] > _QUIET_SECONDS
        if worth_telling:
            self._last_told[fault] = monotonic()
        unlogged = self._write(error) if worth_telling else ""
        if isinstance(error, DamagedSaveError):
            self.damage_found.emit(error)
        elif not self._telling:
            try:
                if new or not _while_painting(error):
                    self._resume(new)
            except Exception as second:
                self.report(second)
            if new:
                self._telling = True
                self._notices.tell_fault(error, self._log, unlogged, self._on_told)
            elif worth_telling:
                self._notices.tell_fault_again()

    def _write(self, error: BaseException) -> str:
        """Gives the reason, if it cannot."""
        from chaos_blackjack.storage import crash_log

        if sys.stderr:
            sys.stderr.write(crash_log.account(error))
        try:
            crash_log.write(self._log, error)
        except StorageError as failure:
            return str(failure)
        return ""

    def _on_told(self) -> None:
        self._telling = False


def _fault(error: BaseException) -> _Fault:
    """Its kind, and the line that raised it."""
    frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return (type(error), *frames[-1:])


def _while_painting(error: BaseException) -> bool:
    """Such a fault leaves the screen in step with the save, and a new screen would repeat it."""
    names = (frame.f_code.co_name for frame, _ in traceback.walk_tb(error.__traceback__))
    return any(name.startswith(("paint", "draw")) for name in names)
