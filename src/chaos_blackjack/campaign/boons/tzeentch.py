"""Seer boons give knowledge and feed the power; Schemer boons pay for patterns."""

from chaos_blackjack.campaign.bend import Boon, plus, times
from chaos_blackjack.campaign.deck import STARTING_SIZE, has_neighbours
from chaos_blackjack.engine.effects import Deed
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.gods import God

BOONS = (
    Boon(
        "third-eye",
        God.TZEENTCH,
        "Third Eye",
        "The dealer's hole card is shown before you decide, and wins pay +0.25 stakes.",
        trigger=lambda s: [Deed.SHOW_HOLE],
        once=True,
        win=lambda s: plus(0.25),
        build="Seer",
    ),
    Boon(
        "augury",
        God.TZEENTCH,
        "Augury",
        "The next card is shown whenever you must decide on 9 to 16.",
        trigger=lambda s: (
            [Deed.FORESEE] if 9 <= s.hand.total <= 16 and not s.run.turn.foreseen else []
        ),
        build="Seer",
    ),
    Boon(
        "warpfire",
        God.TZEENTCH,
        "Warpfire",
        "Wins pay +0.1 stakes for each flame, and each win in a round in which you used your "
        "power lights a flame.",
        win=lambda s: plus(0.1 * s.counted),
        grow=lambda s: s.counted + (s.won and s.powered),
        counter="Flames",
        build="Seer",
    ),
    Boon(
        "just-as-planned",
        God.TZEENTCH,
        "Just as Planned",
        "Wins pay ×2 in a round in which you used your power.",
        win=lambda s: times(2, s.powered),
        build="Seer",
    ),
    Boon(
        "familiar",
        God.TZEENTCH,
        "Familiar",
        "Every hand earns 1 favour, and wins pay +0.25 stakes.",
        win=lambda s: plus(0.25),
        favour=lambda _: 1,
        build="Seer",
    ),
    Boon(
        "mutation",
        God.TZEENTCH,
        "Mutation",
        "Your power costs 1 less, moves a card's value by up to 2, and changes the card for good.",
        terms=lambda t, _: t._replace(power_cost=t.power_cost - 1, twist_reach=2, twists_last=True),
        patron_only=True,
        build="Seer",
    ),
    Boon(
        "ninefold-path",
        God.TZEENTCH,
        "Ninefold Path",
        "Wins pay +2 stakes for each 9 in the hand, and +1 on a total of 19.",
        win=lambda s: plus(2 * s.ranks("9") + (s.hand.total == 19)),
        build="Schemer",
    ),
    Boon(
        "grand-design",
        God.TZEENTCH,
        "Grand Design",
        "Wins pay ×2.5 when the hand holds neighbouring ranks, such as 9 and 10, or an Ace with "
        "a King or a 2.",
        win=lambda s: times(2.5, has_neighbours(s.hand.cards)),
        build="Schemer",
    ),
    Boon(
        "prism",
        God.TZEENTCH,
        "Prism",
        "Wins pay +0.6 stakes for each suit in the hand after the first.",
        win=lambda s: plus(0.6 * (s.suits - 1)),
        build="Schemer",
    ),
    Boon(
        "grimoire",
        God.TZEENTCH,
        "Grimoire",
        "Wins pay +2 stakes for each Ace in the hand.",
        win=lambda s: plus(2 * s.ranks("A")),
        build="Schemer",
    ),
    Boon(
        "fickle-moon",
        God.TZEENTCH,
        "Fickle Moon",
        "Wins pay ×2.5 in every third round of a trial.",
        win=lambda s: times(2.5, s.run.played % 3 == 2),
        build="Schemer",
    ),
    Boon(
        "crooked-scales",
        God.TZEENTCH,
        "Crooked Scales",
        "Wins on an odd total pay ×1.75.",
        win=lambda s: times(1.75, s.hand.total % 2 == 1),
        build="Schemer",
    ),
    Boon(
        "sleight",
        God.TZEENTCH,
        "Sleight",
        "You may surrender your first two cards, and it costs nothing.",
        rules={"surrender": True},
        loss=lambda s: times(0, s.hand.status is Status.SURRENDERED),
        unlock_tier=1,
        build="Seer",
    ),
    Boon(
        "torn-pages",
        God.TZEENTCH,
        "Torn Pages",
        f"Wins pay +0.4 stakes for each card that your deck holds fewer than {STARTING_SIZE}.",
        win=lambda s: plus(0.4 * max(0, STARTING_SIZE - len(s.run.deck))),
        unlock_tier=2,
        build="Schemer",
    ),
)
