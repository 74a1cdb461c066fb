"""A scene item that shows a paintable value from a cached picture."""

from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsPixmapItem

from chaos_blackjack.views import art


class Paintable(Protocol):
    def paint(self, painter: QPainter, rect: QRectF, unit: float) -> None: ...


class Sign(QGraphicsPixmapItem):
    """Painted again only when its value or its size changes."""

    def __init__(self, unit: float, ratio: float) -> None:
        super().__init__()
        self.value: Paintable | None = None
        self.target = QPointF()
        self._size = QSizeF()
        self._unit, self._ratio = unit, ratio
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    def display(self, value: Paintable, size: QSizeF) -> None:
        if value != self.value or size != self._size:
            self.value, self._size = value, size
            pixmap = art.blank(size.width(), size.height(), self._ratio)
            with art.painting(pixmap) as painter:
                value.paint(painter, QRectF(QPointF(), size), self._unit)
            self.setPixmap(pixmap)

    def put(self, point: QPointF) -> None:
        ratio = self._ratio
        self.setPos(round(point.x() * ratio) / ratio, round(point.y() * ratio) / ratio)
