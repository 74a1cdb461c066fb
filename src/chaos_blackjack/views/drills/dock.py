"""Under a drill: the question, and the buttons or the field that answer it."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.keys import means, on_key, type_number
from chaos_blackjack.views.widgets import (
    CENTRE,
    STRETCH,
    Button,
    Frame,
    Line,
    announce,
    column,
    row,
    sentence,
)
from chaos_blackjack.words.actions import MOVE_ACTIONS, Action
from chaos_blackjack.words.drills.numbers import SIGNS, Quantity


class _NumberField(QLineEdit):
    """It takes the keys for stepping itself, since a list that has the focus needs its arrows."""

    stepped = Signal(int)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if means(event, Action.COUNT_UP, Action.COUNT_DOWN):
            self.stepped.emit(1 if means(event, Action.COUNT_UP) else -1)
        else:
            type_number(event, super().keyPressEvent, signs=SIGNS)


class AnswerDock(Frame):
    moved = Signal(object)
    proceeded = Signal()

    def __init__(self) -> None:
        self.status = Line(role="status", centred=True)
        buttons = row(gap=6)
        parts = column(STRETCH, self.status, buttons, STRETCH, gap=3, margin=(12, 2))
        super().__init__(parts, "dock", height=100)
        self._question = ""
        self._quantity = Quantity.COUNT
        self.buttons = {}
        for move, key in MOVE_ACTIONS.items():
            if move is not Move.SIT_OUT:
                press = partial(self.moved.emit, move)
                self.buttons[move] = Button("", press, "move", key=key, large=True)
                on_key(self, key, press)
        self.field = _NumberField()
        self.field.setAlignment(CENTRE)
        self.field.setProperty("large", True)
        self.field.stepped.connect(self._step)
        self.field.textChanged.connect(lambda: self._state(self._question))
        less = Button(_("Less"), partial(self._step, -1), key=Action.COUNT_DOWN, large=True)
        more = Button(_("More"), partial(self._step, 1), key=Action.COUNT_UP, large=True)
        less.takes_double_clicks = more.takes_double_clicks = True
        self._counter = Frame(row(less, Frame(row(self.field), width=90), more, gap=6))
        self.proceed = Button("", self.proceeded.emit, "primary", key=Action.PROCEED, large=True)
        buttons.add(STRETCH, *self.buttons.values(), self._counter, self.proceed, STRETCH)
        on_key(self, Action.PROCEED, self.proceeded.emit)

    @property
    def wants_number(self) -> bool:
        return not self._counter.isHidden()

    def offer(
        self, question: str, moves: Mapping[Move, str], proceed: str, quantity: Quantity | None
    ) -> None:
        self._question = question
        self.field.clear()
        self._state(question)
        announce(self, question)
        for move, button in self.buttons.items():
            button.set_label(moves.get(move, ""))
            button.setVisible(move in moves)
        self.proceed.set_label(proceed)
        self.proceed.setVisible(bool(proceed))
        self._counter.setVisible(quantity is not None)
        self._quantity = quantity or Quantity.COUNT
        self.field.setAccessibleName(self._quantity.label)

    def take_number(self) -> float | None:
        """None if what was typed is no answer, and then the player is told why."""
        try:
            return self._quantity.read(self.field.text())
        except InvalidInputError as error:
            self.refuse(str(error))
            self.field.setFocus()
            self.field.selectAll()
            return None

    def refuse(self, fault: str) -> None:
        self._state(sentence(fault), theme.LOSS)
        announce(self, self.status.text())

    def _state(self, text: str, colour: str = theme.BONE) -> None:
        self.status.tint(colour).setText(text)

    def _step(self, way: int) -> None:
        try:
            self.field.setText(self._quantity.stepped(self.field.text(), way))
        except InvalidInputError as error:
            self.refuse(str(error))
