"""`history --detail`."""

import csv
import io
import json
import shutil
from contextlib import closing
from datetime import datetime
from pathlib import Path

import past
import pytest

from chaos_blackjack import hand_odds
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.rules import CHAOS, casino
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.gods import God
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.records.method import Method
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.storage.methods import Methods

ROUNDS = {
    "2S 6D 3H 4C 5S 6H 7D": (Move.HIT, Move.STAND),
    "TS AD 6H 9C": (Move.INSURE, Move.SURRENDER),
    "AS 9D KH TC": (),
}


@pytest.fixture
def database(tmp_path):
    with closing(Database.open(find_folders(tmp_path).save)) as database:
        roster, rules = Roster(database), casino(decks=2)
        roster.choose_host(roster.join("007", God.KHORNE).id)
        cards = parse_cards(" ".join(ROUNDS))
        game = TableGame.sit_down(database, rules, roster.players_for(rules), 1, cards)
        for moves in ROUNDS.values():
            for command in (Bet(500), *moves):
                game.play(command)
            game.next_round()
        game.leave()
        yield database


@pytest.fixture
def detail(run, tmp_path):
    def detail(form="json", *more):
        status, output, errors = run(
            "history", "--data-dir", tmp_path, "--detail", "--format", form, *more
        )
        assert (status, errors) == (0, "")
        return json.loads(output) if form == "json" else output

    return detail


def counts(entries):
    return [(entry["system"], entry["running_count"], entry["true_count"]) for entry in entries]


def test_the_detail_follows_the_usual_fields(database, detail, run, tmp_path):
    plain = json.loads(run("history", "--data-dir", tmp_path, "--json")[1])
    first, second, third = entries = detail()
    assert [dict(list(entry.items())[:8]) for entry in entries] == plain
    assert counts(entries) == [("hi-lo", 0, 0), ("hi-lo", 6, 3), ("hi-lo", 5, 2)]
    assert datetime.fromisoformat(first["local_time"]).astimezone() == datetime.fromisoformat(
        first["time"]
    )
    assert first["rules"].startswith("2 decks, dealer stands on soft 17, ")
    assert (second["insurance"], second["insurance_net"], second["surrender"]) == (2.5, -2.5, True)
    assert (third["insurance"], third["surrender"], third["moves"]) == (0, False, [])
    values = hand_odds("casino", "2 3 5", "6", decks=2)["moves"]
    cost = pytest.approx(5 * (values["hit"] - values["stand"]), abs=1e-4)
    assert first["cost"] == cost
    assert first["moves"] == [
        {"cards": ["2S", "3H"], "move": "hit", "right": "hit", "cost": 0},
        {"cards": ["2S", "3H", "5S"], "move": "stand", "right": "hit", "cost": cost},
    ]
    past.judge(database)
    assert detail() == entries


def test_the_count_and_the_right_move_follow_the_player_s_method(database, detail):
    assert detail()[1]["moves"][0]["right"] == "decline"
    Methods(database).set(1, Method(Standard.PERFECT, System.KO))
    assert counts(detail()) == [("ko", -4, None), ("ko", 3, None), ("ko", 2, None)]


def test_a_count_that_is_not_known_is_told_from_a_table_that_has_none(database, detail):
    database.write("UPDATE results SET shoe = NULL WHERE round = 3")
    past.play(database, CHAOS, Roster(database).players_for(CHAOS), [0])
    assert counts(detail())[2:] == [("hi-lo", "unknown", "unknown"), (None, None, None)]


def test_the_csv_and_the_table_hold_the_same_detail(database, detail):
    entries = detail()
    rows = list(csv.DictReader(io.StringIO(detail("csv").removeprefix("\ufeff"), newline="")))
    assert [list(row) for row in rows] == [list(entry) for entry in entries]
    assert [rows[1][name] for name in ("player", "true_count", "surrender")] == ["'007", "3", "yes"]
    wrong = f"2S 3H 5S: stand (right: hit, cost: {entries[0]['cost']})"
    assert rows[0]["moves"] == f"2S 3H: hit (right: hit, cost: 0) | {wrong}"
    assert f"    {wrong}\n" in detail("table")
    assert "running count: 6, true count: 3, insurance: 2.5" in detail("table")


def test_a_format_1_save_has_its_counts(tmp_path, detail):
    old = Path(__file__).parents[1] / "saves" / "format-1" / "khorne.sqlite3"
    shutil.copyfile(old, find_folders(tmp_path).save)
    found = [entry["running_count"] for entry in detail() if entry["table"] == "casino"]
    assert "unknown" not in found
    assert len(set(found)) > 1
