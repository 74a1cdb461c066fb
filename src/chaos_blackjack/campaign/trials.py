"""The eight trials, the tiers, and the rules and terms in force."""

from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from chaos_blackjack.campaign.bend import Bend, Champion, Terms
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.run import Run
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import Rules, Table

PURSE = 100 * CHIP
"""Every trial starts with this: the tribute takes all that the last one won."""
MIN_BET, MAX_BET = 5 * CHIP, PURSE
TRIBUTES = tuple(chips * CHIP for chips in (200, 450, 1000, 1900, 3200, 4800, 7000, 9500))
TRIALS = len(TRIBUTES)
ASCENSION = Rules(
    Table.ASCENSION,
    seats=1,
    any_21_is_blackjack=True,
    dealer_tricks=False,
    double=True,
    double_after_split=True,
    max_hands=3,
)


class Tier(NamedTuple):
    name: str
    text: str
    rounds: int
    reprieves: int
    slots: int


TIERS = {
    1: Tier(
        "Cultist", "20 rounds a trial, five boons, and one failed trial is forgiven.", 20, 1, 5
    ),
    2: Tier("Marked", "16 rounds a trial, five boons, and one failed trial is forgiven.", 16, 1, 5),
    3: Tier("Chosen", "16 rounds a trial, five boons, and nothing is forgiven.", 16, 0, 5),
    4: Tier("Exalted", "16 rounds a trial, four boons, and nothing is forgiven.", 16, 0, 4),
}


def champion(run: Run) -> Champion | None:
    """Who deals this trial; at the shrine, the trial to come."""
    return None if run.trial % 2 else upcoming_champion(run)[1]


def upcoming_champion(run: Run) -> tuple[int, Champion]:
    """The next trial that a champion deals, which may be this one, and who that is."""
    place = (run.trial - 1) // 2
    return 2 * place + 2, CHAMPIONS[run.champions[place]]


def silenced(run: Run) -> str | None:
    """The id of the held boon that does nothing in this trial."""
    dealer = champion(run)
    return run.boons[0].id if run.boons and dealer and dealer.silences_oldest else None


def in_force(run: Run) -> list[tuple[Bend, int]]:
    """The power, the boons and the champion, with what each has counted. Later ones prevail."""
    held = run.boons[1:] if silenced(run) else run.boons
    bends: list[tuple[Bend, int]] = [(POWERS[run.god], 0)]
    bends += [(BOONS[boon], counted) for boon, counted in held]
    if dealer := champion(run):
        bends.append((dealer, 0))
    return bends


def rules(run: Run) -> Rules:
    """The rules with which each round of this trial starts."""
    return _bent(tuple(bend for bend, _ in in_force(run) if bend.rules))


@lru_cache(maxsize=256)
def _bent(bends: tuple[Bend, ...]) -> Rules:
    changes: dict[str, Any] = {}
    for bend in bends:
        changes |= bend.rules
    return replace(ASCENSION, **changes)


def terms(run: Run) -> Terms:
    tier = TIERS[run.tier]
    found = Terms(
        tribute=TRIBUTES[run.trial - 1],
        rounds=tier.rounds,
        min_bet=MIN_BET,
        max_bet=MAX_BET,
        slots=tier.slots,
        power_cost=POWERS[run.god].cost,
    )
    for bend, _ in in_force(run):
        if bend.terms:
            found = bend.terms(found, run)
    return found


def rounds_left(run: Run) -> int:
    """A round in progress counts as left."""
    return terms(run).rounds - run.played
