"""What a run's bends would make the imagined rounds pay."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from chaos_blackjack.campaign.trials import ROUNDS as ROUNDS_A_TRIAL
from chaos_blackjack.engine.effects import Bend, Costs, Counts, Pays
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.measures import Fact, Measure, Scene, reads_the_hand, subject_of
from chaos_blackjack.engine.payout import echoed
from chaos_blackjack.engine.result import Result
from chaos_blackjack.engine.standing import MOST_FAVOUR, Standing
from chaos_blackjack.simulation.hands import compared
from chaos_blackjack.simulation.imagined import LUCK, ROUNDS, Imagined
from chaos_blackjack.simulation.rough_odds import Array

_STREAK: Array = (np.log(LUCK[2]) / np.log(0.48)).astype(int)
_FAVOUR: Array = (LUCK[1] * MOST_FAVOUR).astype(int)
_AT_THE_LIMIT: Array = (LUCK[2] < 0.25).astype(int)


class Payouts(NamedTuple):
    """A round's few outcomes, in bets, and the chance of each."""

    nets: Array
    chances: Array


def of_the_hand(measure: Measure) -> bool:
    return reads_the_hand(measure) or subject_of(measure) in (Fact.RAISED, Fact.POWERED)


def payers(standing: Standing) -> Iterator[tuple[Pays | Costs, Bend]]:
    for held in standing.bends:
        bend = echoed(standing, held) or held
        for effect in bend.effects:
            if isinstance(effect, Pays | Costs):
                yield effect, bend


class Returns:
    """In the very round that `standing` opens or, if `usual`, in any round of the trial."""

    def __init__(self, rounds: Imagined, standing: Standing, usual: bool = True) -> None:
        self.rounds, self._standing, self._usual = rounds, standing, usual

    def nets(self, more_stakes: float = 0) -> tuple[Array, Array]:
        """What each round pays if it is won, and costs if it is lost."""
        hands = self.rounds.hands
        lost = 1 - hands.flags[Fact.SURRENDERED] / 2
        stakes = {Pays: self.rounds.base + more_stakes, Costs: lost}
        times = {Pays: hands.stake, Costs: hands.stake}
        for effect, bend in payers(self._standing):
            kind, count = type(effect), self.repeats(effect, bend)
            if effect.stakes:
                stakes[kind] = stakes[kind] + effect.stakes * count
            if effect.times != 1:
                times[kind] = times[kind] * float(effect.times) ** count
        return stakes[Pays] * times[Pays], stakes[Costs] * times[Costs]

    def spread(self, more_stakes: float = 0) -> Payouts:
        """Outcomes of much the same size are counted as one."""
        pays, costs = self.nets(more_stakes)
        sizes = np.log(np.concatenate((pays, costs)) + 0.5)
        chances = np.concatenate((self.rounds.win, self.rounds.lose)) / ROUNDS
        bins = (sizes * 4 + 3).astype(int) * 2
        bins[ROUNDS:] += 1
        totals = np.bincount(bins, chances)
        (used,) = totals.nonzero()
        nets = np.exp(np.bincount(bins, chances * sizes)[used] / totals[used]) - 0.5
        nets = np.where(used % 2, -nets, nets)
        return Payouts(np.append(nets, 0), np.append(totals[used], 1 - totals.sum()))

    def rate(self, effect: object, on: Result | None, bend: Bend) -> float:
        """How often the effect acts in a round."""
        _, win, lose, *_ = self.rounds
        chance = {Result.WIN: win, Result.LOSE: lose, Result.PUSH: 1 - win - lose, None: 1}[on]
        return float(np.mean(chance * self.repeats(effect, bend)))

    def repeats(self, effect: object, bend: Bend) -> Array | int:
        per, when = getattr(effect, "per", None), getattr(effect, "when", None)
        count = 1 if per is None else self._read(per, bend)
        return count if when is None else count * (self._read(when, bend) > 0)

    def _read(self, measure: Measure, bend: Bend) -> Array | int:
        if of_the_hand(measure):
            return self.rounds.hands.read(measure)
        if self._usual and (numbers := self._varying(measure, bend)) is not None:
            return compared(measure, numbers)
        return measure.read(Scene(self._standing, Hand(), bend.counted))

    def _varying(self, measure: Measure, bend: Bend) -> Array | None:
        """The measure's fact, if that changes from round to round."""
        played, terms = self.rounds.hands.played, self._standing.terms
        match subject_of(measure):
            case Fact.ROUND:
                return played + 1
            case Fact.ROUNDS_PLAYED:
                return played
            case Fact.ROUNDS_LEFT:
                return (ROUNDS_A_TRIAL - played).clip(1)
            case Fact.FAVOUR:
                return _FAVOUR
            case Fact.MAX_BET:
                return _AT_THE_LIMIT
            case Fact.COUNTED if any(isinstance(e, Counts) and e.reset_on for e in bend.effects):
                return _STREAK * terms.gathering
        return None
