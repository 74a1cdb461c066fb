"""The shrine: boons, rerolls and changes to the deck."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.run import Act, Alter, RunCommand, Stage, Take
from chaos_blackjack.campaign.trials import terms
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.views.ascension.shrine import ShrineScreen
from chaos_blackjack.views.sound import Sound


class ShrineController(QObject):
    left = Signal()
    """The trial has begun."""

    def __init__(
        self, game: RunGame, model: RunModel, screen: ShrineScreen, *, sound: Sound, saver: Saver
    ) -> None:
        super().__init__(screen)
        self._game, self._model, self._screen = game, model, screen
        self._sound, self._saver = sound, saver
        screen.commanded.connect(self._send)
        screen.offer_chosen.connect(self._take)
        model.show(game.run, game.hint())

    def _take(self, place: int) -> None:
        run = self._game.run
        boon = run.offers[place]
        if len(run.boons) < terms(run).slots:
            self._send(Take(boon.id))
        else:
            self._screen.ask_to_replace(boon, lambda old: self._send(Take(boon.id, old)))

    def _send(self, command: RunCommand) -> None:
        game = self._game
        if not self._saver.saved(partial(game.play, command)):
            return
        if game.run.stage is not Stage.SHRINE:
            self.left.emit()
            return
        self._model.show(game.run, game.hint())
        match command:
            case Take(boon):
                self._sound.play(BOONS[boon].god if boon in BOONS else game.run.god)
                self._screen.tell_taken(boon)
            case Alter():
                self._sound.play("flip")
                self._screen.tell_altered(command)
            case Act.REROLL:
                self._sound.play("shuffle")
            case Act.SKIP:
                self._sound.play("chips")
