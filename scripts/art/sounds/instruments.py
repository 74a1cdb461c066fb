"""What the sounds are made of."""

import numpy as np

RATE = 44100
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
# Resonances as (hertz, width, strength).
VOWEL = [(650, 110, 2), (1080, 130, 1.4), (2700, 200, 0.5)]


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


def drum(chance: Chance) -> Signal:
    return layer(0.7, (0, 1, thump(170, 62, 0.11)), (0, 0.3, hiss(chance, 150, 1400, 0.002, 0.03)))


def choir(chance: Chance, pitch: float, seconds: float, attack: float) -> Signal:
    """Three singers on an open vowel, none quite in tune."""
    turn, shape = np.arange(2048) * np.pi / 1024, 0
    for n in range(1, int(3200 / pitch)):
        vowel = sum(gain / (1 + ((n * pitch - at) / wide) ** 2) for at, wide, gain in VOWEL)
        shape += np.sin(n * turn) * (0.25 + vowel) / n
    t, sung = clock(seconds), 0
    for apart in (0.996, 1, 1.004):
        waver = 0.004 * np.sin(2 * np.pi * chance.uniform(4.3, 5.6) * t + chance.uniform(0, 6))
        voice = phase(pitch * (apart + waver)) + chance.uniform(0, 6)
        sung += np.interp(voice, turn, shape, period=2 * np.pi)
    return sung / sung.std() * envelope(t, attack, seconds)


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
