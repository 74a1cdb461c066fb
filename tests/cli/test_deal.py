import json
import subprocess
import sys
from pathlib import Path

import pytest

CASES = [
    Path(__file__).parents[1] / "cases" / name for name in ("rounds.jsonl", "house-rounds.jsonl")
]
ROUNDS = [json.loads(line) for path in CASES for line in path.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", ROUNDS, ids=lambda case: case["name"])
def test_worked_round(run, case):
    status, out, err = run(*case["args"], "--json")
    assert (status, err) == (0, "")
    assert json.loads(out) == case["expect"]


def test_cards_are_read_as_people_type_them(run):
    _, out, _ = run(
        "deal", "--table", "Chaos", "--cards", "a♠️, 9d,k♥  10C", "--bets", "10", "--json"
    )
    assert json.loads(out) == {
        "dealer": {"cards": ["9D", "TC"], "total": 19},
        "seats": [{"net": 15, "hands": [{"cards": ["AS", "KH"], "total": 21, "result": "win"}]}],
    }


def test_a_comma_separates_seats(run):
    _, out, _ = run("deal", "--table", "chaos", "--cards", "AS AH 9D KS KH TC", "--bets", "2,500")
    assert out.splitlines()[2] == "Seat 2: AH KH (21, Blackjack). Blackjack pays 3:2, +750."


@pytest.mark.parametrize(
    ("table", "cards", "moves", "shown"),
    [
        ("chaos", "TS AD 9H KC", "stand", "Dealer: AD KC (21)"),
        ("chaos", "AS TD 7H 9C", "stand", "Seat 1: AS 7H (soft 18)"),
        ("pontoon", "AS TD KH 9C 5C", "stick", "Seat 1: AS KH (21)"),
        ("pontoon", "TS AD 9H KC", "stick", "Dealer: AD KC (21)"),
        ("casino", "AS 9D 4H 9C 6D", "hit", "Seat 1: AS 4H 6D (21)"),
        ("casino", "AS 9D AH 9C KD 5D", "split", "Seat 1: AS KD (21) and AH 5D (soft 16)"),
    ],
)
def test_a_final_21_is_not_called_soft(run, table, cards, moves, shown):
    _, out, _ = run("deal", "--table", table, "--cards", cards, "--bets", 10, "--moves", moves)
    assert shown in out


def test_people_are_told_why_and_how_much(run):
    cards = "KD 5S 8C 6H 7D"
    _, out, _ = run(
        "deal", "--table", "pontoon", "--cards", cards, "--bets", 10, "--moves", "stick"
    )
    assert out == ("Dealer: 5S 6H 7D (18)\nSeat 1: KD 8C (18). Dealer wins with more cards, −10.\n")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--bets", "0"], "smallest bet"),
        (["--bets=-5"], "'-5'"),
        (["--bets", "1,000"], "a comma separates seats: for one bet write 1000"),
        (["--bets", "1,500"], "a comma separates seats"),
        (["--table", "pontoon", "--bets", "2,500,100"], "for one bet write 2500100"),
        (["--bets", "2.5"], "whole number"),
        (["--bets", " "], "needs a number"),
        (["--bets", "9" * 5000], "15 digits"),
        (["--bets", "1 1 1 1 1 1 1 1"], "1 to 7 seats, not 8"),
        (["--cards", "AS AS"], "AS is given 2 times"),
        (["--cards", "1S"], "'1S' is not a card"),
        (["--cards", "A"], "needs a suit"),
        (["--moves", ""], "too few moves: seat 1 holds TS 6H against 9D"),
        (["--moves", "stand hit"], "too many moves"),
        (["--moves", "double"], "cannot double"),
        (["--moves", "twist"], "'twist' is not a move"),
        (["--h17"], "--h17 is an option of the casino table"),
        (["--table", "casino", "--decks", "3"], "decks must be one of"),
        (["--table", "casino", "--decks", "1", "--bets", "1 1 1"], "1 to 2 seats"),
        (["--table", "casino", "--max-hands", "5"], "hands after splitting"),
        (["--table", "casino", "--blackjack-pays", "2:1"], "3:2, 6:5"),
        (["--table", "pontoon", "--bets", "1 1"], "one seat"),
        (["--table", "poker"], "poker"),
        (["--seed", "x"], "--seed"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(run, words, cause):
    good = ["--table", "chaos", "--cards", "TS 9D 6H 9C", "--bets", "10", "--moves", "stand"]
    status, out, err = run("deal", *good, *words)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_the_module_runs_without_loading_qt():
    command = [sys.executable, "-X", "importtime", "-m", "chaos_blackjack", *ROUNDS[0]["args"]]
    done = subprocess.run(command, capture_output=True, check=True)
    assert b"20 beats 18" in done.stdout
    assert b"PySide6" not in done.stderr
