"""What the window asks of its sound."""

import pytest
from PySide6.QtWidgets import QWidget

from chaos_blackjack.gods import God
from chaos_blackjack.records.glory import Glory
from chaos_blackjack.views.sound import Sound


@pytest.fixture
def asked(monkeypatch):
    """The arguments of each call, by the method's name."""
    asked = {name: [] for name in ("play", "follow", "set_focused", "configure")}
    for name, calls in asked.items():
        monkeypatch.setattr(Sound, name, lambda _, *given, calls=calls: calls.append(given))
    return asked


@pytest.mark.parametrize(
    ("cards", "keys", "sound"),
    [
        ("TS 9D TH 9C", ["S"], "win"),
        ("6S 9D 5H 9C TD", ["D"], "win_fine"),
        ("AS 9D KH 9C", [], "khorne"),
        ("9S 9D 9H 8C 2S TS TH", ["P", "D", "S"], "win_great"),
        ("TS TD 8H 9C", ["S"], "loss"),
    ],
)
def test_the_sound_grows_with_the_win(open_game, asked, cards, keys, sound):
    game = open_game("casino", cards, prompts=False)
    game.press("Return", *keys)
    assert [name for (name,) in asked["play"] if name != "feat"][-1] == sound


@pytest.mark.parametrize("grade", [Glory.MIGHTY, Glory.GODLIKE])
def test_the_greatest_wins_outrank_a_gods_flourish(open_game, asked, monkeypatch, grade):
    monkeypatch.setattr("chaos_blackjack.controllers.accompaniment.win_grade", lambda *_: grade)
    open_game("casino", "AS 9D KH 9C").press("Return")
    assert asked["play"][-1] == (f"win_{grade.name.lower()}",)


def test_the_ambience_follows_the_patron_at_a_table_and_in_the_lobby(open_game, asked):
    game = open_game("chaos")
    assert asked["follow"][-1] == (God.KHORNE,)
    game.context.roster.join("Bo", God.NURGLE, 1)
    game.app.navigator.show_lobby()
    assert asked["follow"][-1] == (God.KHORNE,)
    game.page.host.setFocus()
    game.press("Down" if game.page.host.currentIndex() == 0 else "Up")
    assert asked["follow"][-1] == (God.NURGLE,)


def test_sound_is_told_when_another_window_takes_the_focus(open_game, asked, qtbot):
    game = open_game("chaos")
    qtbot.waitUntil(lambda: asked["set_focused"][-1] == (True,))
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    qtbot.waitUntil(lambda: asked["set_focused"][-1] == (False,))
    game.window.activateWindow()
    qtbot.waitUntil(lambda: asked["set_focused"][-1] == (True,))


def test_the_ambience_has_a_slider_of_its_own(open_game, asked):
    game = open_game("chaos")
    game.app.navigator.open_settings()
    game.dialog.sliders["ambience"].setFocus()
    game.press("Left")
    assert asked["configure"][-1] == (70, False, 45)
