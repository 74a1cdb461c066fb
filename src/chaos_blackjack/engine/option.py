"""An option of a table: all that the flags, the API, the settings and the window know of it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError

Value = bool | int | str

_YES_AND_NO: dict[str, Value] = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


class Alternative(NamedTuple):
    fields: Mapping[str, Any]
    """What it sets in the table's Rules."""
    term: str
    """A few words, for a list of the options in force."""
    rule: str
    """Whole sentences, for the rules page."""
    entry: str = ""
    """Its line in the dialog's list, if its value does not say enough."""


class Option(NamedTuple):
    name: str
    """Its keyword in the API, and its name in the settings file."""
    flag: str
    """The flag of a switch takes no value, and turns it from its default."""
    label: str
    """A message, to be translated when it is shown."""
    default: Value
    alternatives: Callable[[], Mapping[Any, Alternative]]
    """A function, so that their words are in the language of the moment."""

    @property
    def choices(self) -> Mapping[Any, Alternative]:
        return self.alternatives()

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    def read(self, given: object) -> Value:
        """The choice that `given` is, or spells."""
        spellings = _YES_AND_NO if self.is_switch else {str(each): each for each in self.choices}
        word = str(given).strip().lower().removesuffix(".0")
        if word in spellings:
            return spellings[word]
        if self.is_switch:
            raise InvalidInputError(f"a switch is True or False, not {given!r}")
        raise InvalidInputError(
            f"the {self.label.lower()} must be one of {', '.join(spellings)}, not {given!r}"
        )

    def value_in(self, rules: object) -> Value:
        choices: Mapping[Value, Alternative] = self.choices
        return next(
            value
            for value, choice in choices.items()
            if all(getattr(rules, field) == wanted for field, wanted in choice.fields.items())
        )

    def choice_in(self, rules: object) -> Alternative:
        return self.choices[self.value_in(rules)]
