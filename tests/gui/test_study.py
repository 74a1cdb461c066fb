from itertools import count

import pytest
from driver import seat_people

from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import casino
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.odds import solver
from chaos_blackjack.records.games import NamedGame, starting_games
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.views.dialogs.bet import BetDialog
from chaos_blackjack.words.coach import signed_percent

PATIENCE = 30_000
LOSSES = "TS 9D 8H TC " * 4


@pytest.fixture
def game(open_game, folders, monkeypatch):
    monkeypatch.setattr("chaos_blackjack.controllers.burst_guard.monotonic", count().__next__)
    seat_people(folders, "Ann")
    game = open_game(cards=LOSSES)
    game.click("Study")
    return game


def sit_down(game, bankroll, quick=False):
    game.click("Training")
    game.type(bankroll)
    if quick:
        game.click(game.dialog.quick)
    game.click("Sit down")


def seat(game):
    return game.picture.seats[-1]


def test_a_game_is_made_by_hand_kept_and_shown_with_its_return(game, open_game, qtbot):
    game.click("New…")
    game.type("<b>Mine</b> & {yours}")
    game.click("Dealer hits soft 17")
    game.click("Save")
    game.close()
    game = open_game()
    game.click("Study")
    rules = casino(hits_soft_17=True)
    assert game.page.games.game == NamedGame("<b>Mine</b> & {yours}", rules)
    item, share = game.page.games.list.currentItem(), signed_percent(solver.table_return(rules))
    qtbot.waitUntil(lambda: item.text(1) == share, timeout=PATIENCE)
    sit_down(game, "100")
    assert game.page.title.text() == "<b>Mine</b> & {yours} · training"
    assert game.round.game.rules == rules


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("  ", "A name cannot be blank."),
        ("x" * 33, "A name has 32 characters at most."),
        ("reno DOUBLE deck", "There is already a game called Reno double deck."),
    ],
)
def test_a_bad_name_is_told_its_cause_and_nothing_is_lost(game, name, cause):
    game.click("Copy…")
    game.type(name)
    game.click("Late surrender")
    game.press("Return")
    assert game.dialog.fault.text() == cause
    assert NamedGames(game.context.database).all() == starting_games()
    game.dialog.name.setText("Good")
    game.press("Return")
    assert (game.page.games.game.name, game.page.games.game.rules.surrender) == ("Good", False)


def test_games_are_renamed_deleted_and_restored(game):
    games, (first, second, *rest) = NamedGames(game.context.database), starting_games()
    game.press("Down")
    game.click("Edit…")
    game.type("Home")
    game.press("Return")
    assert games.all() == (first, second._replace(name="Home"), *rest)
    game.click("Delete…")
    game.press("Y")
    assert (games.all(), game.page.games.game) == ((first, *rest), rest[0])
    game.click("Restore the starting games")
    game.press("Y")
    assert games.all() == starting_games()


def test_at_the_quick_pace_one_key_bets_again_and_a_digit_changes_the_bet(game):
    sit_down(game, "1000", quick=True)
    game.press("2", "5", "Return", "S")
    assert game.button("Bet 25 again")
    game.press("Return")
    assert (game.dialog, seat(game).bet, len(seat(game).hands[0].cards)) == (None, 25 * CHIP, 2)
    game.press("S", "4", "0", "Return")
    assert seat(game).bet == 40 * CHIP
    assert game.purse() == 500


def test_the_quick_pace_asks_for_the_first_bet_of_a_new_shoe(game):
    rules = casino(decks=1, penetration=50)
    NamedGames(game.context.database).add(NamedGame("Short", rules))
    game.app.navigator.show_study()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("chaos_blackjack.game.table_game.new_shoe", new_shoe)
        sit_down(game, "1000", quick=True)
    game.press("Return")
    asked = []
    for _ in range(12):
        game.press("N", "S", "Y", "Return")
        asked.append(isinstance(game.dialog, BetDialog))
        assert asked[-1] == (not game.round.game.discards)
        if asked[-1]:
            game.press("Return")
    assert {*asked} == {True, False}


def test_a_spent_bankroll_may_be_bought_again_or_left(game):
    sit_down(game, "15")
    game.press("Return", "S")
    assert "The bankroll cannot cover a bet of 10." in game.text()
    game.click("Buy in for 15")
    assert seat(game).purse == 20 * CHIP
    game.press("2", "0", "Return", "S", "N")
    assert game.page.accessibleName() == "Study"
    assert (game.purse(), game.context.roster.host().ruins) == (500, 0)


def test_training_resumes_in_mid_round_and_between_rounds(game, open_game):
    sit_down(game, "1000")
    game.press("Return")
    before = game.picture
    game.close()
    game = open_game()
    assert game.picture == before
    game.press("S")
    game.close()
    game = open_game(table="casino")
    assert game.page.title.text() == "Casino table"
    game.press("Esc", "Esc", "Return")
    game.click("Study")
    game.click("Training")
    assert seat(game).purse == 990 * CHIP


def test_the_chronicle_has_training_under_its_own_name(game):
    sit_down(game, "1000")
    game.press("Return", "S", "Esc")
    assert "Ann leaves 10 down after 1 round." in game.text()
    game.press("Return", "Esc")
    game.click("Chronicle")
    assert game.page.table.currentText() == "Training"
    assert "10 down after 1 round." in game.text()
    assert "The bankroll" in game.text()
    game.click("Rounds")
    assert "Training" in game.page.rounds.view.model.row(0).texts
