"""A sentence that shows at once beside whatever is pointed at: a boon, an offering or a card."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views import theme
from chaos_blackjack.views.table.view import TableView
from chaos_blackjack.views.widgets import Label
from chaos_blackjack.words.trial import marked_text

_WIDTH, _GAP = 300, 6


class Where(Enum):
    BESIDE = auto()
    ABOVE = auto()
    ABOVE_LEFT = auto()


class Caption(Label):
    def __init__(self, screen: QWidget) -> None:
        super().__init__(role="toast", wrap=True)
        self._screen = screen
        self.setParent(screen)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def explain(self, text: str, widget: QWidget, part: QRect, where: Where) -> None:
        """By that `part` of the widget, and always within the screen."""
        self.setText(text)
        self.ensurePolished()
        self.resize(theme.px(_WIDTH), self.heightForWidth(theme.px(_WIDTH)))
        step = {
            Where.BESIDE: QPoint(part.width() + _GAP, 0),
            Where.ABOVE: QPoint(0, -self.height() - _GAP),
            Where.ABOVE_LEFT: QPoint(part.width() - self.width(), -self.height() - _GAP),
        }[where]
        spot = widget.mapTo(self._screen, part.topLeft() + step)
        room = self._screen.size() - self.size()
        x, y = min(spot.x(), room.width() - _GAP), min(spot.y(), room.height() - _GAP)
        self.move(max(0, x), max(0, y))
        self.raise_()
        self.show()


class MarkReader(QObject):
    """Gives the sentence of the marked card that is under the pointer."""

    def __init__(self, view: TableView, table: TableModel, screen: QWidget) -> None:
        super().__init__(view)
        self.caption = Caption(screen)
        self._view, self._table = view, table
        view.viewport().setMouseTracking(True)
        view.viewport().installEventFilter(self)
        table.happened.connect(self.caption.hide)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseMove:
            assert isinstance(event, QMouseEvent)
            self._read(event.position().toPoint())
        elif event.type() == QEvent.Type.Leave:
            self.caption.hide()
        return False

    def _read(self, spot: QPoint) -> None:
        view, standing = self._view, self._table.picture.standing
        cards = view.table.props.cards.values()
        under = (item for item in cards if item.sceneBoundingRect().contains(spot))
        top = max(under, key=lambda item: item.zValue(), default=None)
        if top and top.card and standing and (text := marked_text(top.card, standing)):
            self.caption.explain(text, view, top.sceneBoundingRect().toRect(), Where.BESIDE)
        else:
            self.caption.hide()
