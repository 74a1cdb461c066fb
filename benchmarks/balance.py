"""Measure Ascension's balance, or with --worth rewrite the sensible policy's view of each boon."""

import argparse
import math
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import fmean

from chaos_blackjack import simulation
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.run import Act, Stage
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.trials import TIERS, terms
from chaos_blackjack.engine.commands import Bet
from chaos_blackjack.gods import God
from chaos_blackjack.simulation.policies import POLICIES, play_run, sensible

SHARE = 0.125
STRETCH = 45
"""Rounds for which a boon is held in one sample: about half a run, so that growth counts."""


def growth(god, boons, samples):
    """The mean growth in the log of a purse that bets SHARE of itself, in thousandths a round."""
    logs, held = [], tuple(BOONS[boon].bend for boon in boons)
    for sample in range(samples):
        run = start(god, 1, f"worth {sample}")._replace(offers=(), boons=held)
        now = terms(run)
        bet = now.min_bet
        for number in range(STRETCH):
            run = run._replace(stage=Stage.SHRINE, purse=round(bet / SHARE), played=number % 15)
            run, _ = step(step(run, Act.BEGIN)[0], Bet(bet))
            while run.stage is Stage.HAND:
                run, _ = step(run, sensible(run))
            logs.append(math.log(max(SHARE, SHARE * run.purse / bet)))
    return 1000 * fmean(logs)


def write_worth(samples):
    boons = [boon for boon in BOONS.values() if not boon.unlock_tier]
    patrons = {b.id: (b.god, b.god if b.patron_only else b.god.rival) for b in boons}
    cases = {(god, ()) for god in God} | {(g, (b,)) for b, gods in patrons.items() for g in gods}
    with ProcessPoolExecutor() as pool:
        jobs = {case: pool.submit(growth, *case, samples) for case in cases}
    found = {case: job.result() for case, job in jobs.items()}
    lines = [
        f'    "{boon}": {tuple(round(found[god, (boon,)] - found[god, ()]) for god in gods)},\n'
        for boon, gods in patrons.items()
    ]
    header = (
        '"""Each starting boon\'s worth alone, with its own god as patron and with the rival.\n\n'
        "Thousandths of log growth a round. Written by `benchmarks/balance.py --worth`.\n"
        '"""\n\nWORTH: dict[str, tuple[int, int]] = {\n'
    )
    path = Path(simulation.__file__).with_name("worth.py")
    path.write_text(header + "".join(lines) + "}\n", encoding="utf-8")


def column(god, seeds, tiers):
    def rate(runs):
        return f"{fmean(run.won for run in runs):.1%}"

    began = time.process_time()
    runs = [play_run(god, "sensible", seed) for seed in seeds]
    seconds = (time.process_time() - began) * 300 / len(seeds)
    won = [run for run in runs if run.won]
    cells = {"sensible": rate(runs)}
    for policy in list(POLICIES)[1:]:
        cells[policy] = rate([play_run(god, policy, seed) for seed in seeds])
    if won:
        taken = Counter(boon for run in won for boon in dict.fromkeys(run.record.taken))
        boon, count = taken.most_common(1)[0]
        cells["commonest boon in wins"] = f"{BOONS[boon].name} {count / len(won):.0%}"
        cells["rounds in a winning run"] = f"{fmean(run.record.rounds for run in won):.0f}"
    cells["rounds in any run"] = f"{fmean(run.record.rounds for run in runs):.0f}"
    for tier in list(TIERS)[1:] if tiers else ():
        harder = [play_run(god, "sensible", seed, tier) for seed in seeds[:tiers]]
        cells[f"sensible, {TIERS[tier].name}"] = rate(harder)
    cells["CPU time for 300 sensible runs"] = f"{seconds:.0f} s"
    return cells


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=500, help="for each god and policy")
    parser.add_argument("--tier-runs", type=int, default=200, help="for each harder tier")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first run's seed")
    parser.add_argument("--worth", type=int, nargs="?", const=40, metavar="SAMPLES")
    args = parser.parse_args()
    if args.worth:
        write_worth(args.worth)
        return
    seeds = range(args.seed, args.seed + args.runs)
    with ProcessPoolExecutor() as pool:
        columns = list(pool.map(partial(column, seeds=seeds, tiers=args.tier_runs), God))
    print("| | " + " | ".join(god.label for god in God) + " |\n" + "| --- " * 5 + "|")
    for row in max(columns, key=len):
        print(f"| {row} | " + " | ".join(cells.get(row, "") for cells in columns) + " |")


if __name__ == "__main__":
    main()
