"""Where a reader is in the Chronicle, which a replay comes back to."""

from enum import Enum, auto
from typing import NamedTuple

from chaos_blackjack.engine.rules import Table
from chaos_blackjack.records.chronicle import Filter, Sieve
from chaos_blackjack.records.periods import Period


class Tab(Enum):
    OVERVIEW = auto()
    SKILL = auto()
    ROUNDS = auto()
    RUNS = auto()


class RunRounds(NamedTuple):
    ended: int
    ids: range


class Bookmark(NamedTuple):
    profile: int
    table: Table | None = None
    period: Period = Period()
    tab: Tab = Tab.OVERVIEW
    run: RunRounds | None = None
    """With the table of Ascension, the one run to tell of."""
    sieve: Sieve = False
    """For the list of rounds alone."""

    @property
    def filter(self) -> Filter:
        chosen = Filter(self.profile, self.table, *self.period.seconds)
        return chosen._replace(rounds=self.run.ids) if self.run else chosen
