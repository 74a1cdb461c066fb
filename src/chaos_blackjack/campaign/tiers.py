"""The eight tiers. Each adds a rule to all those below it."""

from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.engine.effects import Effect, Gains, Goods, Term
from chaos_blackjack.language import N_

_RULES: tuple[tuple[str, str, Effect], ...] = (
    (N_("Cultist"), N_("You start with {reprieves}."), Gains(Goods.REPRIEVES, 1)),
    (N_("Marked"), N_("Trials are {rounds} rounds shorter."), Term("rounds", plus=-2)),
    (N_("Chosen"), N_("Everything at the shrine costs {surcharge} more."), Term("surcharge", 1)),
    (N_("Exalted"), N_("You start with {corruption} corruption."), Gains(Goods.CORRUPTION, 2)),
    (
        N_("Warlord"),
        N_("Champions change tactics at {temper}% of the tribute."),
        Term("temper", 30),
    ),
    (N_("Herald"), N_("Tributes are {tribute}% higher."), Term("tribute", percent=110)),
    (N_("Scourge"), N_("The shrine offers only {offers} boons."), Term("offers", 2)),
    (N_("Everchosen"), N_("You start with {reprieves} fewer."), Gains(Goods.REPRIEVES, -1)),
)
TIERS = {
    number: Entry(f"tier-{number}", None, name, text, [effect])
    for number, (name, text, effect) in enumerate(_RULES, 1)
}
