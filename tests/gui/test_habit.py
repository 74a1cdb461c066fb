"""What the hands do by themselves at a table never makes a choice that cannot be undone."""

from itertools import count

import pytest
from driver import seat_people
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from run_driver import at_shrine, made_boon, put_run, saved_run, stack

from chaos_blackjack.campaign.run import Stage
from chaos_blackjack.campaign.shrine import REROLL_COST
from chaos_blackjack.campaign.trials import COURSE
from chaos_blackjack.engine.effects import Term
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.views.ascension.replace import ReplaceDialog
from chaos_blackjack.views.ascension.twist import TwistDialog

BETTING = ["Return", *"100", "Return", "Return", *"2345", "Return", "Space"]
HABITS = [*BETTING, *"HHSSDDPPRRYYNNCCFF", "Return", "Space"]
OFFERS = ("bloat", "augury", "craving")
FIVE = ("flawless", "mirror", "denial", "prism", "grimoire")


@pytest.fixture
def shrine(open_game, folders, monkeypatch):
    monkeypatch.setattr("chaos_blackjack.controllers.burst_guard.monotonic", count().__next__)

    def shrine(**state):
        seat_people(folders, "Ann")
        put_run(folders, at_shrine(**state))
        game = open_game()
        game.click("Continue")
        return game

    return shrine


def test_betting_on_after_a_passed_trial_stops_at_the_shrine(shrine, monkeypatch):
    stack(monkeypatch, "KS 9S QS 8S")
    game = shrine(purse=COURSE[0].tribute - CHIP)
    game.press("Return", "T", "Return", "S", *BETTING)
    run = saved_run(game)
    assert (run.trial, run.stage, run.boons, len(run.offers)) == (2, Stage.SHRINE, (), 3)


@pytest.mark.parametrize("offers", [OFFERS, ()])
def test_nothing_at_the_shrine_is_done_by_habit(shrine, offers):
    game = shrine(offers=offers, spoils=20)
    before = saved_run(game)
    game.press(*HABITS)
    assert saved_run(game) == before


def test_a_key_selects_and_says_how_to_confirm_and_that_counts_once(shrine):
    game = shrine(offers=OFFERS, spoils=20)
    game.press("T", "1", "2")
    assert "Take it\n1" in game.text() and "Take it\n3" in game.text()
    assert "Confirm\nT" in game.text() and "Take it\n2" not in game.text()
    game.press("T", "T", "T")
    run = saved_run(game)
    assert ([held.id for held in run.boons], run.stage, run.spoils) == (
        ["augury"],
        Stage.SHRINE,
        20,
    )


def test_a_boon_is_not_given_up_by_a_digit(shrine):
    game = shrine(offers=OFFERS, boons=FIVE)
    game.press("1", "T", "T", *"100")
    assert isinstance(game.dialog, ReplaceDialog)
    game.press("Return")
    assert tuple(held.id for held in saved_run(game).boons) == FIVE


def test_a_card_is_not_twisted_by_a_digit(shrine, monkeypatch):
    stack(monkeypatch, "KS 9S 5H 8S 6S 2S")
    game = shrine(god="tzeentch")
    game.press("Return", "T", "Return", "F")
    assert isinstance(game.dialog, TwistDialog)
    before = saved_run(game)
    game.press(*"100", "Return")
    assert saved_run(game) == before


def test_a_move_does_not_throw_away_a_selected_twist(shrine, monkeypatch):
    stack(monkeypatch, "KS 9S 5H 8S 6S 2S")
    game = shrine(god="tzeentch")
    game.press("Return", "T", "Return", "F", "1", "H")
    assert isinstance(game.dialog, TwistDialog)
    game.press("T", "H")
    assert game.picture.seats[0].hands[0].total == 20


def test_a_repeated_enter_on_a_button_rerolls_once(shrine):
    game = shrine(offers=OFFERS, spoils=20)
    game.button(f"Reroll for {REROLL_COST} spoils").setFocus()
    game.press("Return", "Return", "Space")
    assert saved_run(game).spoils == 20 - REROLL_COST


def test_a_double_click_rerolls_once(shrine):
    game = shrine(offers=OFFERS, spoils=20)
    game.double_click(f"Reroll for {REROLL_COST} spoils")
    assert saved_run(game).spoils == 20 - REROLL_COST


def test_a_double_click_from_before_the_bet_does_not_raise_it(open_game):
    game = open_game("chaos")
    QTest.mouseDClick(game.button("Double"), Qt.MouseButton.LeftButton)  # only the second click
    QTest.mouseRelease(game.button("Double"), Qt.MouseButton.LeftButton)
    assert game.dialog.field.text() == "10"
    game.double_click("Double")
    assert game.dialog.field.text() == "40"


@pytest.mark.parametrize(
    ("purse", "bet", "suggested"),
    [(500, 250, "10"), (500, 400, "10"), (500, 249, "249"), (20, 10, "1"), (20.5, 10, "1")],
)
def test_the_suggested_bet_is_never_all_in(open_game, folders, purse, bet, suggested):
    seat_people(folders, "Ann", purse=purse)
    game = open_game("chaos", "TS 9D 7H 9C")
    game.press(*str(bet), "Return", "S", "Return")
    assert game.dialog.field.text() == suggested
    assert ("Your last bet would now be all in." in game.text()) == (suggested != str(bet))


def test_a_new_trial_does_not_suggest_all_in(shrine, monkeypatch):
    stack(monkeypatch, "KS 9S QS 8S")
    high_limit = made_boon(Term("max_bet", plus=100 * CHIP))
    game = shrine(purse=COURSE[0].tribute - CHIP, gifts=(high_limit,))
    game.press("Return", "T", *"100", "Return", "S", "Return", "K", "T", "Return", "T")
    assert (saved_run(game).trial, game.dialog.field.text()) == (2, "10")
