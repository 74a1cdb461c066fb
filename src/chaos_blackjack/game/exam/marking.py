"""Marking a paper: each error once, under its cause, with what it costs."""

from collections.abc import Iterator, Mapping, Sequence

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.game.exam.betting import Betting
from chaos_blackjack.game.exam.checks import Drift, miscounts, playing_count
from chaos_blackjack.odds.advice import Advice, Undealt
from chaos_blackjack.odds.indices import Standard, apply_indices
from chaos_blackjack.records.exam import (
    BetMade,
    CheckMade,
    ExamReport,
    Lapse,
    Misbet,
    Miscount,
    Misplay,
    MoveMade,
    Paper,
    Subject,
)
from chaos_blackjack.records.grading import Grade, Ground, Playbook, ruling

Deed = BetMade | MoveMade


class Marker:
    def __init__(
        self,
        paper: Paper,
        playbook: Playbook,
        advice: Mapping[Sight, Advice],
        returns: Mapping[Undealt, float],
    ) -> None:
        """The solver's `advice` on each move, and its `returns` for `betting.shoes_to_solve`."""
        self.paper, self.playbook, self.advice = paper, playbook, advice
        self._betting = Betting(paper, returns)

    def report(self) -> ExamReport:
        lapses = [lapse for stretch in self._stretches() for lapse in self._mark(*stretch)]
        return ExamReport(self.paper, self._tested(), tuple(lapses))

    def _stretches(self) -> Iterator[tuple[list[Deed], CheckMade | None]]:
        """Each check tells the right count, so no slip outlives the stretch that it ends."""
        deeds: list[Deed] = []
        for entry in self.paper.entries:
            if isinstance(entry, CheckMade):
                yield deeds, entry
                deeds = []
            else:
                deeds.append(entry)
        yield deeds, None

    def _mark(self, deeds: Sequence[Deed], check: CheckMade | None) -> list[Lapse]:
        wrong = [deed for deed in deeds if not self._follows(deed, Drift())]
        causes: list[Miscount] = []
        so_far = Drift()
        for miscount, drift in miscounts(self.paper, check) if check else ():
            so_far = Drift(*map(sum, zip(so_far, drift, strict=True)))
            led = [deed for deed in wrong if self._follows(deed, so_far)]
            wrong = [deed for deed in wrong if deed not in led]
            led_to = tuple(map(self._lapse, led))
            other_bets = sum(isinstance(deed, BetMade) for deed in deeds if deed not in led)
            cost = sum(lapse.cost for lapse in led_to) + other_bets * self._betting.usual_cost(
                drift
            )
            causes.append(miscount._replace(cost=cost, led_to=led_to))
        return [*map(self._lapse, wrong), *causes]

    def _follows(self, deed: Deed, drift: Drift) -> bool:
        """Whether it is right by some count that a player this far out might fairly reach."""
        if isinstance(deed, BetMade):
            return deed.amount in self._betting.fair_bets(deed, drift)
        grade = self._grade(deed)
        if self.playbook.standard is Standard.PERFECT:
            return not grade.is_mistake(deed.move)
        counts = drift.counts(self.paper, deed.seen.unseen)
        return deed.move in {self._move_at(deed.seen, count) for count in counts}

    def _lapse(self, deed: Deed) -> Misbet | Misplay:
        if isinstance(deed, MoveMade):
            grade = self._grade(deed)
            return Misplay(deed.round, self._subject(deed), deed.move, grade, grade.cost(deed.move))
        count = playing_count(self.paper, deed.unseen)
        right, cost = self._betting.ramp_bet(deed, count), self._betting.cost(deed)
        return Misbet(deed.round, Subject.BET, deed.amount, right, count, cost)

    def _grade(self, made: MoveMade) -> Grade:
        return Grade.of(made.seen, self.advice[made.seen], self.playbook)

    def _subject(self, made: MoveMade) -> Subject:
        return Subject.INDEX if self._grade(made).ruling.ground is Ground.INDEX else Subject.PLAY

    def _move_at(self, seen: Sight, count: int) -> Move:
        usual = ruling(seen, self.playbook._replace(standard=Standard.CHART)).move
        indices = self.playbook.indices
        return apply_indices(indices, seen.hand, seen.up, seen.moves, count, usual).move

    def _tested(self) -> dict[Subject, int]:
        paper, moves = self.paper, [self._subject(made) for made in self.paper.moves]
        asked = [Subject.DECKS, Subject.TRUE] if paper.system.balanced else []
        tested = dict.fromkeys([Subject.RUNNING, *asked], len(paper.checks))
        tested |= {Subject.BET: paper.rounds, Subject.PLAY: moves.count(Subject.PLAY)}
        if self.playbook.standard is Standard.INDICES:
            tested[Subject.INDEX] = moves.count(Subject.INDEX)
        return tested
