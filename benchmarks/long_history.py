"""How long a long history takes to update from format 1, and then to export.

    python benchmarks/long_history.py [--rounds 100000]

The save is one that the first release made, with its three-seat rounds copied until it is full.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path

from chronicle import copy_rounds

from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.storage.opening import update_save

OLD_SAVE = Path(__file__).parents[1] / "tests" / "saves" / "format-1" / "khorne.sqlite3"


@contextmanager
def timed(name):
    began = time.perf_counter()
    yield
    print(f"{name:48} {time.perf_counter() - began:6.1f} s")


def export(folders, form):
    command = ["-m", "chaos_blackjack", "history", "--data-dir", folders.data, "--format", form]
    subprocess.run([sys.executable, *command], stdout=subprocess.DEVNULL, check=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100_000)
    wanted = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        folders = find_folders(Path(scratch))
        shutil.copyfile(OLD_SAVE, folders.save)
        with closing(Database.open(folders.save)) as database:
            database.write("DELETE FROM decisions WHERE round IS NULL")
            database.write("DELETE FROM results WHERE profile > 1")  # one line of history a round
            [(rounds, results)] = database.rows("SELECT max(round), count(*) FROM results")
            copy_rounds(database, -(-wanted // results) - 1, rounds)
        with timed("history --format json, before the update"):
            export(folders, "json")
        moments = []
        with timed("the backup and the update"):
            update_save(folders, progress=lambda _: moments.append(time.perf_counter()))
        longest = max(later - earlier for earlier, later in pairwise(moments))
        print(f"  the bar moved {len(moments)} times, at most {longest:.2f} s apart")
        for form in ("json", "csv", "table"):
            with timed(f"history --format {form}"):
                export(folders, form)


if __name__ == "__main__":
    main()
