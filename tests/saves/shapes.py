"""The shape of everything that the codec stores, and which changes to it would break old saves."""

import ast
import dataclasses
import importlib
import inspect
import json
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints

import chaos_blackjack
from chaos_blackjack.engine.cards import Card

PINNED = Path(__file__).with_name("shapes.json")
_SOURCE = Path(chaos_blackjack.__file__).parent
_WRITERS = ("codec.encode", "snapshots.save")
# One passes on its caller's hint; the other writes to the solver's pipe.
_STORING_NOTHING = ("snapshots.py", "questions.py")


def stored_hints():
    """The hint given to each call in the source that stores a value, by the name it is given as."""
    hints = {}
    for path in sorted(_SOURCE.rglob("*.py")):
        text = path.read_text(encoding="utf-8")
        if path.name in _STORING_NOTHING or not any(writer in text for writer in _WRITERS):
            continue
        name = ".".join(path.relative_to(_SOURCE.parent).with_suffix("").parts)
        names = vars(importlib.import_module(name))
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in _WRITERS:
                hint = ast.unparse(node.args[-1])
                hints[hint] = eval(hint, dict(names))
    return hints


def present():
    return shapes_of(stored_hints())


def shapes_of(hints):
    """For each class or hint, its lines: fields in order, enum values, or a union's members."""
    shapes = {}

    def spelt(hint):
        parts = get_args(hint)
        if get_origin(hint) in (Union, UnionType):
            members = [spelt(part) for part in parts if part is not NoneType]
            optional = " or null" * (NoneType in parts)
            if len(members) == 1:
                return members[0] + optional
            # Named for its first member, so that adding another changes nothing else.
            shapes[name := f"one of {members[0]}, …"] = members
            return name + optional
        if get_origin(hint) is tuple:
            return f"[{', '.join('…' if part is ... else spelt(part) for part in parts)}]"
        if hint in (int, float, str, bool, Card):
            return hint.__name__
        name = f"{hint.__module__.split('.')[-2:][0]}.{hint.__name__}"
        if issubclass(hint, Enum):
            shapes[f"enum {name}"] = [member.value for member in hint]
            return name
        defaults = inspect.signature(hint).parameters
        shapes[f"{'object' if dataclasses.is_dataclass(hint) else 'list'} {name}"] = [
            f"{field}: {spelt(kind)}"
            + " (optional)" * (defaults[field].default is not inspect.Parameter.empty)
            for field, kind in get_type_hints(hint).items()
        ]
        return name

    for name, hint in hints.items():
        shapes[f"stored {name}"] = [spelt(hint)]
    return dict(sorted(shapes.items()))


def breaches(old, new):
    """Why a save written with the `old` shapes might not read with the `new`."""
    found = []
    for name, lines in old.items():
        now = new.get(name)
        if now is None:
            found.append(f"{name} is gone")
        elif name.startswith(("enum", "one of")):
            found += [f"{name} has lost {line!r}" for line in lines if line not in now]
        else:
            found += [
                f"{name} no longer has {line!r} at place {place}"
                for place, line in enumerate(lines)
                if now[place : place + 1] not in ([line], [f"{line} (optional)"])
            ]
            added = now[len(lines) :]
            found += [f"{name} needs a default for {a!r}" for a in added if "(optional)" not in a]
    return found


def pinned():
    return json.loads(PINNED.read_text(encoding="utf-8"))


def pin(shapes):
    text = json.dumps(shapes, indent=1, ensure_ascii=False)
    PINNED.write_text(f"{text}\n", encoding="utf-8", newline="\n")
