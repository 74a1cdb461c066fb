"""The Chronicle in the real window."""

import csv
import errno
import json
import time
from contextlib import closing
from datetime import date, timedelta
from unittest.mock import patch

import past
import pytest
from driver import seat_people
from PySide6.QtCore import QLocale, QPoint
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from chaos_blackjack.controllers.chronicle import export
from chaos_blackjack.controllers.chronicle.replay import ReplayController
from chaos_blackjack.engine.rules import CASINO, CHAOS, casino
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.models.history import HistoryColumn
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.solver import table_return
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.settings import Speed
from chaos_blackjack.storage import history
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.methods import Methods

NAME = "=<b>Zoë</b>"
DAY = 86_400


def view(game):
    return game.page.pages.currentWidget().view


def figures(game):
    return {name: figure.value for name, figure in view(game).figures.items()}


def choose(game, choice, text):
    choice.setFocus()
    wanted = choice.findText(text)
    assert wanted >= 0
    for _ in range(abs(way := wanted - choice.currentIndex())):
        game.press("Down" if way > 0 else "Up")


@pytest.fixture
def one_mistake(open_game):
    """A hit on 19 that busts, then a stand on 20 that wins."""
    game = open_game("casino", "TS 6D 9H TC 5S KS 9D QH 9C", prompts=False)
    game.press("Return", "H", "Return", "Return", "S", "Esc", "Return")
    game.click("Chronicle")
    return game


@pytest.fixture
def long_past(open_game, folders):
    """40 Chaos rounds ten days ago and 60 casino rounds now; the second profile has none."""
    seat_people(folders, NAME)
    with closing(Database.open(folders.save)) as database:
        database.rows("PRAGMA synchronous = OFF")
        roster, now = Roster(database), int(time.time())
        for rules, times in ((CHAOS, [now - 10 * DAY] * 40), (CASINO, [now] * 60)):
            past.play(database, rules, roster.players_for(rules), times)
        past.judge(database)
        roster.join("Bo", roster.host().patron)
    game = open_game()
    game.click("Chronicle")
    return game


def test_an_empty_chronicle_explains_itself_on_every_tab(open_game, folders):
    seat_people(folders, NAME)
    game = open_game()
    game.click("Chronicle")
    for tab in ("Overview", "Skill", "Rounds"):
        game.click(tab)
        assert f"{NAME} has no round in the Chronicle yet." in game.text()
    game.click("Export…")
    assert "Nothing to export" in game.text()
    game.press("Esc", "Esc")
    assert game.button("Chronicle")


def test_played_rounds_give_figures_luck_and_a_mistake_on_the_chart(one_mistake, qtbot):
    game = one_mistake
    shown = figures(game)
    assert [shown[name] for name in ("Hands won", "Hands lost", "Busts")] == ["1", "1", "1"]
    assert [shown[name] for name in ("Last streak", "Biggest win", "Net")] == ["1 won", "+10", "0"]
    assert "Level after 2 rounds." in game.text()
    bars = view(game).fortune
    qtbot.waitUntil(lambda: bool(bars.fortune and bars.fortune.mistakes), timeout=30_000)
    assert bars.fortune.expected == -7  # 20 chips at −0.33%
    assert -1300 < bars.fortune.mistakes < -1100
    assert sum(bars.fortune) == 0
    game.click("Skill")
    qtbot.waitUntil(lambda: "50% of 2 decisions were right" in game.text(), timeout=30_000)
    assert "Hard 19 against 6" in game.text()
    qtbot.waitUntil(view(game).chart.isVisible, timeout=30_000)


def test_a_big_bet_on_a_rich_shoe_is_expected_to_win(open_game, qtbot):
    small = "2S 3S 4S 5S 6S 2H 3H 4H"
    game = open_game("casino", f"{small} TS 9D TH 9C", prompts=False, decks=1)
    game.press("Return", "H", "S", "Return")
    game.type("200")
    game.press("Return", "S", "Esc", "Return")
    first, second = game.history()
    game.click("Chronicle")
    bars, rules = view(game).fortune, casino(decks=1)
    qtbot.waitUntil(lambda: bool(bars.fortune), timeout=30_000)
    gone = " ".join(first["dealer"]["cards"] + first["hands"][0]["cards"])
    exact = 1000 * table_return(rules) + 20_000 * table_return(rules, gone)
    assert second["bet"] == 200
    assert bars.fortune.expected == round(exact) > 500


