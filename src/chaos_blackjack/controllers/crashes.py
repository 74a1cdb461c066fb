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
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.dialogs.saves import PlaceNotice
from chaos_blackjack.views.window import MainWindow

_QUIET_SECONDS = 30
_Fault = tuple[object, ...]


class Crashes(QObject):
    """A fault that repeats gets a line in the log and a toast, at most twice a minute."""

    damage_found = Signal(object)
    _caught = Signal(object)

    def __init__(self, window: MainWindow, log: Path, resume: Callable[[bool], object]) -> None:
        """`resume` is told whether the fault is a new one."""
        super().__init__(window)
        self._window, self._log, self._resume = window, log, resume
        self._last_told: dict[_Fault, float] = {}
        self._notice: Notice | None = None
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
        unlogged = self._write(error) if worth_telling else None
        if isinstance(error, DamagedSaveError):
            self.damage_found.emit(error)
        elif self._notice is None:
            try:
                if new or not _while_painting(error):
                    self._resume(new)
            except Exception as second:
                self.report(second)
            if new:
                self._tell(error, unlogged)
            elif worth_telling:
                self._window.toast("The same thing went wrong again. Nothing is lost.")

    def _write(self, error: BaseException) -> StorageError | None:
        from chaos_blackjack.storage import crash_log

        if sys.stderr:
            traceback.print_exception(error)
        try:
            crash_log.write(self._log, error)
        except StorageError as failure:
            return failure
        return None

    def _tell(self, error: BaseException, unlogged: StorageError | None) -> None:
        what = " ".join(f"{type(error).__name__}: {error}".split())[:160]
        where = (
            f"The details could not be written, because {unlogged}. They belong in:"
            if unlogged
            else "If you report it, please include this log:"
        )
        text = (
            "The game has met a fault of its own. Every move is saved before it is shown, "
            f"so play goes on from where you were.\n\n{what}\n\n{where}"
        )
        self._notice = PlaceNotice("Something went wrong", text, self._log)
        self._notice.closing.connect(self._forget_notice)
        self._window.open_dialog(self._notice)

    def _forget_notice(self) -> None:
        self._notice = None


def _fault(error: BaseException) -> _Fault:
    """Its kind, and the line that raised it."""
    frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return (type(error), *frames[-1:])


def _while_painting(error: BaseException) -> bool:
    """Such a fault leaves the screen in step with the save, and a new screen would repeat it."""
    names = (frame.f_code.co_name for frame, _ in traceback.walk_tb(error.__traceback__))
    return any(name.startswith(("paint", "draw")) for name in names)
