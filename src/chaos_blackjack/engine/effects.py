"""The ways in which the game can be bent, as values. A boon, power or champion is a few of them.

`when` must hold for an effect to act at all, and it then acts `per` times over.
"""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.measures import Measure, Scene
from chaos_blackjack.engine.money import Ratio
from chaos_blackjack.engine.result import Result


class Pays(NamedTuple):
    """Adds stakes to a win, or multiplies it."""

    stakes: float = 0
    times: float = 1
    per: Measure | None = None
    when: Measure | None = None


class Costs(NamedTuple):
    """Adds stakes to a loss, or multiplies it."""

    stakes: float = 0
    times: float = 1
    per: Measure | None = None
    when: Measure | None = None


class Earns(NamedTuple):
    """Favour gained or lost for each hand, once the round is over."""

    favour: int
    on: Result | None = None
    per: Measure | None = None
    when: Measure | None = None


class Counts(NamedTuple):
    """Adds 1 to what the bend has gathered for each such hand, once the round is over."""

    on: Result
    when: Measure | None = None
    reset_on: Result | None = None


class Converts(NamedTuple):
    """The first card of each such hand takes the patron's suit for the rest of the run."""

    on: Result


class Deed(StrEnum):
    RAISE = "raise"
    """Double the hand's stake, or add what is left of the purse if that is less."""
    DRAW = "draw"
    RESCUE = "rescue"
    """Put the card that bust the hand under the deck, and reopen the hand."""
    FORESEE = "foresee"
    SHOW_HOLE = "show hole"


class Does(NamedTuple):
    """A deed done unasked: a rescue after a bust, or showing a card before each decision."""

    deed: Deed
    when: Measure | None = None
    once: bool = False
    """Once a round."""


class Grants(NamedTuple):
    """A power's deed, paid for with favour. It first raises the round's `limit` for busting."""

    deed: Deed
    limit: int = 0


class Rule(NamedTuple):
    """Sets a field of the table's `Rules`."""

    name: str
    to: bool | int | Ratio


class Term(NamedTuple):
    """Changes a field of the trial's `Terms`."""

    name: str
    to: int | None = None
    plus: int = 0
    times: int = 1


class RaisesTribute(NamedTuple):
    """For each round lost, by this much of what it first was."""

    percent: int


class Silences(NamedTuple):
    """The oldest boon does nothing."""


Effect = (
    Pays
    | Costs
    | Earns
    | Counts
    | Converts
    | Does
    | Grants
    | Rule
    | Term
    | RaisesTribute
    | Silences
)


class Bend(NamedTuple):
    """A boon, power or champion as a run holds it.

    It carries its own effects, so a later release that retunes or retires it changes no run.
    """

    id: str
    effects: tuple[Effect, ...]
    counted: int = 0
    """What it has gathered."""


def holds(when: Measure | None, scene: Scene) -> bool:
    return when is None or bool(when.read(scene))


def repeats(effect: Pays | Costs | Earns, scene: Scene) -> int:
    """How many times over the effect acts."""
    if not holds(effect.when, scene):
        return 0
    return 1 if effect.per is None else effect.per.read(scene)


def measures_of(effect: Effect) -> list[Measure]:
    found = (getattr(effect, "per", None), getattr(effect, "when", None))
    return [measure for measure in found if measure is not None]
