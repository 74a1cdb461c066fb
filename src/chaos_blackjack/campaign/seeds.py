"""Seeds that people can read out and type."""

import unicodedata
from datetime import date

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.language import _

LONGEST_SEED = 32
_DAILY = "DAILY "
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789"


def parse_seed(text: str) -> str:
    """Case and spacing make no difference to a seed."""
    seed = unicodedata.normalize("NFC", " ".join(text.upper().split()))
    if not seed:
        raise InvalidInputError(_("a seed needs at least one character"))
    if len(seed) > LONGEST_SEED:
        raise InvalidInputError(_("a seed has {most} characters at most").format(most=LONGEST_SEED))
    if not seed.isprintable():
        raise InvalidInputError(_("a seed cannot hold characters that do not print"))
    return seed


def seed_from(number: int) -> str:
    return "".join(shuffled(_LETTERS, str(number))[:8])


def daily_seed(day: date) -> str:
    """Start it with no unlocks, and everyone with that patron is offered the same boons."""
    return f"{_DAILY}{day:%Y-%m-%d}"


def is_daily(seed: str) -> bool:
    return parse_seed(seed).startswith(_DAILY)
