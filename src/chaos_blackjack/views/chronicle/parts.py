"""What the Chronicle's pages are made of."""

from math import ceil

from PySide6.QtCore import QRectF, QSize, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QGuiApplication, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.overlays import toast
from chaos_blackjack.views.table.lettering import least_width, write
from chaos_blackjack.views.widgets import (
    CENTRE,
    STRETCH,
    Art,
    Box,
    Frame,
    Label,
    announce,
    column,
    row,
)


def titled(title: str | Label, body: QWidget, *beside: QWidget) -> Box:
    """The first of `beside` takes the room that the title leaves."""
    label = title if isinstance(title, Label) else Label(title, "subheading")
    heading = row(label, (beside[0], 1), *beside[1:], gap=12)
    return column(heading, (body, 1), gap=4, margin=(14, 10))


def panel(title: str | Label, body: QWidget, *beside: QWidget) -> Frame:
    return Frame(titled(title, body, *beside), "panel")


def copy_command(view: QWidget, command: str) -> None:
    QGuiApplication.clipboard().setText(command)
    toast(view, _("Copied: {command}").format(command=command))


class Figure(Label):
    """A number over its name. It shrinks to fit, so a billion is never cut short."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self.value, self._colour = name, "", theme.BONE

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(ceil(least_width(self._name)), theme.px(60))

    def display(self, value: str, sign: float = 0) -> None:
        self.value, self._colour = value, theme.net_colour(sign)
        self.setText(_("{label}: {value}").format(label=self._name, value=value))
        self.setToolTip(self.text())

    def paintEvent(self, event: QPaintEvent) -> None:
        size = theme.px(21)
        while size > 6 and self._width_at(size) > self.width() - 2:
            size -= 1
        middle, width = self.height() / 2 + theme.px(5), self.width()
        with QPainter(self) as painter:
            painter.setFont(theme.body_font(size, True))
            painter.setPen(QColor(self._colour))
            painter.drawText(
                QRectF(0, middle - theme.px(30), width, theme.px(30)), CENTRE, self.value
            )
            below = QRectF(0, middle, width, theme.px(18))
            write(painter, below, [self._name], theme.px(13), theme.ASH)

    def _width_at(self, size: int) -> int:
        return QFontMetrics(theme.body_font(size, True)).horizontalAdvance(self.value)


class Explanation(Frame):
    """Stands in for a page that has nothing to show, and says why."""

    def __init__(self) -> None:
        self._heading = Label(role="heading", centred=True)
        self._text = Label(role="status", wrap=True, centred=True)
        words = Frame(column(self._heading, self._text, gap=12), width=640)
        star = row(STRETCH, Art("emblems/star", 130), STRETCH)
        super().__init__(
            column(STRETCH, star, row(STRETCH, words, STRETCH), STRETCH, gap=18), "panel"
        )

    def display(self, heading: str, text: str) -> None:
        self._heading.setText(heading)
        self._text.setText(text)

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._speak)  # by when it has its words, or has gone again

    def _speak(self) -> None:
        if self.isVisible():
            announce(self, f"{self._heading.text()}\n{self._text.text()}".strip())
