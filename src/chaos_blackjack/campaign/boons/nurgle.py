"""Swarm boons want many small cards; Decay boons feed on busts and losses."""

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
    Edits,
    Gains,
    Goods,
    Leads,
    Pays,
    Pick,
    Rarity,
    Rule,
    Term,
)
from chaos_blackjack.engine.measures import (
    Above,
    AtLeast,
    Every,
    Fact,
    Is,
    Lacks,
    Marked,
    Ranks,
    UpTo,
)
from chaos_blackjack.engine.money import Ratio
from chaos_blackjack.engine.result import Result
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

_SWARM, _DECAY = N_("Swarm"), N_("Decay")
_SMALL, _SEVENS = Ranks("2345"), Ranks("7")

BOONS = (
    Boon(
        "cloud-of-flies",
        God.NURGLE,
        N_("Cloud of Flies"),
        N_("Wins pay +{stakes} for each card after the first {cards}."),
        [Pays(stakes=0.5, per=Above(Fact.CARDS, 2))],
        build=_SWARM,
    ),
    Boon(
        "nurglings",
        God.NURGLE,
        N_("Nurglings"),
        N_(
            "Wins pay +{stakes} for each {ranks} in the hand, and a win with {cards} cards or "
            "more breeds a copy of its lowest."
        ),
        [
            Pays(stakes=0.4, per=_SMALL),
            Alters(Change.COPY, Pick.LOWEST, Result.WIN, AtLeast(Fact.CARDS, 5)),
        ],
        build=_SWARM,
    ),
    Boon(
        "bloat",
        God.NURGLE,
        N_("Bloat"),
        N_("{trick_cards} cards without busting win at once, at {trick_pays}."),
        [Rule("trick_cards", 6), Rule("trick_pays", Ratio(7, 1))],
        build=_SWARM,
        rarity=Rarity.RARE,
    ),
    Boon(
        "sevenfold-pox",
        God.NURGLE,
        N_("Sevenfold Pox"),
        N_(
            "Wins pay ×{times} when the hand holds any {ranks}, and in the last of every {round} "
            "rounds you are dealt one first."
        ),
        [Pays(times=1.8, when=_SEVENS), Leads(_SEVENS, when=Every(Fact.ROUND, 7))],
        build=_SWARM,
    ),
    Boon(
        "spore-cloud",
        God.NURGLE,
        N_("Spore Cloud"),
        N_("Wins pay ×{times} when the hand holds no {ranks}."),
        [Pays(times=1.6, when=Lacks("TJQK"))],
        build=_SWARM,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "contagion",
        God.NURGLE,
        N_("Contagion"),
        N_(
            "Wins pay +{stakes} for each card of your patron's suit, then turn the hand's first "
            "card to that suit for good."
        ),
        [Pays(stakes=0.2, per=Fact.PATRONS_CARDS), Alters(Change.RESUIT, Pick.FIRST, Result.WIN)],
        build=_SWARM,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "garden",
        God.NURGLE,
        N_("The Garden"),
        N_(
            "Sows spores on up to {count} of your {ranks} cards, and wins pay +{stakes} for "
            "each marked card in your deck."
        ),
        [Edits(Change.MARK, 3, _SMALL, Mark.SPORE), Pays(stakes=0.03, per=Fact.MARKS_IN_DECK)],
        build=_SWARM,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "lethargy",
        God.NURGLE,
        N_("Lethargy"),
        N_("The dealer stands on {dealer_stands_on}, and wins on {total} or more pay +{stakes}."),
        [Rule("dealer_stands_on", 15), Pays(stakes=0.25, when=AtLeast(Fact.TOTAL, 17))],
        build=_SWARM,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "fester",
        God.NURGLE,
        N_("Fester"),
        N_("Each loss opens a sore, and your next win pays +{stakes} for each and heals them all."),
        [Pays(stakes=0.6, per=Fact.COUNTED), Counts(Result.LOSE, reset_on=Result.WIN)],
        build=_DECAY,
        counter=N_("Sores: {count}"),
    ),
    Boon(
        "compost",
        God.NURGLE,
        N_("Compost"),
        N_("Wins pay +{stakes} for each heap, and each loss by busting adds a heap."),
        [Pays(stakes=0.1, per=Fact.COUNTED), Counts(Result.LOSE, when=Fact.BUST)],
        build=_DECAY,
        rarity=Rarity.UNCOMMON,
        counter=N_("Heaps: {count}"),
    ),
    Boon(
        "thick-hide",
        God.NURGLE,
        N_("Thick Hide"),
        N_("A bust costs only ×{times} of what it would."),
        [Costs(times=0.4, when=Fact.BUST)],
        build=_DECAY,
    ),
    Boon(
        "lepers-bell",
        God.NURGLE,
        N_("Leper's Bell"),
        N_("The dealer must draw to {dealer_stands_on}, and wins on {total} or less pay ×{times}."),
        [Rule("dealer_stands_on", 19), Pays(times=2.5, when=UpTo(Fact.TOTAL, 16))],
        build=_DECAY,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "leeches",
        God.NURGLE,
        N_("Leeches"),
        N_("Losses cost ×{times}, and each earns {favour} favour."),
        [Costs(times=0.85), Earns(1, on=Result.LOSE)],
        build=_DECAY,
        rarity=Rarity.RARE,
    ),
    Boon(
        "maggots",
        God.NURGLE,
        N_("Maggots"),
        N_(
            "A loss by busting rots the hand's last plain card, and wins pay +{stakes} for each "
            "rotten card in the hand."
        ),
        [
            Alters(Change.MARK, Pick.LAST, Result.LOSE, Fact.BUST, Mark.ROT),
            Pays(stakes=1, per=Marked(Mark.ROT)),
        ],
        build=_DECAY,
        rarity=Rarity.UNCOMMON,
    ),
    Boon(
        "grandfathers-love",
        God.NURGLE,
        N_("Grandfather's Love"),
        N_(
            "Your power costs {power_cost} less and may be used {power_uses} times a round, and "
            "wins pay ×{times} in a round in which you used it."
        ),
        [Term("power_cost", plus=-1), Term("power_uses", to=2), Pays(times=2, when=Fact.POWERED)],
        build=_DECAY,
        rarity=Rarity.UNCOMMON,
        patron_only=True,
    ),
    Boon(
        "cauldron",
        God.NURGLE,
        N_("The Cauldron"),
        N_(
            "Boons that gather anything gather {gathering} times as fast, and each gathers "
            "{gathered} at once. Wins pay +{stakes}."
        ),
        [Term("gathering", times=2), Gains(Goods.GATHERED, 3), Pays(stakes=0.5)],
        build=_DECAY,
        rarity=Rarity.RARE,
    ),
    Boon(
        "sweet-rot",
        God.NURGLE,
        N_("Sweet Rot"),
        N_("You bust only above {bust_over}, and wins with {cards} cards or more pay +{stakes}."),
        [Rule("bust_over", 22), Pays(stakes=0.25, when=AtLeast(Fact.CARDS, 5))],
        build=_SWARM,
        rarity=Rarity.UNCOMMON,
        ally=God.SLAANESH,
    ),
    Boon(
        "rebirth",
        God.NURGLE,
        N_("Rebirth"),
        N_("Once a round, a card worth {last_value} that busts you rots away for nothing."),
        [Does(Deed.RESCUE, when=Is(Fact.LAST_VALUE, 10), once=True)],
        build=_SWARM,
        rarity=Rarity.RARE,
        locked=True,
    ),
    Boon(
        "slow-decay",
        God.NURGLE,
        N_("Slow Decay"),
        N_(
            "Trials last {rounds} more rounds, and wins pay +{stakes} for each round already "
            "played in the trial."
        ),
        [Term("rounds", plus=2), Pays(stakes=0.03, per=Fact.ROUNDS_PLAYED)],
        build=_DECAY,
        rarity=Rarity.UNCOMMON,
        locked=True,
    ),
)
