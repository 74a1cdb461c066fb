"""Play every sound through a private PulseAudio server, and look for each in the recording.

"System sounds" are muted on that server. It also checks that slow frames leave no gap, that the
sound follows a change of device, and that no stream is open at rest.

Needs pulseaudio and pulseaudio-utils. Run: python scripts/record_sound.py
"""

import os
import statistics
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
SLOW_FRAME = 0.04


@contextmanager
def running(*command: str) -> Iterator[None]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            wait(2)
            yield
        finally:
            process.terminate()


def pactl(*words: str) -> str:
    return subprocess.run(["pactl", *words], capture_output=True, text=True, check=True).stdout


def streams() -> list[str]:
    return [line.split()[0] for line in pactl("list", "short", "sink-inputs").splitlines()]


def mute_system_sounds() -> None:
    """The server remembers this for the whole role, as it does for a desktop's slider."""
    with running("pacat", "--property=media.role=event", "/dev/zero"):
        pactl("set-sink-input-mute", *streams(), "1")
        wait(0.2)


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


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


def perform(tape: Tape, home: str) -> bool:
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
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_RUNTIME_DIR=home)
        os.environ["PULSE_SERVER"] = f"unix:{home}/socket"
        application = QGuiApplication(["record", "-platform", "offscreen"])
        modules = [
            f"-Lmodule-native-protocol-unix socket={home}/socket",
            f"-Lmodule-null-sink sink_name=null rate={RATE}",
            "-Lmodule-stream-restore",
        ]
        with running("pulseaudio", "-n", "--exit-idle-time=-1", *modules):
            with recording("null", home) as tape:
                mute_system_sounds()
                passed = perform(tape, home)
            application.shutdown()
    print("Passed." if passed else "Failed.")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
