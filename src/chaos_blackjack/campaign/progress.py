"""How runs have ended, and all that a player has to show for them."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from chaos_blackjack.campaign.feats import Feat
from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import passed, terms
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.gods import God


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


class Best(NamedTuple):
    """The furthest that a patron's runs have gone on after a win."""

    god: God
    trial: int
    """The last that was passed."""
    tier: int


class Unlocked(NamedTuple):
    content: tuple[str, ...] = ()
    """Boons, pacts, offerings and encounters."""
    tier: int | None = None
    feats: tuple[str, ...] = ()
    counts: tuple[int, ...] = ()
    """How many feats the player had with each of those, since card backs come by the count."""
    best: bool = False
    """Whether it set its patron's endless best."""

    def with_more(self, more: "Unlocked") -> "Unlocked":
        return Unlocked(
            self.content + more.content,
            more.tier or self.tier,
            self.feats + more.feats,
            self.counts + more.counts,
            self.best or more.best,
        )


class Finished(NamedTuple):
    """A run that is over or won, without its last round."""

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
    """It only ever grows: what was unlocked stays so, whatever a later release asks for it."""

    wins: tuple[Win, ...] = ()
    unlocks: tuple[str, ...] = ()
    feats: tuple[str, ...] = ()
    found: tuple[str, ...] = ()
    won_with: tuple[str, ...] = ()
    bests: tuple[Best, ...] = ()

    def after(self, run: Run) -> "Progress":
        """With its win and its endless best. Counting the same run twice changes nothing."""
        if not run.won:
            return self
        won, old = self.with_win(Win(run.god, run.tier)), self.endless_best(run.god)
        new = Best(run.god, passed(run), run.tier)
        if new.trial <= len(run.course) or (old and new <= old):
            return won
        return won._replace(bests=(*(best for best in self.bests if best != old), new))

    def with_win(self, win: Win) -> "Progress":
        return self if win in self.wins else self._replace(wins=(*self.wins, win))

    def with_feats(self, feats: Sequence[Feat[Any]]) -> "Progress":
        return self._replace(
            feats=merged(self.feats, (feat.id for feat in feats)),
            unlocks=merged(self.unlocks, (feat.prize for feat in feats if feat.prize)),
        )

    def best_tier(self, god: God) -> int:
        """The hardest tier won with this patron, or 0."""
        return max((win.tier for win in self.wins if win.god is god), default=0)

    def endless_best(self, god: God) -> Best | None:
        return next((best for best in self.bests if best.god is god), None)

    @property
    def top_tier(self) -> int:
        """The hardest tier that may be started, with any patron."""
        return min(max(map(self.best_tier, God)) + 1, len(TIERS))

    def since(self, earlier: "Progress") -> Unlocked:
        had = len(earlier.feats)
        return Unlocked(
            self.unlocks[len(earlier.unlocks) :],
            self.top_tier if self.top_tier > earlier.top_tier else None,
            self.feats[had:],
            tuple(range(had + 1, len(self.feats) + 1)),
            self.bests != earlier.bests,
        )


def merged(old: Iterable[str], new: Iterable[str]) -> tuple[str, ...]:
    """Each once, in the order in which they came."""
    return tuple(dict.fromkeys((*old, *new)))


def cause(run: Run) -> Cause | None:
    """None while the trial goes on."""
    if run.tribute_met:
        return Cause.TRIBUTE_MET
    if run.stage not in (Stage.FORGIVEN, Stage.SPAWN):
        return None
    if run.corrupted:
        return Cause.CORRUPTED
    now = terms(run)
    if run.played >= now.rounds:
        return Cause.OUT_OF_ROUNDS
    if run.round and run.round.phase is Phase.OVER and run.purse < now.min_bet:
        return Cause.OUT_OF_CHIPS
    return Cause.ABANDONED
