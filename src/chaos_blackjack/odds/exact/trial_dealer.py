"""How a trial's dealer finishes, marks and all, once some of the unseen cards have gone."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chaos_blackjack.engine.cards import DECK, RANK_VALUES, Card, Mark
from chaos_blackjack.engine.effects import Costs, Pays, measures_of
from chaos_blackjack.engine.hand import Hand, Status
from chaos_blackjack.engine.measures import Against
from chaos_blackjack.engine.settlement import dealer_draws
from chaos_blackjack.engine.standing import Standing
from chaos_blackjack.engine.visibility import Sight

BITS = 6
"""For the number of one kind of card, in a set of cards that is written as one integer."""
_MOST_SETS = 12_000
"""Of cards that the dealer may draw. Past this, each draw is taken to be from the same deck."""
_NEGLIGIBLE = 1e-7
_COUNTING = {Mark.ROT, Mark.MIRROR, Mark.FLUX}


class End(NamedTuple):
    total: int
    marks: tuple[str, ...] = ()
    """Those on the dealer's cards that bear on the result, in order."""


BUST = End(-1)
Ends = Mapping[End, float]


class _Own(NamedTuple):
    """All of the dealer's hand that its future depends on."""

    end: End
    soft: bool
    last: str
    """The last card's rank, if a mirror may copy it."""


class _Ways(NamedTuple):
    """Each set of cards on which the dealer may stop."""

    ends: list[End]
    end: NDArray[np.intp]
    orders: NDArray[np.float64]
    """In how many orders the set can be drawn."""
    size: NDArray[np.intp]
    cards: NDArray[np.intp]
    """A column for each set: where each card's factor lies in a table of those left."""


@cache
def final_hand(end: End) -> Hand:
    cards = tuple(DECK[0].marked(mark) for mark in end.marks)
    # Marked as split, so that no 21 is set apart as a natural.
    return Hand(cards, end.total, status=Status.BUST if end == BUST else Status.OPEN, split=True)


def telling_marks(standing: Standing) -> set[str]:
    """Those that matter in the dealer's hand once they have been counted."""
    effects = (e for bend in standing.bends for e in bend.effects if isinstance(e, Pays | Costs))
    read = {each.mark for e in effects for each in measures_of(e) if isinstance(each, Against)}
    return {Mark.BRASS, Mark.EYE, *read}


