"""How quick and how small the window is. Linux; needs a 1920×1080 display, such as Xvfb's.

The measures that are aloud need pulseaudio.
"""

import argparse
import gc
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
sys.path.insert(0, str(Path(__file__).parents[1] / "scripts"))

import chaos_blackjack.app  # noqa: F401 (before Qt, as in the game)

# isort: split
from driver import Driver, seat_people
from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication
from sound_server import sound_server, streams

from chaos_blackjack.controllers.settings_file import save_settings
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.launch import Launch
from chaos_blackjack.records.settings import CoachMode, Settings, Speed
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.views import theme

ROOT = Path(__file__).parents[1]


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(round(seconds * 1000), loop.quit)
    loop.exec()


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def summary(seconds):
    parts = (("median", 0.5), ("p99", 0.99), ("worst", 1))
    return ", ".join(f"{name} {1000 * percentile(seconds, at):.1f} ms" for name, at in parts)


@contextmanager
def seven_seats(table, size=(1920, 1080), **settings):
    """The real game, with a real save, the coach always on and, unless told, sound unmuted."""
    with tempfile.TemporaryDirectory() as folder:
        folders = find_folders(Path(folder))
        seat_people(folders, "Player", purse=100_000, bots=True)
        chosen = {"window_width": size[0], "window_height": size[1], "coach": CoachMode.ALWAYS}
        save_settings(folders.settings, Settings(prompts=False, **chosen | settings))
        game = Driver(Launch(folders, table, seed=1))
        assert game.window.size().toTuple() == size, "the display is too small"
        gc.freeze()  # as the game does once it is painted
        wait(2)
        try:
            yield game
        finally:
            game.close()


def next_key(game):
    asked = game.round.asked
    if asked is None or asked.betting:
        return "Return"
    if Move.DECLINE in asked.moves:
        return "N"
    return "H" if game.picture.seats[asked.seat].hands[asked.hand].total < 17 else "S"


class PaintWatch(QObject):
    """Calls `action` once each frame that touches the table has been painted and flushed."""

    def __init__(self, game, action):
        super().__init__(game.window)
        self._action = action
        game.page.view.viewport().installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, self, self._action)
        return False


def environment_of(checkout):
    """Bytecode is kept, as installing would keep it."""
    return os.environ | {"PYTHONPATH": str(checkout / "src"), "PYTHONDONTWRITEBYTECODE": ""}


def first_paint(checkout, *arguments):
    """Seconds until then, on the clock, of CPU, and of the window's own thread."""
    command = [sys.executable, ROOT / "tests" / "first_paint.py", *arguments]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment_of(checkout)) as process:
        report = process.stdout.readline()
        clock = time.perf_counter() - began
        process.communicate()
    assert report, "nothing was painted"
    return clock, *map(float, report.split()[:2])


def launch(checkouts, turns):
    """A returning player's. The first turn is dropped: it makes the save and the bytecode."""
    launches = {"a bare window": (ROOT, "bare")}
    with tempfile.TemporaryDirectory() as folder:
        for number, checkout in enumerate(checkouts):
            data = Path(folder, str(number))
            save_settings(find_folders(data).settings, Settings())
            flags = ("--data-dir", data)
            launches[f"{checkout}: table"] = (checkout, "table", "--table", "chaos", *flags)
            launches[f"{checkout}: lobby"] = (checkout, "lobby", *flags)
        times = [[first_paint(*each) for each in launches.values()] for _ in range(turns + 1)][1:]
    for column, name in enumerate(launches):
        figures = []
        for kind, how in enumerate(("on the clock", "of CPU", "in its main thread")):
            seconds = statistics.median(turn[column][kind] for turn in times)
            ratio = statistics.median(turn[column][kind] / turn[0][kind] for turn in times)
            figures.append(f"{seconds * 1000:.0f} ms {how}, {ratio:.2f}×")
        print(f"launch: {name}: {'; '.join(figures)}", flush=True)


def frames():
    """A frame is all the GUI thread's CPU time since the frame before."""
    costs, clock = [], [0.0]
    with seven_seats(Table.CASINO, coach=CoachMode.ON_REQUEST) as game:

        def note():
            now = time.thread_time()
            if game.picture.phase is Phase.DEALING:
                costs.append(now - clock[0])
            clock[0] = now

        PaintWatch(game, note)
        for _ in range(10):
            game.press("Return")
            while game.picture.phase in (Phase.BETTING, Phase.DEALING):
                wait(0.25)
            game.press("Space")
            while game.picture.phase is not Phase.OVER:
                game.press(next_key(game), "Space")
            game.press("Return")
            wait(1)
    print(f"frames: {len(costs)} while dealing, {summary(costs)}")


