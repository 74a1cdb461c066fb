"""Every command takes its arguments as people type them."""

import shlex

import pytest

DEAL = "deal --table casino --seed 1"
PLAN = "plan --play basic --seed 1 --jobs 1"


@pytest.mark.parametrize(
    ("command", "typed", "exact"),
    [
        (DEAL, "--bets 10 25 --moves stand stand", "--bets '10 25' --moves 'stand stand'"),
        (f"{DEAL} --bets 10", "--cards AS 9D KH TC", "--cards 'AS 9D KH TC'"),
        ("odds --table chaos --up T", "--hand T 6 --seen 5 5", "--hand 'T 6' --seen '5 5'"),
        ("odds --table chaos --up 9", "--hand a7", "--hand 'A 7'"),
        (f"{PLAN} --rounds 900", "--ramp -1:10 2:40", "--ramp '-1:10 2:40'"),
        (f"{PLAN} --ramp 1:10 --rounds 900", "--penetration 60%", "--penetration 60"),
        (
            f"{PLAN} --ramp 1:1000",
            "--rounds 2,000 --bankroll 10,000 --min-bet 1,000",
            "--rounds 2000 --bankroll 10000 --min-bet 1000",
        ),
    ],
)
def test_what_can_mean_only_one_thing_is_taken(run, command, typed, exact):
    wanted = run(*shlex.split(f"{command} {exact}"))
    assert wanted[0] == 0
    assert run(*shlex.split(f"{command} {typed}")) == wanted


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--data-dir saves history", "the command comes before its flags: chaos-blackjack history"),
        ("odds --table casino --decks six", "decks must be one of 1, 2, 4, 6, 8, not 'six'"),
        ("odds --table casino --penetration 0.75", "from 50 to 90, or 0"),
        ("odds --table casino --seen 26", "'26' is not a card"),
        ("odds --table casino --up T --hand 16", "'16' is not a card"),
        ("plan --ramp 1:10 --others two", "--others: must be a whole number, not 'two'"),
        ("plan --ramp 1:10 --bankroll 10.000", "--bankroll: must be a whole number"),
        ("deal --table chaos --bets 10 --seed x", "--seed: must be a whole number, not 'x'"),
    ],
)
def test_anything_else_is_named(run, line, cause):
    status, out, error = run(*shlex.split(line))
    assert (status, out) == (2, "")
    assert cause in error
