"""The API takes what is unambiguous, and otherwise names the argument that is wrong."""

import numpy as np
import pytest

from chaos_blackjack import InvalidInputError, hand_odds, play_round, table_return

HAND = {"table": "casino", "hand": "T 6", "up": "T"}
ROUND = {"table": "chaos", "bets": [5], "moves": ["hit"], "cards": "7S TD 7H TC 7D"}


@pytest.mark.parametrize(
    ("loose", "exact"),
    [
        ({"surrender": "no"}, {"surrender": False}),
        ({"surrender": " False "}, {"surrender": False}),
        ({"surrender": 0}, {"surrender": False}),
        ({"surrender": np.False_}, {"surrender": False}),
        ({"hits_soft_17": "YES", "up": "A"}, {"hits_soft_17": True, "up": "A"}),
        ({"decks": "2"}, {"decks": 2}),
        ({"decks": 2.0}, {"decks": 2}),
        ({"surrender": "N"}, {"surrender": False}),
        ({"penetration": "80%"}, {"penetration": 80}),
        ({"up": 10}, {}),
        ({"up": 10.0}, {}),
        ({"up": np.array(10)}, {}),
        ({"hand": "T6"}, {}),
        ({"up": ["K"]}, {}),
        ({"hand": ["T", "6"]}, {}),
        ({"hand": np.array([10, 6])}, {}),
        ({"seen": (5, "5h")}, {"seen": "5 5"}),
        ({"seen": None}, {}),
        ({"surrender": None}, {"surrender": False}),
    ],
    ids=str,
)
def test_odds_for_what_can_mean_only_one_thing(loose, exact):
    assert hand_odds(**HAND | loose) == hand_odds(**HAND | exact)


@pytest.mark.parametrize(
    "loose",
    [
        {"bets": 5},
        {"bets": [5.0]},
        {"bets": ["5"]},
        {"moves": "hit"},
        {"seed": "any"},
        {"cards": ROUND["cards"].split()},
    ],
    ids=str,
)
def test_a_round_from_what_can_mean_only_one_thing(loose):
    assert play_round(**ROUND | loose)["seats"][0]["net"] == 7.5


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("table", "poker"),
        ("table", None),
        ("surrender", "maybe"),
        ("surrender", 2),
        ("double_after_split", 2),
        ("decks", 3),
        ("decks", True),
        ("decks", [6]),
        ("blackjack_pays", 1.5),
        ("max_hands", "many"),
        ("h17", True),
        ("hand", 16),
        ("hand", None),
        ("hand", [["T", "6"]]),
        ("hand", b"\x0a\x06"),
        ("up", 11),
        ("up", None),
        ("up", "T 5"),
        ("seen", {"T": 4}),
        ("seen", 26),
        ("min_bet", "25%"),
    ],
)
def test_odds_name_the_argument_that_is_wrong(name, value):
    with pytest.raises(InvalidInputError, match=rf"\b{name}\b"):
        hand_odds(**HAND | {name: value})


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("bets", [2.5], "whole number"),
        ("bets", [True], "whole number"),
        ("bets", "10", "lists"),
        ("bets", [], "needs a number"),
        ("moves", [1], "not a move"),
        ("cards", [10], "needs a suit"),
        ("seed", [1], "whole number"),
        ("decks", 2, "only the casino table"),
    ],
)
def test_a_round_names_the_argument_that_is_wrong(name, value, cause):
    with pytest.raises(InvalidInputError, match=f"^{name}: .*{cause}"):
        play_round(**ROUND | {name: value})


def test_the_return_reads_its_arguments_in_the_same_way():
    assert table_return("chaos", seen=[5, 5]) == table_return("chaos", seen="5 5")
    with pytest.raises(InvalidInputError, match=r"^seen: "):
        table_return("chaos", seen=1.5)
