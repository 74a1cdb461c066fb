"""How runs have ended, and what a player's wins have opened."""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.gods import God

_PRIZES = {
    God.KHORNE: ("brass-throne", "last-stand"),
    God.NURGLE: ("rebirth", "slow-decay"),
    God.SLAANESH: ("courtesan", "brief-candle"),
    God.TZEENTCH: ("sleight", "torn-pages"),
}
"""For a win with that god at the first tier, and at the second."""


class Cause(StrEnum):
    """What decided a trial."""

    TRIBUTE_MET = "tribute met"
    OUT_OF_ROUNDS = "out of rounds"
    OUT_OF_CHIPS = "out of chips"
    ABANDONED = "abandoned"
    CORRUPTED = "corrupted"


class Win(NamedTuple):
    god: God
    tier: int


class Unlocked(NamedTuple):
    boons: tuple[str, ...] = ()
    tier: int | None = None


class Finished(NamedTuple):
    """A run that is over, without its last round."""

    run: Run
    cause: Cause
    unlocked: Unlocked


class PastRun(NamedTuple):
    id: int
    time: int
    """When it ended."""
    finished: Finished
    rounds: range
    """Its own are the profile's rounds of Ascension with an id in this range."""


class Progress(NamedTuple):
    wins: tuple[Win, ...] = ()

    def after(self, run: Run) -> "Progress":
        """Counting the same run twice changes nothing."""
        return self.with_win(Win(run.god, run.tier)) if run.won else self

    def with_win(self, win: Win) -> "Progress":
        return self if win in self.wins else Progress((*self.wins, win))

    def best_tier(self, god: God) -> int:
        """The hardest tier won with this patron, or 0."""
        return max((win.tier for win in self.wins if win.god is god), default=0)

    @property
    def top_tier(self) -> int:
        """The hardest tier that may be started, with any patron."""
        return min(max(map(self.best_tier, God)) + 1, len(TIERS))

    @property
    def unlocks(self) -> tuple[str, ...]:
        return tuple(boon for god in God for boon in _PRIZES[god][: self.best_tier(god)])

    def unlocked_by(self, win: Win) -> Unlocked:
        now = self.with_win(win)
        boons = tuple(boon for boon in now.unlocks if boon not in self.unlocks)
        return Unlocked(boons, now.top_tier if now.top_tier > self.top_tier else None)


def cause(run: Run) -> Cause | None:
    """None while the trial goes on."""
    if run.tribute_met:
        return Cause.TRIBUTE_MET
    if run.stage not in (Stage.FORGIVEN, Stage.SPAWN):
        return None
    if run.corruption >= SPAWNING:
        return Cause.CORRUPTED
    now = terms(run)
    if run.played >= now.rounds:
        return Cause.OUT_OF_ROUNDS
    if run.round and run.round.phase is Phase.OVER and run.purse < now.min_bet:
        return Cause.OUT_OF_CHIPS
    return Cause.ABANDONED
