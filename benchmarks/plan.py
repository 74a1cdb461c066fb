"""`plan` on one core, beside npm's blackjack-simulator; with --agree, the long check.

The peer is no dependency. Install it anywhere, and name that folder with --peer:

    npm install --prefix FOLDER @blackjacktrainer/blackjack-simulator
"""

import argparse
import json
import math
import os
import shlex
import statistics
import subprocess
import sys
from pathlib import Path

PROGRAM = [sys.executable, "-m", "chaos_blackjack"]
OURS = "plan --ramp '1:10 2:40 3:70 4:100' --play indices --seed 1 --jobs 1 --json --rounds"
PEER = "node_modules/@blackjacktrainer/blackjack-simulator/bin/cli.js"
THEIRS = (
    "simulate --deck-count 6 --hit-soft17 false --allow-late-surrender true --penetration 0.75 "
    "--player-bet-spread $10,$10,$40,$70,$100 --player-strategy basic-strategy-i18-fab4 --hands"
)
CASES = Path(__file__).parents[1] / "tests" / "cases" / "plans.jsonl"
TARGET = 2


def measure(command):
    """The CPU seconds of the whole process, and its peak memory in MB as Linux reports it."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"CORES": "1"}) as p:
        _, status, used = os.wait4(p.pid, 0)
    assert status == 0, command
    return used.ru_utime + used.ru_stime, used.ru_maxrss * 1024 / 1e6


def speed(peer, rounds, runs):
    """The median of several runs, taken in turn so that both meet the same machine."""
    commands = {"plan": [*PROGRAM, *shlex.split(OURS)]}
    if peer:
        commands["peer"] = ["node", peer / PEER, *THEIRS.split()]
    taken = {(name, size): [] for name in commands for size in (1, rounds)}
    for _ in range(runs):
        for (name, size), measures in taken.items():
            measures.append(measure([*commands[name], str(size)]))
    rates = {}
    for name in commands:
        start, whole = (statistics.median(s for s, _ in taken[name, size]) for size in (1, rounds))
        rates[name] = rounds / whole, rounds / (whole - start)
        print(
            f"{name}: {whole:5.1f} s, of which {start:.1f} s to start; {rates[name][0]:9,.0f} "
            f"a second, or {rates[name][1]:9,.0f} once started; {taken[name, rounds][0][1]:.0f} MB"
        )
    if peer:
        whole, started = (a / b for a, b in zip(rates["plan"], rates["peer"], strict=True))
        verdict = "met" if whole >= TARGET else "MISSED"
        print(
            f"{whole:.1f} times as fast, or {started:.1f} once started; target {TARGET}: {verdict}"
        )


def agree(rounds):
    for case in map(json.loads, CASES.read_text().splitlines()):
        more = f"--play basic --rounds {rounds} --seed 1 --json".split()
        found = json.loads(subprocess.check_output([*PROGRAM, *case["args"], *more]))
        found["share_at_zero"] = next(row["share"] for row in found["by_count"] if not row["count"])
        apart = (found["ev"] - case["ev"]) / math.hypot(found["std_error"], case["std_error"])
        print(f"{shlex.join(case.pop('args'))}: {apart:+.1f} standard errors apart")
        for name, expected in case.items():
            print(f"  {name:15}{found[name]:10.4f}{expected:10.4f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path, metavar="FOLDER", help="where npm installed it")
    parser.add_argument("--rounds", type=int, default=50_000_000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--agree", action="store_true", help="play the reference cases instead")
    args = parser.parse_args()
    agree(args.rounds) if args.agree else speed(args.peer, args.rounds, args.runs)
