"""A feat's medallion, and the pictures of all else in the collection."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap

from chaos_blackjack.campaign.feats.runs import FEATS
from chaos_blackjack.records.settings import CardBack
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.ascension.parts import faded
from chaos_blackjack.views.ascension.star import outward
from chaos_blackjack.views.cards import back_picture
from chaos_blackjack.views.widgets import Art
from chaos_blackjack.words.bends import bend_art
from chaos_blackjack.words.collection import RelicShelf

_POINTS = 8
_FACE = 0.7
"""The picture's radius, in the medallion's."""


def picture(
    shelf: RelicShelf, name: str, size: QSizeF, ratio: float, *, lit: bool = True
) -> QPixmap:
    """One that is not `lit` is a shadow of itself."""
    pixmap = art.blank(size.width(), size.height(), ratio)
    room = QRectF(QPointF(), size)
    with art.painting(pixmap) as painter:
        if shelf is RelicShelf.FEATS:
            _medallion(painter, room, FEATS[name].art)
        else:
            art.draw(painter, _art_of(shelf, name), room)
    return (
        pixmap
        if lit
        else _shadow(pixmap, 0.68 if shelf in (RelicShelf.FEATS, RelicShelf.BACKS) else 0.89)
    )


@lru_cache(maxsize=256)
def thumbnail(
    shelf: RelicShelf, name: str, size: tuple[int, int], ratio: float, lit: bool
) -> QPixmap:
    return picture(shelf, name, QSizeF(*size), ratio, lit=lit)


class RelicPicture(Art):
    def __init__(self, shelf: RelicShelf, name: str, side: int = 0) -> None:
        super().__init__("", side)
        self.show_relic(shelf, name)

    def show_relic(self, shelf: RelicShelf, name: str, *, lit: bool = True) -> None:
        self._shown = shelf, name, lit
        self.show_picture(repr(self._shown))

    def rendered(self, size: QSizeF, ratio: float) -> QPixmap:
        shelf, name, lit = self._shown
        return picture(shelf, name, size, ratio, lit=lit)


def padlock(painter: QPainter, centre: QPointF, size: float) -> None:
    painter.setPen(QPen(QColor(theme.BRASS), size * 0.3))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre - QPointF(0, size * 0.4), size * 0.6, size * 0.8)
    painter.setPen(QPen(QColor(theme.NIGHT), 1))
    painter.setBrush(QColor(theme.BRASS))
    body = QRectF(centre.x() - size, centre.y() - size * 0.3, size * 2, size * 1.5)
    painter.drawRoundedRect(body, 2, 2)
    painter.setBrush(QColor(theme.NIGHT))
    painter.drawEllipse(body.center(), size * 0.2, size * 0.28)


def _art_of(shelf: RelicShelf, name: str) -> str:
    match shelf:
        case RelicShelf.BACKS:
            return back_picture(CardBack(name))
        case RelicShelf.CHAMPIONS:
            return f"portraits/{name}"
        case RelicShelf.ENCOUNTERS:
            return f"encounters/{name}"
    return bend_art(name)


def _medallion(painter: QPainter, room: QRectF, face: str) -> None:
    centre, radius = room.center(), min(room.width(), room.height()) / 2 - 1
    metal = QLinearGradient(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
    for place, colour in ((0.15, "#fbe9ae"), (0.5, theme.BRASS), (0.9, "#5e4218")):
        metal.setColorAt(place, QColor(colour))
    outline = QPen(QColor(theme.NIGHT), max(1.0, radius / 34))
    painter.setPen(outline)
    painter.setBrush(metal)
    corners = range(4 * _POINTS)
    reach = (1.0, 0.76, 0.9, 0.76)
    painter.drawPolygon(
        [outward(centre, 360 * n / len(corners), radius * reach[n % 4]) for n in corners]
    )
    painter.drawEllipse(centre, radius * 0.79, radius * 0.79)
    inner = radius * _FACE
    window = QPainterPath()
    window.addEllipse(centre, inner, inner)
    painter.save()
    painter.setClipPath(window)
    # Large enough for the picture's own frame to fall outside.
    art.draw(
        painter, face, window.boundingRect().adjusted(*(inner * n for n in (-0.2, -0.2, 0.2, 0.2)))
    )
    painter.restore()
    painter.strokePath(window, outline)


def _shadow(pixmap: QPixmap, depth: float) -> QPixmap:
    image = pixmap.toImage()
    grey = image.convertToFormat(image.Format.Format_Grayscale8)
    room = QRectF(QPointF(), pixmap.deviceIndependentSize())
    with QPainter(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.drawImage(room, grey)
        painter.fillRect(room, faded(theme.RAISED, depth))
    return QPixmap.fromImage(image, Qt.ImageConversionFlag.NoOpaqueDetection)
