"""The small parts that every screen is built from. All text in them is plain text."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionButton,
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from chaos_blackjack.views import art, theme

CENTRE = Qt.AlignmentFlag.AlignCenter
STRETCH = None
"""In a row or column: the room that is left over."""

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
_FIXED_WIDTH = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
_DISPLAY_ROLES = ("title", "heading", "subheading")


class Zooming:
    """Has lengths that the window asks it to work out again when the zoom changes."""

    def rezoom(self) -> None:
        raise NotImplementedError


class Box(QBoxLayout, Zooming):
    def __init__(
        self, direction: QBoxLayout.Direction, gap: int, margin: int | tuple[int, int]
    ) -> None:
        super().__init__(direction)
        self._gap = gap
        self._margin = margin if isinstance(margin, tuple) else (margin, margin)
        self.rezoom()

    def add(self, *parts: Part) -> "Box":
        """A part may be paired with its share of the spare room."""
        for part in parts:
            item, share = part if isinstance(part, tuple) else (part, 0)
            if item is None:
                self.addStretch(1)
            elif isinstance(item, QLayout):
                self.addLayout(item, share)
            else:
                self.addWidget(item, share)
        return self

    def rezoom(self) -> None:
        across, down = map(theme.px, self._margin)
        self.setContentsMargins(across, down, across, down)
        self.setSpacing(theme.px(self._gap))


def row(*parts: Part, gap: int = 8, margin: int | tuple[int, int] = 0) -> Box:
    return Box(QBoxLayout.Direction.LeftToRight, gap, margin).add(*parts)


def column(*parts: Part, gap: int = 8, margin: int | tuple[int, int] = 0) -> Box:
    return Box(QBoxLayout.Direction.TopToBottom, gap, margin).add(*parts)


class Frame(QFrame, Zooming):
    """A layout on a background that the style sheet picks by `role`."""

    def __init__(self, layout: QLayout, role: str = "", *, width: int = 0, height: int = 0) -> None:
        super().__init__()
        self._size = (width, height)
        self.setProperty("role", role)
        self.setLayout(layout)
        self.rezoom()

    def rezoom(self) -> None:
        width, height = self._size
        if width:
            self.setFixedWidth(theme.px(width))
        if height:
            self.setFixedHeight(theme.px(height))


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

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self._key_room(), 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_held_enter(event):
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # By the second click this button may mean something new, or belong to the next seat.
        if self.takes_double_clicks:
            super().mouseDoubleClickEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        painter = QStylePainter(self)
        with painter:
            painter.drawControl(QStyle.ControlElement.CE_PushButtonBevel, option)
            option.rect = self.rect().adjusted(0, 0, -self._key_room(), 0)
            painter.drawControl(QStyle.ControlElement.CE_PushButtonLabel, option)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._key:
                self._paint_key(painter)
            if self.hasFocus():
                painter.setPen(QPen(QColor(theme.FOCUS), 2))
                corner = theme.px(5)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), corner, corner)

    def _key_room(self) -> int:
        return theme.px(13 + 6 * len(self._key)) if self._key else 0

    def _paint_key(self, painter: QPainter) -> None:
        cap = QRectF(0, 0, self._key_room() - theme.px(1), theme.px(18))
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


def own_viewport(area: QAbstractScrollArea) -> QWidget:
    """Wrapping the viewport that Qt made would have PySide load every widget class: 30 ms."""
    viewport = QWidget()
    viewport.setAccessibleName(area.accessibleName())
    area.setViewport(viewport)
    return viewport


def scrolling(name: str, layout: QLayout) -> QScrollArea:
    page = QWidget()
    page.setObjectName("page")
    page.setLayout(layout)
    area = QScrollArea()
    area.setAccessibleName(name)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    viewport = own_viewport(area)
    area.setWidget(page)
    viewport.setAutoFillBackground(False)
    page.setAutoFillBackground(False)
    return area


def literal(text: str) -> str:
    """For buttons and menus, which would take & as the mark of a shortcut."""
    return text.replace("&", "&&")


def sentence(clause: str) -> str:
    """Errors are worded as clauses, to follow the program's name on the command line."""
    return f"{clause[0].upper()}{clause[1:]}." if clause else ""


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def is_held_enter(event: QKeyEvent) -> bool:
    return event.isAutoRepeat() and is_enter(event)


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say it. Scene items are invisible to one."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
