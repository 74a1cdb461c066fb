"""When each first-time hint is due."""

from collections.abc import Container
from enum import StrEnum

from chaos_blackjack.campaign.legal import awaits_rescue, fault, twists
from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.campaign.trials import champion, terms
from chaos_blackjack.engine.commands import UsePower


class Hint(StrEnum):
    BOON = "boon"
    BET = "bet"
    HAND = "hand"
    POWER = "power"
    RESCUE = "rescue"
    TWIST = "twist"
    SPOILS = "spoils"
    CHAMPION = "champion"
    FULL = "full"


def hint(run: Run, shown: Container[str] = ()) -> Hint | None:
    """The first that fits this moment and is not among those `shown`."""
    shrine, betting = run.stage is Stage.SHRINE, run.stage is Stage.BETTING
    fits = {
        Hint.BOON: bool(run.offers),
        Hint.FULL: bool(run.offers) and len(run.boons) == terms(run).slots,
        Hint.SPOILS: shrine and run.spoils > 0,
        Hint.BET: betting,
        Hint.CHAMPION: betting and champion(run) is not None,
        Hint.RESCUE: awaits_rescue(run),
        Hint.TWIST: bool(twists(run)),
        Hint.HAND: run.stage is Stage.HAND,
        Hint.POWER: not fault(run, UsePower()),
    }
    return next((each for each, now in fits.items() if now and each not in shown), None)
