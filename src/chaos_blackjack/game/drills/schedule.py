"""Which question to ask next: spaced repetition within a sitting, and from day to day."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from random import Random
from typing import Generic, TypeVar

from chaos_blackjack.records.drills import Coverage
from chaos_blackjack.records.recall import Mastery, Recall

QUESTIONS_BETWEEN = (3, 8)
"""Before a miss comes back, and before it comes back again once it has been answered right."""
_EAGERNESS = {Mastery.MISSED: 8, Mastery.UNASKED: 8, Mastery.LEARNING: 3, Mastery.MASTERED: 1}

Item = TypeVar("Item", bound=Hashable)


class Schedule(Generic[Item]):
    def __init__(
        self, weights: Mapping[Item, int], recall: Callable[[Item], Recall], chance: Random
    ) -> None:
        """`weights` has every question, with how much it deserves to be asked."""
        self._weights, self._recall, self._chance = weights, recall, chance
        self._turn = 0
        self._returns: dict[Item, int] = {}
        self._last: Item | None = None

    def next(self, today: int) -> Item:
        """A miss whose turn has come, else the shakiest that is due, else any by chance."""
        self._turn += 1
        self._last = item = self._choose(today)
        self._returns.pop(item, None)
        return item

    def put_first(self, item: Item) -> None:
        self._returns[item] = self._turn

    def answered(self, item: Item) -> None:
        """Call this once its recall has the answer."""
        recall = self._recall(item)
        if recall.mastery is Mastery.MISSED:
            self._returns[item] = self._turn + QUESTIONS_BETWEEN[recall.streak] + 1

    def coverage(self, today: int) -> Coverage:
        recalls = [self._recall(item) for item in self._weights]
        standing = Counter(recall.mastery for recall in recalls)
        return Coverage(standing, sum(recall.is_due(today) for recall in recalls))

    def _choose(self, today: int) -> Item:
        waiting = sorted(self._returns.keys() - {self._last}, key=self._returns.__getitem__)
        free = {
            item: self._recall(item)
            for item in self._weights
            if item not in self._returns and item != self._last
        }
        if waiting and (self._returns[waiting[0]] <= self._turn or not free):
            return waiting[0]
        if not free:
            return next(iter(self._weights))
        if due := [item for item, recall in free.items() if recall.is_due(today)]:
            self._chance.shuffle(due)  # or equals would come in the order of the chart
            return min(due, key=lambda item: (free[item].step, free[item].right / free[item].asked))
        weights = [self._weights[item] * _EAGERNESS[free[item].mastery] for item in free]
        return self._chance.choices(list(free), weights)[0]
