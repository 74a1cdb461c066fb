"""What boons, champions and powers are made of: each bends the game in the same few ways."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from chaos_blackjack.campaign.run import Run
from chaos_blackjack.engine.cards import Card, Suit
from chaos_blackjack.engine.effects import Effect
from chaos_blackjack.engine.events import Result
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.gods import God

FACES = "JQK"


class Terms(NamedTuple):
    """The terms of a trial, once the tier, the boons and the champion have had their say."""

    tribute: int
    rounds: int
    min_bet: int
    max_bet: int
    slots: int
    power_cost: int
    power_uses: int = 1
    twist_reach: int = 1
    twists_last: bool = False


class Scene(NamedTuple):
    """What a bend looks at. It reads nothing hidden, so a payout can be shown beforehand."""

    run: Run
    terms: Terms
    hand: Hand
    bet: int
    counted: int = 0
    result: Result | None = None

    @property
    def won(self) -> bool:
        return self.result is Result.WIN

    @property
    def lost(self) -> bool:
        return self.result is Result.LOSE

    @property
    def bust(self) -> bool:
        return self.hand.status is Status.BUST

    @property
    def raised(self) -> bool:
        return self.hand.stake > self.bet

    @property
    def powered(self) -> bool:
        return self.run.turn.powers > 0

    def ranks(self, ranks: str) -> int:
        return sum(card.rank in ranks for card in self.hand.cards)

    def suited(self, suit: Suit) -> int:
        return sum(card.suit is suit for card in self.hand.cards)

    @property
    def suits(self) -> int:
        return len({card.suit for card in self.hand.cards})


class Pay(NamedTuple):
    """In hundredths: stakes to add, and then a factor."""

    add: int = 0
    times: int = 100


def plus(stakes: float) -> Pay:
    return Pay(add=round(stakes * 100))


def times(factor: float, when: bool = True) -> Pay:
    return Pay(times=round(factor * 100) if when else 100)


@dataclass(frozen=True, eq=False)
class Bend:
    id: str
    god: God
    name: str
    text: str
    rules: Mapping[str, Any] = field(default_factory=dict)
    terms: Callable[[Terms, Run], Terms] | None = None
    win: Callable[[Scene], Pay] | None = None
    loss: Callable[[Scene], Pay] | None = None
    """Adding to a loss, or multiplying it, makes it cost more."""
    trigger: Callable[[Scene], Sequence[Effect]] | None = None
    """Asked before each decision and after a bust."""
    once: bool = False
    """The trigger acts once a round."""
    favour: Callable[[Scene], int] | None = None
    """Favour gained or lost, asked for each hand when the round is over."""
    grow: Callable[[Scene], int] | None = None
    """The new count, likewise."""
    counter: str = ""
    converts: Callable[[Scene], Sequence[Card]] | None = None
    """Likewise: cards that take the patron's suit for the rest of the run."""
    silences_oldest: bool = False

    @property
    def icon(self) -> str:
        """The path under resources/."""
        return f"boons/{self.id}.svg"


@dataclass(frozen=True, eq=False)
class Boon(Bend):
    build: str = ""
    """The boons of one build feed each other."""
    patron_only: bool = False
    unlock_tier: int = 0
    """Offered only after a win with its god at this tier or above."""


@dataclass(frozen=True, eq=False)
class Champion(Bend):
    """Its id is its card, and that card is its picture."""

    @property
    def icon(self) -> str:
        return f"cards/{self.id}.svg"
