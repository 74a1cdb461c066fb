"""What a seat can ask of the round."""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"
    SIT_OUT = "sit out"


class Bet(NamedTuple):
    amount: int


Command = Move | Bet

_TYPED = {move.value: move for move in Move if move is not Move.SIT_OUT} | {"stick": Move.STAND}


def parse_move(word: str) -> Move:
    try:
        return _TYPED[word.lower()]
    except KeyError:
        raise InvalidInputError(f"{word!r} is not a move: use {', '.join(_TYPED)}") from None
