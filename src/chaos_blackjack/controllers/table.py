"""A sitting at one of the three tables: bets from the purse, scores, ruin and leaving."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal

from chaos_blackjack.controllers.round import RoundController
from chaos_blackjack.controllers.table_parts import TableParts
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.ceiling import CEILING
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.legal import bet_range
from chaos_blackjack.engine.money import is_ruined, largest_bet
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.game.voices import round_occasion, verdict_occasion
from chaos_blackjack.models.table import SeatModel, TableModel
from chaos_blackjack.records.sitting import BetTerms, Verdict
from chaos_blackjack.views.screens.sitting import SittingScreen


class TableController(RoundController):
    left = Signal(object)
    """Gives the verdicts."""

    screen: SittingScreen

    def __init__(
        self, game: TableGame, model: TableModel, screen: SittingScreen, parts: TableParts
    ) -> None:
        super().__init__(game, model, screen, parts)
        self.game = game
        self._judged: set[int] = set()
        self._people = [seat for seat in model.seats if seat.player.human]
        self._in_front = self._people[0] if self._people else None
        model.happened.connect(self._on_event)
        model.scores_changed.connect(self._show_score)
        model.set_scores(game.scores())
        screen.back_wanted.connect(self._leave)
        screen.controls.reset_wanted.connect(self._ask_to_reset)

    def bet_terms(self, seat: int) -> BetTerms:
        purse = self.model.seats[seat].picture.purse
        fault = partial(self.game.bet_fault, seat)
        least, most = bet_range(purse, self.game.rules)
        last, all_in = max(self.game.last_bet(seat), least), most == largest_bet(purse)
        return BetTerms(last if all_in else min(last, most), least, most, fault, all_in)

    def present(self) -> None:
        if self.asked:
            self._in_front = self.model.seats[self.asked.seat]
            self._show_score()
        super().present()

    def round_ended(self) -> None:
        played = [seat for seat in self._people if seat.picture.bet]
        self.show_outcome(played)
        if played:
            seat = max(played, key=lambda seat: abs(seat.picture.net))
            self.remark(
                seat.player.patron,
                round_occasion(seat.picture, self.game.memories[seat.number].streak),
            )
        pictures = [(seat.player, seat.picture) for seat in self.model.seats]
        if full := [who for who, seat in pictures if seat.bet and seat.purse >= CEILING]:
            self.screen.tell_purses_are_full(full)
        self._judge_the_ruined()

    def show_outcome(self, played: Sequence[SeatModel]) -> None:
        self.screen.show_outcome(played)

    def next_round(self) -> None:
        self.advance(self.game.next_round)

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
            if self.game.is_out_of_chips(seat.number) and seat.number not in self._judged:
                self._judged.add(seat.number)
                self.screen.ask_to_start_again(self._verdict(seat), self._after_ruin, self._leave)
                return

    def _after_ruin(self) -> None:
        self._judge_the_ruined()
        if not self.screen.dialog:
            self.next_round()

    def _verdict(self, seat: SeatModel) -> Verdict:
        memory = self.game.memories[seat.number]
        purse, ruined = self.game.purse(seat.number), self.game.is_out_of_chips(seat.number)
        occasion = "verdict_ruin" if ruined else verdict_occasion(memory.net, purse - memory.net)
        line = self._voices.line(seat.player.patron, occasion)
        return Verdict(seat.player, memory.rounds, memory.net, ruined, line)

    def _leave(self) -> None:
        if self.playback.busy and self.game.may_leave:
            self.playback.skip()  # the result is seen before anything else happens
        elif not self.game.may_leave:
            self.screen.tell_cards_are_out()
        elif self._saver.saved(self.game.leave):
            unjudged = [seat for seat in self._people if seat.number not in self._judged]
            self.left.emit([self._verdict(seat) for seat in unjudged])

    def _show_score(self) -> None:
        if self._in_front:
            self.screen.controls.show_score(self._in_front.player.label, self._in_front.score)

    def _ask_to_reset(self) -> None:
        self.playback.skip()
        if (seat := self._in_front) and seat.score:
            reset = partial(self._reset_score, seat.number)
            self.screen.ask_to_reset(seat.player, seat.score, reset)

    def _reset_score(self, seat: int) -> None:
        if self._saver.saved(partial(self.game.reset_score, seat)):
            self.model.set_scores(self.game.scores())
