"""How soon the planner has figures, and what it costs the window. Linux; needs a 1920×1080 display.

python benchmarks/planner.py [first] [turns] [bets]
"""

import statistics
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from driver import Driver, seat_people
from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication
from tour_planner import choose, retype
from window import megabytes, summary, wait

from chaos_blackjack.controllers.settings_file import save_settings
from chaos_blackjack.launch import Launch
from chaos_blackjack.records.planner import Footing
from chaos_blackjack.records.settings import Settings
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.views import theme


@contextmanager
def at_study():
    """A new save, and a solver's process that has not even started."""
    with tempfile.TemporaryDirectory() as folder:
        folders = find_folders(Path(folder))
        seat_people(folders, "Player")
        save_settings(folders.settings, Settings(window_width=1920, window_height=1080))
        with closing(Driver(Launch(folders, seed=1))) as game:
            game.app.navigator.show_study()
            game.settle()
            yield game


def reach(game, footing):
    while not all(each and each.footing >= footing for each in game.page.figures):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    game.settle()


def first():
    times = {Footing.CHART: [], Footing.SHARPENING: []}
    for _ in range(5):
        with at_study() as game:
            began = time.perf_counter()
            game.click("Planner")
            for footing, taken in times.items():
                reach(game, footing)
                taken.append(time.perf_counter() - began)
    for name, taken in zip(("by the chart", "with indices"), times.values(), strict=True):
        median, worst = statistics.median(taken), max(taken)
        print(f"first figures {name}: median {median:.2f} s, worst {worst:.2f} s")


def turns():
    """A turn is the window thread's CPU time in one pass of its event loop."""
    with at_study() as game:
        began = time.perf_counter()
        game.click("Planner")
        for rival in (0, 2):
            choose(game.page.form.rival, rival)
            reach(game, Footing.SHARPENING)
            wait(0.5)
            costs = []
            while any(each.footing is not Footing.FINAL for each in game.page.figures):
                before = time.thread_time()
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
                costs.append(time.thread_time() - before)
                if rival and len(costs) > 400:
                    break
            busy = [cost for cost in costs if cost > 0.0005]
            print(f"turns, {len(game.page.figures)} on show: {len(busy)} busy, {summary(busy)}")
            if not rival:
                rounds, taken = game.page.figures[0].forecast.rounds, time.perf_counter() - began
                held = " + ".join(f"{part:.0f}" for part in megabytes("Rss"))
                print(f"final: {rounds:,} rounds in {taken:.0f} s, memory {held} MB")


def bets():
    """The window thread's CPU time, from typing a bet to having it saved and painted."""
    with at_study() as game:
        game.click("Planner")
        reach(game, Footing.SHARPENING)
        delays = []
        for bet in range(20, 120):
            began = time.thread_time()
            retype(game.page.form.sides[0].ramp, f"1:10 2:{bet} 4:120")
            game.settle()
            delays.append(time.thread_time() - began)
            wait(0.05)
    print(f"bets: {len(delays)} changes, {summary(delays)}")


if __name__ == "__main__":
    app = QApplication([])
    theme.install(app)
    measures = {each.__name__: each for each in (first, turns, bets)}
    for name in sys.argv[1:] or measures:
        measures[name]()
