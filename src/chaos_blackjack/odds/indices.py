"""Indices: the counts at which the right move changes, and playing by them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.rules import CASINO, Rules, Table
from chaos_blackjack.language import _
from chaos_blackjack.odds.advice import Section
from chaos_blackjack.odds.counting import System

ANY_HAND = "any"
"""The hand of the index for insurance."""
_FACES = "A23456789T"
_ASKED_IN_TURN = (Move.INSURE, Move.SURRENDER, Move.SPLIT, Move.DOUBLE, Move.STAND)


class Standard(StrEnum):
    """What a player's moves are graded against."""

    CHART = "chart"
    INDICES = "indices"
    PERFECT = "perfect"


class Index(NamedTuple):
    """`move` is right from `count` upwards, and `otherwise` below it."""

    hand: str
    """A hard total, "16"; a soft one, "A7"; a pair, "88" or "TT"; or ANY_HAND."""
    up: int
    """An Ace is 1."""
    move: Move
    count: int  # type: ignore[assignment]
    otherwise: Move

    @property
    def play(self) -> tuple[str, int, Move, Move]:
        """All but the count: what stays the same when a player edits it."""
        return self.hand, self.up, self.move, self.otherwise

    @property
    def line(self) -> tuple[Section, int] | None:
        """The section and total of its row in the chart. Insurance has none."""
        return _LINES.get(self.hand)

    @property
    def turn(self) -> int:
        """A player asks whether to surrender, then to split, then to double, then to stand."""
        asked = (self.move, self.otherwise)
        return next(turn for turn, move in enumerate(_ASKED_IN_TURN) if move in asked)

    def move_at(self, count: int) -> Move:
        return self.move if count >= self.count else self.otherwise


class IndexJob(NamedTuple):
    rules: Rules
    """As `index_rules` gives them."""
    system: System


class IndexProgress(NamedTuple):
    done: bool = False
    indices: tuple[Index, ...] = ()
    """Once it is done. The most valuable are first."""


class IndexedMove(NamedTuple):
    move: Move
    by: Index | None
    """The index that decided it, whether or not it departs from the chart."""


def has_indices(rules: Rules) -> bool:
    return rules.table is Table.CASINO


def parse_count(text: str) -> int:
    text = text.strip().replace("−", "-")
    if not re.fullmatch("[-+]?[0-9]{1,2}", text):
        fault = _("an index is a whole number from −99 to +99, not {text}")
        raise InvalidInputError(fault.format(text=repr(text[:12])))
    return int(text)


def face(value: int) -> str:
    return _FACES[value - 1]


def hand_name(section: Section, total: int) -> str:
    """The `Index.hand` for a row of the chart."""
    if section is Section.PAIR:
        return face(total) + face(total)
    return f"A{face(total - 11)}" if section is Section.SOFT else str(total)


_LINES = {
    hand_name(section, total): (section, total)
    for section, totals in (
        (Section.HARD, range(4, 21)),
        (Section.SOFT, range(13, 21)),
        (Section.PAIR, range(1, 11)),
    )
    for total in totals
}


def apply_indices(
    indices: Iterable[Index], hand: Hand, up: Card, moves: Sequence[Move], count: int, usual: Move
) -> IndexedMove:
    """The move at a playing count, where `usual` is the chart's choice among the legal `moves`.

    An index chooses only between its own two moves. So one for standing leaves a surrender alone,
    and a pair that is not split goes on to the indices of its total.
    """
    lines = [None, (Section.SOFT if hand.soft else Section.HARD, hand.total)]
    if Move.SPLIT in moves:
        lines.append((Section.PAIR, hand.cards[0].value))
    bearing = [index for index in indices if index.up == up.value and index.line in lines]
    bearing.sort(key=lambda index: (-lines.index(index.line), index.turn))  # the pair's first
    chosen = IndexedMove(usual, None)
    for index in bearing:
        between = {index.move, index.otherwise}
        if chosen.move in between and between <= set(moves):
            move = index.move_at(count)
            if move is not chosen.move or chosen.by is None:
                chosen = IndexedMove(move, index)
    return chosen


def index_rules(rules: Rules) -> Rules:
    """The same for all games that share their indices."""
    return replace(rules, **{field: getattr(CASINO, field) for field in _NO_BEARING})


_NO_BEARING = ("cut_percent", "blackjack_pays", "min_bet", "max_bet")
