"""`simulate`: play many rounds on the real engine, or whole campaign runs."""

import argparse
import json
from contextlib import closing
from functools import partial

from chaos_blackjack.cli import options, output
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.gods import God
from chaos_blackjack.simulation import parallel
from chaos_blackjack.simulation import rounds as simulation
from chaos_blackjack.words.coach import signed_percent


def add_arguments(parser: options.Parser) -> None:
    options.add_table(parser, required=False)
    parser.add_argument(
        "--rounds", type=options.positive, metavar="N", help="how many rounds to play"
    )
    options.add_seed(parser)
    options.add_jobs(parser)
    options.add_json(parser)
    campaign = parser.add_argument_group("whole campaign runs, in place of --table and --rounds")
    campaign.add_argument("--campaign", **options.one_of(God))
    campaign.add_argument(
        "--policy",
        type=str.lower,
        help="sensible, random-draft, greedy, no-boons, all-in or random",
    )
    campaign.add_argument(
        "--runs", type=options.positive, metavar="N", help="how many runs to play"
    )
    campaign.add_argument(
        "--tier", type=options.positive, metavar="N", help="the tier to play; the first by default"
    )
    options.add_rules(parser)


def run(args: argparse.Namespace) -> int:
    seed = options.seed_from(args)
    jobs = args.jobs or parallel.cores()
    if args.table is None and args.campaign is None:
        raise InvalidInputError("simulate needs --table or --campaign")
    report, text = (_runs if args.campaign else _rounds)(args, seed, jobs)
    output.say(json.dumps(report) if args.json else text)
    return 0


def _rounds(args: argparse.Namespace, seed: int, jobs: int) -> tuple[dict[str, float], str]:
    _check_flags(args, "--table", needs=("rounds",), refuses=("policy", "runs", "tier"))
    rules = options.rules_from(args)
    from chaos_blackjack.odds import solver  # late, so that the workers never load numpy

    work = partial(simulation.play, rules, solver.best_strategy(rules))
    batches = simulation.batches(args.rounds, seed, simulation.BATCH_ROUNDS)
    totals = simulation.FlatTotals()
    with (
        output.progress(args.rounds, "rounds") as show,
        closing(parallel.results(work, batches, jobs)) as parts,
    ):
        for part in parts:
            totals = totals.plus(part)
            show(totals.rounds)
    text = (
        f"Rounds played: {totals.rounds:,}. Return: {signed_percent(totals.ev, 3)} "
        f"of the bet a round, with a standard error of {totals.std_error:.3%}.\n"
        f"The exact return off a fresh shoe is {signed_percent(solver.table_return(rules), 3)}."
    )
    return {"rounds": totals.rounds, "ev": totals.ev, "std_error": totals.std_error}, text


def _runs(args: argparse.Namespace, seed: int, jobs: int) -> tuple[dict[str, float], str]:
    _check_flags(args, "--campaign", needs=("policy", "runs"), refuses=("table", "rounds"))
    if flags := options.casino_flags_given(args):
        raise InvalidInputError(f"{flags[0]} does not go with --campaign")
    from chaos_blackjack.campaign.tiers import TIERS
    from chaos_blackjack.simulation.policies import POLICIES

    if args.policy not in POLICIES:
        raise InvalidInputError(f"{args.policy!r} is not a policy: use {', '.join(POLICIES)}")
    god, tier = God(args.campaign), args.tier or 1
    if tier not in TIERS:
        raise InvalidInputError(f"--tier runs from 1 to {len(TIERS)}, not {tier}")
    seeds = (simulation.nth_seed(seed, number) for number in range(args.runs))
    wins = 0
    with (
        output.progress(args.runs, "runs") as show,
        closing(parallel.results(partial(_wins, god, args.policy, tier), seeds, jobs)) as outcomes,
    ):
        for done, won in enumerate(outcomes, 1):
            wins += won
            show(done)
    rate = wins / args.runs
    who = f"{god.label} at tier {tier}" if args.tier else god.label
    text = f"{who}, {args.policy} policy: won {wins:,} of {args.runs:,} ({rate:.1%})."
    return {"runs": args.runs, "win_rate": rate}, text


def _wins(god: God, policy: str, tier: int, seed: int) -> bool:
    from chaos_blackjack.simulation.policies import play_run

    return play_run(god, policy, seed, tier).won


def _check_flags(
    args: argparse.Namespace, mode: str, needs: tuple[str, ...], refuses: tuple[str, ...]
) -> None:
    for name in refuses:
        if getattr(args, name) is not None:
            raise InvalidInputError(f"--{name} does not go with {mode}")
    for name in needs:
        if getattr(args, name) is None:
            raise InvalidInputError(f"{mode} needs --{name}")
