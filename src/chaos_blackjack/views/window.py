"""The one window: a screen, any dialogs over it, and the menu."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAction,
    QCloseEvent,
    QColor,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QApplication, QMenu, QWidget
from shiboken6 import isValid

from chaos_blackjack.language import N_, _
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.dialogs.base import Sheet
from chaos_blackjack.views.keys import Keyboard, Keyed, cap, means, on_key
from chaos_blackjack.views.screens.base import BAR_HEIGHT, Screen
from chaos_blackjack.views.sizing import Sizing
from chaos_blackjack.views.table.timing import RESIZE_SETTLES_MS
from chaos_blackjack.views.toast import Toast
from chaos_blackjack.views.widgets import announce, literal
from chaos_blackjack.views.widgets.reading import laid_out
from chaos_blackjack.words.actions import Action

TITLE = N_("Chaos Blackjack")
_SETTLE_IN_MS = 30


class _Veil(QWidget):
    """Dims what lies under a dialog."""

    def __init__(self, window: QWidget, sheet: Sheet) -> None:
        super().__init__(window)
        self.sheet = sheet
        self.earlier_focus = QApplication.focusWidget()
        sheet.setParent(self, Qt.WindowType.Widget)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(0, 0, 0, 165))


def _tab_stops(widget: QWidget) -> Iterator[QWidget]:
    if widget.isVisible():
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        for child in laid_out(widget):
            yield from _tab_stops(child)


class Command(QAction, Keyed):
    """An entry in the menu."""

    def __init__(self, text: str, key: Action | None, parent: QWidget) -> None:
        super().__init__(parent)
        self._key = key
        self.set_label(text)

    def set_label(self, text: str) -> None:
        self._label = text
        self.rekey()

    def rekey(self) -> None:
        self.setText(f"{self._label}\t{literal(cap(self._key))}" if self._key else self._label)


class MainWindow(QWidget):
    closing = Signal()
    focus_changed = Signal(bool)
    reshaped = Signal()
    """Its size or state has changed, and settled."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__()
        self.page: Screen | None = None
        self.menu = QMenu(self)
        self.menu.setAccessibleName(_("Menu"))
        self._veils: list[_Veil] = []
        self._after_painting: list[tuple[QObject, Callable[[], object]]] = []
        self._toast = Toast(self)
        self._settle = QTimer(self, singleShot=True, interval=RESIZE_SETTLES_MS)
        self._settle.timeout.connect(self.reshaped)
        self.setWindowTitle(_(TITLE))
        self.after_painting(self, lambda: self.setWindowIcon(art.icon("icon")))
        self.sizing = Sizing(self, QSize(width, height))
        self.sizing.filled.connect(
            lambda: self.toast(_("This screen has no room for larger text."))
        )
        self._keyboard = Keyboard(self)
        on_key(self, Action.MENU, self._open_menu)

    @property
    def dialog(self) -> Sheet | None:
        return self._veils[-1].sheet if self._veils else None

    @property
    def dialogs(self) -> list[Sheet]:
        return [veil.sheet for veil in self._veils]

    def add_command(self, name: Action | str, action: Callable[[], object]) -> Command:
        """A menu entry. An action's key works on every screen."""
        if isinstance(name, Action):
            command = Command(name.caption, name, self)
            on_key(self, name, command.trigger)
        else:
            command = Command(name, None, self)
        command.triggered.connect(lambda: action())
        self.menu.addAction(command)
        return command

    def show_screen(self, page: Screen) -> None:
        old, self.page = self.page, page
        self._toast.dismiss()
        page.setParent(self)
        page.setGeometry(self.rect())
        page.menu_wanted.connect(self._open_menu)
        self.menu.insertActions(self.menu.actions()[0], page.actions())  # they go when it goes
        page.setEnabled(not self._veils)
        page.lower()
        page.show()
        if not self._veils:
            page.take_focus()  # first, or Qt would hand it to some button and have that spoken
            if not page.hasFocus():
                announce(self, page.accessibleName())
        if old:
            old.hide()
            old.setEnabled(False)  # or a late answer could draw the focus to it before it goes
            old.closed.emit()
            old.deleteLater()

    def open_dialog(self, sheet: Sheet) -> None:
        """Show a dialog over the window, modally but without a nested event loop."""
        veil = _Veil(self, sheet)
        under = self._veils[-1] if self._veils else self.page
        self._veils.append(veil)
        veil.setGeometry(self.rect())
        sheet.closing.connect(lambda: self._drop(veil))
        veil.show()
        sheet.show()
        sheet.centre()
        sheet.take_focus()
        if under:
            under.setEnabled(False)

    def dismiss_dialogs(self) -> None:
        """Take every dialog and menu away unanswered, so that none of them acts."""
        for popup in self.findChildren(QWidget):
            if popup.isWindow() and popup.isVisible():
                popup.close()
        while self.dialog:
            self.dialog.closing.emit()

    def toast(self, *texts: str) -> None:
        """One after another. With none, only takes the last one away."""
        room = QRect(0, 0, self.width(), theme.px(BAR_HEIGHT))
        if self.page and self.page.bar.isVisible():
            room.setLeft(self.page.title.x())
            room.setWidth(self.page.title.width())
        self._toast.tell(texts, room)

    def after_painting(self, receiver: QObject, action: Callable[[], object]) -> None:
        """For work that must not delay what is about to be shown."""
        self._after_painting.append((receiver, action))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        while self._after_painting:
            receiver, action = self._after_painting.pop(0)
            if isValid(receiver):
                QTimer.singleShot(_SETTLE_IN_MS, receiver, action)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The focused control had no use for it. Wherever a click left the focus, keys work."""
        front, focus = self.dialog or self.page, self.focusWidget()
        if self._keyboard.answer(event) or front is None:
            return
        astray = focus is None or not (focus is front or front.isAncestorOf(focus))
        counting = (Action.NUMBER, Action.COUNT_UP, Action.COUNT_DOWN)
        typed = means(event, *counting) or event.text() == "-"
        if astray or (typed and isinstance(front, Screen) and front.claims_focus):
            front.take_focus()
            if (moved := self.focusWidget()) and moved is not focus:
                QApplication.sendEvent(moved, event)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab follows the layout, not the order in which the controls happened to be made."""
        if front := self.dialog or self.page:
            for earlier, later in pairwise(_tab_stops(front)):
                QWidget.setTabOrder(earlier, later)
            if forwards and isinstance(front, Screen) and front.hasFocus():
                for stop in _tab_stops(front):
                    if stop.isEnabled() and not front.bar.isAncestorOf(stop):
                        stop.setFocus(Qt.FocusReason.TabFocusReason)  # the bar can wait
                        return True
        return super().focusNextPrevChild(forwards)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._settle.start()
        self._toast.dismiss()
        if self.page:
            self.page.setGeometry(self.rect())
        for veil in self._veils:
            veil.setGeometry(self.rect())
            veil.sheet.centre()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self._settle.start()
        elif event.type() == QEvent.Type.ActivationChange:
            self.focus_changed.emit(self.isActiveWindow())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.reshaped.emit()
        self.closing.emit()

    def _open_menu(self) -> None:
        if not self._veils:
            corner = QPoint(self.width() - self.menu.sizeHint().width() - 4, theme.px(42))
            self.menu.popup(self.mapToGlobal(corner))

    def _drop(self, veil: _Veil) -> None:
        self._veils.remove(veil)
        under = self._veils[-1] if self._veils else self.page
        if under:
            under.setEnabled(True)
        focus = veil.earlier_focus
        usable = (
            focus in self.findChildren(QWidget)
            and focus
            and focus.isVisible()
            and focus.isEnabled()
        )
        if usable and focus and (self._veils or not (self.page and self.page.claims_focus)):
            focus.setFocus()
        elif target := self.dialog or self.page:
            target.take_focus()
        veil.hide()  # last, as a screen is
        veil.deleteLater()
