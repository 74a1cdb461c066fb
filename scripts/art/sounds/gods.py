"""Each god's flourish."""

import numpy as np
from instruments import (
    BELL,
    CHIME,
    CLAY,
    HARP,
    RATE,
    Chance,
    Signal,
    clock,
    drum,
    envelope,
    hertz,
    hiss,
    horn,
    in_hall,
    layer,
    phase,
    strike,
    thump,
)


def khorne(chance: Chance) -> Signal:
    """War drums, an anvil and brass in bare fifths."""
    beat = drum(chance)
    brass = [(0.26, 0.6, horn(hertz(note), 1.05, 0.06, 16)) for note in (38, 45, 50, 57)]
    anvil = (0.28, 0.35, strike(1130, CLAY, 0.13))
    band_of_war = layer(1.55, (0, 1.3, beat), (0.14, 1, beat), (0.28, 1.6, beat), anvil, *brass)
    return in_hall(chance, np.tanh(0.6 * band_of_war), 0.35)


def nurgle(chance: Chance) -> Signal:
    """A cracked bell, a fly and a bubbling pot."""
    bells = [(0, 1, strike(hertz(note), BELL, 0.6)) for note in (55, 55.25)]
    t = clock(1.1)
    wings = phase(165 + 22 * np.sin(2 * np.pi * 1.7 * t) + 6 * np.sin(2 * np.pi * 11 * t))
    fly = sum(np.sin(n * wings) / n for n in range(2, 18)) * envelope(t, 0.45, 0.5)
    bubbles = [
        (0.3 + n * 0.11 + chance.uniform(0, 0.06), 0.9, thump(pitch, pitch * 2.6, 0.022))
        for n, pitch in enumerate(chance.uniform(140, 330, 8))
    ]
    return in_hall(chance, layer(1.55, *bells, (0.25, 0.45, fly), *bubbles), 0.3)


def slaanesh(chance: Chance) -> Signal:
    """A harp run that never resolves, over a sigh."""
    run = [
        (n * 0.06, 0.8, strike(hertz(note), HARP, 0.3))
        for n, note in enumerate((62, 65, 69, 73, 76, 77, 81, 85))
    ]
    choir = [(0.15, 0.4, horn(hertz(note), 1.2, 0.4, 2.5, -0.012)) for note in (57, 65, 73)]
    breath = (0.1, 0.04, hiss(chance, 1500, 4500, 0.4, 0.2))
    return in_hall(chance, layer(1.55, *run, *choir, breath), 0.5)


def tzeentch(chance: Chance) -> Signal:
    """A chime heard backwards, which shatters into nine whole-tone sparks."""
    backwards = sum(strike(hertz(note), CHIME, 0.11) for note in (62, 68, 74))[: RATE // 4][::-1]
    backwards = backwards * np.minimum(np.arange(len(backwards)) / 3000, 1)
    sparks = [
        (0.25 + n * 0.065, 0.9 - n * 0.05, strike(hertz(note), CHIME, 0.16))
        for n, note in enumerate((86, 80, 90, 78, 88, 82, 92, 84, 94))
    ]
    t = clock(1.1)
    warp = np.sin(phase(hertz(50) * (1 + 0.41 * t)) + 3 * (1.1 - t) * np.sin(2 * np.pi * 207 * t))
    below = (0.24, 0.7, warp * envelope(t, 0.02, 0.4))
    return in_hall(chance, layer(1.55, (0, 0.5, backwards), *sparks, below), 0.5)
