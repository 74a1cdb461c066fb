"""The bets that a ramp calls for, and an estimate of what any other costs."""

from collections.abc import Mapping
from functools import cached_property
from statistics import fmean

from chaos_blackjack.engine.cards import DECK
from chaos_blackjack.engine.legal import bet_range
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.shoe import shuffled
from chaos_blackjack.engine.visibility import rank_counts
from chaos_blackjack.game.exam.checks import Drift, playing_count
from chaos_blackjack.odds.advice import Undealt
from chaos_blackjack.odds.removal import weighed
from chaos_blackjack.records.exam import BetMade, Paper

_USUAL_SHOES = 400


def shoes_to_solve(rules: Rules) -> set[Undealt]:
    """Those from whose returns the edge of any shoe is estimated."""
    return set(_weights(rules, rank_counts(DECK[1:])))


def _weights(rules: Rules, unseen: tuple[int, ...]) -> dict[Undealt, float]:
    return weighed([(Undealt(rules, unseen), 1)], exactly=False)


class Betting:
    def __init__(self, paper: Paper, returns: Mapping[Undealt, float]) -> None:
        self._paper, self._returns = paper, returns

    def ramp_bet(self, made: BetMade, count: int) -> int:
        """As far as the table and the bankroll allow."""
        wanted = self._paper.method.ramp.bet(count)
        if not wanted and made.may_watch:
            return 0
        least, most = bet_range(made.purse, self._paper.rules)
        return max(least, min(wanted, most))

    def fair_bets(self, made: BetMade, drift: Drift) -> set[int]:
        return {self.ramp_bet(made, count) for count in drift.counts(self._paper, made.unseen)}

    def cost(self, made: BetMade) -> float:
        return _loss(self._bet_by(made, Drift()), made.amount, self._edge(made))

    def usual_cost(self, drift: Drift) -> float:
        """Of one bet by a count that is this far out, whatever this shoe happened to hold."""
        return fmean(
            _loss(right, self._bet_by(made, drift), edge) for made, right, edge in self._usual_bets
        )

    @cached_property
    def _usual_bets(self) -> list[tuple[BetMade, int, float]]:
        """On shoes dealt to every depth: each with the ramp's bet and its edge."""
        rules, first = self._paper.rules, self._paper.bets[0]
        cards = DECK * rules.decks
        cut_card = len(cards) * rules.cut_percent // 100
        shoes = (
            shuffled(cards, str(number))[cut_card * number // _USUAL_SHOES :]
            for number in range(_USUAL_SHOES)
        )
        bets = (first._replace(unseen=rank_counts(shoe)) for shoe in shoes)
        return [(made, self._bet_by(made, Drift()), self._edge(made)) for made in bets]

    def _bet_by(self, made: BetMade, drift: Drift) -> int:
        return self.ramp_bet(made, playing_count(self._paper, made.unseen, drift))

    def _edge(self, made: BetMade) -> float:
        weights = _weights(self._paper.rules, made.unseen)
        return sum(weight * self._returns[shoe] for shoe, weight in weights.items())


def _loss(right: int, amount: int, edge: float) -> float:
    """A wrong bet that happens to be worth more earns no credit."""
    return max(0.0, (right - amount) * edge)
