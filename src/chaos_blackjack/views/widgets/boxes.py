"""Rows, columns and frames that follow the zoom."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from chaos_blackjack.views import theme
from chaos_blackjack.views.widgets.reading import read_out

STRETCH = None
"""In a row or column: the room that is left over."""

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None

_BORDERS = 2
"""Of a scroll area, on both sides together."""
_PAGE_KEYS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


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

    def __init__(
        self,
        layout: QLayout,
        role: str = "",
        *,
        width: int = 0,
        height: int = 0,
        grows: bool = False,
    ) -> None:
        """One that `grows` is taller than `height` if its content is."""
        super().__init__()
        self._size, self._grows = (width, height), grows
        self.setProperty("role", role)
        self.setLayout(layout)
        self.rezoom()

    def rezoom(self) -> None:
        width, height = self._size
        if width:
            self.setFixedWidth(theme.px(width))
        if self._grows:
            self.setMinimumHeight(theme.px(height))
        elif height:
            self.setFixedHeight(theme.px(height))


class Readout(Frame):
    """A panel of figures or words. Tab stops at it, and a screen reader hears what it shows."""

    def __init__(self, name: str, layout: QLayout, *, width: int = 0) -> None:
        super().__init__(layout, "panel", width=width)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        read_out(self)
        super().focusInEvent(event)


def own_viewport(area: QAbstractScrollArea) -> QWidget:
    """Wrapping the viewport that Qt made would have PySide load every widget class: 30 ms."""
    viewport = QWidget()
    viewport.setAccessibleName(area.accessibleName())
    area.setViewport(viewport)
    return viewport


class SnugArea(QScrollArea):
    """Asks for all the room that its page needs, and is a tab stop only if it gets less."""

    def __init__(self, name: str, layout: QLayout) -> None:
        super().__init__()
        self._content = layout
        _hold(self, name, layout)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)  # for a long path
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.verticalScrollBar().rangeChanged.connect(self._follow_range)

    def heightForWidth(self, width: int) -> int:
        least, inside = self._content.minimumSize(), width - _BORDERS
        bar = self.horizontalScrollBar().sizeHint().height() if least.width() > inside else 0
        return max(self._content.heightForWidth(inside), least.height()) + bar + _BORDERS

    def minimumSizeHint(self) -> QSize:
        return QSize(self._content.minimumSize().width() + _BORDERS, 0)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().event(event)

    def turn_page(self, event: QKeyEvent) -> bool:
        """For a key pressed outside it. Says whether it was one that scrolls."""
        if way := _PAGE_KEYS.get(Qt.Key(event.key())):
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + way * bar.pageStep())
        return bool(way)

    def _follow_range(self, least: int, most: int) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if most > least else Qt.FocusPolicy.NoFocus)


class _ReadArea(QScrollArea):
    def focusInEvent(self, event: QFocusEvent) -> None:
        read_out(self)
        super().focusInEvent(event)


def scrolling(name: str, layout: QLayout) -> QScrollArea:
    """Takes whatever height it is left, so that nothing around it need scroll too."""
    area = _ReadArea()
    area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
    _hold(area, name, layout)
    return area


def _hold(area: QScrollArea, name: str, layout: QLayout) -> None:
    page = QWidget()
    page.setObjectName("page")
    page.setLayout(layout)
    area.setAccessibleName(name)
    area.setWidgetResizable(True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    viewport = own_viewport(area)
    area.setWidget(page)
    viewport.setAutoFillBackground(False)
    page.setAutoFillBackground(False)
