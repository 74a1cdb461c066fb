"""Synthesise every sound in the game: python scripts/art/sounds [FOLDER]"""

import argparse
import wave
from collections.abc import Callable
from pathlib import Path

import ambience
import ascension
import gods
import numpy as np
import table
import wins
from instruments import RATE, Chance, Signal, band, envelope

CEILING = 0.5  # leaves room for sounds to overlap

# Each sound with the level of its loudest tenth of a second, in decibels below full scale.
# What is heard most often is quietest.
LEVELS: dict[Callable[[Chance], Signal], float] = {
    table.card: -26,
    table.flip: -27,
    table.shuffle: -26,
    table.chips: -26,
    table.sweep: -27,
    table.loss: -20,
    table.push: -23,
    table.prompt: -23,
    wins.win: -20,
    wins.win_fine: -18.5,
    wins.win_great: -17,
    wins.win_mighty: -15.5,
    wins.win_godlike: -14,
    gods.khorne: -15,
    gods.nurgle: -16,
    gods.slaanesh: -17,
    gods.tzeentch: -18,
    ascension.pact: -18,
    ascension.door: -22,
    ascension.feat: -19,
    ascension.enrage: -16,
    ascension.mark: -23,
}
LOOPS = (ambience.khorne, ambience.nurgle, ambience.slaanesh, ambience.tzeentch)


def master(signal: Signal, level: float) -> Signal:
    signal = band(signal, 45, 12000)
    signal *= envelope(np.arange(len(signal)) / RATE, 0.001, np.inf)
    window = RATE // 10
    energy = np.concatenate([[0], np.cumsum(signal**2)])
    loudest = np.sqrt((energy[window:] - energy[:-window]).max() / window)
    return signal * min(10 ** (level / 20) / loudest, CEILING / np.abs(signal).max())


def write(path: Path, signal: Signal, rate: int) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, rate, 0, "NONE", ""))
        file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    sounds = Path(__file__).resolve().parents[3] / "resources" / "sounds"
    parser.add_argument("folder", nargs="?", type=Path, default=sounds)
    folder = parser.parse_args().folder
    for make, level in LEVELS.items():
        write(folder / f"{make.__name__}.wav", master(make(Chance(21)), level), RATE)
    for make in LOOPS:
        loop = ambience.master(make(Chance(21)))
        write(folder / "ambience" / f"{make.__name__}.wav", loop, ambience.LOOP_RATE)


if __name__ == "__main__":
    main()
