from itertools import count
from types import SimpleNamespace

import pytest
from driver import Driver, seat_people, stacking
from PySide6.QtCore import QRect
from run_driver import put_run, stack
from trial_fixtures import fix_the_boons, fixed_run

from chaos_blackjack.controllers.settings_file import save_settings
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.launch import Launch
from chaos_blackjack.records.settings import Settings, Speed
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.views import theme


@pytest.fixture
def folders(tmp_path):
    return find_folders(tmp_path / "game")


@pytest.fixture
def open_game(qapp, qtbot, folders, monkeypatch):
    """Open the game on `folders`, at instant speed unless `settings` say otherwise.

    `cards` stack the shoe of a game that is saved as usual.
    """
    theme.install(qapp)
    opened = []

    def open_game(table=None, cards=None, seed=1, practice=None, **settings):
        if settings or not folders.settings.exists():
            save_settings(folders.settings, Settings(**{"speed": Speed.INSTANT} | settings))
        if cards:
            target = "chaos_blackjack.game.table_game.new_shoe"
            monkeypatch.setattr(target, stacking(parse_cards(cards)))
        stacked = practice and parse_cards(practice)
        opened.append(Driver(Launch(folders, table and Table(table), seed, stacked)))
        return opened[-1]

    yield open_game
    for driver in opened:
        driver.close()


@pytest.fixture
def frozen_clock(monkeypatch):
    """Every press counts as quick until the test moves `now` on."""
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr("chaos_blackjack.controllers.burst_guard.monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def desktop(monkeypatch):
    """Gives the offscreen platform's screen another size."""

    def desktop(width, height):
        room = QRect(0, 0, width, height)
        monkeypatch.setattr("PySide6.QtGui.QScreen.availableGeometry", lambda screen: room)

    return desktop


@pytest.fixture
def seated(open_game, folders, monkeypatch):
    """In a trial with fixed figures, before the first bet."""
    monkeypatch.setattr("chaos_blackjack.controllers.burst_guard.monotonic", count().__next__)
    fix_the_boons(monkeypatch)

    def seated(cards, settings=None, **state):
        stack(monkeypatch, cards)
        seat_people(folders, "Ann")
        put_run(folders, fixed_run(**state))
        game = open_game(**settings or {})
        game.click("Continue")
        game.press("Return", "T")
        return game

    return seated


@pytest.fixture
def dealt(seated):
    """At such a trial's first decision, with 10 chips bet."""

    def dealt(cards, **state):
        game = seated(cards, **state)
        game.press("Return")
        return game

    return dealt
