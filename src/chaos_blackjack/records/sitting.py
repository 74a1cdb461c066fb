"""What a table puts to a player: the terms of a bet, a doubt about a move, and a verdict."""

from collections.abc import Callable
from typing import NamedTuple

from chaos_blackjack.engine.money import FIRST_BET
from chaos_blackjack.records.people import Player


class BetTerms(NamedTuple):
    last: int
    least: int
    most: int
    fault: Callable[[int], str | None]
    """The rules' own word on an amount: why it may not be bet, or None."""
    most_is_all: bool = True

    @property
    def suggestion(self) -> int:
        """The last bet, unless Enter would then go all in where there is a choice."""
        if self.last < self.most or not self.most_is_all:
            return self.last
        return FIRST_BET if self.least <= FIRST_BET < self.most else self.least


class Prompt(NamedTuple):
    question: str
    warning: str
    switch: str | None
    """The setting that "don't ask again" turns off, if this prompt has one of its own."""


class Verdict(NamedTuple):
    player: Player
    rounds: int
    net: int
    ruined: bool
    line: str
    """What the patron says."""
