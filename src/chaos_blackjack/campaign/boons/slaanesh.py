"""Perfection boons want one flawless hand; Excess boons want more, and charge for it."""

from chaos_blackjack.campaign.entry import Boon
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.effects import (
    Change,
    Costs,
    Counts,
    Deed,
    Does,
    Earns,
    Echoes,
    Edits,
    Pays,
    Rarity,
    Rule,
    Term,
    Which,
)
from chaos_blackjack.engine.measures import Above, Every, Fact, Is, Ranks
from chaos_blackjack.engine.result import Result
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

_PERFECTION, _EXCESS = N_("Perfection"), N_("Excess")
_SIXES, _PAST_21 = Ranks("6"), Above(Fact.TOTAL, 21)

BOONS = (
    Boon(
        "flawless",
        God.SLAANESH,
        N_("Flawless"),
        N_("A Blackjack wins ×{times}."),
        [Pays(times=2.25, when=Fact.BLACKJACK)],
        build=_PERFECTION,
    ),
    Boon(
        "jewelled-crown",
        God.SLAANESH,
        N_("Jewelled Crown"),
        N_("Wins pay +{stakes} for each jewel, and each winning Blackjack sets a jewel."),
        [Pays(stakes=0.15, per=Fact.COUNTED), Counts(Result.WIN, when=Fact.BLACKJACK)],
        build=_PERFECTION,
        rarity=Rarity.UNCOMMON,
        counter=N_("Jewels: {count}"),
    ),
    Boon(
        "mirror",
        God.SLAANESH,
        N_("Mirror"),
        N_(
            "Makes mirrors of up to {count} of your {ranks} cards, and wins pay ×{times} "
            "when the hand holds a pair of the same value."
        ),
        [Edits(Change.MARK, 2, Ranks("2345"), Mark.MIRROR), Pays(times=1.5, when=Fact.PAIR)],
        build=_PERFECTION,
    ),
    Boon(
        "silken-cord",
        God.SLAANESH,
        N_("Silken Cord"),
        N_("Wins pay ×{times} when the hand is all of the same suit."),
        [Pays(times=4, when=Fact.ONE_SUIT)],
        build=_PERFECTION,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "denial",
        God.SLAANESH,
        N_("Denial"),
        N_(
            "You may surrender a hand as it is dealt, and wins with only {cards} cards pay "
            "×{times}."
        ),
        [Rule("surrender", True), Pays(times=1.6, when=Is(Fact.CARDS, 2))],
        build=_PERFECTION,
    ),
    Boon(
        "vanity",
        God.SLAANESH,
        N_("Vanity"),
        N_("Wins pay +{stakes} for each favour that you hold."),
        [Pays(stakes=0.2, per=Fact.FAVOUR)],
        build=_PERFECTION,
    ),
    Boon(
        "avarice",
        God.SLAANESH,
        N_("Avarice"),
        N_(
            "Gilds up to {count} of your {ranks} cards, and wins pay +{stakes} for each "
            "spoil that you hold."
        ),
        [Edits(Change.MARK, 3, Ranks("TJQKA"), Mark.GILT), Pays(stakes=0.05, per=Fact.SPOILS)],
        build=_PERFECTION,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "hall-of-mirrors",
        God.SLAANESH,
        N_("Hall of Mirrors"),
        N_("Pays and costs whatever the oldest of your other boons does."),
        [Echoes(Which.OLDEST)],
        build=_PERFECTION,
        rarity=Rarity.RARE,
    ),
    Boon(
        "exquisite-pain",
        God.SLAANESH,
        N_("Exquisite Pain"),
        N_("Wins pay ×{times}, but losses cost ×{times2}."),
        [Pays(times=1.6), Costs(times=1.4)],
        build=_EXCESS,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "one-more-cup",
        God.SLAANESH,
        N_("One More Cup"),
        N_("You bust only above {bust_over}, but a bust costs ×{times}."),
        [Rule("bust_over", 22), Costs(times=1.25, when=Fact.BUST)],
        build=_EXCESS,
        rarity=Rarity.RARE,
    ),
    Boon(
        "sacred-six",
        God.SLAANESH,
        N_("Sacred Six"),
        N_("Each {ranks} in the hand earns {favour} favour, and pays +{stakes} in a win."),
        [Pays(stakes=0.75, per=_SIXES), Earns(2, per=_SIXES)],
        build=_EXCESS,
    ),
    Boon(
        "siren-song",
        God.SLAANESH,
        N_("Siren Song"),
        N_("The dealer must draw to {dealer_stands_on}, but wins pay ×{times}."),
        [Rule("dealer_stands_on", 20), Pays(times=0.85)],
        build=_EXCESS,
        rarity=Rarity.RARE,
    ),
    Boon(
        "craving",
        God.SLAANESH,
        N_("Craving"),
        N_("Wins pay +{stakes} for each point of your corruption."),
        [Pays(stakes=0.2, per=Fact.CORRUPTION)],
        build=_EXCESS,
    ),
    Boon(
        "rapture",
        God.SLAANESH,
        N_("Rapture"),
        N_("Wins above {total} pay ×{times} and earn {favour} favour."),
        [Pays(times=2.25, when=_PAST_21), Earns(1, on=Result.WIN, when=_PAST_21)],
        build=_EXCESS,
        rarity=Rarity.UNCOMMON,
        patron_only=True,
    ),
    Boon(
        "encore",
        God.SLAANESH,
        N_("Encore"),
        N_(
            "Your power costs {power_cost} less, and a win in a round in which you used it pays "
            "+{stakes} and earns {favour} favour."
        ),
        [
            Term("power_cost", plus=-1),
            Earns(1, on=Result.WIN, when=Fact.POWERED),
            Pays(stakes=0.5, when=Fact.POWERED),
        ],
        build=_EXCESS,
        patron_only=True,
    ),
    Boon(
        "second-skin",
        God.SLAANESH,
        N_("Second Skin"),
        N_(
            "Once in a round in which you used your power, a card that busts you is shed, and you "
            "play on. Wins in such a round pay +{stakes}."
        ),
        [Does(Deed.RESCUE, when=Fact.POWERED, once=True), Pays(stakes=1, when=Fact.POWERED)],
        build=_EXCESS,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "blood-wine",
        God.SLAANESH,
        N_("Blood Wine"),
        N_(
            "Soaks up to {count} of your {ranks} cards in blood, and a Blackjack on a "
            "doubled or raised stake wins ×{times}."
        ),
        [
            Edits(Change.MARK, 3, Ranks("A"), Mark.BLOOD),
            Pays(times=3, per=Fact.BLACKJACK, when=Fact.RAISED),
        ],
        build=_EXCESS,
        rarity=Rarity.UNCOMMON,
        ally=God.KHORNE,
    ),
    Boon(
        "masquerade",
        God.SLAANESH,
        N_("Masquerade"),
        N_(
            "In the last of every {round} rounds the dealer's hole card is shown, and wins pay "
            "×{times}."
        ),
        [
            Does(Deed.SHOW_HOLE, when=Every(Fact.ROUND, 2), once=True),
            Pays(times=1.4, when=Every(Fact.ROUND, 2)),
        ],
        build=_PERFECTION,
        rarity=Rarity.UNCOMMON,
        ally=God.TZEENTCH,
    ),
    Boon(
        "courtesan",
        God.SLAANESH,
        N_("Courtesan"),
        N_("Wins pay ×{times} for each {ranks} in the hand."),
        [Pays(times=2, per=Ranks("Q"))],
        build=_PERFECTION,
        rarity=Rarity.RARE,
        locked=True,
    ),
    Boon(
        "brief-candle",
        God.SLAANESH,
        N_("Brief Candle"),
        N_("Wins pay ×{times}, but trials are {rounds} rounds shorter."),
        [Term("rounds", plus=-5), Pays(times=1.75)],
        build=_EXCESS,
        rarity=Rarity.UNCOMMON,
        locked=True,
    ),
)
