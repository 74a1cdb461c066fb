"""Putting a price on every stored decision, whether or not the coach was showing."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import delete

from chaos_blackjack.controllers.coach.advisor import Urgency
from chaos_blackjack.controllers.coach.grader import Grader
from chaos_blackjack.game.docket import Docket
from chaos_blackjack.storage.decisions import Decision
from chaos_blackjack.storage.errors import StorageError

if TYPE_CHECKING:
    from chaos_blackjack.controllers.coach.regrader import Regrader
    from chaos_blackjack.records.grading import Grade

_AFTER_LAUNCH_MS = 1000
_AFTER_MOVE_MS = 60
"""The frame that answers the key comes first."""
_RETRY_MS = 30_000
_BATCH = 16


class Judge(QObject):
    """The save is its list of work, so whatever is cut short is taken up again later."""

    judged = Signal()
    """More decisions have their advice and cost, or a regrading has ended."""
    regrading = Signal()
    """A regrading has come further."""

    def __init__(self, grader: Grader, docket: Docket, parent: QObject) -> None:
        super().__init__(parent)
        self._grader, self._docket = grader, docket
        self._regrader: Regrader | None = None
        self._after = 0
        self._missed = False
        self._left = 0
        self._answers: list[tuple[Decision, Grade]] = []
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._take_batch)
        self._timer.start(_AFTER_LAUNCH_MS)

    def catch_up(self) -> None:
        """Call this once a decision has been stored, or a method changed."""
        self._timer.start(_AFTER_MOVE_MS)

    def close(self) -> None:
        self._timer.blockSignals(True)
        self._stop_regrading()

    def _take_batch(self) -> None:
        if self._left:
            return
        try:
            self._keep_regrading()
            last, batch = self._docket.unjudged(self._after, _BATCH)
        except StorageError:
            last, batch, self._missed = 0, [], True
        self._after, self._left = last, len(batch)
        for decision in batch:
            then, failed = partial(self._collect, decision), self._pass_over
            self._grader.grade(
                decision.profile, decision.sight, self, then, failed, Urgency.BACKLOG
            )
        if batch:
            return
        if last:
            self._timer.start(0)
        elif self._missed:
            self._missed = False
            self._timer.start(_RETRY_MS)

    def _keep_regrading(self) -> None:
        """Only between batches, so that none judged by an old method is stored behind its back."""
        due = self._docket.regradings()
        if self._regrader and self._regrader.work in due:
            return
        self._stop_regrading()
        if due:
            from chaos_blackjack.controllers.coach.regrader import Regrader

            self._regrader = regrader = Regrader(due[0], self._grader, self._docket, self)
            regrader.advanced.connect(self.regrading)
            regrader.finished.connect(self.judged)
            regrader.finished.connect(self.catch_up)
            regrader.failed.connect(regrader.deleteLater)
            regrader.failed.connect(self._retry_regrading)

    def _retry_regrading(self) -> None:
        self._regrader = None
        self._timer.start(_RETRY_MS)

    def _stop_regrading(self) -> None:
        if self._regrader:
            delete(self._regrader)
        self._regrader = None

    def _collect(self, decision: Decision, grade: "Grade") -> None:
        self._answers.append((decision, grade))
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
