"""Running animations, all of which can jump to their end."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QAbstractAnimation, QObject, Signal

Draw = Callable[[float], None]


def eased(progress: float) -> float:
    """Fast at first, then settling."""
    return 1 - (1 - progress) ** 3


class Motion(QAbstractAnimation):
    """One clock for the whole scene. It stops when nothing moves, so rest costs nothing."""

    rested = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pace = 1.0
        """Multiplies every duration; at 0 all things are simply in their places."""
        self._running: dict[Hashable, tuple[int, float, Draw]] = {}

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def run(self, key: Hashable, milliseconds: float, draw: Draw) -> None:
        """Call `draw` with 0 up to 1. This replaces any animation of the same `key`."""
        self._running.pop(key, None)
        if not milliseconds * self.pace:
            draw(1.0)
            return
        if self.state() is not QAbstractAnimation.State.Running:
            self.start()
        self._running[key] = (self.currentTime(), milliseconds * self.pace, draw)
        draw(0.0)

    def later(self, key: Hashable, milliseconds: float, action: Callable[[], object]) -> None:
        def draw(progress: float) -> None:
            if progress == 1:
                action()

        self.run(key, milliseconds, draw)

    @contextmanager
    def at_once(self) -> Iterator[None]:
        pace, self.pace = self.pace, 0
        try:
            yield
        finally:
            self.pace = pace

    def end(self, key: Hashable) -> None:
        if entry := self._running.pop(key, None):
            entry[2](1.0)

    def finish(self) -> None:
        while self._running:
            self._running.pop(next(iter(self._running)))[2](1.0)
        self.stop()
        self.rested.emit()

    def duration(self) -> int:
        return -1

    def updateCurrentTime(self, now: int) -> None:
        if not self._running:
            if now:
                self.finish()
            return
        for key, entry in list(self._running.items()):
            if self._running.get(key) is entry:
                began, length, draw = entry
                progress = min(1.0, (now - began) / length)
                if progress == 1:
                    del self._running[key]
                draw(progress)
