"""A trial at the table: bets towards the tribute, the patron's power, and how it ends."""

from functools import partial

from PySide6.QtCore import Signal

from chaos_blackjack.campaign.legal import bet_limits
from chaos_blackjack.campaign.run import Act, Stage
from chaos_blackjack.controllers.ascension.champion import ChampionVoice
from chaos_blackjack.controllers.round import RoundController
from chaos_blackjack.controllers.table_parts import TableParts
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.commands import Bet, Move, UsePower
from chaos_blackjack.engine.money import is_ruined, largest_bet
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.game.voices import round_occasion
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.sitting import BetTerms
from chaos_blackjack.views.ascension.trial import TrialScreen


class TrialController(RoundController):
    left = Signal()
    """The trial is over, and the player has seen how."""

    screen: TrialScreen

    def __init__(
        self,
        game: RunGame,
        model: TableModel,
        screen: TrialScreen,
        parts: TableParts,
        *,
        run_model: RunModel,
    ) -> None:
        super().__init__(game, model, screen, parts)
        self.game, self._run_model, self._god = game, run_model, game.run.god
        model.happened.connect(self._on_event)
        ChampionVoice(run_model, model, screen.view, parts.voices)
        screen.offered.connect(self._send)
        screen.power_wanted.connect(self._on_power)

    def start(self, resumed: bool) -> None:
        super().start(resumed)
        if not resumed:
            self.screen.herald()

    def bet_terms(self, seat: int) -> BetTerms:
        game = self.game
        least, most = bet_limits(game.run)
        all_in = most == largest_bet(game.run.purse)
        return BetTerms(game.last_bet, least, most, lambda bet: game.fault(Bet(bet)), all_in)

    def present(self) -> None:
        game = self.game
        hint = None if self.screen.folded else game.hint()  # or it would be spent unseen
        self._run_model.show(game.run, hint, game.sight() if game.run.stage is Stage.HAND else None)
        super().present()

    def round_ended(self) -> None:
        self.screen.show_outcome()
        self.remark(self._god, round_occasion(self.model.picture.seats[0], streak=0))
        if cause := self.game.cause:
            self.screen.tell_trial_ended(cause, self.next_round)
        elif not self.game.fault(Act.CONCEDE):
            self.screen.offer_to_concede(self.next_round, self._concede)
        if self.game.run.tribute_met:
            self._sound.play(self._god)

    def next_round(self) -> None:
        run = self.game.run
        if run.stage is Stage.RESULT:
            self.advance(partial(self.game.play, Act.CONTINUE))
        elif run.over or self._saver.saved(partial(self.game.play, Act.CONTINUE)):
            self.left.emit()

    def _concede(self) -> None:
        if self._saver.saved(partial(self.game.play, Act.CONCEDE)):
            self.present()

    def _ask_for_move(self, asked: ev.Asked) -> None:
        if self.game.awaits_rescue:  # which the coach has nothing to say about
            self.screen.ask_for_move(asked)
            self._sound.play("prompt")
        else:
            super()._ask_for_move(asked)
            if twists := self.game.twists():
                self.screen.ask_for_twist(twists, self._send)

    def _on_power(self) -> None:
        if self.playback.busy:
            self.playback.skip()
        elif twists := self.game.twists():
            self.screen.ask_for_twist(twists, self._send)
        elif self.game.fault(UsePower()):
            self.screen.explain_power()
        elif self._guard.allows(UsePower, len(self.game.events)):
            self._send(UsePower())

    def _on_event(self, event: ev.Event) -> None:
        match event:
            case ev.Opened():
                self.screen.controls.say(None)
            case ev.BetPlaced() if is_ruined(self.model.picture.seats[0].purse):
                self.remark(self._god, "all_in")
            case ev.BetPlaced() if not self._run_model.run.played:
                self.remark(self._god, "greeting")
            case ev.Moved(move=Move.DOUBLE | Move.SPLIT as move):
                self.remark(self._god, move)
