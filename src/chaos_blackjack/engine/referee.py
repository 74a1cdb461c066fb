"""Playing one whole round from a script of bets and moves."""

from collections.abc import Sequence

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.events import Event
from chaos_blackjack.engine.round import begin, step
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.engine.state import Phase


def ample_purse(bet: int, rules: Rules) -> int:
    """Enough to double every hand and insure as well, so that the purse never limits a move."""
    return max(bet, rules.min_bet) * (2 * rules.max_hands + 1)


def referee(
    rules: Rules, seed: int, stacked: Sequence[Card], bets: Sequence[int], moves: Sequence[Move]
) -> list[Event]:
    shoe = new_shoe(rules, seed, stacked)
    state, events = begin(rules, shoe, [ample_purse(bet, rules) for bet in bets])
    for bet in bets:
        state, more = step(state, Bet(bet))
        events += more
    for used, move in enumerate(moves):
        if state.phase is Phase.OVER:
            unused = " ".join(moves[used:])
            raise IllegalMoveError(f"too many moves: the round ended before {unused!r}")
        state, more = step(state, move)
        events += more
    if state.phase is not Phase.OVER:
        hand = state.seats[state.seat].hands[state.hand]
        raise IllegalMoveError(
            f"too few moves: seat {state.seat + 1} holds {' '.join(map(str, hand.cards))} "
            f"against {state.dealer.cards[0]} and must {' or '.join(state.moves)}"
        )
    return events
