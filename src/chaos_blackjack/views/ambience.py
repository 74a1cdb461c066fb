"""The sound of a god's hall, which goes round and round.

Each loop has a stream of its own, filled far ahead. In the short sounds' stream it would break up
whenever a screen was built, and would wake the window a hundred times a second.
"""

from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from chaos_blackjack.views.mixer import LOOP_RATE, Loop, read_clip
from chaos_blackjack.views.stream import Output, Stream

AHEAD_MS = 2000
FADE_STEPS = 40
_STEP_MS = 20
_FEED_MS = 500


class Ambience(QObject):
    """One loop. Faded out, it holds only its place: no stream, samples or timer."""

    def __init__(self, path: Path, output: Output) -> None:
        super().__init__(output)
        self._path, self._output = path, output
        self._playing: tuple[Loop, Stream] | None = None
        self._place = 0
        self._gain = 0.0
        self._fade: list[float] = []
        """The gains still to come, the next of them last."""
        self._target = 0.0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tend)
        output.changed.connect(self._begin_again)

    def fade_to(self, gain: float) -> None:
        if gain == self._target and (self._playing or not gain):
            return
        self._target = gain
        shares = (step / FADE_STEPS for step in range(FADE_STEPS))
        self._fade = [gain + (self._gain - gain) * x * x * (3 - 2 * x) for x in shares]
        self._timer.start(0)

    def _begin_again(self) -> None:
        self._close()
        self.fade_to(self._target)

    def _tend(self) -> None:
        if not (self._fade or self._gain):
            self._close()
        elif playing := self._playing or self._open():
            loop, stream = self._playing = playing
            if self._fade:
                self._gain = self._fade.pop()
                stream.set_gain(self._gain)
            if stream.feed(loop):
                self._timer.start(_STEP_MS if self._fade else _FEED_MS)
            else:
                self._close()

    def _open(self) -> tuple[Loop, Stream] | None:
        clip = read_clip(self._path, LOOP_RATE)
        stream = self._output.open(LOOP_RATE, AHEAD_MS) if clip else None
        return (Loop(clip, self._place), stream) if stream else None

    def _close(self) -> None:
        self._timer.stop()
        self._gain = 0
        if self._playing:
            loop, stream = self._playing
            self._place = loop.played - LOOP_RATE * AHEAD_MS // 1000  # the buffer goes unheard
            stream.close()
            self._playing = None
