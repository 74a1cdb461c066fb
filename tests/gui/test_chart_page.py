"""Saving the chart as a page, from the real window."""

import errno
import re

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog, QLineEdit

from chaos_blackjack.engine.rules import CASINO, PONTOON, casino
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.counting import System
from chaos_blackjack.views.coach import chart_page
from chaos_blackjack.views.coach.chart_page import ChartPage


@pytest.fixture
def game(open_game, qtbot):
    game = open_game("chaos")
    game.context.navigator.show_study()
    game.click("The chart")
    qtbot.waitUntil(lambda: game.dialog.is_whole, timeout=30_000)
    return game


def save(game, path):
    game.click("Save…")
    picker = game.dialog.findChild(QFileDialog)
    picker.findChild(QLineEdit).setText(str(path))
    picker.accept()
    game.settle()


def test_a_pdf_has_one_page(game, tmp_path):
    save(game, tmp_path / "chart")
    written = (tmp_path / "chart.pdf").read_bytes()
    assert game.window._toast.text() == f"Saved the chart as {tmp_path / 'chart.pdf'}"
    assert written.startswith(b"%PDF")
    assert len(re.findall(rb"/Type /Page\b", written)) == 1


def test_a_png_is_ink_on_white_paper_with_no_colour(game, tmp_path):
    save(game, tmp_path / "chart.PNG")
    image = QImage(str(tmp_path / "chart.PNG"))
    assert image.allGray()
    assert image.height() > image.width() > 1500
    middle = {image.pixelColor(x, image.height() // 5).value() for x in range(image.width())}
    assert {0, 255} <= middle


def test_another_ending_is_refused(game, tmp_path):
    save(game, tmp_path / "chart.sqlite3")
    assert "its name must end in .pdf or .png" in game.text()
    assert not list(tmp_path.glob("chart*"))


def test_a_full_disk_is_named_and_leaves_no_file(game, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr("chaos_blackjack.storage.files.sync", full)
        save(game, tmp_path / "chart.pdf")
    assert "The chart was not saved: the disk is full." in game.text()
    assert not list(tmp_path.glob("chart*"))


@pytest.mark.parametrize(
    ("rules", "wanted"),
    [
        (CASINO, {"Pairs", "Surrender, else hit", "Insurance", "Hard 16 against 10"}),
        (PONTOON, {"Hard, 4 cards", "Stick"}),
    ],
)
def test_the_page_holds_its_legend_and_indices_within_the_margins(qapp, monkeypatch, rules, wanted):
    written, write = set(), chart_page._Printing._write

    def noting(self, rect, text, *rest, **more):
        written.add(text)
        assert (
            self._painter.transform().mapRect(rect).bottom()
            < 0.98 * self._painter.device().height()
        )
        assert rect.right() < 960
        write(self, rect, text, *rest, **more)

    monkeypatch.setattr(chart_page._Printing, "_write", noting)
    indices = solver.indices(rules, System.HI_LO)
    ChartPage("Mine", "Its rules", rules, solver.strategy_chart(rules), indices).as_png()
    assert wanted <= written


@pytest.mark.parametrize("surrender", [True, False])
def test_the_page_speaks_of_surrender_only_where_it_is_allowed(qapp, monkeypatch, surrender):
    said, rules = [], casino(surrender=surrender)
    monkeypatch.setattr(
        chart_page._Printing, "_paragraph", lambda self, room, text, size: said.append(text) or 0
    )
    indices = solver.indices(rules, System.HI_LO)
    ChartPage("Mine", "Its rules", rules, solver.strategy_chart(rules), indices).as_png()
    assert any("Decide on surrender first." in text for text in said) is surrender
