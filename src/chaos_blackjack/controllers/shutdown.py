"""Quitting when the system asks: a logout, a closed terminal, Ctrl-C or `kill`."""

import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from PySide6.QtCore import QCoreApplication, QSocketNotifier, QTimer

_ENDINGS = [
    each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGINT", "SIGBREAK")
]
_AFTER_THE_LAUNCH_MS = 1000


@contextmanager
def quitting_on_signals() -> Iterator[None]:
    """The event loop ends between two events, never in the middle of a move."""
    with ExitStack() as stack:
        for ending in _ENDINGS:
            if signal.getsignal(ending) is not signal.SIG_IGN:  # as under nohup
                stack.callback(signal.signal, ending, signal.signal(ending, _quit_soon))
        timer = QTimer(singleShot=True)
        timer.timeout.connect(lambda: stack.enter_context(_waking()))
        timer.start(_AFTER_THE_LAUNCH_MS)
        stack.callback(timer.stop)
        yield


def _quit_soon(*_: object) -> None:
    QTimer.singleShot(0, lambda: QCoreApplication.exit(0))


@contextmanager
def _waking() -> Iterator[None]:
    """Python heeds a signal only when it next runs, and at rest that would be never."""
    import socket

    heard, told = socket.socketpair()
    with heard, told:
        told.setblocking(False)
        notifier = QSocketNotifier(heard.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: heard.recv(1))
        earlier = signal.set_wakeup_fd(told.fileno())
        try:
            yield
        finally:
            signal.set_wakeup_fd(earlier)
            notifier.setEnabled(False)
