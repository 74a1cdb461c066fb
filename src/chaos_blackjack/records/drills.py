"""The drills, and how an answer in one is marked."""

from enum import StrEnum
from typing import NamedTuple


class Drill(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    COUNT = "count"
    MISTAKES = "mistakes"


class DrillScore(NamedTuple):
    right: int = 0
    asked: int = 0
    streak: int = 0

    def plus(self, right: bool) -> "DrillScore":
        return DrillScore(self.right + right, self.asked + 1, self.streak + 1 if right else 0)


class Marking(NamedTuple):
    """Of a move."""

    best: bool
    excused: bool
    """It is not best for these very cards, but is the chart's move."""
    mending: bool
    """The hand is one of the player's old mistakes."""

    @property
    def right(self) -> bool:
        return self.best or self.excused
