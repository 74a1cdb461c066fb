"""The casino figures in the cases were computed with Eric Farmer's analyser 7.6, splits by its
CDP1 method: github.com/possibly-wrong/blackjack.
"""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from chaos_blackjack.engine.cards import RANKS

CASES = [Path(__file__).parents[1] / "cases" / name for name in ("odds.jsonl", "house-odds.jsonl")]
ODDS = [json.loads(line) for path in CASES for line in path.read_text("utf-8").splitlines()]


def all_but(ranks):
    rest = list(RANKS * 4)
    for rank in ranks.split():
        rest.remove(rank)
    return " ".join(rest)


@pytest.fixture
def odds(run):
    def odds(line):
        status, out, err = run("odds", "--table", *shlex.split(line), "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return odds


@pytest.mark.parametrize("case", ODDS, ids=lambda case: " ".join(case["args"][2:])[:80])
def test_known_value(odds, case):
    report = odds(shlex.join(case["args"][2:]))
    if "ev" in case:
        assert report == {"ev": pytest.approx(case["ev"], abs=case["tolerance"])}
    else:
        assert report == {
            "best": max(case["moves"], key=case["moves"].get),
            "moves": pytest.approx(case["moves"], abs=case["tolerance"]),
        }


def test_suits_are_optional_and_cards_are_read_as_typed(odds):
    typed = odds("chaos --hand '10♠, 6' --up t --seen th")
    assert typed == odds("Chaos --hand 'K 6D' --up QH --seen J")


def test_a_ten_with_no_suit_is_any_card_worth_ten(odds):
    hand = "casino --hand 'T 6' --up 10 --seen"
    assert odds(f"{hand} '{'T ' * 25}'") == odds(f"{hand} '{'J ' * 20 + 'K ' * 5}'")
    assert odds(f"chaos --seen '{'T ' * 15} TS'") == odds(f"chaos --seen '{'T J Q K ' * 4}'")


def test_21_is_soft_only_while_it_may_take_a_card(run):
    for table, total in (("pontoon", "soft 21"), ("casino", "21")):
        _, out, _ = run("odds", "--table", table, "--hand", "A 5 5", "--up", "9")
        assert out.startswith(f"A 5 5 ({total}) against 9.")


def test_a_21_that_ends_the_turn_has_the_value_of_standing(odds):
    assert odds("casino --hand 'A K' --up T") == {"best": "stand", "moves": {"stand": 1.5}}
    assert list(odds("chaos --hand '7 7 7' --up T")["moves"]) == ["stand"]
    assert list(odds("pontoon --hand '7 7 7' --up T")["moves"]) == ["hit", "stand"]


def test_a_nearly_empty_deck(odds):
    report = odds(f"chaos --hand 'T 6' --up T --seen '{all_but('T 6 T K K K')}'")
    assert report == {"best": "stand", "moves": {"hit": -1, "stand": -1}}


def test_the_seen_cards_are_dealt_on_when_the_casino_shoe_empties(odds):
    """The hole card is the King, so only an Ace (to push) or a 2 of the 48 discards helps."""
    report = odds(f"casino --decks 1 --hand 'T 9' --up T --seen '{all_but('T 9 T K')}'")
    assert report["moves"]["hit"] == pytest.approx((4 - 40) / 48)


def test_seen_cards_change_the_return_of_a_round(odds):
    rich, poor = (odds(f"chaos --seen '{seen}'")["ev"] for seen in ("5 5 5 5", "A A A A"))
    assert rich > odds("chaos")["ev"] > poor


def test_people_are_told_the_values_and_why(run):
    _, out, _ = run("odds", "--table", "pontoon", "--hand", "K 8", "--up", "8")
    assert out.splitlines()[:4] == [
        "K 8 (18) against 8. Expected profit, as a share of the bet:",
        "  Stick       +19.8021%  best",
        "  Hit         −59.3772%",
        "Chance of busting on a hit: 76%",
    ]
    assert "sticking gains 20%" in out
    assert run("odds", "--table", "chaos")[1] == "Best play returns +0.5664% of the bet a round.\n"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chaos --hand 'T 6'", "--hand needs --up"),
        ("chaos --up T", "--up needs --hand"),
        ("chaos --hand '' --up T", "at least two cards, not 0"),
        ("chaos --hand T --up T", "at least two cards, not 1"),
        ("chaos --hand 'T 6' --up 'T 5'", "one card, not 2"),
        ("chaos --hand 'T 6' --up ''", "one card, not 0"),
        ("chaos --hand 'T X' --up T", "'X' is not a card"),
        ("chaos --seen 1", "'1' is not a card"),
        ("chaos --hand 'T 6 9' --up T", "bust on 25"),
        ("pontoon --hand '2 2 3 3 4' --up T", "five-card trick has already won"),
        ("pontoon --hand '2 2 3 3 4 4' --up T", "5 cards at most"),
        ("pontoon --hand '2 2 3 3 4 K' --up T", "5 cards at most"),
        ("chaos --hand 'A A A' --up A --seen A", "too many Aces: 5 are given"),
        (f"casino --seen '{'T ' * 96} KS'", "worth ten: 97 are given, but a shoe of 6 decks holds"),
        ("pontoon --seen 'T T T T T'", "too many 10s: 5 are given"),
        ("chaos --seen 'K K K K K'", "too many Kings"),
        ("chaos --hand 'AS 5H' --up as", "AS is given 2 times, but the deck holds 1"),
        ("casino --decks 2 --hand 'AS AS' --up AS", "AS is given 3 times"),
        ("chaos --decks 2", "--decks is an option of the casino table"),
        ("casino --decks 3", "number of decks"),
        (f"chaos --hand 'T 6' --up 2 --seen '{all_but('T 6 2 3 4')}'", "too few cards"),
        (f"pontoon --hand 'T 6' --up 2 --seen '{all_but('T 6 2')}'", "too few cards"),
        (f"casino --decks 1 --hand 'T 6' --up 2 --seen '{all_but('T 6 2')}'", "too few cards"),
        (f"chaos --seen '{all_but('T 6 2')}'", "too few cards"),
        (f"chaos --seen '{all_but('2 2 3 3 4')}'", "round: 5 unseen"),
        (f"casino --decks 1 --hand 'T 6' --up A --seen '{all_but('T 6 A K Q')}'", "natural"),
    ],
    ids=lambda text: text[:40],
)
def test_bad_input_names_its_cause(run, line, cause):
    status, out, err = run("odds", "--table", *shlex.split(line))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_no_qt_is_loaded():
    code = (
        "import sys; from chaos_blackjack.cli import main\n"
        "sys.exit(main(['odds', '--table', 'chaos']) or 'PySide6' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
