"""The solver's speed and memory. Times are CPU time on one core.

With --against, it is timed beside another checkout's solver. With --resplits, the size of its one
approximation is measured instead.
"""

import argparse
import json
import random
import resource
import subprocess
import sys
import time
from itertools import combinations_with_replacement
from pathlib import Path
from statistics import median

from chaos_blackjack.engine.cards import DECK, RANK_VALUES, RANKS
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON, casino
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.exact.catalogue import catalogue_for
from chaos_blackjack.odds.exact.moves import Split
from chaos_blackjack.odds.exact.position import Position
from chaos_blackjack.odds.situation import situation

VALUES = "23456789TA"
HOUSES = {
    "No hole card": casino(hole_card=False),
    "Double on 9-11": casino(double="9-11"),
    "Resplit Aces": casino(resplit_aces=True),
}
HERE = Path(__file__).resolve().parents[1]
PROCESSES = 15
ANALYSE = """
import json, sys, time
sys.path.insert(0, sys.argv[1])
from chaos_blackjack.engine.rules import casino
from chaos_blackjack.odds import solver

rules, times = casino(max_hands=int(sys.argv[2])), []
for _ in range(4):
    start = time.process_time()
    value = solver.table_return(rules)
    times.append(1000 * (time.process_time() - start))
print(json.dumps({"cold": times[0], "warm": min(times[1:]), "value": value}))
"""


def milliseconds(work, *args):
    start = time.process_time()
    work(*args)
    return 1000 * (time.process_time() - start)


def best_of(runs, work, *args):
    return min(milliseconds(work, *args) for _ in range(runs))


def show(what, figure, unit="ms", target=None):
    verdict = f"  target {target}: {'met' if figure <= target else 'MISSED'}" if target else ""
    print(f"{what:64}{figure:7.1f} {unit}{verdict}")


def every_deal(rules):
    ranks = RANKS if rules.tie_breaks else VALUES
    for up in ranks:
        for hand in combinations_with_replacement(ranks, 2):
            yield situation(rules, " ".join(hand), up)


def last_cards(rules, count):
    """Deals with 1 to 20 cards unseen, where the discards may be dealt on."""
    chance = random.Random(1)
    for _ in range(count):
        cards = chance.sample(DECK * rules.decks, 52 * rules.decks - chance.randint(1, 20))
        sight = situation(rules, cards[:2], cards[2], cards[3:])
        rest = (rank for rank, left in zip(RANKS, sight.unseen, strict=True) if left)
        over = rules.peek and all({RANK_VALUES[rank], sight.up.value} == {1, 10} for rank in rest)
        if not over:
            yield sight


def decisions(name, sights, target=None):
    first, again = [], []
    for sight in sights:
        first.append(milliseconds(solver.advise, sight))
        deal = f"{' '.join(card.rank for card in sight.hand.cards)} against {sight.up.rank}"
        again.append((best_of(3, solver.advise, sight), deal))
    worst, deal = max(again)
    show(f"{name}: worst of {len(again)} decisions ({deal})", worst, target=target)
    show("  the worst when asked for the first time", max(first))


def peak_memory():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        2**20 if sys.platform == "darwin" else 2**10
    )


def speed():
    show("memory after import", peak_memory(), "MB")
    cold = milliseconds(solver.advise, situation(CASINO, "2 2", "2"))
    show("Six decks: 2 2 against 2, with every table still to build", cold)
    for name, rules in (("Six decks", CASINO), ("Chaos", CHAOS), ("Pontoon", PONTOON)):
        show(f"{name}: chart, with tables to build", milliseconds(solver.strategy_chart, rules))
        decisions(name, every_deal(rules), 16)
        show(f"{name}: whole analysis", best_of(5, solver.table_return, rules))
        show("  peak memory so far", peak_memory(), "MB")
    whole = best_of(15, solver.table_return, casino(max_hands=2))
    show("Six decks, no resplits: whole analysis", whole, target=100)
    for name, rules in HOUSES.items():
        show(f"{name}: whole analysis", best_of(5, solver.table_return, rules))
        decisions(name, every_deal(rules), 16)
    for system in System:
        show(f"Six decks: {system} indices", milliseconds(solver.indices, CASINO, system))
    decisions("No hole card, nearly empty", last_cards(casino(decks=1, hole_card=False), 400), 16)
    decisions("One deck, nearly empty", last_cards(casino(decks=1), 400))
    show("peak memory", peak_memory(), "MB")


def analysed_by(folder, max_hands):
    """In a fresh process, where the first analysis has every table still to build."""
    command = [sys.executable, "-c", ANALYSE, folder / "src", str(max_hands)]
    return json.loads(subprocess.check_output(command))


def against(other):
    """The two take turns, so that a busy machine slows both alike."""
    print(f"Whole six-deck analysis, median of {PROCESSES} processes each")
    print(f"{'':24}{'this':>10}{'other':>10}{'ratio':>8}")
    for name, max_hands in (("No resplits", 2), ("Resplits", 4)):
        turns = [[analysed_by(each, max_hands) for each in (HERE, other)] for _ in range(PROCESSES)]
        sides = list(zip(*turns, strict=True))
        for when in ("cold", "warm"):
            ours, theirs = (median(run[when] for run in side) for side in sides)
            print(f"{f'{name}, {when}':24}{ours:7.1f} ms{theirs:7.1f} ms{ours / theirs:8.2f}")
        apart = max(abs(ours["value"] - theirs["value"]) for ours, theirs in turns)
        print(f"  the returns differ by {apart:.1e}")


def checkout(folder):
    """Without this check, the installed solver would be timed in its place."""
    if not Path(folder, "src/chaos_blackjack/odds/solver.py").is_file():
        raise argparse.ArgumentTypeError(f"{folder} is not a checkout of Chaos Blackjack")
    return Path(folder)


def resplit_error(sight):
    """Against solving afresh for each number of pair cards gone."""
    catalogue = catalogue_for(sight.rules)
    shoe, discards = map(catalogue.kinds.counts, (sight.unseen, sight.discards))
    position = Position(catalogue, Hand().plus(sight.up, sight.rules), shoe, discards)
    split = Split(position, sight.hand.cards[0], may_double=True)
    afresh = split.profit(2, estimate=False) / position.clear_now()
    return abs(solver.advise(sight).value(Move.SPLIT) - afresh)


def resplits():
    chance = random.Random(1)
    for decks, dealt in ((8, 0), (6, 0), (6, 230), (2, 0), (1, 0), (1, 20)):
        rules, errors = casino(decks=decks), []
        for pair in VALUES:
            for up in VALUES:
                rest = [card.rank for card in DECK * decks]
                for rank in (pair, pair, up):
                    rest.remove(rank)
                seen = " ".join(chance.sample(rest, dealt))
                sight = situation(rules, f"{pair} {pair}", up, seen)
                errors.append((resplit_error(sight), f"{pair} {pair} against {up}"))
        worst, deal = max(errors)
        print(f"{decks} decks, {dealt:3} cards seen: worst error {worst:.7f} of a bet ({deal})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--against", type=checkout, metavar="CHECKOUT")
    mode.add_argument("--resplits", action="store_true")
    args = parser.parse_args()
    if args.against:
        against(args.against)
    elif args.resplits:
        resplits()
    else:
        speed()
