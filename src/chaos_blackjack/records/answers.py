"""Reading what a person types when asked for a count, or for the decks left."""

import re

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import _


def parse_count(text: str) -> int:
    text = text.strip().replace("−", "-")
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", text):
        raise InvalidInputError(_("a count is a whole number of up to three digits, such as −2"))
    return int(text)


def parse_decks(text: str, most: int) -> float:
    text = text.strip().replace(",", ".").replace("½", ".5")
    if not re.fullmatch(r"[0-9]{1,2}(\.[05]0?)?|\.50?", text) or not 0 < float(text) <= most:
        fault = _("the decks left are a whole or half number from 0.5 to {most}")
        raise InvalidInputError(fault.format(most=most))
    return float(text)
