import os
import shutil
import subprocess
import sys
from array import array
from types import SimpleNamespace

import numpy as np
import pytest
from listening import FOLDER, clip, loop
from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal, qWarning

from chaos_blackjack.gods import God
from chaos_blackjack.views.hush import hushed
from chaos_blackjack.views.mixer import Mixer
from chaos_blackjack.views.sound import Sound


@pytest.fixture
def audio(qapp, monkeypatch):
    """A stand-in for the sound system, whose sinks play only when the test says so."""
    with hushed():
        stream = pytest.importorskip("chaos_blackjack.views.stream", exc_type=ImportError)
    from chaos_blackjack.views import ambience, speaker

    audio = SimpleNamespace(output="speakers", only=None, sinks=[])

    class Device(str):
        def isNull(self):
            return not self

        def isFormatSupported(self, form):
            return audio.only is None

        def preferredFormat(self):
            form = stream.QAudioFormat()
            form.setSampleRate(audio.only[0])
            form.setChannelCount(audio.only[1])
            return form

    class Devices(QObject):
        audioOutputsChanged = Signal()

        @staticmethod
        def defaultAudioOutput():
            return Device(audio.output)

    class Sink(QObject):
        def __init__(self, device, form, parent):
            super().__init__(parent)
            qWarning("an audio system was not found")
            self.device, self.open, self.written, self.played = device, True, b"", 0
            self.gains = []
            audio.sinks.append(self)

        def setVolume(self, gain):
            self.gains.append(gain)

        def setBufferSize(self, size):
            self.size = size

        def start(self):
            return self

        def state(self):
            return SimpleNamespace(name="ActiveState" if self.open else "StoppedState")

        def bytesFree(self):
            return self.size - len(self.written) + self.played

        def write(self, data):
            assert len(data) <= self.bytesFree()
            self.written += data

        def reset(self):
            self.open = False

    def hear(buffers=100):
        """Play out so many buffers. Gives all that the newest sink has been sent."""
        for _ in range(buffers):
            for sink in audio.sinks:
                sink.played = len(sink.written)
            qapp.processEvents()
        return np.frombuffer(audio.sinks[-1].written if audio.sinks else b"", "f4")

    def plug(sound, output):
        audio.output = output
        sound.findChild(Devices).audioOutputsChanged.emit()

    audio.hear, audio.plug, audio.speaker = hear, plug, speaker
    monkeypatch.setattr(stream, "QMediaDevices", Devices)
    monkeypatch.setattr(stream, "QAudioSink", Sink)
    monkeypatch.setattr(speaker, "_FEED_MS", 0)
    monkeypatch.setattr(speaker, "REST_MS", 3_600_000)
    monkeypatch.setattr(ambience, "_STEP_MS", 0)
    monkeypatch.setattr(ambience, "_FEED_MS", 0)
    return audio


@pytest.fixture
def sound(audio):
    sound = Sound(FOLDER)
    sound.warm()
    yield sound
    sound.configure(0, True)


def mixed(*parts):
    """Each part is a sound's name and the sample at which it starts."""
    mix = np.zeros(max(start + len(clip(name)) for name, start in parts))
    for name, start in parts:
        mix[start : start + len(clip(name))] += clip(name)
    return mix


def test_sounds_are_added_together_in_one_sink(audio, sound):
    sound.play("khorne")
    start = len(audio.hear(3))
    sound.play("chips")
    assert np.array_equal(audio.hear(), mixed(("khorne", 0), ("chips", start)))
    assert len(audio.sinks) == 1


def test_enough_is_mixed_ahead_for_three_slow_frames_and_no_more(audio, sound):
    sound.play("khorne")
    assert 0.05 < len(audio.hear(1)) / 44100 < 0.08


def test_volume_is_squared_and_muting_closes_the_sink(audio, sound):
    sound.configure(50, False)
    sound.play("win")
    heard = audio.hear(3)
    assert np.array_equal(heard, clip("win")[: len(heard)] / 4)
    sound.configure(50, True)
    sound.play("loss")
    sound.configure(50, False)
    assert len(audio.hear()) == len(heard)
    assert [sink.open for sink in audio.sinks] == [False]


