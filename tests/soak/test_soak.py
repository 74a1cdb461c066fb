"""Short runs of the kill harness and the monkey, and proof that each of them can fail."""

import pytest
from PySide6.QtCore import qWarning
from soak import kills
from soak.monkey import Monkey

from chaos_blackjack.views import theme
from chaos_blackjack.views.screens.welcome import PatronScreen


def test_the_game_survives_being_killed(tmp_path):
    counts = kills.run(tmp_path, 8, seed=1)
    assert counts["kills"] == 8
    assert counts["results shown"]


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [("late commit", "not in the save"), ("leak", "chips"), ("reshuffle", "other cards")],
)
def test_the_kill_harness_catches(tmp_path, fault, complaint):
    with pytest.raises(AssertionError, match=complaint):
        kills.run(tmp_path, 40, seed=1, fault=fault)


@pytest.fixture
def monkey(qapp, tmp_path):
    theme.install(qapp)
    return Monkey(tmp_path, seed=1)


def test_the_monkey_finds_nothing(monkey):
    monkey.run(500)
    assert not monkey.faults, monkey.report()
    assert "LobbyScreen" in monkey.seen


def strand(session, name):
    session.window.show_screen(PatronScreen())  # nothing is connected to it


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (lambda *_: 1 / 0, "ZeroDivisionError"),
        (lambda *_: qWarning("planted"), "Qt warning: planted"),
        (strand, "no way back to the lobby from PatronScreen"),
    ],
)
def test_the_monkey_catches(monkey, monkeypatch, fault, complaint):
    monkeypatch.setattr("chaos_blackjack.app.lobby._show_patrons", fault)
    monkeypatch.setattr("soak.monkey._STEPS_HOME", 10)
    assert complaint in monkey.run(80).report()
