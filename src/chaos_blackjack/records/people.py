"""Who plays: stored profiles, and whoever sits in a seat."""

import re
import unicodedata
from typing import NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.result import Result
from chaos_blackjack.gods import God
from chaos_blackjack.language import _

LONGEST_NAME = 32

# Letters and signs that draw nothing: the Hangul fillers, and the blanks of other scripts.
_BLANKS = re.compile(
    "[\u115f\u1160\u3164\uffa0\u2065\u2800\ufff0-\ufffc"
    "\U00013441\U00013442\U0001d159\U000e0000-\U000e0fff]"
)
_BIDI_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = {"R", "AL", "AN"}


class Profile(NamedTuple):
    id: int
    name: str
    patron: God
    purse: int
    ruins: int
    last_bet: int

    @property
    def label(self) -> str:
        return isolated(self.name)


class Player(NamedTuple):
    name: str
    patron: God
    profile: int | None = None
    """None for a bot, whose name is a message."""

    @classmethod
    def of(cls, profile: Profile) -> "Player":
        return cls(profile.name, profile.patron, profile.id)

    @property
    def label(self) -> str:
        return isolated(self.name) if self.human else _(self.name)

    @property
    def short_label(self) -> str:
        """For a narrow seat, where a bot goes by the last word of its name."""
        return self.label if self.human else _(self.name.split()[-1])

    @property
    def human(self) -> bool:
        return self.profile is not None


Party = tuple[Player | None, ...]
"""The lobby's seats, some of them empty."""


class Score(NamedTuple):
    """Hands against the dealer."""

    wins: int = 0
    losses: int = 0
    draws: int = 0

    def plus(self, result: Result) -> "Score":
        return Score(
            self.wins + (result is Result.WIN),
            self.losses + (result is Result.LOSE),
            self.draws + (result is Result.PUSH),
        )

    def __str__(self) -> str:
        return _("{wins:,} won · {losses:,} lost · {draws:,} drawn").format(**self._asdict())


def isolated(name: str) -> str:
    """A name as it is shown, which cannot reorder the sentence that it stands in.

    Its own bidi controls go, as they could end the isolation. The mark in front keeps a sentence
    that starts with the name left-to-right.
    """
    name = _BIDI_CONTROLS.sub("", name)
    if _RIGHT_TO_LEFT.isdisjoint(map(unicodedata.bidirectional, name)):
        return name
    return f"\N{LEFT-TO-RIGHT MARK}\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"


def folded(name: str) -> str:
    """Two names are the same if this is."""
    return unicodedata.normalize("NFC", name).casefold()


def typed_name(text: str) -> str:
    """A new name, which must also have something to see: not only spaces, marks and fillers."""
    categories = map(unicodedata.category, _BLANKS.sub("", text))
    if all(category in ("Cf", "Zs", "Mn", "Me") for category in categories):
        raise InvalidInputError(_("a name cannot be blank"))
    return checked_name(text)


def checked_name(text: str) -> str:
    """A name that a save may hold."""
    name = text.strip()
    categories = {unicodedata.category(letter) for letter in name}
    if not categories - {"Cf", "Zs"}:
        raise InvalidInputError(_("a name cannot be blank"))
    if len(name) > LONGEST_NAME:
        raise InvalidInputError(_("a name has {most} characters at most").format(most=LONGEST_NAME))
    if categories & {"Cc", "Cs", "Zl", "Zp"}:
        raise InvalidInputError(_("a name cannot hold tabs, line breaks or control characters"))
    return name
