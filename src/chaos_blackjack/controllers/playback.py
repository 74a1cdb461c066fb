"""Feeding events to the models at a pace that people can follow."""

from collections import deque
from collections.abc import Iterable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from chaos_blackjack.engine.events import Asked, Event
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views.table import timing
from chaos_blackjack.views.table.motion import Motion


class Playback(QObject):
    finished = Signal()
    """The models have caught up with the game."""

    def __init__(
        self, model: TableModel, settings: SettingsModel, motion: Motion, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._model, self._settings, self._motion = model, settings, motion
        self._queue: deque[Event] = deque()
        self.busy = False
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    def play(self, events: Iterable[Event]) -> None:
        self._queue.extend(events)
        self.busy = True
        if timing.pace(self._settings.value.speed):
            self._advance()
        else:
            self.skip()

    def skip(self) -> None:
        """Jump to the end of everything that is running or waiting."""
        self._motion.finish()
        if self.busy:
            events = list(self._queue)
            self._queue.clear()
            self._model.hurry_through(events)
            self._advance()

    def stop(self) -> None:
        self._timer.stop()
        self._queue.clear()
        self.busy = False

    def _advance(self) -> None:
        self._timer.stop()
        while self._queue:
            event = self._queue.popleft()
            by_bot = isinstance(event, Asked) and not self._model.seats[event.seat].player.human
            pause = timing.pause_after(event, self._model.picture, by_bot)
            self._model.apply(event)
            if pause:
                self._timer.start(round(pause * timing.pace(self._settings.value.speed)))
                return
        self.busy = False
        self.finished.emit()
