"""A profile's costliest errors. Each keeps coming back until it is answered right."""

from collections import deque

from chaos_blackjack.storage import decisions, snapshots
from chaos_blackjack.storage.database import Database

_AT_ONCE = 10

Ids = tuple[int, ...]


class Mistakes:
    def __init__(self, database: Database, profile: int) -> None:
        self._database, self._profile = database, profile
        self._name = f"mended/{profile}"
        self._mended: Ids = snapshots.load(database, self._name, Ids) or ()
        self._excused: list[int] = []
        self._queue: deque[decisions.Decision] = deque()

    def current(self) -> decisions.Decision | None:
        if not self._queue:
            but = (*self._mended, *self._excused)
            self._queue.extend(decisions.costliest(self._database, self._profile, but, _AT_ONCE))
        return self._queue[0] if self._queue else None

    def excuse(self) -> None:
        """For one that was judged by an earlier standard, and is no mistake by today's."""
        self._excused.append(self._queue.popleft().id)

    def put_off(self) -> None:
        self._queue.rotate(-1)

    def mend(self) -> None:
        mended = (*self._mended, self._queue[0].id)
        snapshots.save(self._database, self._name, mended, Ids)
        self._mended = mended
        self._queue.popleft()