def keys():
    delays, costs, painted = [], [], []
    with seven_seats(Table.CASINO) as game:
        PaintWatch(game, lambda: painted.append((time.perf_counter(), time.thread_time())))
        for _ in range(200):
            painted.clear()
            key, began, used = next_key(game), time.perf_counter(), time.thread_time()
            game.press(key)
            while not painted:
                assert time.perf_counter() < began + 10, "no frame: is the window covered?"
                QApplication.processEvents()
            delays.append(painted[0][0] - began)
            costs.append(painted[0][1] - used)
            game.press("Space")
            wait(0.15)
    print(f"keys: {len(delays)} presses, to the first changed frame {summary(delays)}")
    print(f"keys: of which CPU {summary(costs)}")


def processes(pid):
    if Path(f"/proc/{pid}/comm").read_text() == "pulseaudio\n":  # the desktop's, not the game's
        return []
    children = (path.read_text().split() for path in Path(f"/proc/{pid}/task").glob("*/children"))
    return [pid, *(each for pids in children for child in pids for each in processes(int(child)))]


def cpu_seconds():
    pids = processes(os.getpid())
    threads = (path for pid in pids for path in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def megabytes(kind):
    """For each process. Rss counts shared libraries in full in each; Pss shares them out."""
    rollups = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in processes(os.getpid()))
    return [int(rollup.split(f"\n{kind}:")[1].split()[0]) * 1024 / 1e6 for rollup in rollups]


def heard(muted):
    if muted:
        assert "PySide6.QtMultimedia" not in sys.modules
        return ", muted"
    playing = streams()
    assert playing, "the ambience is not playing"
    return f", {len(playing)} streams playing"


def rest(muted=True):
    with seven_seats(Table.CASINO, muted=muted) as game:
        for moment in ("with the bet dialog open", "waiting for a move"):
            before = cpu_seconds()
            wait(10)
            print(f"rest: {(cpu_seconds() - before) * 10:.2f}% of a core {moment}{heard(muted)}")
            game.press("Return", "Space")
            wait(2)


def memory(muted=True):
    with seven_seats(Table.CASINO, speed=Speed.INSTANT, muted=muted) as game:
        for played in range(1, 2001):
            game.press("Return")
            while game.picture.phase is not Phase.OVER:
                game.press(next_key(game), "Space")
            wait(0.005)
            if played in (100, 500, 1000, 1500, 2000):
                resident = megabytes("Rss")
                parts = " + ".join(f"{part:.0f}" for part in resident)
                shared = sum(megabytes("Pss"))
                print(
                    f"memory: round {played}: {parts} = {sum(resident):.0f} MB,",
                    f"PSS {shared:.0f} MB{heard(muted)}",
                )
            game.press("Return", "Space")


def rest_aloud():
    with sound_server():
        rest(muted=False)


def memory_aloud():
    with sound_server():
        memory(muted=False)


def main():
    in_play = {m.__name__: m for m in (frames, keys, rest, memory, rest_aloud, memory_aloud)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"of launch, {', '.join(in_play)}; or all")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="measure that one too")
    parser.add_argument("--turns", type=int, default=40, help="launches of each kind")
    args = parser.parse_args()
    names = args.measures or ["launch", *in_play]
    if unknown := set(names) - {"launch", *in_play}:
        parser.error(f"there is no measure called {min(unknown)}")
    checkouts = [ROOT, args.against.resolve()] if args.against else [ROOT]
    if len(names) == len(checkouts) == 1 and names[0] in in_play:
        theme.install(QApplication([]))
        in_play[names[0]]()
        return
    for name in names:
        if name == "launch":
            launch(checkouts, args.turns)
            continue
        # Each in a process of its own, so that none inherits another's memory, and by its own
        # checkout's script, which knows how to drive it.
        for checkout in checkouts:
            script = checkout / "benchmarks" / "window.py"
            if f"def {name}(" in script.read_text(encoding="utf-8"):
                print(f"{checkout}:", flush=True)
                command = [sys.executable, script, name]
                subprocess.run(command, env=environment_of(checkout), check=True)


if __name__ == "__main__":
    main()
