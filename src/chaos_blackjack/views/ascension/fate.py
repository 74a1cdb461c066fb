"""The picture of a run's end: the star on a daemon's wings, in a spawn's coils, or broken."""

from math import sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.parts import faded
from chaos_blackjack.views.ascension.star import Star, draw_star, glow, outward

_RAYS, _LIMBS, _JOINTS = 32, 17, 64
# The right wing, in hundredths of the radius.
_SHOULDER, _WRIST = QPointF(12, -4), QPointF(52, -74)
_FINGERS = (QPointF(99, -44), QPointF(97, 6), QPointF(76, 46), QPointF(42, 62))
_CRACK = ((30, -100), (10, -44), (18, -26), (-5, -6), (6, 10), (-17, 34), (-12, 56), (-32, 100))
_FLESH, _EYE = "#5a2230", "#ffab2e"


class Fate(Star):
    def paint(self, painter: QPainter, room: QRectF) -> None:
        radius = min(room.width(), room.height()) / 2
        if not (self.run.won or self.run.corrupted):
            self._paint_broken(painter, room.center(), radius)
            return
        colour = theme.GOD_COLOURS[self.run.god]
        painter.save()
        painter.translate(room.center())
        painter.scale(radius / 100, radius / 100)
        if self.run.won:
            _rays(painter)
            for _ in range(2):
                _wing(painter, QColor(colour))
                painter.scale(-1, 1)
        else:
            glow(painter, QPointF(), 100, faded(colour, 0.5))
            for limb in range(_LIMBS):
                _limb(painter, limb * 5 % _LIMBS, QColor(colour))
        painter.restore()
        draw_star(painter, room.center(), radius * (0.54 if self.run.won else 0.44), self.run)

    def _paint_broken(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        painter.translate(centre)
        crack = [QPointF(x, y) * radius / 100 for x, y in _CRACK]
        for side in (-1, 1):
            half = QPainterPath()
            half.addPolygon([*crack, QPointF(side, 1) * radius, QPointF(side, -1) * radius])
            painter.save()
            painter.translate(side * radius * 0.07, side * radius * 0.04)
            painter.rotate(side * 5)
            painter.setClipPath(half)
            painter.setOpacity(0.8)
            draw_star(painter, QPointF(), radius * 0.9, self.run)
            painter.restore()


def _rays(painter: QPainter) -> None:
    light = QRadialGradient(QPointF(), 100)
    light.setColorAt(0.3, faded(theme.GOLD, 0.95))
    light.setColorAt(1, faded(theme.GOLD, 0))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(light)
    for ray in range(_RAYS):
        angle, spread = ray * 360 / _RAYS, 1.5 + 2 * (ray % 2)
        edges = (outward(QPointF(), angle + way * spread, 100) for way in (-1, 1))
        painter.drawPolygon([QPointF(), *edges])


def _wing(painter: QPainter, colour: QColor) -> None:
    arm = QPainterPath(_SHOULDER)
    arm.quadTo(QPointF(44, -24), _WRIST)
    skin, bones = QPainterPath(arm), QPainterPath(arm)
    for tip in _FINGERS:
        bend = (_WRIST + tip) / 2 + QPointF(12, -8)
        bones.moveTo(_WRIST)
        bones.quadTo(bend, tip)
        if tip is _FINGERS[0]:
            skin.quadTo(bend, tip)
        else:
            skin.quadTo((skin.currentPosition() + tip) * 0.39 + _WRIST * 0.16, tip)
    skin.quadTo(QPointF(30, 26), _SHOULDER)
    shade = QLinearGradient(_WRIST, _FINGERS[2])
    shade.setColorAt(0, colour.darker(420))
    shade.setColorAt(1, colour.darker(125))
    painter.setPen(QPen(QColor(theme.NIGHT), 1.6))
    painter.setBrush(shade)
    painter.drawPath(skin)
    for ink, width in ((theme.NIGHT, 3.6), (theme.BRASS, 1.8)):
        painter.strokePath(bones, QPen(QColor(ink), width, c=Qt.PenCapStyle.RoundCap))
    painter.setBrush(QColor(theme.BONE))
    painter.drawPolygon([_WRIST + QPointF(*step) for step in ((-4, 4), (-9, -17), (5, 1))])


def _limb(painter: QPainter, number: int, colour: QColor) -> None:
    """A tentacle of shrinking rings, with spines and an eye."""
    hand, length = (-1) ** number, 0.74 + number * 0.618 % 1 * 0.26
    spot, rings = QPointF(), []
    for joint in range(_JOINTS):
        along = joint / _JOINTS
        heading = number * 360 / _LIMBS + along * 75 * sin(along * 8 + number * 2.1)
        heading += hand * 330 * along**7
        spot = outward(spot, heading, length * 2.12 * (1.2 - 0.8 * along))
        rings.append((spot, 9.5 * (1 - along) ** 0.9 + 0.3, heading))
    painter.setPen(QPen(QColor(theme.NIGHT), 0.7))
    painter.setBrush(QColor(theme.ASH))
    for centre, size, heading in rings[14:-8:5]:
        tip = outward(centre, heading - hand * 62, size * 1.5 + 4)
        painter.drawPolygon([outward(centre, heading, 3.5), tip, outward(centre, heading, -3.5)])
    flesh = QColor(_FLESH) if number % 2 else colour.darker(330)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.NIGHT))
    for centre, size, _ in rings:
        painter.drawEllipse(centre, size + 1.1, size + 1.1)
    for share, light in ((1, 80), (0.6, 115), (0.2, 165)):
        for joint, (centre, size, _) in enumerate(rings):
            painter.setBrush(flesh.lighter(light if joint % 3 else light - 16))
            painter.drawEllipse(
                centre - QPointF(1, 1) * size * (1 - share) / 2, *[size * share] * 2
            )
    if number % 3 != 1:
        _eye(painter, *rings[24 + number % 4 * 2])


def _eye(painter: QPainter, centre: QPointF, size: float, heading: float) -> None:
    lids = QPainterPath(outward(centre, heading, size * 1.3))
    for side in (1, -1):
        corner = outward(centre, heading, -side * size * 1.3)
        lids.quadTo(outward(centre, heading + side * 90, size * 1.3), corner)
    painter.setPen(QPen(QColor(theme.NIGHT), 1.1, c=Qt.PenCapStyle.RoundCap))
    painter.setBrush(QColor(_EYE))
    painter.drawPath(lids)
    painter.drawLine(*(outward(centre, heading + 90, way * size * 0.5) for way in (1, -1)))
