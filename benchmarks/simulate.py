"""Rounds a second on one core, beside the blackjack21 package; with --agree, the long check.

blackjack21 is no dependency: install it anywhere and name that Python with --peer.
"""

import argparse
import json
import subprocess
import sys
import time

from chaos_blackjack.engine.rules import DEFAULT_RULES
from chaos_blackjack.odds import solver
from chaos_blackjack.simulation import rounds as simulation

ROUNDS = 5_000
RUNS = 9
TARGET = 20_000
PEER = f"""
import time
from blackjack21 import DEFAULT_SUITS, Deck, GameState, Table, shoe_reset_hook

deck = Deck(DEFAULT_SUITS, count=6)
table = Table([("Player", 1)], deck, on_round_reset=shoe_reset_hook(deck))
start = time.process_time()
for _ in range({ROUNDS}):
    table.start_game()
    while table.state is GameState.PLAYERS_TURN:
        table.hit() if table.current_hand.total < 17 else table.stand()
print(time.process_time() - start)
"""


def seconds(rules, strategy, seed):
    start = time.process_time()
    simulation.play(rules, strategy, simulation.Batch(seed, ROUNDS))
    return time.process_time() - start


def speed(peer):
    """CPU time, the best of several runs, taken in turn so that all meet the same machine."""
    strategies = {rules: solver.best_strategy(rules) for rules in DEFAULT_RULES.values()}
    times = {}
    for seed in range(RUNS):
        for rules, strategy in strategies.items():
            times.setdefault(rules.table, []).append(seconds(rules, strategy, seed))
        if peer:
            taken = float(subprocess.check_output([peer, "-c", PEER]))
            times.setdefault("blackjack21, six decks, hitting to 17", []).append(taken)
    for name, taken in times.items():
        rate = ROUNDS / min(taken)
        verdict = f"  target {TARGET:,}: {'met' if rate >= TARGET else 'MISSED'}"
        print(f"{name:40}{rate:8,.0f} rounds a second{verdict if name in DEFAULT_RULES else ''}")


def agree(rounds):
    for table, rules in DEFAULT_RULES.items():
        line = f"-m chaos_blackjack simulate --table {table} --rounds {rounds} --seed 1 --json"
        played = json.loads(subprocess.check_output([sys.executable, *line.split()]))
        exact = solver.table_return(rules)
        print(
            f"{table:8} exact {exact:+.4%}  played {played['ev']:+.4%} ± {played['std_error']:.4%}"
            f"  ({(played['ev'] - exact) / played['std_error']:+.1f} standard errors)",
            flush=True,
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", metavar="PYTHON", help="a Python that has blackjack21")
    parser.add_argument("--agree", type=int, metavar="ROUNDS", help="rounds to play at each table")
    args = parser.parse_args()
    agree(args.agree) if args.agree else speed(args.peer)
