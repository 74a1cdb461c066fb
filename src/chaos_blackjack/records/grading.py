"""The right move under a player's standard, and what any other move costs."""

from enum import Enum, auto
from typing import NamedTuple

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Advice, Chart, chart_cell
from chaos_blackjack.odds.counting import System, count_of
from chaos_blackjack.odds.indices import Index, Standard, apply_indices


class Playbook(NamedTuple):
    """All that a standard needs under one set of rules."""

    standard: Standard = Standard.PERFECT
    chart: Chart | None = None
    indices: tuple[Index, ...] = ()
    """Those in force."""
    system: System = System.HI_LO


PERFECT_PLAY = Playbook()


class Ground(Enum):
    """What decided the right move."""

    CHART = auto()
    INDEX = auto()
    CARDS = auto()


class Ruling(NamedTuple):
    move: Move
    ground: Ground
    index: Index | None = None  # type: ignore[assignment]
    count: int = 0  # type: ignore[assignment]
    """The playing count that the index went by."""
    system: System = System.HI_LO


def ruling(seen: Sight, playbook: Playbook, advice: Advice | None = None) -> Ruling:
    """Only perfect play needs the `advice`. A trial has no chart, and is always judged by it."""
    if playbook.standard is Standard.PERFECT or seen.trial:
        assert advice
        return Ruling(advice.best, Ground.CARDS)
    assert playbook.chart
    usual = chart_move(playbook.chart, seen)
    if playbook.standard is Standard.INDICES:
        count = count_of(seen, playbook.system)
        move, index = apply_indices(playbook.indices, seen.hand, seen.up, seen.moves, count, usual)
        if index:
            return Ruling(move, Ground.INDEX, index, count, playbook.system)
    return Ruling(usual, Ground.CHART)


def chart_move(chart: Chart, seen: Sight) -> Move:
    if Move.DECLINE in seen.moves:
        return Move.DECLINE
    wanted: list[Move | None] = []
    if place := chart_cell(seen.rules, seen.hand.cards, seen.up, Move.SPLIT in seen.moves):
        wanted += chart.rows[place[0]].cells[place[1]]
    # A split Ace may not hit, and splitting it again is better than standing on it.
    wanted += (Move.SPLIT, Move.STAND, *seen.moves)
    return next(move for move in wanted if move is not None and move in seen.moves)


class Grade(NamedTuple):
    """One decision under a standard."""

    seen: Sight
    advice: Advice
    ruling: Ruling

    @classmethod
    def of(cls, seen: Sight, advice: Advice, playbook: Playbook = PERFECT_PLAY) -> "Grade":
        return cls(seen, advice, ruling(seen, playbook, advice))

    @property
    def right(self) -> Move:
        return self.ruling.move

    @property
    def disputed(self) -> bool:
        """Whether the exact cards favour some other move."""
        return self.lead(self.advice.best) > 0

    def lead(self, move: Move) -> float:
        """How much more `move` is worth than the right one, in hundredths of a chip."""
        gap = self.advice.value(move) - self.advice.value(self.right)
        return round(gap, 9) * self.seen.hand.stake  # so that rounding error is no lead

    def cost(self, move: Move) -> float:
        """A move that the exact cards favour costs nothing, whatever the standard says."""
        return 0.0 if move in self.advice.daring else max(0.0, -self.lead(move))

    def is_mistake(self, move: Move) -> bool:
        return self.cost(move) > 0
