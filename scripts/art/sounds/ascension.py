"""What happens between and during the trials."""

import numpy as np
from instruments import (
    BELL,
    CHIME,
    CLAY,
    HARP,
    Chance,
    Signal,
    band,
    choir,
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


def pact(chance: Chance) -> Signal:
    """A quill, a seal pressed home, and voices a tritone apart."""
    quill = [(start, 0.12, hiss(chance, 2500, 6000, 0.04, 0.015)) for start in (0, 0.1, 0.17)]
    seal = [(0.32, 2, thump(140, 58, 0.1)), (0.32, 0.7, strike(hertz(50), BELL, 0.4))]
    voices = [(0.34, 0.5, choir(chance, hertz(note), 1.0, 0.2)) for note in (50, 56, 62)]
    return in_hall(chance, layer(1.45, *quill, *seal, *voices), 0.45)


def door(chance: Chance) -> Signal:
    """A latch, a hinge that sticks and slips, and the weight of the door coming to rest."""
    latch = [(start, 0.8, strike(pitch, CLAY, 0.018)) for start, pitch in ((0, 900), (0.07, 700))]
    t = clock(0.62)
    slips = phase(38 + 75 * np.sin(np.pi * t / 0.8) ** 2 + 6 * np.sin(2 * np.pi * 9 * t))
    jolts = np.diff(slips // (2 * np.pi), prepend=0) * chance.uniform(0.5, 1, len(t))
    hinge = np.convolve(jolts, strike(520, CLAY, 0.005, 0.0003))[: len(t)] * envelope(t, 0.1, 2)
    draught = (0.2, 0.12, hiss(chance, 200, 900, 0.35, 0.1))
    rest = (0.72, 1.5, thump(130, 62, 0.06))
    return in_hall(chance, layer(1.15, *latch, (0.14, 0.8, hinge), draught, rest), 0.4)


def feat(chance: Chance) -> Signal:
    """A medal struck, and a harp's bare fourths and fifths, unlike the thirds of a win."""
    harp = [
        (0.1 + n * 0.11, 1, strike(hertz(note), HARP, 0.25))
        for n, note in enumerate((69, 76, 74, 81))
    ]
    gleam = [(0.43, 0.4, strike(hertz(note), CHIME, 0.25)) for note in (88, 93)]
    return in_hall(chance, layer(1.2, (0, 0.6, strike(1760, CLAY, 0.06)), *harp, *gleam), 0.4)


def enrage(chance: Chance) -> Signal:
    """Two drumbeats and a roar, over brass a semitone apart that bends upwards."""
    t = clock(1.0)
    throat = phase(62 + 34 * np.sin(np.pi * t) + 5 * np.sin(2 * np.pi * 13 * t))
    rasp = band(chance.standard_normal(len(t)) * (1 + np.sin(throat)) ** 3, 220, 1300)
    roar = (0.15, 0.8, rasp / rasp.std() * envelope(t, 0.15, 0.8))
    brass = [(0.15, 0.7, horn(hertz(note), 1.0, 0.1, 18, 0.06)) for note in (38, 39, 50, 51)]
    beat = drum(chance)
    fury = layer(1.3, (0, 1.4, beat), (0.15, 1.8, beat), roar, *brass)
    return in_hall(chance, np.tanh(0.6 * fury), 0.35)


def mark(chance: Chance) -> Signal:
    """A brand comes down, sears and rings."""
    brand = [(0, 1.2, thump(260, 120, 0.025)), (0.02, 0.22, hiss(chance, 3000, 8000, 0.03, 0.11))]
    ring = [(0.06, 0.3, strike(hertz(note), CHIME, 0.13)) for note in (81, 81.2)]
    return in_hall(chance, layer(0.65, *brand, *ring), 0.25)
