"""Whether a long history slows the Chronicle, the launch or a move.

    python benchmarks/chronicle.py [--rounds 100000 1000000] [--keep DIR]

A thousand rounds are really played and judged, then copied until the save is full. A million
take 2.8 GB; `--keep` leaves the saves for the next run. The saves take turns, and each figure is
a median, in the main thread's CPU time and then on the clock.
"""

import argparse
import gc
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing, contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON, Table
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.gods import God
from chaos_blackjack.launch import Launch
from chaos_blackjack.storage import schema
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.folders import find_folders

PLAYED = ((CHAOS, 400), (PONTOON, 200), (CASINO, 400))
"""Whole hundreds, so that the spans of one copy end where the next begins."""
BLOCK = sum(rounds for _, rounds in PLAYED)
SECONDS_A_ROUND = 60
OPENING_MS, SLOWER = 300, 0.10
RUNS, TIMED_ROUNDS = 9, 300


def fill(folders, rounds):
    import past

    with closing(Database.open(folders.save)) as database:
        roster = Roster(database)
        roster.join("Player", God.TZEENTCH)
        if not rounds:
            return
        database.rows("PRAGMA synchronous = OFF")
        clock = iter(range(int(time.time()) - rounds * SECONDS_A_ROUND, 2**62, SECONDS_A_ROUND))
        for rules, count in PLAYED:
            times = [next(clock) for _ in range(count)]
            past.play(database, rules, roster.players_for(rules), times, 1, past.fairly_well, 0)
        past.judge(database)
        copy_rounds(database, rounds // BLOCK - 1)
    with folders.save.open("rb") as file:
        os.fsync(file.fileno())  # or the first move would wait for all of it


def copy_rounds(database, copies, block=BLOCK):
    [(decisions,)] = database.rows("SELECT max(id) FROM decisions")
    ids, times = block, block * SECONDS_A_ROUND
    shifts = {
        "rounds": {"id": ids},
        "results": {"round": ids, "time": times},
        "spans": {"first": ids, "last": ids, "earliest": times, "latest": times},
        "decisions": {"id": decisions, "round": ids, "time": times},
    }
    with database.transaction():
        for table, shift in shifts.items():
            names = [name for _, name, *_ in database.rows(f"PRAGMA table_info({table})")]
            columns = ", ".join(f"{n} + ?1 * {shift[n]}" if n in shift else n for n in names)
            database.write(f"CREATE TEMP TABLE played AS SELECT * FROM {table}")
            for copy in range(1, copies + 1):
                database.write(f"INSERT INTO {table} SELECT {columns} FROM played", copy)
            database.write("DROP TABLE played")


@contextmanager
def timing(figures, name):
    cpu, clock = time.thread_time(), time.perf_counter()
    yield
    figures[name].append((time.thread_time() - cpu, time.perf_counter() - clock))


def in_the_window(folder, began):
    """Runs in a process of its own, so the Chronicle's time includes importing it."""
    from driver import Driver
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from chaos_blackjack.views import theme

    figures = defaultdict(list)
    theme.install(QApplication([]))
    game = Driver(Launch(find_folders(folder), Table.CHAOS, seed=1))
    game.window.repaint()
    figures["launch to a painted table"].append((time.thread_time(), time.time() - began))
    gc.freeze()  # as the game does once it is painted
    game.click("Leave table")
    game.press("Return")
    while game.context.advisor.busy:  # the lobby's own questions
        QTest.qWait(20)
    with timing(figures, "the Chronicle opens"):
        game.click("Chronicle")
        game.settle()
    overview = game.page.pages.currentWidget()
    with timing(figures, "luck and skill appear after it opens"):
        while overview.view.isVisible() and overview.view.fortune.fortune is None:
            QTest.qWait(20)
    assert not overview.view.isVisible() or overview.view.purse._spots, "the chart was not painted"
    for tab in ("Skill", "Rounds"):
        with timing(figures, f"its {tab} tab opens"):
            game.click(tab)
            game.settle()
    game.close()
    print(json.dumps(figures))


def time_the_window(saves, figures):
    """The first turn is dropped: it compiles the bytecode, as installing would."""
    environment = {"QT_QPA_PLATFORM": "offscreen"} | os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    for run in range(RUNS + 1):
        for rounds, folders in saves.items():
            command = [sys.executable, __file__, "--window", folders.data, str(time.time())]
            output = subprocess.check_output(command, env=environment)
            for name, times in json.loads(output).items() if run else ():
                figures[rounds][name] += times


def time_moves(saves, figures):
    """The step and its commit, without the window, whose share is the same for any save."""
    games, databases = {}, []
    for rounds, folders in saves.items():
        databases.append(database := Database.open(folders.save))
        roster = Roster(database)
        roster.profiles.set_purse(roster.host().id, 10_000 * CHIP)
        games[rounds] = TableGame.sit_down(database, CHAOS, roster.players_for(CHAOS), 1)
    for _ in range(TIMED_ROUNDS):
        while asked := (picture := picture_of(games[0].events)).asked:
            low = not asked.betting and picture.seats[0].hands[0].total < 17
            command = Bet(CHIP) if asked.betting else Move.HIT if low else Move.STAND
            name = "a bet" if asked.betting else "a hit" if low else "a stand, ending the round"
            for rounds in sorted(games, key=lambda _: os.urandom(2)):
                with timing(figures[rounds], name):
                    games[rounds].play(command)
        for game in games.values():
            game.next_round()
    import past

    for game, database in zip(games.values(), databases, strict=True):
        game.leave()
        past.judge(database)  # so that a kept save gives the next run's coach no backlog
        database.close()


def report(figures):
    for name in figures[0]:
        print(name)
        medians = {
            rounds: [1000 * statistics.median(kind) for kind in zip(*named[name], strict=True)]
            for rounds, named in figures.items()
        }
        for rounds, (cpu, clock) in medians.items():
            verdict = ""
            if name == "the Chronicle opens":
                verdict = f"CPU target {OPENING_MS} ms: {'met' if cpu <= OPENING_MS else 'MISSED'}"
            elif rounds and "opens" not in name:
                slower = [a / b - 1 for a, b in zip((cpu, clock), medians[0], strict=True)]
                verdict = (
                    f"{slower[0]:+.1%} CPU, {slower[1]:+.1%} clock; CPU target +{SLOWER:.0%}: "
                )
                verdict += "met" if slower[0] <= SLOWER else "MISSED"
            print(f"  {rounds:9,} rounds {cpu:8.2f} ms CPU {clock:8.2f} ms clock  {verdict}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, nargs="+", default=[100_000, 1_000_000])
    parser.add_argument("--keep", type=Path, metavar="DIR")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        saves = {}
        for rounds in (0, *args.rounds):
            home = args.keep if args.keep and rounds else Path(scratch)
            saves[rounds] = folders = find_folders(
                home / f"{rounds}-format-{len(schema.MIGRATIONS)}"
            )
            if not folders.save.exists():
                fill(folders, rounds)
        figures = {rounds: defaultdict(list) for rounds in saves}
        time_the_window(saves, figures)
        time_moves(saves, figures)
    report(figures)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--window"]:
        in_the_window(Path(sys.argv[2]), float(sys.argv[3]))
    else:
        main()
