"""Every entry of every kind, by id."""

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import BOUND
from chaos_blackjack.campaign.champions import CHAMPIONS, FURIES
from chaos_blackjack.campaign.doors import PERILS
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.pacts import PACTS
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.tiers import TIERS

_OTHERS = {
    entry.id: entry
    for entries in (
        *(each.values() for each in (CHAMPIONS, FURIES, BOUND, POWERS, MARKS)),
        *(each.values() for each in (OFFERINGS, PERILS, TIERS)),
        *((pact.gift, pact.mutation) for pact in PACTS.values()),
        *(encounter.choices for encounter in ENCOUNTERS.values()),
    )
    for entry in entries
}


def entries() -> list[Entry]:
    return [*BOONS.values(), *_OTHERS.values()]


def entry_of(source: str) -> Entry | None:
    """None if this release has dropped it. A run that holds it plays on all the same."""
    return BOONS.get(source) or _OTHERS.get(source)
