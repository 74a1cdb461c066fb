"""The doors between champions: a plain table, a perilous one, or an encounter."""

from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.campaign.run import Door, Run, Way
from chaos_blackjack.engine.effects import Costs, Effect, Rule, Term
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.language import N_


def _peril(name: str, title: str, text: str, effect: Effect) -> Entry:
    return Entry(f"peril-{name}", None, title, text, [Term("tribute", percent=150), effect])


_PERILS = (
    _peril(
        "loaded",
        N_("The Loaded Table"),
        N_("The tribute is {tribute}% higher, and the dealer wins ties."),
        Rule("ties", -1),
    ),
    _peril(
        "guttering",
        N_("The Guttering Candle"),
        N_("The tribute is {tribute}% higher, and the trial is {rounds} rounds shorter."),
        Term("rounds", plus=-4),
    ),
    _peril(
        "high",
        N_("The High Table"),
        N_("The tribute is {tribute}% higher, and the smallest bet is {min_bet} times as large."),
        Term("min_bet", times=3),
    ),
    _peril(
        "godless",
        N_("The Godless Cellar"),
        N_("The tribute is {tribute}% higher, and your power costs {power_cost} more."),
        Term("power_cost", plus=3),
    ),
    _peril(
        "barbed",
        N_("The Barbed Felt"),
        N_("The tribute is {tribute}% higher, and losses cost ×{times}."),
        Costs(times=1.5),
    ),
    _peril(
        "lean",
        N_("The Beggar's Bench"),
        N_("The tribute is {tribute}% higher, and you start with {purse}% fewer chips."),
        Term("purse", percent=50),
    ),
)
PERILS = {peril.id: peril for peril in _PERILS}


def doors(run: Run) -> tuple[Door, ...]:
    """For a trial that no champion deals. No peril or encounter comes twice until all have."""
    turn = run.trial // 2
    met = [each for each in ENCOUNTERS.values() if not each.locked or each.id in run.unlocks]
    peril = shuffled(_PERILS, f"{run.seed}/{run.god}/perils")[turn % len(_PERILS)]
    encounter = shuffled(met, f"{run.seed}/{run.god}/encounters")[turn % len(met)]
    return (
        Door(Way.PLAIN),
        Door(Way.PERILOUS, peril.id, (peril.bend,)),
        Door(Way.ENCOUNTER, encounter.id, tuple(choice.bend for choice in encounter.choices)),
    )
