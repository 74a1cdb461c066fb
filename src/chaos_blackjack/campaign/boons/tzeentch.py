"""Seer boons give knowledge and feed the power; Schemer boons pay for patterns."""

from chaos_blackjack.campaign.entry import Boon
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.effects import (
    Alters,
    Change,
    Costs,
    Counts,
    Deed,
    Does,
    Earns,
    Echoes,
    Edits,
    Leads,
    Pays,
    Pick,
    Rarity,
    Rule,
    Term,
    Which,
)
from chaos_blackjack.engine.measures import Above, AtLeast, Below, Between, Every, Fact, Is, Ranks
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
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "augury",
        God.TZEENTCH,
        N_("Augury"),
        N_("The next card is shown whenever you must decide on {least} to {most}."),
        [Does(Deed.FORESEE, when=Between(Fact.TOTAL, 9, 16))],
        build=_SEER,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "warpfire",
        God.TZEENTCH,
        N_("Warpfire"),
        N_(
            "Wins pay +{stakes} for each flame, and each win in a round in which you used your "
            "power lights a flame."
        ),
        [Pays(stakes=0.12, per=Fact.COUNTED), Counts(Result.WIN, when=Fact.POWERED)],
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
        N_("Your power costs {power_cost} less, and each win earns {favour} favour."),
        [Term("power_cost", plus=-1), Earns(1, on=Result.WIN)],
        build=_SEER,
    ),
    Boon(
        "mutation",
        God.TZEENTCH,
        N_("Warp Touch"),
        N_(
            "Your power moves a card's value by up to {twist_reach}, and changes the card for good."
        ),
        [Term("twist_reach", to=2), Term("twists_last", to=1)],
        build=_SEER,
        rarity=Rarity.UNCOMMON,
        patron_only=True,
    ),
    Boon(
        "thousand-eyes",
        God.TZEENTCH,
        N_("Thousand Eyes"),
        N_(
            "Opens an eye on up to {count} of your {ranks} cards, and wins pay +{stakes} "
            "for each marked card in the hand."
        ),
        [Edits(Change.MARK, 2, Ranks("2345"), Mark.EYE), Pays(stakes=0.75, per=Fact.MARKED_CARDS)],
        build=_SEER,
    ),
    Boon(
        "omen",
        God.TZEENTCH,
        N_("Omen"),
        N_("Your first card is shown before you bet, and wins pay +{stakes}."),
        [Leads(), Pays(stakes=0.5)],
        build=_SEER,
        rarity=Rarity.RARE,
    ),
    Boon(
        "ninefold-path",
        God.TZEENTCH,
        N_("Ninefold Path"),
        N_(
            "Wins pay +{stakes} for each {ranks} in the hand, and a win on {total} promotes its "
            "lowest card by a rank."
        ),
        [
            Pays(stakes=1.75, per=Ranks("9")),
            Alters(Change.PROMOTE, Pick.LOWEST, Result.WIN, Is(Fact.TOTAL, 18)),
        ],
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
        [Pays(times=2, when=Fact.NEIGHBOURS)],
        build=_SCHEMER,
        rarity=Rarity.UNCOMMON,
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
        N_(
            "Puts up to {count} of your {ranks} cards in flux, and wins pay +{stakes} for "
            "each {ranks2} in the hand."
        ),
        [Edits(Change.MARK, 2, Ranks("678"), Mark.FLUX), Pays(stakes=2, per=Ranks("A"))],
        build=_SCHEMER,
    ),
    Boon(
        "fickle-moon",
        God.TZEENTCH,
        N_("Fickle Moon"),
        N_("Wins pay ×{times} in the last of every {round} rounds of a trial."),
        [Pays(times=2, when=Every(Fact.ROUND, 3))],
        build=_SCHEMER,
    ),
    Boon(
        "crooked-scales",
        God.TZEENTCH,
        N_("Crooked Scales"),
        N_("Wins on an odd total pay ×{times}."),
        [Pays(times=1.4, when=Fact.ODD_TOTAL)],
        build=_SCHEMER,
    ),
    Boon(
        "web-of-lies",
        God.TZEENTCH,
        N_("Web of Lies"),
        N_("Wins pay +{stakes} for each god whose boons you hold."),
        [Pays(stakes=0.3, per=Fact.GODS)],
        build=_SCHEMER,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "stolen-spell",
        God.TZEENTCH,
        N_("Stolen Spell"),
        N_("Pays and costs whatever the newest of your other boons does."),
        [Echoes(Which.NEWEST)],
        build=_SCHEMER,
        rarity=Rarity.RARE,
    ),
    Boon(
        "fever-dream",
        God.TZEENTCH,
        N_("Fever Dream"),
        N_(
            "The next card is shown whenever you hold {cards} cards or more, and wins with as "
            "many pay +{stakes}."
        ),
        [
            Does(Deed.FORESEE, when=AtLeast(Fact.CARDS, 3)),
            Pays(stakes=0.75, when=AtLeast(Fact.CARDS, 3)),
        ],
        build=_SEER,
        rarity=Rarity.UNCOMMON,
        ally=God.NURGLE,
    ),
    Boon(
        "sleight",
        God.TZEENTCH,
        N_("Sleight"),
        N_(
            "You may surrender a hand as it is dealt, which costs nothing and earns {favour} "
            "favour, and wins pay +{stakes}."
        ),
        [
            Rule("surrender", True),
            Costs(times=0, when=Fact.SURRENDERED),
            Earns(2, when=Fact.SURRENDERED),
            Pays(stakes=0.25),
        ],
        build=_SEER,
        rarity=Rarity.UNCOMMON,
        locked=True,
    ),
    Boon(
        "torn-pages",
        God.TZEENTCH,
        N_("Torn Pages"),
        N_("Wins pay +{stakes} for each card that your deck holds fewer than {deck}."),
        [Pays(stakes=0.25, per=Below(Fact.DECK, 39))],
        build=_SCHEMER,
        rarity=Rarity.UNCOMMON,
        locked=True,
    ),
)
