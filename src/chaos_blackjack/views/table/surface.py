"""The table itself: its floor laid back in perspective, and its rules lettered on the far edge."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtSvg import QSvgRenderer

from chaos_blackjack import assets
from chaos_blackjack.gods import God
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.table.layout import Layout
from chaos_blackjack.views.table.lettering import inscription, paint_edge

# As the picture is drawn.
_WIDTH, _HEIGHT = 1600, 900
_STAR_Y, _STAR_REACH = 400, 400


def surface(god: God, layout: Layout, ratio: float) -> QPixmap:
    """The star lies whole in front of the lettering, which would otherwise cut it in two."""
    scale = max(layout.width / _WIDTH, layout.height / _HEIGHT)
    star = layout.floor
    squash = min(1.0, star.height() / (2 * _STAR_REACH * scale))
    shift = star.center().y() / scale - _STAR_Y * squash
    laid_back = f'<g transform="matrix(1 0 0 {squash} 0 {shift})">'
    svg = (assets.ROOT / "tables" / f"{god}.svg").read_bytes()
    pixmap = art.blank(layout.width, layout.height, ratio, opaque=True)
    with art.painting(pixmap) as painter:
        cover = QRectF((layout.width - _WIDTH * scale) / 2, 0, _WIDTH * scale, _HEIGHT * scale)
        QSvgRenderer(svg.replace(b'<g id="floor">', laid_back.encode())).render(painter, cover)
        paint_edge(painter, layout.width / 2, layout.lettering_y, layout.unit)
    return pixmap


def lettered(lines: tuple[str, str], layout: Layout, ratio: float) -> tuple[QPixmap, QPointF]:
    """The rules, and their corner. A banner or a remark may take their place."""
    words = inscription(lines, layout.width / 2, layout.lettering_y, layout.unit)
    box = words.boundingRect().toAlignedRect()
    pixmap = art.blank(box.width(), box.height(), ratio)
    with art.painting(pixmap) as painter:
        painter.translate(-box.topLeft())
        painter.fillPath(words, QColor(theme.GOLD))
    return pixmap, QPointF(box.topLeft())
