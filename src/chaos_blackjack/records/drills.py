"""The drills, and the score that a profile keeps in each."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index
from chaos_blackjack.records.recall import Mastery, Recall


class Drill(StrEnum):
    CHART = "chart"
    HARD = "hard"
    SOFT = "soft"
    PAIRS = "pairs"
    MISTAKES = "mistakes"
    COUNT = "count"
    COUNTDOWN = "countdown"
    DECKS_LEFT = "decks left"
    TRUE_COUNT = "true count"
    INDICES = "indices"
    LEAK = "leak"
    """One cell of the chart, among its neighbours."""

    @property
    def needs_casino(self) -> bool:
        return self not in (Drill.CHART, Drill.HARD, Drill.SOFT, Drill.MISTAKES, Drill.LEAK)


class DrillVariant(StrEnum):
    SINGLES = "singles"
    TWOS = "twos"
    THREES = "threes"
    DECKS_GIVEN = "decks given"
    DECKS_JUDGED = "decks judged"
    PLAY_IT = "play it"
    NAME_IT = "name it"


CARDS_AT_ONCE = {DrillVariant.SINGLES: 1, DrillVariant.TWOS: 2, DrillVariant.THREES: 3}
VARIANTS = {
    Drill.COUNTDOWN: tuple(CARDS_AT_ONCE),
    Drill.TRUE_COUNT: (DrillVariant.DECKS_GIVEN, DrillVariant.DECKS_JUDGED),
    Drill.INDICES: (DrillVariant.PLAY_IT, DrillVariant.NAME_IT),
}


class DrillScore(NamedTuple):
    right: int = 0
    asked: int = 0
    streak: int = 0
    seconds: float = 0.0
    """Of all the right answers together."""

    def plus(self, right: bool, seconds: float) -> "DrillScore":
        if not right:
            return self._replace(asked=self.asked + 1, streak=0)
        return DrillScore(
            self.right + 1, self.asked + 1, self.streak + 1, round(self.seconds + seconds, 2)
        )


class DrillRecord(NamedTuple):
    ever: DrillScore = DrillScore()
    daily: DrillScore = DrillScore()
    day: int = 0
    """That of `daily`, as `date.toordinal` numbers it."""

    def on(self, today: int) -> "DrillRecord":
        return self if today == self.day else DrillRecord(self.ever, day=today)

    def plus(self, right: bool, seconds: float) -> "DrillRecord":
        return DrillRecord(
            self.ever.plus(right, seconds), self.daily.plus(right, seconds), self.day
        )


class Flashcard(NamedTuple):
    entry: Index
    seen: Sight
    system: System


class Coverage(NamedTuple):
    """Of a drill's questions: how many stand at each mastery, and how many are due."""

    standing: Mapping[Mastery, int]
    due: int


class Marking(NamedTuple):
    """What came of an answer."""

    right: bool
    scored: bool
    """It is not, after a look at the chart."""
    recall: Recall | None
    """With this answer in it, if the question is one that is remembered."""
    today: int
