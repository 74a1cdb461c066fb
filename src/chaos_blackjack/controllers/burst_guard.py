"""Keeping a burst of presses to the hand that it was meant for."""

from collections.abc import Hashable
from time import monotonic

_BURST_SECONDS = 0.45


class BurstGuard:
    """The same press, repeated quickly, may not go on to answer for another hand or seat."""

    def __init__(self) -> None:
        self._press: Hashable = None
        self._time = 0.0
        self._target: Hashable = None

    def allows(self, press: Hashable, target: Hashable) -> bool:
        """`target` is None when no decision is showing; the press still counts in the burst."""
        now = monotonic()
        repeated = press == self._press and now - self._time < _BURST_SECONDS
        self._press, self._time = press, now
        if not repeated:
            self._target = None
        if target is None or self._target not in (None, target):
            return False
        self._target = target
        return True

    def forget(self) -> None:
        self._press = None
