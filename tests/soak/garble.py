"""Cuts and garbles copies of a save, and opens each as the game would.

    python tests/soak/garble.py --saves 10000 --seed 1

Each must be refused with its bytes untouched, or pass the full check and then read and play.
"""

import argparse
import random
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from saving import bytes_in, contents, play_rounds, played_save

from chaos_blackjack.engine.commands import Bet
from chaos_blackjack.storage import backups
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import DamagedSaveError, NewerSaveError
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.storage.opening import open_save

_PAGE = 4096


def _cut(data, dice):
    pages = dice.randrange(len(data) // _PAGE) * _PAGE
    return data[: pages + dice.choice([0, dice.randrange(_PAGE)])]


def _overwrite(data, start, new):
    return (data[:start] + new + data[start + len(new) :])[: len(data)]


HARMS = {
    "cut": _cut,
    "zeroed sector": lambda data, dice: _overwrite(
        data, dice.randrange(0, len(data), 512), bytes(512)
    ),
    "garbled run": lambda data, dice: _overwrite(
        data, dice.randrange(len(data)), dice.randbytes(dice.randrange(1, 2000))
    ),
    "garbled header": lambda data, dice: _overwrite(data, dice.randrange(100), dice.randbytes(2)),
    "garbled byte": lambda data, dice: _overwrite(
        data, dice.randrange(len(data)), dice.randbytes(1)
    ),
}


def run(scratch, saves, seed):
    dice, counts = random.Random(seed), Counter()
    original = find_folders(scratch / "original")
    played_save(original, 40)
    with closing(Database.open(original.save)) as database:
        game = play_rounds(database, 1)
        game.next_round()
        game.play(Bet(1000))
    sound, rows = original.save.read_bytes(), contents(original.save)
    folders = find_folders(scratch / "harmed")
    for number in range(saves):
        shutil.rmtree(folders.data, ignore_errors=True)
        folders.data.mkdir()
        harm = dice.choice(list(HARMS))
        folders.save.write_bytes(HARMS[harm](sound, dice))
        try:
            counts[_outcome(folders, rows)] += 1
        except BaseException as error:
            error.add_note(f"save {number}: {harm}")
            raise
    return counts


def _outcome(folders, rows):
    harmed, outcome = folders.save.read_bytes(), "found at launch"
    try:
        with closing(open_save(folders)):
            outcome = "found by the backup's check"
            backups.make(folders)
    except (DamagedSaveError, NewerSaveError):
        assert bytes_in(folders.data)["save.sqlite3"] == harmed, "a damaged save was written to"
        assert not backups.newest_first(folders), "a damaged save was backed up"
        return outcome
    try:
        if contents(folders.save) == rows:
            outcome = "harmless: no record was hit"
        else:
            outcome = "unnoticed: one value became another"
        with closing(open_save(folders)) as database:
            play_rounds(database, 2)
            assert database.rows("SELECT count(*) FROM rounds") == [(43,)]
    except Exception as error:
        raise AssertionError("a save passed the check, but cannot be read or played") from error
    return outcome


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--saves", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        counts = run(Path(scratch), args.saves, args.seed)
    for name, count in counts.most_common():
        print(f"{count:8,} {name}")


if __name__ == "__main__":
    main()
