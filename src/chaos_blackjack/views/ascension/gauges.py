"""The tribute, the favour and the corruption, as bars that fill."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen

from chaos_blackjack.engine.cards import Suit
from chaos_blackjack.engine.money import chips_text, largest_bet
from chaos_blackjack.engine.standing import MOST_FAVOUR, SPAWNING, Standing
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.parts import (
    Painted,
    Pulse,
    faded,
    figure_text,
    suit_text,
    write_figure,
)
from chaos_blackjack.views.ascension.star import glow
from chaos_blackjack.views.table.lettering import write

_FILL_MS = 600


def _headed(painter: QPainter, room: QRectF, value: str, colour: str, *names: str) -> QRectF:
    """Writes a value and the first name that fits, and gives the room beneath them."""
    line = QRectF(0, 0, room.width(), theme.px(20))
    left = write_figure(painter, line, value, theme.px(14), colour)
    write(painter, left, [*names, ""], theme.px(13), theme.ASH, left=True)
    return room.adjusted(1, line.height() + 1, -1, -1)


class TributeGauge(Painted):
    def __init__(self) -> None:
        super().__init__(_("Tribute"), 38)
        self.purse, self.tribute, self._staked, self._before = 0, 1, 0, 0
        self.temper = 0
        self._pulse = Pulse(self, _FILL_MS)

    def display(self, purse: int, staked: int, tribute: int, temper: int, pace: float) -> None:
        """`temper` is the percentage at which a champion will change tactics, or 0."""
        self.temper = temper
        if purse != self.purse:
            self._before = self.purse
            self._pulse.beat(pace if purse > self.purse else 0)
        self.purse, self._staked, self.tribute = purse, staked, tribute
        text = _("{some} of {all}").format(some=chips_text(purse), all=chips_text(tribute))
        self.setAccessibleDescription(text)
        self.update()

    def paint(self, painter: QPainter, room: QRectF) -> None:
        shown = self.purse - round((self.purse - self._before) * self._pulse.level**2)
        colour = theme.WIN if shown >= self.tribute else theme.GOLD
        whole = figure_text(shown if shown == self.purse else largest_bet(shown))
        bar = _headed(painter, room, f"{whole} / {figure_text(self.tribute)}", colour, _("Tribute"))
        painter.setPen(QColor(theme.BRASS))
        painter.setBrush(QColor(theme.STONE))
        painter.drawRoundedRect(bar, 4, 4)
        metal = QLinearGradient(bar.topLeft(), bar.bottomLeft())
        metal.setColorAt(0, QColor(colour).lighter(110 + round(60 * self._pulse.level)))
        metal.setColorAt(1, QColor(colour).darker(150))
        painter.setPen(Qt.PenStyle.NoPen)
        for amount, brush in ((shown + self._staked, faded(colour, 0.3)), (shown, metal)):
            part = bar.adjusted(2, 2, -2, -2)
            part.setWidth(part.width() * min(1, amount / self.tribute))
            painter.setBrush(brush)
            painter.drawRoundedRect(part, 2, 2)
        if self.temper:
            x, reach = bar.x() + bar.width() * self.temper / 100, theme.px(5)
            painter.setPen(QColor(theme.NIGHT))
            painter.setBrush(QColor(theme.LOSS))
            for edge in (bar.top() - 1, bar.bottom() + 1):
                fang = ((x - reach, edge), (x + reach, edge), (x, bar.center().y()))
                painter.drawPolygon([QPointF(*corner) for corner in fang])


class FavourGauge(Painted):
    """A bead for each favour. The line runs under as many as the power costs."""

    def __init__(self) -> None:
        super().__init__(_("Favour"), 42)
        self._suit = Suit.HEARTS
        self.level = self._cost = 0
        self._pulse = Pulse(self, _FILL_MS)

    def display(self, standing: Standing, pace: float) -> None:
        if standing.favour > self.level:
            self._pulse.beat(pace)
        self.level, self._cost = standing.favour, standing.terms.power_cost
        self._suit = standing.suit
        text = _("{favour} of {most}. Your power costs {cost}.")
        self.setAccessibleDescription(
            text.format(favour=self.level, most=MOST_FAVOUR, cost=self._cost)
        )
        self.update()

    def paint(self, painter: QPainter, room: QRectF) -> None:
        colour = next(theme.GOD_COLOURS[god] for god in God if god.suit is self._suit)
        name = _("Favour, from {suit}").format(suit=suit_text(self._suit))
        bar = _headed(painter, room, str(self.level), colour, name, _("Favour"))
        step = bar.width() / MOST_FAVOUR
        radius = min(theme.px(6), 0.4 * step)
        for place in range(MOST_FAVOUR):
            centre = QPointF(bar.x() + step * (place + 0.5), bar.y() + radius + 1)
            if place == self.level - 1:
                glow(painter, centre, 3 * radius, faded(theme.FOCUS, self._pulse.level))
            painter.setPen(QColor(colour if place < self.level else theme.BRASS))
            painter.setBrush(QColor(colour if place < self.level else theme.STONE))
            painter.drawEllipse(centre, radius, radius)
        painter.setPen(QPen(QColor(theme.GOLD), 2))
        start = QPointF(bar.x() + step / 2 - radius, bar.bottom() - 1)
        painter.drawLine(start, start + QPointF(step * (self._cost - 1) + 2 * radius, 0))


class CorruptionGauge(Painted):
    """A thorn for each point, each taller than the last. The eye at the end is the spawn."""

    def __init__(self) -> None:
        super().__init__(_("Corruption"), 40)
        self.level = self.coming = 0
        self._pulse = Pulse(self, _FILL_MS)
        self.setToolTip(_("At {most} corruption the run ends.").format(most=SPAWNING))

    def display(self, level: int, coming: int | None = None, pace: float = 0) -> None:
        """`coming` is the level that a choice would bring. With a `pace`, a change flares."""
        if level != self.level:
            self._pulse.beat(pace)
        self.level, self.coming = level, level if coming is None else coming
        if self.coming == level:
            text = _("{level} of {most}, which makes a spawn.")
        else:
            text = _("{level} of {most}, which makes a spawn. This would make it {coming}.")
        self.setAccessibleDescription(text.format(level=level, most=SPAWNING, coming=self.coming))
        self.update()

    def paint(self, painter: QPainter, room: QRectF) -> None:
        kept, most = sorted((self.level, self.coming))
        value = str(kept) if kept == most else f"{self.level} → {self.coming}"
        colour = theme.TAINT if most else theme.ASH
        bar = _headed(painter, room, f"{value} / {SPAWNING}", colour, _("Corruption"))
        step = bar.width() / (SPAWNING + 0.4)
        flesh = QLinearGradient(bar.topLeft(), bar.bottomLeft())
        flesh.setColorAt(0.3, QColor(theme.TAINT).lighter(120))
        flesh.setColorAt(1, QColor(theme.TAINT).darker(150))
        for place in range(SPAWNING):
            box = QRectF(bar.x() + step * place, bar.y(), step, bar.height())
            if place == self.level - 1:
                glow(painter, box.center(), 1.2 * step, faded(theme.TAINT, self._pulse.level))
            if place < SPAWNING - 1:
                shape = _thorn(box, 0.65 + 0.4 * place / SPAWNING)
            else:
                shape = _eye(box.adjusted(0.1 * step, 0, 0.4 * step, 0))
            painter.setPen(QColor(theme.TAINT if place < most else theme.BRASS))
            unfilled = faded(theme.TAINT, 0.2) if place < most else QColor(theme.STONE)
            painter.setBrush(flesh if place < kept else unfilled)
            painter.drawPath(shape)


class SpoilsFigure(Painted):
    def __init__(self) -> None:
        super().__init__(_("Spoils"), 20)
        self.level = 0

    def display(self, level: int) -> None:
        self.level = level
        self.setAccessibleDescription(str(level))
        self.update()

    def paint(self, painter: QPainter, room: QRectF) -> None:
        _headed(painter, room, str(self.level), theme.GOLD, _("Spoils"))


def _thorn(box: QRectF, height: float) -> QPainterPath:
    def at(across: float, up: float) -> QPointF:
        return box.bottomLeft() + QPointF(box.width() * across, -box.height() * height * up)

    thorn = QPainterPath(at(0.05, 0))
    thorn.quadTo(at(0.45, 0.25), at(0.5, 1))
    thorn.quadTo(at(0.55, 0.25), at(0.95, 0))
    thorn.closeSubpath()
    return thorn


def _eye(box: QRectF) -> QPainterPath:
    centre, across, up = box.center(), QPointF(box.width() / 2, 0), QPointF(0, box.height() * 0.85)
    eye = QPainterPath(centre - across)
    eye.quadTo(centre - up, centre + across)
    eye.quadTo(centre + up, centre - across)
    eye.addEllipse(centre, box.height() * 0.12, box.height() * 0.32)
    return eye
