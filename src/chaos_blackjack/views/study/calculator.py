"""The hand calculator: a situation typed on the left, and the coach's figures on the right."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.odds.counting import System
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.grading import Grade
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.cards import draw_card
from chaos_blackjack.views.coach.figures import Figures
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.views.study.games import GameChoice
from chaos_blackjack.views.widgets import (
    STRETCH,
    Frame,
    Label,
    Line,
    Switch,
    announce,
    column,
    row,
    scrolling,
    sentence,
)
from chaos_blackjack.words.shoe_count import shoe_count_text


class Query(NamedTuple):
    rules: Rules
    hand: str
    up: str
    seen: str
    insuring: bool


class _Understood(QWidget):
    """The hand as it was understood, and across from it the dealer's card."""

    def __init__(self) -> None:
        super().__init__()
        self._hand: Sequence[Card] = ()
        self._up: Card | None = None

    def show_cards(self, hand: Sequence[Card] = (), up: Card | None = None) -> None:
        self._hand, self._up = hand, up
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._up is None:
            return
        height = min(self.height(), self.width() / 4 / art.CARD_SHAPE)
        width = height * art.CARD_SHAPE
        pitch = min(width * 1.06, (self.width() - 2.4 * width) / (len(self._hand) - 1))
        places = [(card, place * pitch) for place, card in enumerate(self._hand)]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for card, x in (*places, (self._up, self.width() - width)):
                rect = QRectF(x, (self.height() - height) / 2, width, height)
                draw_card(painter, card, rect)


class CalculatorScreen(Screen):
    changed = Signal()

    def __init__(self, games: Sequence[NamedGame], chosen: NamedGame) -> None:
        super().__init__(_("Calculator"), back=_("Study"))
        self.game = GameChoice(games, chosen)
        self.game.activated.connect(self.changed)
        self.hand, self.up, self.seen = QLineEdit(), QLineEdit(), QLineEdit()
        self.insuring = Switch(_("Ask about insurance"))
        self.insuring.setAccessibleName(self.insuring.text())
        self.insuring.toggled.connect(self.changed)
        self.first = self.hand
        self._cards, self.figures = _Understood(), Figures()
        self.shoe, self.note = Line(role="quiet"), Line(centred=True, lines=5)
        asked = column(
            column(Label(_("Game"), "quiet"), self.game, gap=2),
            row(
                (self._field(self.hand, _("Your hand")), 3),
                (self._field(self.up, _("Dealer's card")), 2),
            ),
            self._field(self.seen, _("Other cards seen since the shuffle")),
            self.insuring,
            (self._cards, 1),
            self.shoe,
            margin=14,
        )
        answer = scrolling(_("Coach's advice"), column(self.note, self.figures, STRETCH))
        told = column(Label(_("Coach"), "subheading"), (answer, 1), margin=14)
        panels = ((Frame(each, "panel"), 1) for each in (asked, told))
        self.body.add(row(*panels, gap=12, margin=(20, 14)))

    @property
    def query(self) -> Query:
        hand, up, seen = self.hand.text(), self.up.text(), self.seen.text()
        return Query(self.game.value().rules, hand, up, seen, self.insuring.isChecked())

    def show_situation(self, seen: Sight, system: System, may_insure: bool) -> None:
        self._cards.show_cards(seen.hand.cards, seen.up)
        self.insuring.setEnabled(may_insure)
        left = sum(seen.unseen)
        texts = [ngettext("{count} card unseen", "{count} cards unseen", left).format(count=left)]
        if seen.rules.cut_percent:
            texts.append(shoe_count_text(seen.unseen, system, seen.rules.decks))
        self.shoe.setText(" · ".join(texts))

    def show_grade(self, grade: Grade) -> None:
        self.note.hide()
        self.figures.show_grade(grade)
        self.figures.show()
        announce(self, f"{self.figures.spoken()}\n{self.shoe.text()}")

    def tell_working(self) -> None:
        self._say(_("Working it out…"), theme.ASH)

    def tell_what_to_type(self) -> None:
        self._clear()
        text = _(
            "Type your hand, such as T 6 or A 7, and the dealer's card. "
            "T is any card worth ten, and suits may be left out."
        )
        self._say(text, theme.ASH)

    def tell_refused(self, cause: str) -> None:
        self._clear()
        self._say(sentence(cause), theme.LOSS)
        announce(self, self.note.text())

    def _field(self, field: QLineEdit, name: str) -> Frame:
        field.setAccessibleName(name)
        field.textChanged.connect(self.changed)
        return Frame(column(Label(name, "quiet"), field, gap=2))

    def _clear(self) -> None:
        self._cards.show_cards()
        self.insuring.setEnabled(False)
        self.shoe.clear()

    def _say(self, text: str, colour: str) -> None:
        self.figures.hide()
        self.note.tint(colour).setText(text)
        self.note.show()
