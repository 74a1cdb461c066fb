"""The game's sounds. Whatever is missing, be it library, device or file, the result is silence."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from chaos_blackjack.views.hush import hushed

if TYPE_CHECKING:
    from chaos_blackjack.views.speaker import Speaker


class Sound(QObject):
    """Plays the WAV files of a folder by name."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folder
        self._gain = 1.0
        self._wanted = False
        self._tried = False
        self._speaker: Speaker | None = None

    def configure(self, volume: int, muted: bool) -> None:
        """Set the volume, from 0 to 100."""
        # Squared, so that the slider's steps sound even.
        self._gain = 0.0 if muted else (min(max(volume, 0), 100) / 100) ** 2
        if self._speaker:
            self._speaker.set_gain(self._gain)
        elif self._wanted:
            self.warm()

    def warm(self) -> None:
        """Find the speakers now or, if sound is switched off, when it is switched on."""
        self._wanted = True
        if self._tried or not self._gain:
            return
        self._tried = True
        try:
            with hushed():
                from chaos_blackjack.views.speaker import Speaker
        except ImportError:
            return
        self._speaker = Speaker(self._folder, self)
        self._speaker.set_gain(self._gain)

    def play(self, name: str) -> None:
        """Start a sound and return at once. Before `warm` there is only silence."""
        if self._speaker and self._gain:
            self._speaker.play(name)
