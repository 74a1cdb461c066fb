"""The `chart` command."""

import json

import pytest

from chaos_blackjack.cli import main


def chart(capsys, words):
    assert main(["chart", *words.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_casino_chart_and_its_indices(capsys):
    found = chart(capsys, "--table casino --system Hi-Lo")
    assert [found["hard"]["16"][up] for up in "2TA"] == ["S", "Rh", "Rh"]
    assert (found["soft"]["18"]["3"], found["pairs"]["8"]["A"]) == ("Ds", "P")
    assert list(found["pairs"]) == list("23456789TA")
    for hand, up, move, count, otherwise in (
        ("16", "T", "stand", 0, "hit"),
        ("TT", "6", "split", 4, "stand"),
        ("any", "A", "insure", 3, "decline"),
    ):
        index = {"hand": hand, "up": up, "move": move, "from": count, "otherwise": otherwise}
        assert index in found["indices"]


def test_the_chart_follows_the_rules_and_has_indices_only_if_asked(capsys):
    found = chart(capsys, "--table casino --h17")
    assert (found["pairs"]["8"]["A"], found["hard"]["17"]["A"]) == ("Rp", "Rs")
    assert list(found) == ["hard", "soft", "pairs"]


def test_the_other_tables(capsys):
    chaos, pontoon = chart(capsys, "--table chaos"), chart(capsys, "--table pontoon")
    assert (chaos["hard"]["11"]["6"], chaos["pairs"]) == ("H", {})
    assert pontoon["hard"] == pontoon["cards"]["2"]["hard"]
    assert (pontoon["soft"]["21"]["5"], pontoon["cards"]["4"]["soft"]["21"]["5"]) == ("S", "H")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--table chaos --system ko", "--system is for the casino table"),
        ("--table casino --system omega", "'omega'"),
        ("--table pontoon --h17", "--h17 is an option of the casino table"),
    ],
)
def test_bad_input_names_its_cause(capsys, words, cause):
    assert main(["chart", *words.split()]) == 2
    assert cause in capsys.readouterr().err
