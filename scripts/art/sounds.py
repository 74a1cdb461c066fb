"""Synthesise every sound in the game: python scripts/art/sounds.py [FOLDER]"""

import argparse
import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np

RATE = 44100
CEILING = 0.5  # leaves room for sounds to overlap
Signal = np.ndarray
Chance = np.random.RandomState  # its stream is the same in every release of numpy

# Partials as (ratio to the note, strength, share of the ring time).
BELL = [
    (0.5, 0.4, 1),
    (1, 1, 0.8),
    (1.19, 0.6, 0.6),
    (1.5, 0.3, 0.5),
    (2, 0.7, 0.45),
    (2.52, 0.3, 0.3),
    (3.01, 0.3, 0.2),
    (4.17, 0.2, 0.12),
    (5.43, 0.1, 0.08),
]
CHIME = [(1, 1, 1), (2, 0.35, 0.6), (3.01, 0.15, 0.35), (4.2, 0.1, 0.15)]
HARP = [(n, n**-1.4, n**-0.7) for n in range(1, 9)]
CLAY = [(1, 1, 1), (1.47, 0.7, 0.8), (2.09, 0.5, 0.6), (2.9, 0.25, 0.4), (0.31, 0.4, 1.3)]


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def hertz(note: float) -> float:
    """The pitch of a MIDI note number."""
    return 440 * 2 ** ((note - 69) / 12)


def envelope(t: Signal, attack: float, decay: float) -> Signal:
    """A smooth rise and a natural fall, brought to exactly nothing at the end."""
    rise = np.sin(np.minimum(t / attack, 1) * np.pi / 2) ** 2
    close = np.sin(np.minimum((t[-1] - t) / (0.25 * t[-1]), 1) * np.pi / 2) ** 2
    return rise * np.exp(-np.maximum(t - attack, 0) / decay) * close


def band(signal: Signal, low: float, high: float) -> Signal:
    size = 2 * len(signal)
    f = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1e-3)
    gain = 1 / np.sqrt((1 + (low / f) ** 4) * (1 + (f / high) ** 6))
    return np.fft.irfft(np.fft.rfft(signal, size) * gain, size)[: len(signal)]


def hiss(chance: Chance, low: float, high: float, attack: float, decay: float) -> Signal:
    t = clock(attack + 6 * decay)
    noise = band(chance.standard_normal(len(t)), low, high)
    return noise / noise.std() * envelope(t, attack, decay)


def phase(pitch: Signal) -> Signal:
    return 2 * np.pi * np.cumsum(pitch) / RATE


def strike(pitch: float, partials: list, ring: float, attack: float = 0.002) -> Signal:
    t = clock(6 * ring)
    return sum(
        strength * np.sin(2 * np.pi * pitch * ratio * t) * envelope(t, attack, ring * share)
        for ratio, strength, share in partials
    )


def thump(start: float, end: float, decay: float) -> Signal:
    """A sine that slides in pitch: a drum when it falls and a bubble when it rises."""
    t = clock(6 * decay)
    pitch = end + (start - end) * np.exp(-t / (0.7 * decay))
    return np.sin(phase(pitch)) * envelope(t, 0.002, decay)


def horn(pitch: float, seconds: float, attack: float, bright: float, bend: float = 0) -> Signal:
    """Two reeds slightly apart, which brighten as they swell."""
    t = clock(seconds)
    swell = envelope(t, attack, seconds * 0.7)
    slide = 1 - 0.05 * np.exp(-t / 0.05) + bend * t / seconds + 0.003 * np.sin(2 * np.pi * 5.5 * t)
    return swell * sum(
        np.sin(n * phase(pitch * slide * apart) + n * n) / n * np.exp(-n / (1 + bright * swell))
        for n in range(1, 30)
        for apart in (0.997, 1.003)
    )


def layer(seconds: float, *parts: tuple[float, float, Signal]) -> Signal:
    """Mix parts given as (start, gain, signal)."""
    mixed = np.zeros(round(seconds * RATE))
    for start, gain, signal in parts:
        room = mixed[round(start * RATE) :][: len(signal)]
        room += gain * signal[: len(room)]
    return mixed


