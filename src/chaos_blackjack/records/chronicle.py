"""What the Chronicle tells of a profile's rounds, as plain values."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from chaos_blackjack.engine.events import Event
from chaos_blackjack.engine.picture import Picture
from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.records.people import Player
from chaos_blackjack.records.stakes import read_stakes

WON, LOST, LEVEL = "WLD"
END_OF_TIME = 2**62
_EVERY_ROUND = range(END_OF_TIME)


class Filter(NamedTuple):
    """Which rounds to tell of. Times are Unix seconds, and `until` itself is left out."""

    profile: int
    table: Table | None = None
    """None is every table that shares the purse, and so neither Ascension nor training."""
    since: int = -END_OF_TIME
    until: int = END_OF_TIME
    rounds: range = _EVERY_ROUND
    """Their ids, by which one run's are picked out."""

    @property
    def is_one_whole_run(self) -> bool:
        all_time = (self.since, self.until) == (-END_OF_TIME, END_OF_TIME)
        return all_time and self.rounds != _EVERY_ROUND


class Span(NamedTuple):
    """One or more of a profile's rounds in a row, summed up."""

    first: int
    last: int
    """The ids of the first round and the last."""
    earliest: int
    latest: int
    outcomes: str
    """WON, LOST or LEVEL for each round, by its net."""
    stakes: str
    """The first bets and their shoes, for `read_stakes`."""
    opening: int
    purse: int
    """Before the first round, and after the last."""
    lowest: int
    highest: int
    biggest_win: int
    net: int
    wins: int
    losses: int
    draws: int
    blackjacks: int
    tricks: int
    busts: int
    ruins: int
    judged: int
    mistakes: int
    cost: float

    @property
    def rounds(self) -> int:
        return len(self.outcomes)

    @property
    def bets(self) -> Counter[int]:
        bets: Counter[int] = Counter()
        for rule_set, amount, _shoe in read_stakes(self.stakes):
            bets[rule_set] += amount
        return bets

    @property
    def accuracy(self) -> float | None:
        """The share of judged decisions that were no mistake."""
        return 1 - self.mistakes / self.judged if self.judged else None

    @property
    def streak(self) -> int:
        """The last rounds won in a row or, below zero, lost. A level round breaks no streak."""
        decided = self.outcomes.replace(LEVEL, "")
        return len(decided.rstrip(LOST)) - len(decided.rstrip(WON))

    def longest_streak(self, outcome: str) -> int:
        decided = self.outcomes.replace(LEVEL, "")
        length = place = 0
        while (place := decided.find(outcome * (length + 1), place)) >= 0:
            length += 1
        return length


def joined(spans: Sequence[Span]) -> Span:
    first, last, early, late, outcomes, stakes, opening, purse, low, high, wins, *sums = zip(
        *spans, strict=True
    )
    return Span(
        *(first[0], last[-1], min(early), max(late), "".join(outcomes), ",".join(stakes)),
        *(opening[0], purse[-1], min(low), max(high), max(wins)),
        *map(sum, sums),
    )


def thinned(spans: Sequence[Span], most: int) -> list[Span]:
    """The same rounds in `most` spans or fewer, each of about as many rounds."""
    if len(spans) <= most:
        return list(spans)
    rounds = sum(len(span.outcomes) for span in spans)
    groups: list[list[Span]] = [[] for _ in range(most)]
    passed = 0
    for span in spans:
        groups[passed * most // rounds].append(span)
        passed += len(span.outcomes)
    return [joined(group) for group in groups if group]


class Fortune(NamedTuple):
    """Luck and skill apart. The three add up to the net exactly."""

    expected: int
    mistakes: int
    cards: int

    @classmethod
    def of(cls, whole: Span, expected: float) -> "Fortune":
        parts = round(expected), -round(whole.cost)
        return cls(*parts, whole.net - sum(parts))


class PlayedRound(NamedTuple):
    rules: Rules
    players: tuple[Player, ...]
    events: tuple[Event, ...]


class RoundLine(NamedTuple):
    """One line in the list of rounds."""

    span: Span
    rules: Rules
    picture: Picture
    seat: int
    table: Table
    """Where it is filed."""


class Leak(NamedTuple):
    """One cell of a table's strategy chart or, with no cell, insurance."""

    rules: Rules
    cell: tuple[int, int] | None


Sieve = bool | Leak
"""Which rounds to list: False for all, True for those with a mistake, or those of one leak."""


class Blunder(NamedTuple):
    """All the mistakes made in one cell of the strategy chart, or over insurance."""

    cell: tuple[int, int] | None
    times: int
    cost: float
