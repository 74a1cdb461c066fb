"""What a player presses or chooses from."""

import os
from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QLayout,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.keys import Keyed, cap, is_held_enter, means
from chaos_blackjack.views.widgets.boxes import Zooming, row
from chaos_blackjack.views.widgets.text import CENTRE, literal
from chaos_blackjack.words.actions import Action

_FIXED_WIDTH = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
_LONGEST_STYLED_CAP = 6
_LARGE_WORDS = 56
"""The least width. As the style sheet's `min-width`, it would let longer words be squeezed."""


class Button(QPushButton, Keyed, Zooming):
    """Acts once for a held key or a double click. It shows the cap of `key` as a reminder."""

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        role: str = "",
        *,
        key: Action | None = None,
        large: bool = False,
    ) -> None:
        super().__init__()
        self.takes_double_clicks = False
        self.takes_space = True
        self.key = key
        self.cap = ""
        self._selected = self._was_pressed = False
        self.set_label(text)
        self.setProperty("role", role)
        self.setProperty("large", large)
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.rekey()
        if action:
            self.clicked.connect(lambda: action())

    def set_label(self, text: str) -> None:
        self.setText(literal(text))
        self.setAccessibleName(text)

    def set_selected(self, selected: bool) -> None:
        """While it is, it is ringed, and shows the key that confirms."""
        self._selected, about = selected, self.accessibleDescription()
        self.rekey()
        self.setAccessibleDescription(about)

    def rekey(self) -> None:
        if self.key:
            self.show_cap(cap(Action.CONFIRM if self._selected else self.key))
            self.update()

    def show_cap(self, text: str) -> None:
        self.cap = text
        self.setAccessibleDescription(_("Key: {key}").format(key=text))
        self.setProperty("keyLength", len(text))  # the style sheet leaves room for a short one
        if len(text) > _LONGEST_STYLED_CAP:
            self.setStyleSheet(f"QPushButton {{ padding-right: {theme.px(26 + 6 * len(text))}px }}")
        elif self.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            self.setStyleSheet("QPushButton {}")  # has it read the property again

    def rezoom(self) -> None:
        if len(self.cap) > _LONGEST_STYLED_CAP:
            self.rekey()

    def sizeHint(self) -> QSize:
        size = super().sizeHint()
        if self.property("large"):
            words = self.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, self.text()).width()
            size += QSize(max(0, theme.px(_LARGE_WORDS) - words), 0)
        return size

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.takes_space and means(event, Action.HURRY):
            event.ignore()
        elif not is_held_enter(event):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._was_pressed = True
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # By the second click this button may mean something new, or have only just appeared.
        if self.takes_double_clicks and self._was_pressed:
            super().mouseDoubleClickEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.cap:
                self._paint_key(painter)
            if self.hasFocus() or self._selected:
                painter.setPen(QPen(QColor(theme.FOCUS), 4 if self._selected else 2))
                corner = theme.px(5)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), corner, corner)

    def _paint_key(self, painter: QPainter) -> None:
        box = QRectF(0, 0, theme.px(12 + 6 * len(self.cap)), theme.px(18))
        box.moveCenter(QPointF(self.width() - theme.px(8) - box.width() / 2, self.height() / 2))
        ink = theme.NIGHT if self.property("role") == "primary" else theme.ASH
        painter.setPen(QColor(ink if self.isEnabled() else theme.FADED))
        painter.drawRoundedRect(box, 3, 3)
        painter.setFont(theme.body_font(theme.px(11)))
        painter.drawText(box, CENTRE, self.cap)


def show_checked(button: QAbstractButton, checked: bool) -> None:
    """Leaves `toggled` to mean the player's doing. A screen reader's toggle is never `clicked`."""
    with QSignalBlocker(button):
        button.setChecked(checked)


class Latch(Button):
    """Stays down while its panel is open."""

    def __init__(self, text: str, action: Callable[[], object], key: Action) -> None:
        super().__init__(text, None, "flat", key=key)
        self.setCheckable(True)
        self.toggled.connect(lambda: action())


class Tile(Button):
    """A button made of other widgets."""

    def __init__(
        self,
        name: str,
        layout: QLayout,
        action: Callable[[], object] | None,
        key: Action | None = None,
    ) -> None:
        super().__init__("", action, "tile", key=key)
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
        if os.name == "posix":  # where Qt gives the chosen entry in place of the name
            self.setAccessibleDescription(name)
        self.setItemDelegate(QStyledItemDelegate(self))  # the default one ignores the style sheet
        self.currentIndexChanged.connect(self.updateGeometry)
        self.offer(options, chosen)

    def offer(self, options: Mapping[Any, str], chosen: object) -> None:
        self._values = list(options)
        self.clear()
        self.addItems(list(options.values()))
        self.setCurrentIndex(self._values.index(chosen) if chosen in options else 0)

    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def minimumSizeHint(self) -> QSize:
        """One that follows its entries needs room only for the one that is chosen."""
        if self.sizeAdjustPolicy() is not QComboBox.SizeAdjustPolicy.AdjustToContents:
            return super().minimumSizeHint()
        width = self.fontMetrics().horizontalAdvance
        widest = max((width(self.itemText(place)) for place in range(self.count())), default=0)
        return self.sizeHint() - QSize(widest - width(self.currentText()), 0)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        room, mode = self.width() - theme.px(44), Qt.TextElideMode.ElideRight
        text = self.currentText()
        if self.sizeAdjustPolicy() is _FIXED_WIDTH:
            text = self.fontMetrics().elidedText(text, mode, room)
        if text == self.currentText():
            super().paintEvent(event)
            return
        from PySide6.QtWidgets import QStyle, QStyleOptionComboBox, QStylePainter  # late: 9 ms

        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = text
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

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
