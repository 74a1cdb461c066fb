"""Gathering from the solver all that marking a paper needs."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.coach.grader import Grader
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.game.exam.betting import shoes_to_solve
from chaos_blackjack.game.exam.marking import Marker
from chaos_blackjack.odds.advice import Advice, Undealt
from chaos_blackjack.records.exam import Paper
from chaos_blackjack.records.grading import Playbook
from chaos_blackjack.views.exam.report import ReportScreen


class Examiner(QObject):
    """It asks one question at a time, and stops at the first that fails."""

    def __init__(
        self, paper: Paper, screen: ReportScreen, *, grader: Grader, advisor: Advisor
    ) -> None:
        super().__init__(screen)
        self._paper, self._screen, self._advisor = paper, screen, advisor
        self._sights = {made.seen for made in paper.moves}
        self._shoes = shoes_to_solve(paper.rules)
        self._advice: dict[Sight, Advice] = {}
        self._returns: dict[Undealt, float] = {}
        grader.playbook_of(paper.method, paper.rules, self, self._go_on, screen.tell_fault)

    def _go_on(self, playbook: Playbook) -> None:
        def learn(known: dict[Any, Any], question: object, answer: object) -> None:
            known[question] = answer
            self._go_on(playbook)

        failed = self._screen.tell_fault
        if self._sights:
            seen = self._sights.pop()
            self._advisor.advise(seen, self, partial(learn, self._advice, seen), failed)
        elif self._shoes:
            shoe = self._shoes.pop()
            self._advisor.shoe_return(shoe, self, partial(learn, self._returns, shoe), failed)
        else:
            marker = Marker(self._paper, playbook, self._advice, self._returns)
            self._screen.show_report(marker.report())
