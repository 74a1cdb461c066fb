"""What many bets were expected to return, from the exact return of only a few shoes.

A shoe's return is close to a straight line in its share of each card value. So the fresh shoe
and the ten that each lack one card, whose differences are the effects of removal, stand for all.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from chaos_blackjack.engine.cards import RANK_VALUES, RANKS
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.odds.advice import Undealt
from chaos_blackjack.odds.situation import full_shoe

_FEWEST_SOLVED = 20
"""A shoe of fewer cards may run out, which takes seconds to solve."""


def weighed(bets: Iterable[tuple[Undealt, int]], *, exactly: bool) -> dict[Undealt, float]:
    """Shoes to solve, whose returns times these weights add up to what the bets should return."""
    weights: defaultdict[Undealt, float] = defaultdict(float)
    for (rules, unseen), bet in bets:
        if not unseen or unseen == full_shoe(rules):
            weights[Undealt(rules)] += bet
        elif exactly and sum(unseen) >= _FEWEST_SOLVED:
            weights[Undealt(rules, unseen)] += bet
        else:
            for shoe, weight in _by_removal(rules, unseen):
                weights[shoe] += weight * bet
    return dict(weights)


def _by_removal(rules: Rules, unseen: Sequence[int]) -> Iterator[tuple[Undealt, float]]:
    """Only the proportions of `unseen` matter."""
    full = full_shoe(rules)
    yield Undealt(rules), 1
    for value in range(1, 11):
        ranks = [place for place, rank in enumerate(RANKS) if RANK_VALUES[rank] == value]
        lack = sum(full[rank] / sum(full) - unseen[rank] / sum(unseen) for rank in ranks)
        one_gone = tuple(count - (rank == ranks[0]) for rank, count in enumerate(full))
        yield Undealt(rules, one_gone), lack * (sum(full) - 1)
