"""One rising call in D, which gains voices, depth and length with each grade of win."""

import numpy as np
from instruments import (
    BELL,
    CHIME,
    CLAY,
    Chance,
    Signal,
    choir,
    drum,
    hertz,
    hiss,
    horn,
    in_hall,
    layer,
    strike,
    thump,
)


def win(chance: Chance) -> Signal:
    rising = [
        (n * 0.075, 1, strike(hertz(note), CHIME, 0.2)) for n, note in enumerate((69, 74, 78))
    ]
    return in_hall(chance, layer(0.9, *rising, (0.12, 0.7, horn(hertz(50), 0.6, 0.06, 4))), 0.35)


Part = tuple[float, float, Signal]


def chimes(start: float, step: float, gain: float, *notes: int) -> list[Part]:
    return [
        (start + n * step, gain, strike(hertz(note), CHIME, 0.2)) for n, note in enumerate(notes)
    ]


def brass(start: float, seconds: float, gain: float, *notes: int) -> list[Part]:
    return [(start, gain, horn(hertz(note), seconds, 0.04, 11)) for note in notes]


def coins(chance: Chance, start: float, seconds: float, count: int) -> list[Part]:
    return [
        (start + seconds * share**1.5, 0.5 - 0.35 * share, strike(pitch, CLAY, 0.03, 0.0006))
        for share, pitch in chance.uniform((0, 2400), (1, 3900), (count, 2))
    ]


def win_fine(chance: Chance) -> Signal:
    """The call reaches the octave, over a fifth."""
    call = chimes(0, 0.075, 1, 69, 74, 78, 81, 86)
    under = [*brass(0.28, 0.85, 0.55, 50, 57), (0.3, 0.9, thump(150, 73, 0.08))]
    return in_hall(chance, layer(1.3, *call, *under), 0.4)


def win_great(chance: Chance) -> Signal:
    """Brass takes it up, with a drum and falling coins."""
    beat = drum(chance)
    parts = [
        *chimes(0, 0.06, 0.9, 69, 74, 78, 81, 86, 90),
        *brass(0.05, 0.2, 0.5, 45, 57),
        *brass(0.3, 1.3, 0.6, 38, 50, 57, 62, 66),
        (0.05, 0.9, beat),
        (0.3, 1.8, beat),
        *coins(chance, 0.4, 0.9, 12),
    ]
    return in_hall(chance, np.tanh(0.4 * layer(1.8, *parts)), 0.4)


def win_mighty(chance: Chance) -> Signal:
    """A whole cadence, and a bell."""
    beat = drum(chance)
    parts = [
        *chimes(0.2, 0.06, 0.8, 69, 74, 78, 81, 86, 90, 93),
        *brass(0, 0.3, 0.55, 46, 53, 58, 62),
        *brass(0.28, 0.3, 0.6, 48, 55, 60, 64),
        *brass(0.56, 1.8, 0.7, 38, 45, 50, 57, 62, 66, 69),
        *((start, gain, beat) for start, gain in ((0, 1.2), (0.28, 1.4), (0.56, 2.2))),
        (0.56, 1, strike(hertz(62), BELL, 0.7)),
        (0.56, 0.25, hiss(chance, 2500, 8000, 0.01, 0.35)),
        *coins(chance, 0.65, 1.4, 28),
    ]
    return in_hall(chance, np.tanh(0.4 * layer(2.6, *parts)), 0.45)


def win_godlike(chance: Chance) -> Signal:
    """A roll of drums, the cadence, and the god's own choir under a peal of bells."""
    beat = drum(chance)
    parts = [
        *((n * 0.07, 0.5 + n * 0.12, beat) for n in range(6)),
        (0, 0.3, hiss(chance, 1500, 7000, 1.0, 0.08)),
        *brass(0.42, 0.34, 0.65, 34, 46, 53, 58, 62, 65),
        *brass(0.72, 0.34, 0.7, 36, 48, 55, 60, 64, 67),
        *brass(1.02, 2.4, 0.8, 26, 38, 45, 50, 57, 62, 66, 69, 74),
        *((start, 2.2, beat) for start in (0.42, 0.72, 1.02, 1.62, 2.22)),
        (1.02, 2, thump(110, 49, 0.5)),
        (1.02, 0.35, hiss(chance, 2500, 8000, 0.01, 0.5)),
        *((1.02, 0.8, choir(chance, hertz(note), 2.6, 0.5)) for note in (62, 69, 74, 78)),
        *(
            (1.02 + n * 0.3, 1, strike(hertz(note), BELL, 0.6))
            for n, note in enumerate((74, 69, 62, 74, 62))
        ),
        *chimes(1.02, 0.06, 0.8, 74, 78, 81, 86, 90, 93, 98),
        *coins(chance, 1.1, 2.1, 56),
    ]
    return in_hall(chance, np.tanh(0.36 * layer(3.8, *parts)), 0.5)
