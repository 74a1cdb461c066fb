"""When each first-time hint is due."""

from collections.abc import Container
from enum import StrEnum

from chaos_blackjack.campaign.legal import awaits_rescue, fault, twists
from chaos_blackjack.campaign.run import Run, Stage
from chaos_blackjack.campaign.shrine import corruption_for
from chaos_blackjack.campaign.trials import champion, terms
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.commands import Offer, UsePower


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
    MARK = "mark"
    MARKING = "marking"
    RIVAL = "rival"
    PACT = "pact"
    CORRUPTION = "corruption"
    BIND = "bind"
    DOORS = "doors"
    ENCOUNTER = "encounter"
    OFFERING = "offering"
    ENRAGED = "enraged"
    LEAD = "lead"
    OVERSHOOT = "overshoot"
    ENDLESS = "endless"


def hint(run: Run, shown: Container[str] = ()) -> Hint | None:
    """The first that fits this moment and is not among those `shown`."""
    shrine, betting = run.stage is Stage.SHRINE, run.stage is Stage.BETTING
    playing = run.round if run.stage is Stage.HAND else None
    in_view = (playing.dealer.cards[0], *playing.hand_in_play.cards) if playing else ()
    fits = {
        Hint.BOON: bool(run.offers),
        Hint.FULL: bool(run.offers) and len(run.boons) >= terms(run).slots,
        Hint.RIVAL: any(corruption_for(run, offer) for offer in run.offers),
        Hint.ENDLESS: shrine and run.endless,
        Hint.PACT: shrine and run.stock.pact is not None,
        Hint.BIND: shrine and run.stock.captive is not None,
        Hint.SPOILS: shrine and run.spoils > 0,
        Hint.MARKING: shrine and bool(run.stock.marks),
        Hint.DOORS: run.stage is Stage.DOORS,
        Hint.ENCOUNTER: run.stage is Stage.ENCOUNTER,
        Hint.BET: betting,
        Hint.CHAMPION: betting and champion(run) is not None,
        Hint.ENRAGED: betting and run.enraged,
        Hint.LEAD: betting and bool(run.round and run.round.known.next),
        Hint.CORRUPTION: (betting or shrine) and run.corruption > 0,
        Hint.OVERSHOOT: betting and 3 * run.purse > 2 * terms(run).tribute,
        Hint.RESCUE: awaits_rescue(run),
        Hint.TWIST: bool(twists(run)),
        Hint.HAND: playing is not None,
        Hint.MARK: any(card.mark not in ("", Mark.BOUND) for card in in_view),
        Hint.POWER: not fault(run, UsePower()),
        Hint.OFFERING: any(not fault(run, Offer(each.id)) for each in run.offerings),
    }
    return next((each for each, now in fits.items() if now and each not in shown), None)
