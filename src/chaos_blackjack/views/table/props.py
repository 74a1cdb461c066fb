"""The cards and signs in the scene, and how each gets from where it is to where it belongs."""

from collections.abc import Collection, Hashable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QGraphicsScene

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.views.cards import as_drawn
from chaos_blackjack.views.table import timing
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.table.card_item import CardItem, Pose, pose_at
from chaos_blackjack.views.table.layout import CardSpot
from chaos_blackjack.views.table.motion import Motion, eased
from chaos_blackjack.views.table.sign import Paintable, Sign

_IN_THE_AIR = 500


class Props:
    """Items are known by keys. Placing one that is already in place does nothing."""

    def __init__(
        self, scene: QGraphicsScene, motion: Motion, art: CardArt, unit: float, ratio: float
    ) -> None:
        self.cards: dict[Hashable, CardItem] = {}
        self.signs: dict[Hashable, Sign] = {}
        self._scene, self._motion, self._art = scene, motion, art
        self._unit, self._ratio = unit, ratio

    def place_card(
        self, key: Hashable, card: Card | None, spot: CardSpot, layer: int, source: CardSpot
    ) -> float:
        """A new card flies in from `source`. Gives the time until a new face can be read."""
        card = card and as_drawn(card)
        target = pose_at(spot, card is not None)
        item = self.cards.get(key)
        flying = item is None
        if item is None:
            item = self.cards[key] = CardItem(self._art, self._ratio, Pose(*source, angle=-14))
            self._scene.addItem(item)
        revealed = card != item.card
        if revealed and item.card:
            item.pose = item.pose._replace(face_up=0.5)  # it changes as if turned once more
        if not (flying or revealed or target != item.target):
            return 0
        item.card = card
        length = timing.FLIGHT if flying else timing.FLIP if revealed else timing.SLIDE
        travel = item.journey(target, flying)

        def draw(progress: float) -> None:
            item.setZValue(layer + (_IN_THE_AIR if flying and progress < 1 else 0))
            travel(progress)

        self._motion.run(item, length, draw)
        return length * (0.75 if flying else 0.55) if revealed else 0

    def sweep_cards(self, keep: Collection[Hashable], to: CardSpot) -> None:
        for key in [key for key in self.cards if key not in keep]:
            self._sweep(self.cards.pop(key), to)

    def place_sign(
        self,
        key: Hashable,
        value: Paintable,
        rect: QRectF,
        layer: int,
        *,
        wait: float = 0,
        source: QPointF | None = None,
    ) -> None:
        """A new value shows after `wait`. A new sign slides in from `source`, if given."""
        sign = self.signs.get(key)
        length = timing.SLIDE
        if sign is None:
            sign = self.signs[key] = Sign(self._unit, self._ratio)
            sign.setZValue(layer)
            sign.put(rect.topLeft() if source is None else source)
            self._scene.addItem(sign)
            length = 0 if source is None else timing.CHIPS
        elif sign.boundingRect().width() < rect.width() * 0.7:
            length = 0  # a plate that widens into a result does so on the spot
        self._motion.later((sign, "value"), wait, lambda: sign.display(value, rect.size()))
        if sign.target != rect.topLeft():
            self._slide(sign, rect.topLeft(), length)

    def remove_sign(self, key: Hashable, to: QPointF | None = None) -> None:
        if sign := self.signs.pop(key, None):
            length = 0 if to is None else timing.CHIPS
            self._motion.later((sign, "value"), length, lambda: self._scene.removeItem(sign))
            self._slide(sign, sign.pos() if to is None else to, length, fading=True)

    def clear(self) -> None:
        self._motion.finish()
        for item in (*self.cards.values(), *self.signs.values()):
            self._scene.removeItem(item)
        self.cards.clear()
        self.signs.clear()

    def _sweep(self, item: CardItem, to: CardSpot) -> None:
        item.light(False)
        travel = item.journey(Pose(to.x, to.y, to.height, 12, item.pose.face_up, 0.0))

        def draw(progress: float) -> None:
            travel(progress**2)
            if progress == 1:
                self._scene.removeItem(item)

        self._motion.run(item, timing.SWEEP, draw)

    def _slide(self, sign: Sign, end: QPointF, length: float, fading: bool = False) -> None:
        start, sign.target = sign.pos(), end

        def draw(progress: float) -> None:
            sign.put(start + (end - start) * eased(progress))
            if fading:
                sign.setOpacity(1 - progress**2)

        self._motion.run(sign, length, draw)
