"""The rules and the strategy as arrays, filled in by asking the engine and the coach.

A hand is a number, which stands for all hands that play and pay alike. A card is its value less 1.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chaos_blackjack.engine.cards import DECK, Card
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.legal import hand_moves
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.settlement import awaits_dealer, settle
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Chart
from chaos_blackjack.odds.indices import ANY_HAND, Index, apply_indices
from chaos_blackjack.records.grading import chart_move
from chaos_blackjack.records.plan import COUNTS

Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

CARDS = tuple(sorted({card.value: card for card in DECK}.values(), key=lambda card: card.value))
ACE = 0
PEEKED = len(CARDS)
"""In place of the up card, once the peek has found a natural: every hand stays as it is."""
NO_ROOM = PEEKED + 1
"""Added to the up card for a seat that may split no more."""
NO_CARDS = 0
"""The hand that each seat and the dealer start with."""


class DealerHands(NamedTuple):
    after: Ints
    """By hand and card."""
    hits: Flags
    natural: Flags


class SeatHands(NamedTuple):
    after: Ints
    """By hand and card."""
    draws: Flags
    """Whether a hand that has been decided on takes a card."""
    half: Flags
    """Whether it is one card of a split pair."""
    awaits_dealer: Flags
    net: Ints
    """By hand and dealer's hand, for a bet of one chip."""


class Decisions(NamedTuple):
    """Counts are given as places in COUNTS."""

    page: Ints
    """By count. Counts with no index between them share a page."""
    decided: Ints
    """By page, up card and hand: the hand once its move is made, before any card that follows."""
    insures: Flags
    """By count."""


class Lookups(NamedTuple):
    dealer: DealerHands
    seat: SeatHands
    counter: Decisions
    others: Decisions


def lookups(rules: Rules, chart: Chart, indices: Sequence[Index]) -> Lookups:
    def dealer_draws(hand: Hand) -> list[Hand]:
        return [hand.plus(card, rules, True) if hits(hand) else hand for card in CARDS]

    def hits(hand: Hand) -> bool:
        return rules.dealer_hits(hand.total, hand.soft, 0)

    def seat_draws(hand: Hand) -> list[Hand]:
        last = hand.stake > CHIP
        return [hand.dealt(card, rules, last) if _is_open(hand) else hand for card in CARDS]

    def seat_goes_on(hand: Hand) -> list[Hand]:
        return seat_draws(hand) + [_moved(hand, move, rules) for move in _moves(hand, rules, 1)]

    own = _Numbering(Hand(), dealer_draws, lambda hand: (*hand[1:], min(len(hand.cards), 3)))
    held = _Numbering(Hand(stake=CHIP), seat_goes_on, _likeness)
    dealer = DealerHands(
        after=np.array([list(map(own.number, dealer_draws(hand))) for hand in own.hands]),
        hits=np.array(list(map(hits, own.hands))),
        natural=np.array([hand.natural for hand in own.hands]),
    )
    seat = SeatHands(
        after=np.array([list(map(held.number, seat_draws(hand))) for hand in held.hands]),
        draws=np.array([_is_open(hand) and bool(hand.cards) for hand in held.hands]),
        half=np.array([hand.split and len(hand.cards) == 1 for hand in held.hands]),
        awaits_dealer=np.array([awaits_dealer(hand, rules) for hand in held.hands]),
        net=np.array([[settle(hand, its, rules)[2] for its in own.hands] for hand in held.hands]),
    )
    return Lookups(dealer, seat, *_decisions(rules, chart, indices, held))


class _Numbering:
    """One hand of each likeness that can follow from the first."""

    def __init__(
        self,
        first: Hand,
        following: Callable[[Hand], Iterable[Hand]],
        likeness: Callable[[Hand], Hashable],
    ) -> None:
        self.hands = [first]
        self._likeness = likeness
        self._numbers = {likeness(first): NO_CARDS}
        for hand in self.hands:
            for later in following(hand):
                if self._numbers.setdefault(likeness(later), len(self.hands)) == len(self.hands):
                    self.hands.append(later)

    def number(self, hand: Hand) -> int:
        return self._numbers[self._likeness(hand)]


def _likeness(hand: Hand) -> Hashable:
    if not _is_open(hand):
        return hand.status, min(hand.total, 22), hand.stake, hand.natural
    if len(hand.cards) > 2 or hand.stake > CHIP:
        return hand.total, hand.soft, hand.stake
    pair = len({card.value for card in hand.cards}) == 1
    return hand.total, hand.soft, len(hand.cards), pair, hand.split, hand.split_ace


def _is_open(hand: Hand) -> bool:
    return hand.status is Status.OPEN


def _moves(hand: Hand, rules: Rules, hands: int) -> tuple[Move, ...]:
    """There are none for a hand that is over, or that is still owed a card."""
    asked = _is_open(hand) and len(hand.cards) > 1 and hand.stake == CHIP
    return hand_moves(hand, rules, CHIP, hands) if asked else ()


def _moved(hand: Hand, move: Move, rules: Rules) -> Hand:
    match move:
        case Move.STAND:
            return hand.ended(Status.STOOD)
        case Move.SURRENDER:
            return hand.ended(Status.SURRENDERED)
        case Move.DOUBLE:
            return hand._replace(stake=2 * CHIP)
        case Move.SPLIT:
            return hand.halves(rules)[0]
    return hand


def _decisions(
    rules: Rules, chart: Chart, indices: Sequence[Index], held: _Numbering
) -> tuple[Decisions, Decisions]:
    """With the indices, and by the chart alone."""
    starts = sorted({COUNTS[0], *(index.count for index in indices)})
    usual = np.tile(np.arange(len(held.hands), dtype=np.int16), (1, 2 * NO_ROOM, 1))
    indexed = usual.repeat(len(starts), axis=0)
    for (number, hand), hands in product(enumerate(held.hands), (1, rules.max_hands)):
        moves = _moves(hand, rules, hands)
        after = {move: held.number(_moved(hand, move, rules)) for move in moves}
        columns = slice(0 if hands == 1 else NO_ROOM, None)
        plain, counted = usual[:, columns, number], indexed[:, columns, number]
        for column, up in enumerate(CARDS if moves else ()):
            move = chart_move(chart, Sight(rules, hand, up, moves, CHIP, hands, (), ()))
            plain[:, column] = counted[:, column] = after[move]
            for count, chosen in _by_count(indices, hand, up, moves, move):
                counted[starts.index(count) :, column] = after[chosen]
        if moves:
            plain[:, PEEKED] = counted[:, PEEKED] = after[Move.STAND]
    insurance = [index for index in indices if index.hand == ANY_HAND]
    insures = np.array([any(i.move_at(n) is Move.INSURE for i in insurance) for n in COUNTS])
    page = np.searchsorted(starts, COUNTS, side="right") - 1
    return (
        Decisions(page, indexed, insures),
        Decisions(np.zeros_like(page), usual, np.zeros_like(insures)),
    )


def _by_count(
    indices: Sequence[Index], hand: Hand, up: Card, moves: Sequence[Move], usual: Move
) -> Iterable[tuple[int, Move]]:
    """The move from each count at which it may change, lowest first."""
    against = [index for index in indices if index.up == up.value]
    for count in sorted({COUNTS[0], *(index.count for index in against)}):
        yield count, apply_indices(against, hand, up, moves, count, usual).move
