import os
import shutil
import subprocess
import sys
import wave
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QCoreApplication, QObject, Signal, qWarning

from chaos_blackjack.assets import ROOT
from chaos_blackjack.views import sound as sound_module
from chaos_blackjack.views.sound import MOST_AT_ONCE, Sound

FOLDER = ROOT / "sounds"
STINGS = ["khorne", "nurgle", "slaanesh", "tzeentch"]
NAMES = ["card", "flip", "shuffle", "chips", "sweep", "win", "loss", "push", "prompt", *STINGS]


def samples(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44100)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


@pytest.fixture
def audio(qapp, monkeypatch):
    """A stand-in for QtMultimedia with a clock that the test moves."""
    audio = SimpleNamespace(now=0, plugged=True, started=[], sounding=set(), effects={})

    class Devices(QObject):
        audioOutputsChanged = Signal()

        @staticmethod
        def defaultAudioOutput():
            qWarning("an audio system was not found")
            return SimpleNamespace(isNull=lambda: not audio.plugged)

    class Effect(QObject):
        def setSource(self, url):
            self.name = url.fileName().removesuffix(".wav")
            audio.effects[self.name] = self

        def setVolume(self, volume):
            self.volume = volume

        def play(self):
            audio.started.append(self.name)
            audio.sounding.add(self.name)

        def stop(self):
            audio.sounding.discard(self.name)

    def plug(sound, plugged):
        audio.plugged = plugged
        sound.findChild(Devices).audioOutputsChanged.emit()

    audio.plug = plug
    library = SimpleNamespace(QMediaDevices=Devices, QSoundEffect=Effect)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", library)
    monkeypatch.setattr(sound_module, "monotonic", lambda: audio.now)
    return audio


@pytest.fixture
def sound(audio):
    sound = Sound(FOLDER)
    sound.warm()
    return sound


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_is_short_and_audible_with_no_click_or_clipping(name):
    signal = samples(FOLDER / f"{name}.wav")
    assert 0.1 < len(signal) / 44100 < 2
    assert 0.1 < np.abs(signal).max() <= 0.5
    assert np.abs([*signal[:3], *signal[-50:], signal.mean()]).max() < 0.002


def test_the_sounds_are_what_the_generator_makes_and_under_a_megabyte(tmp_path):
    subprocess.run([sys.executable, ROOT.parent / "scripts/art/sounds.py", tmp_path], check=True)
    assert sorted(path.stem for path in FOLDER.iterdir()) == sorted(NAMES)
    for path in FOLDER.iterdir():
        assert np.abs(samples(path) - samples(tmp_path / path.name)).max() < 1e-4
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) < 1_000_000


def test_volume_reaches_loaded_sounds_and_muting_stops_them(audio, sound):
    sound.configure(50, False)
    sound.play("win")
    assert (audio.sounding, audio.effects["win"].volume) == ({"win"}, 0.25)
    sound.configure(50, True)
    sound.play("loss")
    assert audio.sounding == set()


def test_unmuting_loads_what_warming_could_not(audio):
    sound = Sound(FOLDER)
    sound.configure(80, True)
    sound.warm()
    assert not audio.effects
    sound.configure(80, False)
    sound.play("card")
    assert audio.started == ["card"]


def test_playing_before_warming_leaves_the_loading_for_later(audio, qtbot):
    sound = Sound(FOLDER)
    sound.configure(80, False)
    sound.play("card")
    qtbot.wait(10)
    assert not audio.effects
    sound.warm()
    assert len(audio.effects) == len(NAMES)


def test_a_burst_of_one_sound_plays_once_but_a_quick_deal_is_heard(audio, sound):
    for _ in range(16):
        sound.play("card")
    audio.now += 0.08
    sound.play("card")
    assert audio.started == ["card", "card"]


def test_overlap_is_capped_by_stopping_the_sound_nearest_its_end(audio, sound):
    for name in ["khorne", "card", "chips", "flip", "win"]:
        sound.play(name)
        assert len(audio.sounding) <= MOST_AT_ONCE
    assert audio.sounding == {"khorne", "chips", "win"}


def test_sound_follows_the_device_away_and_back(audio, sound):
    audio.plug(sound, False)
    sound.play("win")
    audio.plug(sound, True)
    sound.play("loss")
    assert audio.started == ["loss"]


def test_missing_and_damaged_files_are_skipped(audio, tmp_path):
    shutil.copy(FOLDER / "win.wav", tmp_path)
    (tmp_path / "card.wav").write_bytes(b"not a sound at all")
    (tmp_path / "flip.wav").write_bytes(b"")
    (tmp_path / "loss.wav").write_bytes((FOLDER / "loss.wav").read_bytes()[:500])
    sound = Sound(tmp_path)
    sound.warm()
    for name in NAMES:
        sound.play(name)
    assert audio.started == ["win"]


@pytest.mark.qt_log_ignore("^heard$")
def test_warming_puts_back_the_plugin_paths_and_the_message_handler(audio, qtlog):
    paths = QCoreApplication.libraryPaths()
    Sound(FOLDER).warm()
    assert QCoreApplication.libraryPaths() == paths
    qWarning("heard")
    assert [record.message for record in qtlog.records] == ["heard"]


SESSION = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from chaos_blackjack.assets import ROOT
from chaos_blackjack.views.sound import Sound
app = QGuiApplication([])
sound = Sound(ROOT / "sounds")
{setup}
sound.warm()
sound.play("card")
QTimer.singleShot(100, app.quit)
app.exec()
print({question})
"""
IMPORTED = "'PySide6.QtMultimedia' in sys.modules"


@pytest.mark.parametrize(
    ("setup", "question", "answer"),
    [
        ("sound.configure(80, True)", IMPORTED, "False"),
        ("sound.configure(0, False)", IMPORTED, "False"),
        ("sys.modules['PySide6.QtMultimedia'] = None", "len(sound.children())", "0"),
        ("sound.configure(1, False)", "'finished'", "finished"),
    ],
    ids=["muted", "volume 0", "no library", "no device"],
)
def test_the_real_library_is_left_alone_or_says_nothing(tmp_path, setup, question, answer):
    no_server = {"PULSE_SERVER": f"unix:{tmp_path}/none", "XDG_RUNTIME_DIR": str(tmp_path)}
    result = subprocess.run(
        [sys.executable, "-c", SESSION.format(setup=setup, question=question)],
        env=os.environ | no_server,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (result.returncode, result.stdout.strip(), result.stderr) == (0, answer, "")
