"""Gathering from the solver what a profile's standard needs, and grading decisions by it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from chaos_blackjack.controllers.coach.advisor import Advisor, Failed, Urgency
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.advice import Advice, Chart
from chaos_blackjack.odds.indices import Index, Standard

if TYPE_CHECKING:
    from chaos_blackjack.records.grading import Grade, Playbook
    from chaos_blackjack.records.method import Method


class Grader:
    """As with the advisor, `then` or `failed` is called later, if `receiver` still lives."""

    def __init__(self, advisor: Advisor, method_of: Callable[[int], "Method"]) -> None:
        self._advisor, self._method_of = advisor, method_of

    def grade(
        self,
        profile: int,
        seen: Sight,
        receiver: QObject,
        then: Callable[["Grade"], object],
        failed: Failed = None,
        urgency: Urgency = Urgency.LIVE,
    ) -> None:
        from chaos_blackjack.records.grading import Grade

        def advise(playbook: "Playbook") -> None:
            def grade(advice: Advice) -> None:
                then(Grade.of(seen, advice, playbook))

            self._advisor.advise(seen, receiver, grade, failed, urgency)

        self.playbook(profile, seen.rules, receiver, advise, failed)
        self._advisor.advise(seen, receiver, lambda _: None, None, urgency)  # no need to wait

    def playbook(
        self,
        profile: int,
        rules: Rules,
        receiver: QObject,
        then: Callable[["Playbook"], object],
        failed: Failed = None,
    ) -> None:
        self.playbook_of(self._method_of(profile), rules, receiver, then, failed)

    def playbook_of(
        self,
        method: "Method",
        rules: Rules,
        receiver: QObject,
        then: Callable[["Playbook"], object],
        failed: Failed = None,
    ) -> None:
        from chaos_blackjack.records.grading import PERFECT_PLAY, Playbook

        def with_indices(chart: Chart, computed: Sequence[Index]) -> None:
            then(Playbook(Standard.INDICES, chart, method.in_force(rules, computed), method.system))

        def with_chart(chart: Chart) -> None:
            if method.standard_at(rules) is Standard.INDICES:
                found = partial(with_indices, chart)
                self._advisor.indices(rules, method.system, receiver, found, failed)
            else:
                then(Playbook(Standard.CHART, chart, system=method.system))

        if method.standard_at(rules) is Standard.PERFECT:
            QTimer.singleShot(0, receiver, partial(then, PERFECT_PLAY))
        else:
            self._advisor.chart(rules, receiver, with_chart, failed)
