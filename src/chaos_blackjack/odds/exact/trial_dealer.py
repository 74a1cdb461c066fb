"""How a trial's dealer finishes, once some of the unseen cards have gone."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import chain, combinations_with_replacement

import numpy as np

from chaos_blackjack.engine.cards import Card
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.rules import Rules, Table
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.exact.dealer import Endings, Finishes
from chaos_blackjack.odds.exact.draws import Factored, kinds_of
from chaos_blackjack.odds.exact.hands import grown

BUST = 0
Ends = Mapping[int, float]
"""The chance of each final total, and of BUST."""

_VALUES = kinds_of(by_rank=False)


def code_of(card: Card) -> int:
    """A set of cards that have gone is the sum of their codes."""
    return _VALUES.codes[_VALUES.of_rank[card.rank]]


@cache
def final_hand(total: int) -> Hand:
    return Hand(status=Status.BUST) if total == BUST else Hand(total=total)


class TrialDealer:
    def __init__(self, sight: Sight, depth: int) -> None:
        """`depth` is how many cards may be asked about as gone."""
        self._rules = rules = sight.rules
        self._nearby, self._nearby_sets = _nearby(min(depth, 2))
        self._unseen = _VALUES.counts(sight.unseen)
        self._shown = grown(Hand(), filter(None, (sight.up, sight.hole)), rules, dealer=True)
        self._known: dict[tuple[int, bool, int, int], Ends] = {}

    def ends(self, to_beat: int, gone: int, next_card: Card | None) -> Ends:
        """`next_card`, if it is known, is already out of the unseen cards."""
        rules = self._rules
        aim = max(rules.dealer_stands_on, to_beat if rules.dealer_chases else 0)
        if next_card is None:
            return self._from(self._shown, aim, gone)
        ends: dict[int, float] = defaultdict(float)
        for chance, own, gone_too in self._with_hole(gone):
            if own.total < aim:
                own = own.plus(next_card, rules, dealer=True)
            for total, share in self._from(own, aim, gone_too).items():
                ends[total] += chance * share
        return ends

    def _with_hole(self, gone: int) -> list[tuple[float, Hand, int]]:
        if len(self._shown.cards) == 2:
            return [(1.0, self._shown, gone)]
        left = (self._unseen - _VALUES.decode([gone])[0]).tolist()
        return [
            (count / sum(left), self._shown.plus(card, self._rules, True), gone + code_of(card))
            for card, count in zip(_VALUES.cards, left, strict=True)
            if count
        ]

    def _from(self, own: Hand, aim: int, gone: int) -> Ends:
        if own.status is Status.BUST:
            return {BUST: 1.0}
        if own.total >= aim:
            return {own.total: 1.0}
        if (own.total, own.soft, aim, gone) not in self._known:
            endings, totals = _endings(own.total, own.soft, aim, self._rules.dealer_bust_over)
            left = np.maximum(self._unseen - _VALUES.decode([gone])[0], 0)
            rows = endings.chances(left, self._nearby_sets).tolist()
            for more, row in zip(self._nearby, rows, strict=True):
                ends = dict(zip(totals, row, strict=True))
                self._known[own.total, own.soft, aim, gone + more] = ends
        return self._known[own.total, own.soft, aim, gone]


@cache
def _nearby(most: int) -> tuple[list[int], Factored]:
    """Every set of up to `most` cards. A call of numpy costs little more for all than for one."""
    sets = (combinations_with_replacement(_VALUES.codes, size) for size in range(most + 1))
    codes = list(map(sum, chain(*sets)))
    return codes, Factored(_VALUES, _VALUES.decode(codes))


@lru_cache(maxsize=256)
def _endings(total: int, soft: bool, aim: int, bust_over: int) -> tuple[Endings, list[int]]:
    rules = Rules(Table.ASCENSION, dealer_stands_on=aim, dealer_bust_over=bust_over)
    # Marked as split, so that no 21 is set apart as a natural.
    start = Hand(total=total, soft=soft, split=True)
    endings = Endings(Finishes(rules), _VALUES, start, aim, listed=False)
    return endings, [BUST if end.status is Status.BUST else end.total for end in endings.hands]
