"""A private PulseAudio server with no speakers. Needs pulseaudio and pulseaudio-utils."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEventLoop, QTimer

RATE = 44100


def wait(seconds: float) -> None:
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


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


@contextmanager
def sound_server() -> Iterator[str]:
    """This process and its children use it from now on. Gives its folder."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_RUNTIME_DIR=home)
        os.environ["PULSE_SERVER"] = f"unix:{home}/socket"
        modules = [
            f"-Lmodule-native-protocol-unix socket={home}/socket",
            f"-Lmodule-null-sink sink_name=null rate={RATE}",
            "-Lmodule-stream-restore",
        ]
        with running("pulseaudio", "-n", "--exit-idle-time=-1", *modules):
            yield home
