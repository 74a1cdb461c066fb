"""Messages and numbers in the player's language. Until `speak` is called they are in English.

A message is a whole sentence or label, with named fields for `str.format`. One that is made
before the language is known, as in a constant, is marked with `N_` and passed to `_` when shown.
"""

import re
from gettext import NullTranslations
from string import Formatter
from typing import Any

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "de": "Deutsch"}
"""Each by its code, under the name that it gives itself."""

_translations = NullTranslations()
_originals: dict[str, str] = {}
"""Each translation that has been given out, and its English."""


def speak(translations: NullTranslations) -> None:
    global _translations
    _translations = translations
    _originals.clear()


def spoken() -> str:
    return _translations.info().get("language", ENGLISH)


def _(message: str) -> str:
    return _fillable(_translations.gettext(message), message) if message else ""


def ngettext(one: str, many: str, number: int) -> str:
    return _fillable(_translations.ngettext(one, many, number), one if number == 1 else many)


def pgettext(context: str, message: str) -> str:
    """For a word that means two things, such as Double, the move and the bet."""
    return _fillable(_translations.pgettext(context, message), message)


def N_(message: str) -> str:
    return message


def _thousands_mark() -> str:
    return pgettext("thousands mark", ",")


def localised(number: str) -> str:
    """A number as Python formats it, such as 1,234.5%, with the marks of the language."""
    marks = {
        ord(","): _thousands_mark(),
        ord("."): pgettext("decimal mark", "."),
        ord("%"): pgettext("after a percentage", "%"),
    }
    return number.translate(marks)


def ungrouped(typed: str) -> str:
    """A whole number without the marks or spaces between its thousands; anything else as it is."""
    mark = f"[{re.escape(_thousands_mark())} ]"
    grouped = re.fullmatch(f"[0-9]{{1,3}}({mark}[0-9]{{3}})+", typed)
    return re.sub(mark, "", typed) if grouped else typed


class _Filler(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        text = format(value, format_spec)
        return localised(text) if isinstance(value, int | float) else text


class _Message(str):
    """Writes the numbers that fill its fields as the language does."""

    def format(self, *args: object, **fields: object) -> str:
        return _Filler().vformat(self, args, fields)

    def format_map(self, fields: Any) -> str:
        return _Filler().vformat(self, (), fields)


def _fillable(text: str, message: str) -> str:
    if type(_translations) is NullTranslations:
        return text
    _originals[text] = message
    return _Message(text) if "{" in text else text


def in_english(text: str) -> str:
    """An error's clause as it was before translation, for a log or the terminal."""
    if text in _originals:
        return _originals[text]
    for translated in sorted(_originals, key=len, reverse=True):
        parts = [(words, name) for words, name, *_rest in Formatter().parse(translated)]
        pattern = "".join(re.escape(words) + ("(.+?)" if name else "") for words, name in parts)
        is_wordy = any(sign.isalpha() for words, _name in parts for sign in words)
        if is_wordy and (found := re.fullmatch(pattern, text)):
            names = [name for _words, name in parts if name]
            fields = dict(zip(names, map(in_english, found.groups()), strict=True))
            return "".join(
                words + fields.get(name or "", "")
                for words, name, *_rest in Formatter().parse(_originals[translated])
            )
    return text
