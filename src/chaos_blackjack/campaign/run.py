"""A run at rest, and what a player can ask of it. Every value here can be stored."""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card, Mark, Suit
from chaos_blackjack.engine.commands import Command
from chaos_blackjack.engine.effects import Bend, Change, Rarity
from chaos_blackjack.engine.standing import SPAWNING, Terms
from chaos_blackjack.engine.state import Round
from chaos_blackjack.gods import God


class Stage(StrEnum):
    SHRINE = "shrine"
    """Before a trial: choose a boon, spend spoils, then Act.BEGIN."""
    DOORS = "doors"
    ENCOUNTER = "encounter"
    BETTING = "betting"
    HAND = "hand"
    RESULT = "result"
    """A round is over and the trial goes on."""
    PASSED = "passed"
    """A round is over and the tribute is met."""
    FORGIVEN = "forgiven"
    """A round is over and the trial is lost, but may be tried again."""
    DAEMON = "daemon"
    """The run is won. Act.GO_ON carries it on without end."""
    SPAWN = "spawn"
    """The run is lost, whether by corruption or not."""


class Tactics(NamedTuple):
    """A champion's rule, and the one that takes its place part of the way to the tribute."""

    calm: Bend
    enraged: Bend | None = None


class Way(StrEnum):
    PLAIN = "plain"
    PERILOUS = "perilous"
    ENCOUNTER = "encounter"


class Door(NamedTuple):
    way: Way
    id: str = ""
    """The peril's or the encounter's."""
    bends: tuple[Bend, ...] = ()
    """The peril, or the encounter's choices."""


class Pact(NamedTuple):
    gift: Bend
    mutation: Bend
    corruption: int


class Edit(NamedTuple):
    """A change bought at this shrine, as Act.UNDO needs it."""

    old: Card | None
    new: Card | None
    price: int


class Stock(NamedTuple):
    """What a shrine has besides its boons."""

    pact: Pact | None = None
    captive: Bend | None = None
    """What the champion just beaten would do if bound."""
    wares: tuple[Bend, ...] = ()
    marks: tuple[Mark, ...] = ()
    edits: tuple[Edit, ...] = ()
    purified: int = 0


class Earning(NamedTuple):
    """What a bend has done in the run."""

    source: str
    chips: int = 0
    acts: int = 0
    """How often it did something other than pay."""


class Record(NamedTuple):
    rounds: int = 0
    wins: int = 0
    best_win: int = 0
    powers: int = 0
    taken: tuple[str, ...] = ()
    earnings: tuple[Earning, ...] = ()
    route: tuple[tuple[int, Way, str], ...] = ()
    """Each door that was opened: its trial, its way and its id."""

    def earning(self, source: str) -> Earning:
        return next((each for each in self.earnings if each.source == source), Earning(source))


class Run(NamedTuple):
    """`round` holds the hole card and the order of the deck: never show it. The rest is open."""

    god: God
    tier: int
    seed: str
    unlocks: tuple[str, ...]
    course: tuple[Terms, ...]
    """Each trial's terms, before anything has bent them."""
    power: Bend
    champions: tuple[Tactics, ...]
    deck: tuple[Card, ...]
    """Always sorted, by suit and then rank."""
    cards_made: int
    """The last id that was given to a card."""
    purse: int
    favour: int
    reprieves: int
    stage: Stage = Stage.SHRINE
    trial: int = 1
    """From 1. At the shrine, the trial that comes next."""
    played: int = 0
    """Rounds finished in this trial."""
    lost: int = 0
    """Rounds lost in this trial."""
    spoils: int = 0
    boons: tuple[Bend, ...] = ()
    """Oldest first."""
    offers: tuple[Bend, ...] = ()
    rerolls: int = 0
    round: Round | None = None
    record: Record = Record()
    laws: tuple[Bend, ...] = ()
    """The tier's rules."""
    gifts: tuple[Bend, ...] = ()
    """All else that lasts: the deck's marks, bound champions, pacts, mutations and bargains."""
    corruption: int = 0
    offerings: tuple[Bend, ...] = ()
    offered: tuple[Bend, ...] = ()
    """Offerings that have been used, and still act."""
    owed: Rarity | None = Rarity.COMMON
    """What kind of boon the shrine offers first; None if it offers none."""
    stock: Stock = Stock()
    doors: tuple[Door, ...] = ()
    """Those to choose among, once the shrine is left."""
    door: Door | None = None
    """The one that led to this trial."""
    enraged: bool = False

    @property
    def over(self) -> bool:
        return self.stage is Stage.DAEMON or self.stage is Stage.SPAWN

    @property
    def endless(self) -> bool:
        """Whether it has gone on past its win."""
        return self.trial > len(self.course)

    @property
    def won(self) -> bool:
        return self.stage is Stage.DAEMON or self.endless

    @property
    def corrupted(self) -> bool:
        return self.corruption >= SPAWNING

    @property
    def tribute_met(self) -> bool:
        return self.stage is Stage.PASSED or self.stage is Stage.DAEMON


class Act(StrEnum):
    CONTINUE = "continue"
    """From a finished round to the next, or to the shrine."""
    SKIP = "skip"
    REROLL = "reroll"
    SEAL = "seal"
    """The pact."""
    BIND = "bind"
    PURIFY = "purify"
    UNDO = "undo"
    """The last change to the deck."""
    BEGIN = "begin"
    """Leave the shrine, for the doors or the table."""
    GO_ON = "go on"
    CONCEDE = "concede"
    """Let the rounds run out, once the tribute is out of reach."""
    ABANDON = "abandon"


class Take(NamedTuple):
    boon: str
    replacing: str | None = None


class Alter(NamedTuple):
    change: Change
    card: Card
    suit: Suit | None = None
    """For a re-suit."""
    mark: Mark | None = None


class Buy(NamedTuple):
    offering: str
    replacing: str | None = None
    """A carried offering to give up for it."""


class Enter(NamedTuple):
    way: Way


class Choose(NamedTuple):
    """In an encounter."""

    choice: str
    replacing: str | None = None
    """A carried offering to give up for the one that it brings."""


RunCommand = Command | Act | Take | Alter | Buy | Enter | Choose
