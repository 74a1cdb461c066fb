"""The plate that strikes over a trial's table, as a payout is counted up or a bend acts."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from chaos_blackjack.engine.events import CardChanged, Tallied
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.language import _
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.ascension.parts import (
    Painted,
    Pulse,
    bend_colour,
    faded,
    figure_text,
    stamp,
    write_figure,
)
from chaos_blackjack.views.ascension.star import glow, outward
from chaos_blackjack.views.cards import render_card
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.table.view import TableView
from chaos_blackjack.words.bends import bend_art, bend_name
from chaos_blackjack.words.tally import line_text, swap_figure

_BANNER_MS = 1300
_CARD = QSizeF(104 * art.CARD_SHAPE, 104)


class Banner(Painted):
    """Strikes over the table's lettering, between the hands, harder with each line."""

    def __init__(self, view: TableView) -> None:
        super().__init__(_("Payout"))
        self._view = view
        self._icon = self.words = self.figure = ""
        self._colour, self._force = theme.GOLD, 0
        self._card: QPixmap | None = None
        self._cut = self._copied = False
        self._pulse = Pulse(self, _BANNER_MS)
        self._pulse.finished.connect(self.hide)
        self.setParent(view)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def count(self, line: Tallied, rules: Rules, place: int, pace: float) -> None:
        self.figure, self._force = figure_text(line.total, signed=True), place
        words, colour = line_text(line, rules), theme.net_colour(line.total)
        self._strike(bend_art(line.source), words, colour, pace)

    def credit(self, source: str, figure: str, pace: float) -> None:
        """Names a bend that has acted, with what came of it."""
        self.proclaim(bend_art(source), bend_name(source), pace, bend_colour(source), figure)

    def show_change(self, change: CardChanged, pace: float) -> None:
        """With the card as it now is. One that is cut falls away, and a copy slides out."""
        self.credit(change.source, swap_figure(change), pace)
        if pace:
            size, ratio = _CARD * theme.zoom(), self.devicePixelRatioF()
            self._card = render_card(change.new or change.old, size, ratio)
            self._cut, self._copied = change.new is None, change.old is None

    def proclaim(
        self, icon: str, words: str, pace: float, colour: str = theme.GOLD, figure: str = ""
    ) -> None:
        self.figure, self._force = figure, 4
        self._strike(icon, words, colour, 1.5 * pace)

    def _strike(self, icon: str, words: str, colour: str, pace: float) -> None:
        self._icon, self.words, self._colour = icon, words, colour
        self._card = None
        layout = self._view.table.layout
        middle = layout.lettering_y(layout.width / 2) + 20 * layout.unit
        height = theme.px(240)
        self.setGeometry(0, round(middle - height / 2), self._view.width(), height)
        self._pulse.beat(pace)
        self.setVisible(bool(pace))

    def paint(self, painter: QPainter, room: QRectF) -> None:
        level = self._pulse.level
        blow = max(0.0, (level - 0.75) * 4)
        painter.setOpacity(min(1.0, level * 5))
        painter.translate(room.center())
        width, height = min(room.width() * 0.8, theme.px(470)), theme.px(52)
        self._paint_sparks(painter, width, 1 - level)
        swell = 1 + blow**2 * min(0.24, 0.1 + 0.04 * self._force)
        painter.scale(swell, swell)
        plate = QRectF(-width / 2, -height / 2, width, height)
        painter.setPen(QPen(QColor(self._colour), 2))
        painter.setBrush(QColor(theme.NIGHT))
        painter.drawRoundedRect(plate, theme.px(9), theme.px(9))
        side = height - theme.px(10)
        stamp(painter, self._icon, QRectF(plate.x() + theme.px(6), -side / 2, side, side))
        words = plate.adjusted(height + theme.px(4), 0, -theme.px(12), 0)
        if self._card:
            words.setRight(self._paint_card(painter, self._card, words.right(), 1 - level))
        size = theme.px(16 if self._card else min(30, 22 + 2 * self._force))
        words = write_figure(painter, words, self.figure, size, self._colour)
        write(painter, words, [self.words], theme.px(18), theme.BONE, bold=True, left=True)

    def _paint_card(self, painter: QPainter, card: QPixmap, right: float, age: float) -> float:
        """Gives where the words must end."""
        size = card.deviceIndependentSize()
        corner = QPointF(right - size.width(), -size.height() / 2)
        painter.save()
        if self._cut:
            painter.setOpacity(painter.opacity() * (1 - age**2))
            painter.translate(0, size.height() * age**3)
        painter.drawPixmap(corner, card)
        if self._copied:
            painter.drawPixmap(corner + QPointF(1, 1) * theme.px(18) * min(1, 3 * age), card)
        painter.restore()
        return corner.x() - theme.px(8)

    def _paint_sparks(self, painter: QPainter, width: float, age: float) -> None:
        flight = min(1.0, age * 2.4)
        count = 8 * min(self._force, 5)
        for spark in range(count):
            reach = (0.45 + spark * 0.618 % 1 * 0.55) * (1 - (1 - flight) ** 3)
            spot = outward(QPointF(), spark * 360 / count + 17 * self._force, reach)
            centre = QPointF(spot.x() * width * 0.7, spot.y() * theme.px(110))
            glow(painter, centre, theme.px(11), faded(theme.GOLD, 1 - flight**2))
