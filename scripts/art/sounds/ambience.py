"""The sound of each god's hall.

All is made on a circle: a note or an echo that runs past the end comes back at the start, and
noise is filtered as one period. So a loop has no seam to hide.
"""

import numpy as np
from instruments import (
    BELL,
    CHIME,
    CLAY,
    HARP,
    RATE,
    Chance,
    Signal,
    choir,
    clock,
    drum,
    envelope,
    hertz,
    hiss,
    horn,
    phase,
    strike,
    thump,
)

SECONDS = 24
LOOP_RATE = 12000  # what is far off has no treble, and this keeps the files small
LEVEL = -33
"""Decibels below full scale, weighted as the ear hears a quiet sound."""

_T = clock(SECONDS)
_HERTZ = np.maximum(np.fft.rfftfreq(len(_T), 1 / RATE), 1e-3)


def around(*parts: tuple[float, float, Signal]) -> Signal:
    """Mix parts given as (start, gain, signal)."""
    mixed = np.zeros(len(_T))
    for start, gain, signal in parts:
        mixed[(round(start * RATE) + np.arange(len(signal))) % len(_T)] += gain * signal
    return mixed


def tide(times: int, start: float = 0) -> Signal:
    """From 0 to 1 and back, so many times a loop."""
    return 0.5 - 0.5 * np.cos(2 * np.pi * times * (_T - start) / SECONDS)


def air(chance: Chance, low: float, high: float) -> Signal:
    gain = 1 / np.sqrt((1 + (low / _HERTZ) ** 6) * (1 + (_HERTZ / high) ** 6))
    noise = np.fft.irfft(np.fft.rfft(chance.standard_normal(len(_T))) * gain)
    return noise / noise.std()


def drone(chance: Chance, note: float, harmonics: int) -> Signal:
    """Each harmonic has a whole number of waves in the loop, and swells at a pace of its own."""
    pitch = round(hertz(note) * SECONDS) / SECONDS
    return sum(
        np.sin(2 * np.pi * n * pitch * _T + chance.uniform(0, 6))
        * (0.4 + 0.6 * tide(chance.randint(1, 5), chance.uniform(0, SECONDS)))
        / n
        for n in range(1, harmonics + 1)
    )


def scattered(chance: Chance, count: int) -> Signal:
    """Moments with no beat to them, and no long gap."""
    return (np.arange(count) + chance.uniform(0, 0.9, count)) * SECONDS / count


def far_off(chance: Chance, dry: Signal, wet: float) -> Signal:
    echo = hiss(chance, 120, 2600, 0.04, 0.7)
    tail = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(echo, len(dry)))
    return dry + wet * tail * dry.std() / tail.std()


def khorne(chance: Chance) -> Signal:
    """A furnace and its embers, with war drums, an anvil and a horn beyond the walls."""
    furnace = air(chance, 70, 380) * (0.6 + 0.25 * tide(3) + 0.15 * tide(7, 1))
    embers = [
        (start, chance.uniform(0.1, 0.4) ** 2, hiss(chance, 900, 3800, 0.001, 0.004))
        for start in chance.uniform(0, SECONDS, 110)
    ]
    beats = ((0, 1), (0.375, 0.55), (1.5, 0.7))
    drums = [(bar * 3 + 1 + at, gain, drum(chance)) for bar in range(8) for at, gain in beats]
    anvil = [(start, 0.1, strike(1130, CLAY, 0.12)) for start in (5.5, 6.25, 17.5, 18.25, 19)]
    horns = [(9, 0.17, horn(hertz(50), 5, 1.6, 5)), (11.5, 0.13, horn(hertz(57), 4, 1.4, 4))]
    bed = 0.09 * furnace + 0.13 * drone(chance, 38, 9) + 0.08 * drone(chance, 45, 6)
    return bed + around(*embers) + 0.6 * far_off(chance, around(*drums, *anvil, *horns), 1)


