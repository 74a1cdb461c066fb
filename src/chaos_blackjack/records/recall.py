"""How well one thing is known, and the day on which it should be asked again."""

from enum import IntEnum
from typing import NamedTuple

DAYS_APART = (0, 1, 3, 7, 21, 60)
"""For each step of the ladder."""
RIGHT_TO_RELEARN = 2
RIGHT_TO_MASTER = 3
QUICK_SECONDS = 3
_KNOWN_AT_SIGHT = 2
"""The step for a first answer that is right."""


class Mastery(IntEnum):
    MISSED = 0
    UNASKED = 1
    LEARNING = 2
    MASTERED = 3


class Recall(NamedTuple):
    right: int = 0
    asked: int = 0
    streak: int = 0
    seconds: float = 0.0
    """Of the right answers, the latest weighing half."""
    step: int = 0
    due: int = 0
    """A day, as `date.toordinal` numbers it."""

    @property
    def mastery(self) -> Mastery:
        if not self.asked:
            return Mastery.UNASKED
        if not self.step:
            return Mastery.MISSED
        if self.streak >= RIGHT_TO_MASTER and self.seconds <= QUICK_SECONDS:
            return Mastery.MASTERED
        return Mastery.LEARNING

    def is_due(self, today: int) -> bool:
        """A miss always is, even if the calendar has been put back."""
        return self.asked > 0 and (not self.step or self.due <= today)

    def after(self, right: bool, seconds: float, today: int) -> "Recall":
        if not right:
            return self._replace(asked=self.asked + 1, streak=0, step=0, due=today)
        pace = (self.seconds + seconds) / 2 if self.right else seconds
        counted = self._replace(
            right=self.right + 1,
            asked=self.asked + 1,
            streak=self.streak + 1,
            seconds=round(pace, 2),
        )
        if not self.asked:
            step = _KNOWN_AT_SIGHT
        elif self.is_due(today) and counted.streak >= RIGHT_TO_RELEARN:
            step = min(self.step + 1, len(DAYS_APART) - 1)
        else:
            return counted  # an answer before its day proves little
        return counted._replace(step=step, due=today + DAYS_APART[step])
