"""The game's sounds. Whatever is missing, be it library, device or file, the result is silence."""

import wave
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QObject, QUrl, qInstallMessageHandler

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

MOST_AT_ONCE = 3


@dataclass
class _Voice:
    effect: "QSoundEffect"
    seconds: float
    ends: float = float("-inf")


class Sound(QObject):
    """Plays the WAV files of a folder by name."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folder
        self._gain = 1.0
        self._wanted = False
        self._tried = False
        self._devices: QMediaDevices | None = None
        self._voices: dict[str, _Voice] = {}

    def configure(self, volume: int, muted: bool) -> None:
        """Set the volume, from 0 to 100."""
        # Squared, so that the slider's steps sound even.
        self._gain = 0.0 if muted else (min(max(volume, 0), 100) / 100) ** 2
        for voice in self._voices.values():
            voice.effect.setVolume(self._gain)
            if not self._gain:
                _stop(voice)
        if self._wanted:
            self.warm()

    def warm(self) -> None:
        """Load the sounds now or, if they are switched off, when they are switched on."""
        self._wanted = True
        if self._tried or not self._gain:
            return
        self._tried = True
        with _hushed():
            try:
                from PySide6.QtMultimedia import QMediaDevices
            except ImportError:
                return
            with _without_plugins():
                self._devices = QMediaDevices(self)
                self._devices.audioOutputsChanged.connect(self._load)
                self._load()

    def play(self, name: str) -> None:
        """Start a sound and return at once. Before `warm` there is only silence."""
        if not self._gain:
            return
        voice, now = self._voices.get(name), monotonic()
        # A skipped animation asks for one sound many times in a frame.
        if voice is None or voice.ends - now > voice.seconds / 2:
            return
        others = [each for each in self._voices.values() if each.ends > now and each is not voice]
        with _hushed():
            if len(others) >= MOST_AT_ONCE:
                _stop(min(others, key=lambda each: each.ends))
            if voice.ends > now:
                _stop(voice)
            voice.effect.play()
        voice.ends = now + voice.seconds

    def _load(self) -> None:
        """Bind every sound to the default output, which changes as headphones come and go."""
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        with _hushed():
            for voice in self._voices.values():
                _stop(voice)
                voice.effect.deleteLater()
            self._voices.clear()
            if QMediaDevices.defaultAudioOutput().isNull():
                return
            for path in self._folder.glob("*.wav"):
                if seconds := _length(path):
                    effect = QSoundEffect(self)
                    effect.setVolume(self._gain)
                    effect.setSource(QUrl.fromLocalFile(path.absolute()))
                    self._voices[path.stem] = _Voice(effect, seconds)


def _stop(voice: _Voice) -> None:
    voice.effect.stop()
    voice.ends = float("-inf")


def _length(path: Path) -> float:
    """A sound's length in seconds, or 0 for a damaged file, about which Qt would warn."""
    try:
        with wave.open(str(path)) as file:
            frames = file.getnframes()
            size = frames * file.getnchannels() * file.getsampwidth()
            return frames / file.getframerate() if len(file.readframes(frames)) == size else 0
    except (OSError, EOFError, RuntimeError, ZeroDivisionError, wave.Error):
        return 0


@contextmanager
def _hushed() -> Iterator[None]:
    """Qt warns of each audio system that it tries and does not find, even when another works."""
    previous = qInstallMessageHandler(lambda *_: None)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)


@contextmanager
def _without_plugins() -> Iterator[None]:
    """Keep Qt from finding its FFmpeg backend, which is large and which WAV files do not need."""
    paths = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(paths)
