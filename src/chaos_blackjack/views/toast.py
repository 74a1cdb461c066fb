"""A passing message. It lies in the bar, where it hides no card, gauge or choice."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, Qt, QTimer
from PySide6.QtWidgets import QWidget

from chaos_blackjack.views import theme
from chaos_blackjack.views.widgets import Label, announce

_LEAST_MS, _LETTER_MS = 2500, 40
_STRIDE, _RIM = 32, 2


class Toast(Label):
    def __init__(self, window: QWidget) -> None:
        super().__init__(role="toast", wrap=True, centred=True)
        self.setProperty("slim", True)
        self.setParent(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self._waiting: list[str] = []
        self._room = QRect()
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._show_next)

    def tell(self, texts: Sequence[str], room: QRect) -> None:
        """Each in turn. One that `room` cannot hold spreads to the right, and only then down."""
        self._waiting, self._room = [text for text in texts if text], room
        announce(self.window(), "\n".join(self._waiting))
        self._show_next()

    def dismiss(self) -> None:
        self.tell((), self._room)

    def _show_next(self) -> None:
        if not self._waiting:
            self.clear()
            self.hide()
            return
        self.setText(self._waiting.pop(0))
        self._place()
        self.raise_()
        self.show()
        self.timer.start(_LEAST_MS + _LETTER_MS * len(self.text()))

    def _place(self) -> None:
        self.ensurePolished()
        room, edge = self._room, self.window().width() - theme.px(_RIM)
        width = room.width()
        while width < edge and self.heightForWidth(width) > room.height():
            width = min(width + theme.px(_STRIDE), edge)
        height = max(self.heightForWidth(width), room.height() - theme.px(4 * _RIM))
        left = max(0, min(room.left(), edge - width))
        self.setGeometry(left, max(0, (room.height() - height) // 2), width, height)
