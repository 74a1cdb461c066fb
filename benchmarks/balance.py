"""Measure Ascension's balance: the policies, the tiers, and the lazy ways that try to break it."""

import argparse
import time
from collections import Counter
from statistics import fmean, median
from typing import NamedTuple

from recipes import HABITS, RECIPES

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.catalogue import entries
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.run import Act, Run, Stage
from chaos_blackjack.campaign.seeds import seed_from
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.tiers import TIERS
from chaos_blackjack.campaign.trials import TRIALS, passed, terms
from chaos_blackjack.engine.commands import Bet
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.gods import God
from chaos_blackjack.simulation import parallel
from chaos_blackjack.simulation.policies import POLICIES

LATE = 5
"""The first trial whose bets count as late."""
PLAYERS = {"policies": POLICIES, "recipes": RECIPES, "habits": HABITS}
EVERYTHING = tuple(each.id for each in (*entries(), *ENCOUNTERS.values()) if each.locked)


class Setting(NamedTuple):
    kind: str = "policies"
    player: str = "sensible"
    tier: int = 1
    unlocks: tuple[str, ...] = ()
    endless: bool = False


class Played(NamedTuple):
    run: Run
    late_bets: list[bool]
    """Whether each was the table's largest."""
    trials: list[tuple[int, bool]]
    """Each that was played, and whether it was passed."""
    seconds: float


def play(task):
    setting, god, seed = task
    policy, began = PLAYERS[setting.kind][setting.player], time.process_time()
    run, bets, trials = start(god, setting.tier, seed_from(seed), setting.unlocks), [], []
    while not run.over or (setting.endless and run.stage is Stage.DAEMON):
        command = Act.GO_ON if run.over else policy(run)
        if isinstance(command, Bet) and run.trial >= LATE:
            bets.append(command.amount == terms(run).max_bet)
        run, _ = step(run, command)
        if run.over or run.stage in (Stage.PASSED, Stage.FORGIVEN):
            trials.append((run.trial, run.tribute_met))
    return Played(run._replace(round=None), bets, trials, time.process_time() - began)


def wins(played):
    return f"{fmean(each.run.won for each in played):.1%}"


def wins_and_spawns(played):
    spawned = fmean(each.run.corruption >= SPAWNING for each in played)
    return f"{fmean(each.run.won for each in played):.0%} ({spawned:.0%})"


def builds(played):
    won = [each.run for each in played if each.run.won]
    if not won:
        return {}
    held = Counter(boon.id for run in won for boon in run.boons)
    own = fmean(boon.suit is run.god.suit for run in won for boon in run.boons)
    (boon, count), leaders = held.most_common(1)[0], Counter(map(leading_build, won))
    led = [(build, n) for build, n in leaders.most_common() if build][:2]
    return {
        "the god's own share of winning boons": f"{own:.0%}",
        "commonest boon in wins": f"{BOONS[boon].name} {count / len(won):.0%}",
        "wins led by each build": ", ".join(f"{build} {n / len(won):.0%}" for build, n in led),
        "rounds in a winning run": f"{fmean(run.record.rounds for run in won):.0f}",
    }


def leading_build(run):
    """That has more of the run's boons than any other."""
    counts = Counter(BOONS[boon.id].build for boon in run.boons).most_common(2)
    return counts[0][0] if counts and (len(counts) == 1 or counts[0][1] > counts[1][1]) else None


def details(played):
    trials = [trial for each in played for trial in each.trials]
    rates = ([met for number, met in trials if number == n] for n in range(1, TRIALS + 1))
    ways = Counter(way for each in played for _, way, _ in each.run.record.route)
    late = [bet for each in played for bet in each.late_bets]
    return {
        "wins": wins(played),
        **builds(played),
        "late bets at the limit": f"{fmean(late or [0]):.0%}",
        "trials 1 to 8 passed, %": " ".join(f"{100 * fmean(met or [0]):.0f}" for met in rates),
        "doors": ", ".join(f"{way} {n / ways.total():.0%}" for way, n in sorted(ways.items())),
        "runs ended by corruption": f"{fmean(e.run.corruption >= SPAWNING for e in played):.0%}",
        "CPU time for 300 runs": f"{300 * fmean(each.seconds for each in played):.0f} s",
    }


def reach(played):
    trials = [passed(each.run) for each in played if each.run.won] or [0]
    return f"{median(trials):g}, at most {max(trials)}"


PARTS = {
    "sensible": [("", Setting(), details)],
    "policies": [(name, Setting(player=name), wins) for name in list(POLICIES)[1:]],
    "tiers": [(f"tier {tier}", Setting(tier=tier), wins) for tier in list(TIERS)[1:]],
    "recipes": [(name, Setting("recipes", name), wins_and_spawns) for name in RECIPES],
    "habits": [(name, Setting("habits", name), wins_and_spawns) for name in HABITS],
    "unlocked": [
        ("sensible, all unlocked", Setting(unlocks=EVERYTHING), wins),
        ("greedy, all unlocked", Setting(player="greedy", unlocks=EVERYTHING), wins),
    ],
    "endless": [("trials passed by winners who go on", Setting(endless=True), reach)],
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; else all")
    parser.add_argument("--runs", type=int, default=100, help="for each god and row")
    parser.add_argument("--seed", type=int, default=8_000_000, help="the first run's seed")
    parser.add_argument("--jobs", type=int, default=parallel.cores())
    parser.add_argument("--only", default="", help="just the rows whose names hold this")
    parser.add_argument("--god", type=God, help="just this one")
    args = parser.parse_args()
    gods = [args.god] if args.god else list(God)
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"{unknown.pop()!r} is not a part: use {', '.join(PARTS)}")
    names = [*(god.label for god in gods), "all"]
    print("| | " + " | ".join(names) + " |\n" + "| --- " * (len(names) + 1) + "|")
    for name, setting, summary in (row for part in args.parts or PARTS for row in PARTS[part]):
        if args.only not in name:
            continue
        tasks = [(setting, god, args.seed + n) for god in gods for n in range(args.runs)]
        played = list(parallel.results(play, tasks, args.jobs))
        columns = [summary([each for each in played if each.run.god is god]) for god in gods]
        columns.append(summary(played))
        columns = [cells if isinstance(cells, dict) else {name: cells} for cells in columns]
        for row in max(columns, key=len):
            cells = " | ".join(each.get(row, "") for each in columns)
            print(f"| {row} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
