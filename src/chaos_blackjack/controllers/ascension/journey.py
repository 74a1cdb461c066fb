"""Which of a run's screens is showing, and the tools that they share."""

from collections.abc import Callable

from chaos_blackjack.campaign.run import Act, Stage
from chaos_blackjack.campaign.seeds import seed_from
from chaos_blackjack.campaign.trials import TRIALS
from chaos_blackjack.controllers.ascension.shrine import ShrineController
from chaos_blackjack.controllers.ascension.trial import TrialController
from chaos_blackjack.controllers.context import Context
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.gods import God
from chaos_blackjack.storage.runs import Runs
from chaos_blackjack.views.ascension.boons import Slots
from chaos_blackjack.views.ascension.dialogs import BoonsDialog, DeckDialog
from chaos_blackjack.views.ascension.ending import EndingScreen
from chaos_blackjack.views.ascension.start import StartScreen
from chaos_blackjack.views.dialogs.base import Confirmation
from chaos_blackjack.views.keys import on_key
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.runs import summary


class Journey:
    """The host's. It lives as long as a screen that it has connected."""

    def __init__(
        self, context: Context, leave: Callable[[], object], open_rules: Callable[[], object]
    ) -> None:
        self._context, self._leave, self._open_rules = context, leave, open_rules
        self._host = context.roster.host()
        self._title = "Ascension" + (" · practice" if context.practice else "")

    def open(self) -> None:
        if game := RunGame.resume(self._context.database, self._host.id):
            self._show(game, resumed=True)
        else:
            self._show_start(self._host.patron, 1)

    def _show_start(self, god: God, tier: int) -> None:
        progress = Runs(self._context.database, self._host.id).progress()
        screen = StartScreen(self._title, progress, god, tier)
        screen.begun.connect(lambda god, tier, seed: self._begin(God(god), tier, seed))
        self._put_up(screen)

    def _begin(self, god: God, tier: int, seed: str = "") -> None:
        context = self._context

        def begin() -> None:
            chosen = seed or seed_from(context.next_seed())
            game = RunGame.begin(context.database, self._host.id, god, tier, chosen)
            context.sound.play(god)
            self._show(game)

        context.saved(begin)

    def _show(self, game: RunGame, resumed: bool = False) -> None:
        if game.run.over:
            self._show_ending(game)
        elif game.run.stage is Stage.SHRINE:
            shrine = ShrineController(self._context, game, self._title)
            shrine.left.connect(lambda: self._show(game))
            self._add_tools(shrine.screen, shrine.screen.slots, game, lambda: None)
            self._put_up(shrine.screen)
        else:
            trial = TrialController(self._context, game, self._title)
            trial.left.connect(lambda: self._show(game))
            self._add_tools(trial.screen, trial.screen.slots, game, trial.playback.skip)
            self._put_up(trial.screen)
            trial.start(resumed)

    def _show_ending(self, game: RunGame) -> None:
        context, run = self._context, game.run
        verdict = summary(run).verdict
        screen = EndingScreen(self._title, game.ending(), verdict)
        screen.again_wanted.connect(lambda: self._begin(run.god, run.tier))
        screen.change_wanted.connect(lambda: self._show_start(run.god, run.tier))
        self._put_up(screen)
        context.sound.play(run.god if run.won else "loss")
        context.saved(game.close)

    def _put_up(self, screen: Screen) -> None:
        screen.back_wanted.connect(lambda: self._leave())
        screen.add_tool("Rules", self._open_rules, Action.RULES)
        self._context.window.show_screen(screen)

    def _add_tools(
        self, screen: Screen, slots: Slots, game: RunGame, catch_up: Callable[[], object]
    ) -> None:
        def show(dialog: type[BoonsDialog | DeckDialog]) -> None:
            catch_up()  # or the dialog would tell what the table has not yet shown
            self._context.window.open_dialog(dialog(game.run))

        def abandon() -> None:
            catch_up()
            if game.run.over:
                self._show(game)
            else:
                self._ask_to_abandon(game)

        slots.opened.connect(lambda: show(BoonsDialog))
        for text, key, action in (
            ("Boons", Action.BOONS, lambda: show(BoonsDialog)),
            ("Deck", Action.DECK, lambda: show(DeckDialog)),
        ):
            screen.add_tool(text, action, key)
            on_key(screen, key, action)
        screen.add_tool("Abandon…", abandon)

    def _ask_to_abandon(self, game: RunGame) -> None:
        def abandon() -> None:
            if self._context.saved(lambda: game.play(Act.ABANDON)):
                self._show(game)

        text = (
            f"It ends here, at trial {game.run.trial} of {TRIALS}, and you become a Chaos "
            f"spawn. To keep it for later, go to the lobby instead."
        )
        self._context.window.open_dialog(
            Confirmation("Abandon this run?", text, "Abandon", abandon)
        )
