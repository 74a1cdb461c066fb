"""Asking the solver, which works in another process so that it never costs the table a frame."""

import sys
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, partial
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QTimer
from shiboken6 import isValid

import chaos_blackjack
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.game import solver_worker
from chaos_blackjack.game.questions import Question, Refusal, Topic
from chaos_blackjack.odds.advice import Advice, Chart, Undealt
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index, IndexJob, IndexProgress, index_rules

if TYPE_CHECKING:
    from PySide6.QtCore import QProcess

    from chaos_blackjack.records.plan import Totals
    from chaos_blackjack.records.planner import BatchOrder
    from chaos_blackjack.records.suggestion import RampWish, Suggestion

_AFTER_FIRST_PAINT_MS = 250
_PATIENCE_MS = 30_000
_MOST_DEATHS = 3
_REST_SECONDS = 20
_REMEMBERED = 96
_ASKED_ONCE = (Topic.BATCH, Topic.RAMP)

Failed = Callable[[str], object] | None
"""Is told, as a clause, why no answer will come."""


class Urgency(IntEnum):
    LIVE = 0
    SOON = 1
    BACKLOG = 2


class _Listener(NamedTuple):
    receiver: QObject
    then: Callable[[Any], object]
    failed: Failed


@dataclass
class _Request:
    urgency: Urgency
    listeners: list[_Listener] = field(default_factory=list)


def worker_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, solver_worker.COMMAND, *solver_worker.arguments()]
    return [sys.executable, "-m", solver_worker.__name__, *solver_worker.arguments()]


