"""The patrons' powers, paid for with favour in mid-hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from chaos_blackjack.campaign.bend import Bend, plus, times
from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.effects import Deed, Effect, SetLimit
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.gods import God

MOST_FAVOUR = 9
_RANKS_BY_VALUE = "A23456789T"


@dataclass(frozen=True, eq=False, kw_only=True)
class Power(Bend):
    cost: int
    effects: Callable[[Rules], Sequence[Effect]]
    after_bust: bool = False
    """It answers a bust, and cannot be used before one."""
    twists: bool = False


_ALL = (
    Power(
        "power-khorne",
        God.KHORNE,
        "Blood Frenzy",
        "Double your stake, or add all that your purse holds if that is less, and play on; a "
        "win this round pays +0.75 stakes.",
        cost=4,
        effects=lambda _: [Deed.RAISE],
        win=lambda s: plus(0.75 * s.powered),
    ),
    Power(
        "power-nurgle",
        God.NURGLE,
        "Rot",
        "When you bust, the busting card rots away and the hand lives; a win this round pays "
        "+1 stake.",
        cost=2,
        effects=lambda _: [Deed.REMOVE_LAST],
        after_bust=True,
        win=lambda s: plus(s.powered),
    ),
    Power(
        "power-slaanesh",
        God.SLAANESH,
        "Excess",
        "Draw a card with your limit 3 higher this round: a win pays +0.5 stakes for each "
        "point above 21, but a loss costs ×2.",
        cost=5,
        effects=lambda rules: [SetLimit(rules.bust_over + 3), Deed.DRAW],
        win=lambda s: plus(0.5 * max(0, s.hand.total - 21) * s.powered),
        loss=lambda s: times(2, s.powered),
    ),
    Power(
        "power-tzeentch",
        God.TZEENTCH,
        "Twist Fate",
        "See the next card; you may then move its value up or down by 1 for this round, or "
        "put it under the deck.",
        cost=4,
        effects=lambda _: [Deed.FORESEE],
        twists=True,
    ),
)
POWERS = {power.god: power for power in _ALL}


def twisted(card: Card, reach: int) -> tuple[Card, ...]:
    """What a card may become, lowest first. Values run in a ring: an Ace follows 10."""
    return tuple(
        Card(_RANKS_BY_VALUE[(card.value - 1 + shift) % len(_RANKS_BY_VALUE)], card.suit)
        for shift in range(-reach, reach + 1)
        if shift
    )
