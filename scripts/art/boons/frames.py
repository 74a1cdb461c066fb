"""The frames. Each kind of thing has an outline and a rim of its own, to be known at a glance."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from palette import ASH, BLOOD, BONE, BRASS, IRON, SORE, STEEL, Material
from shapes import Points, outlines, oval, polar

EDGE = 120  # from the middle to the outside of the rim


class Frame(NamedTuple):
    outline: Callable[[float], Points]
    """At a given reach from the middle."""
    rim: Material
    rivets: tuple[tuple[float, float], ...] = ()
    fit: float = 1
    """The scale of its subject."""
    drop: float = 0
    """How far below the middle its subject sits."""
    glass: float = 107
    """The reach of its opening."""


def _square(reach: float) -> Points:
    near = reach * 0.86
    corner = np.array([[near, -reach], [reach, -near]])
    return np.vstack([corner, corner[::-1] * (1, -1), -corner, corner[::-1] * (-1, 1)])


def _drawn(shape: str) -> Callable[[float], Points]:
    return lambda reach: outlines(shape)[0] * reach / EDGE


def _wax(reach: float) -> Points:
    """Scalloped outside, and round where the seal has pressed it."""
    lobe = max(0, reach - 100) * 0.6
    turns = np.arange(0, 360, 3)
    return np.c_[polar(0, 0, reach - lobe + lobe * np.abs(np.cos(np.radians(turns * 6))), turns)]


def _ring(radius: float, first: int = 45, step: int = 90) -> tuple[tuple[float, float], ...]:
    return tuple(polar(0, 0, radius, turn) for turn in range(first, 360, step))


BOON = Frame(_square, BRASS, _ring(146))
POWER = Frame(lambda reach: oval(0, 0, reach), BRASS, _ring(112))
OFFERING = Frame(
    _drawn("= 0,-120! 62,-92 100,-46 110,10! 110,120! 0,120!"),
    STEEL,
    ((-99, 108), (99, 108)),
    fit=0.88,
    drop=12,
    glass=105,
)
PACT = Frame(_wax, BLOOD, fit=0.86, glass=95)
MUTATION = Frame(
    _drawn(
        """= 0,-120! 22,-106 54,-104 112,-112! 104,-54 106,-22 120,0! 106,22 104,54 112,112!
        54,104 22,106 0,120!"""
    ),
    SORE,
    fit=0.88,
    glass=102,
)
PERIL = Frame(
    _drawn("=# 0,-116 118,-116 118,48 0,120"),
    (*IRON[1:], ASH[3]),
    ((-106, -104), (106, -104), (-106, 43), (106, 43), (0, 106)),
    fit=0.86,
    drop=-12,
    glass=104,
)
ENCOUNTER = Frame(_drawn("=# 0,-120 52,-120 120,-52 120,52 52,120 0,120"), BONE)
TOKEN = Frame(lambda reach: oval(0, 0, reach), ASH, fit=0.98)
