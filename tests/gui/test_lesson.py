"""The first lesson, as somebody who has never played would take it."""

import pytest
from driver import seat_people

from chaos_blackjack import assets
from chaos_blackjack.gods import God
from chaos_blackjack.records.lesson import HANDS
from chaos_blackjack.views.screens.lesson import LessonScreen
from chaos_blackjack.views.screens.lobby import LobbyScreen
from chaos_blackjack.words.lesson import teaching


@pytest.fixture
def game(open_game, folders):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Learn to play")
    return game


def totals(game):
    return game.picture.seats[0].hands[0].total, game.picture.dealer.total


def test_it_is_offered_on_the_first_launch_and_taught_by_the_chosen_patron(open_game):
    game = open_game()
    game.type("Ann")
    game.press("Return")
    game.click(game.page.patrons.tiles[God.NURGLE])
    game.page.learn.setFocus()
    game.press("Return")
    assert isinstance(game.page, LessonScreen)
    assert assets.text("voices")["nurgle"]["lesson_totals"][0] in game.text()


def test_each_hand_goes_as_its_teaching_says_and_nothing_is_at_stake(game):
    results = []
    for keys in ("S", "HS", "H", "HH", ("Return", "H", "S")):
        game.press(*keys)
        results.append((*totals(game), game.picture.seats[0].net))
        game.press("Return")
    assert results == [
        (19, 18, 1000),
        (19, 17, 1000),
        (25, 20, -1000),
        (21, 19, 1500),
        (20, 26, 1000),
    ]
    assert isinstance(game.page, LobbyScreen)
    assert (game.purse(), game.history()) == (500, [])


def test_only_the_move_that_is_taught_can_be_made(game):
    game.press("H")
    assert totals(game)[0] == 19 and not game.dialog and not game.button("Hit").isEnabled()


def test_it_can_be_skipped_in_mid_hand_and_taken_again_from_the_start(game):
    game.press("S", "Return", "H")
    game.click("Skip the lesson")
    game.click("Learn to play")
    assert "Hand 1 of 5" in game.text() and game.picture.seats[0].purse == 9000


def test_it_is_short_enough_to_read_in_two_minutes():
    steps = ((hand, n, over) for hand in HANDS for n in range(4) for over in (False, True))
    texts = {teaching(hand, n, over) for hand, n, over in steps if n <= len(hand.moves) or over}
    texts |= {teaching(HANDS[-1], 1, False)}
    for god in God:
        lines = [v[0] for k, v in assets.text("voices")[god].items() if k.startswith("lesson")]
        assert len(lines) == 6 and len(" ".join([*texts, *lines]).split()) <= 2 * 200
