"""A run of Ascension, as far as the window has shown it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.campaign.hints import Hint
from chaos_blackjack.campaign.run import Run, RunCommand
from chaos_blackjack.engine.visibility import Sight


class RunModel(QObject):
    """In a trial it changes only once playback has caught up, so that it spoils no reveal."""

    changed = Signal()

    def __init__(self, run: Run, fault: Callable[[RunCommand], str | None]) -> None:
        super().__init__()
        self.run = run
        self.fault = fault
        """Why a command is not allowed now, or None if it is."""
        self.hint: Hint | None = None
        self.sight: Sight | None = None
        """While a hand waits for a decision."""

    def show(self, run: Run, hint: Hint | None, sight: Sight | None = None) -> None:
        self.run, self.hint, self.sight = run, hint, sight
        self.changed.emit()
