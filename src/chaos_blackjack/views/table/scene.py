"""The card table: keeps the props in step with the models."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.picture import HandPicture
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.glory import Glory, win_grade
from chaos_blackjack.views import memory, theme
from chaos_blackjack.views.table import captions, timing
from chaos_blackjack.views.table.card_art import CardArt
from chaos_blackjack.views.table.chips import Stake
from chaos_blackjack.views.table.figure import Look, Mood, Presence, mood
from chaos_blackjack.views.table.flourish import flourish
from chaos_blackjack.views.table.layout import CardSpot, HandArea, Head, Layout, SeatArea
from chaos_blackjack.views.table.motion import Motion
from chaos_blackjack.views.table.plates import Pile, Plate, Spotlight
from chaos_blackjack.views.table.props import Props
from chaos_blackjack.views.table.surface import Surface, lettered
from chaos_blackjack.views.widgets import Zooming

if TYPE_CHECKING:
    from chaos_blackjack.views.table.acclaim import Acclaim

# From the stone upwards.
_FURNITURE, _CARDS, _PLATES, _CHIPS = 1, 10, 100, 101
_PILE_TOPS = ("shoe", "tray")


class TableScene(QGraphicsScene, Zooming):
    acclaimed = Signal()
    """A win's banner has gone up."""

    def __init__(self, model: TableModel, card_art: CardArt, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.motion = Motion(self)
        self.layout = Layout(960, 460, 1, 1)
        self.props = Props(self, self.motion, card_art, 1, 1)
        self.figure = Presence(self, self.motion, self.layout)
        self._champion: Look | None = None
        self.acclaim: Acclaim | None = None
        self._model, self._art = model, card_art
        self._size, self._ratio, self._zoom = QSizeF(), 1.0, 1.0
        self._areas: list[SeatArea] = []
        self._surface: Surface | None = None
        self.lettering = QGraphicsPixmapItem()
        self.lettering.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.addItem(self.lettering)
        self.figure.spoke.connect(self._share_the_edge)
        self._idle = QTimer(self, interval=1)
        self._idle.timeout.connect(self._use_idle_moment)
        self._awake = False
        self.motion.rested.connect(self._idle.start)
        card_art.changed.connect(self._rebuild)
        model.seated.connect(self._on_seated)
        model.jumped.connect(self._jump)
        model.caught_up.connect(self._show_all)
        model.dealer_changed.connect(self._show_dealer)
        model.scores_changed.connect(self._show_plaques)
        model.shoe.changed.connect(self._show_shoe)
        model.happened.connect(self._on_event)

    def fit(self, size: QSizeF, ratio: float) -> None:
        if (size, ratio, theme.zoom()) != (self._size, self._ratio, self._zoom):
            self._size, self._ratio, self._zoom = size, ratio, theme.zoom()
            self.setSceneRect(QRectF(QPointF(), size))
            self._rebuild()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._surface:
            painter.drawPixmap(0, 0, self._surface.pixmap)

    def wake(self) -> None:
        """The table has been painted, and what could wait for that may be rendered."""
        self.figure.wake()
        self._awake = True
        self._idle.start()

    def rezoom(self) -> None:
        """The size may stay as it is, as in full screen."""
        QTimer.singleShot(timing.RESIZE_SETTLES_MS, self, lambda: self.fit(self._size, self._ratio))

    def show_champion(self, look: Look) -> None:
        first, self._champion = self._champion is None, look
        if first:
            self._rebuild()
        self._show_figure()

    def celebrate(self, god: God, seat: int, hand: int) -> None:
        if self._areas:
            centre = self._middle(self._areas[seat].hands[hand].cards)
            sparks = flourish(self, god, centre, self.layout.card_height, self._ratio)
            self.motion.run(sparks, timing.FLOURISH, sparks)

    @property
    def has_servant(self) -> bool:
        """Even if the window has no room to show it."""
        return self._head is Head.SERVANT

    def _middle(self, cards: QRectF) -> QPointF:
        return QPointF(cards.center().x(), cards.bottom() - self.layout.card_height / 2)

    @property
    def _ready(self) -> bool:
        return (
            not self._size.isEmpty() and bool(self._model.picture.seats) and not self._model.hurried
        )

    def _on_seated(self) -> None:
        for seat in self._model.seats:
            seat.changed.connect(self._show_seat)
        self._rebuild()

    def _rebuild(self) -> None:
        if self._size.isEmpty() or not self._model.seats:
            return
        self.props.clear()
        size, seats = self._size, len(self._model.seats)
        self.layout = Layout(
            size.width(), size.height(), seats, self._zoom, self._head, tray=self._has_tray
        )
        self.figure.place(self.layout, self._ratio)
        self.props = Props(self, self.motion, self._art, self.layout.unit, self._ratio)
        self._art.use_size(self.layout.card_height, self._ratio)
        self._paint_surface()
        self._show_figure()
        self._jump()

    @property
    def _head(self) -> Head:
        if self._model.blind:
            return Head.NOBODY
        return Head.CHAMPION if self._champion else Head.SERVANT

    def _servant(self, mood: Mood) -> Look:
        return Look(f"dealers/{self._model.patron}-{mood}")

    def _show_figure(self) -> None:
        people = [seat.picture for seat in self._model.seats if seat.player.human]
        self.figure.show(self._champion or self._servant(mood(self._model.picture, people)))

    def _show_win(self) -> None:
        """The greatest among the people's, from when the round closes until the next opens."""
        model = self._model
        over = model.picture.phase is Phase.OVER and not model.blind
        grades = {
            seat: win_grade(seat.picture.net, seat.picture.bet)
            for seat in model.seats
            if over and seat.player.human
        }
        if not over:
            self._clear_win()
        elif not self.acclaim and max(grades.values(), default=Glory.NONE) > Glory.PLAIN:
            from chaos_blackjack.views.table.acclaim import Acclaim

            seat = max(grades, key=lambda seat: (grades[seat], seat.picture.net))
            area = self._areas[seat.number]
            centre = QPointF(area.plaque.center().x(), self._middle(area.hands[0].cards).y())
            self.acclaim = Acclaim(self, self.motion, self.layout, self._ratio)
            self.acclaim.show(seat.player.patron, grades[seat], seat.picture.net, centre)
            self._share_the_edge()
            self.acclaimed.emit()

    def _clear_win(self) -> None:
        if self.acclaim:
            self.acclaim.clear()
            self.acclaim = None
            self._share_the_edge()

    def _paint_surface(self) -> None:
        lines = captions.table_lettering(self._model.rules)
        self._surface = Surface(self._model.patron, self.layout, self._ratio)
        self.update()
        pixmap, corner = lettered(lines, self.layout, self._ratio)
        self.lettering.setPixmap(pixmap)
        self.lettering.setPos(corner)

    def _share_the_edge(self) -> None:
        """A remark comes before a banner, and a banner before the rules."""
        spoken = self.figure.speaks_on_the_edge
        self.lettering.setVisible(not (spoken or self.acclaim))
        if self.acclaim:
            self.acclaim.banner.setVisible(not spoken)

    def _jump(self) -> None:
        self.props.clear()
        self._show_all()

    def _show_all(self) -> None:
        self._clear_win()
        self._areas = []
        if self._ready:
            with self.motion.at_once():
                self._show_shoe()
                self._show_dealer()
                self._show_seat(0)
                self._tidy()

    def _on_event(self, event: ev.Event) -> None:
        if isinstance(event, ev.Closed) and self.has_servant:
            self.figure.hush()  # an old line would not suit the new pose
        if not self._ready:
            return
        self._tidy()
        if isinstance(event, ev.Settled | ev.InsuranceSettled) and event.net > 0:
            area = self._areas[event.seat]
            pot = area.hands[0].chips
            self.props.place_sign(
                "winnings", Stake(event.net), pot, _CHIPS, source=self.layout.bank
            )
            self.props.remove_sign("winnings", area.plaque.topLeft())

    def _tidy(self) -> None:
        """Sweep up the cards that have left, light the deciding ones, and show the foreseen."""
        picture, layout = self._model.picture, self.layout
        hands = [picture.dealer, *(hand for seat in picture.seats for hand in seat.hands)]
        keep: set[Hashable] = {laid.serial for hand in hands for laid in hand.laid}
        if picture.foreseen:
            # Under the serial that it will be dealt with, so that the same item flies on.
            spot = layout.shoe
            if picture.phase is Phase.BETTING:  # it is the player's first
                [spot] = layout.fan(layout.seats([1])[0].hands[0].cards, 1)
            self.props.place_card(picture.dealt, picture.foreseen, spot, _CARDS, layout.shoe)
            keep.add(picture.dealt)
        self.props.sweep_cards({*keep, *_PILE_TOPS}, layout.tray if self._has_tray else layout.shoe)
        lit = captions.deciding_cards(picture)
        for key, item in self.props.cards.items():
            item.light(key in lit)
        self._show_figure()
        self._show_win()
        self._idle.start()

    @property
    def _has_tray(self) -> bool:
        return bool(self._model.rules.cut_percent)

    def _show_shoe(self) -> None:
        if not self._ready:
            return
        shoe, layout = self._model.shoe.picture, self.layout
        if self._model.blind:
            self._show_blind_shoe()
            return
        piles = [("shoe", layout.shoe, shoe.left), ("tray", layout.tray, shoe.discarded)]
        for key, spot, count in piles[: 1 + self._has_tray]:
            stand = Pile.around(spot.rect, layout.unit, self._has_tray and key == "shoe")
            self.props.place_sign(key, Pile(shoe, key == "tray"), stand, _FURNITURE)
            with self.motion.at_once():
                self.props.place_card(key, None, spot, _FURNITURE + 1, spot)
            self.props.cards[key].setVisible(count > 0)

    def _show_blind_shoe(self) -> None:
        from chaos_blackjack.views.table.blind import BlindShoe
        from chaos_blackjack.views.table.tray import Tray

        shoe, layout = self._model.shoe.picture, self.layout
        tray = Tray(shoe.discarded, self._model.rules.decks)
        self.props.place_sign("tray", tray, layout.deep_tray(), _FURNITURE)
        stand = BlindShoe.around(layout.shoe.rect, layout.unit)
        self.props.place_sign("shoe", BlindShoe(shoe.past_cut_card), stand, _FURNITURE)
        with self.motion.at_once():
            self.props.place_card("shoe", None, layout.shoe, _FURNITURE + 1, layout.shoe)

    def _show_dealer(self) -> None:
        if not self._ready:
            return
        dealer = self._model.picture.dealer
        spots = self.layout.dealer_fan(len(dealer.laid), marked=_is_marked(dealer))
        wait = self._lay(dealer, spots)
        if plate := self._total_plate(dealer, owner=_("Dealer")):
            self.props.place_sign(
                "dealer", plate, self.layout.dealer_plate(spots), _PLATES, wait=wait
            )
        else:
            self.props.remove_sign("dealer")

    def _show_seat(self, changed: int) -> None:
        """A split moves the neighbours too."""
        if not self._ready:
            return
        old = self._areas
        self._areas = self.layout.seats([len(seat.hands) for seat in self._model.picture.seats])
        for number, area in enumerate(self._areas):
            if number == changed or area not in old:
                self._draw_seat(number, area)

    def _show_plaques(self) -> None:
        if not self._ready:
            return
        for seat, area in zip(self._model.seats, self._areas, strict=False):
            self.props.place_sign(
                ("plaque", seat.number), captions.plaque(seat), area.plaque, _PLATES
            )

    def _draw_seat(self, number: int, area: SeatArea) -> None:
        seat = self._model.seats[number]
        hands = self._model.picture.seats[number].hands
        self.props.place_sign(("plaque", number), captions.plaque(seat), area.plaque, _PLATES)
        for index in range(self._model.rules.max_hands):
            if index < len(hands):
                self._draw_hand(number, index, hands[index], area)
            else:
                self.props.remove_sign(("plate", number, index))
                self.props.remove_sign(("chips", number, index))
        self.props.remove_sign(("turn", number))
        if seat.active_hand is not None and seat.active_hand < len(hands) and hands[0].laid:
            frame = self._frame(area.hands[seat.active_hand], hands[seat.active_hand])
            self.props.place_sign(
                ("turn", number), Spotlight(seat.player.patron), frame, _FURNITURE
            )

    def _frame(self, area: HandArea, hand: HandPicture) -> QRectF:
        frame = area.strip
        for spot in self.layout.fan(area.cards, len(hand.laid), marked=_is_marked(hand)):
            frame = frame.united(spot.rect)
        grow = 4 * self.layout.unit
        return frame.adjusted(-grow, -2 * grow, grow, grow)

    def _draw_hand(self, number: int, index: int, hand: HandPicture, seat: SeatArea) -> None:
        model, area = self._model, seat.hands[index]
        wait = self._lay(hand, self.layout.fan(area.cards, len(hand.laid), marked=_is_marked(hand)))
        plate, chips = ("plate", number, index), ("chips", number, index)
        purse = seat.plaque.topLeft()
        if result := self._result_plate(hand):
            self.props.place_sign(plate, result, area.strip, _PLATES)
            lost = hand.settled and hand.settled.net < 0
            self.props.remove_sign(chips, self.layout.bank if lost else purse)
            return
        if total := self._total_plate(hand, model.seats[number].active_hand == index):
            self.props.place_sign(plate, total, area.plate, _PLATES, wait=wait)
        else:
            self.props.remove_sign(plate)
        self.props.place_sign(chips, Stake(hand.stake), area.chips, _CHIPS, source=purse)

    def _total_plate(
        self, hand: HandPicture, active: bool = False, owner: str = ""
    ) -> Plate | None:
        if self._model.blind:
            from chaos_blackjack.views.table import blind

            return blind.status_plate(hand)
        return captions.total_plate(hand, self._model.rules, active, owner) if hand.laid else None

    def _result_plate(self, hand: HandPicture) -> Plate | None:
        if self._model.blind:
            from chaos_blackjack.views.table import blind

            return blind.result_plate(hand, self._model.picture, self._model.rules)
        return captions.result_plate(hand, self._model.picture, self._model.rules)

    def _lay(self, hand: HandPicture, spots: list[CardSpot]) -> float:
        """Gives how long until the cards' total can be told."""
        waits = [
            self.props.place_card(serial, card, spot, _CARDS + place, self.layout.shoe)
            for place, ((serial, card), spot) in enumerate(zip(hand.laid, spots, strict=True))
        ]
        return max(waits, default=0)

    def _use_idle_moment(self) -> None:
        """One card's worth of rendering at a time, and none while anything moves."""
        blurred = next((item for item in self.props.cards.values() if item.blurred), None)
        if self.motion.busy or not (self._awake and self._ready):
            self._idle.stop()
        elif blurred:
            blurred.sharpen()
        elif not (self._warm_servant() or self._art.warm_one()):
            self._idle.stop()
            if self._model.picture.phase is Phase.OVER:
                memory.trim()

    def _warm_servant(self) -> bool:
        return self.has_servant and any(self.figure.warm(self._servant(each)) for each in Mood)


def _is_marked(hand: HandPicture) -> bool:
    return any(laid.card and laid.card.mark for laid in hand.laid)
