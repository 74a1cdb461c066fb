"""A few cards fanned out, as an ornament."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPixmap

from chaos_blackjack.engine.cards import CARDS
from chaos_blackjack.views import art
from chaos_blackjack.views.cards import draw_card, style
from chaos_blackjack.views.widgets import Art


class CardFan(Art):
    """Of cards such as "KH". Any other word lies face down."""

    def __init__(self, cards: Sequence[str]) -> None:
        super().__init__("")
        self._cards, self._style = cards, style()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._style != style():
            self._style, self._pixmap = style(), None
        super().paintEvent(event)

    def rendered(self, size: QSizeF, ratio: float) -> QPixmap:
        pixmap = art.blank(size.width(), size.height(), ratio)
        height = min(size.height() * 0.86, size.width() * 0.74)
        width, arm = height * art.CARD_SHAPE, height * 1.45
        last = len(self._cards) - 1
        with art.painting(pixmap) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(0, 0, 0, 110))
            for place, card in enumerate(self._cards):
                painter.save()
                painter.translate(size.width() / 2, (size.height() - height) / 2 + arm)
                painter.rotate((place / last - 0.5) * min(26, 15 * last))
                rect = QRectF(-width / 2, -arm, width, height)
                painter.drawRoundedRect(rect.adjusted(-2, -1, 1, 3), width / 14, width / 14)
                draw_card(painter, CARDS.get(card), rect)
                painter.restore()
        return pixmap
