"""A trial at the table: bets towards the tribute, the patron's power, and how it ends."""

from functools import partial

from PySide6.QtCore import Signal

from chaos_blackjack.campaign import trials
from chaos_blackjack.campaign.legal import bet_limits
from chaos_blackjack.campaign.powers import POWERS
from chaos_blackjack.campaign.run import Act, Stage
from chaos_blackjack.campaign.shrine import spoils_earned
from chaos_blackjack.controllers.ascension.readout import Readout
from chaos_blackjack.controllers.context import Context
from chaos_blackjack.controllers.round import RoundController
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.commands import Bet, Move, Twist, UsePower
from chaos_blackjack.engine.hand import best_total
from chaos_blackjack.engine.money import chips_text, is_ruined, largest_bet, signed_text
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.game.voices import round_occasion
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.people import Player
from chaos_blackjack.records.sitting import BetTerms
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.dialogs import TrialEndDialog, TwistDialog
from chaos_blackjack.views.ascension.trial import TrialScreen
from chaos_blackjack.views.dialogs.bet import BetDialog
from chaos_blackjack.views.table.controls import table_moves
from chaos_blackjack.views.widgets import sentence
from chaos_blackjack.words import narration
from chaos_blackjack.words.bends import entry_of
from chaos_blackjack.words.runs import cause_text, hint_text, spoils_lines

_ONWARD = {
    Stage.RESULT: "Next round",
    Stage.PASSED: "To the shrine",
    Stage.FORGIVEN: "Try again",
    Stage.DAEMON: "Ascend",
    Stage.SPAWN: "Face the verdict",
}


