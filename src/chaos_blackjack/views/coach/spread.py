"""Cards laid out on the altar for a drill, with no seats and no chips."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.art import CARD_SHAPE
from chaos_blackjack.views.table.card_art import CardArt, margin
from chaos_blackjack.views.widgets import CENTRE, Art

_TALLEST = 250
_STEP = 1.07
"""From one card to the next, in card widths."""


class CardRow(NamedTuple):
    cards: Sequence[Card | None]
    """None lies face down."""
    caption: str = ""
    tags: Sequence[str] = ()
    """One under each card, in place of the caption."""


class Spread(Art):
    def __init__(self, patron: God, cards: CardArt) -> None:
        super().__init__(f"tables/{patron}")
        self._art = cards
        self.rows: Sequence[CardRow] = ()
        self.setAccessibleName(_("Cards"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        cards.changed.connect(self.update)

    def show_rows(self, *rows: CardRow) -> None:
        self.rows = rows
        self.setAccessibleDescription(" ".join(map(_in_words, rows)))
        self.update()

    def rendered(self, size: QSizeF, ratio: float) -> QPixmap:
        return art.render(self._name, size, ratio, cover=True)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows:
            return
        under, edge = theme.px(40), theme.px(14)
        longest = max(len(row.cards) for row in self.rows)
        tall = (self.height() - edge) / len(self.rows) - under
        wide = (self.width() - 2 * edge) / (longest * _STEP) / CARD_SHAPE
        height = max(1, int(min(tall, wide, theme.px(_TALLEST))))
        self._art.use_size(height, self.devicePixelRatioF())
        top = (self.height() + edge - len(self.rows) * (height + under)) // 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.body_font(theme.px(16), bold=True))
            for number, row in enumerate(self.rows):
                self._paint_row(painter, row, top + number * (height + under), height)

    def _paint_row(self, painter: QPainter, row: CardRow, top: int, height: int) -> None:
        width = height * CARD_SHAPE
        left = (self.width() - width * (1 + _STEP * (len(row.cards) - 1))) / 2
        shadow, below = margin(height, self.devicePixelRatioF()), top + height + theme.px(19)
        for place, card in enumerate(row.cards):
            x = round(left + place * width * _STEP)
            painter.drawPixmap(QPointF(x - shadow, top - shadow), self._art.quick(card, height)[0])
            if row.tags:
                paint_plate(painter, row.tags[place], QPointF(x + width / 2, below))
        if row.caption:
            paint_plate(painter, row.caption, QPointF(self.width() / 2, below))


def paint_plate(painter: QPainter, text: str, centre: QPointF) -> None:
    plate = QRectF(0, 0, painter.fontMetrics().horizontalAdvance(text) + theme.px(22), theme.px(26))
    plate.moveCenter(centre)
    painter.setPen(QColor(theme.BRASS))
    painter.setBrush(QColor(theme.NIGHT))
    painter.drawRoundedRect(plate, plate.height() / 2, plate.height() / 2)
    painter.setPen(QColor(theme.BONE))
    painter.drawText(plate, CENTRE, text)


def _in_words(row: CardRow) -> str:
    names = [card.name if card else _("a card face down") for card in row.cards]
    if row.tags:
        names = [f"{name} {tag}" for name, tag in zip(names, row.tags, strict=True)]
    text = _("{caption}: {cards}.") if row.caption else _("{cards}.")
    return text.format(caption=row.caption, cards=", ".join(names))
