"""Turning the SVG art into pixmaps at the screen's own resolution."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from chaos_blackjack import assets
from chaos_blackjack.views import theme

if TYPE_CHECKING:
    from PySide6.QtGui import QIcon

CARD_SHAPE = 5 / 7
"""Width over height."""


def blank(width: float, height: float, ratio: float, *, opaque: bool = False) -> QPixmap:
    """`ratio` is device pixels to a logical one."""
    pixmap = QPixmap(max(1, ceil(width * ratio)), max(1, ceil(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(QColor(theme.NIGHT) if opaque else Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    with QPainter(pixmap) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        yield painter


def draw(painter: QPainter, name: str, rect: QRectF, *, cover: bool = False) -> None:
    """Draw a picture such as "cards/AS" centred in `rect`, fitting inside it or covering it."""
    svg = QSvgRenderer(str(assets.ROOT / f"{name}.svg"))
    modes = Qt.AspectRatioMode
    mode = modes.KeepAspectRatioByExpanding if cover else modes.KeepAspectRatio
    target = QRectF(rect.topLeft(), svg.viewBoxF().size().scaled(rect.size(), mode))
    target.moveCenter(rect.center())
    svg.render(painter, target)


def render(name: str, size: QSizeF, ratio: float, *, cover: bool = False) -> QPixmap:
    pixmap = blank(size.width(), size.height(), ratio, opaque=cover)
    with painting(pixmap) as painter:
        draw(painter, name, QRectF(0, 0, size.width(), size.height()), cover=cover)
    return pixmap


@lru_cache(maxsize=96)
def badge(name: str, side: int, ratio: float) -> QPixmap:
    """A small square picture, such as an emblem or a chip, kept for reuse."""
    return render(name, QSizeF(side, side), ratio)


def icon(name: str) -> "QIcon":
    from PySide6.QtGui import QIcon

    return QIcon(str(assets.ROOT / f"{name}.svg"))
