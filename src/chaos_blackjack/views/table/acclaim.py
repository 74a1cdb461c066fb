"""The banner and the light for a win, which grow with its grade."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QLinearGradient, QPainter, QPen, QRadialGradient
from PySide6.QtWidgets import QGraphicsScene

from chaos_blackjack.engine.money import signed_text
from chaos_blackjack.gods import God
from chaos_blackjack.language import N_, _
from chaos_blackjack.records.glory import Glory
from chaos_blackjack.views import theme
from chaos_blackjack.views.table.flourish import flourish
from chaos_blackjack.views.table.layout import Layout
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.table.motion import Draw, Motion, eased
from chaos_blackjack.views.table.sign import Paintable, Sign


class Splendour(NamedTuple):
    title: str
    width: int
    """Of the banner at rest, in units."""
    swell: float
    """How many times taller it first strikes."""
    light: float
    """The light's reach, in cards."""
    rays: int
    sparks: int
    milliseconds: int


SPLENDOURS = {
    Glory.FINE: Splendour(N_("A fine win"), 330, 1.0, 1.15, 0, 0, 500),
    Glory.GREAT: Splendour(N_("A great win"), 400, 1.9, 1.6, 8, 20, 1400),
    Glory.MIGHTY: Splendour(N_("A mighty win"), 490, 2.8, 2.2, 16, 36, 2000),
    Glory.GODLIKE: Splendour(N_("Worthy of the gods"), 580, 3.8, 3.0, 32, 56, 2700),
}
"""A plain win has only its plate and its chips."""

_LIGHT, _BANNER, _STRIKE = 0.5, 150, 1100
_PALE_GOLD, _DEEP_GOLD, _AMBER = "#fff2c0", "#c8963c", "#ffc247"


class Ribbon(NamedTuple):
    """From a mighty win upwards it is solid gold."""

    grade: Glory
    net: int

    def paint(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        golden = self.grade >= Glory.MIGHTY
        fill = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        fill.setColorAt(0, QColor(_PALE_GOLD if golden else theme.RAISED))
        fill.setColorAt(1, QColor(_DEEP_GOLD if golden else theme.NIGHT))
        ink = theme.NIGHT if golden else theme.GOLD
        notch = min(0.3 * rect.height(), 0.06 * rect.width())
        painter.setBrush(fill)
        painter.setPen(QPen(QColor(ink), 2 * unit))
        painter.drawPolygon(_swallowtail(rect.adjusted(3, 2, -3, -2), notch))
        tall = rect.height() > 64 * unit
        if tall:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(QColor(ink), unit))
            rim = 8 * unit
            painter.drawPolygon(
                _swallowtail(rect.adjusted(1.8 * rim, rim, -1.8 * rim, -rim), notch)
            )
        words = rect.adjusted(notch + 16 * unit, 0, -notch - 16 * unit, 0)
        title, figure, high = _(SPLENDOURS[self.grade].title), signed_text(self.net), rect.height()
        if tall:
            _headline(painter, words.adjusted(0, 0.12 * high, 0, -0.64 * high), title, ink)
            write(
                painter,
                words.adjusted(0, 0.3 * high, 0, -0.08 * high),
                [figure],
                high,
                ink,
                bold=True,
            )
        else:
            split = 0.6 * words.width()
            left = words.adjusted(0, 0.2 * high, split - words.width(), -0.2 * high)
            _headline(painter, left, title, ink)
            write(painter, words.adjusted(split, 0, 0, 0), [figure], 0.68 * high, ink, bold=True)


class Radiance(NamedTuple):
    grade: Glory
    colour: str
    whole: QRectF
    """Of which only what falls on the table is painted."""

    def paint(self, painter: QPainter, rect: QRectF, unit: float) -> None:
        painter.translate(self.whole.center())
        painter.scale(self.whole.width() / 2, self.whole.height() / 2)
        painter.setPen(Qt.PenStyle.NoPen)
        strength = 0.34 + 0.1 * self.grade
        painter.setBrush(_fading(self.colour, 0.6 * strength, 0.8))
        painter.drawEllipse(QPointF(), 0.8, 0.8)
        painter.setBrush(_fading(_AMBER, strength, 1))
        rays = SPLENDOURS[self.grade].rays
        for ray in range(rays):
            # Pointed, long and short by turns, like those of the star.
            length, half = (0.62, 0.018) if ray % 2 else (0.8 if ray % 4 else 1, 0.032)
            shoulder = QPointF(0.3 * length, half * (1.5 if rays < 32 else 1))
            painter.drawPolygon(
                [QPointF(), shoulder, QPointF(length, 0), QPointF(shoulder.x(), -shoulder.y())]
            )
            painter.rotate(360 / rays)


