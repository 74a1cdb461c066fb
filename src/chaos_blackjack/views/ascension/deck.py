"""The run's deck, laid out by suit and rank."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QPixmap

from chaos_blackjack.engine.cards import DECK, RANKS, Card, Suit
from chaos_blackjack.gods import God
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.ascension.parts import Painted, faded, short_name, suit_text
from chaos_blackjack.views.cards import MARKS, mark_picture, render_card, style
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.widgets import announce

_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_STEPS |= {Qt.Key.Key_Up: -len(RANKS), Qt.Key.Key_Down: len(RANKS)}


def deck_text(deck: Sequence[Card], god: God) -> str:
    own = sum(card.suit is god.suit for card in deck)
    tens, aces = (sum(card.value == value for card in deck) for value in (10, 1))
    labels = (
        ngettext("{cards} card", "{cards} cards", len(deck)).format(cards=len(deck)),
        f"{own} {suit_text(god.suit)}",
        _("{cards} worth 10").format(cards=tens),
        ngettext("{aces} Ace", "{aces} Aces", aces).format(aces=aces),
    )
    return " · ".join(labels)


class DeckPicture(Painted):
    """With `choosing`, a click or the arrow keys pick one of its places."""

    chosen_changed = Signal()

    def __init__(self, deck: Sequence[Card], *, choosing: bool = False) -> None:
        super().__init__(_("The deck"), 200, grows=True)
        self.chosen = deck[0].face if choosing else None
        self._pixmaps: dict[Card, QPixmap] = {}
        self._drawn_at = (0.0, 0.0, style())
        if choosing:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_deck(deck)

    def show_deck(self, deck: Sequence[Card]) -> None:
        self.counts = Counter(card.face for card in deck)
        self._marks: dict[Card, list[str]] = {}
        for card in deck:
            if card.mark in MARKS:
                self._marks.setdefault(card.face, []).append(card.mark)
        self.setAccessibleDescription(", ".join(card.name for card in deck))
        self.update()

    def count_text(self, card: Card) -> str:
        count = self.counts[card]
        text = _("{card}: {count} in the deck") if count else _("{card}: none in the deck")
        return text.format(card=card.name, count=count)

    def place(self, card: Card) -> QRectF:
        width = min(self.width() / len(RANKS), self.height() / len(Suit) * art.CARD_SHAPE)
        height = width / art.CARD_SHAPE
        down, across = divmod(DECK.index(card), len(RANKS))
        x = self.width() / 2 + width * (across - len(RANKS) / 2)
        y = self.height() / 2 + height * (down - len(Suit) / 2)
        return QRectF(x, y, width, height).adjusted(2, 2.8, -2, -2.8)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for card in DECK:
            if self.chosen and self.place(card).contains(event.position()):
                self._choose(card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.chosen and (step := _STEPS.get(Qt.Key(event.key()))):
            self._choose(DECK[(DECK.index(self.chosen) + step) % len(DECK)])
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter, room: QRectF) -> None:
        for card in DECK:
            box, count = self.place(card), self.counts[card]
            if not count:
                painter.setPen(QPen(QColor(theme.EDGE), 1, Qt.PenStyle.DashLine))
                painter.setBrush(faded(theme.NIGHT, 0.6))
                painter.drawRoundedRect(box, 4, 4)
                write(painter, box, [short_name(card)], box.width() * 0.28, theme.FADED)
                continue
            self._paint_pile(painter, card, box)
            if count > 1:
                tag = QRectF(box.center() + QPointF(-box.width() / 8, box.height() / 5),
                             box.bottomRight())  # fmt: skip
                painter.setPen(QColor(theme.GOLD))
                painter.setBrush(QColor(theme.NIGHT))
                painter.drawRoundedRect(tag, 4, 4)
                write(painter, tag, [f"×{count}"], tag.height() * 0.7, theme.GOLD, bold=True)
        if self.chosen:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            rim = theme.FOCUS if self.hasFocus() else theme.GOLD
            for colour, width in ((theme.NIGHT, 9), ("#e0452f", 6), (rim, 2)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRoundedRect(self.place(self.chosen).adjusted(1, 1, -1, -1), 5, 5)

    def _paint_pile(self, painter: QPainter, face: Card, box: QRectF) -> None:
        """A marked copy lies on top, with a badge for each marked copy under it."""
        top, *under = self._marks.get(face, [""])
        card = Card(face.rank, face.suit, mark=top)
        painter.drawPixmap(box.topLeft().toPoint(), self._face(card, box.size()))
        side = round(box.width() * 0.4)
        for place, mark in enumerate(under):
            down = place * min(side, box.height() / 2 / len(under))
            badge = art.badge(mark_picture(mark), side, self.devicePixelRatioF())
            painter.drawPixmap(box.topRight() + QPointF(-side, down), badge)

    def _face(self, card: Card, size: QSizeF) -> QPixmap:
        ratio = self.devicePixelRatioF()
        if self._drawn_at != (scale := (round(size.height(), 1), ratio, style())):
            self._drawn_at, self._pixmaps = scale, {}
        if card not in self._pixmaps:
            self._pixmaps[card] = render_card(card, size, ratio)
        return self._pixmaps[card]

    def _choose(self, card: Card) -> None:
        self.chosen = card
        announce(self, self.count_text(card))
        self.update()
        self.chosen_changed.emit()
