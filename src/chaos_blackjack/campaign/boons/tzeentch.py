"""Seer boons give knowledge and feed the power; Schemer boons pay for patterns."""

from chaos_blackjack.campaign.deck import STARTING_SIZE
from chaos_blackjack.campaign.entry import Boon
from chaos_blackjack.engine.effects import (
    Costs,
    Counts,
    Deed,
    Does,
    Earns,
    Pays,
    Rule,
    Term,
)
from chaos_blackjack.engine.measures import (
    Above,
    Below,
    Between,
    Every,
    Fact,
    Is,
    Ranks,
)
from chaos_blackjack.engine.result import Result
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

_SEER, _SCHEMER = N_("Seer"), N_("Schemer")

BOONS = (
    Boon(
        "third-eye",
        God.TZEENTCH,
        N_("Third Eye"),
        N_("The dealer's hole card is shown before you decide, and wins pay +{stakes}."),
        [Does(Deed.SHOW_HOLE, once=True), Pays(stakes=0.25)],
        build=_SEER,
    ),
    Boon(
        "augury",
        God.TZEENTCH,
        N_("Augury"),
        N_("The next card is shown whenever you must decide on {least} to {most}."),
        [Does(Deed.FORESEE, when=Between(Fact.TOTAL, 9, 16))],
        build=_SEER,
    ),
    Boon(
        "warpfire",
        God.TZEENTCH,
        N_("Warpfire"),
        N_(
            "Wins pay +{stakes} for each flame, and each win in a round in which you used your "
            "power lights a flame."
        ),
        [Pays(stakes=0.1, per=Fact.COUNTED), Counts(Result.WIN, when=Fact.POWERED)],
        build=_SEER,
        counter=N_("Flames: {count}"),
    ),
    Boon(
        "just-as-planned",
        God.TZEENTCH,
        N_("Just as Planned"),
        N_("Wins pay ×{times} in a round in which you used your power."),
        [Pays(times=2, when=Fact.POWERED)],
        build=_SEER,
    ),
    Boon(
        "familiar",
        God.TZEENTCH,
        N_("Familiar"),
        N_("Every hand earns {favour} favour, and wins pay +{stakes}."),
        [Pays(stakes=0.25), Earns(1)],
        build=_SEER,
    ),
    Boon(
        "mutation",
        God.TZEENTCH,
        N_("Mutation"),
        N_(
            "Your power costs {power_cost} less, moves a card's value by up to {twist_reach}, "
            "and changes the card for good."
        ),
        [Term("power_cost", plus=-1), Term("twist_reach", to=2), Term("twists_last", to=1)],
        build=_SEER,
        patron_only=True,
    ),
    Boon(
        "ninefold-path",
        God.TZEENTCH,
        N_("Ninefold Path"),
        N_(
            "Wins pay +{stakes} for each {ranks} in the hand, and +{stakes2} on a total of {total}."
        ),
        [Pays(stakes=2, per=Ranks("9")), Pays(stakes=1, when=Is(Fact.TOTAL, 19))],
        build=_SCHEMER,
    ),
    Boon(
        "grand-design",
        God.TZEENTCH,
        N_("Grand Design"),
        N_(
            "Wins pay ×{times} when the hand holds neighbouring ranks, such as a Jack and a "
            "Queen; an Ace is both lowest and highest."
        ),
        [Pays(times=2.5, when=Fact.NEIGHBOURS)],
        build=_SCHEMER,
    ),
    Boon(
        "prism",
        God.TZEENTCH,
        N_("Prism"),
        N_("Wins pay +{stakes} for each suit in the hand beyond {suits}."),
        [Pays(stakes=0.6, per=Above(Fact.SUITS, 1))],
        build=_SCHEMER,
    ),
    Boon(
        "grimoire",
        God.TZEENTCH,
        N_("Grimoire"),
        N_("Wins pay +{stakes} for each {ranks} in the hand."),
        [Pays(stakes=2, per=Ranks("A"))],
        build=_SCHEMER,
    ),
    Boon(
        "fickle-moon",
        God.TZEENTCH,
        N_("Fickle Moon"),
        N_("Wins pay ×{times} in the last of every {round} rounds of a trial."),
        [Pays(times=2.5, when=Every(Fact.ROUND, 3))],
        build=_SCHEMER,
    ),
    Boon(
        "crooked-scales",
        God.TZEENTCH,
        N_("Crooked Scales"),
        N_("Wins on an odd total pay ×{times}."),
        [Pays(times=1.75, when=Fact.ODD_TOTAL)],
        build=_SCHEMER,
    ),
    Boon(
        "sleight",
        God.TZEENTCH,
        N_("Sleight"),
        N_("You may surrender a hand as it is dealt, and it costs nothing."),
        [Rule("surrender", True), Costs(times=0, when=Fact.SURRENDERED)],
        build=_SEER,
        unlock_tier=1,
    ),
    Boon(
        "torn-pages",
        God.TZEENTCH,
        N_("Torn Pages"),
        N_("Wins pay +{stakes} for each card that your deck holds fewer than {deck}."),
        [Pays(stakes=0.4, per=Below(Fact.DECK, STARTING_SIZE))],
        build=_SCHEMER,
        unlock_tier=2,
    ),
)
