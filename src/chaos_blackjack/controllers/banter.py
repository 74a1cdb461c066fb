"""What the dealer and the bots say."""

from PySide6.QtCore import QObject

from chaos_blackjack.engine import events as ev
from chaos_blackjack.game.voices import TableTalk, Voices
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.views.table.view import TableView


class Banter(QObject):
    """An exam is silent, and a champion's lines are its trial's business."""

    def __init__(self, model: TableModel, view: TableView, voices: Voices) -> None:
        super().__init__(view)
        self._model, self._view, self._voices = model, view, voices
        self._talk = TableTalk()
        view.first_painted.connect(self._greet)
        model.happened.connect(self._on_event)

    def _greet(self) -> None:
        if self._view.table.has_servant and not self._model.picture.dealt:
            self._view.say(self._voices.line(self._model.patron, "servant_greeting"))

    def _on_event(self, event: ev.Event) -> None:
        if not (isinstance(event, ev.Closed) and self._view.table.has_servant):
            return
        seats = self._model.seats
        people = [seat.picture for seat in seats if seat.player.human]
        bots = {seat.number: seat.picture for seat in seats if not seat.player.human}
        match self._talk.after_round(people, bots):
            case None, str(occasion):
                self._view.say(self._voices.line(self._model.patron, occasion))
            case int(number), str(occasion):
                bot = seats[number].player
                self._view.say_for(bot, self._voices.line(bot.patron, occasion))