def test_no_sink_is_open_and_no_timer_runs_at_rest(audio, qtbot, monkeypatch):
    monkeypatch.setattr(audio.speaker, "REST_MS", 20)
    sound = Sound(FOLDER)
    sound.warm()
    assert not audio.hear().size
    for _ in range(2):
        sound.play("card")
        assert audio.hear().size
        qtbot.waitUntil(lambda: not any(sink.open for sink in audio.sinks))
        assert not any(timer.isActive() for timer in sound.findChildren(QTimer))


def test_unmuting_loads_what_warming_could_not(audio):
    sound = Sound(FOLDER)
    sound.configure(100, True)
    sound.warm()
    assert not sound.children()
    sound.configure(100, False)
    sound.play("card")
    assert np.array_equal(audio.hear(), clip("card"))


def test_playing_before_warming_leaves_the_loading_for_later(audio):
    sound = Sound(FOLDER)
    sound.configure(80, False)
    sound.play("card")
    assert not audio.hear().size
    assert not sound.children()


def test_a_burst_of_one_sound_plays_once_but_a_quick_deal_is_heard(audio, sound):
    for _ in range(16):
        sound.play("card")
    start = len(audio.hear(1))
    sound.play("card")
    assert np.array_equal(audio.hear(), mixed(("card", 0), ("card", start)))


def test_overlap_is_capped_by_dropping_the_sound_nearest_its_end(audio, sound):
    for name in ["khorne", "card", "chips", "flip", "win"]:
        sound.play(name)
    assert np.array_equal(audio.hear(), mixed(("khorne", 0), ("chips", 0), ("win", 0)))


def test_a_mix_too_loud_is_held_at_full_scale():
    mixer = Mixer()
    for _ in range(2):
        mixer.add(array("h", [24576, -24576, 4096]))
    assert mixer.take(10) == [1, -1, 0.25]


@pytest.mark.parametrize(("rate", "channels"), [(48000, 2), (192000, 6), (16000, 1)])
def test_a_device_with_one_format_gets_the_same_sound_in_it(audio, sound, rate, channels):
    audio.only = rate, channels
    sound.play("win")
    heard, original = audio.hear().reshape(-1, channels), clip("win")
    places = np.arange(len(heard)) * 44100 / rate - 1
    assert len(heard) == pytest.approx(len(original) * rate / 44100, abs=1)
    assert np.allclose(heard[:, :2].T, np.interp(places, range(len(original)), original), atol=1e-4)
    assert not heard[:, 2:].any()


def test_a_sound_carries_on_in_the_headphones(audio, sound):
    sound.play("khorne")
    start = len(audio.hear(3))
    audio.plug(sound, "headphones")
    assert np.array_equal(audio.hear(), clip("khorne")[start:])
    assert [(sink.device, sink.open) for sink in audio.sinks] == [
        ("speakers", False),
        ("headphones", True),
    ]


def test_sound_follows_the_device_away_and_back(audio, sound):
    audio.plug(sound, "")
    sound.play("win")
    assert not audio.hear().size
    audio.plug(sound, "speakers")
    sound.play("loss")
    assert np.array_equal(audio.hear(), clip("loss"))


def test_a_sink_that_fails_is_replaced_for_the_next_sound(audio, sound):
    sound.play("khorne")
    audio.hear(3)
    audio.sinks[0].open = False
    audio.hear()
    sound.play("loss")
    assert np.array_equal(audio.hear(), clip("loss"))


def test_missing_and_damaged_files_are_skipped(audio, tmp_path):
    shutil.copy(FOLDER / "win.wav", tmp_path)
    (tmp_path / "card.wav").write_bytes(b"not a sound at all")
    (tmp_path / "flip.wav").write_bytes(b"")
    (tmp_path / "loss.wav").write_bytes((FOLDER / "loss.wav").read_bytes()[:500])
    sound = Sound(tmp_path)
    sound.warm()
    for name in ("card", "flip", "loss", "push", "win"):
        sound.play(name)
    assert np.array_equal(audio.hear(), clip("win"))


