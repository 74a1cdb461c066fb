"""The picture of a run's end: the star on a daemon's wings, or in the coils of a spawn."""

from math import sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QRadialGradient

from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.parts import faded
from chaos_blackjack.views.ascension.star import Star, draw_star, glow, outward

_RAYS, _LIMBS, _JOINTS = 32, 13, 36
# The right wing, in hundredths of the radius.
_SHOULDER, _WRIST = QPointF(12, -4), QPointF(52, -74)
_FINGERS = (QPointF(99, -44), QPointF(97, 6), QPointF(76, 46), QPointF(42, 62))
_FLESH = "#8a4a58"


class Fate(Star):
    def paint(self, painter: QPainter, room: QRectF) -> None:
        radius = min(room.width(), room.height()) / 2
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
        draw_star(painter, room.center(), radius * 0.54, self.run)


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
    """A tentacle of shrinking rings, with an eye."""
    spot, rings = QPointF(), []
    for joint in range(_JOINTS):
        along = joint / _JOINTS
        curl = 42 * sin(along * 7 + number * 2.1) * along + (-1) ** number * 150 * along**5
        spot = outward(
            spot, number * 360 / _LIMBS + curl, (3.5 + number % 3 * 0.2) * (1.15 - along)
        )
        rings.append((spot * 1.08, 13 * (1 - along) + 0.9))
    flesh = QColor(_FLESH) if number % 2 else colour.darker(230)
    painter.setPen(Qt.PenStyle.NoPen)
    layers = ((QColor(theme.NIGHT), 1, 1.2), (flesh, 1, 0), (flesh.lighter(135), 0.45, 0))
    for ink, share, rim in layers:
        painter.setBrush(ink)
        for centre, size in rings:
            painter.drawEllipse(centre, size * share + rim, size * share + rim)
    centre, size = rings[17 + number % 4 * 2]
    painter.setPen(QPen(QColor(theme.NIGHT), 1))
    painter.setBrush(QColor(theme.GOLD))
    painter.drawEllipse(centre, size * 0.8, size * 0.8)
    painter.setBrush(QColor(theme.NIGHT))
    painter.drawEllipse(centre, size * 0.12, size * 0.6)
