"""What a seat can ask of the round."""

from enum import StrEnum
from typing import NamedTuple

from chaos_blackjack.engine.cards import Card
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


class UsePower(NamedTuple):
    """In a trial, pay for the patron's power."""


class Twist(NamedTuple):
    """Change the foreseen card into this one; None puts it under the deck instead."""

    into: Card | None


class Offer(NamedTuple):
    """In a trial, use up an offering that is carried."""

    offering: str


Command = Move | Bet | UsePower | Twist | Offer

_TYPED = {move.value: move for move in Move if move is not Move.SIT_OUT} | {"stick": Move.STAND}


def parse_moves(text: str) -> list[Move]:
    return [_parse_move(word) for word in text.replace(",", " ").split()]


def _parse_move(word: str) -> Move:
    try:
        return _TYPED[word.lower()]
    except KeyError:
        raise InvalidInputError(f"{word!r} is not a move: use {', '.join(_TYPED)}") from None
