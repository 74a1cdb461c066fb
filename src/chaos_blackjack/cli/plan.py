"""`plan`: what a counter can expect of a game, a ramp and a bankroll."""

import argparse
import json
from contextlib import closing
from functools import partial

from chaos_blackjack.cli import options, output
from chaos_blackjack.engine.money import CHIP, chips_text
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.odds.counting import System
from chaos_blackjack.records.exam import ROUNDS_AN_HOUR
from chaos_blackjack.records.forecast import Estimate, Forecast, forecast
from chaos_blackjack.records.method import FIRST_TO_LEARN
from chaos_blackjack.records.plan import Plan, Play, Totals, check_bets, check_others
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.simulation import parallel
from chaos_blackjack.simulation.rounds import batches
from chaos_blackjack.words.coach import count_text, signed_percent
from chaos_blackjack.words.indices import count_name

USUAL_ROUNDS = 50_000_000
_MOST_ROUNDS = _MOST_CHIPS = 10**12
_MOST_AN_HOUR = 10_000
_RAREST_LISTED = 0.001
_PLAYS = {
    Play.BASIC: "the chart alone",
    Play.INDICES: f"the chart and the {FIRST_TO_LEARN} most valuable indices",
}


def add_arguments(parser: options.Parser) -> None:
    def add_number(flag: str, most: int, default: int | None, about: str) -> None:
        about += f" (default {default:,})" if default else ""
        number = partial(options.positive, most=most)
        parser.add_argument(flag, type=number, default=default, metavar="N", help=about)

    parser.set_defaults(table=Table.CASINO)
    parser.add_list(
        "--ramp", 'the bet from each count up, as "1:10 2:40"; 0 watches', required=True
    )
    parser.add_argument(
        "--system",
        **options.one_of(System),
        default=System.HI_LO,
        help="the count (default hi-lo)",
    )
    parser.add_argument(
        "--play",
        **options.one_of(Play),
        default=Play.INDICES,
        help=f"{_PLAYS[Play.BASIC]}, or {_PLAYS[Play.INDICES]} (the default)",
    )
    parser.add_argument(
        "--others",
        type=options.whole,
        default=0,
        metavar="N",
        help="other players at the table (default 0)",
    )
    add_number("--bankroll", _MOST_CHIPS, None, "in chips, for the risk of ruin")
    add_number("--per-hour", _MOST_AN_HOUR, ROUNDS_AN_HOUR, "rounds an hour")
    add_number("--rounds", _MOST_ROUNDS, USUAL_ROUNDS, "how many rounds to play")
    options.add_seed(parser)
    options.add_jobs(parser)
    options.add_json(parser)
    options.add_rules(parser)


def run(args: argparse.Namespace) -> int:
    rules, ramp = options.rules_from(args), Ramp.parse(args.ramp)
    bankroll = args.bankroll and args.bankroll * CHIP
    check_others(rules, args.others)
    check_bets(rules, ramp, bankroll)
    plan = Plan(rules, System(args.system), Play(args.play), args.others).betting(ramp)
    totals = _simulate(plan, args.rounds, options.seed_from(args), args.jobs or parallel.cores())
    found = forecast(totals, ramp, bankroll, args.per_hour)
    if args.json:
        output.say(json.dumps(_report(found)))
    else:
        parts = (
            [_heading(found, plan), _verdict(found)],
            _figures(found, args.per_hour, bankroll),
            _counts(found),
        )
        output.say("\n\n".join("\n".join(lines) for lines in parts))
    return 0


def _simulate(plan: Plan, rounds: int, seed: int, jobs: int) -> Totals:
    totals = Totals()
    with output.progress(rounds, "rounds") as show:
        # Late, so that bad input waits for no numpy. Python can swallow a Ctrl-C in an import.
        with parallel.interrupts_held():
            from chaos_blackjack.simulation.kernel import plans

        work = partial(plans.play, plans.prepare(plan))
        tasks = batches(rounds, seed, plans.BATCH_ROUNDS)
        with closing(parallel.results(work, tasks, jobs)) as parts:
            for part in parts:
                totals = totals.plus(part)
                show(totals.rounds)
    return totals


def _report(found: Forecast) -> dict[str, object]:
    return {
        "rounds": found.rounds,
        "ev": found.ev.value / CHIP,
        "std_error": found.ev.error / CHIP,
        "sd": found.sd.value / CHIP,
        "average_bet": found.average_bet / CHIP,
        "per_hour": found.per_hour.value / CHIP,
        "n0": found.n0 and found.n0.value,
        "risk_of_ruin": found.risk_of_ruin and found.risk_of_ruin.value,
        "by_count": [
            {"count": row.count, "share": row.share, "edge": row.edge.value}
            for row in found.by_count
        ],
    }


def _heading(found: Forecast, plan: Plan) -> str:
    return (
        f"Rounds played: {found.rounds:,}, by the {count_name(plan.system)}, "
        f"with {_PLAYS[plan.play]}."
    )


def _verdict(found: Forecast) -> str:
    if not found.average_bet:
        return "This plan never bet: no round began at a count where the ramp does."
    if not found.settled:
        return "These rounds are too few to tell whether this plan wins or loses: raise --rounds."
    hourly = f"{abs(found.per_hour.value) / CHIP:,.2f} chips an hour"
    if found.ev.value > 0:
        return f"This plan wins {hourly}, in the long run."
    return f"This plan loses {hourly}. Played for long enough, it ruins any bankroll."


def _figures(found: Forecast, an_hour: int, bankroll: int | None) -> list[str]:
    def chips(amount: Estimate, form: str, sign: str = "") -> str:
        value, error = amount.times(1 / CHIP)
        return f"{value:{sign}z,{form}} ± {error:,{form}}".replace("-", "−")

    played = sum(row.share for row in found.by_count if row.bet)
    n0 = "none, since the plan does not win"
    if found.n0:
        rounds, error = found.n0
        n0 = f"{rounds:,.0f} ± {error:,.0f} rounds, or {rounds / an_hour:,.0f} hours"
    ruin = "give --bankroll to see it"
    if found.risk_of_ruin and bankroll:
        risk, error = found.risk_of_ruin
        ruin = f"{risk:.2%} ± {error:.2%}, playing for ever from {chips_text(bankroll)}"
    lines = {
        "Win an hour": f"{chips(found.per_hour, '.2f', '+')}, at {an_hour:,} rounds",
        "Win a round": chips(found.ev, ".4f", "+"),
        "Standard deviation": f"{chips(found.sd_per_hour, '.1f')} an hour, "
        f"{chips(found.sd, '.2f')} a round",
        "Average bet": f"{found.average_bet / CHIP:,.2f}"
        + (f", with {1 - played:.1%} of rounds watched" if round(played, 9) < 1 else ""),
        "N0": n0,
        "Risk of ruin": ruin,
    }
    return [
        *(f"{name:20}{text}" for name, text in lines.items()),
        "Amounts are in chips, and ± is one standard error of sampling.",
    ]


def _counts(found: Forecast) -> list[str]:
    lines = [f"{'Count':>5}{'Rounds':>9}{'Bet':>9}{'Edge':>10}"]
    listed = [row for row in found.by_count if row.share >= _RAREST_LISTED]
    lines += [
        f"{count_text(count):>5}{share:9.1%} {chips_text(bet) if bet else 'watch':>8}"
        f"{signed_percent(edge.value):>10} ± {edge.error:.2%}"
        for count, share, edge, bet in listed
    ]
    if len(listed) < len(found.by_count):
        lines.append(f"Counts with under {_RAREST_LISTED:.1%} of rounds are in --json.")
    return lines
