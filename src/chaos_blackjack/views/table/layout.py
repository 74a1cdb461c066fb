"""Where everything lies: a pure function of the table's size and what is on it.

Dealing, skipping, resizing, resuming and replaying therefore all end in the same place.
"""

from collections.abc import Sequence
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from chaos_blackjack.views.art import CARD_SHAPE

# As shares of a card: the corner index must show when cards overlap.
_INDEX_WIDTH = 0.27
_INDEX_HEIGHT = 0.34
_BADGE_HEIGHT = 0.55
"""A mark's badge lies under the index."""
_WIDEST_STEP = 1.05
_SIZE_STEP = 4
# In units.
_PLATE_WIDTH, _PLATE_HEIGHT = 88, 38
_SMALLEST_FIGURE = 96
_FIGURE_BEHIND_PLATE = 190
_LEAST_SPEECH = (170, 62)


class Head(Enum):
    """Who stands at the head of the table."""

    NOBODY = auto()
    SERVANT = auto()
    """Takes only the room that the cards leave, and goes if that is too little."""
    CHAMPION = auto()
    """The cards give up a little of their height."""


class CardSpot(NamedTuple):
    """The centre of a card, and its height."""

    x: float
    y: float
    height: float

    @property
    def rect(self) -> QRectF:
        width = self.height * CARD_SHAPE
        return QRectF(self.x - width / 2, self.y - self.height / 2, width, self.height)


class HandArea(NamedTuple):
    cards: QRectF
    strip: QRectF
    """Under the cards: the total and the stake, and then the result."""

    @property
    def plate(self) -> QRectF:
        return self._halves()[0]

    @property
    def chips(self) -> QRectF:
        return self._halves()[1]

    def _halves(self) -> tuple[QRectF, QRectF]:
        half = self.strip.width() / 2
        return self.strip.adjusted(0, 0, -half - 1, 0), self.strip.adjusted(half + 1, 0, 0, 0)


class SeatArea(NamedTuple):
    hands: tuple[HandArea, ...]
    plaque: QRectF


