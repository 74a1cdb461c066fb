"""Each god's brief display for a Blackjack or a great win."""

from collections.abc import Callable
from math import cos, pi, sin, tau

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from chaos_blackjack.gods import God
from chaos_blackjack.views import art
from chaos_blackjack.views.table.motion import Draw, eased

_GOLDEN = 0.618034

# For a spark's place in the ring, its own quirk and the time, each from 0 to 1: x, y and spin.
Path = Callable[[float, float, float], tuple[float, float, float]]


def _hurled(place: float, quirk: float, time: float) -> tuple[float, float, float]:
    return (place - 0.5) * 3.2 * time, -(2.6 + 1.4 * quirk) * time + 3.4 * time**2, 900 * time


def _swarming(place: float, quirk: float, time: float) -> tuple[float, float, float]:
    reach, angle = eased(time) * (0.5 + 0.7 * quirk), tau * place + 0.5 * sin(14 * time + 9 * quirk)
    return 1.2 * reach * cos(angle), 0.8 * reach * sin(angle) - 0.2 * time, 40 * sin(25 * time)


def _spiralling(place: float, quirk: float, time: float) -> tuple[float, float, float]:
    reach, angle = eased(time) * (0.7 + 0.4 * quirk), tau * place + pi * time
    return 1.2 * reach * cos(angle), 0.8 * reach * sin(angle), 360 * (place + time)


def _rising(place: float, quirk: float, time: float) -> tuple[float, float, float]:
    sway = sin(7 * time + tau * quirk)
    return (place - 0.5) * 1.9 + 0.1 * sway, 0.4 - (0.8 + quirk) * time, 20 * sway


_PATHS: dict[God, Path] = {
    God.KHORNE: _hurled,
    God.NURGLE: _swarming,
    God.SLAANESH: _spiralling,
    God.TZEENTCH: _rising,
}


def flourish(
    scene: QGraphicsScene, god: God, centre: QPointF, card: float, ratio: float, count: int = 18
) -> Draw:
    """`card` is a card's height. More sparks fly farther."""
    side, reach = round(card * 0.24), card * (count / 18) ** 0.7
    sparks = [
        QGraphicsPixmapItem(art.badge(f"flourishes/{god}", side, ratio)) for _ in range(count)
    ]
    for spark in sparks:
        spark.setOffset(-side / 2, -side / 2)
        spark.setZValue(1000)
        spark.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        spark.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        scene.addItem(spark)

    def draw(time: float) -> None:
        for number, spark in enumerate(sparks):
            if time == 1:
                scene.removeItem(spark)
                continue
            x, y, spin = _PATHS[god](number / count, number * _GOLDEN % 1, time)
            spark.setPos(centre + QPointF(x, y) * reach)
            spark.setRotation(spin)
            spark.setOpacity(min(1.0, 8 * time, 3 * (1 - time)))

    return draw
