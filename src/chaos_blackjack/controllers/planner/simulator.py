"""Gathering plans' totals from the solver's process, a batch at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import delete

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.odds.counting import System
from chaos_blackjack.records.plan import Plan, Play, Totals
from chaos_blackjack.records.planner import BatchOrder, Footing

BATCH_HANDS = 1_000_000
"""A fraction of a second's work, which is as long as any other question has to wait."""
_MOST_PLANS = 12


class Simulator(QObject):
    """It has one batch out at most, so it stops when it is deleted or has nothing to sharpen."""

    progressed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, advisor: Advisor) -> None:
        super().__init__(parent)
        self._advisor = advisor
        self._totals: dict[Plan, Totals] = {}
        self._wanted: Sequence[Plan] = ()
        self._indexed: set[tuple[Rules, System]] = set()
        self._awaited: set[tuple[Rules, System]] = set()
        self._listener = QObject(self)
        self._ordered = False
        # In a turn of its own, so that indices which are known already come first.
        self._next = QTimer(self, singleShot=True, interval=0)
        self._next.timeout.connect(self._order)

    def sharpen(self, plans: Sequence[Plan]) -> None:
        """These, and no others, until told otherwise."""
        self._wanted = plans
        awaited = {(plan.rules, plan.system) for plan in plans if self._awaits_indices(plan)}
        if awaited != self._awaited:
            delete(self._listener)  # which ends the work on indices that are no longer wanted
            self._listener, self._awaited = QObject(self), awaited
            for job in awaited:
                found = partial(self._on_indices, job)
                self._advisor.indices(*job, self._listener, found, self._on_fault)
        self._next.start()

    def best_for(self, plan: Plan) -> tuple[Totals, Footing] | None:
        """Its own totals, or until it has any, those of the nearest plan."""
        if plan in self._totals:
            return self._totals[plan], Footing.SHARPENING
        for like, footing in ((plan, Footing.OTHER_SEATING), (_by_chart(plan), Footing.CHART)):
            for known, totals in reversed(self._totals.items()):
                if known._replace(watched=like.watched) == like:
                    return totals, footing
        return None

    def _awaits_indices(self, plan: Plan) -> bool:
        return plan.play is Play.INDICES and (plan.rules, plan.system) not in self._indexed

    def _order(self) -> None:
        """While the indices are worked out, one batch by the chart has to do."""
        playable = [
            _by_chart(plan) if self._awaits_indices(plan) else plan
            for plan in self._wanted
            if not (self._awaits_indices(plan) and self.best_for(plan))
        ]
        if playable and not self._ordered:
            plan = min(playable, key=self._rounds)
            # The same plan meets the same shoes on every visit, and no shoe twice.
            order = BatchOrder(plan, BATCH_HANDS // (plan.others + 1), seed=self._rounds(plan))
            self._ordered = True
            self._advisor.batch(order, self, partial(self._on_batch, plan), self._on_lost_batch)

    def _rounds(self, plan: Plan) -> int:
        return self._totals.get(plan, Totals()).rounds

    def _on_batch(self, plan: Plan, batch: Totals) -> None:
        self._ordered = False
        self._totals[plan] = self._totals.pop(plan, Totals()).plus(batch)
        if len(self._totals) > _MOST_PLANS:
            del self._totals[next(iter(self._totals))]
        self.progressed.emit()

    def _on_indices(self, job: tuple[Rules, System], indices: object) -> None:
        self._indexed.add(job)
        self._next.start()

    def _on_lost_batch(self, reason: str) -> None:
        self._ordered = False
        self._on_fault(reason)

    def _on_fault(self, reason: str) -> None:
        self._wanted, self._awaited = (), set()
        self.failed.emit(reason)


def _by_chart(plan: Plan) -> Plan:
    return plan._replace(play=Play.BASIC, edits=())
