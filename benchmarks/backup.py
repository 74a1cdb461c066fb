"""Whether an automatic backup of a long history slows the launch or a move.

    python benchmarks/backup.py [--rounds 1000000]

A move is made every 50 ms: first with no backup running, then while one runs in its thread.
"""

import argparse
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path
from threading import Thread

from chronicle import fill

from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.rules import CHAOS
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.storage import backups
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.storage.opening import open_save

QUIET_MOVES = 300


def timed(action):
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def move(game):
    time.sleep(0.05)
    asked = picture_of(game.events).asked
    if not asked:
        return timed(game.next_round)
    return timed(lambda: game.play(Bet(CHIP) if asked.betting else Move.STAND))


def report(name, times):
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    print(f"{name}: median {statistics.median(times):.1f} ms, p99 {p99:.1f} ms, of {len(times)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1_000_000)
    with tempfile.TemporaryDirectory() as scratch:
        folders = find_folders(Path(scratch))
        fill(folders, parser.parse_args().rounds)
        report("opening the save", [timed(lambda: open_save(folders).close()) for _ in range(30)])
        with closing(open_save(folders)) as database:
            game = TableGame.sit_down(database, CHAOS, Roster(database).players_for(CHAOS), 1)
            report("a move, alone", [move(game) for _ in range(QUIET_MOVES)])
            backup, times = Thread(target=backups.make, args=(folders,)), []
            start = time.perf_counter()
            backup.start()
            while backup.is_alive() or len(times) < 2:
                times.append(move(game))
            report("a move, during a backup", times)
            [made] = backups.newest_first(folders)
            seconds = time.perf_counter() - start
            print(f"the backup: {made.stat().st_size / 1e6:,.0f} MB in {seconds:.0f} s")


if __name__ == "__main__":
    main()
