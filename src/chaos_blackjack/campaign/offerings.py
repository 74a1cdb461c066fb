"""Offerings, each used once: on a hand if it changes only that hand, and else before the bet."""

from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.engine.effects import (
    Costs,
    Deed,
    Gains,
    Goods,
    Grants,
    Leads,
    Pays,
    Rule,
    Term,
)
from chaos_blackjack.engine.measures import Ranks
from chaos_blackjack.engine.standing import MOST_FAVOUR
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

MOST_OFFERINGS = 2

_ALL = (
    Entry(
        "blood-chalice",
        God.KHORNE,
        N_("Blood Chalice"),
        N_("Double this hand's stake and play on; a win pays +{stakes}."),
        [Grants(Deed.RAISE), Pays(stakes=3)],
    ),
    Entry(
        "war-horn",
        God.KHORNE,
        N_("War Horn"),
        N_("A win this round pays ×{times}."),
        [Pays(times=3)],
    ),
    Entry(
        "gladiators-purse",
        God.KHORNE,
        N_("Gladiator's Purse"),
        N_("Add {chips}% of the chips that this trial started with to your purse."),
        [Gains(Goods.CHIPS, 100)],
    ),
    Entry(
        "bitter-draught",
        God.NURGLE,
        N_("Bitter Draught"),
        N_("The card that has just bust you rots away and the hand lives; a win pays +{stakes}."),
        [Grants(Deed.RESCUE), Pays(stakes=3)],
    ),
    Entry(
        "clogged-hourglass",
        God.NURGLE,
        N_("Clogged Hourglass"),
        N_("This trial lasts {rounds} more rounds."),
        [Term("rounds", plus=4)],
    ),
    Entry(
        "fat-tick",
        God.NURGLE,
        N_("Fat Tick"),
        N_("Each boon that gathers anything gathers {gathered} at once."),
        [Gains(Goods.GATHERED, 3)],
    ),
    Entry(
        "velvet-glove",
        God.SLAANESH,
        N_("Velvet Glove"),
        N_("A loss this round costs nothing."),
        [Costs(times=0)],
    ),
    Entry(
        "musk",
        God.SLAANESH,
        N_("Musk"),
        N_("This round the dealer must draw to {dealer_stands_on}, and you win ties."),
        [Rule("dealer_stands_on", 21), Rule("ties", 1)],
        locked=True,
    ),
    Entry(
        "open-invitation",
        God.SLAANESH,
        N_("Open Invitation"),
        N_("For this trial, the largest bet is {max_bet} times as large."),
        [Term("max_bet", times=2)],
    ),
    Entry(
        "scrying-bowl",
        God.TZEENTCH,
        N_("Scrying Bowl"),
        N_("See the dealer's hole card; a win this round pays +{stakes}."),
        [Grants(Deed.SHOW_HOLE), Pays(stakes=3)],
    ),
    Entry(
        "blue-feather",
        God.TZEENTCH,
        N_("Blue Feather"),
        N_("See the next card; a win this round pays +{stakes}."),
        [Grants(Deed.FORESEE), Pays(stakes=2)],
    ),
    Entry(
        "sleeved-ace",
        God.TZEENTCH,
        N_("Sleeved Ace"),
        N_("This round you are dealt an {ranks} first."),
        [Leads(Ranks("A"))],
        locked=True,
    ),
    Entry(
        "incense",
        None,
        N_("Incense"),
        N_("Gain {favour} favour."),
        [Gains(Goods.FAVOUR, MOST_FAVOUR)],
    ),
    Entry(
        "doves-tear",
        None,
        N_("Dove's Tear"),
        N_("Shed {corruption} corruption."),
        [Gains(Goods.CORRUPTION, -2)],
    ),
)
OFFERINGS = {offering.id: offering for offering in _ALL}
