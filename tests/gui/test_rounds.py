"""Whole rounds in the real window."""

import json

import pytest
from driver import seat_people
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from chaos_blackjack.engine.state import Phase
from chaos_blackjack.records.settings import Speed
from chaos_blackjack.views.dialogs.bet import BetDialog

NAME = "<b>O'Néill</b> & co"


def test_a_new_player_names_themselves_and_wins_a_round_by_keyboard(open_game):
    game = open_game(cards="TS 9D QH 9C")
    game.press("Return")
    assert "A name cannot be blank." in game.text()
    game.type(NAME)
    game.press("Return", "Right", "Return")
    assert game.context.roster.host()[1:4] == (NAME, "nurgle", 50000)
    assert NAME in game.text()
    game.press("Return")
    assert isinstance(game.dialog, BetDialog)
    assert isinstance(game.dialog, QDialog)
    game.press("Return")
    assert game.status == f"{NAME}: 20 against the dealer's 9"
    game.press("S")
    assert game.status == "20 beats 18, +10"
    assert "1 won · 0 lost · 0 drawn" in game.text()
    assert f"{NAME} stands." in game.page.log.text.toPlainText()
    assert [(entry["player"], entry["chips"]) for entry in game.history()] == [(NAME, 510)]


def test_a_round_of_pontoon_by_mouse_alone(open_game):
    game = open_game("pontoon", "2S TD 3H AC 2D 4C 5S")
    for name in ("Add 25", "Add 1", "Place bet", "Hit", "Hit"):
        game.click(name)
    assert game.button("Stick").isEnabled()
    game.click("Hit")
    assert game.status == "Five-card trick pays 3:1, +78"
    game.click("Next round")
    assert game.dialog.field.text() == "26"
    game.click("Leave table")
    assert "Player leaves 78 up after 1 round." in game.text()
    game.click("So be it")
    assert "578 chips" in game.text()


def test_a_seed_deals_what_the_deal_command_shows(open_game, run):
    game = open_game("chaos", seed=7, prompts=False)
    game.press("Return", "S")
    _, out, _ = run(
        "deal", "--table", "chaos", "--seed", 7, "--bets", 10, "--moves", "stand", "--json"
    )
    [entry], expected = game.history(), json.loads(out)
    assert (entry["dealer"], entry["hands"]) == (expected["dealer"], expected["seats"][0]["hands"])


def test_an_odd_bet_is_paid_exactly(open_game):
    game = open_game("chaos", "AS TD KH 9C")
    game.type("5")
    game.press("Return")
    assert (game.status, game.purse()) == ("Blackjack pays 3:2, +7.5", 507.5)


def test_cards_arrive_one_at_a_time_with_their_totals(open_game, qtbot):
    game = open_game("chaos", "AS 9D AH 8C TC", speed=Speed.QUICK)
    seen = []
    game.round.model.seats[0].changed.connect(
        lambda: seen.append(game.picture.seats[0].hands[0].total)
    )
    game.press("Return")
    assert game.picture.dealt < 4
    qtbot.waitUntil(lambda: game.round.asked is not None)
    game.press("H")
    qtbot.waitUntil(lambda: game.round.asked is not None)
    assert list(dict.fromkeys(seen)) == [0, 11, 12]
    assert game.status == "Player: 12 against the dealer's 9"


def test_the_hole_card_is_nowhere_until_it_is_turned(open_game):
    game = open_game("chaos", "TS 9D 8H KC", show_log=True)

    def everything():
        widgets = game.window.findChildren(QWidget)
        words = [w.toolTip() + w.accessibleName() + w.accessibleDescription() for w in widgets]
        props = game.page.view.table.props
        words += [repr(sign.value) for sign in props.signs.values()]
        words += [item.card.name for item in props.cards.values() if item.card]
        return " ".join([*words, game.text(), game.page.log.text.toPlainText()])

    game.press("Return")
    assert "King" not in everything()
    assert "19" not in everything()
    game.press("S")
    assert "King of clubs" in everything()
    assert "19" in everything()


@pytest.mark.parametrize("speed", [Speed.INSTANT, Speed.NORMAL])
@pytest.mark.usefixtures("frozen_clock")
def test_five_quick_stands_settle_once(open_game, speed):
    game = open_game("chaos", "TS 9D 7H 9C", speed=speed)
    game.press("Return", "Space", *"SSSSS")
    assert ([entry["net"] for entry in game.history()], game.purse()) == ([-10], 490)
    assert "0 won · 1 lost" in game.text()


@pytest.mark.parametrize("speed", [Speed.INSTANT, Speed.NORMAL])
@pytest.mark.parametrize("by_mouse", [False, True])
def test_five_quick_stands_do_not_play_the_next_seat(
    open_game, folders, frozen_clock, speed, by_mouse
):
    seat_people(folders, "Ana", "Ben")
    game = open_game("chaos", "TS 9S 6D 7H 5H TC", speed=speed)
    for _ in "AB":
        game.press("Return")
        game.round.playback.skip()
        frozen_clock.now += 1
    for _ in range(5):
        game.click("Stand") if by_mouse else game.press("S")
    assert game.status.startswith("Ben: 14")
    frozen_clock.now += 1
    game.press("S")
    assert len(game.history()) == 2


def test_a_double_enter_does_not_bet_for_the_next_seat(open_game, folders, frozen_clock):
    seat_people(folders, "Ana", "Ben")
    game = open_game("chaos")
    game.press("Return", "Return")
    assert [seat.bet for seat in game.picture.seats] == [1000, 0]


