"""Beginning a run, abandoning one, and going on after a win."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.campaign.run import Act
from chaos_blackjack.campaign.seeds import seed_from
from chaos_blackjack.controllers.saver import Saver
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.gods import God
from chaos_blackjack.views.ascension.ending import EndingScreen
from chaos_blackjack.views.ascension.start import StartScreen
from chaos_blackjack.views.ascension.tools import RunTools
from chaos_blackjack.views.sound import Sound


class StartController(QObject):
    begun = Signal(object)
    """Gives the game, once it is saved."""

    def __init__(
        self,
        begin: Callable[[God, int, str], RunGame],
        screen: StartScreen | EndingScreen,
        *,
        next_seed: Callable[[], int],
        sound: Sound,
        saver: Saver,
    ) -> None:
        super().__init__(screen)
        self._begin, self._next_seed, self._sound, self._saver = begin, next_seed, sound, saver
        screen.run_wanted.connect(self._start)

    def _start(self, god: God, tier: int, seed: str) -> None:
        def start() -> None:
            game = self._begin(God(god), tier, seed or seed_from(self._next_seed()))
            self._sound.play(god)
            self.begun.emit(game)

        self._saver.saved(start)


class AbandonController(QObject):
    ended = Signal()

    def __init__(self, game: RunGame, tools: RunTools, *, saver: Saver) -> None:
        super().__init__(tools)
        self._game, self._tools, self._saver = game, tools, saver
        tools.abandon_wanted.connect(self._ask)

    def _ask(self) -> None:
        if self._game.run.over:
            self.ended.emit()
        else:
            self._tools.ask_to_abandon(self._abandon)

    def _abandon(self) -> None:
        if self._saver.saved(partial(self._game.play, Act.ABANDON)):
            self.ended.emit()


class EndingController(QObject):
    """A run that may go on is kept until the player turns to another."""

    gone_on = Signal()
    left = Signal()

    def __init__(self, game: RunGame, screen: EndingScreen, *, saver: Saver) -> None:
        super().__init__(screen)
        self._game, self._saver = game, saver
        screen.endless_wanted.connect(self._go_on)
        screen.change_wanted.connect(self._leave)

    def start(self) -> None:
        if self._game.fault(Act.GO_ON):
            self._saver.saved(self._game.close)

    def _go_on(self) -> None:
        if self._saver.saved(partial(self._game.play, Act.GO_ON)):
            self.gone_on.emit()

    def _leave(self) -> None:
        if self._saver.saved(self._game.close):
            self.left.emit()
