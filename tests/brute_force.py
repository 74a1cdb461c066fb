"""A slow, plain solver to check the real one: every hole card, every draw, every choice.

It shares no arithmetic with the solver. A belief lists the cases that the player cannot tell
apart, each a hole card with its weight.
"""

from dataclasses import replace
from functools import cache

from chaos_blackjack.engine.cards import CARDS, RANKS
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.legal import hand_moves
from chaos_blackjack.engine.settlement import awaits_dealer, settle

FACES = [CARDS[rank + "S"] for rank in RANKS]
NONE = (0,) * len(RANKS)


class RanOutError(Exception):
    pass


def draws(shoe, tray):
    """(card, chance, shoe, tray) for each next card."""
    if not any(shoe):
        shoe, tray = tray, NONE
    if not any(shoe):
        raise RanOutError
    for index, count in enumerate(shoe):
        if count:
            rest = (*shoe[:index], count - 1, *shoe[index + 1 :])
            yield FACES[index], count / sum(shoe), rest, tray


def in_order(hand):
    """The order of the cards is forgotten, so that equal positions are solved once."""
    first = hand.cards[: hand.split]
    return hand._replace(cards=(*first, *sorted(hand.cards[hand.split :], key=str)))


@cache
def finish(rules, hands, dealer, shoe, tray):
    to_beat = max((hand.total for hand in hands if awaits_dealer(hand, rules)), default=0)
    second_card_matters = len(dealer.cards) == 1 and any(h.total <= 21 for h in hands)
    if second_card_matters or (
        to_beat
        and dealer.status is Status.OPEN
        and rules.dealer_hits(dealer.total, dealer.soft, to_beat)
    ):
        return sum(
            chance * finish(rules, hands, in_order(dealer.plus(card, rules, True)), *rest)
            for card, chance, *rest in draws(shoe, tray)
        )
    return sum(settle(hand, dealer, rules)[2] for hand in hands)


def after_card(rules, done, hand, waiting, belief, last):
    seen = {}
    for weight, dealer, shoe, tray in belief:
        for card, chance, *rest in draws(shoe, tray):
            seen.setdefault(card, []).append((weight * chance, dealer, *rest))
    total = 0
    for card, cases in seen.items():
        longer = in_order(hand.plus(card, rules))
        one_card = hand.split and hand.cards[0].value == 1 and card.value != 1
        if longer.status is Status.OPEN and (
            last or one_card or (longer.total == 21 and rules.ends_turn_on_21)
        ):
            longer = longer.ended(Status.STOOD)
        total += best(rules, done, longer, waiting, cases)
    return total


def best(rules, done, hand, waiting, belief):
    if len(hand.cards) == 1:
        last = hand.cards[0].value == 1 and not rules.resplit_aces
        return after_card(rules, done, hand, waiting, belief, last)
    if hand.status is Status.OPEN:
        moves = hand_moves(hand, rules, 10**9, len(done) + 1 + len(waiting))
        return max(value(rules, done, hand, waiting, belief, move) for move in moves)
    if waiting:
        return best(rules, (*done, hand), waiting[0], waiting[1:], belief)
    return sum(weight * finish(rules, (*done, hand), *case) for weight, *case in belief)


def value(rules, done, hand, waiting, belief, move):
    if move is Move.HIT:
        return after_card(rules, done, hand, waiting, belief, last=False)
    if move is Move.DOUBLE:
        return after_card(rules, done, hand._replace(stake=2 * hand.stake), waiting, belief, True)
    if move is Move.SPLIT:
        first, second = (Hand(stake=hand.stake, split=True).plus(c, rules) for c in hand.cards)
        return best(rules, done, first, (second, *waiting), belief)
    status = Status.STOOD if move is Move.STAND else Status.SURRENDERED
    return best(rules, done, hand.ended(status), waiting, belief)


def belief_of(sight):
    """Once the peek has found nothing. Empty if it had to find a natural."""
    rules = sight.rules
    up = Hand().plus(sight.up, rules)
    if not rules.hole_card:
        return [(1, up, sight.unseen, sight.discards)]
    cases = [
        (chance, up.plus(hole, rules, True), *rest)
        for hole, chance, *rest in draws(sight.unseen, sight.discards)
    ]
    cases = [case for case in cases if not (rules.peek and case[1].natural)]
    total = sum(case[0] for case in cases)
    return [(weight / total, *case) for weight, *case in cases]


def move_value(sight, move):
    """With perfect play afterwards: a split hand is played in the light of the others' cards."""
    finish.cache_clear()
    return value(sight.rules, (), sight.hand, (), belief_of(sight), move) / sight.hand.stake


def half_split_value(sight):
    """One hand begun from a card of the pair, played as if it were alone."""
    hand = Hand(stake=sight.hand.stake, split=True).plus(sight.hand.cards[0], sight.rules)
    rules = replace(sight.rules, max_hands=1)
    return best(rules, (), hand, (), belief_of(sight)) / hand.stake