def test_enter_during_the_result_only_finishes_it(open_game):
    game = open_game("chaos", "TS 9D 7H 9C", speed=Speed.RELAXED)
    game.press("Return", "Space", "S")
    assert game.picture.phase is Phase.DEALER
    assert game.purse() == 490
    game.press("Return")
    assert game.status == "17 loses to 18, −10"


def test_the_table_cannot_be_left_in_mid_round(open_game):
    game = open_game("chaos", "TS 9D 7H 9C")
    game.press("Return", "Esc")
    game.click("Leave table")
    assert game.status == "Player: 17 against the dealer's 9"


def test_a_restart_returns_to_the_same_cards_stake_and_next_card(open_game, run):
    game = open_game("chaos", seed=11, prompts=False)
    game.type("35")
    game.press("Return")
    before = game.picture
    game.close()
    game = open_game("pontoon", seed=99)
    assert (game.picture, game.purse()) == (before, 465)
    game.press("H")
    _, out, _ = run(
        "deal",
        "--table",
        "chaos",
        "--seed",
        11,
        "--bets",
        "35 35",
        "--moves",
        "stand stand",
        "--json",
    )
    dealt_fifth = json.loads(out)["seats"][1]["hands"][0]["cards"][1]
    assert str(game.picture.seats[0].hands[0].cards[2]) == dealt_fifth


def test_quitting_during_the_result_neither_dodges_nor_doubles_the_loss(open_game):
    game = open_game("chaos", "TS 9D 7H 9C", speed=Speed.RELAXED)
    game.press("Return", "Space", "S")
    game.close()
    game = open_game()
    assert "490 chips" in game.text()
    assert "0 won · 1 lost · 0 drawn" in game.text()


def test_seven_seats_of_people_and_bots_play_clockwise(open_game, folders, frozen_clock):
    seat_people(folders, "Ana", "Ben", bots=True)
    game = open_game("chaos", prompts=False)
    while game.picture.phase is not Phase.OVER:
        frozen_clock.now += 1
        game.press("Return" if game.dialog else "S")
    assert [entry["player"] for entry in game.history()] == ["Ana", "Ben"]
    assert all(seat.hands[0].settled for seat in game.picture.seats)
    signs = game.page.view.table.props.signs
    lefts = [signs["plaque", seat].x() for seat in range(7)]
    assert lefts == sorted(lefts, reverse=True)


@pytest.mark.parametrize(("key", "purse"), [("Y", 500), ("Esc", 0)])
def test_ruin_brings_a_verdict_and_a_fresh_start(open_game, key, purse):
    game = open_game("chaos", "TS 9D 7H 9C")
    game.click("All in")
    game.click("Place bet")
    game.press("S")
    assert "Player is ruined." in game.text()
    assert "— Khorne" in game.text()
    game.press("Space")
    assert "Player is ruined." in game.text()
    game.press(key)
    assert (game.purse(), game.context.roster.host().ruins, len(game.history())) == (purse, 1, 1)
    assert game.context.roster.host().last_bet == 1000
    assert game.window.dialog is None


def menu_entries(game):
    return {each.text(): each for each in game.window.menu.actions() if each.isVisible()}


def reset_from_the_menu(game):
    menu_entries(game)["Reset score…"].trigger()
    game.settle()


def test_the_menu_offers_to_reset_the_score_only_at_a_table(open_game):
    game = open_game("chaos")
    assert "Reset score…" in menu_entries(game)
    game.click("Leave table")
    assert "Reset score…" not in menu_entries(game)


def test_the_score_is_reset_only_when_confirmed(open_game):
    game = open_game("chaos", "TS 9D QH 9C")
    game.press("Return", "S")
    reset_from_the_menu(game)
    game.press("Return")
    assert "1 won" in game.text()
    reset_from_the_menu(game)
    game.press("Y")
    assert "0 won · 0 lost · 0 drawn" in game.text()
    assert len(game.history()) == 1


def test_practice_stores_nothing(open_game, folders):
    seat_people(folders, "Ana")
    game = open_game("chaos", practice="AS TD KH 9C")
    before = [path.read_bytes() for path in (folders.save, folders.settings)]
    game.press("Return", "M")
    assert game.purse() == 515
    game.close()
    assert [path.read_bytes() for path in (folders.save, folders.settings)] == before


def test_a_second_copy_says_so_and_harms_nothing(open_game):
    first = open_game("chaos", "TS 9D QH 9C")
    first.press("Return")
    second = open_game("chaos")
    assert "already open" in second.text()
    second.press("Return")
    assert not second.window.isVisible()
    second.close()
    first.click("Stand")
    assert first.purse() == 510


def test_tab_follows_the_layout(open_game):
    game = open_game("chaos", "TS 9D 7H 9C")
    game.press("Return")
    stops = []
    for _ in range(8):
        game.press("Tab")
        stops.append(QApplication.focusWidget().accessibleName())
    assert ", ".join(stops) == ("Hit, Stand, Leave table, Log, Coach, Rules, Menu, Card table")


def test_insurance_names_its_price_and_its_outcome(open_game):
    game = open_game("casino", "8S AD 8H 9C TS TH")
    game.press("Return")
    assert game.status == "Player: insure for 5 against a Blackjack? It pays 2:1."
    game.press("Y", "P", "S", "Space", "S")
    assert game.status == "Dealer has soft 20 · Player −25 with insurance"
