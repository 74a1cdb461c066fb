"""The table itself: its floor laid back in perspective, and its rules lettered on the far edge."""

from functools import cached_property
from math import ceil

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPixmap

from chaos_blackjack import assets
from chaos_blackjack.gods import God
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.rendering import Rendering
from chaos_blackjack.views.table.layout import Layout
from chaos_blackjack.views.table.lettering import inscription, paint_edge

# As the picture is drawn.
_WIDTH, _HEIGHT = 1600, 900
_STAR_Y, _STAR_REACH = 400, 400


class Surface:
    """It is rendered while the rest of the table is set."""

    def __init__(self, god: God, layout: Layout, ratio: float) -> None:
        self._layout, self._ratio = layout, ratio
        scale = max(layout.width / _WIDTH, layout.height / _HEIGHT)
        cover = QSize(ceil(_WIDTH * scale * ratio), ceil(_HEIGHT * scale * ratio))
        seen = QSize(ceil(layout.width * ratio), ceil(layout.height * ratio))
        middle = QRect(QPoint((cover.width() - seen.width()) // 2, 0), seen)
        self._rendering = Rendering(_laid_back(god, layout.floor, scale), cover, middle)

    @cached_property
    def pixmap(self) -> QPixmap:
        """Waits for the thread, so no frame is shown without it."""
        image, layout = self._rendering.wait(), self._layout
        del self._rendering
        image.reinterpretAsFormat(QImage.Format.Format_RGB32)  # opaque, so quick to draw
        pixmap = QPixmap.fromImageInPlace(image)
        pixmap.setDevicePixelRatio(self._ratio)
        with art.painting(pixmap) as painter:
            paint_edge(painter, layout.width / 2, layout.lettering_y, layout.unit)
        return pixmap


def _laid_back(god: God, star: QRectF, scale: float) -> bytes:
    """The star lies whole in front of the lettering, which would otherwise cut it in two."""
    squash = min(1.0, star.height() / (2 * _STAR_REACH * scale))
    shift = star.center().y() / scale - _STAR_Y * squash
    floor = f'<g transform="matrix(1 0 0 {squash} 0 {shift})">'
    svg = (assets.ROOT / "tables" / f"{god}.svg").read_bytes()
    return svg.replace(b'<g id="floor">', floor.encode())


def lettered(lines: tuple[str, str], layout: Layout, ratio: float) -> tuple[QPixmap, QPointF]:
    """The rules, and their corner. A banner or a remark may take their place."""
    words = inscription(lines, layout.width / 2, layout.lettering_y, layout.unit)
    box = words.boundingRect().toAlignedRect()
    pixmap = art.blank(box.width(), box.height(), ratio)
    with art.painting(pixmap) as painter:
        painter.translate(-box.topLeft())
        painter.fillPath(words, QColor(theme.GOLD))
    return pixmap, QPointF(box.topLeft())
