"""Play every sound through a private PulseAudio server, and look for each in the recording.

"System sounds" are muted on that server. It also checks that slow frames leave no gap, that the
sound follows a change of device, that each ambience goes round and fades without a click, and
that no stream is open at rest.

Needs pulseaudio and pulseaudio-utils. Run: python scripts/record_sound.py [sounds] [ambience]
"""

import os
import statistics
import sys
import time
import wave
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from sound_server import RATE, pactl, running, sound_server, streams, wait

from chaos_blackjack.gods import God
from chaos_blackjack.views.mixer import LOOP_RATE
from chaos_blackjack.views.sound import Sound

SOUNDS = Path(__file__).resolve().parents[1] / "resources" / "sounds"
SLOW_FRAME = 0.04


def mute_system_sounds() -> None:
    """The server remembers this for the whole role, as it does for a desktop's slider."""
    with running("pacat", "--property=media.role=event", "/dev/zero"):
        pactl("set-sink-input-mute", *streams(), "1")
        wait(0.2)


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def samples(name: str) -> np.ndarray:
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


class Tape:
    def __init__(self, path: Path) -> None:
        self._path = path

    def now(self) -> int:
        return self._path.stat().st_size // 2

    def since(self, start: int) -> np.ndarray:
        return np.fromfile(self._path, "<i2")[start:] / 32768

    def find(self, name: str, start: int) -> tuple[float, float, float]:
        """The correlation, gain and delay in seconds at the place where the sound fits best."""
        recording, original = self.since(start), samples(name)
        if not recording.any():
            return 0, 0, 0
        size = 1 << (len(recording) + len(original)).bit_length()
        fit = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(original, size).conj())
        place = int(fit[: len(recording) - len(original)].argmax())
        correlation = np.corrcoef(recording[place : place + len(original)], original)[0, 1]
        return correlation, fit[place] / (original @ original), place / RATE


@contextmanager
def recording(sink: str, home: str) -> Iterator[Tape]:
    path = Path(home, f"{sink}.raw")
    form = ["--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=20"]
    with running("parec", f"--device={sink}.monitor", *form, "--raw", str(path)):
        yield Tape(path)


def heard(sound: Sound, tape: Tape, name: str, note: str = "") -> bool:
    start = tape.now()
    sound.play(name)
    wait(len(samples(name)) / RATE + 0.5)
    correlation, gain, delay = tape.find(name, start)
    print(f"{name:9} correlation {correlation:.3f}, gain {gain:.2f}, after {delay:.3f} s {note}")
    return bool(correlation > 0.99)


def heard_through_slow_frames(sound: Sound, tape: Tape) -> bool:
    frames = QTimer(interval=150)
    frames.timeout.connect(lambda: time.sleep(SLOW_FRAME))
    frames.start()
    return heard(sound, tape, "khorne", f"with frames of {SLOW_FRAME} s")


def heard_on_headphones(sound: Sound, tape: Tape, home: str) -> bool:
    module = pactl("load-module", "module-null-sink", "sink_name=phones", f"rate={RATE}").strip()
    pactl("set-default-sink", "phones")
    with recording("phones", home) as phones:
        followed = heard(sound, phones, "win", "on headphones")
    sound.play("khorne")
    wait(0.2)
    pactl("unload-module", module)
    wait(2)
    return heard(sound, tape, "win", "once they are pulled out") and followed


def report_overlap(sound: Sound, tape: Tape, names: list[str]) -> None:
    delays = []
    for _ in range(3):
        sound.play("khorne")
        wait(0.9)
        start = tape.now()
        sound.play("chips")
        wait(0.9)
        delays.append(tape.find("chips", start)[2])
    print(f"a sound over another starts after {statistics.median(delays):.3f} s")
    start, spent = tape.now(), time.thread_time()
    for name in sorted(names, key=lambda name: len(samples(name))) * 20:
        sound.play(name)
    wait(1.5)
    spent = time.thread_time() - spent
    print(f"all at once: {spent / 1.5:.1%} of the window's thread,", end=" ")
    print(f"peak {np.abs(tape.since(start)).max():.2f} of full scale")


def rests() -> bool:
    wait(4)
    spent = time.process_time()
    wait(3)
    print(f"at rest: {(time.process_time() - spent) / 3:.2%} of a core, {len(streams())} streams")
    return not streams()


