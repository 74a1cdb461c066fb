"""Small parts that the screens of Ascension share."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from chaos_blackjack.campaign.catalogue import entry_of
from chaos_blackjack.campaign.hints import Hint
from chaos_blackjack.engine.cards import Suit, suit_name
from chaos_blackjack.engine.money import CHIP, chips_text, largest_bet
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.keys import Keyed
from chaos_blackjack.views.overlays import toast
from chaos_blackjack.views.table.lettering import amount_forms
from chaos_blackjack.views.widgets import Button, Label, announce, sentence
from chaos_blackjack.words.bends import SUIT_SIGNS
from chaos_blackjack.words.runs import hint_text


def bend_colour(source: str) -> str:
    entry = entry_of(source)
    return theme.GOD_COLOURS[entry.god] if entry and entry.god else theme.ASH


def suit_text(suit: Suit) -> str:
    return f"{SUIT_SIGNS[suit]} {suit_name(suit)}"


def figure_text(amount: int, *, signed: bool = False) -> str:
    """Short enough for a gauge or a tally: whole from a thousand, and rounded from ten million."""
    size = abs(amount)
    text = chips_text(size if size < 1000 * CHIP else largest_bet(size))
    if size >= 10**7 * CHIP:
        text = amount_forms(size)[1]
    sign = "−" if amount < 0 else "+" if signed and amount else ""
    return sign + text


def faded(colour: str, alpha: float) -> QColor:
    shade = QColor(colour)
    shade.setAlphaF(alpha)
    return shade


def stamp(painter: QPainter, name: str, rect: QRectF) -> None:
    """A square picture, from the cache."""
    ratio = painter.device().devicePixelRatioF()
    side = round(rect.height())
    painter.drawPixmap(rect.center() - QPointF(side / 2, side / 2), art.badge(name, side, ratio))


def write_figure(painter: QPainter, box: QRectF, text: str, pixels: float, colour: str) -> QRectF:
    """Writes it at the right, and gives the room that is left."""
    font = theme.body_font(pixels, True)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, text)
    return box.adjusted(0, 0, -QFontMetricsF(font).horizontalAdvance(text) - theme.px(6), 0)


class Painted(QWidget):
    """Draws itself, in at least `height` of the design's pixels."""

    def __init__(self, name: str, height: int = 0, *, grows: bool = False) -> None:
        super().__init__()
        self._height = height
        self.setAccessibleName(name)
        policy = QSizePolicy.Policy
        self.setSizePolicy(policy.Ignored, policy.Expanding if grows else policy.Fixed)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.px(self._height))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            hints = QPainter.RenderHint
            painter.setRenderHints(hints.Antialiasing | hints.SmoothPixmapTransform)
            self.paint(painter, QRectF(self.rect()))

    def paint(self, painter: QPainter, room: QRectF) -> None:
        raise NotImplementedError


class Pulse(QVariantAnimation):
    """`level` jumps to 1 and dies away, repainting its widget."""

    def __init__(self, widget: QWidget, milliseconds: int) -> None:
        super().__init__(widget)
        self._milliseconds = milliseconds
        self.level = 0.0
        self.setStartValue(1.0)
        self.setEndValue(0.0)
        self.valueChanged.connect(self._follow)
        self.valueChanged.connect(widget.update)

    def beat(self, pace: float) -> None:
        self.stop()
        self.level = 0.0
        if pace:
            self.setDuration(round(self._milliseconds * pace))
            self.level = 1.0
            self.start()

    def _follow(self, level: float) -> None:
        self.level = level


class HintLabel(Label):
    """A first-time hint, in place. It takes no room while there is none."""

    def __init__(self) -> None:
        super().__init__(role="hint", wrap=True)
        self.hide()

    def say(self, hint: Hint | None) -> None:
        text = hint_text(hint) if hint else ""
        if text != self.text():
            announce(self, text)
        self.setText(text)
        self.setVisible(bool(text))


class Gate(QObject, Keyed):
    """Disables a button for a reason, which hovering, clicking or its key will give."""

    def __init__(self, button: Button) -> None:
        super().__init__(button)
        self._button, self._description = button, button.accessibleDescription()
        self._why = ""
        button.installEventFilter(self)

    def set_fault(self, fault: str | None) -> None:
        self._why = sentence(fault or "")
        self._button.setEnabled(not fault)
        self._button.setToolTip(self._why)
        self._button.setAccessibleDescription(f"{self._why} {self._description}".strip())

    def rekey(self) -> None:
        """Comes just after the button's own."""
        if self._button.cap:
            self._description = self._button.accessibleDescription()

    def wait(self) -> None:
        """Disabled only until the table is still; a click then hurries it."""
        self._why = ""
        self._button.setToolTip("")
        self._button.setEnabled(False)

    def press(self) -> None:
        """As its key does, which means nothing while the button is hidden."""
        if self._button.isVisible():
            self.explain()
            self._button.click()

    def explain(self) -> None:
        if self._why:
            toast(self._button, self._why)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonPress:
            self.explain()
        return False
