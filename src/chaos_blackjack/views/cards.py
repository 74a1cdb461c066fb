"""Drawing any card, anywhere: its face or its back, and its mark."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.records.settings import CardBack, Deck
from chaos_blackjack.views import art

MARKS = ("brass", "blood", "rot", "spore", "gilt", "mirror", "flux", "eye", "bound")
"""Those that have art. A card with any other is drawn as if it had none."""


class Style(NamedTuple):
    deck: Deck = Deck.CHAOS
    back: CardBack = CardBack.CHAOS


_style = Style()


def style() -> Style:
    """Whatever keeps a picture of a card must drop it when this changes."""
    return _style


def set_style(new: Style) -> None:
    global _style
    _style = new


def back_picture(back: CardBack) -> str:
    """The name of a back among the resources."""
    return "cards/back" if back == CardBack.CHAOS else f"cards/back-{back}"


def card_picture(card: Card | None) -> str:
    """The name of a face among the resources or, for None, of the back."""
    folder = "cards/plain" if _style.deck is Deck.PLAIN else "cards"
    return f"{folder}/{card}" if card else back_picture(_style.back)


def mark_picture(mark: str) -> str:
    """The name of a mark's badge among the resources."""
    return f"marks/{mark}" if mark in MARKS else "emblems/star"


def as_drawn(card: Card) -> Card:
    """Cards that look alike become equal, and so share a picture."""
    return Card(card.rank, card.suit, mark=card.mark) if card.mark in MARKS else card.face


def draw_card(painter: QPainter, card: Card | None, rect: QRectF) -> None:
    """None lies face down."""
    art.draw(painter, card_picture(card), rect)
    draw_mark(painter, card, rect)


def draw_mark(painter: QPainter, card: Card | None, rect: QRectF) -> None:
    if card and card.mark in MARKS:
        art.draw(painter, f"cards/marks/{card.mark}", rect)


def render_card(card: Card | None, size: QSizeF, ratio: float) -> QPixmap:
    pixmap = art.blank(size.width(), size.height(), ratio)
    with art.painting(pixmap) as painter:
        draw_card(painter, card, QRectF(0, 0, size.width(), size.height()))
    return pixmap
