"""Where a drill is done: cards or a tray, the coach's word beside them, and the answer below."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.gods import God
from chaos_blackjack.language import _, pgettext
from chaos_blackjack.views import theme
from chaos_blackjack.views.coach.figures import Figures
from chaos_blackjack.views.coach.panel import Remark
from chaos_blackjack.views.coach.spread import CardRow, Spread, paint_plate
from chaos_blackjack.views.drills.dock import AnswerDock
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.table.tray import Tray
from chaos_blackjack.views.widgets import (
    STRETCH,
    Choice,
    Frame,
    Label,
    announce,
    column,
    row,
    scrolling,
)
from chaos_blackjack.words.drills.numbers import Quantity
from chaos_blackjack.words.narration import move_name

_TRAY_SHAPE = 0.6
_NOTICEABLE_MS = 200


class TraySpread(Spread):
    """Shows a discard tray in place of cards, when asked to."""

    tray: Tray | None = None
    _caption = ""

    def show_rows(self, *rows: CardRow) -> None:
        self.tray = None
        super().show_rows(*rows)

    def show_tray(self, tray: Tray, caption: str) -> None:
        self.show_rows()
        self.tray, self._caption = tray, caption
        self.setAccessibleDescription(" · ".join([caption, tray.description]))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.tray:
            return
        top, middle = theme.px(18), self.width() / 2
        height = self.height() - top - theme.px(46)
        rect = QRectF(middle - height * _TRAY_SHAPE / 2, top, height * _TRAY_SHAPE, height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self.tray.paint(painter, rect, 1.6 * theme.zoom())
            painter.setFont(theme.body_font(theme.px(16), bold=True))
            paint_plate(painter, self._caption, QPointF(middle, rect.bottom() + theme.px(22)))


class Desk(QWidget):
    def __init__(self, patron: God, art: CardArt) -> None:
        super().__init__()
        self.spread = TraySpread(patron, art)
        self.verdict = Label(role="subheading", wrap=True)
        self.note = Remark("note")
        self.figures = Figures()
        self.dock = AnswerDock()
        said = scrolling(_("Coach's advice"), column(self.note, self.figures, STRETCH, gap=8))
        said.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        side = Frame(column(self.verdict, (said, 1), gap=4, margin=10), "side", width=290)
        self.setLayout(column((row((self.spread, 1), side, gap=0), 1), self.dock, gap=0))
        self._slow = QTimer(self, singleShot=True, interval=_NOTICEABLE_MS)
        self._slow.timeout.connect(lambda: self.offer(_("Working it out…")))
        self.clear()

    def clear(self) -> None:
        self.say("", "")
        self.offer("")
        self.lay_out()

    def say(self, heading: str, note: str, colour: str = theme.GOLD) -> None:
        self.verdict.tint(colour).setText(heading)
        self.note.say(note)
        self.figures.hide()

    def lay_out(self, *rows: CardRow) -> None:
        self.spread.show_rows(*rows)
        if any(card for laid in rows for card in laid.cards):  # backs alone are only for show
            announce(self, self.spread.accessibleDescription())

    def lay_tray(self, tray: Tray, caption: str) -> None:
        self.spread.show_tray(tray, caption)
        announce(self, self.spread.accessibleDescription())

    def offer(
        self,
        question: str,
        proceed: str = "",
        *,
        moves: Mapping[Move, str] | None = None,
        quantity: Quantity | None = None,
        hurried: bool = False,
    ) -> None:
        """A button that is `hurried` counts both clicks of a double click."""
        self._slow.stop()
        choosing = isinstance(QApplication.focusWidget(), Choice)
        if not choosing:
            self.spread.setFocus()  # or Qt would hand it on from a button that is hidden
        self.dock.offer(question, moves or {}, proceed, quantity)
        self.dock.proceed.takes_double_clicks = hurried
        if not choosing:
            self.take_focus()

    def ask_number(self, question: str, quantity: Quantity) -> None:
        self.offer(question, _("Check"), quantity=quantity)

    def mark(self, right: bool, answer: str, note: str) -> None:
        if right:
            self.say(pgettext("correct", "Right"), note, theme.WIN)
        else:
            self.say(_("Not quite"), note, theme.LOSS)
        announce(self, self.verdict.text())
        self.offer(answer, _("Next"))

    def refuse_move(self, move: Move, rules: Rules) -> None:
        offered = [button.text() for button in self.dock.buttons.values() if not button.isHidden()]
        fault = _("{move} is not a choice here: the choices are {moves}")
        self.dock.refuse(fault.format(move=move_name(move, rules), moves=", ".join(offered)))

    def tell_working(self) -> None:
        """Only if it lasts, so that the dock does not blink between questions."""
        self._slow.start()

    def tell_fault(self, reason: str) -> None:
        note = _("The coach cannot work this out: {reason}.").format(reason=reason)
        self.say(_("No question"), note)
        self.offer(_("The coach could not set a question."), _("Try again"))
        self.lay_out()

    def take_focus(self) -> None:
        (self.dock.field if self.dock.wants_number else self.spread).setFocus()
