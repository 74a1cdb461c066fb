"""How the sensible policy plays a hand: by the coach's evaluator, and in fear of ruin."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.commands import Command, Move, Twist, UsePower
from chaos_blackjack.engine.effects import Deed
from chaos_blackjack.engine.hand import Status
from chaos_blackjack.engine.legal import hand_moves, twisted
from chaos_blackjack.engine.payout import supposing
from chaos_blackjack.engine.standing import MOST_FAVOUR
from chaos_blackjack.engine.visibility import Sight, TrialSight
from chaos_blackjack.odds.exact.trial import Evaluator

_DEPTH = 0
_POWER_PRICE = 0.12
"""The gain for each favour spent, in bets, below which the favour is better kept."""

Worth = Callable[[int], float]


def best_play(sight: Sight, twists: Sequence[Twist]) -> Command:
    assert sight.trial
    standing, hand, worth = sight.trial.standing, sight.hand, _felt(sight)
    trial = sight.trial._replace(unseen=_by_value(sight.trial))
    sight = sight._replace(moves=_plausible(sight), trial=trial)
    if twist := _best_twist(sight, twists, worth):
        return twist
    price = _power_price(sight, worth)
    may_rescue = not standing.power_fault(hand.ended(Status.BUST))
    values = Evaluator(sight, _DEPTH, worth, price if may_rescue else None).values()
    move = max(values, key=values.__getitem__)
    if not standing.power_fault(hand) and _with_power(sight, worth) - price > values[move]:
        return UsePower()
    return move


def _plausible(sight: Sight) -> tuple[Move, ...]:
    """Leaving out the moves that are slow to value and almost never best."""
    hand, moves = sight.hand, set(sight.moves)
    if hand.total > 13 and not (hand.soft or sight.next):
        moves.discard(Move.DOUBLE)
    if hand.total == 20 and not hand.soft and not 2 <= sight.up.value <= 7:
        moves.discard(Move.SPLIT)
    return tuple(move for move in sight.moves if move in moves)


def _by_value(trial: TrialSight) -> tuple[Card, ...]:
    """One card stands for each value, and another in the next round, so no suit always does."""
    turned = trial.standing.played * 7 % len(trial.unseen)
    chosen = {card.value: card for card in trial.unseen[turned:] + trial.unseen[:turned]}
    return tuple(chosen[card.value] for card in trial.unseen)


def _felt(sight: Sight) -> Worth:
    """Ruin is feared while there is time, and chips beyond the tribute are worthless."""
    assert sight.trial
    standing, _, earlier, later = sight.trial
    wealth = sight.purse + sum(hand.stake for hand in (*earlier, sight.hand, *later))
    left = standing.terms.rounds - standing.played
    boldness = 0.4 if left > 3 else 2 / left + 0.5

    def felt(gain: int) -> float:
        share = min(max(wealth + gain, 0), standing.terms.tribute) / wealth
        return wealth * (math.pow(share, boldness) - 1) / boldness

    return felt


def _power_price(sight: Sight, worth: Worth) -> float:
    assert sight.trial
    standing, hand = sight.trial.standing, sight.hand.ended(Status.OPEN)
    plenty = standing.favour >= MOST_FAVOUR - 1 or standing.terms.rounds - standing.played <= 2
    win = worth(supposing(standing, sight.rules, hand, 1, 0)[-1].total)
    return (
        (0.25 if plenty else 1) * _POWER_PRICE * standing.terms.power_cost * (win + hand.stake) / 2
    )


def _with_power(sight: Sight, worth: Worth) -> float:
    assert sight.trial
    standing, hand, purse = sight.trial.standing.with_power_used(), sight.hand, sight.purse
    deed, limit = standing.grants
    rules = replace(sight.rules, bust_over=sight.rules.bust_over + limit)
    if deed is Deed.RAISE:
        paid = min(hand.stake, purse)
        hand, purse = hand._replace(stake=hand.stake + paid), purse - paid
    elif deed is Deed.RESCUE:
        hand = hand.rescued()
    moves = (Move.HIT,) if deed is Deed.DRAW else hand_moves(hand, rules, purse, rules.max_hands)
    trial = sight.trial._replace(standing=standing)
    mighty = sight._replace(rules=rules, hand=hand, moves=moves, purse=purse, trial=trial)
    evaluator = Evaluator(mighty._replace(moves=_plausible(mighty)), _DEPTH, worth)
    plain = max(evaluator.values().values())
    if deed is not Deed.FORESEE:
        return plain
    chances = Counter((sight.next,) if sight.next else trial.unseen)
    total = 0.0
    for card, count in chances.items():
        choices = (card, *twisted(card, standing.terms.twist_reach))
        total += count * max(plain, *map(evaluator.drawing, choices))
    return total / chances.total()


def _best_twist(sight: Sight, twists: Sequence[Twist], worth: Worth) -> Twist | None:
    """None if the card is best left as it is."""

    def value(twist: Twist | None) -> float:
        changed = sight._replace(next=twist.into) if twist else sight
        return max(Evaluator(changed, _DEPTH, worth).values().values())

    return max((None, *twists), key=value) if twists else None
