"""Short runs of the kill harness and the monkey, and proof that each of them can fail."""

import os
import re
import subprocess
import sys

import pytest
from PySide6.QtCore import QObject, qWarning
from shiboken6 import delete
from soak import kills, monkey
from soak.clock import Clock
from soak.monkey import Monkey

from chaos_blackjack.controllers import burst_guard, playback
from chaos_blackjack.views import theme
from chaos_blackjack.views.screens.welcome import PatronScreen
from chaos_blackjack.views.table.motion import Motion


def test_the_game_survives_being_killed(tmp_path):
    areas = ["casino", "training", "exam", "drills", "planner", "lesson", "shrine", "endless"]
    counts = kills.run(tmp_path, 2 * len(areas), seed=1, areas=areas)
    assert counts["kills"] == 2 * len(areas)
    for shown in ("events", "run", "drill score", "plan"):
        assert counts[f"shown: {shown}"]
    assert counts["results shown"] and counts["killed in the lesson"]


@pytest.mark.parametrize(
    ("fault", "area", "complaint"),
    [
        ("late commit", "chaos", "not in the save"),
        ("leak", "chaos", "chips"),
        ("reshuffle", "casino", "other cards"),
        ("late commit", "drills", "'snapshots'"),
        ("reshuffled run", "offerings", "not in the save"),
        ("lost feats", "first run", "not in the save"),
        ("stored lesson", "lesson", "'profiles'"),
    ],
)
def test_the_kill_harness_catches(tmp_path, fault, area, complaint):
    with pytest.raises(AssertionError, match=complaint):
        kills.run(tmp_path, 40, seed=1, fault=fault, areas=[area])


def test_the_clock_moves_timers_animations_and_the_guard_only_when_told(qtbot):
    with Clock(1).in_charge() as clock:
        owner, gone, heard = QObject(), QObject(), []
        playback.QTimer.singleShot(5, owner, lambda: heard.append(clock.now))
        playback.QTimer.singleShot(5, gone, lambda: heard.append("too late"))
        delete(gone)
        motion, guard = Motion(owner), burst_guard.BurstGuard()
        motion.run("card", 80, heard.append)
        assert guard.allows("hit", "one hand")
        qtbot.wait(500)
        assert heard == [0] and not guard.allows("hit", "another")
        clock.advance(500)
        assert heard == [0, 5, 0.5, 1] and guard.allows("hit", "another")


def test_the_monkey_finds_nothing_and_its_seed_repeats(tmp_path):
    """In processes of their own, so that the order of a set differs too."""

    def trace(hashing):
        path = tmp_path / hashing
        starts = ["--starts", "party", "check", "shrine", "damaged"]
        command = [sys.executable, monkey.__file__, "--actions", "120", "--trace", path, *starts]
        environment = os.environ | {"PYTHONHASHSEED": hashing}
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return path.read_text(encoding="utf-8").splitlines()

    first = trace("1")
    assert len(set(first)) > 120
    assert re.search("check, [1-9][0-9]* answers", "".join(first)), "the solver is not the clock's"
    assert first == trace("2")


@pytest.fixture
def themed(qapp):
    theme.install(qapp)


@pytest.mark.usefixtures("themed")
def test_the_monkey_finds_nothing_in_german(tmp_path):
    done = Monkey(tmp_path, 1, "de").run(80, ["lesson", "keys", "encounter", "ending"])
    assert not done.faults, done.report()
    assert {"LessonScreen", "KeysDialog", "EncounterScreen", "EndingScreen"} <= set(done.seen)
    assert "'PlannerScreen'" in done.report().partition("not seen")[2]


def strand(session, name):
    session.window.show_screen(PatronScreen())  # nothing is connected to it


@pytest.mark.usefixtures("themed")
@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (lambda *_: 1 / 0, "ZeroDivisionError"),
        (lambda *_: qWarning("planted"), "Qt warning: planted"),
        (strand, "no way back to the lobby from PatronScreen"),
    ],
)
def test_the_monkey_catches(tmp_path, monkeypatch, fault, complaint):
    monkeypatch.setattr("chaos_blackjack.app.lobby._show_patrons", fault)
    monkeypatch.setattr("soak.monkey._STEPS_HOME", 10)
    assert complaint in Monkey(tmp_path, 1).run(45, ["new player"]).report()