def in_hall(chance: Chance, dry: Signal, wet: float) -> Signal:
    echo = np.concatenate([np.zeros(RATE // 50), hiss(chance, 150, 3800, 0.01, 0.2)])
    size = len(dry) + len(echo)
    tail = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echo, size), size)[: len(dry)]
    return dry + wet * tail * dry.std() / tail.std()


def card(chance: Chance) -> Signal:
    slide, landing = hiss(chance, 1400, 5500, 0.035, 0.016), hiss(chance, 350, 2600, 0.002, 0.009)
    return layer(0.14, (0, 0.4, slide), (0.055, 0.8, landing), (0.055, 0.9, thump(240, 140, 0.012)))


def flip(chance: Chance) -> Signal:
    return layer(
        0.13,
        (0, 0.5, hiss(chance, 2200, 7000, 0.002, 0.005)),
        (0.008, 0.25, hiss(chance, 700, 3000, 0.025, 0.012)),
        (0.05, 1, hiss(chance, 1100, 5000, 0.001, 0.007)),
        (0.05, 0.6, thump(380, 220, 0.009)),
    )


def shuffle(chance: Chance) -> Signal:
    riffle = [
        (
            0.5 * share**0.8 + chance.uniform(0, 0.006),
            (0.3 + np.sin(np.pi * share)) * chance.uniform(0.4, 0.8),
            hiss(chance, chance.uniform(900, 2000), 5500, 0.001, 0.003),
        )
        for share in np.linspace(0, 1, 34)
    ]
    bridge = (0.47, 0.25, hiss(chance, 700, 3600, 0.08, 0.04))
    return layer(0.88, *riffle, bridge, (0.66, 0.7, card(chance)), (0.72, 1, thump(260, 150, 0.02)))


def chips(chance: Chance) -> Signal:
    parts = []
    for start, gain in (
        (0, 1),
        (0.052, 0.7),
        (0.118, 0.9),
        (0.155, 0.5),
        (0.18, 0.3),
        (0.196, 0.2),
    ):
        parts.append((start, gain, strike(chance.uniform(2100, 2700), CLAY, 0.011, 0.0006)))
        parts.append((start, gain * 0.4, hiss(chance, 1500, 7000, 0.0006, 0.003)))
    return layer(0.28, *parts)


def sweep(chance: Chance) -> Signal:
    return layer(
        0.36,
        (0, 0.7, hiss(chance, 400, 1600, 0.1, 0.05)),
        (0.05, 0.6, hiss(chance, 1300, 4500, 0.13, 0.035)),
        (0.25, 0.8, thump(260, 160, 0.014)),
    )


def win(chance: Chance) -> Signal:
    rising = [
        (n * 0.075, 1, strike(hertz(note), CHIME, 0.2)) for n, note in enumerate((69, 74, 78))
    ]
    return in_hall(chance, layer(0.9, *rising, (0.12, 0.7, horn(hertz(50), 0.6, 0.06, 4))), 0.35)


def loss(chance: Chance) -> Signal:
    falling = [
        (0, 1, horn(hertz(51), 0.3, 0.03, 4)),
        (0.2, 1.1, horn(hertz(50), 0.6, 0.04, 3, -0.04)),
    ]
    return in_hall(chance, layer(0.9, *falling, (0.2, 0.9, thump(150, 70, 0.09))), 0.3)


def push(chance: Chance) -> Signal:
    note = strike(hertz(62), HARP, 0.08)
    return in_hall(chance, layer(0.48, (0, 1, note), (0.13, 0.8, note)), 0.25)


def prompt(chance: Chance) -> Signal:
    asking = [(0, 0.7, strike(hertz(74), CHIME, 0.06)), (0.09, 1, strike(hertz(81), CHIME, 0.08))]
    return in_hall(chance, layer(0.42, *asking), 0.25)


def khorne(chance: Chance) -> Signal:
    """War drums, an anvil and brass in bare fifths."""
    drum = layer(0.7, (0, 1, thump(170, 62, 0.11)), (0, 0.3, hiss(chance, 150, 1400, 0.002, 0.03)))
    brass = [(0.26, 0.6, horn(hertz(note), 1.05, 0.06, 16)) for note in (38, 45, 50, 57)]
    anvil = (0.28, 0.35, strike(1130, CLAY, 0.13))
    band_of_war = layer(1.55, (0, 1.3, drum), (0.14, 1, drum), (0.28, 1.6, drum), anvil, *brass)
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


# Each sound with the level of its loudest tenth of a second, in decibels below full scale.
# What is heard most often is quietest.
LEVELS: dict[Callable[[Chance], Signal], float] = {
    card: -26,
    flip: -27,
    shuffle: -26,
    chips: -26,
    sweep: -27,
    win: -20,
    loss: -20,
    push: -23,
    prompt: -23,
    khorne: -15,
    nurgle: -16,
    slaanesh: -17,
    tzeentch: -18,
}


def master(signal: Signal, level: float) -> Signal:
    signal = band(signal, 45, 12000)
    signal *= envelope(np.arange(len(signal)) / RATE, 0.001, np.inf)
    window = RATE // 10
    energy = np.concatenate([[0], np.cumsum(signal**2)])
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return signal * min(10 ** (level / 20) / loudest, CEILING / np.abs(signal).max())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sounds = Path(__file__).resolve().parents[2] / "resources" / "sounds"
    parser.add_argument("folder", nargs="?", type=Path, default=sounds)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for make, level in LEVELS.items():
        samples = np.round(master(make(Chance(21)), level) * 32767).astype("<i2")
        with wave.open(str(folder / f"{make.__name__}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples.tobytes())


if __name__ == "__main__":
    main()
