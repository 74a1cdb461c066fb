"""The main window's size, and the zoom that follows from it and from the size of text."""

from PySide6.QtCore import QEvent, QObject, QSize, QTimer, Signal
from PySide6.QtWidgets import QWidget

from chaos_blackjack.records.settings import SMALLEST_WINDOW
from chaos_blackjack.views import theme
from chaos_blackjack.views.placement import place, room_for
from chaos_blackjack.views.table.timing import RESIZE_SETTLES_MS
from chaos_blackjack.views.widgets import Zooming


class Sizing(QObject):
    """A window too small for the text asked for grows, as far as its screen has room."""

    filled = Signal()
    """The player has asked for larger text, and it is now as large as the screen allows."""

    def __init__(self, window: QWidget, size: QSize) -> None:
        super().__init__(window)
        self._window, self._text_size = window, 100
        self._zoom = self._scale = 0.0
        self._framed = False
        self._chosen = size
        """The size that the player gave the window, which it returns to when text shrinks."""
        self._given = QSize()
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self._fit)
        self._follow_text()
        window.installEventFilter(self)

    def set_text_size(self, percent: int) -> None:
        larger, self._text_size = percent > self._text_size, percent
        self._follow_text()
        largest = theme.largest_zoom(room_for(self._window).size())
        if larger and self._window.isVisible() and self._zoom >= largest:
            QTimer.singleShot(RESIZE_SETTLES_MS, self, self.filled.emit)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        match event.type():
            case QEvent.Type.Resize:
                self._follow_zoom()
            case QEvent.Type.Paint if not self._framed:
                self._framed = True
                self._later.start(0)
            case QEvent.Type.WindowStateChange:
                self._later.start(RESIZE_SETTLES_MS)
            case QEvent.Type.ApplicationFontChange | QEvent.Type.ThemeChange:
                self._follow_text()
        return False

    def _follow_text(self) -> None:
        if (scale := theme.text_scale(self._text_size)) != self._scale:
            self._scale = scale
            self._fit()

    def _fit(self) -> None:
        window = self._window
        window.setMinimumSize(QSize(*SMALLEST_WINDOW).boundedTo(room_for(window).size()))
        if not (window.isMaximized() or window.isFullScreen()):
            if self._given.isValid() and window.size() != self._given:
                self._chosen = window.size()
            needed = theme.CANVAS * self._scale if self._scale > 1 else QSize()
            place(window, self._chosen.expandedTo(needed))
            self._given = window.size()
        self._follow_zoom()

    def _follow_zoom(self) -> None:
        if (zoom := theme.zoom_for(self._window.size(), self._scale)) != self._zoom:
            self._zoom = zoom
            self._window.setStyleSheet(theme.set_zoom(zoom))
            self._window.ensurePolished()  # until it is, Qt ignores a second style sheet
            for child in self._window.findChildren(QObject):
                if isinstance(child, Zooming):
                    child.rezoom()
