"""What a player's wins have opened."""

from typing import NamedTuple

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.campaign.trials import TIERS
from chaos_blackjack.gods import God


class Win(NamedTuple):
    god: God
    tier: int


class Finished(NamedTuple):
    """A run that is over, without its last round."""

    run: Run
    cause: str
    news: tuple[str, ...]


class Progress(NamedTuple):
    wins: tuple[Win, ...] = ()

    def after(self, run: Run) -> "Progress":
        """Counting the same run twice changes nothing."""
        win = Win(run.god, run.tier)
        return Progress((*self.wins, win)) if run.won and win not in self.wins else self

    def best_tier(self, god: God) -> int:
        """The hardest tier won with this patron, or 0."""
        return max((win.tier for win in self.wins if win.god is god), default=0)

    @property
    def top_tier(self) -> int:
        """The hardest tier that may be started, with any patron."""
        return min(max(map(self.best_tier, God)) + 1, len(TIERS))

    @property
    def unlocks(self) -> tuple[str, ...]:
        return tuple(b.id for b in BOONS.values() if 0 < b.unlock_tier <= self.best_tier(b.god))

    def news(self, run: Run) -> tuple[str, ...]:
        """What this run has opened, in words. Ask the progress from before it."""
        now = self.after(run)
        boons = [BOONS[new] for new in now.unlocks if new not in self.unlocks]
        lines = [f"New boon: {boon.name}. {boon.text}" for boon in boons]
        if now.top_tier > self.top_tier:
            lines.append(f"New tier: {TIERS[now.top_tier].name}. {TIERS[now.top_tier].text}")
        return tuple(lines)
