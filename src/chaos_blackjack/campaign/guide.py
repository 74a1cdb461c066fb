"""A run in words: hints, the coach's caveats, the summary and the verdict."""

from collections.abc import Container
from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.campaign.bend import Bend
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.legal import awaits_rescue, fault, twists
from chaos_blackjack.campaign.powers import POWERS, Power
from chaos_blackjack.campaign.run import Act, Held, Run, Stage
from chaos_blackjack.campaign.trials import TIERS, TRIALS, champion, in_force, terms
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.gods import God

SOURCES: dict[str, Bend] = {**BOONS, **CHAMPIONS, **{power.id: power for power in POWERS.values()}}
"""Whatever an event's `source` may name."""


class Moment(StrEnum):
    BOON = "boon"
    BET = "bet"
    HAND = "hand"
    POWER = "power"
    RESCUE = "rescue"
    TWIST = "twist"
    SPOILS = "spoils"
    CHAMPION = "champion"
    FULL = "full"


HINTS = {
    Moment.BOON: "A boon stays with you, and bends every round. A stake is what you bet: on a bet "
    "of 10, “+2 stakes” wins 20 more chips.",
    Moment.BET: "Raise your purse to the tribute before the rounds run out. If it falls below the "
    "smallest bet, the trial is lost.",
    Moment.HAND: "The tally shows what this hand pays if it wins. Each card of your patron's suit "
    "that you draw earns 1 favour.",
    Moment.POWER: "You have the favour for your patron's power. Spend it now, or keep it for a "
    "bigger bet.",
    Moment.RESCUE: "Your power can save this hand. Accept the bust, and you keep your favour.",
    Moment.TWIST: "This is the next card. Change it, or just play on. If you stand, it is the "
    "dealer's next.",
    Moment.SPOILS: "Spoils buy rerolls and changes to your deck. The dealer draws from it too.",
    Moment.CHAMPION: "A champion deals, with a rule of their own. Read it before you bet.",
    Moment.FULL: "Your slots are full. A new boon replaces an old one, or skip them for spoils.",
}

_VERDICTS = {
    God.KHORNE: (
        "Weak. I did not even learn your name.",
        "You bled well. Now crawl, and bleed for ever.",
        "Eight trials. Eight skulls. Rise, and take up the axe.",
    ),
    God.NURGLE: (
        "Wilted so soon, little one? Never mind. The garden needs mulch.",
        "So nearly ripe! Grandfather loves you just as you are, all nine mouths of you.",
        "Look how you have grown! Come in, my dear. You need never be well again.",
    ),
    God.SLAANESH: (
        "Oh. Was that all of it?",
        "You were almost interesting. I shall keep what is left as a footstool.",
        "Exquisite. Take your wings, darling, and do it all again, but more.",
    ),
    God.TZEENTCH: (
        "What ends before it begins? You have just been the answer.",
        "In eight futures you rose. I have always preferred the ninth.",
        "You think that you chose each card. Keep that thought, prince. It was a gift.",
    ),
}


class Summary(NamedTuple):
    title: str
    verdict: str
    facts: tuple[tuple[str, str], ...]
    """Label and value, the seed among them."""
    boons: tuple[Held, ...]


def hint(run: Run, shown: Container[str] = ()) -> tuple[Moment, str] | None:
    """The first hint that fits this moment and is not among those `shown`."""
    shrine, betting = run.stage is Stage.SHRINE, run.stage is Stage.BETTING
    fits = {
        Moment.BOON: bool(run.offers),
        Moment.FULL: bool(run.offers) and len(run.boons) == terms(run).slots,
        Moment.SPOILS: shrine and run.spoils > 0,
        Moment.BET: betting,
        Moment.CHAMPION: betting and champion(run) is not None,
        Moment.RESCUE: awaits_rescue(run),
        Moment.TWIST: bool(twists(run)),
        Moment.HAND: run.stage is Stage.HAND,
        Moment.POWER: not fault(run, Act.POWER),
    }
    return next(((m, HINTS[m]) for m, now in fits.items() if now and m not in shown), None)


def power_text(run: Run) -> str:
    """The power's sentence, followed by that of any boon that changes how it works."""
    changes = (f"{b.name}: {b.text}" for b, _ in in_force(run) if getattr(b, "patron_only", False))
    return " ".join((POWERS[run.god].text, *changes))


def count_text(held: Held) -> str:
    """Such as "Skulls: 4", or nothing for a boon that does not grow."""
    counter = BOONS[held.id].counter
    return f"{counter}: {held.counted}" if counter else ""


def coach_caveats(run: Run) -> tuple[str, ...]:
    """The names of whatever makes plain blackjack's figures inexact now."""
    return tuple(
        bend.name
        for bend, _ in in_force(run)
        if (
            run.turn.powers
            if isinstance(bend, Power)
            else bend.rules or bend.win or bend.loss or bend.trigger
        )
    )


def trial_text(run: Run) -> str:
    """How the last round decided the trial, or nothing if it did not."""
    now = terms(run)
    tribute = chips_text(now.tribute)
    if run.stage in (Stage.PASSED, Stage.DAEMON):
        return f"The tribute of {tribute} is met."
    if run.stage not in (Stage.FORGIVEN, Stage.SPAWN):
        return ""
    if run.played >= now.rounds:
        why = f"The rounds ran out at {chips_text(run.purse)} of {tribute}."
    elif run.round and run.round.phase is Phase.OVER and run.purse < now.min_bet:
        why = "The purse cannot cover the smallest bet."
    else:
        return "The run was abandoned."
    return why + (
        f" {run.god.label} forgives you, this once." if run.stage is Stage.FORGIVEN else ""
    )


def summary(run: Run) -> Summary:
    passed = run.trial if run.won else run.trial - 1
    grade = 2 if run.won else int(passed >= TRIALS // 2)
    facts = (
        ("Patron", run.god.label),
        ("Tier", TIERS[run.tier].name),
        ("Trials passed", f"{passed} of {TRIALS}"),
        ("Rounds won", f"{run.record.wins} of {run.record.rounds}"),
        ("Best round", chips_text(run.record.best_win)),
        ("Powers used", str(run.record.powers)),
        ("Seed", run.seed),
    )
    title = "Daemonhood" if run.won else "Chaos spawn"
    return Summary(title, _VERDICTS[run.god][grade], facts, run.boons)