class TrialDealer:
    def __init__(self, sight: Sight) -> None:
        assert sight.trial
        self._rules, self._telling = sight.rules, telling_marks(sight.trial.standing)
        self._counts = Counter(map(self.kind_of, sight.trial.unseen))
        self._codes = {kind: 1 << BITS * place for place, kind in enumerate(self._counts)}
        known = [card for card in (sight.up, sight.hole, sight.next) if card]
        marks = {card.mark for card in (*sight.trial.unseen, *known)}
        self._mirrors = Mark.MIRROR in marks
        self._chases = self._rules.dealer_chases or Mark.EYE in marks
        self._after, self._next = cache(self._after_card), cache(self._next_hands)
        self._ways, self._rough = cache(self._ways_from), cache(self._rough_from)
        self._from, self._ends = cache(self._ends_from), cache(self._ends_with)
        self._shown, self._has_hole = _Own(End(0), False, ""), sight.hole is not None
        for card in filter(None, (sight.up, sight.hole)):
            self._shown = self._after(self._shown, self.kind_of(card))
        self.exact = True
        """False once the deck's marks have made too many ways of finishing to count them all."""

    def kind_of(self, card: Card) -> Card:
        """One card for all that are alike to the dealer."""
        rank = "T" if RANK_VALUES[card.rank] == 10 else card.rank
        mark = card.mark if card.mark in self._telling | _COUNTING else ""
        return Card(rank, DECK[0].suit, mark=mark)

    def code_of(self, card: Card) -> int:
        """A set of cards that have gone is the sum of their codes."""
        return self._codes[self.kind_of(card)]

    def ends(self, to_beat: int, gone: int, next_card: Card | None) -> Ends:
        """`next_card`, if it is known, is already out of the unseen cards."""
        aim = max(self._rules.dealer_stands_on, to_beat if self._chases else 0)
        return self._ends(aim, gone if self.exact else 0, next_card and self.kind_of(next_card))

    def _ends_with(self, aim: int, gone: int, next_card: Card | None) -> Ends:
        if next_card is None:
            return self._from(self._shown, aim, gone)
        ends: dict[End, float] = defaultdict(float)
        for chance, own, gone_too in self._with_hole(gone):
            if self._next(own, aim):
                own = self._after(own, next_card)
            for end, share in self._from(own, aim, gone_too).items():
                ends[end] += chance * share
        return ends

    def _with_hole(self, gone: int) -> list[tuple[float, _Own, int]]:
        if self._has_hole:
            return [(1.0, self._shown, gone)]
        left = self._left(gone)
        return [
            (count / sum(left), self._after(self._shown, kind), gone + code)
            for (kind, code), count in zip(self._codes.items(), left, strict=True)
            if count
        ]

    def _left(self, gone: int) -> list[int]:
        pairs = zip(self._counts.values(), self._codes.values(), strict=True)
        return [count - gone // code % (1 << BITS) for count, code in pairs]

    def _after_card(self, own: _Own, kind: Card) -> _Own:
        """By the engine's own rule."""
        before = (DECK[0].reranked(own.last),) if own.last else ()
        hand = Hand(before, own.end.total, own.soft).plus(kind, self._rules, dealer=True)
        if hand.status is Status.BUST:
            return _Own(BUST, False, "")
        marks = sorted((*own.end.marks, kind.mark)) if kind.mark in self._telling else own.end.marks
        last = hand.cards[-1].rank if self._mirrors else ""
        return _Own(End(hand.total, tuple(marks)), hand.soft, last)

    def _next_hands(self, own: _Own, aim: int) -> list[_Own]:
        """For each kind of card; none if the dealer draws no more."""
        draws = dealer_draws(final_hand(own.end)._replace(soft=own.soft), self._rules, aim)
        return [self._after(own, kind) for kind in self._counts] if draws else []

    def _ends_from(self, own: _Own, aim: int, gone: int) -> Ends:
        if not self._next(own, aim):
            return {own.end: 1.0}
        ways = self._ways(own, aim) if self.exact else None
        if ways is None:
            self.exact = False
            return self._rough(own, aim)
        left, taken = np.array(self._left(gone), dtype=float), np.arange(len(ways.cards))
        factors = np.append((left[:, None] - taken).T, 1)
        draws = np.cumprod(np.maximum(left.sum() - taken, 1))
        chances = ways.orders * factors[ways.cards].prod(axis=0) / draws[ways.size - 1]
        return dict(zip(ways.ends, np.bincount(ways.end, chances).tolist(), strict=True))

    def _ways_from(self, start: _Own, aim: int) -> _Ways | None:
        """None if there are too many."""
        kinds = list(enumerate(zip(self._codes.values(), self._counts.values(), strict=True)))
        stopped: dict[tuple[int, End], int] = defaultdict(int)
        cards: dict[int, tuple[int, ...]] = {0: ()}
        drawing = {(0, start): 1}
        while drawing:
            longer: dict[tuple[int, _Own], int] = defaultdict(int)
            for (drawn, own), orders in drawing.items():
                for (place, (code, count)), after in zip(kinds, self._next(own, aim), strict=True):
                    taken = drawn // code % (1 << BITS)
                    if taken == count:
                        continue
                    if drawn + code not in cards:
                        cards[drawn + code] = (*cards[drawn], taken * len(kinds) + place)
                    if self._next(after, aim):
                        longer[drawn + code, after] += orders
                    else:
                        stopped[drawn + code, after.end] += orders
                if len(stopped) > _MOST_SETS:
                    return None
            drawing = longer
        return _tabled(stopped, cards)

    def _rough_from(self, start: _Own, aim: int) -> Ends:
        shares = [count / self._counts.total() for count in self._counts.values()]
        ends: dict[End, float] = defaultdict(float)
        drawing = {start: 1.0}
        while drawing:
            longer: dict[_Own, float] = defaultdict(float)
            for own, chance in drawing.items():
                for share, after in zip(shares, self._next(own, aim), strict=True):
                    if self._next(after, aim):
                        longer[after] += chance * share
                    else:
                        ends[after.end] += chance * share
            drawing = {own: chance for own, chance in longer.items() if chance > _NEGLIGIBLE}
        return ends


def _tabled(stopped: Mapping[tuple[int, End], int], cards: Mapping[int, tuple[int, ...]]) -> _Ways:
    """A short set is padded with the table's last factor, which is 1."""
    ends = {end: place for place, end in enumerate(dict.fromkeys(end for _, end in stopped))}
    sets = [cards[drawn] for drawn, _ in stopped]
    return _Ways(
        list(ends),
        np.array([ends[end] for _, end in stopped]),
        np.array(list(stopped.values()), dtype=float),
        np.array(list(map(len, sets))),
        np.array(list(zip_longest(*sets, fillvalue=-1))),
    )
