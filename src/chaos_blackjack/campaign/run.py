"""A run at rest, and what a player can ask of it. Every value here can be stored."""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card, Suit
from chaos_blackjack.engine.commands import Command
from chaos_blackjack.engine.effects import Bend
from chaos_blackjack.engine.state import Round
from chaos_blackjack.gods import God


class Stage(StrEnum):
    SHRINE = "shrine"
    """Before a trial: choose a boon, spend spoils, then Act.BEGIN."""
    BETTING = "betting"
    HAND = "hand"
    RESULT = "result"
    """A round is over and the trial goes on."""
    PASSED = "passed"
    """A round is over and the tribute is met."""
    FORGIVEN = "forgiven"
    """A round is over and the trial is lost, but may be tried again."""
    DAEMON = "daemon"
    SPAWN = "spawn"


class Record(NamedTuple):
    rounds: int = 0
    wins: int = 0
    best_win: int = 0
    powers: int = 0
    taken: tuple[str, ...] = ()


class Run(NamedTuple):
    """`round` holds the hole card and the order of the deck: never show it. The rest is open."""

    god: God
    tier: int
    seed: str
    unlocks: tuple[str, ...]
    power: Bend
    champions: tuple[Bend, ...]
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

    @property
    def over(self) -> bool:
        return self.stage is Stage.DAEMON or self.stage is Stage.SPAWN

    @property
    def won(self) -> bool:
        return self.stage is Stage.DAEMON

    @property
    def tribute_met(self) -> bool:
        return self.stage is Stage.PASSED or self.won


class Act(StrEnum):
    CONTINUE = "continue"
    """From a finished round to the next, or to the shrine."""
    SKIP = "skip"
    REROLL = "reroll"
    BEGIN = "begin"
    ABANDON = "abandon"


class Take(NamedTuple):
    boon: str
    replacing: str | None = None


class Change(StrEnum):
    REMOVE = "remove"
    COPY = "copy"
    RESUIT = "re-suit"


class Alter(NamedTuple):
    change: Change
    card: Card
    suit: Suit | None = None
    """For a re-suit."""


RunCommand = Command | Act | Take | Alter
