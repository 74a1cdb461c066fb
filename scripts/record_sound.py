"""Play every sound through a private PulseAudio null sink, and look for each in the recording.

Needs pulseaudio and parec. Run: python scripts/record_sound.py
"""

import os
import subprocess
import sys
import tempfile
import time
import wave
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QGuiApplication

from chaos_blackjack.views.sound import Sound

SOUNDS = Path(__file__).resolve().parents[1] / "resources" / "sounds"
RATE = 44100


@contextmanager
def running(*command: str) -> Iterator[None]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            time.sleep(2)
            yield
        finally:
            process.terminate()


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def samples(path: Path) -> np.ndarray:
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def likeness(recording: np.ndarray, original: np.ndarray) -> tuple[float, float]:
    """The correlation and the gain at the place where the original fits best."""
    size = 1 << (len(recording) + len(original)).bit_length()
    fit = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(original, size).conj())
    start = int(fit[: len(recording) - len(original)].argmax())
    heard = recording[start : start + len(original)]
    return np.corrcoef(heard, original)[0, 1], fit[start] / (original @ original)


def perform(originals: dict[str, np.ndarray]) -> dict[str, tuple[float, float]]:
    """Play each sound alone, then all at once. Returns when each one's turn began and ended."""
    began = time.perf_counter()
    sound, memory = Sound(SOUNDS), resident_megabytes()
    sound.warm()
    print(f"warm: {(time.perf_counter() - began) * 1000:.0f} ms")
    wait(0.5)
    turns, calls = {}, []
    for name, original in originals.items():
        start = time.perf_counter()
        sound.play(name)
        calls.append(time.perf_counter() - start)
        wait(len(original) / RATE + 0.4)
        turns[name] = (start - began, time.perf_counter() - began)
    for name in list(originals) * 20:
        sound.play(name)
    wait(10)
    spent = time.process_time()
    wait(5)
    print(f"slowest play: {max(calls) * 1000:.1f} ms")
    print(f"memory added: {resident_megabytes() - memory:.1f} MB")
    print(f"at rest: {(time.process_time() - spent) / 5:.2%} of a core")
    return turns


def main() -> int:
    originals = {path.stem: samples(path) for path in sorted(SOUNDS.glob("*.wav"))}
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_RUNTIME_DIR=home)
        os.environ["PULSE_SERVER"] = f"unix:{home}/socket"
        application = QGuiApplication(["record", "-platform", "offscreen"])
        modules = [
            f"-Lmodule-native-protocol-unix socket={home}/socket",
            f"-Lmodule-null-sink sink_name=null rate={RATE}",
        ]
        tape = Path(home, "tape.raw")
        form = ["--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=20"]
        with (
            running("pulseaudio", "-n", "--exit-idle-time=-1", *modules),
            running("parec", "--device=null.monitor", *form, "--raw", str(tape)),
        ):
            lead_in = tape.stat().st_size // 2
            turns = perform(originals)
            application.shutdown()
        recording = np.fromfile(tape, "<i2")[lead_in:] / 32768
    missing = 0
    for name, (start, end) in turns.items():
        turn = recording[max(0, round((start - 0.2) * RATE)) : round((end + 0.2) * RATE)]
        correlation, gain = likeness(turn, originals[name])
        print(f"{name:9} correlation {correlation:.3f}, gain {gain:.2f}")
        missing += not correlation > 0.9
    print(f"peak, with every sound asked for at once: {np.abs(recording).max():.2f} of full scale")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
