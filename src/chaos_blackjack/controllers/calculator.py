"""Answering the hand calculator as the player types."""

from PySide6.QtCore import QObject
from shiboken6 import delete

from chaos_blackjack.controllers.coach.grader import Grader
from chaos_blackjack.engine.cards import spaced
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.situation import check_playable, situation, with_notional_stake
from chaos_blackjack.views.study.calculator import CalculatorScreen


class Calculator(QObject):
    def __init__(
        self, screen: CalculatorScreen, *, grader: Grader, profile: int, system: System
    ) -> None:
        super().__init__(screen)
        self._screen, self._grader, self._profile, self._system = screen, grader, profile, system
        self._listener = QObject(self)
        screen.changed.connect(self._answer)
        self._answer()

    def _answer(self) -> None:
        delete(self._listener)  # an answer to what was typed before is no longer wanted
        self._listener, screen = QObject(self), self._screen
        rules, hand, up, others, insuring = screen.query
        if not (hand.strip() and up.strip()):
            screen.tell_what_to_type()
            return
        try:
            seen = situation(rules, spaced(hand), spaced(up), spaced(others))
            seen = with_notional_stake(seen)
            screen.show_situation(seen, self._system, _may_insure(seen))
            if insuring and _may_insure(seen):
                seen = seen._replace(moves=(Move.INSURE, Move.DECLINE))
            check_playable(seen)
        except InvalidInputError as error:
            screen.tell_refused(str(error))
            return
        screen.tell_working()
        self._grader.grade(
            self._profile, seen, self._listener, screen.show_grade, screen.tell_refused
        )


def _may_insure(seen: Sight) -> bool:
    return seen.rules.insurance and seen.up.value == 1 and len(seen.hand.cards) == 2
