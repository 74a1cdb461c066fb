"""The sounds and flourishes that go with events."""

from PySide6.QtCore import QObject

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.effects import Goods
from chaos_blackjack.engine.result import Reason, Result
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.glory import Glory, win_grade
from chaos_blackjack.views.sound import Sound
from chaos_blackjack.views.table.scene import TableScene
from chaos_blackjack.words.narration import is_unpaid_win

_SOUNDS: dict[type, str] = {
    ev.BetPlaced: "chips",
    ev.Raised: "chips",
    ev.Tallied: "chips",
    ev.CardDealt: "card",
    ev.DealerDrew: "card",
    ev.HoleDealt: "card",
    ev.HoleTurned: "flip",
    ev.HoleShown: "flip",
    ev.Foreseen: "flip",
    ev.CardRemoved: "sweep",
    ev.Refilled: "shuffle",
    ev.Offered: "pact",
    ev.CardChanged: "mark",
}
_WINS = {
    Glory.FINE: "win_fine",
    Glory.GREAT: "win_great",
    Glory.MIGHTY: "win_mighty",
    Glory.GODLIKE: "win_godlike",
}


class Accompaniment(QObject):
    def __init__(self, model: TableModel, scene: TableScene, sound: Sound) -> None:
        super().__init__(scene)
        self._model, self._scene, self._sound = model, scene, sound
        model.happened.connect(self._accompany)
        sound.follow(model.patron)

    def _accompany(self, event: ev.Event) -> None:
        if isinstance(event, ev.Closed):
            self._sound.play(self._closing_sound())
        elif isinstance(event, ev.Enraged):  # too great a moment to be hurried past
            self._sound.play("enrage")
        elif self._model.hurried:
            return
        elif isinstance(event, ev.Opened):
            self._sound.play("sweep" if event.discarded else "shuffle")
        elif isinstance(event, ev.Moved) and event.paid:
            self._sound.play("chips")
        elif isinstance(event, ev.Settled) and _is_glorious(event):
            self._scene.celebrate(
                self._model.seats[event.seat].player.patron, event.seat, event.hand
            )
        elif isinstance(event, ev.Gained):
            self._sound.play("pact" if event.goods is Goods.CORRUPTION else "chips")
        elif name := _SOUNDS.get(type(event)):
            self._sound.play(name)

    def _closing_sound(self) -> str:
        people = [seat for seat in self._model.seats if seat.player.human]
        grades = (win_grade(seat.picture.net, seat.picture.bet) for seat in people)
        grade = max(grades, default=Glory.NONE)
        if grade >= Glory.GREAT:  # more than a god's flourish can say
            return _WINS[grade]
        for seat in people:
            if any(hand.settled and _is_glorious(hand.settled) for hand in seat.picture.hands):
                return seat.player.patron
        net = sum(seat.picture.net for seat in people)
        if net < 0:
            return "loss"
        won = net or any(is_unpaid_win(seat.picture) for seat in people)
        return _WINS.get(grade, "win") if won else "push"


def _is_glorious(settled: ev.Settled) -> bool:
    special = settled.reason in (Reason.BLACKJACK, Reason.TRICK)
    return special and settled.result is Result.WIN
