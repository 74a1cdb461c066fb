"""One card in the scene."""

from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.views.table.card_art import CardArt, card_rect, haloed
from chaos_blackjack.views.table.layout import CardSpot
from chaos_blackjack.views.table.motion import Draw, eased

_GLOW = QColor(255, 208, 96, 62)


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0.0
    face_up: float = 0.0
    opacity: float = 1.0


def _between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


class CardItem(QGraphicsPixmapItem):
    """Only ever handed a card that is face up for all to see."""

    def __init__(self, art: CardArt, ratio: float, pose: Pose) -> None:
        super().__init__()
        self.card: Card | None = None
        self.pose = self.target = pose
        self._art, self._ratio = art, ratio
        self._drawn_height = 0
        self._glow: QGraphicsPixmapItem | None = None
        self._lit = False
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.take(pose)

    @property
    def lit(self) -> bool:
        return self._lit

    @property
    def blurred(self) -> bool:
        return self._drawn_height != round(self.target.height)

    def journey(self, target: Pose, flying: bool = False) -> Draw:
        """One animation moves, turns and flips the card. In flight it flips as it lands."""
        start, self.target = self.pose, target

        def draw(progress: float) -> None:
            moved = eased(progress)
            turned = max(0.0, (progress - 0.4) / 0.6) if flying else progress
            pose = Pose(*(_between(a, b, moved) for a, b in zip(start, target, strict=True)))
            face_up = _between(start.face_up, target.face_up, turned)
            self.take(target if progress == 1 else pose._replace(face_up=face_up))

        return draw

    def take(self, pose: Pose) -> None:
        self.pose = pose
        pixmap, height = self._art.quick(self._side(), round(self.target.height))
        if pixmap.cacheKey() != self.pixmap().cacheKey():
            self.setPixmap(pixmap)
            self._drawn_height = height
            self.setOffset(-card_rect(height, self._ratio).center())
            self._fit_glow()
        scale = pose.height / height * (1 + 0.07 * sin(pi * pose.face_up) ** 2)
        edge_on = max(0.02, abs(cos(pi * pose.face_up)))
        self.setTransform(QTransform().rotate(pose.angle).scale(scale * edge_on, scale))
        # On whole device pixels, or the picture would be resampled and go soft.
        offset, ratio = self.offset(), self._ratio
        self.setPos(
            round((pose.x + offset.x()) * ratio) / ratio - offset.x(),
            round((pose.y + offset.y()) * ratio) / ratio - offset.y(),
        )
        self.setOpacity(pose.opacity)

    def sharpen(self) -> None:
        self._art.sharpen(self._side(), round(self.target.height))
        self.take(self.pose)

    def light(self, lit: bool) -> None:
        if lit != self._lit:
            self._lit = lit
            self._fit_glow()

    def _side(self) -> Card | None:
        return self.card if self.pose.face_up >= 0.5 else None

    def _fit_glow(self) -> None:
        if self._lit:
            if self._glow is None:
                self._glow = QGraphicsPixmapItem(self)
                self._glow.setFlag(self.GraphicsItemFlag.ItemStacksBehindParent)
            self._glow.setPixmap(haloed(self._drawn_height, self._ratio, _GLOW))
            self._glow.setOffset(self.offset())
        if self._glow:
            self._glow.setVisible(self._lit)


def pose_at(spot: CardSpot, face_up: bool) -> Pose:
    return Pose(spot.x, spot.y, spot.height, face_up=float(face_up))
