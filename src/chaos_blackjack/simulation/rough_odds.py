"""The chances of winning and losing off an endless standard deck, which are quick to look up."""

from collections.abc import Iterable
from functools import cache

from chaos_blackjack.engine.hand import add_value
from chaos_blackjack.engine.rules import Rules

_CHANCES = [(value, (4 if value == 10 else 1) / 13) for value in range(1, 11)]

Chances = tuple[float, float]
"""Of winning and of losing."""
Total = tuple[int, bool]
"""With whether it is soft."""


class RoughOdds:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.standing = cache(self._standing)
        self.hitting = cache(self._hitting)

    def standing_before(self, total: int, dealer: Total, has_hole: bool, card: int) -> Chances:
        """When the value of the first card that the dealer would draw is known."""
        holes = [(1.0, dealer)] if has_hole else [(p, add_value(*dealer, v)) for v, p in _CHANCES]
        hits = self._rules.dealer_hits
        drawn = ((p, add_value(*own, card) if hits(*own, total) else own) for p, own in holes)
        return _mean((p, self.standing(total, own)) for p, own in drawn)

    def _standing(self, total: int, dealer: Total) -> Chances:
        if dealer[0] > self._rules.dealer_bust_over:
            return 1, 0
        if not self._rules.dealer_hits(*dealer, total):
            lead = total - dealer[0] or self._rules.ties
            return lead > 0, lead < 0
        return _mean((p, self.standing(total, add_value(*dealer, v))) for v, p in _CHANCES)

    def _hitting(self, total: int, soft: bool, dealer: Total) -> Chances:
        return _mean((p, self._best(*add_value(total, soft, v), dealer)) for v, p in _CHANCES)

    def _best(self, total: int, soft: bool, dealer: Total) -> Chances:
        if total > self._rules.bust_over:
            return 0, 1
        stand = self.standing(total, dealer)
        if total >= 21:
            return stand
        hit = self.hitting(total, soft, dealer)
        better = hit[0] - hit[1] > stand[0] - stand[1]
        return hit if better or total < self._rules.stand_from else stand


odds_under = cache(RoughOdds)


def _mean(weighted: Iterable[tuple[float, Chances]]) -> Chances:
    win = lose = 0.0
    for chance, (won, lost) in weighted:
        win += chance * won
        lose += chance * lost
    return win, lose