class TrialController(RoundController):
    left = Signal()
    """The trial is over, and the player has seen how."""

    screen: TrialScreen

    def __init__(self, context: Context, game: RunGame, title: str) -> None:
        run, model, host = game.run, TableModel(), context.roster.host()
        screen = TrialScreen(title, run, model, context.settings, context.card_art)
        super().__init__(
            game,
            model,
            screen,
            settings=context.settings,
            sound=context.sound,
            voices=context.voices,
            saver=context.saver,
        )
        self.context = context
        self.game, self._god, self._power = game, run.god, POWERS[run.god]
        champion = trials.champion(run)
        dealer = (champion and entry_of(champion.id)) or self._power
        model.seat(trials.rules(run), [Player(host.name, run.god, host.id)], dealer.god)
        self._readout = Readout(screen, model, run)
        model.happened.connect(self._on_event)
        screen.power_wanted.connect(self._on_power)
        context.attach_coach(self)

    def start(self, resumed: bool) -> None:
        super().start(resumed)
        if not resumed:
            self._readout.herald(self.game.run)

    def bet_terms(self, seat: int) -> BetTerms:
        run = self.game.run
        least, most = bet_limits(run)
        all_in = most == largest_bet(run.purse)
        return BetTerms(
            self.game.last_bet, least, most, lambda bet: self.game.fault(Bet(bet)), all_in
        )

    def present(self) -> None:
        screen = self.screen
        self._readout.catch_up(self.game.run, self.game.preview())
        hint = None if screen.folded else self.game.hint()
        screen.hint.say(hint_text(hint) if hint else "")
        self._show_power()
        super().present()

    def round_ended(self) -> None:
        stage, shown = self.game.run.stage, self.model.picture
        seat, rules = shown.seats[0], self.model.rules
        result = narration.seat_result_text(seat, shown, rules)
        if len(seat.hands) > 1:
            dealer = narration.hand_text(shown.dealer, rules)
            result = f"Dealer has {dealer}. In all, {narration.net_text(seat.net)}"
        self.screen.offer(result, (), _ONWARD[stage])
        self.remark(self._god, round_occasion(seat, streak=0))
        if stage is not Stage.RESULT:
            self._end_trial()

    def next_round(self) -> None:
        run = self.game.run
        if run.stage is Stage.RESULT:
            self.advance(partial(self.game.play, Act.CONTINUE))
        elif run.over or self.context.saved(partial(self.game.play, Act.CONTINUE)):
            self.left.emit()

    def _ask_for_bet(self, asked: ev.Asked) -> None:
        super()._ask_for_bet(asked)
        dialog, run = self.screen.dialog, self.game.run
        assert isinstance(dialog, BetDialog)

        def forecast() -> None:
            if dialog.amount:
                self._readout.forecast(run, dialog.amount)

        dialog.field.textChanged.connect(forecast)
        forecast()

    def _ask_for_move(self, asked: ev.Asked) -> None:
        screen, rescue = self.screen, self.game.awaits_rescue
        stand = screen.controls.buttons[Move.STAND]
        stand.set_label("Accept" if rescue else narration.move_name(Move.STAND, self.model.rules))
        screen.offer(self._status(asked), asked.moves)
        for move in table_moves(self.model.rules):
            screen.gates[move].set_fault(self.game.fault(move))
        if rescue:
            self.context.sound.play("prompt")
            return
        self.decision_shown.emit(self.game.sight())
        if self.game.twists():
            self._ask_for_twist(asked)

    def _status(self, asked: ev.Asked) -> str:
        shown, rules, preview = self.model.picture, self.model.rules, self.game.preview()
        assert preview
        hands = shown.seats[0].hands
        hand, loss = hands[asked.hand], signed_text(preview.loss[-1].total)
        which = f"Hand {asked.hand + 1}: " if len(hands) > 1 else ""
        if self.game.awaits_rescue:
            back = narration.total_text(*best_total(card.value for card in hand.cards[:-1]))
            choice = f"{self._power.name} back to {back}, or accept {loss}?"
            return f"{which}Bust on {hand.total}. {choice}"
        ours, theirs = (narration.hand_text(each, rules) for each in (hand, shown.dealer))
        limit = f", limit {self.game.rules.bust_over}" if self.game.rules.bust_over > 21 else ""
        stakes = f"win {signed_text(preview.win[-1].total)}, lose {loss}"
        return sentence(f"{which}{ours} against {theirs}{limit}: {stakes}")

    def _on_move(self, move: Move) -> None:
        if self.asked and not self.asked.betting and self.game.fault(move):
            self.screen.gates[move].explain()
        super()._on_move(move)

    def _show_power(self) -> None:
        run, screen = self.game.run, self.screen
        cost, twisting = trials.terms(run).power_cost, bool(self.game.twists())
        fault = None if twisting else self.game.fault(UsePower())
        screen.power.set_label("Change it…" if twisting else f"{self._power.name} · {cost}")
        screen.power_gate.set_fault(fault)
        refused = fault if run.stage is Stage.HAND else None
        screen.power_state.setText(sentence(refused) if refused else f"Costs {cost} favour")

    def _on_power(self) -> None:
        asked = self.asked
        if self.screen.dialog:
            return
        if self.playback.busy:
            self.playback.skip()
        elif asked and self.game.twists():
            self._ask_for_twist(asked)
        elif self.game.fault(UsePower()):
            self.screen.power_gate.explain()
        elif self._guard.allows(UsePower, len(self.game.events)):
            self.advance(partial(self.game.play, UsePower()))

    def _ask_for_twist(self, asked: ev.Asked) -> None:
        shown = self.model.picture
        assert shown.foreseen
        hand = shown.seats[0].hands[asked.hand]
        twists = self.game.twists()
        self.screen.ask(
            TwistDialog(shown.foreseen, hand, self.game.rules.bust_over, twists, self._twist)
        )

    def _twist(self, twist: Twist) -> None:
        self.advance(partial(self.game.play, twist))

    def _end_trial(self) -> None:
        run, cause = self.game.run, self.game.cause
        assert cause
        text = cause_text(run, cause)
        met = run.stage in (Stage.PASSED, Stage.DAEMON)
        heading = f"Trial {run.trial} {'passed' if met else 'failed'}"
        if run.stage is Stage.PASSED:
            earned = spoils_lines(spoils_earned(run))
            text += f" Spoils: {', '.join(f'{why.lower()} +{gain}' for why, gain in earned)}."
        elif run.stage is Stage.FORGIVEN:
            heading += ", and forgiven"
            text += (
                f" You keep your boons and play it again from {chips_text(trials.PURSE)} chips."
                f" The next failure ends the run."
            )
        emblem, colour = f"emblems/{run.god}", theme.WIN if met else theme.LOSS
        dialog = TrialEndDialog(emblem, heading, text, _ONWARD[run.stage], colour)
        dialog.accepted.connect(self.next_round)
        self.screen.ask(dialog)
        if met and (pace := self._readout.pace):
            self.screen.banner.proclaim(emblem, "The tribute is met!", theme.GOLD, pace)
            self.context.sound.play(run.god)
            self.screen.view.table.celebrate(run.god, 0, 0)

    def _on_event(self, event: ev.Event) -> None:
        if not self.model.hurried:
            for gate in (self.screen.power_gate, *self.screen.gates.values()):
                gate.wait()
        match event:
            case ev.Opened():
                self.screen.controls.say(None)
            case ev.BetPlaced() if is_ruined(self.model.picture.seats[0].purse):
                self.remark(self._god, "all_in")
            case ev.BetPlaced() if not self.game.run.played:
                self.remark(self._god, "greeting")
            case ev.Moved(move=Move.DOUBLE | Move.SPLIT as move):
                self.remark(self._god, move)
