"""What a shrine lays out, all of it drawn from the run's seed."""

from collections.abc import Sequence
from typing import TypeVar

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.entry import Boon
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.run import Run, Stock
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.engine.effects import Rarity
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.gods import God

T = TypeVar("T")

WEIGHTS = {Rarity.COMMON: 6, Rarity.UNCOMMON: 4, Rarity.RARE: 1}
WITHHELD = 3
WARES = 2


def with_offers(run: Run) -> Run:
    """The patron's boons but for the last, and none that is held or was just rerolled away."""
    if run.owed is None:
        return run
    gone = {bend.id for bend in (*run.offers, *run.boons)}
    lots = [boon for boon in _open_boons(run) for _ in range(WEIGHTS[boon.rarity])]
    drawn = _drawn(run, lots, f"offers/{run.trial}/{run.rerolls}")
    pool = [BOONS[name] for name in dict.fromkeys(boon.id for boon in drawn) if name not in gone]
    if run.owed is Rarity.RARE:
        rares = {boon.god: boon for boon in reversed(pool) if boon.rarity is Rarity.RARE}
        pool.sort(key=lambda boon: boon is not rares.get(boon.god))  # one of each god's
    own = [boon for boon in pool if boon.god is run.god][: terms(run).offers - 1]
    others = [boon for boon in pool if boon.god is not run.god]
    return run._replace(offers=tuple(boon.bend for boon in (own + others)[: terms(run).offers]))


def stock(run: Run) -> Stock:
    """A pact, two offerings, and the patron's marks with one other."""
    held = {bend.id for bend in (*run.gifts, *run.offerings)}
    pacts = [p for p in PACTS.values() if p.gift.open_to(run.unlocks) and p.gift.id not in held]
    wares = [o for o in OFFERINGS.values() if o.open_to(run.unlocks) and o.id not in held]
    own = [mark for mark, entry in MARKS.items() if entry.god is run.god]
    other = _drawn(run, [mark for mark in MARKS if mark not in own], f"marks/{run.trial}")[0]
    return Stock(
        pact=_drawn(run, pacts, f"pact/{run.trial}")[0].pact if pacts else None,
        wares=tuple(each.bend for each in _drawn(run, wares, f"wares/{run.trial}")[:WARES]),
        marks=(*own, other),
    )


def _open_boons(run: Run) -> list[Boon]:
    """Each god withholds some boons for the whole run, so that no build can be counted on."""
    order = [b for b in _drawn(run, tuple(BOONS.values()), "stock") if b.open_to(run.unlocks)]
    lesser = [boon for boon in order if boon.rarity is not Rarity.RARE and not boon.ally]
    withheld = {b.id for god in God for b in [b for b in lesser if b.god is god][:WITHHELD]}
    suits = {run.god.suit, *(boon.suit for boon in run.boons)}
    return [
        boon
        for boon in order
        if boon.id not in withheld
        and (boon.god is run.god or not boon.patron_only)
        and (not boon.ally or {boon.god.suit, boon.ally.suit} <= suits)
    ]


def _drawn(run: Run, items: Sequence[T], key: str) -> tuple[T, ...]:
    return shuffled(items, f"{run.seed}/{run.god}/{key}")
