"""Swarm boons want many small cards; Decay boons feed on busts and losses."""

from chaos_blackjack.campaign.bend import Boon, plus, times
from chaos_blackjack.engine.effects import Deed
from chaos_blackjack.engine.money import Ratio
from chaos_blackjack.gods import God

BOONS = (
    Boon(
        "cloud-of-flies",
        God.NURGLE,
        "Cloud of Flies",
        "Wins pay +1.25 stakes for each card after the second.",
        win=lambda s: plus(1.25 * (len(s.hand.cards) - 2)),
        build="Swarm",
    ),
    Boon(
        "nurglings",
        God.NURGLE,
        "Nurglings",
        "Wins pay +1 stake for each 2, 3, 4 or 5 in the hand.",
        win=lambda s: plus(s.ranks("2345")),
        build="Swarm",
    ),
    Boon(
        "bloat",
        God.NURGLE,
        "Bloat",
        "Four cards without busting win at once, at 2:1.",
        rules={"trick_cards": 4, "trick_pays": Ratio(2, 1)},
        build="Swarm",
    ),
    Boon(
        "sevenfold-pox",
        God.NURGLE,
        "Sevenfold Pox",
        "Wins pay ×4 when the hand holds a 7.",
        win=lambda s: times(4, s.ranks("7") > 0),
        build="Swarm",
    ),
    Boon(
        "contagion",
        God.NURGLE,
        "Contagion",
        "Wins pay +0.5 stakes for each card of your patron's suit, then turn the hand's first "
        "card to that suit for good.",
        win=lambda s: plus(0.5 * s.suited(s.run.god.suit)),
        converts=lambda s: s.hand.cards[:1] if s.won else (),
        build="Swarm",
    ),
    Boon(
        "fester",
        God.NURGLE,
        "Fester",
        "Each loss opens a sore, and your next win pays +0.75 stakes for each and heals them all.",
        win=lambda s: plus(0.75 * s.counted),
        grow=lambda s: 0 if s.won else s.counted + s.lost,
        counter="Sores",
        build="Decay",
    ),
    Boon(
        "compost",
        God.NURGLE,
        "Compost",
        "Wins pay +0.25 stakes for each time you have lost by busting since taking this.",
        win=lambda s: plus(0.25 * s.counted),
        grow=lambda s: s.counted + s.bust,
        counter="Busts",
        build="Decay",
    ),
    Boon(
        "thick-hide",
        God.NURGLE,
        "Thick Hide",
        "A bust costs only a quarter of what it would.",
        loss=lambda s: times(0.25, s.bust),
        build="Decay",
    ),
    Boon(
        "lepers-bell",
        God.NURGLE,
        "Leper's Bell",
        "Wins on 16 or less pay ×3.",
        win=lambda s: times(3, s.hand.total <= 16),
        build="Decay",
    ),
    Boon(
        "grandfathers-love",
        God.NURGLE,
        "Grandfather's Love",
        "Your power costs 1 less, and wins pay ×3 in a round in which you used it.",
        terms=lambda t, _: t._replace(power_cost=t.power_cost - 1),
        win=lambda s: times(3, s.powered),
        patron_only=True,
        build="Decay",
    ),
    Boon(
        "rebirth",
        God.NURGLE,
        "Rebirth",
        "Once a round, a 10, Jack, Queen or King that busts you rots away for nothing.",
        trigger=lambda s: [Deed.REMOVE_LAST] if s.bust and s.hand.cards[-1].value == 10 else [],
        once=True,
        unlock_tier=1,
        build="Swarm",
    ),
    Boon(
        "slow-decay",
        God.NURGLE,
        "Slow Decay",
        "Trials last 3 more rounds, and wins pay +0.1 stakes for each round already played in "
        "the trial.",
        terms=lambda t, _: t._replace(rounds=t.rounds + 3),
        win=lambda s: plus(0.1 * s.run.played),
        unlock_tier=2,
        build="Decay",
    ),
)
