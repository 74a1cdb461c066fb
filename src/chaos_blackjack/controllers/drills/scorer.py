"""Timing each answer, and keeping it in the profile's notebook."""

from collections.abc import Callable
from datetime import date
from functools import partial
from time import monotonic

from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.records.drills import Drill, Marking
from chaos_blackjack.storage.notebooks import Notebook
from chaos_blackjack.views.drills.screen import DrillsScreen
from chaos_blackjack.views.sound import Sound

_LONGEST_THOUGHT = 30.0
"""In seconds. Beyond it the player was away, and one such answer would swamp their pace."""


def today() -> int:
    return date.today().toordinal()


class Scorer:
    def __init__(self, notebook: Notebook, screen: DrillsScreen, saver: Saver, sound: Sound):
        self.notebook, self._screen, self._saver, self._sound = notebook, screen, saver, sound
        self._drill = Drill.CHART
        self._since = monotonic()
        self._helped = False

    @property
    def seconds(self) -> float:
        return monotonic() - self._since

    def take_up(self, drill: Drill) -> None:
        self._drill = drill
        self._screen.show_record(self.notebook.record(drill, today()))

    def start_clock(self) -> None:
        self._since, self._helped = monotonic(), False

    def note_help(self) -> None:
        """The answer has been shown, so giving it proves nothing."""
        self._helped = True

    def keep(self, change: Callable[[], object]) -> bool:
        return self._saver.saved(change)

    def mark(self, right: bool, topic: str = "", seconds: float | None = None) -> Marking:
        """Without `seconds`, the answer took until now."""
        if seconds is None:
            seconds = min(self.seconds, _LONGEST_THOUGHT)
        scored = not (right and self._helped)
        note = partial(self.notebook.note, self._drill, right, seconds, today(), topic)
        kept = scored and self.keep(note)
        self.take_up(self._drill)
        self._sound.play("chips" if right else "prompt")
        return Marking(
            right, scored, self.notebook.recall(topic) if kept and topic else None, today()
        )
