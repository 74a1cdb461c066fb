"""The stream of short sounds, open only while there is something to hear."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer

from chaos_blackjack.views.mixer import RATE, Mixer, read_clip
from chaos_blackjack.views.stream import Output, Stream

AHEAD_MS = 70
"""Mixed in advance: enough to last out slow frames, and the most that a second sound waits."""
REST_MS = 3000
"""Of silence, before the stream is closed. It outlasts the pauses within a round."""
_FEED_MS = 10


class Speaker(QObject):
    def __init__(self, folder: Path, output: Output) -> None:
        super().__init__(output)
        self._output = output
        self._mixer = Mixer()
        self._clip = cache(lambda name: read_clip(folder / f"{name}.wav"))
        self._stream: Stream | None = None
        self._feeder = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._feeder.timeout.connect(self._feed)
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._close)
        output.changed.connect(self._close)

    def set_gain(self, gain: float) -> None:
        self._mixer.gain = gain
        if not gain:
            self._stop()

    def play(self, name: str) -> None:
        if clip := self._clip(name):
            self._mixer.add(clip)
            # Not before the window's present work is done, which could outlast the buffer.
            self._feeder.start(0)

    def _stop(self) -> None:
        self._mixer.clear()
        self._feeder.stop()
        self._close()

    def _feed(self) -> None:
        self._rest.start()
        self._stream = self._stream or self._output.open(RATE, AHEAD_MS)
        if self._stream is None or not self._stream.feed(self._mixer):
            self._stop()
        elif self._mixer.sounding:
            self._feeder.start(_FEED_MS)

    def _close(self) -> None:
        if self._stream:
            self._stream.close()
            self._stream = None
