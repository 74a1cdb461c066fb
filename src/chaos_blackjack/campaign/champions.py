"""The twelve champions, each known by its card, and the foe. One deals every second trial."""

from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.campaign.run import Run, Tactics
from chaos_blackjack.engine.cards import Mark
from chaos_blackjack.engine.effects import (
    Alters,
    Change,
    Costs,
    Deed,
    Does,
    Earns,
    Effect,
    Goods,
    Pays,
    Pick,
    RaisesTribute,
    Rule,
    Silences,
    Term,
    Which,
)
from chaos_blackjack.engine.measures import Above, Fact, Is, Ranks, UpTo
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

_Rule = tuple[str, list[Effect]]
_FURY = "-enraged"
FOE = "belakor"
"""Who deals the last trial."""


def _champion(
    card: str, god: God | None, name: str, calm: _Rule, enraged: _Rule
) -> tuple[Entry, Entry]:
    return Entry(card, god, name, *calm), Entry(f"{card}{_FURY}", god, name, *enraged)


_ALL = (
    _champion(
        "KH",
        God.KHORNE,
        N_("Skarbrand"),
        (N_("You cannot stand on less than {stand_from}."), [Rule("stand_from", 17)]),
        (
            N_(
                "Rage takes everyone: you cannot stand on less than {stand_from}, wins pay "
                "×{times} and losses cost ×{times2}."
            ),
            [Rule("stand_from", 18), Pays(times=1.25), Costs(times=1.5)],
        ),
    ),
    _champion(
        "QH",
        God.KHORNE,
        N_("Valkia the Bloody"),
        (N_("The dealer wins ties, whatever your boons say."), [Rule("ties", -1)]),
        (
            N_("She hunts the timid: losses with only {cards} cards cost ×{times}."),
            [Costs(times=2, when=Is(Fact.CARDS, 2))],
        ),
    ),
    _champion(
        "JH",
        God.KHORNE,
        N_("Skulltaker"),
        (
            N_("Losses cost {stakes} more for each {ranks} in the hand."),
            [Costs(stakes=0.75, per=Ranks("JQK"))],
        ),
        (
            N_("He cuts the highest card of each losing hand from your deck, for good."),
            [Alters(Change.REMOVE, Pick.HIGHEST, Result.LOSE)],
        ),
    ),
    _champion(
        "KC",
        God.NURGLE,
        N_("Ku'gath Plaguefather"),
        (
            N_("The dealer busts only above {dealer_bust_over}, so that total stands."),
            [Rule("dealer_bust_over", 22)],
        ),
        (
            N_("He rots the highest plain card of each losing hand, for good."),
            [Alters(Change.MARK, Pick.HIGHEST, Result.LOSE, mark=Mark.ROT)],
        ),
    ),
    _champion(
        "QC",
        God.NURGLE,
        N_("Festus the Leechlord"),
        (N_("Each hand that you lose drains {favour} favour."), [Earns(-2, on=Result.LOSE)]),
        (
            N_("More leeches: each hand that you lose drains {favour} favour and {spoils}."),
            [Earns(-3, on=Result.LOSE), Earns(-1, on=Result.LOSE, goods=Goods.SPOILS)],
        ),
    ),
    _champion(
        "JC",
        God.NURGLE,
        N_("Epidemius"),
        (
            N_("Each round that you lose raises the tribute by {percent}% of what it first was."),
            [RaisesTribute(5)],
        ),
        (
            N_(
                "Lost rounds still raise the tribute by {percent}%, and he counts your cards: wins "
                "pay ×{times} for each after the first {cards}."
            ),
            [RaisesTribute(5), Pays(times=0.75, per=Above(Fact.CARDS, 2))],
        ),
    ),
    _champion(
        "KS",
        God.SLAANESH,
        N_("N'Kari"),
        (N_("The smallest bet is {min_bet} times as large."), [Term("min_bet", times=3)]),
        (
            N_("Jealous of your patron: wins pay ×{times} for each card of your patron's suit."),
            [Pays(times=0.6, per=Fact.PATRONS_CARDS)],
        ),
    ),
    _champion(
        "QS",
        God.SLAANESH,
        N_("Dechala the Denied One"),
        (
            N_("Wins with only {cards} cards pay ×{times}."),
            [Pays(times=0.7, when=Is(Fact.CARDS, 2))],
        ),
        (
            N_("She covets your marks: wins pay ×{times} for each marked card in the hand."),
            [Pays(times=0.6, per=Fact.MARKED_CARDS)],
        ),
    ),
    _champion(
        "JS",
        God.SLAANESH,
        N_("Sigvald the Magnificent"),
        (N_("Wins on {total} or less pay ×{times}."), [Pays(times=0.5, when=UpTo(Fact.TOTAL, 19))]),
        (
            N_(
                "He will not be outshone: wins pay ×{times} for each of your boons that multiplies."
            ),
            [Pays(times=0.75, per=Fact.MULTIPLIERS)],
        ),
    ),
    _champion(
        "KD",
        God.TZEENTCH,
        N_("Kairos Fateweaver"),
        (
            N_("The dealer goes on drawing while behind your best hand."),
            [Rule("dealer_chases", True)],
        ),
        (
            N_(
                "Both heads speak: the hole card is shown, but the dealer draws while behind and "
                "wins ties."
            ),
            [Does(Deed.SHOW_HOLE, once=True), Rule("dealer_chases", True), Rule("ties", -1)],
        ),
    ),
    _champion(
        "QD",
        God.TZEENTCH,
        N_("The Changeling"),
        (N_("Your oldest boon does nothing."), [Silences(Which.OLDEST)]),
        (N_("The boon that has earned you most does nothing."), [Silences(Which.RICHEST)]),
    ),
    _champion(
        "JD",
        God.TZEENTCH,
        N_("Vilitch the Curseling"),
        (N_("Your power costs {power_cost} more."), [Term("power_cost", plus=3)]),
        (
            N_(
                "The twin wakes: your newest boon does nothing, and your power costs {power_cost} "
                "more."
            ),
            [Silences(Which.NEWEST), Term("power_cost", plus=1)],
        ),
    ),
    _champion(
        FOE,
        None,
        N_("Be'lakor"),
        (
            N_(
                "He mocks borrowed strength: he wins ties, and wins pay ×{times} for each of your "
                "boons that multiplies."
            ),
            [Pays(times=0.9, per=Fact.MULTIPLIERS), Rule("ties", -1)],
        ),
        (
            N_(
                "His shadow falls on you: he still wins ties, and each hand that you lose adds "
                "{corruption} corruption."
            ),
            [Earns(1, on=Result.LOSE, goods=Goods.CORRUPTION), Rule("ties", -1)],
        ),
    ),
)
CHAMPIONS = {calm.id: calm for calm, _ in _ALL}
FURIES = {enraged.id: enraged for _, enraged in _ALL}


def champion_id(source: str) -> str:
    """Whose rule this is, calm or enraged."""
    return source.removesuffix(_FURY)


def tactics_of(champion: str) -> Tactics:
    return Tactics(CHAMPIONS[champion].bend, FURIES[champion + _FURY].bend)


def draw_champions(god: God, seed: str) -> tuple[Tactics, ...]:
    """One for each of the other gods, the rival's last, and then the foe."""
    order = _in_order(god, seed)
    gods = dict.fromkeys(each.god for each in order if each.god not in (god, god.rival))
    drawn = (next(each.id for each in order if each.god is one) for one in (*gods, god.rival))
    return tuple(map(tactics_of, (*drawn, FOE)))


def endless_champions(run: Run) -> tuple[Tactics, ...]:
    """Those of the run so far, and then all that it has not met."""
    met = {each.calm.id for each in run.champions}
    others = (each.id for each in _in_order(run.god, run.seed) if each.id not in met)
    return (*run.champions, *map(tactics_of, others))


def _in_order(god: God, seed: str) -> tuple[Entry, ...]:
    return shuffled([each for each in CHAMPIONS.values() if each.god], f"{seed}/{god}/champions")
