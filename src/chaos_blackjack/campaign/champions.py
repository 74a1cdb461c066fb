"""The twelve champions. Each is known by its card, and one deals every second trial."""

from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.engine.effects import (
    Bend,
    Costs,
    Earns,
    Pays,
    RaisesTribute,
    Rule,
    Silences,
    Term,
)
from chaos_blackjack.engine.measures import Fact, Is, Ranks, UpTo
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

_ALL = (
    Entry(
        "KH",
        God.KHORNE,
        N_("Skarbrand"),
        N_("You cannot stand on less than {stand_from}."),
        [Rule("stand_from", 17)],
    ),
    Entry(
        "QH",
        God.KHORNE,
        N_("Valkia the Bloody"),
        N_("The dealer wins ties, whatever your boons say."),
        [Rule("ties", -1)],
    ),
    Entry(
        "JH",
        God.KHORNE,
        N_("Skulltaker"),
        N_("Losses cost {stakes} more for each {ranks} in the hand."),
        [Costs(stakes=0.5, per=Ranks("JQK"))],
    ),
    Entry(
        "KC",
        God.NURGLE,
        N_("Ku'gath Plaguefather"),
        N_("The dealer busts only above {dealer_bust_over}, so that total stands."),
        [Rule("dealer_bust_over", 22)],
    ),
    Entry(
        "QC",
        God.NURGLE,
        N_("Festus the Leechlord"),
        N_("Each hand that you lose drains {favour} favour."),
        [Earns(-1, on=Result.LOSE)],
    ),
    Entry(
        "JC",
        God.NURGLE,
        N_("Epidemius"),
        N_("Each round that you lose raises the tribute by {percent}% of what it first was."),
        [RaisesTribute(3)],
    ),
    Entry(
        "KS",
        God.SLAANESH,
        N_("N'Kari"),
        N_("The smallest bet is {min_bet} times as large."),
        [Term("min_bet", times=4)],
    ),
    Entry(
        "QS",
        God.SLAANESH,
        N_("Dechala the Denied One"),
        N_("Wins with only {cards} cards pay ×{times}."),
        [Pays(times=0.75, when=Is(Fact.CARDS, 2))],
    ),
    Entry(
        "JS",
        God.SLAANESH,
        N_("Sigvald the Magnificent"),
        N_("Wins on {total} or less pay ×{times}."),
        [Pays(times=0.5, when=UpTo(Fact.TOTAL, 18))],
    ),
    Entry(
        "KD",
        God.TZEENTCH,
        N_("Kairos Fateweaver"),
        N_("The dealer goes on drawing while behind your best hand."),
        [Rule("dealer_chases", True)],
    ),
    Entry(
        "QD",
        God.TZEENTCH,
        N_("The Changeling"),
        N_("Your oldest boon does nothing."),
        [Silences()],
    ),
    Entry(
        "JD",
        God.TZEENTCH,
        N_("Vilitch the Curseling"),
        N_("Your power costs {power_cost} more."),
        [Term("power_cost", plus=2)],
    ),
)
CHAMPIONS = {champion.id: champion for champion in _ALL}


def draw_champions(god: God, seed: str) -> tuple[Bend, ...]:
    """One for each god, the rival's last."""
    order = shuffled(_ALL, f"{seed}/{god}/champions")
    gods = dict.fromkeys(each.god for each in order if each.god is not god.rival)
    return tuple(next(c.bend for c in order if c.god is one) for one in (*gods, god.rival))