def test_a_leak_leads_to_its_rounds_and_a_replay_comes_back_to_them(one_mistake, qtbot):
    game = one_mistake
    game.click("Skill")
    qtbot.waitUntil(lambda: "Hard 19 against 6" in game.text(), timeout=30_000)
    game.click("Hard 19 against 6")
    game.click("Show its rounds")
    game.press("Return")
    assert game.page.title.text().startswith("Round 1 · Casino")
    game.press("Esc")
    assert (view(game).sieve.currentText(), view(game).model.rowCount()) == ("Hard 19 against 6", 1)
    choose(game, view(game).sieve, "All rounds")
    assert view(game).model.rowCount() == 2


def test_a_leak_leads_to_a_drill_of_its_cell_and_back(one_mistake, qtbot):
    game = one_mistake
    game.click("Skill")
    qtbot.waitUntil(lambda: "Hard 19 against 6" in game.text(), timeout=30_000)
    game.click("Hard 19 against 6")
    game.click("Drill it")
    assert game.page.title.text() == "Drills"
    qtbot.waitUntil(lambda: "19 against 6" in game.text(), timeout=30_000)
    game.press("Esc")
    assert game.page.skill.isVisible()


def test_rounds_can_be_narrowed_to_mistakes_and_keep_their_numbers(long_past):
    def listed(column):
        model = view(game).model
        return [model.index(row, column).data() for row in range(model.rowCount())]

    game = long_past
    game.click("Rounds")
    every = zip(listed(HistoryColumn.ROUND), listed(HistoryColumn.COACH), strict=True)
    wrong = [number for number, verdict in every if verdict[:1].isdigit()]
    choose(game, view(game).sieve, "With a mistake")
    assert listed(HistoryColumn.ROUND) == wrong
    assert 10 < len(wrong) < 90
    game.context.database.write("DELETE FROM decisions")
    choose(game, game.page.table, "Chaos table")
    game.press("Return", "Ctrl+C")
    assert "No round has such a mistake" in game.text()


def test_the_purse_is_read_by_hovering_and_by_keyboard(one_mistake):
    game, plot = one_mistake, view(one_mistake).purse
    for across in (0.45, 0.55):
        spot = plot.mapTo(game.window, QPoint(round(plot.width() * across), 40))
        QTest.mouseMove(game.window.windowHandle(), spot)
    assert plot.reading.startswith("490 chips. Round 1 · ")
    plot.setFocus()
    game.press("Home")
    assert plot.reading == "500 chips. At the start"
    game.press("Right", "Right", "Right")
    assert plot.reading.startswith("500 chips. Round 2 · ")
    assert plot.reading.endswith("Net +10")


def test_a_round_replays_forwards_and_back_with_its_verdict(one_mistake, qtbot, monkeypatch):
    game = one_mistake
    monkeypatch.delattr("chaos_blackjack.engine.round.Dealer")  # stored events must be enough
    game.click("Rounds")
    view(game).list.setFocus()
    game.press("Down", "Return")
    model = game.page.findChild(ReplayController).model
    assert game.page.status.text().endswith("Player must decide.")
    assert model.picture.dealer.laid[1].card is None
    qtbot.waitUntil(lambda: "Stand was better than Hit on 19" in game.text(), timeout=30_000)
    game.press("Home", "Left")
    assert "was better" not in game.text()
    pictures = [model.picture]
    while model.picture.phase is not Phase.OVER:
        game.press("Right")
        assert model.picture != pictures[-1]
        pictures.append(model.picture)
    assert game.page.status.text() == "Player: Bust on 24, −10."
    for picture in reversed(pictures[:-1]):
        game.click("Back")
        assert model.picture == picture
    game.press("Ctrl+C")
    assert QGuiApplication.clipboard().text() == (
        'chaos-blackjack deal --table casino --cards "TS 6D 9H TC 5S" --bets "10" --moves "hit"'
    )
    assert (game.purse(), len(game.history())) == (500, 2)


