"""Playing many rounds on the real engine: one seat, flat bets."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from chaos_blackjack.engine.commands import Bet
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.referee import ample_purse
from chaos_blackjack.engine.round import begin, step
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.odds.strategy import Strategy

BATCH_ROUNDS = 5_000
_SEEDS_APART = 2**64


class FlatTotals(NamedTuple):
    """Sums of whole numbers, so that the order of adding them up cannot show."""

    rounds: int = 0
    net: int = 0
    squares: int = 0

    def plus(self, other: "FlatTotals") -> "FlatTotals":
        return FlatTotals(*map(sum, zip(self, other, strict=True)))

    @property
    def ev(self) -> float:
        return self.net / (self.rounds * CHIP)

    @property
    def std_error(self) -> float:
        """Of `ev`; 0 for a single round, which has no spread to measure."""
        rounds, net, squares = self
        spread = (rounds * squares - net * net) / (rounds * max(rounds - 1, 1))
        return math.sqrt(spread / rounds) / CHIP


class Batch(NamedTuple):
    seed: int
    rounds: int


def nth_seed(seed: int, number: int) -> int:
    """No two seeds have a batch or a run in common."""
    return seed * _SEEDS_APART + number


def batches(rounds: int, seed: int, size: int) -> Iterator[Batch]:
    """The rounds in parts that each start a shoe of their own, wherever they are played."""
    for number, start in enumerate(range(0, rounds, size)):
        yield Batch(nth_seed(seed, number), min(size, rounds - start))


def play(rules: Rules, strategy: Strategy, batch: Batch) -> FlatTotals:
    rules = replace(rules, min_bet=0, max_bet=0)  # the result is for a unit bet
    shoe = new_shoe(rules, batch.seed)
    bet, purse = Bet(CHIP), ample_purse(CHIP, rules)
    net = squares = 0
    for _ in range(batch.rounds):
        state, _events = step(begin(rules, shoe, (purse,))[0], bet)
        while state.moves:
            hand = state.seats[0].hands[state.hand]
            state, _events = step(state, strategy.move(hand, state.dealer.cards[0], state.moves))
        shoe = state.shoe
        gain = state.seats[0].purse - purse
        net += gain
        squares += gain * gain
    return FlatTotals(batch.rounds, net, squares)
