"""Below the table: the patron's voice, the buttons and the score."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.records.people import Score
from chaos_blackjack.views import theme
from chaos_blackjack.views.widgets import (
    STRETCH,
    Art,
    Button,
    Frame,
    Label,
    Line,
    announce,
    column,
    row,
)
from chaos_blackjack.words.actions import MOVE_ACTIONS, Action
from chaos_blackjack.words.narration import move_name

_ROOM_FOR_EMBLEM = 1200
"""In a narrower window a long remark needs its place."""


def table_moves(rules: Rules) -> list[Move]:
    """The buttons that a table keeps in place, whether or not each is legal just now."""
    extras = {
        Move.DOUBLE: rules.double,
        Move.SPLIT: rules.max_hands > 1,
        Move.SURRENDER: rules.surrender,
    }
    return [Move.HIT, Move.STAND, *(move for move, offered in extras.items() if offered)]


class Controls(QWidget):
    moved = Signal(object)
    proceeded = Signal()
    reset_wanted = Signal()

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._rules = rules
        self.status = Line(role="status", centred=True, lines=2)
        self.buttons = {
            move: Button(
                move_name(move, rules), partial(self.moved.emit, move), "move", key=key, large=True
            )
            for move, key in MOVE_ACTIONS.items()
        }
        self.proceed = Button("", self.proceeded.emit, "primary", key=Action.PROCEED, large=True)
        self.button_row = row(*self.buttons.values(), self.proceed, gap=6)
        self._emblem = Art("emblems/star", 40)
        self.voice = Label(role="voice", wrap=True)
        self.score_owner = Line(role="quiet")
        self.score = Label(wrap=True)
        self.reset = QAction(_("Reset score…"), self, visible=False)
        self.reset.triggered.connect(self.reset_wanted)
        for label in (self.score_owner, self.score):
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._voice_box = Frame(row(self._emblem, (self.voice, 1)))
        self._score_box = Frame(column(STRETCH, self.score_owner, self.score, STRETCH, gap=0))
        middle = column(self.status, row(STRETCH, self.button_row, STRETCH), STRETCH, gap=1)
        self._rows = row((self._voice_box, 2), (middle, 6), (self._score_box, 2), margin=(12, 2))
        self.setLayout(self._rows)
        for box in (self._voice_box, self._score_box):
            policy = box.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            policy.setHorizontalPolicy(policy.Policy.Ignored)
            box.setSizePolicy(policy)
            box.hide()
        self.offer("", ())

    def offer(
        self, status: str, moves: Collection[Move], proceed: str = "", insure: str = ""
    ) -> None:
        """Enable exactly these moves. `proceed` and `insure` are labels for those buttons."""
        self.status.setText(status)
        shown = moves if proceed or Move.INSURE in moves else table_moves(self._rules)
        if insure:
            self.buttons[Move.INSURE].set_label(insure)
        self._rows.setEnabled(False)  # or each button that appears would lay them all out
        for move, button in self.buttons.items():
            button.setEnabled(move in moves)
            button.setVisible(move in shown)
        self.proceed.set_label(proceed)
        self.proceed.setVisible(bool(proceed))
        self._rows.setEnabled(True)
        self._rows.activate()

    def say(self, god: God | None, line: str = "") -> None:
        self._voice_box.setVisible(god is not None)
        if god:
            self._emblem.show_picture(f"emblems/{god}")
            self.voice.tint(theme.GOD_COLOURS[god]).setText(line)
            announce(self, _("{god}: {words}").format(god=god.label, words=line))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._emblem.setVisible(self.width() >= theme.px(_ROOM_FOR_EMBLEM))

    def replace_score(self, widget: QWidget) -> None:
        """For a table that keeps no score."""
        box = Frame(row(STRETCH, widget, STRETCH, gap=0))
        if layout := self.layout():
            layout.replaceWidget(self._score_box, box)

    def show_score(self, name: str, score: Score | None) -> None:
        self._score_box.setVisible(score is not None)
        self.reset.setVisible(score is not None)
        self.score_owner.setText(name)
        self.score.setText(str(score or ""))
