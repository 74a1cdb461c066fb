"""Frozen values to JSON and back, led by their type hints.

A named tuple is a list of its fields, a dataclass an object, a card its two letters, and a member
of a union a list that starts with its class's name. Fields missing from the end take their
defaults, so a value can grow without a migration. A test pins every stored shape.
"""

import dataclasses
import json
from collections.abc import Callable
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from chaos_blackjack.engine.cards import CARDS, Card
from chaos_blackjack.storage.errors import DamagedSaveError


class _Form(NamedTuple):
    write: Callable[[Any], Any]
    read: Callable[[Any], Any]


def encode(value: object, hint: Any) -> str:
    return json.dumps(_form(hint).write(value), separators=(",", ":"))


def decode(text: str, hint: Any) -> Any:
    form = _form(hint)
    try:
        return form.read(json.loads(text))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise DamagedSaveError("a stored record cannot be read") from error


@cache
def _form(hint: Any) -> _Form:
    if get_origin(hint) in (Union, UnionType):
        return _union(get_args(hint))
    if get_origin(hint) is tuple:
        return _tuple(get_args(hint))
    if hint in (int, float, str, bool):
        return _plain(hint)
    if hint is Card:
        return _Form(str, CARDS.__getitem__)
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
    kinds = [hint for hint in hints if hint is not NoneType]
    some = _form(kinds[0]) if len(kinds) == 1 else _tagged(kinds)
    if NoneType not in hints:
        return some
    return _Form(
        lambda value: None if value is None else some.write(value),
        lambda data: None if data is None else some.read(data),
    )


def _tagged(kinds: list[Any]) -> _Form:
    forms = {kind.__name__: _form(kind) for kind in kinds}
    return _Form(
        lambda value: [type(value).__name__, forms[type(value).__name__].write(value)],
        lambda data: forms[data[0]].read(data[1]),
    )
