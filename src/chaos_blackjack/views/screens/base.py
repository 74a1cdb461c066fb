"""What all screens share: a backdrop and the bar along the top."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _
from chaos_blackjack.records.honours import Honour
from chaos_blackjack.views import art
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.table.timing import RESIZE_SETTLES_MS
from chaos_blackjack.views.widgets import Button, Frame, Line, column, row
from chaos_blackjack.words.actions import Action

BAR_HEIGHT = 44


class Screen(QWidget):
    back_wanted = Signal()
    menu_wanted = Signal()
    closed = Signal()
    """The window has moved on to another screen, and this one is about to be deleted."""

    claims_focus = False
    """Whether `take_focus` knows better than where the focus was before a dialog."""

    rules: Rules | None = None
    """Those in force on this screen, which the rules dialog opens at."""

    def __init__(
        self, title: str, *, back: str | None = None, backdrop: str = "scenes/hall"
    ) -> None:
        """`back` says where its first button leads, if not to the lobby. Empty, there is none."""
        super().__init__()
        back = _("Lobby") if back is None else back
        self.setAccessibleName(title)
        self.first: QWidget = self
        self._backdrop = backdrop
        self._pixmap: QPixmap | None = None
        self._settle = QTimer(self, singleShot=True, interval=RESIZE_SETTLES_MS)
        self._settle.timeout.connect(self._sharpen)
        self.back = Button(_("‹ {place}").format(place=back), self.back_wanted.emit, "flat")
        self.back.setAccessibleName(back)
        self.title = Line(title, "heading")
        self.tools = row(gap=2)
        menu = Button(_("Menu"), self.menu_wanted.emit, "flat", key=Action.MENU)
        bar = row(self.back, (self.title, 1), self.tools, menu, margin=(10, 0))
        self.bar = Frame(bar, "bar", height=BAR_HEIGHT)
        self.body = column(gap=0)
        self.setLayout(column(self.bar, (self.body, 1), gap=0))
        self.back.setVisible(bool(back))
        on_key(self, Action.BACK, self.back_wanted.emit)

    def add_tool(
        self, text: str, action: Callable[[], object], key: Action | None = None
    ) -> Button:
        button = Button(text, action, "flat", key=key)
        self.tools.add(button)
        return button

    def tell_feats(self, honours: Sequence[Honour]) -> None:
        from chaos_blackjack.views.overlays import toast
        from chaos_blackjack.words.feats import honours_text

        toast(self, *(honours_text([honour]) for honour in honours))

    def take_focus(self) -> None:
        self.first.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._pixmap:
            self._settle.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._backdrop:
            return
        ratio = self.devicePixelRatioF()
        if self._pixmap is None or self._pixmap.devicePixelRatio() != ratio:
            self._pixmap = art.render(self._backdrop, QSizeF(self.size()), ratio, cover=True)
        with QPainter(self) as painter:
            painter.drawPixmap(QRectF(self.rect()), self._pixmap, QRectF(self._pixmap.rect()))

    def _sharpen(self) -> None:
        self._pixmap = None
        self.update()
