"""Whoever stands at the head of the table: a servant of the patron, or a champion."""

from collections.abc import Sequence
from enum import StrEnum
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from chaos_blackjack.engine.picture import Picture, SeatPicture
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.views import art, theme
from chaos_blackjack.views.table import timing
from chaos_blackjack.views.table.layout import Layout
from chaos_blackjack.views.table.motion import Motion
from chaos_blackjack.views.table.sign import Sign

_BEHIND_CARDS, _OVER_PLATES = 3, 200
_FURY = "#ff6a4a"


class Mood(StrEnum):
    DEALING = "dealing"
    GLOATING = "gloating"
    BEATEN = "beaten"


def mood(picture: Picture, people: Sequence[SeatPicture]) -> Mood:
    """It is the people whom a dealer plays against, whatever becomes of the bots."""
    net = sum(seat.net for seat in people)
    if picture.phase is not Phase.OVER or not net:
        return Mood.DEALING
    return Mood.BEATEN if net > 0 else Mood.GLOATING


class Look(NamedTuple):
    picture: str
    """A square one among the resources, such as "portraits/KH"."""
    enraged: bool = False


class Presence(QObject):
    """Draws nothing until it is woken, so that the table's first paint does not wait for it."""

    spoke = Signal()
    """Words have come, gone or moved."""

    def __init__(self, scene: QGraphicsScene, motion: Motion, layout: Layout) -> None:
        super().__init__(scene)
        self.look: Look | None = None
        self.words = ""
        self.item, self.bubble = QGraphicsPixmapItem(), Sign(1, 1)
        self._scene, self._motion, self._layout = scene, motion, layout
        self._ratio, self._awake = 1.0, False
        self._colour, self._aside = theme.BRASS, False
        self._drawn: dict[Look, QPixmap] = {}
        self._silence = QTimer(self, singleShot=True)
        self._silence.timeout.connect(self.hush)
        self.item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.item.setZValue(_BEHIND_CARDS)
        scene.addItem(self.item)
        scene.addItem(self.bubble)

    @property
    def speaks_on_the_edge(self) -> bool:
        return bool(self.words) and (self._aside or self._layout.speech == self._layout.aside)

    def wake(self) -> None:
        self._awake = True
        self._draw()
        self._motion.run(self.item, timing.FIGURE, self.item.setOpacity)

    def place(self, layout: Layout, ratio: float) -> None:
        self._layout, self._ratio = layout, ratio
        self._drawn.clear()
        self._scene.removeItem(self.bubble)
        self.bubble = Sign(layout.unit, ratio)
        self.bubble.setZValue(_OVER_PLATES)
        self._scene.addItem(self.bubble)
        self.item.setPixmap(QPixmap())
        self._write()

    def show(self, look: Look) -> None:
        old, self.look = self.look, look
        self._draw()
        if old and look != old:
            self._start(violently=look.enraged)

    def warm(self, look: Look) -> bool:
        """Render a look that will be wanted. Gives whether there was anything to do."""
        wanting = self._awake and not self._layout.figure.isEmpty() and look not in self._drawn
        if wanting:
            self._drawn[look] = self._render(look)
        return wanting

    def say(self, words: str, colour: str, *, aside: bool = False) -> None:
        """An `aside` comes from the seats, and is written along the table's edge."""
        self.words, self._colour, self._aside = words, colour, aside
        self._write()
        self._motion.run((self, "bubble"), timing.SLIDE, lambda to: self.bubble.setOpacity(to))
        self._silence.start(timing.reading(words))

    def hush(self) -> None:
        self.words = ""
        self._write()

    def _draw(self) -> None:
        if self.look:
            self.warm(self.look)
            self.item.setPixmap(self._drawn.get(self.look, QPixmap()))
            self.item.setPos(self._layout.figure.topLeft())

    def _render(self, look: Look) -> QPixmap:
        place = self._layout.figure
        rect = QRectF(QPointF(), place.size())
        pixmap = art.render(look.picture, place.size(), self._ratio)
        with art.painting(pixmap) as painter:
            if look.enraged:
                plain = pixmap.copy()
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
                painter.fillRect(rect, QColor(_FURY))
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
                painter.drawPixmap(0, 0, plain)
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
                art.draw(painter, "portraits/rage", rect)
            # It stands behind the table, whose edge is curved.
            hidden = QPainterPath(rect.bottomRight() + QPointF(2, 2))
            hidden.lineTo(-2, rect.bottom() + 2)
            for step in range(-1, 10):
                x = rect.width() * step / 8
                hidden.lineTo(x, self._layout.lettering_y(place.left() + x) - place.top())
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationOut)
            painter.fillPath(hidden, QColor(theme.NIGHT))
        return pixmap

    def _start(self, violently: bool) -> None:
        reach, swings = (0.05, 9) if violently else (0.015, 2)

        def draw(time: float) -> None:
            place = self._layout.figure
            sway = reach * place.width() * (1 - time) * sin(swings * pi * time)
            self.item.setX(place.left() + round(sway))

        self._motion.run(self, timing.FIGURE * (2 if violently else 1), draw)

    def _write(self) -> None:
        self.bubble.setVisible(bool(self.words))
        if self.words:
            from chaos_blackjack.views.table.bubble import Bubble

            layout = self._layout
            room = layout.aside if self._aside else layout.speech
            mouth = layout.figure.center() - QPointF(0, layout.figure.height() / 12)
            speaker = None if room == layout.aside else mouth - room.topLeft()
            self.bubble.display(Bubble(self.words, self._colour, speaker), room.size())
            self.bubble.put(room.topLeft())
        self.spoke.emit()
