"""Frozen values to JSON and back, led by their type hints.

A named tuple is a list of its fields, a dataclass an object, and a member of a union a list that
starts with its class's name. A card is "AS", or in a run "AS#12" or "AS#12#mark". Fields missing
from the end take their defaults, so a value can grow without a migration. A test pins every shape.
"""

import dataclasses
import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from chaos_blackjack.engine.cards import CARDS, Card
from chaos_blackjack.language import _
from chaos_blackjack.storage.errors import DamagedSaveError

compact = json.JSONEncoder(separators=(",", ":")).encode

MISSHAPEN = (ValueError, TypeError, LookupError, AttributeError, RecursionError)
"""What reading raises when the JSON lacks the expected shape."""


class _Form(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def encode(value: object, hint: Any) -> str:
    return compact(_form(hint).write(value))


def decode(text: str, hint: Any) -> Any:
    form = _form(hint)
    with reading():
        return form.read(json.loads(text))


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except MISSHAPEN as error:
        raise DamagedSaveError(_("a stored record cannot be read")) from error


@cache
def _form(hint: Any) -> _Form:
    if get_origin(hint) in (Union, UnionType):
        return _union(get_args(hint))
    if get_origin(hint) is tuple:
        return _tuple(get_args(hint))
    if hint in (int, float, str, bool):
        return _plain(hint)
    if hint is Card:
        return _Form(_write_card, _read_card)
    if issubclass(hint, Enum):
        return _Form(lambda member: member.value, hint)
    fields = {name: _form(kind) for name, kind in get_type_hints(hint).items()}
    if dataclasses.is_dataclass(hint):
        return _Form(
            lambda value: {name: form.write(getattr(value, name)) for name, form in fields.items()},
            lambda data: hint(**{name: fields[name].read(item) for name, item in data.items()}),  # type: ignore[operator]
        )
    forms = list(fields.values())
    return _Form(
        lambda value: [form.write(item) for form, item in zip(forms, value, strict=True)],
        lambda data: hint(*[forms[place].read(item) for place, item in enumerate(data)]),
    )


def _plain(kind: type) -> _Form:
    def read(data: object) -> object:
        if type(data) is not kind:
            raise TypeError(f"{data!r} is no {kind.__name__}")
        return data

    return _Form(kind, read)


def _tuple(hints: tuple[Any, ...]) -> _Form:
    if hints[-1] is ...:
        write, read = _form(hints[0])
        return _Form(lambda items: list(map(write, items)), lambda data: tuple(map(read, data)))
    forms = [_form(hint) for hint in hints]
    return _Form(
        lambda items: [form.write(item) for form, item in zip(forms, items, strict=True)],
        lambda data: tuple(form.read(item) for form, item in zip(forms, data, strict=True)),
    )


def _union(hints: tuple[Any, ...]) -> _Form:
    """A member's form is made when it is first met: a plain table never needs a trial's."""
    kinds = {hint.__name__: hint for hint in hints if hint is not NoneType}
    first, *others = kinds.values()

    def write(value: object) -> object:
        if value is None:
            return None
        if others:
            name = type(value).__name__
            return [name, _form(kinds[name]).write(value)]
        return _form(first).write(value)

    def read(data: Any) -> object:
        if data is None and NoneType in hints:
            return None
        return _form(kinds[data[0]]).read(data[1]) if others else _form(first).read(data)

    return _Form(write, read)


def _write_card(card: Card) -> str:
    if card.mark:
        return f"{card}#{card.id}#{card.mark}"
    return f"{card}#{card.id}" if card.id else str(card)


def _read_card(text: str) -> Card:
    if text in CARDS:
        return CARDS[text]
    face, number, *mark = text.split("#", 2)
    return Card(CARDS[face].rank, CARDS[face].suit, int(number), *mark)
