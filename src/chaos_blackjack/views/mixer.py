"""Adding sounds together, a few milliseconds at a time. numpy would slow the launch."""

import wave
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise, zip_longest
from math import copysign
from pathlib import Path

RATE = 44100
LOOP_RATE = 12000
MOST_AT_ONCE = 3
_FULL_SCALE = 32768
_SAME_MOMENT = RATE // 20


def read_clip(path: Path, rate: int = RATE) -> "array[int]":
    """The samples of a WAV file such as the game's own, or none if it is anything else."""
    try:
        with wave.open(str(path)) as file:
            form = file.getnchannels(), file.getsampwidth(), file.getframerate()
            frames = file.getnframes()
            data = file.readframes(frames)
    except (OSError, EOFError, RuntimeError, wave.Error):
        return array("h")
    return array("h", data if form == (1, 2, rate) and len(data) == 2 * frames else b"")


@dataclass
class _Voice:
    clip: "array[int]"
    played: int = 0

    @property
    def left(self) -> int:
        return len(self.clip) - self.played

    def take(self, count: int) -> "array[int]":
        part = self.clip[self.played : self.played + count]
        self.played += len(part)
        return part


class Mixer:
    def __init__(self) -> None:
        self.gain = 1.0
        self._voices: list[_Voice] = []

    @property
    def sounding(self) -> bool:
        return bool(self._voices)

    def add(self, clip: "array[int]") -> None:
        # A skipped animation asks for one sound many times in a frame.
        if any(voice.clip is clip and voice.played < _SAME_MOMENT for voice in self._voices):
            return
        if len(self._voices) == MOST_AT_ONCE:
            self._voices.remove(min(self._voices, key=lambda voice: voice.left))
        self._voices.append(_Voice(clip))

    def clear(self) -> None:
        self._voices.clear()

    def take(self, count: int) -> list[float]:
        """The next samples, from -1 to 1. Fewer than `count` when the last sound ends."""
        parts = [voice.take(count) for voice in self._voices]
        self._voices = [voice for voice in self._voices if voice.left]
        scale = self.gain / _FULL_SCALE
        if len(parts) == 1:
            return [sample * scale for sample in parts[0]]
        mix = [total * scale for total in map(sum, zip_longest(*parts, fillvalue=0))]
        return [sample if -1 < sample < 1 else copysign(1, sample) for sample in mix]


class Loop:
    """A clip that begins again as it ends."""

    def __init__(self, clip: "array[int]", played: int = 0) -> None:
        self._clip, self.played = clip, played % len(clip)

    def take(self, count: int) -> list[float]:
        part = self._clip[self.played : self.played + count]
        part += self._clip[: count - len(part)]
        self.played = (self.played + len(part)) % len(self._clip)
        return [sample / _FULL_SCALE for sample in part]


class Converter:
    """Turns the mix into the floats that a device takes, at its rate and for its channels."""

    def __init__(self, mix_rate: int, rate: int, channels: int) -> None:
        self._step, self._channels = mix_rate / rate, channels
        self._last, self._place = 0.0, 0.0

    def samples_for(self, size: int) -> int:
        """How much of the mix fits in `size` bytes, with a frame to spare for rounding."""
        return max(0, int((size // (4 * self._channels) - 1) * self._step))

    def convert(self, mix: list[float]) -> bytes:
        mono = array("f", mix if self._step == 1 else self._resampled(mix))
        frames = array("f", [0]) * (len(mono) * self._channels)
        for channel in range(min(2, self._channels)):  # the front pair
            frames[channel :: self._channels] = mono
        return frames.tobytes()

    def _resampled(self, mix: Iterable[float]) -> Iterator[float]:
        for before, after in pairwise((self._last, *mix)):
            while self._place < 1:
                yield before + (after - before) * self._place
                self._place += self._step
            self._last, self._place = after, self._place - 1
