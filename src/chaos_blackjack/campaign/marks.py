"""The eight marks, two a god. The engine knows what a marked card counts; the figures are here."""

from chaos_blackjack.campaign.entry import Entry
from chaos_blackjack.engine.bending import mark_id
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
)
from chaos_blackjack.engine.measures import Against, Marked
from chaos_blackjack.engine.result import Result
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_


def _mark(mark: Mark, god: God, name: str, text: str, *effects: Effect) -> tuple[Mark, Entry]:
    return mark, Entry(mark_id(mark), god, name, text, list(effects))


MARKS = dict(
    (
        _mark(
            Mark.BRASS,
            God.KHORNE,
            N_("Brass"),
            N_(
                "Any tie goes to the hand with more brass, over other rules. Each pays +{stakes} "
                "in your win, or costs {stakes2} more in the dealer's."
            ),
            Pays(stakes=1, per=Marked(Mark.BRASS)),
            Costs(stakes=0.25, per=Against(Mark.BRASS)),
        ),
        _mark(
            Mark.BLOOD,
            God.KHORNE,
            N_("Blood"),
            N_(
                "With one or more, you win ×{times} and boons treat the hand as raised. If the "
                "dealer beats you with any, it costs ×{times2}."
            ),
            Pays(times=1.5, when=Marked(Mark.BLOOD)),
            Costs(times=1.25, when=Against(Mark.BLOOD)),
        ),
        _mark(
            Mark.ROT,
            God.NURGLE,
            N_("Rotten"),
            N_("It counts for nothing, so it busts nobody: neither you nor the dealer."),
        ),
        _mark(
            Mark.SPORE,
            God.NURGLE,
            N_("Spore"),
            N_(
                "Each pays +{stakes} in your win, which spreads it to the hand's lowest plain "
                "card. Each costs {stakes2} more in the dealer's."
            ),
            Pays(stakes=0.5, per=Marked(Mark.SPORE)),
            Costs(stakes=0.1, per=Against(Mark.SPORE)),
            Alters(Change.MARK, Pick.LOWEST, Result.WIN, Marked(Mark.SPORE), Mark.SPORE),
        ),
        _mark(
            Mark.GILT,
            God.SLAANESH,
            N_("Gilt"),
            N_(
                "Each pays +{stakes} in your win and earns {spoils}. If the dealer beats you "
                "with it, you lose {spoils2}."
            ),
            Pays(stakes=0.5, per=Marked(Mark.GILT)),
            Earns(1, Result.WIN, per=Marked(Mark.GILT), goods=Goods.SPOILS),
            Earns(-1, Result.LOSE, when=Against(Mark.GILT), goods=Goods.SPOILS),
        ),
        _mark(
            Mark.MIRROR,
            God.SLAANESH,
            N_("Mirrored"),
            N_("It takes the rank of the card before it, in your hand or the dealer's."),
        ),
        _mark(
            Mark.FLUX,
            God.TZEENTCH,
            N_("Flux"),
            N_(
                "If it would bust a hand, yours or the dealer's, it becomes an Ace. Each pays "
                "+{stakes} in your win."
            ),
            Pays(stakes=0.5, per=Marked(Mark.FLUX)),
        ),
        _mark(
            Mark.EYE,
            God.TZEENTCH,
            N_("Eye"),
            N_(
                "While you hold it, you see the next card. A dealer who holds it draws when behind."
            ),
            Does(Deed.FORESEE, when=Marked(Mark.EYE)),
        ),
    )
)
