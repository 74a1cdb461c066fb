"""Swarm boons want many small cards; Decay boons feed on busts and losses."""

from chaos_blackjack.campaign.entry import Boon
from chaos_blackjack.engine.effects import (
    Converts,
    Costs,
    Counts,
    Deed,
    Does,
    Earns,
    Pays,
    Rule,
    Term,
)
from chaos_blackjack.engine.measures import Above, Fact, Is, Lacks, Ranks, UpTo
from chaos_blackjack.engine.money import Ratio
from chaos_blackjack.engine.result import Result
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

_SWARM, _DECAY = N_("Swarm"), N_("Decay")

BOONS = (
    Boon(
        "cloud-of-flies",
        God.NURGLE,
        N_("Cloud of Flies"),
        N_("Wins pay +{stakes} for each card after the first {cards}."),
        [Pays(stakes=1, per=Above(Fact.CARDS, 2))],
        build=_SWARM,
    ),
    Boon(
        "nurglings",
        God.NURGLE,
        N_("Nurglings"),
        N_("Wins pay +{stakes} for each {ranks} in the hand."),
        [Pays(stakes=1, per=Ranks("2345"))],
        build=_SWARM,
    ),
    Boon(
        "bloat",
        God.NURGLE,
        N_("Bloat"),
        N_("{trick_cards} cards without busting win at once, at {trick_pays}."),
        [Rule("trick_cards", 4), Rule("trick_pays", Ratio(3, 1))],
        build=_SWARM,
    ),
    Boon(
        "sevenfold-pox",
        God.NURGLE,
        N_("Sevenfold Pox"),
        N_("Wins pay ×{times} when the hand holds any {ranks}."),
        [Pays(times=2.5, when=Ranks("7"))],
        build=_SWARM,
    ),
    Boon(
        "spore-cloud",
        God.NURGLE,
        N_("Spore Cloud"),
        N_("Wins pay ×{times} when the hand holds no {ranks}."),
        [Pays(times=2.5, when=Lacks("TJQK"))],
        build=_SWARM,
    ),
    Boon(
        "contagion",
        God.NURGLE,
        N_("Contagion"),
        N_(
            "Wins pay +{stakes} for each card of your patron's suit, then turn the hand's "
            "first card to that suit for good."
        ),
        [Pays(stakes=0.25, per=Fact.PATRONS_CARDS), Converts(Result.WIN)],
        build=_SWARM,
    ),
    Boon(
        "fester",
        God.NURGLE,
        N_("Fester"),
        N_("Each loss opens a sore, and your next win pays +{stakes} for each and heals them all."),
        [Pays(stakes=0.75, per=Fact.COUNTED), Counts(Result.LOSE, reset_on=Result.WIN)],
        build=_DECAY,
        counter=N_("Sores: {count}"),
    ),
    Boon(
        "compost",
        God.NURGLE,
        N_("Compost"),
        N_("Wins pay +{stakes} for each time you have lost by busting since taking this."),
        [Pays(stakes=0.25, per=Fact.COUNTED), Counts(Result.LOSE, when=Fact.BUST)],
        build=_DECAY,
        counter=N_("Busts: {count}"),
    ),
    Boon(
        "thick-hide",
        God.NURGLE,
        N_("Thick Hide"),
        N_("A bust costs only ×{times} of what it would."),
        [Costs(times=0.1, when=Fact.BUST)],
        build=_DECAY,
    ),
    Boon(
        "lepers-bell",
        God.NURGLE,
        N_("Leper's Bell"),
        N_("Wins on {total} or less pay ×{times}."),
        [Pays(times=3, when=UpTo(Fact.TOTAL, 16))],
        build=_DECAY,
    ),
    Boon(
        "leeches",
        God.NURGLE,
        N_("Leeches"),
        N_("Losses cost ×{times}, and each earns {favour} favour."),
        [Costs(times=0.6), Earns(1, on=Result.LOSE)],
        build=_DECAY,
    ),
    Boon(
        "grandfathers-love",
        God.NURGLE,
        N_("Grandfather's Love"),
        N_(
            "Your power may be used {power_uses} times a round, and wins pay ×{times} in a "
            "round in which you used it."
        ),
        [Term("power_uses", to=2), Pays(times=1.75, when=Fact.POWERED)],
        build=_DECAY,
        patron_only=True,
    ),
    Boon(
        "rebirth",
        God.NURGLE,
        N_("Rebirth"),
        N_("Once a round, a card worth {last_value} that busts you rots away for nothing."),
        [Does(Deed.RESCUE, when=Is(Fact.LAST_VALUE, 10), once=True)],
        build=_SWARM,
        unlock_tier=1,
    ),
    Boon(
        "slow-decay",
        God.NURGLE,
        N_("Slow Decay"),
        N_(
            "Trials last {rounds} more rounds, and wins pay +{stakes} for each round already "
            "played in the trial."
        ),
        [Term("rounds", plus=3), Pays(stakes=0.1, per=Fact.ROUNDS_PLAYED)],
        build=_DECAY,
        unlock_tier=2,
    ),
)
