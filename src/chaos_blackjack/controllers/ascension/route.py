"""Opening a door, and making an encounter's choice."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.campaign.run import Enter, RunCommand
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.views.ascension.route import RouteScreen
from chaos_blackjack.views.sound import Sound


class RouteController(QObject):
    left = Signal()

    def __init__(
        self, game: RunGame, model: RunModel, screen: RouteScreen, *, sound: Sound, saver: Saver
    ) -> None:
        super().__init__(screen)
        self._game, self._sound, self._saver = game, sound, saver
        screen.commanded.connect(self._send)
        model.show(game.run, game.hint())

    def _send(self, command: RunCommand) -> None:
        before = self._game.run
        if not self._saver.saved(partial(self._game.play, command)):
            return
        if isinstance(command, Enter):
            self._sound.play("door")
        elif self._game.run.corruption > before.corruption:
            self._sound.play("pact")
        else:
            self._sound.play("chips" if self._game.run.deck == before.deck else "mark")
        self.left.emit()
