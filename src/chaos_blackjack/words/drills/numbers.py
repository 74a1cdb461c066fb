"""Reading the number that a player gives for an answer."""

import re
from enum import Enum

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import SEATS_BY_DECKS
from chaos_blackjack.language import N_, _, localised, ungrouped

SIGNS = "+-−.,"
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")
_LONGEST = 8
_LARGEST_COUNT = 999


class Quantity(Enum):
    COUNT = N_("Count"), 1
    DECKS = N_("Decks left"), 0.5

    def __init__(self, label: str, step: float) -> None:
        self._label, self._step = label, step

    @property
    def label(self) -> str:
        return _(self._label)

    def read(self, text: str) -> float:
        if not text.strip():
            raise InvalidInputError(_("nothing is typed: give a number first"))
        number = _parsed(text)
        if self is Quantity.COUNT:
            _check_count(number)
        else:
            _check_decks(number)
        return number

    def stepped(self, text: str, way: int) -> str:
        """The next answer up or down. An empty field stands for 0."""
        number = _parsed(text.strip() or "0") + way * self._step
        return localised(f"{number if self is Quantity.COUNT else max(number, self._step):g}")


def _parsed(text: str) -> float:
    plain = ungrouped(text.strip()).replace("−", "-").replace(",", ".")
    if len(plain) > _LONGEST:
        raise InvalidInputError(_("an answer has {most} characters at most").format(most=_LONGEST))
    if not _NUMBER.fullmatch(plain):
        raise InvalidInputError(_("“{text}” is not a number").format(text=text.strip()))
    return float(plain)


def _check_count(number: float) -> None:
    if number % 1:
        raise InvalidInputError(_("a count is a whole number, rounded down: −0.2 is −1"))
    if abs(number) > _LARGEST_COUNT:
        raise InvalidInputError(_("no count goes beyond {most}").format(most=_LARGEST_COUNT))


def _check_decks(number: float) -> None:
    if not 0 < number <= max(SEATS_BY_DECKS):
        fault = _("the decks left are from 0.5 to {most}").format(most=max(SEATS_BY_DECKS))
        raise InvalidInputError(fault)
    if number % 0.5:
        raise InvalidInputError(_("give the decks to the nearest half, such as 2 or 2.5"))
