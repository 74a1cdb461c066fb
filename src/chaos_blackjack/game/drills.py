"""Practice with no chips at stake: hands to play, a shoe to count, and old mistakes to mend."""

from collections import deque
from functools import lru_cache
from itertools import combinations_with_replacement
from random import Random

from chaos_blackjack.engine.cards import DECK, Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.referee import ample_purse
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Advice, Chart, Section, chart_cell, chart_lines
from chaos_blackjack.odds.counting import running_count
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.records.drills import Drill
from chaos_blackjack.storage import decisions, snapshots
from chaos_blackjack.storage.database import Database

NOTIONAL_STAKE = 100 * CHIP
"""So that a value in chips reads as a percentage too."""
_PLAIN_HARD = (*range(4, 8), *range(18, 22))
_PLAIN_ONE_IN = 6
_MISTAKES_AT_ONCE = 10
_FEWEST_CARDS, _MOST_CARDS = 3, 8

Ids = tuple[int, ...]


@lru_cache(maxsize=16)
def _hands_by_total(section: Section, rules: Rules, size: int) -> dict[int, list[tuple[int, ...]]]:
    """The card values of every hand of this size that falls in one section of the chart."""
    lines = chart_lines(rules)
    of_value = {card.value: card for card in DECK}
    by_total: dict[int, list[tuple[int, ...]]] = {}
    for values in combinations_with_replacement(sorted(of_value), size):
        place = chart_cell(rules, [of_value[value] for value in values], DECK[0])
        if place and (line := lines[place[0]])[0] is section:
            by_total.setdefault(line[1], []).append(values)
    return by_total


def deal_hand(drill: Drill, rules: Rules, chance: Random) -> Sight:
    """A hand off a fresh shoe. Totals that nobody misplays come up less often."""
    section = {Drill.HARD: Section.HARD, Drill.SOFT: Section.SOFT, Drill.PAIRS: Section.PAIR}[drill]
    # Where a trick pays, the number of cards changes the right move.
    size = chance.randrange(2, rules.trick_cards) if rules.trick_cards else 2
    by_total = _hands_by_total(section, rules, size)
    weights = [
        1 if section is Section.HARD and total in _PLAIN_HARD else _PLAIN_ONE_IN
        for total in by_total
    ]
    [hands] = chance.choices(list(by_total.values()), weights)
    shoe = chance.sample(DECK, len(DECK))
    cards = []
    for value in chance.sample(chance.choice(hands), size):
        cards.append(next(card for card in shoe if card.value == value))
        shoe.remove(cards[-1])
    seen = situation(rules, cards, chance.choice(shoe))
    hand = seen.hand._replace(stake=NOTIONAL_STAKE)
    return seen._replace(hand=hand, purse=ample_purse(NOTIONAL_STAKE, rules))


def chart_move(chart: Chart, seen: Sight) -> Move | None:
    place = chart_cell(seen.rules, seen.hand.cards, seen.up, Move.SPLIT in seen.moves)
    if place is None:
        return None
    cell = chart.rows[place[0]].cells[place[1]]
    return cell.move if cell.move in seen.moves else cell.otherwise


def is_best(seen: Sight, advice: Advice, move: Move) -> bool:
    return not decisions.given_up(seen, advice, move)


class Counting:
    """A shoe shown a few cards at a time, and more at once while the answers are right."""

    def __init__(self, rules: Rules, chance: Random) -> None:
        self._rules, self._chance = rules, chance
        self._size = _FEWEST_CARDS
        self._shoe: list[Card] = []
        self._dealt = 0
        self.cards: list[Card] = []
        self.before = 0

    @property
    def running(self) -> int:
        return self.before + running_count(self.cards)

    @property
    def unseen(self) -> int:
        return len(self._shoe) - self._dealt

    @property
    def fresh(self) -> bool:
        return self._dealt == len(self.cards)

    def deal(self) -> None:
        self.before = self.running
        if self._dealt >= len(self._shoe) * self._rules.cut_percent // 100:
            whole = DECK * self._rules.decks
            self._shoe, self._dealt, self.before = self._chance.sample(whole, len(whole)), 0, 0
        self.cards = self._shoe[self._dealt : self._dealt + self._size]
        self._dealt += len(self.cards)

    def answer(self, count: int) -> bool:
        right = count == self.running
        self._size = min(max(self._size + (1 if right else -1), _FEWEST_CARDS), _MOST_CARDS)
        return right


class Mistakes:
    """A profile's costliest errors. Each keeps coming back until it is answered right."""

    def __init__(self, database: Database, profile: int) -> None:
        self._database, self._profile = database, profile
        self._name = f"mended/{profile}"
        self._mended: Ids = snapshots.load(database, self._name, Ids) or ()
        self._queue: deque[decisions.Decision] = deque()

    def current(self) -> decisions.Decision | None:
        if not self._queue:
            self._queue.extend(
                decisions.costliest(self._database, self._profile, self._mended, _MISTAKES_AT_ONCE)
            )
        return self._queue[0] if self._queue else None

    def answer(self, right: bool) -> None:
        if not right:
            self._queue.rotate(-1)
            return
        mended = (*self._mended, self._queue[0].id)
        snapshots.save(self._database, self._name, mended, Ids)
        self._mended = mended
        self._queue.popleft()
