"""Messages in the player's language. Until `speak` is called they are in English.

A message is a whole sentence or label, with named fields for `str.format`. One that is made
before the language is known, as in a constant, is marked with `N_` and passed to `_` when shown.
"""

from gettext import NullTranslations

_translations = NullTranslations()


def speak(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


def _(message: str) -> str:
    return _translations.gettext(message) if message else ""


def ngettext(one: str, many: str, number: int) -> str:
    return _translations.ngettext(one, many, number)


def pgettext(context: str, message: str) -> str:
    """For a word that means two things, such as Double, the move and the bet."""
    return _translations.pgettext(context, message)


def N_(message: str) -> str:
    return message
