"""The table, its seats and its shoe, as far as playback has shown them."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.engine.events import Event, Opened, Settled
from chaos_blackjack.engine.picture import Picture, SeatPicture, ShoePicture, after, picture_of
from chaos_blackjack.engine.rules import CHAOS, Rules
from chaos_blackjack.gods import God
from chaos_blackjack.records.people import Player, Score
from chaos_blackjack.words.narration import event_text


class SeatModel(QObject):
    changed = Signal(int)
    """Gives the seat's number."""

    def __init__(self, number: int, player: Player) -> None:
        super().__init__()
        self.number = number
        self.player = player
        self.picture = SeatPicture(0)
        self.active_hand: int | None = None
        self.score: Score | None = None

    def show(self, picture: SeatPicture, active_hand: int | None) -> None:
        if (picture, active_hand) != (self.picture, self.active_hand):
            self.picture, self.active_hand = picture, active_hand
            self.changed.emit(self.number)


class ShoeModel(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.picture = ShoePicture()

    def show(self, picture: ShoePicture) -> None:
        if picture != self.picture:
            self.picture = picture
            self.changed.emit()


class TableModel(QObject):
    """Fed one event at a time, so that a total or a purse never spoils a reveal."""

    seated = Signal()
    """The rules and the seats are new."""
    jumped = Signal()
    """The picture was replaced without passing through the events between."""
    caught_up = Signal()
    """A hurry is over, and the picture is worth drawing again."""
    dealer_changed = Signal()
    scores_changed = Signal()
    happened = Signal(object)
    """An event, sent once every model shows it."""

    blind = False
    """Whether totals and numbers of cards are kept from the player."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.rules = CHAOS
        self.patron = God.KHORNE
        self.picture = Picture()
        self.seats: list[SeatModel] = []
        self.shoe = ShoeModel(self)
        self.events: list[Event] = []
        self.hurried = False

    def seat(self, rules: Rules, players: Sequence[Player], patron: God) -> None:
        """`patron` is the god in whose light the table stands."""
        self.rules, self.patron = rules, patron
        self.seats = [SeatModel(number, player) for number, player in enumerate(players)]
        self.picture, self.events = Picture(), []
        self.seated.emit()

    def set_scores(self, scores: Mapping[int, Score]) -> None:
        for seat in self.seats:
            seat.score = scores.get(seat.number)
        self.scores_changed.emit()

    def jump_to(self, events: Iterable[Event]) -> None:
        """Show a round as it stands after `events`, for resuming or for stepping back."""
        self.events = list(events)
        self._show(picture_of(self.events))
        self.jumped.emit()

    def apply(self, event: Event) -> None:
        if isinstance(event, Opened):
            self.events = []
        self.events.append(event)
        if isinstance(event, Settled) and (score := self.seats[event.seat].score):
            self.seats[event.seat].score = score.plus(event.result)
            self.scores_changed.emit()
        self._show(after(self.picture, event))
        self.happened.emit(event)

    def hurry_through(self, events: Iterable[Event]) -> None:
        """Apply events that go by too fast to be drawn or heard one by one."""
        self.hurried = True
        try:
            for event in events:
                self.apply(event)
        finally:
            self.hurried = False
        self.caught_up.emit()

    def describe(self, event: Event, picture: Picture) -> str:
        return event_text(event, picture, self.rules, [seat.player.label for seat in self.seats])

    def log(self) -> list[str]:
        """The round so far, in words."""
        lines, picture = [], Picture()
        for event in self.events:
            picture = after(picture, event)
            lines.append(self.describe(event, picture))
        return [line for line in lines if line]

    def _show(self, picture: Picture) -> None:
        old, self.picture = self.picture, picture
        self.shoe.show(picture.shoe)
        if (picture.dealer, picture.phase) != (old.dealer, old.phase):
            self.dealer_changed.emit()
        turn = picture.turn
        for seat, shown in zip(self.seats, picture.seats, strict=False):
            seat.show(shown, turn[1] if turn and turn[0] == seat.number else None)
