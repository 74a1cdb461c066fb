"""Where a reader is in the Chronicle, which a replay comes back to."""

from enum import Enum, auto
from typing import NamedTuple

from chaos_blackjack.engine.rules import Table
from chaos_blackjack.records.chronicle import Filter
from chaos_blackjack.records.periods import Period


class Tab(Enum):
    OVERVIEW = auto()
    SKILL = auto()
    ROUNDS = auto()
    RUNS = auto()


class Bookmark(NamedTuple):
    profile: int
    table: Table | None = None
    period: Period = Period()
    tab: Tab = Tab.OVERVIEW

    @property
    def filter(self) -> Filter:
        return Filter(self.profile, self.table, *self.period.seconds)
