"""A picture from the resources, as a widget."""

from PySide6.QtCore import QSizeF
from PySide6.QtGui import (
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QSizePolicy,
    QWidget,
)

from chaos_blackjack.views import art, theme
from chaos_blackjack.views.widgets.boxes import Zooming


class Art(QWidget, Zooming):
    """A picture from resources: a square of `side`, or as large as there is room for."""

    def __init__(self, name: str, side: int = 0) -> None:
        super().__init__()
        self._name, self._side = name, side
        self._pixmap: QPixmap | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.rezoom()

    def show_picture(self, name: str) -> None:
        if name != self._name:
            self._name, self._pixmap = name, None
            self.update()

    def rezoom(self) -> None:
        if self._side:
            self.setFixedSize(theme.px(self._side), theme.px(self._side))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._pixmap = None

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._pixmap is None or self._pixmap.devicePixelRatio() != ratio:
            self._pixmap = self.rendered(QSizeF(self.size()), ratio)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)

    def rendered(self, size: QSizeF, ratio: float) -> QPixmap:
        return art.render(self._name, size, ratio)
