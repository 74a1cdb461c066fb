"""Amounts are integer hundredths of a chip, so that every payout is exact."""

import re
from typing import NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import _, localised, ungrouped

CHIP = 100
STARTING_PURSE = 500 * CHIP
FIRST_BET = 10 * CHIP
_MOST_DIGITS = 15


class Ratio(NamedTuple):
    win: int
    per: int

    def of(self, stake: int) -> int:
        return stake * self.win // self.per

    def __str__(self) -> str:
        return f"{self.win}:{self.per}"


def is_ruined(purse: int) -> bool:
    return purse < CHIP


def largest_bet(purse: int) -> int:
    return purse - purse % CHIP


def in_chips(amount: int) -> int | float:
    """The amount as a number of chips, for JSON and CSV."""
    return amount / CHIP if amount % CHIP else amount // CHIP


def chips_text(amount: int) -> str:
    whole, part = divmod(abs(amount), CHIP)
    fraction = f".{part:02}".rstrip("0") if part else ""
    return localised(f"{'−' if amount < 0 else ''}{whole:,}{fraction}")


def signed_text(amount: int) -> str:
    return ("+" if amount > 0 else "") + chips_text(amount)


def parse_bet(text: str) -> int:
    """Read a typed number of chips. `state.bet_fault` says whether it may be bet."""
    text = text.strip()
    if not text:
        raise InvalidInputError(_("a bet needs a number of chips"))
    digits = ungrouped(text)
    if not re.fullmatch("[0-9]+", digits):
        raise InvalidInputError(
            _("a bet is a whole number of chips from 1 up, not {text}").format(text=repr(text))
        )
    if len(digits) > _MOST_DIGITS:
        raise InvalidInputError(_("a bet has {most} digits at most").format(most=_MOST_DIGITS))
    return int(digits) * CHIP
