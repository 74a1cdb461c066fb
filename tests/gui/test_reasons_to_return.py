"""How runs begin and end, the feats and the collection, by keys and clicks."""

from datetime import date
from itertools import count

import pytest
from driver import seat_people
from PySide6.QtWidgets import QLabel
from run_driver import at_shrine, give, put_run, runs_of, saved_run, stack

from chaos_blackjack.campaign.hints import Hint
from chaos_blackjack.campaign.run import Stage
from chaos_blackjack.campaign.seeds import daily_seed
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.trials import TRIBUTES
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.gods import God
from chaos_blackjack.simulation import policies
from chaos_blackjack.views.ascension.ending import EndingScreen
from chaos_blackjack.words.runs import hint_text

FIVE = ("flawless", "mirror", "denial", "prism", "grimoire")


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr("chaos_blackjack.controllers.burst_guard.monotonic", count().__next__)


@pytest.fixture
def shrine(open_game, folders):
    def shrine(**state):
        seat_people(folders, "Ann")
        put_run(folders, at_shrine(**state))
        game = open_game()
        game.click("Continue")
        return game

    return shrine


@pytest.fixture
def dealt(shrine, monkeypatch):
    """At the first decision, with 10 chips bet."""

    def dealt(cards, **state):
        stack(monkeypatch, cards)
        game = shrine(**state)
        game.press("Return", "T", "Return")
        return game

    return dealt


def toast(game):
    labels = game.window.findChildren(QLabel)
    return "".join(x.text() for x in labels if x.parent() is game.window and x.isVisible())


def test_a_run_is_begun_with_a_patron_and_a_seed_and_played_into_its_second_trial(
    open_game, folders
):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Begin")
    game.press("Right")
    assert "A win with Nurgle unlocks the boon Rebirth and the tier Marked." in game.text()
    game.click("2 · Locked")
    assert toast(game) == "Win a run at tier 1 to open Marked."
    game.click(game.page.seed)
    game.type("x" * 33)
    game.press("Return")
    assert "A seed has 32 characters at most." in game.text()
    assert saved_run(game) is None
    game.click("Daily seed")
    assert game.page.seed.text() == daily_seed(date.today())
    game.press("Ctrl+A")
    game.type(" s1")
    game.press("Return")
    run = start(God.NURGLE, 1, "S1")
    assert hint_text(Hint.BOON) in game.text()
    while not run.over and run.trial < 2:
        assert saved_run(game) == run
        give(game, command := policies.sensible(run))
        run, _ = step(run, command)
    assert saved_run(game) == run


def test_a_failed_trial_is_forgiven_once_and_then_the_run_ends(dealt):
    game = dealt("KS 9S 7S QS", purse=5 * CHIP)
    game.press("S")
    assert "Khorne forgives you, this once." in game.text()
    game.press("Return", "Return", "T")
    game.click("All in")
    game.press("Return", "S", "Return", "Return")
    assert isinstance(game.page, EndingScreen)
    assert "Chaos spawn" in game.text()
    assert "Weak. I did not even learn your name." in game.text()
    game.press("A")
    assert (saved_run(game).god, saved_run(game).stage) == (God.KHORNE, Stage.SHRINE)


def test_daemonhood_waits_through_a_restart_unlocks_and_is_chronicled(dealt, open_game):
    game = dealt("KS 9S QS 8S", champion="KH", trial=8, purse=TRIBUTES[7] - CHIP)
    game.press("S")
    game.close()
    game = open_game()
    game.click("See the verdict")
    assert "Eight trials. Eight skulls." in game.text()
    assert "New boon: Brass Throne" in game.text()
    game.click("Change patron, tier or seed")
    assert game.button("2 · Marked").isEnabled()
    game.press("Esc")
    assert "Won with 1 of 4 patrons" in game.text()
    game.click("Chronicle")
    game.click("Ascension")
    assert {"1 run, 1 won", "Daemonhood", "8 of 8", "TEST"} <= set(game.text().splitlines())


def test_abandoning_is_confirmed(shrine):
    game = shrine()
    game.click("Abandon…")
    game.press("Return")
    assert not runs_of(game).finished()
    game.press("Esc")
    game.click("Chronicle")
    game.click("Ascension")
    assert "No run has ended yet" in game.text()
    game.press("Esc")
    game.click("Continue")
    game.click("Abandon…")
    game.press("Y")
    assert "The run was abandoned" in game.text()
    game.press("F1")
    assert "Pass eight trials" in game.dialog.text.toPlainText()
