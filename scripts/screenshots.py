"""Play the real game and take the README's screenshots: python scripts/screenshots.py [FOLDER]"""

import sys
import tempfile
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from driver import Driver, seat_people
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from run_driver import give, put_run, saved_run

from chaos_blackjack.campaign.run import Stage
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.controllers import burst_guard
from chaos_blackjack.controllers.settings_file import save_settings
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.gods import God
from chaos_blackjack.launch import Launch
from chaos_blackjack.records.settings import CoachMode, Settings, Speed
from chaos_blackjack.simulation.policies import sensible
from chaos_blackjack.storage.folders import find_folders
from chaos_blackjack.views import theme

OUT = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1] / "docs" / "images"
SHOWN = {"window_width": 1366, "window_height": 768, "speed": Speed.INSTANT, "prompts": False}


@contextmanager
def playing(table=None, seed=None, *, bots=False, run=None, **settings):
    with tempfile.TemporaryDirectory() as folder:
        folders = find_folders(Path(folder))
        seat_people(folders, "Player", bots=bots)
        save_settings(folders.settings, Settings(**SHOWN | settings))
        if run:
            put_run(folders, run)
        with closing(Driver(Launch(folders, table, seed))) as game:
            game.window.resize(SHOWN["window_width"], SHOWN["window_height"])
            yield game


def shoot(game, name):
    QTest.qWait(2000)  # for cards to be drawn at their exact size
    while game.context.advisor.busy:
        QTest.qWait(500)
    game.window.grab().save(str(OUT / f"{name}.jpg"), quality=88)


def play_rounds(game, rounds):
    while len(game.history()) < rounds:
        asked = game.round.asked
        if asked is None or asked.betting:
            game.press("Return")
        elif "decline" in asked.moves:
            game.press("N")
        else:
            game.press("H" if game.picture.seats[0].hands[asked.hand].total < 15 else "S")


def chaos_table():
    with playing(Table.CHAOS, seed=8955, bots=True) as game:
        game.click("Add 25")
        play_rounds(game, 1)
        shoot(game, "table")


def coach_and_chronicle():
    with playing(Table.CASINO, seed=687, coach=CoachMode.ALWAYS, show_count=True) as game:
        game.press("Return")
        shoot(game, "coach")
        play_rounds(game, 120)
        game.click("Leave table")
        game.press("Return")
        game.click("Chronicle")
        shoot(game, "chronicle")


def ascension():
    run = start(God.TZEENTCH, 1, "FATE")
    while run.trial < 4 or run.offers:
        run, _ = step(run, sensible(run))
    with playing(run=run) as game:
        game.click("Continue")
        shoot(game, "shrine")
        while (run := saved_run(game)).stage is not Stage.HAND or run.played < 2:
            give(game, sensible(run))
        shoot(game, "trial")


if __name__ == "__main__":
    app = QApplication([])
    theme.install(app)
    burst_guard.monotonic = count().__next__  # no press here is an accident
    OUT.mkdir(parents=True, exist_ok=True)
    for scene in (chaos_table, coach_and_chronicle, ascension):
        scene()
