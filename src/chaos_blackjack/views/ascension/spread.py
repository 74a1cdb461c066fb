"""A whole deck at a glance, its cards overlapping in order of rank."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QSizePolicy

from chaos_blackjack.engine.cards import RANKS, Card
from chaos_blackjack.language import _
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.cards import draw_card
from chaos_blackjack.views.widgets import Art

_CORNER = 0.3
"""How much of a card's width holds its rank and suit."""
_LIFT = 0.14
"""Of a row's height: the room in which a marked card stands proud."""


class DeckSpread(Art):
    def __init__(self, deck: Sequence[Card], height: int, *, grows: bool = False) -> None:
        super().__init__("")
        self._height = height
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Ignored, policy.Expanding if grows else policy.Fixed)
        self.setAccessibleName(_("The deck"))
        self.show_deck(deck)

    def show_deck(self, deck: Sequence[Card]) -> None:
        self.cards = sorted(deck, key=lambda card: (RANKS.index(card.rank), bool(card.mark)))
        self.setAccessibleDescription(", ".join(card.name for card in self.cards))
        self.show_picture(repr(self.cards))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(self._height))

    def rendered(self, size: QSizeF, ratio: float) -> QPixmap:
        rows = max((1, 2, 3), key=lambda rows: self._card_width(size, rows))
        width, across = self._card_width(size, rows), ceil(len(self.cards) / rows)
        step = min(width + 3, (size.width() - width) / (across - 1))
        card = QSizeF(width, width / art.CARD_SHAPE)
        pitch = card.height() / (1 - _LIFT)
        left = (size.width() - width - step * (across - 1)) / 2
        top = (size.height() - pitch * rows) / 2
        pixmap = art.blank(size.width(), size.height(), ratio)
        with art.painting(pixmap) as painter:
            for place, each in enumerate(self.cards):
                down, along = divmod(place, across)
                drop = 0 if each.mark else pitch * _LIFT * 0.7
                corner = QPointF(left + along * step, top + down * pitch + drop)
                draw_card(painter, each, QRectF(corner, card))
        return pixmap

    def _card_width(self, size: QSizeF, rows: int) -> float:
        by_height = size.height() / rows * (1 - _LIFT) * art.CARD_SHAPE
        return min(by_height, size.width() / (1 + _CORNER * (ceil(len(self.cards) / rows) - 1)))
