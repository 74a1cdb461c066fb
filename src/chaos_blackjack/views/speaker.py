"""The one stream to the sound system, open only while there is something to hear.

It is a QAudioSink because Linux takes a QSoundEffect for a system sound, and mutes it with them.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QIODevice, QObject, Qt, QTimer
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices

from chaos_blackjack.views.hush import hushed
from chaos_blackjack.views.mixer import RATE, Converter, Mixer, read_clip

AHEAD_MS = 70
"""Mixed in advance: enough to last out slow frames, and the most that a second sound waits."""
REST_MS = 3000
"""Of silence, before the stream is closed. It outlasts the pauses within a round."""
_FEED_MS = 10


class _Stream:
    def __init__(self, device: QAudioDevice, parent: QObject) -> None:
        self.device = device
        form = QAudioFormat()
        form.setSampleRate(RATE)
        form.setChannelCount(1)
        form.setSampleFormat(QAudioFormat.SampleFormat.Float)
        if not device.isFormatSupported(form):  # Windows may offer only its own
            form = device.preferredFormat()
            form.setSampleFormat(QAudioFormat.SampleFormat.Float)
        self._converter = Converter(form.sampleRate(), form.channelCount())
        self._sink = QAudioSink(device, form, parent)
        self._sink.setBufferSize(form.bytesForDuration(AHEAD_MS * 1000))
        self._inlet: QIODevice | None = self._sink.start()

    def feed(self, mixer: Mixer) -> bool:
        """Fill the buffer. False if the device has failed."""
        # By name, since PySide has had two classes for these states.
        if self._inlet is None or self._sink.state().name == "StoppedState":
            return False
        if mix := mixer.take(self._converter.samples_for(self._sink.bytesFree())):
            self._inlet.write(self._converter.convert(mix))
        return True

    def close(self) -> None:
        self._sink.reset()
        self._sink.deleteLater()


class Speaker(QObject):
    """Plays through the default output, which changes as headphones come and go."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._mixer = Mixer()
        self._clips = {path.stem: read_clip(path) for path in folder.glob("*.wav")}
        self._stream: _Stream | None = None
        self._feeder = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._feeder.timeout.connect(self._feed)
        self._rest = QTimer(self, singleShot=True, interval=REST_MS)
        self._rest.timeout.connect(self._close)
        with hushed(), _without_plugins():
            self._devices = QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._follow_output)
            QMediaDevices.defaultAudioOutput()  # the first call is slow

    def set_gain(self, gain: float) -> None:
        self._mixer.gain = gain
        if not gain:
            self._stop()

    def play(self, name: str) -> None:
        if clip := self._clips.get(name):
            self._mixer.add(clip)
            # Not before the window's present work is done, which could outlast the buffer.
            self._feeder.start(0)

    def _stop(self) -> None:
        self._mixer.clear()
        self._feeder.stop()
        self._close()

    def _follow_output(self) -> None:
        if self._stream and self._stream.device != QMediaDevices.defaultAudioOutput():
            self._close()

    def _feed(self) -> None:
        self._rest.start()
        self._stream = self._stream or self._open()
        if self._stream is None or not self._stream.feed(self._mixer):
            self._stop()
        elif self._mixer.sounding:
            self._feeder.start(_FEED_MS)

    def _open(self) -> _Stream | None:
        with hushed(), _without_plugins():
            device = QMediaDevices.defaultAudioOutput()
            return None if device.isNull() else _Stream(device, self)

    def _close(self) -> None:
        if self._stream:
            with hushed():
                self._stream.close()
            self._stream = None


@contextmanager
def _without_plugins() -> Iterator[None]:
    """Keep Qt from finding its FFmpeg backend, which is large and which a sink does not need."""
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(paths)
