"""Asking for the count, below the table so that the tray stays in view."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import _
from chaos_blackjack.odds.counting import System
from chaos_blackjack.records.exam import Reckoning, Subject
from chaos_blackjack.views.dialogs.base import Dialog
from chaos_blackjack.views.keys import type_number
from chaos_blackjack.views.table.tray import Tray
from chaos_blackjack.views.widgets import (
    STRETCH,
    Button,
    Frame,
    Label,
    Line,
    announce,
    column,
    row,
    sentence,
)
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.drills.numbers import SIGNS, Quantity
from chaos_blackjack.words.exam import subject_name


class _CheckField(QLineEdit):
    def __init__(self, subject: Subject, quantity: Quantity) -> None:
        super().__init__()
        self.quantity = quantity
        self.setAccessibleName(subject_name(subject))
        self.setProperty("large", True)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        type_number(event, super().keyPressEvent, SIGNS)


class CheckDialog(Dialog):
    """Enter goes on to the next empty field, and answers once there is none."""

    def __init__(self, system: System, tray: Tray) -> None:
        super().__init__(_("What is the count?"))
        self.setAccessibleDescription(tray.description)
        self.said = Reckoning(0)
        self.fields = [_CheckField(Subject.RUNNING, Quantity.COUNT)]
        if system.balanced:
            self.fields.append(_CheckField(Subject.DECKS, Quantity.DECKS))
            self.fields.append(_CheckField(Subject.TRUE, Quantity.COUNT))
        self.first = self.fields[0]
        hint = _("Decks to the nearest half. Round the true count down: −0.2 is −1.")
        self._hint = Line(hint if system.balanced else "", "quiet")
        self.fault = Line(role="error")
        for line in (self._hint, self.fault):
            line.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        answer = Button(_("Answer"), self.accept, "primary", key=Action.PROCEED)
        controls = row(gap=8)
        for field in self.fields:
            controls.add(Label(field.accessibleName()), Frame(row(field), width=84))
            field.textEdited.connect(lambda: self._complain(""))
        controls.add(STRETCH, Button(_("Cancel"), self.reject), answer)
        words = row((Line(self.accessibleName(), "status"), 1), (self._hint, 3), (self.fault, 3))
        content = Frame(column(words, controls, gap=5), width=940)
        self.setLayout(row(STRETCH, content, STRETCH, gap=0, margin=(0, 8)))
        answer.setDefault(True)
        self.fault.hide()

    def accept(self) -> None:
        figures = []
        for field in self.fields:
            try:
                figures.append(field.quantity.read(field.text()))
            except InvalidInputError as error:
                if field.text() or field.hasFocus():
                    self._complain(sentence(str(error)))
                field.setFocus()
                field.selectAll()
                return
        running, decks, true = (*figures, 0, 0)[:3]
        self.said = Reckoning(int(running), float(decks), int(true))
        super().accept()

    def _complain(self, text: str) -> None:
        self.fault.setText(text)
        self.fault.setVisible(bool(text))
        self._hint.setVisible(not text)
        announce(self, text)