def gains(recording: np.ndarray, god: God) -> tuple[np.ndarray, np.ndarray]:
    """For each 10 ms, how much of the god's loop was heard, and how much of anything else."""
    loop = samples(f"ambience/{god}")
    size = len(loop) * RATE // LOOP_RATE
    loop = np.fft.irfft(np.fft.rfft(loop), size) * size / len(loop)
    fit = np.fft.rfft(loop) * np.fft.rfft(recording, size).conj()
    # Found to a fraction of a sample, since the server has changed the rate.
    fit = np.fft.irfft(fit)
    peak = fit.argmax()
    before, at, after = fit.take(range(peak - 1, peak + 2), mode="wrap")
    place = peak + (before - after) / (2 * (before - 2 * at + after))
    loop = np.fft.irfft(np.fft.rfft(loop) * np.exp(2j * np.pi * np.fft.rfftfreq(size) * place))
    shape = (len(recording) // (RATE // 100), RATE // 100)
    found, wanted = np.resize(recording, shape), np.resize(loop, shape)
    gain = (found * wanted).sum(1) / (wanted * wanted).sum(1)
    return gain, np.abs(found - gain[:, None] * wanted).max(1)


def decibels(level: float) -> str:
    return f"{20 * np.log10(level):.0f} dB"


def goes_round(sound: Sound, tape: Tape, god: God) -> bool:
    """More than a whole loop, so over its seam, while the window stalls now and then."""
    sound.follow(god)
    wait(2)
    start = tape.now()
    for _ in range(5):
        time.sleep(1)
        wait(4)
    recording = tape.since(start)
    gain, stray = gains(recording, god)
    print(f"{god:9} {len(recording) / RATE:.0f} s at {decibels(recording.std())},", end=" ")
    print(f"gain {gain.min():.3f} to {gain.max():.3f}, anything else {decibels(stray.max())}")
    return bool(gain.min() > 0.99 and stray.max() < 0.003)


def fades(tape: Tape, god: God, change: Callable[[], None], note: str) -> bool:
    wait(1)  # the last analysis may have outlasted the buffer
    start = tape.now()
    wait(1)
    change()
    wait(2.5)
    gain, stray = gains(tape.since(start), god)
    between, step = np.flatnonzero((gain > 0.01) & (gain < 0.99)), np.abs(np.diff(gain)).max()
    print(f"{note}: gain {gain[0]:.2f} to {gain[-1]:.2f} in {len(between) / 100:.2f} s,", end=" ")
    print(
        f"largest step {step:.3f}, anything else {decibels(stray.max())}, {len(streams())} streams"
    )
    return bool(abs(gain[0] - gain[-1]) > 0.99 and step < 0.1 and len(streams()) == round(gain[-1]))


def perform_ambience(tape: Tape, home: str) -> bool:
    sound, god = Sound(SOUNDS), God.TZEENTCH
    sound.configure(100, False, 100)
    sound.warm()
    results = [goes_round(sound, tape, each) for each in God]
    sound.follow(god)
    results += [
        fades(tape, god, lambda: sound.set_focused(False), "focus lost"),
        fades(tape, god, lambda: sound.set_focused(True), "focus back"),
        fades(tape, god, lambda: sound.configure(100, True, 100), "muted"),
    ]
    return rests() and all(results)


def perform_sounds(tape: Tape, home: str) -> bool:
    names = sorted(path.stem for path in SOUNDS.glob("*.wav"))
    sound, memory, began = Sound(SOUNDS), resident_megabytes(), time.perf_counter()
    sound.warm()
    spent, memory = time.perf_counter() - began, resident_megabytes() - memory
    print(f"warm: {spent * 1000:.0f} ms, {memory:.1f} MB")
    wait(0.5)
    results = [heard(sound, tape, name) for name in names]
    results.append(heard_through_slow_frames(sound, tape))
    results.append(heard_on_headphones(sound, tape, home))
    report_overlap(sound, tape, names)
    results.append(rests())
    results.append(heard(sound, tape, "card", "after a rest"))
    return all(results)


def main() -> int:
    parts = {"sounds": perform_sounds, "ambience": perform_ambience}
    application = QGuiApplication(["record", "-platform", "offscreen"])
    with sound_server() as home:
        with recording("null", home) as tape:
            mute_system_sounds()
            results = [parts[name](tape, home) for name in sys.argv[1:] or parts]
        application.shutdown()
    passed = all(results)
    print("Passed." if passed else "Failed.")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
