"""The patrons' powers, paid for with favour in mid-hand."""

from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.engine.effects import Costs, Deed, Grants, Pays, Term
from chaos_blackjack.engine.measures import Above, Fact
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_

_ALL = (
    Entry(
        "power-khorne",
        God.KHORNE,
        N_("Blood Frenzy"),
        N_(
            "Double your stake, or add all that your purse holds if that is less, and play on; "
            "a win this round pays +{stakes}."
        ),
        [Term("power_cost", to=4), Grants(Deed.RAISE), Pays(stakes=1, when=Fact.POWERED)],
    ),
    Entry(
        "power-nurgle",
        God.NURGLE,
        N_("Rot"),
        N_(
            "When you bust, the busting card rots away and the hand lives; a win this round "
            "pays +{stakes}."
        ),
        [Term("power_cost", to=5), Grants(Deed.RESCUE), Pays(stakes=1, when=Fact.POWERED)],
    ),
    Entry(
        "power-slaanesh",
        God.SLAANESH,
        N_("Excess"),
        N_(
            "Draw a card with your limit {limit} higher this round: a win pays +{stakes} for "
            "each point above {total}, but a loss costs ×{times}."
        ),
        [
            Term("power_cost", to=6),
            Grants(Deed.DRAW, limit=3),
            Pays(stakes=0.5, per=Above(Fact.TOTAL, 21), when=Fact.POWERED),
            Costs(times=2, when=Fact.POWERED),
        ],
    ),
    Entry(
        "power-tzeentch",
        God.TZEENTCH,
        N_("Twist Fate"),
        N_(
            "See the next card; you may then move its value up or down by {twist_reach} for "
            "this round, or put it under the deck."
        ),
        [Term("power_cost", to=5), Grants(Deed.FORESEE), Term("twist_reach", to=1)],
    ),
)
POWERS = dict(zip(God, _ALL, strict=True))
