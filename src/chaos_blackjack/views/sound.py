"""The game's sounds. Whatever is missing, be it library, device or file, the result is silence."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from chaos_blackjack.gods import God
from chaos_blackjack.views.hush import hushed

if TYPE_CHECKING:
    from chaos_blackjack.views.ambience import Ambience
    from chaos_blackjack.views.speaker import Speaker


class Sound(QObject):
    """Plays the WAV files of a folder by name, over the ambience of a god."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._folder = folder
        self._gain, self._ambient_gain = 1.0, 0.0
        self._god: God | None = None
        self._focused = True
        self._wanted = False
        self._tried = False
        self._speaker: Speaker | None = None
        self._ambiences: dict[God, Ambience] = {}

    def configure(self, volume: int, muted: bool, ambience: int = 0) -> None:
        """Set the volume of everything, and the ambience's share of it, each from 0 to 100."""
        self._gain = 0.0 if muted else _gain(volume)
        self._ambient_gain = self._gain * _gain(ambience)
        if self._speaker:
            self._tune()
        elif self._wanted:
            self.warm()

    def follow(self, god: God) -> None:
        """Whose ambience is heard from now on."""
        self._god = god
        self._tune()

    def set_focused(self, focused: bool) -> None:
        self._focused = focused
        self._tune()

    def warm(self) -> None:
        """Find the speakers now or, if sound is switched off, when it is switched on."""
        self._wanted = True
        if self._tried or not self._gain:
            return
        self._tried = True
        try:
            with hushed():
                from chaos_blackjack.views.ambience import Ambience
                from chaos_blackjack.views.speaker import Speaker
                from chaos_blackjack.views.stream import Output
        except ImportError:
            return
        output, loops = Output(self), self._folder / "ambience"
        self._speaker = Speaker(self._folder, output)
        self._ambiences = {god: Ambience(loops / f"{god}.wav", output) for god in God}
        self._tune()

    def play(self, name: str) -> None:
        """Start a sound and return at once. Before `warm` there is only silence."""
        if self._speaker and self._gain:
            self._speaker.play(name)

    def _tune(self) -> None:
        if self._speaker:
            self._speaker.set_gain(self._gain)
        for god, ambience in self._ambiences.items():
            ambience.fade_to(self._ambient_gain if self._focused and god == self._god else 0)


def _gain(volume: int) -> float:
    """Squared, so that a slider's steps sound even."""
    return (min(max(volume, 0), 100) / 100) ** 2
