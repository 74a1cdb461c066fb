"""Ascension's rounds in the Chronicle."""

import json
from contextlib import closing

import past
import pytest
from driver import seat_people
from PySide6.QtGui import QGuiApplication
from run_driver import at_shrine, made_boon, put_run, stack

from chaos_blackjack.campaign.run import Act
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.effects import Deed, Does, Pays
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import CHAOS
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.models.history import HistoryColumn
from chaos_blackjack.storage import spans
from chaos_blackjack.storage.database import Database

PATIENCE = 30_000
WIN = (Bet(10 * CHIP), Move.STAND, Act.CONTINUE)
"""20 beats 19."""
BLUNDER = (Bet(10 * CHIP), Move.HIT, Act.CONTINUE)


@pytest.fixture
def chronicle(open_game, folders, monkeypatch):
    """Opened after runs that are each these commands, and then abandoned."""

    def chronicle(*runs, chaos_rounds=0):
        seat_people(folders, "Ann")
        stack(monkeypatch, "KS TD QH 9C 5S")
        for commands in runs:
            boon = made_boon(Does(Deed.SHOW_HOLE), Pays(stakes=0.25), name="third-eye")
            put_run(folders, at_shrine(favour=0)._replace(boons=(boon,)))
            with closing(Database.open(folders.save)) as database:
                run = RunGame.resume(database, 1)
                for command in (Act.BEGIN, *commands, Act.ABANDON):
                    run.play(command)
                run.close()
                players = Roster(database).players_for(CHAOS)
                past.play(database, CHAOS, players, [1_800_000_000] * chaos_rounds)
                past.judge(database)
        game = open_game()
        game.click("Chronicle")
        return game

    return chronicle


def view(game):
    return game.page.pages.currentWidget().view


def nets(game):
    model = view(game).model
    return [model.index(row, HistoryColumn.NET).data() for row in range(model.rowCount())]


def test_a_profile_with_only_runs_opens_on_them_with_no_chart_and_no_return(chronicle):
    game = chronicle(WIN + BLUNDER)
    assert game.page.table.currentText() == "Ascension"
    assert "2.5 up after 2 rounds." in game.text()
    assert view(game).fortune.fortune is None
    assert "no expected return" in view(game).fortune.accessibleDescription()
    game.click("Skill")
    assert "Hit on 10,10 against the dealer's 19" in game.text()
    assert "Ascension: 1 mistake" in game.text()
    assert not view(game).chart.isVisible()
    game.page.table.setFocus()
    game.press("Home")
    assert game.page.table.currentText() == "The three tables"
    assert "There are rounds to be found under: Ascension." in game.text()


def test_the_purses_tables_leave_a_runs_rounds_out(chronicle):
    game = chronicle(WIN, chaos_rounds=3)
    assert "after 3 rounds" in game.text()
    game.page.table.setFocus()
    game.press("End")
    assert "12.5 up after 1 round." in game.text()


@pytest.mark.parametrize("span_size", [2, 100])
def test_a_finished_run_leads_to_its_own_rounds(chronicle, monkeypatch, span_size):
    monkeypatch.setattr(spans, "SIZE", span_size)  # 2 makes spans that straddle two runs
    game = chronicle(WIN, BLUNDER + WIN + WIN + BLUNDER, (), WIN, chaos_rounds=1)

    def show_run(row):
        game.click("Ascension")
        view(game).list.setCurrentRow(row)
        game.click("Show its rounds")

    show_run(2)
    assert nets(game) == ["−10", "+12.5", "+12.5", "−10"]
    game.click("Replay")
    game.press("Esc")
    assert game.page.table.currentText().startswith("Run · ")
    game.click("Skill")
    assert game.text().count("Hit on 10,10") == 2
    show_run(0)
    assert nets(game) == ["+12.5"]
    game.click("Skill")
    assert "Hit on" not in game.text()
    show_run(1)
    assert "This run has no rounds" in game.text()
    game.page.table.setFocus()
    game.press("Up")
    assert len(nets(game)) == 6


def test_a_round_replays_with_its_boons_its_tally_and_its_verdict(chronicle):
    game = chronicle(WIN)
    game.window.resize(900, 500)
    game.click("Rounds")
    game.click("Replay")
    tally = game.page.ledger.tally
    assert game.button("Third Eye")
    assert "Stand was best on 10,10 against the dealer's 19." in game.text()
    assert not tally.isVisible()
    game.press("End")
    assert tally.isVisible()
    [paid] = tally.tallies
    assert [(line.source, line.total / CHIP) for line in paid.lines] == [
        ("", 10),
        ("third-eye", 12.5),
    ]
    game.press("Home")
    assert not tally.isVisible()


def test_a_runs_rounds_are_exported_but_not_copied_as_commands(chronicle, qtbot, tmp_path):
    game = chronicle(WIN + BLUNDER)
    QGuiApplication.clipboard().setText("untouched")
    for place in ("Rounds", "Replay"):
        game.click(place)
        game.press("Ctrl+C")
        with pytest.raises(AssertionError, match="no button"):
            game.button("Copy as command")
    assert QGuiApplication.clipboard().text() == "untouched"
    game.press("Esc")
    game.click("Export…")
    game.dialog.kind.setFocus()
    game.press("Down")
    game.dialog.file.setText(str(tmp_path / "run.json"))
    game.click("Export")
    qtbot.waitUntil(lambda: not game.dialog, timeout=PATIENCE)
    entries = json.loads((tmp_path / "run.json").read_text())
    assert [(each["table"], each["net"]) for each in entries] == [
        ("ascension", 12.5),
        ("ascension", -10),
    ]
