"""A stream to the sound system.

It is a QAudioSink because Linux takes a QSoundEffect for a system sound, and mutes it with them.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QCoreApplication, QIODevice, QObject, Signal
from PySide6.QtMultimedia import QAudioDevice, QAudioFormat, QAudioSink, QMediaDevices

from chaos_blackjack.views.hush import hushed
from chaos_blackjack.views.mixer import Converter, Loop, Mixer


class Stream:
    def __init__(self, device: QAudioDevice, rate: int, ahead_ms: int, parent: QObject) -> None:
        form = QAudioFormat()
        form.setSampleRate(rate)
        form.setChannelCount(1)
        form.setSampleFormat(QAudioFormat.SampleFormat.Float)
        if not device.isFormatSupported(form):  # Windows may offer only its own
            form = device.preferredFormat()
            form.setSampleFormat(QAudioFormat.SampleFormat.Float)
        self._converter = Converter(rate, form.sampleRate(), form.channelCount())
        self._sink = QAudioSink(device, form, parent)
        self._sink.setBufferSize(form.bytesForDuration(ahead_ms * 1000))
        self._inlet: QIODevice | None = self._sink.start()

    def feed(self, source: Mixer | Loop) -> bool:
        """Fill the buffer. False if the device has failed."""
        # By name, since PySide has had two classes for these states.
        if self._inlet is None or self._sink.state().name == "StoppedState":
            return False
        if mix := source.take(self._converter.samples_for(self._sink.bytesFree())):
            self._inlet.write(self._converter.convert(mix))
        return True

    def set_gain(self, gain: float) -> None:
        """It acts on what is already in the buffer too."""
        self._sink.setVolume(gain)

    def close(self) -> None:
        with hushed():
            self._sink.reset()
        self._sink.deleteLater()


class Output(QObject):
    """The default output, which changes as headphones come and go."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        with hushed(), _without_plugins():
            self._devices = QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._follow)
            self._device = QMediaDevices.defaultAudioOutput()  # the first call is slow

    def open(self, rate: int, ahead_ms: int) -> Stream | None:
        if self._device.isNull():  # asking again would cost every key a millisecond
            return None
        with hushed(), _without_plugins():
            device = QMediaDevices.defaultAudioOutput()
            return None if device.isNull() else Stream(device, rate, ahead_ms, self)

    def _follow(self) -> None:
        if (device := QMediaDevices.defaultAudioOutput()) != self._device:
            self._device = device
            self.changed.emit()


@contextmanager
def _without_plugins() -> Iterator[None]:
    """Keep Qt from finding its FFmpeg backend, which is large and which a sink does not need."""
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(paths)
