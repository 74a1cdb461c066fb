"""An exam's paper, which holds all that the player did, and the report made from it."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.counting import System
from chaos_blackjack.records.grading import Grade
from chaos_blackjack.records.method import Method

ROUNDS_AN_HOUR = 100
CHECK_INTERVALS = (1, 3, 5, 10)
USUAL_INTERVAL = 5


class BetMade(NamedTuple):
    round: int
    unseen: tuple[int, ...]
    """Cards of each rank, as in a Sight."""
    amount: int
    """0 for a round that was watched."""
    purse: int
    may_watch: bool


class MoveMade(NamedTuple):
    round: int
    seen: Sight
    move: Move


class Reckoning(NamedTuple):
    """What a player says of the shoe. KO is asked only for the running count."""

    running: int
    decks: float = 0.0
    true: int = 0


class CheckMade(NamedTuple):
    round: int
    """The round that it followed."""
    unseen: tuple[int, ...]
    said: Reckoning


class Paper(NamedTuple):
    rules: Rules
    method: Method
    """As it was on sitting down."""
    interval: int
    """The rounds between two checks of the count."""
    entries: tuple[BetMade | MoveMade | CheckMade, ...] = ()
    handed_in: bool = False

    @property
    def system(self) -> System:
        return self.method.system

    def plus(self, entry: BetMade | MoveMade | CheckMade) -> "Paper":
        return self._replace(entries=(*self.entries, entry))

    @property
    def bets(self) -> list[BetMade]:
        return [entry for entry in self.entries if isinstance(entry, BetMade)]

    @property
    def moves(self) -> list[MoveMade]:
        return [entry for entry in self.entries if isinstance(entry, MoveMade)]

    @property
    def checks(self) -> list[CheckMade]:
        return [entry for entry in self.entries if isinstance(entry, CheckMade)]

    @property
    def rounds(self) -> int:
        return len(self.bets)

    @property
    def unchecked(self) -> int:
        """The rounds since the last check."""
        return self.rounds - max((check.round for check in self.checks), default=0)


class Subject(StrEnum):
    """The kinds of error."""

    RUNNING = "running"
    DECKS = "decks"
    TRUE = "true"
    BET = "bet"
    PLAY = "play"
    INDEX = "index"


class Miscount(NamedTuple):
    """A wrong answer at a check. Every `cost` is in hundredths of a chip."""

    round: int
    subject: Subject
    said: float
    right: float
    cost: float = 0.0
    led_to: tuple["Misbet | Misplay", ...] = ()
    """What was wrong only because of it."""


class Misbet(NamedTuple):
    round: int
    subject: Subject
    amount: int
    right: int
    playing_count: int
    cost: float


class Misplay(NamedTuple):
    round: int
    subject: Subject
    move: Move
    grade: Grade
    cost: float


Lapse = Miscount | Misbet | Misplay


class ExamReport(NamedTuple):
    paper: Paper
    tested: dict[Subject, int]
    """How often each subject was called on. One that this method never uses is left out."""
    lapses: tuple[Lapse, ...]

    def of(self, subject: Subject) -> list[Lapse]:
        return [lapse for lapse in self.lapses if lapse.subject is subject]

    def hourly(self, lapses: Iterable[Lapse]) -> float:
        return sum(lapse.cost for lapse in lapses) * ROUNDS_AN_HOUR / max(1, self.paper.rounds)
