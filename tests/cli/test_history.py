"""`history`, and the formats that the Chronicle's export shares with it."""

import csv
import io
import json
import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from saving import play_rounds

from chaos_blackjack.cli import main
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.rules import CHAOS
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.gods import God
from chaos_blackjack.simulation.policies import sensible
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.storage.runs import Runs


@pytest.fixture
def database(tmp_path):
    """Open throughout, as the game holds it."""
    with closing(Database.open(find_folders(tmp_path).save)) as database:
        yield database


def win_with_a_natural(database, name):
    roster = Roster(database)
    roster.choose_host(roster.join(name, God.KHORNE).id)
    game = TableGame.sit_down(
        database, CHAOS, roster.players_for(CHAOS), 1, parse_cards("AS 9D KH TC")
    )
    game.play(Bet(500))
    game.leave()


def test_json_is_in_the_promised_form(run, database, tmp_path, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1798920900.5)
    win_with_a_natural(database, "=Zoë")
    status, output, _ = run("history", "--data-dir", tmp_path, "--format", "json")
    assert status == 0
    assert json.loads(output) == [
        {
            "time": "2027-01-02T20:15:00+00:00",
            "table": "chaos",
            "player": "=Zoë",
            "bet": 5,
            "net": 7.5,
            "chips": 507.5,
            "dealer": {"cards": ["9D", "TC"], "total": 19},
            "hands": [{"cards": ["AS", "KH"], "total": 21, "result": "win"}],
        }
    ]


def test_csv_keeps_names_as_text_whatever_the_terminal_s_encoding(database, tmp_path):
    formulas, plain = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1"], ['Zoë, "影"', "<b>O'Néill</b>"]
    for name in formulas + plain:
        win_with_a_natural(database, name)
    output = subprocess.check_output(
        [
            sys.executable,
            "-m",
            "chaos_blackjack",
            "history",
            "--data-dir",
            tmp_path,
            "--format=csv",
        ],
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
    )
    assert output.startswith(b"\xef\xbb\xbftime,table,player,bet,net,chips,dealer,hands\r\n")
    rows = list(csv.DictReader(io.StringIO(output.decode("utf-8-sig"), newline="")))
    assert [row["player"] for row in rows] == [f"'{name}" for name in formulas] + plain
    assert list(rows[0].values())[3:] == ["5", "7.5", "507.5", "9D TC (19)", "AS KH (21) win"]


def test_it_reads_only_finished_rounds_while_the_game_is_writing(run, database, tmp_path):
    win_with_a_natural(database, "Ann")
    players = Roster(database).players_for(CHAOS)
    game = TableGame.sit_down(database, CHAOS, players, 1, parse_cards("TS 9D KH TC"))
    game.play(Bet(100))
    with database.transaction():
        game.play(Move.STAND)
        assert len(json.loads(run("history", "--data-dir", tmp_path, "--json")[1])) == 1
    heading, *lines = run("history", "--data-dir", tmp_path)[1].splitlines()
    assert heading.split()[:3] == ["time", "table", "player"]
    assert [line.split()[2:6] for line in lines] == [
        ["Ann", "5", "7.5", "507.5"],
        ["Ann", "1", "1", "508.5"],
    ]


def test_no_save_is_an_empty_history_and_none_is_made(run, tmp_path):
    assert run("history", "--data-dir", tmp_path, "--json") == (0, "[]\n", "")
    assert run("history", "--data-dir", tmp_path)[1] == "No rounds have been played yet.\n"
    assert not list(tmp_path.iterdir())


def test_a_file_that_is_no_save_is_bad_input(run, tmp_path):
    find_folders(tmp_path).save.write_text("not a database " * 20)
    status, output, errors = run("history", "--data-dir", tmp_path, "--json")
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert "not a Chaos Blackjack save" in errors


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no always-full device")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_to_a_full_disk_names_the_cause(tmp_path, unbuffered):
    command = [sys.executable, "-m", "chaos_blackjack", "history", "--data-dir", tmp_path]
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, env=environment)
    assert done.returncode == 2
    assert done.stderr == b"chaos-blackjack: the output cannot be written: the disk is full\n"


@pytest.mark.parametrize(
    ("encoding", "name", "shown"),
    [
        ("utf-8", "שרה", "\u200e\u2068שרה\u2069         "),
        ("utf-8", "\u202eAnn", "Ann         "),
        ("cp1255", "שרה", "\u200eשרה         "),
        ("cp1252", "Zoë 影", r"Zoë \u5f71  "),
        ("ascii", "A−B", r"A\u2212B    "),
    ],
)
def test_the_table_keeps_a_name_s_meaning_and_place(database, tmp_path, encoding, name, shown):
    win_with_a_natural(database, name)
    command = [sys.executable, "-m", "chaos_blackjack", "history", "--data-dir", tmp_path]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": encoding})
    assert f"chaos    {shown}       5  " in output.decode(encoding)


def test_all_adds_ascensions_rounds_and_nothing_else_changes(database, tmp_path, capsys):
    def listed(*flags):
        assert main(["history", "--data-dir", str(tmp_path), *flags]) == 0
        return capsys.readouterr().out

    Roster(database).join("Ann", God.KHORNE)
    play_rounds(database, 2).leave()
    before = listed(), listed("--json")
    game = RunGame.begin(database, 1, God.KHORNE, 1, "x")
    while not game.run.record.rounds:
        game.play(sensible(Runs(database, 1).saved().run))
    assert (listed(), listed("--json")) == before
    *usual, trial = json.loads(listed("--all", "--json"))
    assert usual == json.loads(before[1])
    assert (trial["table"], trial["chips"]) == ("ascension", game.run.purse / 100)
    detailed = json.loads(listed("--all", "--json", "--detail"))[-1]
    assert detailed.items() > trial.items()
    assert (detailed["rules"], detailed["running_count"]) == ("ascension", None)
    head, *_, last = listed("--all").splitlines()
    assert last[head.index("table") :].startswith("ascension  ")
    assert head.index("player") == head.index("table") + len("ascension  ")


def test_a_listing_that_is_dropped_half_read_ends_quietly(database):
    Roster(database).join("Ann", God.KHORNE)
    play_rounds(database, 2)
    rows = database.stream("SELECT id FROM rounds")
    assert next(rows) == (1,)
    database.close()
    rows.close()