def test_a_replay_counts_in_the_player_s_system_from_the_shoe_as_it_was(one_mistake):
    game = one_mistake
    Methods(game.context.database).set(1, Method(system=System.KO))
    game.click("Rounds")
    game.click("Replay")
    for key, count in (("Home", "KO −20"), ("End", "KO −22")):  # T 6 9 T 5, and then K 9 Q 9
        game.press(key)
        assert count in game.text()
    game.press("Esc")
    game.context.database.write("UPDATE results SET shoe = NULL")
    choose(game, game.page.table, "Casino table")
    game.click("Replay")
    assert "Count unknown" in game.text()


def test_a_replay_can_be_paused_and_left_while_it_plays(one_mistake):
    game = one_mistake
    game.context.settings.change(speed=Speed.RELAXED)
    game.click("Rounds")
    game.click("Replay")
    replay = game.page.findChild(ReplayController)
    assert replay.playback.busy
    game.press("Space")
    assert not replay.playback.busy
    assert game.button("Play")
    game.press("End", "Space")
    assert replay.playback.busy
    assert replay.model.picture.phase is not Phase.OVER
    game.press("Esc")
    assert view(game).list.hasFocus()


def test_filters_choose_the_rounds_and_an_empty_one_says_so(long_past):
    game = long_past
    assert "after 100 rounds" in game.text()
    choose(game, game.page.table, "Chaos table")
    assert "after 40 rounds" in game.text()
    choose(game, game.page.period, "Last 7 days")
    assert "has played no round that fits" in game.text()
    choose(game, game.page.table, "The three tables")
    assert "after 60 rounds" in game.text()
    game.press("Tab", "End")
    game.click("First day")
    game.dialog.until.setDate(date.today() - timedelta(5))
    game.press("Return")
    assert "after 40 rounds" in game.text()
    assert game.page.period.currentText().startswith("Until ")
    game.page.period.setFocus()
    game.press("End", "Esc")
    assert game.page.period.currentText().startswith("Until ")
    choose(game, game.page.profile, "Bo")
    assert "Bo has no round in the Chronicle yet" in game.text()


def test_coming_back_from_a_replay_keeps_the_filters_and_the_place(long_past):
    game = long_past
    choose(game, game.page.table, "Casino table")
    choose(game, game.page.period, "Last 30 days")
    game.click("Rounds")
    view(game).list.setFocus()
    game.press("End", *["Up"] * 3)
    before = view(game).rows
    assert 0 < before[0] < before[1] == 56
    game.press("Return")
    assert game.page.title.text().startswith("Round 4 · Casino")
    game.press("Esc")
    assert game.page.table.currentText() == "Casino table"
    assert game.page.period.currentText() == "Last 30 days"
    assert view(game).rows == before


def test_the_list_reads_only_the_rounds_on_show(long_past, monkeypatch):
    game, read, load = long_past, set(), history.load
    monkeypatch.setattr(history, "load", lambda save, n: read.add(n) or load(save, n))
    game.click("Rounds")
    view(game).list.setFocus()
    game.type("z")
    game.window.grab()
    assert view(game).model.rowCount() == 100
    assert 100 in read
    assert len(read) < 30


def test_one_unreadable_round_spoils_only_its_own_row(long_past):
    game = long_past
    game.context.database.write("UPDATE rounds SET events = '[1]' WHERE id = 100")
    game.click("Rounds")
    game.click("Replay")
    model = view(game).model
    assert model.index(0, HistoryColumn.RESULT).data() == "This round cannot be read"
    assert model.index(1, HistoryColumn.TABLE).data() == "Casino"


def start_export(game, path, kind="csv"):
    game.click("Export…")
    dialog = game.dialog
    if kind == "json":
        dialog.kind.setFocus()
        game.press("Down")
    dialog.file.setText(str(path))
    game.click("Export")
    return dialog


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def test_an_export_honours_the_filters_and_matches_history(long_past, out, qtbot, run, folders):
    game = long_past
    start_export(game, out / "all")
    qtbot.waitUntil(lambda: not game.dialog)
    printed = run("history", "--data-dir", folders.data, "--format", "csv")[1]
    assert (out / "all.csv").read_bytes().decode() == printed
    choose(game, game.page.table, "Chaos table")
    start_export(game, out / "chaos.json", "json")
    qtbot.waitUntil(lambda: not game.dialog)
    assert json.loads((out / "chaos.json").read_text()) == game.history()[:40]


