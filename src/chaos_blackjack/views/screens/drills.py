"""The drills: cards to answer for, the coach's word beside them, and the table's own keys."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSpinBox

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import PURSE_TABLES, Table
from chaos_blackjack.gods import God
from chaos_blackjack.views.coach.figures import Figures
from chaos_blackjack.views.coach.panel import Remark
from chaos_blackjack.views.coach.spread import Spread
from chaos_blackjack.views.keys import on_key, type_number
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.widgets import (
    CENTRE,
    STRETCH,
    Button,
    Choice,
    Frame,
    Label,
    Line,
    Tabs,
    announce,
    column,
    row,
    scrolling,
)
from chaos_blackjack.words.actions import DRILLS, MOVE_ACTIONS, Action
from chaos_blackjack.words.narration import table_name

_LARGEST_COUNT = 199


class _Count(QSpinBox):
    def __init__(self) -> None:
        super().__init__(minimum=-_LARGEST_COUNT, maximum=_LARGEST_COUNT)
        self.setAlignment(CENTRE)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAccessibleName("Running count")
        self.setProperty("large", True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        type_number(event, super().keyPressEvent, signs="+-")


class DrillsScreen(Screen):
    drill_chosen = Signal(object)
    moved = Signal(object)
    proceeded = Signal()

    claims_focus = True

    def __init__(self, drills: Mapping[object, str], patron: God, art: CardArt) -> None:
        super().__init__("Drills", backdrop="")
        self.tabs = Tabs(self, drills, self.drill_chosen.emit)
        self.tabs.buttonClicked.connect(self.take_focus)
        tables = {table: f"{table_name(table)} rules" for table in PURSE_TABLES}
        self.table = Choice("Rules to drill", tables, Table.CASINO)
        self.table.setProperty("small", True)
        self.table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.spread = self.first = Spread(patron, art)
        self.verdict = Label(role="subheading")
        self.note = Remark("note")
        self.figures = Figures()
        self.score = Line(role="quiet")
        said = scrolling("Coach's advice", column(self.note, self.figures, STRETCH, gap=8))
        said.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        side = Frame(column(self.verdict, (said, 1), gap=4, margin=10), "side", width=290)
        self.score.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        choices = row(self.tabs.row, self.table, (self.score, 1), gap=12, margin=(10, 0))
        self.body.add(
            Frame(choices, "bar", height=40),
            (row((self.spread, 1), side, gap=0), 1),
            self._dock(),
        )
        for key, drill in zip(DRILLS, drills, strict=True):
            on_key(self, key, partial(self.tabs.choose, drill))
        on_key(self, Action.PROCEED, self.proceeded.emit)
        self.closed.connect(art.release)

    def offer(
        self, status: str, moves: Mapping[Move, str], proceed: str = "", count: int | None = None
    ) -> None:
        """Show buttons for these moves, or with `count` a number to change, or only `proceed`."""
        choosing = self.table.hasFocus()
        if not choosing:
            self.spread.setFocus()
        self.status.setText(status)
        announce(self, status)
        for move, button in self.buttons.items():
            button.set_label(moves.get(move, ""))
            button.setVisible(move in moves)
        self.proceed.set_label(proceed)
        self.proceed.setVisible(bool(proceed))
        self._counter.setVisible(count is not None)
        if count is not None:
            self.count.setValue(count)
        if not choosing:
            self.take_focus()

    def take_focus(self) -> None:
        if self._counter.isHidden():
            self.spread.setFocus()
        else:
            self.count.setFocus()
            self.count.selectAll()

    def _dock(self) -> Frame:
        self.status = Line(role="status", centred=True)
        self.buttons = {}
        for move, key in MOVE_ACTIONS.items():
            if move is not Move.SIT_OUT:
                press = partial(self.moved.emit, move)
                self.buttons[move] = Button("", press, "move", key=key, large=True)
                on_key(self, key, press)
        self.count = _Count()
        less = Button("−1", self.count.stepDown, key=Action.COUNT_DOWN, large=True)
        more = Button("+1", self.count.stepUp, key=Action.COUNT_UP, large=True)
        less.takes_double_clicks = more.takes_double_clicks = True
        self._counter = Frame(row(less, self.count, more, gap=6))
        self.proceed = Button("", self.proceeded.emit, "primary", key=Action.PROCEED, large=True)
        buttons = row(STRETCH, *self.buttons.values(), self._counter, self.proceed, STRETCH, gap=6)
        parts = column(STRETCH, self.status, buttons, STRETCH, gap=3, margin=(12, 2))
        return Frame(parts, "dock", height=100)
