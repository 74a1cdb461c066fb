import json
import os
import select
import signal
import statistics
import subprocess
import sys
from contextlib import suppress

import pytest

from chaos_blackjack.engine.rules import DEFAULT_RULES
from chaos_blackjack.gods import God
from chaos_blackjack.odds.solver import table_return
from chaos_blackjack.simulation import parallel
from chaos_blackjack.simulation import rounds as simulation

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a terminal and signals")
PATIENCE = 60


@pytest.fixture
def simulate(run):
    def simulate(line):
        status, out, err = run("simulate", *line.split(), "--json")
        assert (status, err) == (0, "")
        return json.loads(out)

    return simulate


@pytest.mark.parametrize("table", DEFAULT_RULES)
def test_the_engine_agrees_with_the_exact_return(simulate, table):
    report = simulate(f"--table {table} --rounds 30000 --seed 1")
    assert list(report) == ["rounds", "ev", "std_error"]
    assert report["rounds"] == 30000
    assert 0.005 < report["std_error"] < 0.008
    assert abs(report["ev"] - table_return(DEFAULT_RULES[table])) < 3 * report["std_error"]


def test_a_seed_gives_one_result_for_any_number_of_jobs(simulate, monkeypatch):
    monkeypatch.setattr(simulation, "BATCH_ROUNDS", 300)
    line = "--table casino --decks 1 --max-hands 2 --rounds 2001"
    one, two, three = (simulate(f"{line} --seed 7 --jobs {jobs}") for jobs in (1, 2, 3))
    assert one == two == three
    assert one["rounds"] == 2001
    assert simulate(f"{line} --seed -7 --jobs 1") != one


def test_the_options_reach_the_engine(simulate):
    line = "--table casino --max-hands 2 --rounds 3000 --seed 1"
    gap = simulate(line)["ev"] - simulate(f"{line} --blackjack-pays 6:5")["ev"]
    assert 0.01 < gap < 0.018


def test_the_standard_error_is_that_of_the_mean(simulate):
    gains = [150, -100, 0, 200, -50]
    totals = simulation.FlatTotals(len(gains), sum(gains), sum(gain**2 for gain in gains))
    assert totals.ev == 0.4
    assert totals.std_error == pytest.approx(statistics.stdev(gains) / 100 / 5**0.5)
    assert simulate("--table chaos --rounds 1")["std_error"] == 0


def test_people_see_the_exact_return_beside_the_result(run):
    _, out, _ = run("simulate", "--table", "chaos", "--rounds", 1200)
    assert out.startswith("Rounds played: 1,200.")
    assert "+0.566%" in out


def test_campaign_runs_give_one_result_for_any_number_of_jobs(simulate):
    from chaos_blackjack.simulation.policies import play_run

    wins = sum(play_run(God.KHORNE, "sensible", simulation.nth_seed(3, n)).won for n in range(8))
    for jobs in (1, 2):
        report = simulate(f"--campaign Khorne --policy sensible --runs 8 --seed 3 --jobs {jobs}")
        assert report == {"runs": 8, "win_rate": wins / 8}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--rounds 5", "needs --table or --campaign"),
        ("--table chaos", "--table needs --rounds"),
        ("--table chaos --rounds 0", "--rounds: must be a whole number from 1 up"),
        ("--table chaos --rounds many", "not 'many'"),
        ("--table chaos --rounds 5 --jobs -1", "--jobs"),
        ("--table chaos --rounds 5 --runs 5", "--runs does not go with --table"),
        ("--table chaos --rounds 5 --h17", "--h17 is an option of the casino table"),
        ("--campaign malal --policy random --runs 5", "malal"),
        ("--campaign khorne --policy random --runs 5 --tier 9", "--tier runs from 1 to 8, not 9"),
        ("--table chaos --rounds 5 --tier 2", "--tier does not go with --table"),
        ("--campaign khorne --runs 5", "--campaign needs --policy"),
        ("--campaign khorne --policy random", "--campaign needs --runs"),
        ("--campaign khorne --policy wild --runs 5", "'wild' is not a policy"),
        ("--campaign khorne --policy random --runs 5 --table chaos", "--table does not go"),
        ("--campaign khorne --policy random --runs 5 --decks 2", "--decks does not go"),
    ],
)
def test_bad_input_names_its_cause(run, line, cause):
    status, out, err = run("simulate", *line.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_worker_that_dies_is_an_error_and_not_a_hang():
    with pytest.raises(ChildProcessError):
        list(parallel.results(os._exit, [1, 1], jobs=2))


def read(terminal):
    """What comes next; nothing once every process that held the terminal has gone."""
    assert select.select([terminal], [], [], PATIENCE)[0]
    try:
        return os.read(terminal, 4096).decode()
    except OSError:
        return ""


@posix_only
@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("moment", ["\r0 of", ",000 of"], ids=["starting", "under way"])
@pytest.mark.parametrize("command", ["simulate --table chaos", "plan --ramp 1:10 --play basic"])
def test_progress_shows_on_a_terminal_and_ctrl_c_stops_cleanly(command, jobs, moment):
    terminal, theirs = os.openpty()
    line = f"-m chaos_blackjack {command} --rounds 1000000000 --jobs {jobs}"
    with subprocess.Popen(
        [sys.executable, *line.split()],
        stdout=subprocess.PIPE,
        stderr=theirs,
        start_new_session=True,
        # A test run that was started in the background would pass on an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        os.close(theirs)
        try:
            shown = ""
            while moment not in shown:
                shown += (more := read(terminal))
                assert more
            os.killpg(process.pid, signal.SIGINT)
            while more := read(terminal):
                shown += more
            assert (process.wait(PATIENCE), process.stdout.read()) == (130, b"")
        finally:
            os.close(terminal)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
    assert "of 1,000,000,000 rounds (0%)" in shown
    assert "\n" not in shown
    assert shown.endswith("  \r")
