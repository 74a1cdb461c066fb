"""An option of a table: all that the flags, the API, the settings and the window know of it."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import ungrouped

Value = bool | int | str

_YES_AND_NO: dict[str, Value] = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "none", "off", "0"), False),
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

    @property
    def allowed(self) -> str:
        return ", ".join(map(str, self.choices))

    def read(self, given: object) -> Value:
        """The choice that `given` is, or spells."""
        spellings = _YES_AND_NO if self.is_switch else {str(each): each for each in self.choices}
        if (word := _word(given)) in spellings:
            return spellings[word]
        if self.is_switch:
            raise InvalidInputError(f"a switch is True or False, not {given!r}")
        raise InvalidInputError(
            f"the {self.label.lower()} must be one of {self.allowed}, not {given!r}"
        )

    def value_in(self, rules: object) -> Value:
        choices: Mapping[Value, Alternative] = self.choices
        return next(
            value
            for value, choice in choices.items()
            if all(getattr(rules, field) == wanted for field, wanted in choice.fields.items())
        )

    def choice(self, value: Value) -> Alternative:
        return self.choices[value]

    def choice_in(self, rules: object) -> Alternative:
        return self.choice(self.value_in(rules))


class NumberOption(NamedTuple):
    """An option that is any whole number in `span`, or else 0. It is used as an Option is."""

    name: str
    flag: str
    label: str
    default: int
    span: range
    field: str
    """The field of Rules that holds it, multiplied by `unit`."""
    unit: int
    words: Callable[[int], tuple[str, ...]]
    """The term, the rule and perhaps the entry for a number."""
    sign: str = ""
    """What may be typed after the number."""

    @property
    def choices(self) -> Mapping[Any, Alternative]:
        """Only 0, the default and the ends of the span."""
        values = sorted({0, self.default, self.span[0], self.span[-1]})
        return {value: self.choice(value) for value in values}

    @property
    def is_switch(self) -> bool:
        return False

    @property
    def allowed(self) -> str:
        return f"{self.span[0]} to {self.span[-1]}, or 0 for {self.choice(0).term}"

    def read(self, given: object) -> Value:
        word = ungrouped(_word(given).removesuffix(self.sign))
        if re.fullmatch("[0-9]{1,15}", word) and (int(word) in self.span or int(word) == 0):
            return int(word)
        raise InvalidInputError(
            f"the {self.label.lower()} must be a whole number from {self.allowed}, not {given!r}"
        )

    def value_in(self, rules: object) -> Value:
        return int(getattr(rules, self.field)) // self.unit

    def choice(self, value: Value) -> Alternative:
        return Alternative({self.field: int(value) * self.unit}, *self.words(int(value)))

    def choice_in(self, rules: object) -> Alternative:
        return self.choice(self.value_in(rules))


def _word(given: object) -> str:
    return str(given).strip().lower().removesuffix(".0")
