"""The hands that can grow from a hand, grouped by what the rules see in them."""

from collections.abc import Hashable, Iterable

import numpy as np

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.settlement import highest_card
from chaos_blackjack.odds.exact.draws import MOST_PIPS, Ints, Kinds, distinct_rows, draws_of

STAKE = 720_720
"""Divisible by every number up to 16, so that no payout is rounded."""


def grown(hand: Hand, cards: Iterable[Card], rules: Rules, dealer: bool = False) -> Hand:
    for card in cards:
        hand = hand.plus(card, rules, dealer)
    return hand


def pips(hand: Hand) -> int:
    return sum(card.value for card in hand.cards)


def dealer_aim(hand: Hand, rules: Rules) -> int:
    """The total that the dealer plays to against this hand."""
    return max(rules.dealer_stands_on, hand.total if rules.dealer_chases else 0)


def likeness(hand: Hand, rules: Rules) -> Hashable:
    """Hands with the same likeness play and settle alike."""
    high = highest_card(hand.cards).rank if rules.tie_breaks and hand.cards else ""
    return hand.total, hand.soft, min(len(hand.cards), _cards_counted(rules)), high, hand.split


def _cards_counted(rules: Rules) -> int:
    """Beyond this many, the number of cards in a hand makes no difference."""
    return MOST_PIPS if rules.trick_cards or rules.tie_breaks else 3


class Tree:
    """A hand with each of the draws that do not bust it. Row 0 is the hand itself."""

    def __init__(self, rules: Rules, kinds: Kinds, root: Hand) -> None:
        held = len(root.cards)
        most = rules.trick_cards - held if rules.trick_cards else MOST_PIPS
        room = rules.bust_over - pips(root)
        if root.split_ace and held == 1:
            room = 10  # a split Ace takes one card
        self.draws = draws = draws_of(kinds, room, most)

        highest = (draws.counts.astype(bool) * np.arange(len(kinds.cards))).max(axis=1)
        traits = np.column_stack(
            (
                draws.pips,
                draws.counts[:, kinds.ace] > 0,
                np.minimum(draws.sizes + held, _cards_counted(rules)),
                highest * rules.tie_breaks,
            )
        )
        self.sort: Ints = distinct_rows(traits)[1]
        """Which of `hands` each row is like."""
        start = Hand(root.cards, root.total, root.soft, stake=STAKE, split=root.split)
        hands = [
            grown(start, kinds.spell(draws.counts[row]), rules)
            for row in np.unique(self.sort, return_index=True)[1]
        ]
        self.hands = [h.ended(Status.STOOD) if h.status is Status.OPEN else h for h in hands]
        aims = np.array([dealer_aim(hand, rules) for hand in hands])
        self.aims = {aim: aims == aim for aim in sorted(set(aims.tolist()))}
        """Which of `hands` the dealer answers by playing to each total."""
        may_draw = np.array([_may_draw(hand, rules) for hand in hands])
        self.may_draw = may_draw[self.sort]
        self.may_double = (may_draw & [rules.doubles(h.total, h.soft) for h in hands])[self.sort]
        """Going by the total alone."""
        self.may_stand = (~may_draw | [h.total >= rules.stand_from for h in hands])[self.sort]


def _may_draw(hand: Hand, rules: Rules) -> bool:
    if hand.split_ace and len(hand.cards) > 1:
        return False
    return hand.status is Status.OPEN and not (hand.total == 21 and rules.ends_turn_on_21)
