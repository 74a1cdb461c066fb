"""The ways in which the game can be bent, as values. A boon, mark or champion is a few of them.

`when` must hold for an effect to act at all, and it then acts `per` times over.
"""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.cards import Mark, Suit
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


class Goods(StrEnum):
    FAVOUR = "favour"
    CORRUPTION = "corruption"
    SPOILS = "spoils"
    REPRIEVES = "reprieves"
    CHIPS = "chips"
    """In hundredths of the purse that the trial started with."""
    GATHERED = "gathered"
    """For each boon that gathers something."""


class Earns(NamedTuple):
    """Favour, corruption or spoils, gained or lost for each hand once the round is over."""

    amount: int
    on: Result | None = None
    per: Measure | None = None
    when: Measure | None = None
    goods: Goods = Goods.FAVOUR


class Counts(NamedTuple):
    """Adds to what the bend has gathered for each such hand, once the round is over."""

    on: Result
    when: Measure | None = None
    reset_on: Result | None = None


class Change(StrEnum):
    """What can be done to a card of the deck."""

    REMOVE = "remove"
    COPY = "copy"
    RESUIT = "re-suit"
    """To the patron's suit, unless another is chosen."""
    MARK = "mark"
    PROMOTE = "promote"
    """To the next rank up."""


class Pick(StrEnum):
    FIRST = "first"
    LAST = "last"
    LOWEST = "lowest"
    HIGHEST = "highest"


class Alters(NamedTuple):
    """Changes one card of each such hand for the rest of the run, once the round is over."""

    change: Change
    card: Pick
    on: Result
    when: Measure | None = None
    mark: Mark | None = None


class Leads(NamedTuple):
    """The player's first card is shown before the bet. It is such a `card`, if the deck has one."""

    card: Measure | None = None
    when: Measure | None = None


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
    """The deed of a power or an offering. A power first raises the round's `limit` for busting."""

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
    percent: int = 100


class RaisesTribute(NamedTuple):
    """For each round lost, by this much of what it first was."""

    percent: int


class Which(StrEnum):
    """One of the boons that are held."""

    OLDEST = "oldest"
    NEWEST = "newest"
    RICHEST = "richest"
    """That has earned the most chips."""


class Silences(NamedTuple):
    """The boon does nothing."""

    boon: Which = Which.OLDEST


class Echoes(NamedTuple):
    """Pays and costs whatever the oldest or newest of the other boons does."""

    boon: Which


class Rarity(StrEnum):
    COMMON = "common"
    UNCOMMON = "uncommon"
    RARE = "rare"


# The effects from here on act once, when their bend is taken.


class Gains(NamedTuple):
    goods: Goods
    amount: int


class Edits(NamedTuple):
    """Changes some cards of the deck, which the seed picks from `among` all such."""

    change: Change
    cards: int
    among: Measure | None = None
    mark: Mark | None = None


class Carries(NamedTuple):
    offering: str


class Forfeits(NamedTuple):
    boon: Which


class Owes(NamedTuple):
    """The next shrine offers boons, and a rare one of each god first if that is the rarity."""

    rarity: Rarity


Once = Gains | Edits | Carries | Forfeits | Owes


Effect = (
    Pays
    | Costs
    | Earns
    | Counts
    | Alters
    | Leads
    | Does
    | Grants
    | Rule
    | Term
    | RaisesTribute
    | Silences
    | Echoes
    | Once
)


class Bend(NamedTuple):
    """A boon, power, champion, mark, pact or offering as a run holds it.

    It carries its own effects, so a later release that retunes or retires it changes no run.
    """

    id: str
    effects: tuple[Effect, ...]
    counted: int = 0
    """What it has gathered."""
    suit: Suit | None = None
    """Its god's, if it has one."""

    @property
    def acts_on_a_hand(self) -> bool:
        """Of an offering: it is used in mid-hand, where any other is used before the bet."""
        return all(isinstance(effect, Grants | Pays | Costs) for effect in self.effects)

    @property
    def acts_once(self) -> bool:
        """All that it does is done when it is taken."""
        return all(isinstance(effect, Once) for effect in self.effects)


def deed_of(bend: Bend) -> Deed | None:
    return next((effect.deed for effect in bend.effects if isinstance(effect, Grants)), None)


def holds(when: Measure | None, scene: Scene) -> bool:
    return when is None or bool(when.read(scene))


def repeats(effect: Pays | Costs | Earns, scene: Scene) -> int:
    """How many times over the effect acts."""
    if not holds(effect.when, scene):
        return 0
    return 1 if effect.per is None else effect.per.read(scene)


def measures_of(effect: Effect) -> list[Measure]:
    """Those that decide whether it acts, and how often."""
    found = (getattr(effect, "per", None), getattr(effect, "when", None))
    return [measure for measure in found if measure is not None]
