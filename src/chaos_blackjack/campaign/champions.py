"""The twelve champions, by their cards. One deals every second trial."""

from chaos_blackjack.campaign.bend import FACES, Champion, plus, times
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.gods import God

_ALL = (
    Champion(
        "KH", God.KHORNE, "Skarbrand", "You cannot stand on less than 17.", rules={"stand_from": 17}
    ),
    Champion(
        "QH",
        God.KHORNE,
        "Valkia the Bloody",
        "The dealer wins ties, whatever your boons say.",
        rules={"ties": -1},
    ),
    Champion(
        "JH",
        God.KHORNE,
        "Skulltaker",
        "Losses cost 0.5 stakes more for each Jack, Queen or King in the hand.",
        loss=lambda s: plus(0.5 * s.ranks(FACES)),
    ),
    Champion(
        "KC",
        God.NURGLE,
        "Ku'gath Plaguefather",
        "The dealer busts only above 22, and 22 beats 21.",
        rules={"dealer_bust_over": 22},
    ),
    Champion(
        "QC",
        God.NURGLE,
        "Festus the Leechlord",
        "Each hand that you lose drains 1 favour.",
        favour=lambda s: -s.lost,
    ),
    Champion(
        "JC",
        God.NURGLE,
        "Epidemius",
        "Each round that you lose raises the tribute by 3% of what it first was.",
        terms=lambda t, run: t._replace(
            tribute=t.tribute + t.tribute * 3 * run.lost // 100 // CHIP * CHIP
        ),
    ),
    Champion(
        "KS",
        God.SLAANESH,
        "N'Kari",
        "The smallest bet is four times as large.",
        terms=lambda t, _: t._replace(min_bet=4 * t.min_bet),
    ),
    Champion(
        "QS",
        God.SLAANESH,
        "Dechala the Denied One",
        "Wins with only two cards pay ×0.75.",
        win=lambda s: times(0.75, len(s.hand.cards) == 2),
    ),
    Champion(
        "JS",
        God.SLAANESH,
        "Sigvald the Magnificent",
        "Wins on 18 or less pay ×0.5.",
        win=lambda s: times(0.5, s.hand.total <= 18),
    ),
    Champion(
        "KD",
        God.TZEENTCH,
        "Kairos Fateweaver",
        "The dealer goes on drawing while behind your best hand.",
        rules={"dealer_chases": True},
    ),
    Champion(
        "QD", God.TZEENTCH, "The Changeling", "Your oldest boon does nothing.", silences_oldest=True
    ),
    Champion(
        "JD",
        God.TZEENTCH,
        "Vilitch the Curseling",
        "Your power costs 2 more.",
        terms=lambda t, _: t._replace(power_cost=t.power_cost + 2),
    ),
)
CHAMPIONS = {champion.id: champion for champion in _ALL}


def draw_champions(god: God, seed: str) -> tuple[str, ...]:
    """One for each god, the rival's last."""
    order = shuffled(_ALL, f"{seed}/{god}/champions")
    gods = dict.fromkeys(each.god for each in order if each.god is not god.rival)
    return tuple(next(c.id for c in order if c.god is one) for one in (*gods, god.rival))
