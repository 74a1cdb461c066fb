from types import SimpleNamespace

import pytest
from driver import Driver, stacking
from PySide6.QtCore import QRect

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