def test_a_german_export_with_the_detail_opens_in_columns(long_past, out, qtbot, run, folders):
    game = long_past
    with patch.object(QLocale, "system", lambda: QLocale("de_DE")):
        game.click("Export…")
    game.click(game.dialog.detail)
    game.dialog.file.setText(str(out / "all"))
    game.click("Export")
    qtbot.waitUntil(lambda: not game.dialog, timeout=30_000)
    with (out / "all.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file, delimiter=";"))
    printed = json.loads(run("history", "--data-dir", folders.data, "--json", "--detail")[1])
    assert [list(row) for row in rows] == [list(entry) for entry in printed]
    for name in ("net", "cost"):
        assert [row[name] for row in rows] == [str(e[name]).replace(".", ",") for e in printed]
        assert any("," in row[name] for row in rows)
    assert {row["player"] for row in rows} == {f"'{NAME}"}


def test_an_export_yields_to_the_window_and_cancelling_it_leaves_nothing(
    long_past, out, monkeypatch, qtbot
):
    monkeypatch.setattr(export, "_SLICE_SECONDS", 0)
    dialog = start_export(long_past, out / "all.csv")
    while not dialog.status.text().startswith("Written"):
        long_past.settle()
    assert list(out.parent.rglob("*.draft"))
    long_past.press("Esc")
    assert not [*out.iterdir(), *out.parent.rglob("*.draft")]


def test_a_failed_export_names_its_cause_and_keeps_the_old_file(long_past, out, qtbot, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = long_past
    start_export(game, out / "nowhere" / "all.csv")
    qtbot.waitUntil(lambda: "its folder does not exist" in game.text())
    game.press("Esc")
    (out / "all.csv").write_text("old")
    with monkeypatch.context() as patch:
        patch.setattr("chaos_blackjack.storage.files.sync", full)
        start_export(game, out / "all.csv")
        game.click("Replace")
        qtbot.waitUntil(lambda: "Nothing was exported: the disk is full." in game.text())
    assert [path.read_text() for path in out.iterdir()] == ["old"]
    game.press("Return", "Y")
    qtbot.waitUntil(lambda: not game.dialog)
    assert (out / "all.csv").read_text(encoding="utf-8").count(f"'{NAME}") == 100


def test_a_file_chosen_by_browsing_is_exported_at_once(long_past, out, qtbot):
    game = long_past
    game.click("Export…")
    game.click("Browse…")
    picker = game.dialog.findChild(QFileDialog)
    picker.findChild(QLineEdit).setText(str(out / "picked"))
    picker.accept()
    qtbot.waitUntil(lambda: not game.dialog)
    assert len((out / "picked.csv").read_bytes().splitlines()) == 101


def test_every_control_is_named_and_whole_in_the_smallest_window(long_past):
    game = long_past
    game.window.resize(960, 600)
    for name in ("Overview", "Skill", "Rounds", "Replay"):
        game.click(name)
        assert (
            game.page.minimumSizeHint().boundedTo(game.page.size()) == game.page.minimumSizeHint()
        )
        for widget in game.page.findChildren(QWidget):
            if widget.isVisible() and widget.focusPolicy().value & 1 and not widget.focusProxy():
                assert widget.accessibleName(), widget


def test_the_fresh_chips_after_a_ruin_are_not_charted_as_a_win(open_game, folders):
    seat_people(folders, "Ann", purse=1)
    game = open_game("chaos", cards="TS TD 7C KD")
    game.press("Return", "S", "Return", "Return")
    while game.picture.asked:
        game.press("S", "Y")
    game.app.navigator.show_chronicle()
    game.settle()
    _, ruin, after = view(game).purse.points
    assert (ruin.value, ruin.crossed, ruin.afresh, after.afresh) == (0, True, None, 500)
    assert "Began with 500" in after.lines
