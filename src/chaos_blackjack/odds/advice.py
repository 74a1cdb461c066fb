"""The solver's answers as plain values: the advice for one decision, and the strategy chart."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.hand import best_total
from chaos_blackjack.engine.rules import Rules


class MoveValue(NamedTuple):
    move: Move
    value: float
    """The expected profit for a unit of the hand's stake, with best play afterwards."""


class Ending(StrEnum):
    TOTAL = "total"
    NATURAL = "natural"
    TRICK = "trick"
    BUST = "bust"


class DealerEnd(NamedTuple):
    ending: Ending
    total: int
    """0 for a bust or a trick."""
    chance: float


class Caveat(StrEnum):
    """Why some value is an estimate."""

    NONE = ""
    SHORT_SHOE = "short shoe"
    SHORT_PURSE = "short purse"
    RESPLITS = "resplits"
    SPLIT_HANDS = "split hands"
    LONG_HANDS = "long hands"
    MANY_MARKS = "many marks"


class Advice(NamedTuple):
    values: tuple[MoveValue, ...]
    """One for each legal move, in the order of `Sight.moves`."""
    best: Move
    bust: float
    """The chance that one more card busts the hand."""
    dealer: tuple[DealerEnd, ...]
    """How the dealer would finish if the hand stood now."""
    stand_wins: float
    stand_loses: float
    caveat: Caveat = Caveat.NONE
    daring: tuple[Move, ...] = ()
    """In a trial, the moves that do better if a bust can be left to the power, best first."""

    @property
    def exact(self) -> bool:
        return not self.caveat

    def value(self, move: Move) -> float:
        for entry in self.values:
            if entry.move == move:
                return entry.value
        raise IllegalMoveError(f"cannot {move} here, so it has no value")

    def dealer_chance(self, ending: Ending) -> float:
        return sum(end.chance for end in self.dealer if end.ending is ending)


def cost(advice: Advice, move: Move) -> float:
    """What `move` gives up against the best, for a unit of the hand's stake."""
    if move in advice.daring:
        return 0.0
    return max(advice.value(advice.best) - advice.value(move), 0.0)


class Undealt(NamedTuple):
    """A shoe before a round."""

    rules: Rules
    unseen: tuple[int, ...] = ()
    """By rank; empty for a fresh shoe."""


class Section(StrEnum):
    HARD = "hard"
    SOFT = "soft"
    PAIR = "pair"


class Cell(NamedTuple):
    move: Move
    otherwise: Move | None = None
    """The best move when a double or surrender is not on offer. A pair that cannot be split is
    played by its total."""


class ChartRow(NamedTuple):
    section: Section
    total: int
    """For a pair, the value of one card; an Ace is 1."""
    cards: int
    """The number of cards in the hand, where the rules make it matter; otherwise 0."""
    cells: tuple[Cell, ...]


class Chart(NamedTuple):
    ups: tuple[int, ...]
    """The value of each column's up card; an Ace is 1."""
    rows: tuple[ChartRow, ...]


CHART_UPS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)


def chart_lines(rules: Rules) -> list[tuple[Section, int, int]]:
    """The section, total and number of cards of each row of the chart."""
    top = 20 if rules.ends_turn_on_21 else 21
    lines = []
    for cards in range(2, rules.trick_cards) if rules.trick_cards else (0,):
        least = cards or 2
        # An Ace is hard only from 12 up, and two cards make hard 20 at most.
        hard = range(min(2 * least, 12), min(top, 10 * least) + 1)
        lines += [(Section.HARD, total, cards) for total in hard]
        lines += [(Section.SOFT, total, cards) for total in range(10 + least, top + 1)]
    if rules.max_hands > 1:
        lines += [(Section.PAIR, value, 0) for value in CHART_UPS]
    return lines


def chart_cell(
    rules: Rules, cards: Sequence[Card], up: Card, may_split: bool = True
) -> tuple[int, int] | None:
    """The row and column for a hand, or None for one that has no decision to make."""
    values = [card.value for card in cards]
    total, soft = best_total(values)
    line = (Section.SOFT if soft else Section.HARD, total, len(cards) if rules.trick_cards else 0)
    if may_split and rules.max_hands > 1 and len(values) == 2 and values[0] == values[1]:
        line = (Section.PAIR, values[0], 0)
    lines = chart_lines(rules)
    if len(cards) < 2 or line not in lines:
        return None
    return lines.index(line), CHART_UPS.index(up.value)
