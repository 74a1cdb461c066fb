"""A sitting at one of the three tables: bets from the purse, tallies, ruin and leaving."""

from functools import partial

from PySide6.QtCore import Signal

from chaos_blackjack.controllers.context import Context
from chaos_blackjack.controllers.round import RoundController
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.ceiling import CEILING
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.money import CHIP, chips_text, is_ruined, largest_bet
from chaos_blackjack.engine.state import bet_fault
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.game.voices import round_occasion, verdict_occasion
from chaos_blackjack.models.table import SeatModel, TableModel
from chaos_blackjack.views.dialogs.bet import BetTerms
from chaos_blackjack.views.dialogs.verdict import RuinDialog, Verdict
from chaos_blackjack.views.screens.table import TableScreen
from chaos_blackjack.words import narration


class TableController(RoundController):
    left = Signal(object)
    """Gives the verdicts."""

    def __init__(self, context: Context, game: TableGame) -> None:
        model = TableModel()
        title = f"{narration.table_name(game.rules.table)} table"
        title += " · practice, not saved" if context.practice else ""
        screen = TableScreen(title, game.rules, model, context.settings, context.card_art)
        super().__init__(context, game, model, screen)
        self.game = game
        self._judged: set[int] = set()
        model.seat(game.rules, game.players, context.roster.host().patron)
        self._people = [seat for seat in model.seats if seat.player.human]
        self._in_front = self._people[0] if self._people else None
        model.happened.connect(self._on_event)
        model.tallies_changed.connect(self._show_tally)
        model.set_tallies(game.tallies())
        screen.back_wanted.connect(self._leave)
        screen.controls.reset_wanted.connect(self._ask_to_reset)

    def bet_terms(self, seat: int) -> BetTerms:
        shown = self.model.seats[seat]
        purse = shown.picture.purse
        question = f"{shown.player.label}, your bet. Purse: {chips_text(purse)}"
        fault = partial(bet_fault, purse=purse)
        return BetTerms(question, self.game.last_bet(seat), CHIP, largest_bet(purse), fault)

    def present(self) -> None:
        if self.asked:
            self._in_front = self.model.seats[self.asked.seat]
            self._show_tally()
        super().present()

    def round_ended(self) -> None:
        played = [seat for seat in self._people if seat.picture.bet]
        self.screen.offer(self._outcome(played), (), "Next round")
        if played:
            seat = max(played, key=lambda seat: abs(seat.picture.net))
            self.remark(
                seat.player.patron,
                round_occasion(seat.picture, self.game.memories[seat.number].streak),
            )
        pictures = [(seat.player, seat.picture) for seat in self.model.seats]
        if full := [who for who, seat in pictures if seat.bet and seat.purse >= CEILING]:
            self.context.window.toast(narration.ceiling_text([who.label for who in full]))
        self._judge_the_ruined()

    def next_round(self) -> None:
        self.advance(self.game.next_round)

    def _outcome(self, played: list[SeatModel]) -> str:
        if len(played) == 1 and len(played[0].picture.hands) == 1:
            return narration.seat_result_text(
                played[0].picture, self.model.picture, self.game.rules
            )
        results = [
            f"{seat.player.label} {narration.net_text(seat.picture.net)}"
            + " with insurance" * bool(seat.picture.insurance_net)
            for seat in played
        ]
        dealer = f"Dealer has {narration.hand_text(self.model.picture.dealer, self.game.rules)}"
        return " · ".join([dealer, *results])

    def _on_event(self, event: ev.Event) -> None:
        match event:
            case ev.Opened():
                self._judged.clear()
                self.screen.controls.say(None)
            case ev.BetPlaced(number) if (seat := self.model.seats[number]).player.human:
                if is_ruined(seat.picture.purse):
                    self.remark(seat.player.patron, "all_in")
                elif not self.game.memories[number].rounds:
                    self.remark(seat.player.patron, "greeting")
            case ev.Moved(number, _, Move.DOUBLE | Move.SPLIT as move):
                if self.model.seats[number].player.human:
                    self.remark(self.model.seats[number].player.patron, move)

    def _judge_the_ruined(self) -> None:
        for seat in self._people:
            if is_ruined(seat.picture.purse) and seat.number not in self._judged:
                self._judged.add(seat.number)
                dialog = RuinDialog(self._verdict(seat))
                dialog.accepted.connect(self._after_ruin)
                dialog.rejected.connect(self._leave)
                self.screen.ask(dialog)
                return

    def _after_ruin(self) -> None:
        self._judge_the_ruined()
        if not self.screen.dialog:
            self.next_round()

    def _verdict(self, seat: SeatModel) -> Verdict:
        name, god = seat.player.label, seat.player.patron
        memory = self.game.memories[seat.number]
        purse = self.context.roster.profiles.get(seat.player.profile or 0).purse
        if is_ruined(purse):
            return Verdict(god, f"{name} is ruined.", self.context.voices.line(god, "verdict_ruin"))
        change = f"{chips_text(abs(memory.net))} {'up' if memory.net > 0 else 'down'}"
        rounds = narration.counted(memory.rounds, "round")
        facts = f"{name} leaves {change if memory.net else 'level'} after {rounds}."
        if not memory.rounds:
            facts = f"{name} leaves without playing."
        occasion = verdict_occasion(memory.net, purse - memory.net)
        return Verdict(god, facts, self.context.voices.line(god, occasion))

    def _leave(self) -> None:
        if self.playback.busy and self.game.may_leave:
            self.playback.skip()  # the result is seen before anything else happens
        elif not self.game.may_leave:
            self.context.window.toast("The cards are out: play this round to its end first.")
        elif self.context.saved(self.game.leave):
            unjudged = [seat for seat in self._people if seat.number not in self._judged]
            self.left.emit([self._verdict(seat) for seat in unjudged])

    def _show_tally(self) -> None:
        if self._in_front:
            self.screen.controls.show_tally(self._in_front.player.label, self._in_front.tally)

    def _ask_to_reset(self) -> None:
        from chaos_blackjack.views.dialogs.profiles import confirm_reset

        self.playback.skip()
        if (seat := self._in_front) and seat.tally:
            reset = partial(self._reset_tally, seat.number)
            dialog = confirm_reset(seat.player.label, self.game.rules.table, seat.tally, reset)
            self.context.window.open_dialog(dialog)

    def _reset_tally(self, seat: int) -> None:
        if self.context.saved(partial(self.game.reset_tally, seat)):
            self.model.set_tallies(self.game.tallies())
