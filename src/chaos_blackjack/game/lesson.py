"""The first lesson, played by the real engine with chips of its own. Nothing is stored."""

from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine import round as machine
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Bet, Command
from chaos_blackjack.engine.legal import fault
from chaos_blackjack.engine.money import CHIP, FIRST_BET
from chaos_blackjack.engine.rules import CHAOS
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.engine.state import Round
from chaos_blackjack.engine.visibility import Sight, sight
from chaos_blackjack.records.lesson import HANDS, StagedHand

PURSE = 100 * CHIP


class FirstLesson:
    rules = CHAOS
    _round: Round
    steps: int
    """The bet and the moves made in this hand."""

    def __init__(self) -> None:
        self.place = 0
        """Of the hand in play, from 0."""
        self._open(PURSE)

    @property
    def hand(self) -> StagedHand:
        return HANDS[self.place]

    @property
    def is_last(self) -> bool:
        return self.hand is HANDS[-1]

    def sight(self) -> Sight:
        return sight(self._round)

    def bet_fault(self, amount: int) -> str | None:
        return fault(self._round, Bet(amount))

    def play(self, command: Command) -> list[ev.Event]:
        self._round, events = machine.step(self._round, command)
        self.steps += 1
        taught = self.hand.moves[self.steps - 1 : self.steps]
        return [
            event._replace(moves=taught) if taught and isinstance(event, ev.Asked) else event
            for event in events
        ]

    def next_hand(self) -> list[ev.Event]:
        self.place += 1
        self._open(self._round.seats[0].purse)
        return self.events

    def _open(self, purse: int) -> None:
        shoe = new_shoe(self.rules, 0, parse_cards(self.hand.cards))
        self._round, self.events = machine.begin(self.rules, shoe, (purse,))
        self.steps = 0
        if self.hand.moves:
            self.events += self.play(Bet(FIRST_BET))