@pytest.fixture
def hall(audio, sound):
    """Nurgle's ambience, faded in to a quarter."""
    sound.configure(100, False, 50)
    sound.follow(God.NURGLE)
    audio.hear(45)
    return sound


def test_the_ambience_goes_round_without_a_gap(audio, hall):
    heard = audio.hear(0)
    assert len(heard) > 2 * len(loop("nurgle"))
    assert np.array_equal(heard, np.resize(loop("nurgle"), len(heard)))


@pytest.mark.parametrize(
    "silence",
    [
        lambda sound: sound.set_focused(False),
        lambda sound: sound.configure(100, True, 50),
        lambda sound: sound.configure(100, False, 0),
        lambda sound: sound.configure(0, False, 50),
    ],
    ids=["focus lost", "muted", "ambience 0", "volume 0"],
)
def test_the_ambience_fades_in_and_out_and_then_costs_nothing(audio, hall, silence):
    silence(hall)
    audio.hear()
    (sink,) = audio.sinks
    assert (max(sink.gains), sink.gains[-1], sink.open) == (0.25, 0, False)
    assert np.abs(np.diff([0, *sink.gains])).max() < 0.25 / 20
    assert not any(timer.isActive() for timer in hall.findChildren(QTimer))


def test_the_ambience_takes_up_where_it_was_last_heard(audio, hall):
    hall.set_focused(False)
    place = len(audio.hear()) - audio.sinks[0].size // 4
    hall.set_focused(True)
    heard = audio.hear(2)
    assert heard.size and np.array_equal(heard, np.roll(loop("nurgle"), -place)[: len(heard)])


def test_a_fade_can_turn_back_without_a_jump(audio, hall):
    hall.set_focused(False)
    audio.hear(20)
    hall.set_focused(True)
    audio.hear()
    (sink,) = audio.sinks
    assert min(sink.gains[45:]) < 0.2 < sink.gains[-1] == 0.25
    assert np.abs(np.diff(sink.gains)).max() < 0.25 / 20


def test_one_gods_ambience_fades_into_anothers(audio, hall):
    hall.follow(God.TZEENTCH)
    heard = audio.hear(20)
    assert np.array_equal(heard, np.resize(loop("tzeentch"), len(heard)))
    assert all(sink.open and 0 < sink.gains[-1] < 0.25 for sink in audio.sinks)
    audio.hear(30)
    assert [(sink.open, sink.gains[-1]) for sink in audio.sinks] == [(False, 0), (True, 0.25)]


def test_the_ambience_is_a_share_of_the_volume_and_leaves_other_sounds_alone(audio, hall):
    hall.configure(50, False, 50)
    hall.play("card")
    assert np.array_equal(audio.hear(), clip("card") / 4)
    assert audio.sinks[0].gains[-1] == 1 / 16


def test_the_ambience_waits_for_a_device_and_fades_in_on_it(audio, hall):
    audio.plug(hall, "")
    audio.hear(3)
    assert not any(timer.isActive() for timer in hall.findChildren(QTimer))
    audio.plug(hall, "headphones")
    audio.hear(45)
    old, new = audio.sinks
    assert (old.open, new.device, new.gains[-1]) == (False, "headphones", 0.25)
    assert new.gains[0] < 0.001


def test_a_missing_loop_is_silence(audio, tmp_path):
    sound = Sound(tmp_path)
    sound.configure(100, False, 100)
    sound.follow(God.KHORNE)
    sound.warm()
    assert not audio.hear().size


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
sound.follow("khorne")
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
        ("sound.configure(80, True, 50)", IMPORTED, "False"),
        ("sound.configure(0, False, 50)", IMPORTED, "False"),
        ("sys.modules['PySide6.QtMultimedia'] = None", "len(sound.children())", "0"),
        ("sound.configure(1, False, 50)", "'numpy' in sys.modules", "False"),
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
