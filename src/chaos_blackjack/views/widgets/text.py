"""Labels, and words for screen readers. All of it is plain text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import (
    QLabel,
    QSizePolicy,
    QWidget,
)

from chaos_blackjack.views import theme

CENTRE = Qt.AlignmentFlag.AlignCenter
_DISPLAY_ROLES = ("title", "heading", "subheading")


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
        if role in _DISPLAY_ROLES:
            self.setFont(theme.display_font())

    def tint(self, colour: str) -> "Label":
        self.setStyleSheet(f"color: {colour}")
        return self


class Line(Label):
    """One line that ends in an ellipsis rather than push its neighbours aside."""

    def __init__(self, text: str = "", role: str = "", *, centred: bool = False) -> None:
        super().__init__(text, role, centred=centred)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), text)


def literal(text: str) -> str:
    """For buttons and menus, which would take & as the mark of a shortcut."""
    return text.replace("&", "&&")


def sentence(clause: str) -> str:
    """Errors are worded as clauses, to follow the program's name on the command line."""
    return f"{clause[0].upper()}{clause[1:]}." if clause else ""


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say it. Scene items are invisible to one."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
