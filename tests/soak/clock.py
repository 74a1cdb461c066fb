"""A clock that moves only when it is told to, and everything in the game that runs by one.

While it is `in_charge`, the game's timers, animations, threads, solver, dates and shuffles are its
own, so the same input at the same moments gives the same game on any machine, however busy.
"""

import datetime
import heapq
import importlib
import pkgutil
import random
import time
from contextlib import contextmanager
from functools import cache, partial
from itertools import count
from types import SimpleNamespace

import pytest
from PySide6.QtCore import (
    QAbstractAnimation,
    QByteArray,
    QCoreApplication,
    QEvent,
    QObject,
    QProcess,
    QTimer,
    Signal,
)
from PySide6.QtGui import QGuiApplication
from shiboken6 import isValid

import chaos_blackjack
from chaos_blackjack.engine.shoe import fresh_seed
from chaos_blackjack.game.questions import Topic, reply_to
from chaos_blackjack.language import spoken
from chaos_blackjack.odds.indices import IndexProgress
from chaos_blackjack.storage import codec

EPOCH = 1_800_000_000
_FRAME_MS = 40
_PACKAGES = ("app", "controllers", "game", "models", "records", "storage", "views", "words")
_SPEAKERS = ("ambience", "speaker", "stream")
"""A sound card keeps its own time, so the game is never given one."""


@cache
def window_modules():
    packages = [importlib.import_module(f"{chaos_blackjack.__name__}.{p}") for p in _PACKAGES]
    return [
        importlib.import_module(module.name)
        for package in packages
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        if module.name.rpartition(".")[2] not in _SPEAKERS
    ]


class Clock:
    def __init__(self, seed):
        self.dice = random.Random(f"clock/{seed}")
        self.now = 0
        """In milliseconds."""
        self.answers = 0
        self._due, self._order = [], count()

    def after(self, milliseconds, action):
        """Never at this very moment, or a timer of 0 that starts itself would stop the clock."""
        heapq.heappush(self._due, (self.now + max(1, milliseconds), next(self._order), action))

    def advance(self, milliseconds):
        end = self.now + milliseconds
        while self._due and self._due[0][0] <= end:
            self.now, _order, action = heapq.heappop(self._due)
            action()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.now = end

    def seconds(self):
        return EPOCH + self.now / 1000

    def moment(self):
        return datetime.datetime.fromtimestamp(self.seconds())

    @contextmanager
    def in_charge(self):
        stand_ins = [
            (QTimer, _owned(_Timer, self)),
            (time, SimpleNamespace(time=self.seconds)),
            (time.monotonic, self.seconds),
            (datetime.date, _like(datetime.date, today=lambda: self.moment().date())),
            (datetime.datetime, _like(datetime.datetime, now=self.moment)),
            (random, random.Random(self.dice.random())),
            (fresh_seed, partial(self.dice.getrandbits, 64)),
        ]
        by_id = {id(real): stand_in for real, stand_in in stand_ins}
        with pytest.MonkeyPatch.context() as patch, _patient_widgets():
            for module in window_modules():
                for name, value in list(vars(module).items()):
                    if id(value) in by_id:
                        patch.setattr(module, name, by_id[id(value)])
                    elif _is_animation(value, module):
                        patch.setattr(value, "start", self._starter(), raising=False)
            patch.setattr("PySide6.QtCore.QProcess", _owned(_Solver, self))  # imported late
            patch.setattr("chaos_blackjack.controllers.job.Thread", _owned(_Thread, self))
            patch.setattr("chaos_blackjack.game.restoring._written", lambda path: self.moment())
            patch.setattr("chaos_blackjack.views.sound.Sound.warm", lambda sound: None)
            yield self

    def _starter(self):
        """An animation stands paused, and is moved on a frame at a time."""

        def start(animation):
            if animation.state() is QAbstractAnimation.State.Stopped:
                QAbstractAnimation.start(animation)
                animation.pause()
                animation.began = began = object()
                self.after(_FRAME_MS, partial(frame, animation, began))

        def frame(animation, began):
            if not isValid(animation) or animation.began is not began:
                return
            if animation.state() is QAbstractAnimation.State.Paused:
                self.after(_FRAME_MS, partial(frame, animation, began))
                animation.setCurrentTime(animation.currentTime() + _FRAME_MS)

        return start


