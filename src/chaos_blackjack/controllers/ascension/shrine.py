"""The shrine: all that can be taken, bought or changed between trials."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.run import Act, Alter, Buy, Run, RunCommand, Stage, Take
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.engine.effects import Change
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.views.ascension.shrine import ShrineScreen
from chaos_blackjack.views.sound import Sound


class ShrineController(QObject):
    left = Signal()
    """For the doors or the table."""

    def __init__(
        self, game: RunGame, model: RunModel, screen: ShrineScreen, *, sound: Sound, saver: Saver
    ) -> None:
        super().__init__(screen)
        self._game, self._model, self._screen = game, model, screen
        self._sound, self._saver = sound, saver
        screen.commanded.connect(self._send)
        screen.turned.connect(self._show)
        self._show()

    def _show(self) -> None:
        run = self._game.run
        self._screen.settle_on(run)
        self._model.show(run, self._game.hint(self._screen.step.hints))

    def _send(self, command: RunCommand) -> None:
        game, before = self._game, self._game.run
        if not self._saver.saved(partial(game.play, command)):
            return
        if game.run.stage is not Stage.SHRINE:
            self.left.emit()
            return
        self._show()
        self._sound.play(_sound_of(before, command))
        self._screen.tell_done(before, command)


def _sound_of(run: Run, command: RunCommand) -> str:
    match command:
        case Take(boon):
            return BOONS[boon].god if boon in BOONS else run.god
        case Act.SEAL | Act.BIND:
            return "pact"
        case Alter(Change.MARK) | Act.PURIFY:
            return "mark"
        case Act.REROLL:
            return "shuffle"
        case Act.SKIP | Buy():
            return "chips"
    return "flip"
