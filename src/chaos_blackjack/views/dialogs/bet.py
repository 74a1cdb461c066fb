"""The bet: chips to click, or a number to type."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import CHIP, chips_text, parse_bet
from chaos_blackjack.language import _, pgettext
from chaos_blackjack.records.sitting import BetTerms
from chaos_blackjack.views import theme
from chaos_blackjack.views.dialogs.base import Dialog
from chaos_blackjack.views.keys import type_number
from chaos_blackjack.views.table.chips import DENOMINATIONS
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Button,
    Frame,
    Line,
    Tile,
    announce,
    column,
    row,
    sentence,
)
from chaos_blackjack.words.actions import Action

_CHIPS_SHOWN = 5
_PETTY = 25
"""A chip is not offered if the smallest bet is more than so many of it."""
_WIDTH = 976
_ROOM_FOR_DIGITS = 50
"""Beyond the least that any field has."""


class _Amount(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        type_number(event, super().keyPressEvent)


class BetDialog(Dialog):
    """It can be accepted only with a legal `amount`."""

    def __init__(
        self, question: str, terms: BetTerms, meant: Callable[[], bool] = lambda: True
    ) -> None:
        """`meant` can tell a press that was left over from the seat before."""
        super().__init__(question)
        self._terms, self._meant = terms, meant
        self._stacking = False
        self.amount = 0
        self.field = self.first = _Amount()
        self.field.setAccessibleName(_("Bet in chips"))
        self.field.setProperty("large", True)
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setMaxLength(24)
        self.fault = Line(role="error")
        self.fault.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.place = Button(_("Place bet"), self.accept, "primary", key=Action.PROCEED)
        double = Button(
            pgettext("bet", "Double"), lambda: self._offer(2 * self.amount or terms.last)
        )
        double.takes_double_clicks = True
        self._chip_buttons = self._chips()
        self._controls = row(
            *self._chip_buttons.values(),
            (self.field, 1),
            Button(_("Clear"), self._clear),
            Button(_("Repeat"), lambda: self._offer(terms.last)),
            double,
            Button(
                _("All in") if terms.most_is_all else _("Maximum"), lambda: self._offer(terms.most)
            ),
            Button(_("Cancel"), self.reject),
            self.place,
            gap=4,
        )
        self.words = row((Line(question, "status"), 1), (self.fault, 1))
        content = Frame(column(self.words, self._controls, gap=5), width=_WIDTH)
        self.setLayout(row(STRETCH, content, STRETCH, gap=0, margin=(0, 8)))
        self.place.setDefault(True)
        self.field.textChanged.connect(self._check)
        self._offer(terms.suggestion)
        if terms.suggestion < terms.last:
            self.setAccessibleDescription(_("Your last bet would now be all in."))
            self.fault.setText(self.accessibleDescription())
            self.fault.show()

    def take_focus(self) -> None:
        super().take_focus()
        if not self.field.isModified():  # the first digit still replaces what was offered
            self.field.selectAll()

    def accept(self) -> None:
        if self.amount and self._meant():
            super().accept()

    def showEvent(self, event: QShowEvent) -> None:
        """Chips give way to longer words: any that cannot be bet, and then the smallest."""
        super().showEvent(event)
        chips = self._chip_buttons
        beyond = [chips[value] for value in reversed(chips) if value * CHIP > self._terms.most]
        for chip in (*beyond, *chips.values()):
            if self._controls.minimumSize().width() > theme.px(_WIDTH - _ROOM_FOR_DIGITS):
                chip.hide()
                self._controls.invalidate()

    def _chips(self) -> dict[int, Tile]:
        # The small chips give way only to those that the purse could bet by the handful.
        handy = sum(10 * value * CHIP <= self._terms.most for value in DENOMINATIONS)
        petty = sum(_PETTY * value * CHIP < self._terms.least for value in DENOMINATIONS)
        within = sum(value * CHIP <= self._terms.most for value in DENOMINATIONS)
        first = max(0, handy - _CHIPS_SHOWN, min(petty, within - _CHIPS_SHOWN))
        chips = {}
        for value in DENOMINATIONS[first : first + _CHIPS_SHOWN]:
            face = row(Art(f"chips/{value}", 44), margin=2)
            chip = Tile(
                _("Add {chips:,}").format(chips=value), face, partial(self._add, value * CHIP)
            )
            chip.setProperty("role", "flat")
            chip.setSizePolicy(self.place.sizePolicy())
            chip.takes_double_clicks = True
            chips[value] = chip
        return chips

    def _add(self, value: int) -> None:
        # Like the first digit typed, the first chip replaces the suggestion.
        self._offer(value + (self.amount if self._stacking else 0))
        self._stacking = True

    def _offer(self, amount: int) -> None:
        self.field.setText(chips_text(max(self._terms.least, min(amount, self._terms.most))))
        self.field.selectAll()

    def _clear(self) -> None:
        self.field.clear()
        self.field.setFocus()

    def _check(self, text: str) -> None:
        self._stacking = self.isVisible()
        try:
            amount = parse_bet(text)
            fault = self._terms.fault(amount)
        except InvalidInputError as error:
            fault = str(error)
        self.amount = 0 if fault else amount
        self.place.setEnabled(not fault)
        self.fault.setVisible(bool(fault))
        self.fault.setText(sentence(fault or ""))
        announce(self, self.fault.text())
