"""The casino table's options: a form for any set of them, and the lobby's dialog."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.option import NumberOption, Option, Value
from chaos_blackjack.engine.rules import CASINO_OPTIONS, Rules, casino
from chaos_blackjack.language import _, pgettext, spoken
from chaos_blackjack.models.settings import SettingsModel
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.widgets import (
    STRETCH,
    Choice,
    Label,
    Switch,
    announce,
    column,
    row,
    sentence,
    show_checked,
)

_LONGEST_LIST = 50
"""A number with more values than this is typed."""


class CasinoOptionsForm(QWidget):
    changed = Signal()
    """Only to `values` that make a game."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        """`values` has each option by name, as `options_of` gives them."""
        super().__init__()
        self.values = dict(values)
        self.switches: dict[str, Switch] = {}
        self.choices: dict[str, Choice] = {}
        self.numbers: dict[str, QSpinBox] = {}
        self.fault = Label(role="error", wrap=True)
        lists, switches = column(gap=5), column(gap=5)
        for option in sorted(CASINO_OPTIONS, key=lambda option: option.is_switch):
            if option.is_switch:
                switches.add(self._switch(option))
            else:
                lists.add(row((Label(_(option.label), wrap=True), 1), (self._field(option), 1)))
        switches.add(self.fault, STRETCH)
        self.setLayout(row((lists, 3), (switches, 2), gap=30))
        self._check()

    def rules(self) -> Rules | None:
        """With any number still being typed. None while the form shows a fault."""
        for box in self.numbers.values():
            box.interpretText()
        return self._check()

    def _switch(self, option: Option | NumberOption) -> Switch:
        box = self.switches[option.name] = Switch(_(option.label))
        box.toggled.connect(lambda on: self._change(option.name, on))
        return box

    def _field(self, option: Option | NumberOption) -> QWidget:
        name, label = option.name, _(option.label)
        if isinstance(option, NumberOption) and len(option.span) > _LONGEST_LIST:
            box = self.numbers[name] = QSpinBox(maximum=option.span[-1])
            box.setLocale(QLocale(spoken()))  # not a region's marks: those of every other number
            box.setAccessibleName(label)
            box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            box.setSpecialValueText(pgettext("limit", "None"))
            box.setKeyboardTracking(False)
            box.setValue(int(self.values[name]))
            box.valueChanged.connect(partial(self._change, name))
            return box
        entries: dict[Value, str]
        if isinstance(option, NumberOption):
            entries = {key: option.choice(key).entry for key in (0, *option.span)}
        else:
            entries = {key: each.entry or str(key) for key, each in option.choices.items()}
        self.choices[name] = Choice(label, entries, self.values[name])
        return self.choices[name].when_chosen(partial(self._change, name))

    def _change(self, name: str, value: Value) -> None:
        self.values[name] = value
        if self._check():
            self.changed.emit()

    def _check(self) -> Rules | None:
        rules, fault = None, ""
        try:
            rules = casino(**self.values)
        except InvalidInputError as error:
            fault = sentence(str(error))
            announce(self, fault)
        self.fault.setText(fault)
        for name, box in self.switches.items():
            show_checked(box, bool(self.values[name]))
        if not self.values["hole_card"]:
            show_checked(self.switches["surrender"], False)
        self.switches["surrender"].setEnabled(bool(self.values["hole_card"]))
        return rules


class CasinoOptionsDialog(Sheet):
    """Each change takes effect at once."""

    def __init__(self, model: SettingsModel) -> None:
        super().__init__(_("Casino options"), 760)
        self.form = CasinoOptionsForm(model.value.casino_options)
        self.form.changed.connect(lambda: model.change(**self.form.values))
        self.best_play = Label(role="quiet", wrap=True)
        self.fill(self.form)
        self.buttons.insertWidget(0, self.best_play, 100)
        self.add_button(_("Done"), self.accept, "primary")

    def accept(self) -> None:
        if self.form.rules():
            super().accept()
