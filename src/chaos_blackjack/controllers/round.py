"""The phases of a round in the window: what may be done now, and doing it once."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from chaos_blackjack.controllers.accompaniment import Accompaniment
from chaos_blackjack.controllers.banter import Banter
from chaos_blackjack.controllers.burst_guard import BurstGuard
from chaos_blackjack.controllers.playback import Playback
from chaos_blackjack.controllers.table_parts import TableParts
from chaos_blackjack.engine.commands import Bet, Command, Move
from chaos_blackjack.engine.events import Asked, Event
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.game.prompts import prompt_for
from chaos_blackjack.gods import God
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.sitting import BetTerms, Prompt
from chaos_blackjack.views.screens.table import TableScreen


class Playable(Protocol):
    """A game that commits each change before it gives back the events."""

    @property
    def events(self) -> Iterable[Event]: ...
    def sight(self) -> Sight: ...
    def play(self, command: Command) -> Iterable[Event]: ...


class RoundController(QObject):
    """Input counts only for a decision that is on show; at any other time it hurries playback.

    A subclass says what a bet may be, and what follows the end of a round.
    """

    decision_shown = Signal(object)
    """Gives the Sight of a person who must now move."""
    move_made = Signal(object, object)
    """Gives that Sight and the Move, once it is saved."""

    def __init__(
        self, game: Playable, model: TableModel, screen: TableScreen, parts: TableParts
    ) -> None:
        super().__init__(screen)
        self._game, self.model, self.screen = game, model, screen
        self._settings, self._sound, self._voices, self._saver = parts
        self._guard = BurstGuard()
        self.playback = Playback(model, parts.settings, screen.view.table.motion, self)
        Accompaniment(model, screen.view.table, parts.sound)
        Banter(model, screen.view, parts.voices)
        self.playback.finished.connect(self.present)
        screen.moved.connect(self._on_move)
        screen.proceeded.connect(self._on_proceed)
        screen.skip_wanted.connect(self._on_skip)
        screen.closed.connect(self.playback.stop)

    @property
    def asked(self) -> Asked | None:
        return None if self.playback.busy else self.model.picture.asked

    def bet_terms(self, seat: int) -> BetTerms:
        raise NotImplementedError

    def round_ended(self) -> None:
        raise NotImplementedError

    def next_round(self) -> None:
        raise NotImplementedError

    def start(self, resumed: bool) -> None:
        if resumed:
            self.model.jump_to(self._game.events)
            self.present()
        else:
            self.advance(lambda: self._game.events)

    def remark(self, god: God, occasion: str) -> None:
        if self._settings.value.voices:
            self.screen.controls.say(god, self._voices.line(god, occasion))

    def advance(self, change: Callable[[], Iterable[Event]]) -> bool:
        """Save, then show. If the save fails the same decision stays on show."""
        events: list[Event] = []
        if not self._saver.saved(lambda: events.extend(change())):
            return False
        self.screen.offer_nothing()
        self.playback.play(events)
        return True

    def present(self) -> None:
        """Put the waiting decision, or the result, before the player."""
        asked = self.asked
        if asked is None:
            self.round_ended()
        elif asked.betting:
            self._ask_for_bet(asked)
        else:
            self._ask_for_move(asked)

    def _ask_for_move(self, asked: Asked) -> None:
        self.screen.ask_for_move(asked)
        self.decision_shown.emit(self._game.sight())

    def _ask_for_bet(self, asked: Asked) -> None:
        meant = partial(self._guard.allows, Bet, asked.seat)
        self.screen.ask_for_bet(
            asked, self.bet_terms(asked.seat), meant, lambda amount: self._send(Bet(amount))
        )

    def _on_skip(self) -> None:
        self._guard.forget()
        self.playback.skip()

    def _on_proceed(self) -> None:
        asked = self.asked
        if self.playback.busy:
            self._guard.allows(Bet, None)
            self.playback.skip()
        elif self.model.picture.phase is Phase.OVER:
            self._guard.forget()
            self.next_round()
        elif asked and asked.betting:
            self._ask_for_bet(asked)

    def _on_move(self, move: Move) -> None:
        asked = self.asked
        legal = asked is not None and move in asked.moves
        if not self._guard.allows(move, asked[:2] if asked and legal else None):
            if self.playback.busy:
                self.playback.skip()
        elif move is Move.SIT_OUT:
            self._send(move)
        elif prompt := self._prompt_for(move):
            self._sound.play("prompt")
            self.screen.ask_if_sure(prompt, partial(self._confirmed, move, prompt))
        else:
            self._send(move)

    def _prompt_for(self, move: Move) -> Prompt | None:
        if self.model.blind:  # it would tell the total, and that the move is doubtful
            return None
        return prompt_for(move, self._game.sight(), self._settings.value)

    def _confirmed(self, move: Move, prompt: Prompt, silenced: bool) -> None:
        if prompt.switch and silenced:
            self._settings.change(**{prompt.switch: False})
        self._send(move)

    def _send(self, command: Command) -> None:
        def play() -> Iterable[Event]:
            decides = isinstance(command, Move) and command is not Move.SIT_OUT
            seen = self._game.sight() if decides else None
            events = self._game.play(command)
            if seen:
                self.move_made.emit(seen, command)
            return events

        self.advance(play)
