"""A named game's name and rules, to edit."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import Rules, options_of
from chaos_blackjack.language import _
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.people import typed_name
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.dialogs.casino_options import CasinoOptionsForm
from chaos_blackjack.views.widgets import Label, Line, announce, column, sentence
from chaos_blackjack.words.coach import no_answer_text, signed_percent


class GameDialog(Sheet):
    """`save` says whether it worked, or raises InvalidInputError."""

    rules_changed = Signal(object)

    def __init__(self, name: str, rules: Rules, save: Callable[[NamedGame], bool]) -> None:
        """A new game has no name yet."""
        super().__init__(_("Edit game") if name else _("New game"), 760)
        self._rules, self._save = rules, save
        self.name = self.first = QLineEdit(name)
        self.name.setAccessibleName(_("The game's name"))
        self.name.setPlaceholderText(self.name.accessibleName())
        self.name.setProperty("large", True)
        self.name.selectAll()
        self.fault = Line(role="error")
        self.name.textEdited.connect(self.fault.clear)
        self.form = CasinoOptionsForm(options_of(rules))
        self.form.changed.connect(self._follow_form)
        self.best_play = Label(_("Best play returns …"), wrap=True)
        self.fill(column(self.name, self.fault, self.form, gap=2))
        self.buttons.insertWidget(0, self.best_play, 100)
        self.add_button(_("Cancel"), self.reject)
        self.add_button(_("Save"), self.accept, "primary")

    def show_return(self, rules: Rules, value: float) -> None:
        if rules == self._rules:
            share = signed_percent(value)
            self.best_play.setText(_("Best play returns {share}").format(share=share))
            announce(self, self.best_play.text())

    def tell_fault(self, reason: str) -> None:
        self.best_play.setText(no_answer_text(reason))

    def accept(self) -> None:
        rules = self.form.rules()
        try:
            if rules and self._save(NamedGame.called(typed_name(self.name.text()), rules)):
                super().accept()
        except InvalidInputError as error:
            self.fault.setText(sentence(str(error)))
            announce(self, self.fault.text())
            self.name.setFocus()

    def _follow_form(self) -> None:
        if rules := self.form.rules():
            self._rules = rules
            self.best_play.setText(_("Best play returns …"))
            self.rules_changed.emit(rules)
