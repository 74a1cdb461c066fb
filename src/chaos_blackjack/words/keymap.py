"""Which key each action has. A key is text, such as "H" or "Ctrl+,". Shift is never part of one."""

import re
import string
import sys
from collections.abc import Iterable

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import _, pgettext
from chaos_blackjack.words.actions import DIGITS, MAC_DEFAULTS, Action, Group

MODIFIERS = ("Ctrl", "Alt", "Meta")
KEPT_KEYS = (
    *("Enter", "Esc", "Space", "Tab", "Backspace", "Del", DIGITS),
    *("Left", "Right", "Up", "Down", "Home", "End", "PgUp", "PgDown"),
)
"""Every button, list and field needs these, so they are neither given nor taken away."""

_FREE_KEYS = (
    *string.ascii_uppercase,
    *string.digits,
    *string.punctuation,
    *(f"F{number}" for number in range(1, 25)),
    "Ins",
)
_SPELLINGS = {name.lower(): name for name in (*KEPT_KEYS, *_FREE_KEYS)}
_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_MAC_SIGNS = {"Meta": "⌃", "Alt": "⌥", "Ctrl": "⌘"}

Changes = tuple[tuple[str, str], ...]
"""Action ids and their keys, as the settings keep them."""


def is_fixed(action: Action) -> bool:
    return action.default in KEPT_KEYS


class Keymap:
    def __init__(self, changes: Iterable[tuple[str, str]] = (), platform: str = sys.platform):
        """A change that cannot stand is passed over, and named in `complaints`."""
        self._mac = platform == "darwin"
        self._defaults = {action: action.default for action in Action}
        if self._mac:
            self._defaults |= MAC_DEFAULTS
        self._keys = dict(self._defaults)
        self.complaints: list[str] = []
        for name, text in changes:
            try:
                self._keys[_changeable(name)] = _parse(text)
            except InvalidInputError as error:
                self._pass_over(name, text, str(error))
        # Only now, since two actions may have swapped keys. A default put back may clash in turn.
        while clashing := [a for a in self._changed() if self._fault(a, self._keys[a])]:
            action = clashing[-1]
            self._pass_over(action.id, self._keys[action], self._fault(action, self._keys[action]))
            self._keys[action] = self._defaults[action]

    def actions(self, key: str) -> list[Action]:
        """All that have this key, wherever they are live."""
        is_digit = key in tuple(string.digits)
        return [a for a, own in self._keys.items() if own == key or (own == DIGITS and is_digit)]

    def key(self, action: Action) -> str:
        return self._keys[action]

    def cap(self, action: Action) -> str:
        """Its key, as the keyboard shows it."""
        return self._cap(self._keys[action])

    def rebound(self, action: Action, text: str) -> Changes:
        """The changes to keep if `action` is to have this key."""
        key = _parse(text)
        if fault := self._fault(action, key):
            raise InvalidInputError(fault)
        keys = self._keys | {action: key}
        return tuple((a.id, own) for a, own in keys.items() if own != self._defaults[a])

    def listing(self) -> dict[str, list[tuple[str, str]]]:
        """Each cap and what it does, by heading, for the help and the manual."""
        return {
            group.heading: [(self.cap(a), a.caption) for a in Action if a.group is group]
            for group in Group
        }

    def _changed(self) -> list[Action]:
        return [action for action, key in self._keys.items() if key != self._defaults[action]]

    def _fault(self, action: Action, key: str) -> str:
        for other in self.actions(key):
            if other is not action and other.places & action.places:
                return _("{key} is already the key for “{action}”").format(
                    key=self._cap(key), action=other.caption
                )
        _held, name = _split(key)
        if name in KEPT_KEYS:
            return _("{key} is kept for buttons, lists and fields").format(key=_key_name(name))
        return ""

    def _cap(self, key: str) -> str:
        held, name = _split(key)
        if not self._mac:
            return _ARROWS.get(key) or "+".join(map(_key_name, (*held, name)))
        signs = [sign for modifier, sign in _MAC_SIGNS.items() if modifier in held]
        return "".join([*signs, _ARROWS.get(name) or _key_name(name)])

    def _pass_over(self, name: str, text: str, why: str) -> None:
        self.complaints.append(
            _("{action} cannot have the key {key}: {reason}").format(
                action=name[:40], key=repr(text[:40]), reason=why
            )
        )


def _key_name(name: str) -> str:
    return {
        "Ctrl": pgettext("key", "Ctrl"),
        "Enter": pgettext("key", "Enter"),
        "Esc": pgettext("key", "Esc"),
        "Space": pgettext("key", "Space"),
        "Tab": pgettext("key", "Tab"),
        "Backspace": pgettext("key", "Backspace"),
        "Del": pgettext("key", "Del"),
        "Ins": pgettext("key", "Ins"),
        "Left": pgettext("key", "Left"),
        "Right": pgettext("key", "Right"),
        "Up": pgettext("key", "Up"),
        "Down": pgettext("key", "Down"),
        "Home": pgettext("key", "Home"),
        "End": pgettext("key", "End"),
        "PgUp": pgettext("key", "PgUp"),
        "PgDown": pgettext("key", "PgDown"),
    }.get(name, name)


def _changeable(name: str) -> Action:
    action = Action.__members__.get(re.sub("[ -]", "_", name).upper())
    if action is None:
        raise InvalidInputError(_("there is no such action"))
    if is_fixed(action):
        raise InvalidInputError(_("its key cannot be changed"))
    return action


def _split(key: str) -> tuple[list[str], str]:
    *held, name = key[:-1].split("+")  # the last sign may itself be a plus
    return held, name + key[-1:]


def _parse(text: str) -> str:
    held, name = _split(text.replace(" ", "").lower())
    modifiers = [modifier for modifier in MODIFIERS if modifier.lower() in held]
    if name not in _SPELLINGS or len(modifiers) != len(held):
        raise InvalidInputError(
            _(
                "a key is a Latin letter, a digit, a sign or a function key, "
                "alone or with Ctrl, Alt or Meta"
            )
        )
    return "+".join([*modifiers, _SPELLINGS[name]])
