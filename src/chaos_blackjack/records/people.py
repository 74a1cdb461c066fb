"""Who plays: stored profiles, and whoever sits in a seat."""

import unicodedata
from typing import NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.events import Result
from chaos_blackjack.gods import God

LONGEST_NAME = 32


class Profile(NamedTuple):
    id: int
    name: str
    patron: God
    purse: int
    ruins: int
    last_bet: int


class Player(NamedTuple):
    name: str
    patron: God
    profile: int | None = None
    """None for a bot."""

    @classmethod
    def of(cls, profile: Profile) -> "Player":
        return cls(profile.name, profile.patron, profile.id)

    @property
    def human(self) -> bool:
        return self.profile is not None


Party = tuple[Player | None, ...]
"""The lobby's seats, some of them empty."""


class Tally(NamedTuple):
    """Hands against the dealer."""

    wins: int = 0
    losses: int = 0
    draws: int = 0

    def plus(self, result: Result) -> "Tally":
        return Tally(
            self.wins + (result is Result.WIN),
            self.losses + (result is Result.LOSE),
            self.draws + (result is Result.PUSH),
        )

    def __str__(self) -> str:
        return f"{self.wins:,} won · {self.losses:,} lost · {self.draws:,} drawn"


def checked_name(text: str) -> str:
    name = text.strip()
    categories = {unicodedata.category(letter) for letter in name}
    if not categories - {"Cf", "Zs"}:
        raise InvalidInputError("a name cannot be blank")
    if len(name) > LONGEST_NAME:
        raise InvalidInputError(f"a name has {LONGEST_NAME} characters at most")
    if categories & {"Cc", "Cs", "Zl", "Zp"}:
        raise InvalidInputError("a name cannot hold tabs, line breaks or control characters")
    return name
