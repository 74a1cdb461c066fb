"""The formats of the save. `MIGRATIONS[n]` takes format n to n + 1, in the open transaction."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from chaos_blackjack.storage.formats import format_1, format_2

if TYPE_CHECKING:
    from chaos_blackjack.storage.database import Database

APPLICATION_ID = 0x43424A4B  # "CBJK"

Migration = Callable[["Database"], Iterator[float]]
"""It yields the share of its work that is done, as often as a progress bar should move."""

MIGRATIONS: tuple[Migration, ...] = (format_1.make, format_2.make)

OUTLINE_SUM = 2410489868
"""Of the present format's tables. A save that has it need not be compared with a new one."""
