"""Labels, and words for screen readers. All of it is plain text."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import (
    QFont,
    QFontMetrics,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QSizePolicy,
    QWidget,
)

from chaos_blackjack.views import theme

CENTRE = Qt.AlignmentFlag.AlignCenter


class Label(QLabel):
    def __init__(
        self, text: str = "", role: str = "", *, wrap: bool = False, centred: bool = False
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        if centred:
            self.setAlignment(CENTRE)

    def tint(self, colour: str) -> "Label":
        self.setStyleSheet(f"color: {colour}")
        return self


class Line(Label):
    """So many `lines` and no more, and it never pushes its neighbours aside.

    It shrinks if that is enough, and otherwise drops its middle.
    """

    def __init__(
        self, text: str = "", role: str = "", *, centred: bool = False, lines: int = 1
    ) -> None:
        super().__init__(text, role, centred=centred)
        self._lines = lines
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(0, (self._lines - 1) * self.fontMetrics().lineSpacing())

    def paintEvent(self, event: QPaintEvent) -> None:
        font = self._font_that_fits()
        with QPainter(self) as painter:
            painter.setFont(font or self.font())
            text = self.text() if font else self._elided()
            painter.drawText(self.rect(), self._flags() | Qt.TextFlag.TextDontClip, text)

    def _flags(self) -> int:
        return int(self.alignment() | (Qt.TextFlag.TextWordWrap if self._lines > 1 else 0))

    def _fits(self, text: str, metrics: QFontMetrics) -> bool:
        box = metrics.boundingRect(self.rect(), self._flags(), text)
        lines = round(box.height() / metrics.lineSpacing())
        return box.width() <= self.width() and lines <= self._lines

    def _font_that_fits(self) -> QFont | None:
        font = self.font()
        smallest = theme.text_pixels(theme.px(theme.SMALLEST_TEXT))
        for size in range(self.fontInfo().pixelSize(), smallest - 1, -1):
            font.setPixelSize(size)
            if self._fits(self.text(), QFontMetrics(font)):
                return font
        return None

    def _elided(self) -> str:
        metrics, text = self.fontMetrics(), ""
        for length in range(self._lines * self.width(), 0, -metrics.height()):
            text = metrics.elidedText(self.text(), Qt.TextElideMode.ElideMiddle, length)
            if self._fits(text, metrics):
                break
        return text


def literal(text: str) -> str:
    """For buttons and menus, which would take & as the mark of a shortcut."""
    return text.replace("&", "&&")


def sentence(clause: str) -> str:
    """Errors are worded as clauses, to follow the program's name on the command line."""
    return f"{clause[0].upper()}{clause[1:]}." if clause else ""


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say it. Scene items are invisible to one.

    It waits until the focus has settled, since a move of the focus cuts speech short.
    """
    # A screen has things to say before it is put in the window.
    window = source.window() if source.window().isVisible() else QApplication.activeWindow()
    if not (text and window):
        return
    from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent  # late: 3 ms of a launch

    def speak() -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(window, text))

    if QAccessible.isActive():
        QTimer.singleShot(0, window, speak)