class Advisor(QObject):
    """`then` or `failed` is called later, never from within the call, if `receiver` still lives.

    The worker has one question at a time, so a live decision waits for one answer at most.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._known: OrderedDict[Question, Any] = OrderedDict()
        self._waiting: dict[Question, _Request] = {}
        self._asked: Question | None = None
        self._deaths = 0
        self._resting_until = 0.0
        self._fault = Refusal("")
        self._closed = False
        self._watchdog = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._next = QTimer(self, singleShot=True)
        self._next.timeout.connect(self._ask_next)
        self._next.start(_AFTER_FIRST_PAINT_MS)

    @cached_property
    def process(self) -> "QProcess":
        from PySide6.QtCore import QProcess

        process = QProcess(self)
        process.setStandardErrorFile(QProcess.nullDevice())
        # Python looks for modules in this folder first, so it must not be the player's.
        process.setWorkingDirectory(_home())
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._on_finished)
        process.errorOccurred.connect(self._on_error)
        self._watchdog.timeout.connect(process.kill)
        return process

    @property
    def _running(self) -> bool:
        return self.process.state() is not self.process.ProcessState.NotRunning

    @property
    def busy(self) -> bool:
        return bool(self._waiting)

    def advise(
        self,
        sight: Sight,
        receiver: QObject,
        then: Callable[[Advice], object],
        failed: Failed = None,
        urgency: Urgency = Urgency.LIVE,
    ) -> None:
        self._want(Question(Topic.ADVICE, sight), urgency, _Listener(receiver, then, failed))

    def table_return(
        self,
        rules: Rules,
        receiver: QObject,
        then: Callable[[float], object],
        failed: Failed = None,
    ) -> None:
        self._want(Question(Topic.RETURN, rules), Urgency.SOON, _Listener(receiver, then, failed))

    def shoe_return(
        self, shoe: Undealt, receiver: QObject, then: Callable[[float], object], failed: Failed
    ) -> None:
        # A fresh shoe's return is often known already, from the lobby.
        question = Question(Topic.SHOE, shoe) if shoe.unseen else Question(Topic.RETURN, shoe.rules)
        self._want(question, Urgency.SOON, _Listener(receiver, then, failed))

    def chart(
        self,
        rules: Rules,
        receiver: QObject,
        then: Callable[[Chart], object],
        failed: Failed = None,
    ) -> None:
        self._want(Question(Topic.CHART, rules), Urgency.SOON, _Listener(receiver, then, failed))

    def indices(
        self,
        rules: Rules,
        system: System,
        receiver: QObject,
        then: Callable[[tuple[Index, ...]], object],
        failed: Failed = None,
    ) -> None:
        """Asked over and over until done, so that a live decision waits for one step at most."""
        question = Question(Topic.INDICES, IndexJob(index_rules(rules), system))

        def go_on(progress: IndexProgress) -> None:
            if progress.done:
                then(progress.indices)
            else:
                self._want(question, Urgency.SOON, _Listener(receiver, go_on, failed))

        go_on(IndexProgress())

    def batch(
        self,
        order: "BatchOrder",
        receiver: QObject,
        then: "Callable[[Totals], object]",
        failed: Failed,
    ) -> None:
        self._want(Question(Topic.BATCH, order), Urgency.SOON, _Listener(receiver, then, failed))

    def suggest_ramp(
        self,
        wish: "RampWish",
        receiver: QObject,
        then: "Callable[[Suggestion], object]",
        failed: Failed,
    ) -> None:
        self._want(Question(Topic.RAMP, wish), Urgency.LIVE, _Listener(receiver, then, failed))

    def close(self) -> None:
        self._closed = True
        self._waiting.clear()
        self._watchdog.stop()
        self.process.kill()
        self.process.waitForFinished()

    def _want(self, question: Question, urgency: Urgency, listener: _Listener) -> None:
        if self._closed:
            return
        if question in self._known:
            self._known.move_to_end(question)
            self._tell(listener, self._known[question])
            return
        waiting = self._waiting.setdefault(question, _Request(urgency))
        waiting.urgency = min(waiting.urgency, urgency)
        waiting.listeners.append(listener)
        self._ask_soon()

    def _ask_soon(self) -> None:
        if not self._next.isActive():
            self._next.start(0)

    def _ask_next(self) -> None:
        if self._asked:
            return
        for question, waiting in list(self._waiting.items()):
            if not any(isValid(listener.receiver) for listener in waiting.listeners):
                del self._waiting[question]
            elif monotonic() < self._resting_until:
                self._answer(question, self._fault)
        if not self._waiting:
            return
        self._asked = question = min(self._waiting, key=lambda asked: self._waiting[asked].urgency)
        self._watchdog.start()
        if not self._running:
            program, *arguments = worker_command()
            self.process.start(program, arguments)
        if self._running:
            self.process.write(question.line())

    def _read(self) -> None:
        while self.process.canReadLine():
            line = bytes(self.process.readLine().data())
            question = self._asked
            if question and (reply := question.read_reply(line)) is not None:
                self._deaths = 0
                lasting = question.topic not in _ASKED_ONCE and reply != IndexProgress()
                if lasting and not isinstance(reply, Refusal):
                    self._remember(question, reply)
                self._answer(question, reply)
                self._move_on()

    def _remember(self, question: Question, answer: object) -> None:
        self._known[question] = answer
        if len(self._known) > _REMEMBERED:
            # The few charts and returns are dear to work out, so stale advice goes first.
            advice = [known for known in self._known if known.topic is Topic.ADVICE]
            del self._known[next(iter(advice if len(advice) > _REMEMBERED // 2 else self._known))]

    def _answer(self, question: Question, reply: object) -> None:
        if waiting := self._waiting.pop(question, None):
            for listener in waiting.listeners:
                self._tell(listener, reply)

    def _tell(self, listener: _Listener, reply: object) -> None:
        QTimer.singleShot(0, self, partial(self._deliver, listener, reply))

    def _deliver(self, listener: _Listener, reply: object) -> None:
        if self._closed or not isValid(listener.receiver):
            return
        if not isinstance(reply, Refusal):
            listener.then(reply)
        elif listener.failed:
            listener.failed(reply.reason)

    def _on_error(self, error: "QProcess.ProcessError") -> None:
        if error is self.process.ProcessError.FailedToStart:
            self._on_death(Refusal.cannot_start(self.process.errorString()))

    def _on_finished(self) -> None:
        self._on_death(Refusal.keeps_stopping())

    def _on_death(self, fault: Refusal) -> None:
        self._deaths += 1
        if self._deaths >= _MOST_DEATHS:
            self._fault, self._resting_until = fault, monotonic() + _REST_SECONDS
        self._move_on()

    def _move_on(self) -> None:
        self._asked = None
        self._watchdog.stop()
        self._ask_soon()


def _home() -> str:
    if getattr(sys, "frozen", False):
        return str(Path(sys.executable).parent)
    return str(Path(chaos_blackjack.__file__).parents[1])
