import json
import math
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from chaos_blackjack.engine.rules import casino
from chaos_blackjack.odds.solver import table_return
from chaos_blackjack.simulation.kernel import plans

CASES = (Path(__file__).parents[1] / "cases" / "plans.jsonl").read_text().splitlines()
RAMP = "--ramp '1:10 2:40 3:80'"


@pytest.fixture
def plan(run):
    def plan(line):
        status, out, err = run("plan", "--seed", 1, "--jobs", 1, *shlex.split(line), "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return plan


@pytest.fixture
def said(run):
    return lambda line: run("plan", "--seed", 1, "--jobs", 1, *shlex.split(line))[1]


def at(report, count):
    return next(row for row in report["by_count"] if row["count"] == count)


@pytest.mark.parametrize("case", list(map(json.loads, CASES)), ids=lambda case: case["args"][-1])
def test_it_agrees_with_a_separate_simulator(plan, case):
    found = plan(f"{shlex.join(case['args'][1:])} --play basic --rounds 5000000")
    assert abs(found["ev"] - case["ev"]) < 3 * math.hypot(found["std_error"], case["std_error"])
    assert found["sd"] == pytest.approx(case["sd"], rel=0.007)
    assert found["average_bet"] == pytest.approx(case["average_bet"], rel=0.007)
    assert at(found, 0)["share"] == pytest.approx(case["share_at_zero"], abs=0.0015)


def test_a_shuffle_every_round_gives_the_exact_return_and_one_count(plan):
    found = plan("--ramp 1:1 --play basic --penetration 0 --blackjack-pays 6:5 --rounds 1000000")
    assert abs(found["ev"] - table_return(casino(blackjack_pays="6:5"))) < 3 * found["std_error"]
    assert found["by_count"] == [{"count": 0, "share": 1, "edge": pytest.approx(found["ev"])}]


def test_the_figures_follow_from_one_another(plan):
    found = plan("--ramp '0:0 2:40 3:80' --others 2 --bankroll 9000 --per-hour 70 --rounds 900001")
    assert " ".join(found) == (
        "rounds ev std_error sd average_bet per_hour n0 risk_of_ruin by_count"
    )
    ev, sd, rows = found["ev"], found["sd"], found["by_count"]
    staked = [row["share"] * (row["count"] >= 2) * (40 + 40 * (row["count"] > 2)) for row in rows]
    assert found["rounds"] == 900_001
    assert sum(row["share"] for row in rows) == pytest.approx(1)
    assert found["average_bet"] == pytest.approx(sum(staked))
    assert ev == pytest.approx(sum(s * row["edge"] for s, row in zip(staked, rows, strict=True)))
    assert found["std_error"] == pytest.approx(sd / 900_001**0.5)
    assert found["per_hour"] == pytest.approx(70 * ev)
    assert found["n0"] == pytest.approx((sd / ev) ** 2)
    assert found["risk_of_ruin"] == pytest.approx(math.exp(-2 * ev * 9000 / sd**2))


def test_a_plan_that_loses_says_so(plan, said):
    line = "--ramp 1:10 --blackjack-pays 6:5 --rounds 200000"
    assert (plan(line)["n0"], plan(line)["risk_of_ruin"]) == (None, None)
    assert plan(f"{line} --bankroll 1000000000000")["risk_of_ruin"] == 1
    assert f"This plan loses {-plan(line)['per_hour']:.2f} chips an hour." in said(line)


def test_people_see_each_figure_with_its_error(said):
    text = said("--ramp '0:0 2:100' --bankroll 20000 --rounds 1000000")
    assert "This plan wins" in text
    for name in ("Win an hour", "Win a round", "Standard deviation", "N0", "Risk of ruin", "   +2"):
        assert "±" in next(line for line in text.splitlines() if line.startswith(name))
    assert "of rounds watched" in text


def test_no_verdict_is_given_without_grounds(said, plan):
    assert "too few to tell" in said(f"{RAMP} --rounds 1 --bankroll 10")
    assert "too few to tell" in said(f"{RAMP} --rounds 2000")
    never = "--ramp '0:0 99:10' --rounds 2000 --bankroll 10"
    assert "never bet" in said(never)
    assert plan(never)["risk_of_ruin"] == 0


def test_a_seed_gives_one_result_for_any_number_of_jobs(plan, monkeypatch):
    monkeypatch.setattr(plans, "BATCH_ROUNDS", 3000)
    one, two, three = (plan(f"{RAMP} --rounds 20001 --jobs {jobs}") for jobs in (1, 2, 3))
    assert one == two == three
    assert one["rounds"] == 20001
    assert plan(f"{RAMP} --rounds 20001 --seed -1") != one
    assert plan(f"{RAMP} --rounds 20001 --seed {10**400}") != one


def test_the_options_reach_the_kernel(plan):
    changes = ["", "--play basic", "--others 6", "--system Zen", "--penetration 50"]
    assert len({plan(f"{RAMP} --rounds 5000 {change}")["ev"] for change in changes}) == len(changes)
    assert plan(f"{RAMP} --rounds 5000 --min-bet 10 --max-bet 80") == plan(f"{RAMP} --rounds 5000")


def test_ko_goes_by_the_running_count_from_its_own_start(plan):
    found = plan("--ramp -4:10 --system ko --play basic --rounds 1")
    assert [row["count"] for row in found["by_count"]] == [-20]


def test_short_runs_play_whole_shoes(plan, monkeypatch):
    monkeypatch.setattr(plans, "BATCH_ROUNDS", 5000)
    found = plan("--ramp 1:10 --play basic --rounds 100000")
    assert at(found, 0)["share"] == pytest.approx(json.loads(CASES[0])["share_at_zero"], abs=0.012)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "--ramp"),
        ("--ramp ''", "a ramp needs a count and a bet"),
        ("--ramp '1:10 two:20'", "'two:20'"),
        ("--ramp 1:-10", "'1:-10'"),
        ("--ramp 1:nan", "'1:nan'"),
        ("--ramp 1:2.5", "a whole bet"),
        ("--ramp '1:10 1:20'", "the count 1 twice"),
        ("--ramp '0:0 1:0'", "never bets"),
        ("--ramp 100:10", "2 digits"),
        ("--ramp 1:1000000000", "9 digits"),
        (f"{RAMP} --min-bet 25", "the ramp bets 10, but the smallest bet is 25"),
        (f"{RAMP} --max-bet 50", "the ramp bets 80, but the largest bet is 50"),
        (f"{RAMP} --min-bet 50 --max-bet 5", "is above the largest"),
        (f"{RAMP} --bankroll 9", "a bankroll of 9 is below the ramp's first bet, 10"),
        ("--ramp '0:0 1:25' --bankroll 24", "first bet, 25"),
        (f"{RAMP} --others 7", "0 to 6 other players, not 7"),
        (f"{RAMP} --others 2 --decks 1", "with one deck there is room for 0 to 1"),
        (f"{RAMP} --others -1", "not -1"),
        (f"{RAMP} --others nan", "--others"),
        (f"{RAMP} --system omega", "omega"),
        (f"{RAMP} --play perfect", "perfect"),
        (f"{RAMP} --penetration 95", "penetration"),
        (f"{RAMP} --jobs 0", "--jobs"),
        *(
            (f"{RAMP} {flag} {number}", f"{flag}: must be a whole number from 1 to")
            for flag in ("--bankroll", "--per-hour", "--rounds")
            for number in ("0", "-5", "nan", "inf", "1e9", "2.5", 10**13)
        ),
    ],
)
def test_bad_input_names_its_cause(run, line, cause):
    status, out, err = run("plan", *shlex.split(line))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_forecast_needs_no_numpy():
    code = "import sys, chaos_blackjack.cli.plan; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
