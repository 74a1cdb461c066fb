"""How great a win is. The light, the banner and the sound all grow by these grades."""

from enum import IntEnum


class Glory(IntEnum):
    NONE = 0
    PLAIN = 1
    FINE = 2
    GREAT = 3
    MIGHTY = 4
    GODLIKE = 5


_LEAST_MULTIPLE = {Glory.GODLIKE: 30, Glory.MIGHTY: 10, Glory.GREAT: 3, Glory.FINE: 1.5}


def win_grade(net: int, bet: int) -> Glory:
    """By the win as a multiple of the bet, so that a double or a split counts for more."""
    if net <= 0:
        return Glory.NONE
    grades = (grade for grade, multiple in _LEAST_MULTIPLE.items() if net >= multiple * bet)
    return next(grades, Glory.PLAIN)
