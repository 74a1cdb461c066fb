"""Putting a price on every stored decision, whether or not the coach was showing."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from chaos_blackjack.controllers.coach.advisor import Advisor, Urgency
from chaos_blackjack.game.docket import Docket
from chaos_blackjack.odds.advice import Advice
from chaos_blackjack.storage.decisions import Decision
from chaos_blackjack.storage.errors import StorageError

_AFTER_LAUNCH_MS = 1000
_AFTER_MOVE_MS = 60
"""The frame that answers the key comes first."""
_RETRY_MS = 30_000
_BATCH = 16


class Judge(QObject):
    """The save is its list of work, so whatever is cut short is taken up again later."""

    judged = Signal()
    """More decisions have their advice and cost."""

    def __init__(self, advisor: Advisor, docket: Docket) -> None:
        super().__init__(advisor)
        self._advisor, self._docket = advisor, docket
        self._after = 0
        self._missed = False
        self._left = 0
        self._answers: list[tuple[Decision, Advice]] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._take_batch)
        self._timer.start(_AFTER_LAUNCH_MS)

    def catch_up(self) -> None:
        """Call this once a decision has been stored."""
        self._timer.start(_AFTER_MOVE_MS)

    def close(self) -> None:
        self._timer.blockSignals(True)

    def _take_batch(self) -> None:
        if self._left:
            return
        try:
            last, batch = self._docket.unjudged(self._after, _BATCH)
        except StorageError:
            last, batch, self._missed = 0, [], True
        self._after, self._left = last, len(batch)
        for decision in batch:
            then = partial(self._collect, decision)
            self._advisor.advise(decision.sight, self, then, self._pass_over, Urgency.BACKLOG)
        if batch:
            return
        if last:
            self._timer.start(0)
        elif self._missed:
            self._missed = False
            self._timer.start(_RETRY_MS)

    def _collect(self, decision: Decision, advice: Advice) -> None:
        self._answers.append((decision, advice))
        self._one_less()

    def _pass_over(self, reason: str) -> None:
        self._missed = True
        self._one_less()

    def _one_less(self) -> None:
        self._left -= 1
        if self._left:
            return
        answers, self._answers = self._answers, []
        if not answers:
            self._timer.start(_RETRY_MS)
            return
        try:
            self._docket.judge(answers)
        except StorageError:
            self._after = 0
            self._timer.start(_RETRY_MS)
        else:
            self._timer.start(0)
            self.judged.emit()
