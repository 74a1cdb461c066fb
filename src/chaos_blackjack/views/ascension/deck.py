"""The run's deck, laid out as a game of patience is: a column for each rank."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPen, QPixmap

from chaos_blackjack.campaign.run import Run
from chaos_blackjack.engine.cards import RANKS, Card, deck_order
from chaos_blackjack.gods import God
from chaos_blackjack.language import _, ngettext
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.ascension.parts import Painted, faded, suit_text
from chaos_blackjack.views.cards import as_drawn, draw_card, render_card, style
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.widgets import STRETCH, Art, Frame, Label, announce, column, row
from chaos_blackjack.words.shrine import card_text

_ACROSS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_LEAST_SHOWN, _MOST_SHOWN = 0.27, 0.62
"""Of a card that another lies on: its corner, and most of its picture."""
_SHRINKS_FOR = 6
"""A longer column is packed closer instead."""
_RIM = 4


def deck_text(deck: Sequence[Card], god: God) -> str:
    own = sum(card.suit is god.suit for card in deck)
    tens, aces = (sum(card.value == value for card in deck) for value in (10, 1))
    marked = sum(bool(card.mark) for card in deck)
    labels = (
        ngettext("{cards} card", "{cards} cards", len(deck)).format(cards=len(deck)),
        f"{own} {suit_text(god.suit)}",
        _("{cards} worth 10").format(cards=tens),
        ngettext("{aces} Ace", "{aces} Aces", aces).format(aces=aces),
        ngettext("{cards} marked", "{cards} marked", marked).format(cards=marked),
    )
    return " · ".join(labels)


class DeckPicture(Painted):
    """With `choosing`, a click or the arrow keys pick one of its cards."""

    chosen_changed = Signal()

    def __init__(self, deck: Sequence[Card], *, choosing: bool = False) -> None:
        super().__init__(_("The deck"), 96, grows=True)
        self.chosen = min(deck, key=lambda card: RANKS.index(card.rank)) if choosing else None
        self.deck = tuple(deck)
        self._pixmaps: dict[Card, QPixmap] = {}
        self._drawn_at = (0.0, 0.0, style())
        if choosing:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.show_deck(deck)

    def show_deck(self, deck: Sequence[Card]) -> None:
        """The choice moves to a card that is new, or to the neighbour of one that has gone."""
        new = [card for card in deck if card not in self.deck]
        if (old := self.chosen) and (len(new) == 1 or old not in deck):
            place = RANKS.index(old.rank)
            self.chosen = min(new or deck, key=lambda card: abs(RANKS.index(card.rank) - place))
        self.deck = tuple(deck)
        cards = sorted(deck, key=deck_order)
        self._columns = {rank: [card for card in cards if card.rank == rank] for rank in RANKS}
        names = (card.name for cards in self._columns.values() for card in cards)
        listed = _("The arrow keys choose a card.") if self.chosen else ", ".join(names)
        self.setAccessibleDescription(listed)
        self.update()

    def place(self, card: Card) -> QRectF:
        """The part of it that shows."""
        cards = self._columns[card.rank]
        down = cards.index(card)
        box = self._box(card.rank, down)
        if down + 1 < len(cards):
            box.setBottom(self._box(card.rank, down + 1).top())
        return box

    def focusInEvent(self, event: QFocusEvent) -> None:
        announce(self, self.chosen.name if self.chosen else "")
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for card in self.deck:
            if self.chosen and self.place(card).contains(event.position()):
                self._choose(card)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if not (self.chosen and key in _ACROSS | _DOWN):
            super().keyPressEvent(event)
            return
        columns = [cards for cards in self._columns.values() if cards]
        cards = self._columns[self.chosen.rank]
        down = (cards.index(self.chosen) + _DOWN.get(key, 0)) % len(cards)
        cards = columns[(columns.index(cards) + _ACROSS.get(key, 0)) % len(columns)]
        self._choose(cards[min(down, len(cards) - 1)])

    def paint(self, painter: QPainter, room: QRectF) -> None:
        for rank, cards in self._columns.items():
            if not cards:
                box = self._box(rank, 0)
                painter.setPen(QPen(QColor(theme.EDGE), 1, Qt.PenStyle.DashLine))
                painter.setBrush(faded(theme.NIGHT, 0.6))
                painter.drawRoundedRect(box, 4, 4)
                write(painter, box, [rank.replace("T", "10")], box.width() * 0.3, theme.FADED)
            for down, card in enumerate(cards):
                box = self._box(rank, down)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(faded(theme.NIGHT, 0.45))
                painter.drawRoundedRect(box.translated(0, -2), 4, 4)
                painter.drawPixmap(box.topLeft().toPoint(), self._face(card, box.size()))
        if self.chosen:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            rim = theme.FOCUS if self.hasFocus() else theme.GOLD
            for colour, width in ((theme.NIGHT, 7), ("#e0452f", 5), (rim, 2)):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawRoundedRect(self.place(self.chosen).adjusted(-1, -1, 1, 1), 4, 4)

    def _box(self, rank: str, down: int) -> QRectF:
        room = QRectF(self.rect()).adjusted(_RIM, _RIM, -_RIM, -_RIM)
        longest, pitch = max(map(len, self._columns.values())), room.width() / len(RANKS)
        tallest = room.height() / (1 + _LEAST_SHOWN * (min(longest, _SHRINKS_FOR) - 1))
        height = min(pitch * 0.92 / art.CARD_SHAPE, tallest)
        width, spare = height * art.CARD_SHAPE, room.height() - height
        step = min(height * _MOST_SHOWN, spare / max(1, min(longest, _SHRINKS_FOR) - 1))
        top = room.top() + max(0, spare - step * (longest - 1)) / 2
        step = min(step, spare / max(1, len(self._columns[rank]) - 1))
        left = room.left() + pitch * (RANKS.index(rank) + 0.5) - width / 2
        return QRectF(QPointF(left, top + step * down), QSizeF(width, height))

    def _face(self, card: Card, size: QSizeF) -> QPixmap:
        ratio, look = self.devicePixelRatioF(), as_drawn(card)
        if self._drawn_at != (scale := (round(size.height(), 1), ratio, style())):
            self._drawn_at, self._pixmaps = scale, {}
        if look not in self._pixmaps:
            self._pixmaps[look] = render_card(look, size, ratio)
        return self._pixmaps[look]

    def _choose(self, card: Card) -> None:
        self.chosen = card
        self.update()
        self.chosen_changed.emit()


class CardPicture(Art):
    """One card with its mark, as large as there is room for."""

    def __init__(self) -> None:
        super().__init__("")
        self._card: Card | None = None

    def show_card(self, card: Card) -> None:
        self._card = card
        self.show_picture(card.name)

    def rendered(self, size: QSizeF, ratio: float) -> QPixmap:
        pixmap = art.blank(size.width(), size.height(), ratio)
        with art.painting(pixmap) as painter:
            draw_card(painter, self._card, QRectF(QPointF(), size))
        return pixmap


class CardStrip(Painted):
    """A few small cards, side by side."""

    def __init__(self) -> None:
        super().__init__(_("The cards as they would be"), 62)
        self.cards: Sequence[Card] = ()
        self._pixmap: QPixmap | None = None

    def show_cards(self, cards: Sequence[Card]) -> None:
        self.cards, self._pixmap = cards, None
        self.setAccessibleDescription(", ".join(card.name for card in cards))
        self.update()

    def paint(self, painter: QPainter, room: QRectF) -> None:
        ratio = self.devicePixelRatioF()
        if self._pixmap is None or self._pixmap.size() != self.size() * ratio:
            self._pixmap = art.blank(room.width(), room.height(), ratio)
            size = QSizeF(room.height() * art.CARD_SHAPE, room.height()) * 0.94
            step = min(size.width() * 1.08, (room.width() - size.width()) / len(self.cards))
            left = (room.width() - size.width() - step * (len(self.cards) - 1)) / 2
            with art.painting(self._pixmap) as onto:
                for place, card in enumerate(self.cards):
                    draw_card(onto, card, QRectF(QPointF(left + step * place, 0), size))
        painter.drawPixmap(0, 0, self._pixmap)


class ChosenCard(Frame):
    """The card that is chosen, whole, with what its mark does."""

    def __init__(self) -> None:
        self._picture = CardPicture()
        self._name, self._text = Label(role="name").tint(theme.GOLD), Label(role="note", wrap=True)
        picture = Frame(row(self._picture), width=40, height=56)
        words = column(STRETCH, self._name, self._text, STRETCH, gap=0)
        super().__init__(row(picture, (words, 1), gap=10))

    def show_card(self, run: Run, card: Card) -> None:
        self._picture.show_card(card)
        self._name.setText(card.name)
        self._text.setText(card_text(run, card))

    def speak(self) -> None:
        announce(self, f"{self._name.text()}. {self._text.text()}")
