"""Changes that write to the save, and may fail to."""

from collections.abc import Callable

from chaos_blackjack.storage.errors import SaveError


class Saver:
    def __init__(self, tell_failure: Callable[[SaveError], object]) -> None:
        self._tell_failure = tell_failure

    def saved(self, change: Callable[[], object]) -> bool:
        """Make the change. If it cannot be saved, the player is told why."""
        try:
            change()
        except SaveError as error:
            self._tell_failure(error)
            return False
        return True
