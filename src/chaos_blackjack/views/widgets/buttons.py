"""What a player presses or chooses from."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QLayout,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QWidget,
)

from chaos_blackjack.views import theme
from chaos_blackjack.views.widgets.boxes import row
from chaos_blackjack.views.widgets.text import CENTRE, literal

_FIXED_WIDTH = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon


class Button(QPushButton):
    """Acts once for a held key or a double click. `key` is shown on it as a reminder."""

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        role: str = "",
        *,
        key: str = "",
        large: bool = False,
    ) -> None:
        super().__init__()
        self.takes_double_clicks = False
        self._key = key
        self.set_label(text)
        self.setProperty("role", role)
        self.setProperty("large", large)
        self.setProperty("keyLength", len(key))  # the style sheet leaves room for it
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if key:
            self.setAccessibleDescription(f"Key: {key}")
        if action:
            self.clicked.connect(lambda: action())

    def set_label(self, text: str) -> None:
        self.setText(literal(text))
        self.setAccessibleName(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_held_enter(event):
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # By the second click this button may mean something new, or belong to the next seat.
        if self.takes_double_clicks:
            super().mouseDoubleClickEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._key:
                self._paint_key(painter)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.FOCUS), 2))
                corner = theme.px(5)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), corner, corner)

    def _paint_key(self, painter: QPainter) -> None:
        cap = QRectF(0, 0, theme.px(12 + 6 * len(self._key)), theme.px(18))
        cap.moveCenter(QPointF(self.width() - theme.px(8) - cap.width() / 2, self.height() / 2))
        ink = theme.NIGHT if self.property("role") == "primary" else theme.ASH
        painter.setPen(QColor(ink if self.isEnabled() else theme.FADED))
        painter.drawRoundedRect(cap, 3, 3)
        painter.setFont(theme.body_font(theme.px(11)))
        painter.drawText(cap, CENTRE, self._key)


class Tile(Button):
    """A button made of other widgets."""

    def __init__(self, name: str, layout: QLayout, action: Callable[[], object] | None) -> None:
        super().__init__("", action, "tile")
        self.setAccessibleName(name)
        self.setLayout(layout)
        self._content = layout
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


class Switch(QCheckBox):
    """Answers a click anywhere within its focus frame, not only on the words."""

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)


class Choice(QComboBox):
    """A drop-down list of values."""

    def __init__(self, name: str, options: Mapping[Any, str], chosen: object = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet
        self.offer(options, chosen)

    def offer(self, options: Mapping[Any, str], chosen: object) -> None:
        self._values = list(options)
        self.clear()
        self.addItems(list(options.values()))
        self.setCurrentIndex(self._values.index(chosen) if chosen in options else 0)

    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        room, mode = self.width() - theme.px(44), Qt.TextElideMode.ElideRight
        if self.isVisible() and self.sizeAdjustPolicy() is _FIXED_WIDTH:
            option.currentText = self.fontMetrics().elidedText(option.currentText, mode, room)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalpha():  # while the list is shut, letters are the game's keys
            event.ignore()
        else:
            super().keyPressEvent(event)

    def narrowed(self, letters: int) -> "Choice":
        """For players' names, which must not set the width."""
        self.setSizeAdjustPolicy(_FIXED_WIDTH)
        self.setMinimumContentsLength(letters)
        return self

    def when_chosen(self, action: Callable[[Any], object]) -> "Choice":
        self.activated.connect(lambda: action(self.value()))
        return self


class Tabs(QButtonGroup):
    """A row of buttons of which one is down. Arrow keys move along it."""

    def __init__(
        self, parent: QWidget, options: Mapping[Any, str], action: Callable[[Any], object]
    ) -> None:
        super().__init__(parent)
        self.row = row(gap=4)
        self.tabs = {value: Button(text, None, "flat") for value, text in options.items()}
        for number, tab in enumerate(self.tabs.values()):
            tab.setCheckable(True)
            self.addButton(tab, number)
            self.row.add(tab)
        values = list(options)
        self.idToggled.connect(lambda number, down: down and action(values[number]))

    def choose(self, value: object) -> None:
        self.tabs[value].setChecked(True)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def is_held_enter(event: QKeyEvent) -> bool:
    return event.isAutoRepeat() and is_enter(event)