class Layout:
    def __init__(
        self,
        width: float,
        height: float,
        seats: int,
        zoom: float,
        head: Head = Head.NOBODY,
        *,
        tray: bool = True,
    ) -> None:
        self.width, self.height = width, height
        self.unit = unit = max(0.94 * zoom, min(height / 600, width / 1100, 1.05 * zoom))
        """The scale of all that is lettered: the zoom, give or take a little for the room."""
        self._margin = 10 * unit
        self._strip = (44 if seats <= 3 else 38) * unit
        self._plaque = 46 * unit
        self._lettering = 56 * unit
        self._lift = 20 * unit
        self._column = (width - 2 * self._margin) / seats
        fixed = 3.7 * self._margin + self._strip + self._plaque + self._lettering
        cards_high = 2.4 if head is Head.CHAMPION else 2
        self.card_height = _stepped(
            min((height - fixed) / cards_high, 0.62 * min(self._column, width / 3) / CARD_SHAPE)
        )
        card_width = self.card_height * CARD_SHAPE
        # Spare height is shared between the dealer's margin and room for long hands.
        spare = height - fixed - 2 * self.card_height
        headroom = {Head.SERVANT: min(spare / 2, 0.3 * self.card_height)}
        headroom[Head.CHAMPION] = min(spare, 0.6 * self.card_height)
        top = 1.3 * self._margin + max(0.22 * spare, headroom.get(head, 0))
        spread = min(0.38 * width, 4.2 * card_width)
        self.dealer = QRectF((width - spread) / 2, top, spread, self.card_height)
        small = _stepped(max(self.card_height * 0.6, 76 * unit))
        aside = min(0.4 * width, spread / 2 + 140 * unit + small * CARD_SHAPE / 2)
        self.shoe = CardSpot(
            width / 2 + aside, 1.3 * self._margin + 0.22 * spare + 0.6 * small, small
        )
        self.tray = self.shoe._replace(x=width / 2 - aside)
        self.bank = QPointF(width / 2, -self._plaque)
        self._widest = 4.6 * card_width
        self.figure = QRectF()
        """A square that stands on the lettering, or nothing."""
        edge = self.lettering_y(width / 2) + 44 * unit - (0.8 * self._lift if seats > 1 else 0)
        reach = min(width / 2 - self._margin, 290 * unit)
        self.aside = QRectF(
            QPointF(width / 2 - reach, self.dealer.bottom() + 3 * unit),
            QPointF(width / 2 + reach, edge),
        )
        """Room for words over the lettering, where no card ever lies."""
        self.floor = QRectF(
            QPointF(0, self.lettering_y(width / 2) + 43 * unit), QPointF(width, height)
        )
        """All that lies in front of the lettering."""
        self.speech = self.aside
        """Room for the figure's words."""
        if head is not Head.NOBODY:
            self._stand_figure(head, tray)

    def lettering_y(self, x: float) -> float:
        """The top of the lettering, which follows the curve of the seats."""
        return self.dealer.bottom() + 11 * self.unit - self._rise(x)

    def deep_tray(self) -> QRectF:
        """For a tray seen from the side: all the height above the lettering."""
        width = 1.15 * self.tray.rect.width()
        left = self.tray.x - width / 2
        bottom = self.lettering_y(left) - 2 * self.unit
        top = max(0.4 * self._margin, bottom - 2.4 * width)
        return QRectF(left, top, width, bottom - top)

    def dealer_fan(self, count: int, *, marked: bool = False) -> list[CardSpot]:
        """Beside a figure, the dealer's cards start at its elbow."""
        spots = self.fan(self.dealer, count, marked=marked)
        if self.figure.isEmpty() or not spots:
            return spots
        shift = spots[0].rect.left() - self.dealer.left()
        return [spot._replace(x=spot.x - shift) for spot in spots]

    def dealer_plate(self, cards: Sequence[CardSpot]) -> QRectF:
        left = min((spot.rect.left() for spot in cards), default=self.dealer.center().x())
        if 0 < self.figure.width() < _FIGURE_BEHIND_PLATE * self.unit:
            left = self.figure.left() + 6 * self.unit
        width, height = _PLATE_WIDTH * self.unit, _PLATE_HEIGHT * self.unit
        return QRectF(
            left - width - 8 * self.unit,
            self.dealer.bottom() - height - self._lift / 4,
            width,
            height,
        )

    def seats(self, hands: Sequence[int]) -> list[SeatArea]:
        """`hands` counts each seat's hands. Seat 1 is on the right; a split seat gets more room."""
        shares = [1 + 0.6 * max(0, count - 1) for count in hands]
        share = min(self._widest, (self.width - 2 * self._margin) / sum(shares))
        right = (self.width + share * sum(shares)) / 2
        areas = []
        for count, part in zip(hands, shares, strict=True):
            areas.append(self._seat(right - part * share, part * share, max(1, count)))
            right -= part * share
        return areas

    def fan(self, area: QRectF, count: int, *, marked: bool = False) -> list[CardSpot]:
        """Cards as large as fit with every index showing, in as few rows as keep them large."""
        shown = _BADGE_HEIGHT if marked else _INDEX_HEIGHT

        def fit(rows: int) -> float:
            across = 1 + _INDEX_WIDTH * (ceil(count / rows) - 1)
            down = 1 + shown * (rows - 1)
            return min(self.card_height, area.width() / across / CARD_SHAPE, area.height() / down)

        if not count:
            return []
        rows = max(range(1, count + 1), key=lambda rows: fit(rows) * 0.86**rows)
        height = _stepped(fit(rows) + 0.01)
        width, across = height * CARD_SHAPE, ceil(count / rows)
        # A hand with room to spare leaves some of it as a gap between neighbours.
        tight, loose = ((area.width() * share - width) / max(1, across - 1) for share in (0.88, 1))
        step = min(_WIDEST_STEP * width, loose, max(tight, _INDEX_WIDTH * width))
        left = area.center().x() - step * (across - 1) / 2
        top = area.bottom() - height / 2 - shown * height * (ceil(count / across) - 1)
        return [
            CardSpot(left + step * (n % across), top + shown * height * (n // across), height)
            for n in range(count)
        ]

    def _stand_figure(self, head: Head, tray: bool) -> None:
        """In the middle if it can be, with the dealer's cards on its right and its words left."""
        unit, card_width = self.unit, self.card_height * CARD_SHAPE
        pile = self.shoe.rect.width() + 22 * unit
        inset = max(self._margin, self.width / 2 - 4.8 * card_width - pile)
        left, right = inset + pile * tray, self.width - inset - pile
        plate = (_PLATE_WIDTH + 4) * unit
        foot = self.lettering_y(self.width / 2)
        tallest = (1.8 if head is Head.CHAMPION else 1.2) * self.card_height
        side = int(min(foot - 2 * unit, tallest, right - left - plate - 2.1 * card_width))
        if side < _SMALLEST_FIGURE * unit and head is Head.SERVANT:
            return
        x = max(left + plate, min((self.width - side) / 2, right - 2.5 * card_width - side))
        self.figure = QRectF(round(x), round(foot) - side, side, side)
        self.dealer.setLeft(self.figure.right() + 2 * unit)
        self.dealer.setRight(min(right, self.dealer.left() + 3.6 * card_width))
        self.shoe = self.shoe._replace(x=right + pile / 2 + 4 * unit)
        self.tray = self.shoe._replace(x=self.width - self.shoe.x)
        top, plate_top = 4 * unit, self.dealer_plate([]).top()
        beside = QRectF(
            QPointF(max(left, x - 330 * unit), top), QPointF(x + 0.08 * side, plate_top - 2 * unit)
        )
        above = QRectF(
            QPointF(self.figure.right(), top), QPointF(right, self.dealer.top() - 2 * unit)
        )
        wide, high = (length * unit for length in _LEAST_SPEECH)
        rooms = (room for room in (beside, above) if room.width() > wide and room.height() > high)
        self.speech = next(rooms, self.aside)

    def _rise(self, x: float) -> float:
        return self._lift * (2 * x / self.width - 1) ** 2

    def _seat(self, left: float, width: float, count: int) -> SeatArea:
        gap = 4 * self.unit
        centre = left + width / 2
        bottom = self.height - self._margin - self._rise(centre)
        plaque_width = min(width - 2 * gap, 290 * self.unit)
        plaque = QRectF(
            centre - plaque_width / 2, bottom - self._plaque, plaque_width, self._plaque
        )
        top = self.lettering_y(centre) + self._lettering - 2.5 * gap
        room = QRectF(left, top, width, plaque.top() - 1.5 * gap - top)
        rows = 2 if count > 2 and width / count < 84 * self.unit else 1
        across = ceil(count / rows)
        strip = self._strip if rows == 1 else 0.62 * self._strip
        if rows > 1:  # in a tall window the rows stay together
            room.setTop(max(top, room.bottom() - rows * (1.7 * self.card_height + strip)))
        hands = []
        for index in range(count):
            cell_width, cell_height = width / across, room.height() / rows
            x = room.right() - cell_width * (index % across + 1)
            y = room.top() + cell_height * (index // across)
            side = gap * (1.5 if count == 1 else 0.6)
            cards = QRectF(x + side, y, cell_width - 2 * side, cell_height - strip - 1.5 * gap)
            strip_width = min(cell_width - side * 1.4, plaque_width)
            strip_left = x + (cell_width - strip_width) / 2
            hands.append(
                HandArea(cards, QRectF(strip_left, y + cell_height - strip, strip_width, strip))
            )
        return SeatArea(tuple(hands), plaque)


def _stepped(height: float) -> int:
    """Few distinct sizes mean few pictures to render."""
    return max(_SIZE_STEP, int(height // _SIZE_STEP) * _SIZE_STEP)