class Acclaim:
    """The light and the banner stay until `clear`, so that they are seen without motion too."""

    banner: Sign

    def __init__(self, scene: QGraphicsScene, motion: Motion, layout: Layout, ratio: float) -> None:
        self.signs: list[Sign] = []
        self._scene, self._motion, self._layout, self._ratio = scene, motion, layout, ratio

    def show(self, god: God, grade: Glory, net: int, centre: QPointF) -> None:
        splendour, layout = SPLENDOURS[grade], self._layout
        reach = min(splendour.light * layout.card_height, layout.width / 2)
        corner = QPointF(1.3 * reach, 0.85 * reach)
        around = QRectF(centre - corner, centre + corner)
        lit = around.intersected(self._scene.sceneRect())
        radiance = Radiance(grade, theme.GOD_COLOURS[god], around.translated(-lit.topLeft()))
        light = self._put(radiance, lit, _LIGHT)
        self.banner = self._put(Ribbon(grade, net), self._banner(grade, 1), _BANNER)
        moving: list[Draw] = [
            lambda time: light.setOpacity(min(1, 5 * time)),
            _unfurling(self.banner),
        ]
        if self._motion.pace and splendour.sparks:
            large = self._put(Ribbon(grade, net), self._banner(grade, splendour.swell), _STRIKE)
            card = layout.card_height
            sparks = flourish(self._scene, god, centre, card, self._ratio, splendour.sparks)
            moving += [_striking(large), sparks]

        def draw(time: float) -> None:
            for each in moving:
                each(time)

        self._motion.run(self, splendour.milliseconds, draw)

    def clear(self) -> None:
        self._motion.end(self)
        for sign in self.signs:
            self._scene.removeItem(sign)

    def _put(self, value: Paintable, rect: QRectF, layer: float) -> Sign:
        sign = Sign(self._layout.unit, self._ratio)
        sign.display(value, rect.size())
        sign.put(rect.topLeft())
        sign.setZValue(layer)
        sign.setTransformOriginPoint(sign.boundingRect().center())
        self._scene.addItem(sign)
        self.signs.append(sign)
        return sign

    def _banner(self, grade: Glory, swell: float) -> QRectF:
        """Unswollen, it lies over the lettering and covers no card."""
        layout = self._layout
        width = SPLENDOURS[grade].width * layout.unit * swell**0.3
        most = layout.aside.width() if swell == 1 else 0.96 * layout.width
        rect = QRectF(0, 0, min(width, most), min(layout.aside.height(), 48 * layout.unit) * swell)
        rect.moveCenter(layout.aside.center())
        return rect


def _unfurling(sign: Sign) -> Draw:
    return lambda time: sign.setScale(0.5 + 0.5 * eased(min(1.0, 2 * time)))


def _striking(sign: Sign) -> Draw:
    """Swells, holds, and shrinks away towards the banner that stays."""

    def draw(time: float) -> None:
        leaving = max(0.0, (time - 0.86) / 0.14)
        sign.setScale((0.4 + 0.6 * eased(min(1.0, time / 0.12))) * (1 - 0.5 * leaving))
        sign.setOpacity(1 - leaving)

    return draw


def _swallowtail(rect: QRectF, notch: float) -> list[QPointF]:
    middle = rect.center().y()
    right, left = QPointF(rect.right() - notch, middle), QPointF(rect.left() + notch, middle)
    return [rect.topLeft(), rect.topRight(), right, rect.bottomRight(), rect.bottomLeft(), left]


def _headline(painter: QPainter, rect: QRectF, text: str, colour: str) -> None:
    size = 0.8 * rect.height()
    wide = QFontMetricsF(theme.display_font(size)).horizontalAdvance(text)
    painter.setFont(theme.display_font(int(size * min(1, 0.96 * rect.width() / wide))))
    painter.setPen(QColor(colour))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def _fading(colour: str, strength: float, reach: float) -> QRadialGradient:
    gradient, shade = QRadialGradient(0, 0, 1), QColor(colour)
    for place, share in (0.2, 1), (0.55, 0.55), (reach, 0):
        shade.setAlphaF(strength * share)
        gradient.setColorAt(place, shade)
    return gradient
