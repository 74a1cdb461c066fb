"""The shrine, by keys and clicks."""

from itertools import count

import pytest
from driver import seat_people
from PySide6.QtWidgets import QLabel
from run_driver import at_shrine, click_card, put_run, saved_run

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.engine.cards import CARDS
from chaos_blackjack.views.ascension.shrine import ShrineScreen
from chaos_blackjack.words.bends import bend_text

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


def toast(game):
    labels = game.window.findChildren(QLabel)
    return "".join(x.text() for x in labels if x.parent() is game.window and x.isVisible())


def test_enter_alone_begins_a_run_but_never_takes_a_boon(open_game, folders):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Begin")
    game.press("Return", "Return")
    assert isinstance(game.page, ShrineScreen)
    assert saved_run(game).boons == ()
    assert toast(game) == "Take a boon or skip them first."


def test_the_shrine_rerolls_replaces_and_changes_the_deck(shrine):
    game = shrine(boons=FIVE, spoils=9, offers=("bloat", "augury", "craving"))
    game.press("R", "T")
    offers = saved_run(game).offers
    assert [offer.id for offer in offers] != ["bloat", "augury", "craving"]
    assert bend_text(offers[1]) in game.text()
    game.press("2", "T", "Esc")
    assert saved_run(game).offers == offers
    game.press("2", "T")
    game.click("Give up Mirror")
    assert [held.id for held in saved_run(game).boons] == ["flawless", *FIVE[2:], offers[1].id]
    game.press("Right", "X", "T", "X")
    assert toast(game) == "The deck holds no 3 of spades."
    click_card(game, CARDS["AD"])
    game.click("Copy for 3")
    game.press("H", "T", "Y")
    assert toast(game) == "That needs 3 in spoils, and you have 0."
    counts = game.page.deck.counts
    assert [counts[CARDS[card]] for card in ("3S", "AD", "AH")] == [0, 1, 2]
    assert sorted(map(str, counts.elements())) == sorted(map(str, saved_run(game).deck))


def test_a_restart_at_the_shrine_goes_to_the_lobby_and_keeps_the_offers(shrine, open_game):
    game = shrine(offers=("bloat", "augury", "craving"), trial=3)
    game.close()
    game = open_game()
    assert "Khorne, trial 3 of 8" in game.text()
    game.click("Continue")
    assert bend_text(BOONS["augury"].bend) in game.text()
    game.press("K", "T")
    assert "Spoils: 3" in game.text()