def nurgle(chance: Chance) -> Signal:
    """A sour drone over a simmering pot, with drips, passing flies and a cracked bell."""

    def fly(pitch: float) -> Signal:
        t = clock(4.5)
        wander = sum(np.sin(chance.uniform(2, 9) * t + chance.uniform(0, 6)) for _ in range(3))
        wings = phase(pitch * (1.04 - 0.02 * t + 0.025 * wander))
        return sum(np.sin(n * wings) / n for n in range(2, 14)) * np.sin(np.pi * t / 4.5) ** 4

    bubbles = [
        (start, chance.uniform(0.1, 0.45), thump(pitch, pitch * 2.4, 5 / pitch))
        for start, pitch in chance.uniform((0, 90), (SECONDS, 280), (80, 2))
    ]
    drips = [
        (start, 0.2, thump(600, chance.uniform(1100, 1700), 0.012))
        for start in scattered(chance, 7)
    ]
    flies = [(3, 0.09, fly(172)), (15.5, 0.07, fly(204))]
    bell = [(10, 0.1, strike(hertz(note), BELL, 2, 0.02)) for note in (55, 55.2)]
    sour = 0.08 * drone(chance, 43, 7) + 0.05 * drone(chance, 43.2, 7) + 0.05 * drone(chance, 50, 4)
    breath = 0.04 * air(chance, 110, 520) * (0.3 + 0.7 * tide(4))
    return sour + breath + far_off(chance, around(*bubbles, *drips, *flies, *bell), 0.7)


def slaanesh(chance: Chance) -> Signal:
    """A choir that drifts through four chords and never resolves, with a harp and slow breath."""
    chords = ((50, 57, 65, 73), (46, 57, 62, 65), (43, 58, 62, 69), (45, 55, 61, 65))
    voices = [
        (n * 6 + chance.uniform(-0.7, 0.7), 0.1, choir(chance, hertz(note), 9, 2.8))
        for n, chord in enumerate(chords)
        for note in chord
    ]
    harp = [
        (n * 6 + 3 + place * chance.uniform(0.3, 0.42), 0.17, strike(hertz(note + 12), HARP, 0.5))
        for n, chord in enumerate(chords)
        for place, note in enumerate(chance.permutation(chord)[: 2 + n % 2])
    ]
    breath = 0.022 * air(chance, 700, 2400) * (0.15 + tide(4, 1) ** 2)
    return 0.1 * drone(chance, 38, 3) + breath + far_off(chance, around(*voices, *harp), 1.3)


def tzeentch(chance: Chance) -> Signal:
    """A wind that keeps changing its pitch, singing glass, and chimes heard backwards."""
    wind = sum(
        air(chance, pitch / 1.12, pitch * 1.12)
        * tide(2 + n % 2, n * 2.3) ** 2
        * (240 / pitch) ** 0.6
        for n, pitch in enumerate((240, 340, 480, 680, 960, 1360))
    )
    t = clock(7)
    glass = [
        (start, 0.06, np.sin(phase(hertz(note) * apart * (1 + bend * t))) * envelope(t, 3, 4))
        for start, note, bend in zip(
            scattered(chance, 7),
            (62, 68, 66, 72, 64, 70, 74),
            (0, 0.002, 0, -0.002, 0, 0.002, 0),
            strict=True,
        )
        for apart in (0.998, 1.002)
    ]
    chimes = []
    for start in scattered(chance, 4):
        first, *rest = chance.permutation((78, 80, 82, 84, 86, 88))[:4]
        chimes.append((start, 0.1, strike(hertz(first), CHIME, 0.3, 0.02)[::-1]))
        for n, note in enumerate(rest):
            chimes.append((start + 1.8 + n * 0.19, 0.06, strike(hertz(note), CHIME, 0.3)))
    bed = 0.05 * wind + 0.07 * drone(chance, 38, 4) + 0.045 * drone(chance, 44, 4)
    return bed + far_off(chance, around(*glass, *chimes), 1.1)


def master(signal: Signal) -> Signal:
    """At `LOOP_RATE`, and as loud as the other gods'."""
    count = SECONDS * LOOP_RATE
    f = _HERTZ[: count // 2 + 1]
    spectrum = np.fft.rfft(signal)[: len(f)] / np.sqrt((1 + (50 / f) ** 8) * (1 + (f / 4200) ** 24))
    # The A-weighting of IEC 61672.
    poles = (f**2 + 20.6**2) * np.hypot(f, 107.7) * np.hypot(f, 737.9) * (f**2 + 12194**2)
    heard = np.fft.irfft(spectrum * 1.259 * 12194**2 * f**4 / poles).std()
    return np.fft.irfft(spectrum) * 10 ** (LEVEL / 20) / heard
