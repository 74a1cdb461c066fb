"""What all dialogs share, and the two simplest."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.keys import is_held_enter, on_key
from chaos_blackjack.views.widgets import (
    STRETCH,
    Button,
    Label,
    Part,
    SnugArea,
    announce,
    column,
    row,
)
from chaos_blackjack.words.actions import Action


class Dialog(QDialog):
    """A child widget rather than a window of its own: Wayland lets no program place a window."""

    closing = Signal()
    """Comes before `accepted` or `rejected`, so that their slots find the dialog gone."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.first: QWidget = self
        self._done = False
        self._default: Button | None = None
        self.setWindowTitle(title)
        self.setAccessibleName(title)

    def take_focus(self) -> None:
        self.first.setFocus()
        if self.window().isVisible():
            QTimer.singleShot(0, self, self._introduce)

    def press_default(self) -> None:
        """As Enter does, for when the focus is outside the dialog."""
        if button := self._default or (self.first if isinstance(self.first, Button) else None):
            button.click()

    def done(self, result: int) -> None:
        if not self._done:
            self._done = True
            self.closing.emit()
            super().done(result)
            self.deleteLater()

    def showEvent(self, event: QShowEvent) -> None:
        defaults = (button for button in self.findChildren(Button) if button.isDefault())
        self._default = self._default or next(defaults, None)
        super().showEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._default:
            self._default.setDefault(True)  # Qt can forget it once a button has had the focus
        if not is_held_enter(event):
            super().keyPressEvent(event)

    def _introduce(self) -> None:
        if self.isVisible():  # its screen may have gone meanwhile
            announce(self, f"{self.accessibleName()}\n{self.accessibleDescription()}".strip())


class Sheet(Dialog):
    """A dialog in the middle of the window: a heading, a body and a row of buttons.

    A body that the window has no room for scrolls, between the heading and the buttons.
    """

    def __init__(self, title: str, width: int = 480, height: int = 0) -> None:
        """It is taller than `height` if its content is."""
        super().__init__(title)
        self._size = (width, height)
        self.setProperty("role", "sheet")
        self.body = column(gap=10)
        self.buttons = row(STRETCH)
        self._area = SnugArea(title, self.body)
        heading = Label(title, "heading", wrap=True)
        self.setLayout(column(heading, (self._area, 1), self.buttons, gap=10, margin=(22, 16)))

    def fill(self, *parts: Part) -> None:
        self.body.add(*parts)

    def add_button(
        self, text: str, action: Callable[[], object], role: str = "", key: Action | None = None
    ) -> Button:
        """The primary button takes Enter, and the focus unless something else has asked."""
        button = Button(text, action, role, key=key)
        self.buttons.add(button)
        if role == "primary":
            button.setDefault(True)
            if self.first is self:
                self.first = button
        return button

    def add_yes_and_no(self, deed: str) -> None:
        self.add_button(deed, self.accept, "danger", Action.YES)
        self.add_button(_("Cancel"), self.reject, "primary", Action.NO)
        on_key(self, Action.YES, self.accept)
        on_key(self, Action.NO, self.reject)

    def centre(self) -> None:
        parent = self.parentWidget()
        if parent is None:
            return
        room = parent.rect().adjusted(12, 12, -12, -12)
        width = min(max(theme.px(self._size[0]), self.minimumSizeHint().width()), room.width())
        height = max(theme.px(self._size[1]), self.heightForWidth(width))
        self.resize(width, min(height, room.height()))
        self.move(room.center() - self.rect().center())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._area.turn_page(event):
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest:
            self.centre()
        return handled


class Notice(Sheet):
    def __init__(self, title: str, text: str) -> None:
        super().__init__(title, 540)
        self.setAccessibleDescription(text)
        self.message = Label(text, wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.fill(self.message)
        self.add_button(_("OK"), self.accept, "primary")


class Confirmation(Sheet):
    """For something that cannot be undone. Enter, like Esc, is the safe answer."""

    def __init__(self, title: str, text: str, deed: str, action: Callable[[], object]) -> None:
        super().__init__(title)
        self.setAccessibleDescription(text)
        self.fill(Label(text, wrap=True))
        self.add_yes_and_no(deed)
        self.accepted.connect(action)
