"""Perfection boons want one flawless hand; Excess boons want more, and charge for it."""

from chaos_blackjack.campaign.entry import Boon
from chaos_blackjack.engine.effects import Costs, Counts, Earns, Pays, Rule, Term
from chaos_blackjack.engine.measures import Above, Fact, Is, Ranks
from chaos_blackjack.engine.result import Result
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

_PERFECTION, _EXCESS = N_("Perfection"), N_("Excess")
_CUP, _SIXES, _PAST_21 = 22, Ranks("6"), Above(Fact.TOTAL, 21)

BOONS = (
    Boon(
        "flawless",
        God.SLAANESH,
        N_("Flawless"),
        N_("A Blackjack wins ×{times}."),
        [Pays(times=3, when=Fact.BLACKJACK)],
        build=_PERFECTION,
    ),
    Boon(
        "jewelled-crown",
        God.SLAANESH,
        N_("Jewelled Crown"),
        N_("Wins pay +{stakes} for each jewel, and each winning Blackjack sets a jewel."),
        [Pays(stakes=0.25, per=Fact.COUNTED), Counts(Result.WIN, when=Fact.BLACKJACK)],
        build=_PERFECTION,
        counter=N_("Jewels: {count}"),
    ),
    Boon(
        "mirror",
        God.SLAANESH,
        N_("Mirror"),
        N_("Wins pay ×{times} when the hand holds a pair of the same value."),
        [Pays(times=3, when=Fact.PAIR)],
        build=_PERFECTION,
    ),
    Boon(
        "silken-cord",
        God.SLAANESH,
        N_("Silken Cord"),
        N_("Wins pay ×{times} when the hand is all of the same suit."),
        [Pays(times=5, when=Fact.ONE_SUIT)],
        build=_PERFECTION,
    ),
    Boon(
        "denial",
        God.SLAANESH,
        N_("Denial"),
        N_("Wins with only {cards} cards pay ×{times}."),
        [Pays(times=2, when=Is(Fact.CARDS, 2))],
        build=_PERFECTION,
    ),
    Boon(
        "vanity",
        God.SLAANESH,
        N_("Vanity"),
        N_("Wins pay +{stakes} for each favour that you hold."),
        [Pays(stakes=0.15, per=Fact.FAVOUR)],
        build=_PERFECTION,
    ),
    Boon(
        "exquisite-pain",
        God.SLAANESH,
        N_("Exquisite Pain"),
        N_("Wins pay ×{times}, but losses cost ×{times2}."),
        [Pays(times=2), Costs(times=1.5)],
        build=_EXCESS,
    ),
    Boon(
        "one-more-cup",
        God.SLAANESH,
        N_("One More Cup"),
        N_("You bust only above {bust_over}, and wins on exactly {total} pay ×{times}."),
        [Rule("bust_over", _CUP), Pays(times=3, when=Is(Fact.TOTAL, _CUP))],
        build=_EXCESS,
    ),
    Boon(
        "sacred-six",
        God.SLAANESH,
        N_("Sacred Six"),
        N_("Each {ranks} in the hand earns {favour} favour, and pays +{stakes} in a win."),
        [Pays(stakes=3, per=_SIXES), Earns(2, per=_SIXES)],
        build=_EXCESS,
    ),
    Boon(
        "siren-song",
        God.SLAANESH,
        N_("Siren Song"),
        N_("The dealer must draw to {dealer_stands_on}."),
        [Rule("dealer_stands_on", 20)],
        build=_EXCESS,
    ),
    Boon(
        "craving",
        God.SLAANESH,
        N_("Craving"),
        N_("Wins pay ×{times}, but each costs {favour} favour."),
        [Pays(times=1.75), Earns(-1, on=Result.WIN)],
        build=_EXCESS,
    ),
    Boon(
        "rapture",
        God.SLAANESH,
        N_("Rapture"),
        N_("Wins above {total} pay ×{times} and earn {favour} favour."),
        [Pays(times=4, when=_PAST_21), Earns(1, on=Result.WIN, when=_PAST_21)],
        build=_EXCESS,
        patron_only=True,
    ),
    Boon(
        "courtesan",
        God.SLAANESH,
        N_("Courtesan"),
        N_("Wins pay ×{times} for each {ranks} in the hand."),
        [Pays(times=3, per=Ranks("Q"))],
        build=_PERFECTION,
        unlock_tier=1,
    ),
    Boon(
        "brief-candle",
        God.SLAANESH,
        N_("Brief Candle"),
        N_("Wins pay ×{times}, but trials are {rounds} rounds shorter."),
        [Term("rounds", plus=-5), Pays(times=2.5)],
        build=_EXCESS,
        unlock_tier=2,
    ),
)