def _is_animation(value, module):
    defined_here = isinstance(value, type) and value.__module__ == module.__name__
    return defined_here and issubclass(value, QAbstractAnimation)


def _owned(kind, clock):
    return type(kind)(kind.__name__, (kind,), {"clock": clock})


def _like(real, **calls):
    """`real` in every way but for these calls."""

    class Like(type):
        def __call__(cls, *values, **named):
            return real(*values, **named)

        def __instancecheck__(cls, value):
            return isinstance(value, real)

    return Like(real.__name__, (real,), {name: staticmethod(c) for name, c in calls.items()})


@contextmanager
def _patient_widgets():
    """Qt's lists forget what was typed at them by the real clock, unless told never to."""
    hints = QGuiApplication.styleHints()
    usual = hints.keyboardInputInterval()
    hints.setKeyboardInputInterval(10**9)
    try:
        yield
    finally:
        hints.setKeyboardInputInterval(usual)


class _Timer(QTimer):
    _started = None

    @classmethod
    def singleShot(cls, milliseconds, *receiver_and_action):
        *receiver, action = receiver_and_action
        cls.clock.after(milliseconds, lambda: all(map(isValid, receiver)) and action())

    def start(self, milliseconds=None):
        if milliseconds is not None:
            self.setInterval(milliseconds)
        self._started = started = object()
        self.clock.after(self.interval(), partial(self._ring, started))

    def stop(self):
        self._started = None

    def isActive(self):
        return self._started is not None

    def _ring(self, started):
        if isValid(self) and started is self._started:
            self.stop() if self.isSingleShot() else self.start()
            self.timeout.emit()


class _Thread:
    """Does all its work at one moment: a little later, or when it is waited for."""

    def __init__(self, target, args, daemon):
        self._work = [partial(target, *args)]

    def start(self):
        self.clock.after(self.clock.dice.choice([5, 200, 1500]), self.join)

    def join(self, timeout=None):
        while self._work:
            self._work.pop()()


class _Solver(QObject):
    """The real solver's answers, soon or late. Now and then it dies instead."""

    readyReadStandardOutput = Signal()
    finished = Signal()
    errorOccurred = Signal(object)
    ProcessState, ProcessError = QProcess.ProcessState, QProcess.ProcessError
    nullDevice = staticmethod(QProcess.nullDevice)

    _life = _reply = None

    def setStandardErrorFile(self, path):
        pass

    def setWorkingDirectory(self, path):
        pass

    def waitForFinished(self):
        pass

    def state(self):
        return self.ProcessState.Running if self._life else self.ProcessState.NotRunning

    def start(self, program, arguments):
        self._life = object()

    def kill(self):
        if self._life:
            self._life = None
            self.finished.emit()

    def write(self, line):
        delays = [800, 2000] if line.startswith(Topic.BATCH.encode()) else [2, 10, 30, 600]
        self.clock.after(self.clock.dice.choice(delays), partial(self._answer, line, self._life))

    def canReadLine(self):
        return self._reply is not None

    def readLine(self):
        reply, self._reply = self._reply, None
        return QByteArray(reply)

    def _answer(self, line, life):
        if not isValid(self) or life is not self._life:
            return
        chance = self.clock.dice.random()
        if chance < 0.02:
            self.kill()
            return
        stalls = chance < 0.6 and line.startswith(Topic.INDICES.encode())
        self._reply = _NOT_YET if stalls else _whole_reply(line, spoken())
        self.clock.answers += 1
        self.readyReadStandardOutput.emit()


_NOT_YET = f"answer {codec.encode(IndexProgress(), IndexProgress)}\n".encode()


@cache
def _whole_reply(line, language):
    """How many steps the indices take depends on what this process has solved before."""
    while (reply := reply_to(line)) == _NOT_YET:
        pass
    return reply
