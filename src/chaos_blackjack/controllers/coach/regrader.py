"""Grading past decisions again when a profile's standard, system or indices have changed."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from chaos_blackjack.controllers.coach.grader import Grader
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.game.docket import Docket
from chaos_blackjack.records.grading import Grade, Playbook
from chaos_blackjack.storage.decisions import Decision
from chaos_blackjack.storage.errors import StorageError
from chaos_blackjack.storage.regrading import Regrading

_BATCH = 32
"""Few enough to be done within a frame."""


class Regrader(QObject):
    """It does one piece of work, a batch at a time, until it ends or is deleted."""

    advanced = Signal()
    finished = Signal()
    failed = Signal()

    def __init__(self, work: Regrading, grader: Grader, docket: Docket, parent: QObject) -> None:
        super().__init__(parent)
        self.work, self._grader, self._docket = work, grader, docket
        self._playbooks: dict[Rules, Playbook] = {}
        QTimer.singleShot(0, self, self._take_batch)

    def _take_batch(self) -> None:
        try:
            done, batch = self._docket.to_regrade(self.work, _BATCH)
            if lacking := {each.sight.rules for each in batch} - self._playbooks.keys():
                self._fetch(lacking.pop())
                return
            self._docket.regrade(self.work, done, self._costs(batch))
        except StorageError:
            self.failed.emit()
            return
        self.work = self.work._replace(done=done)
        if self.work.finished:
            self.finished.emit()
        else:
            self.advanced.emit()
            QTimer.singleShot(0, self, self._take_batch)

    def _fetch(self, rules: Rules) -> None:
        then = partial(self._on_playbook, rules)
        self._grader.playbook(self.work.profile, rules, self, then, lambda _: self.failed.emit())

    def _on_playbook(self, rules: Rules, playbook: Playbook) -> None:
        self._playbooks[rules] = playbook
        self._take_batch()

    def _costs(self, batch: Sequence[Decision]) -> list[tuple[Decision, float]]:
        return [
            (
                each,
                Grade.of(each.sight, each.advice, self._playbooks[each.sight.rules]).cost(
                    each.move
                ),
            )
            for each in batch
            if each.advice
        ]
