"""The casino table's own moves and options, in the real window."""

import pytest
from driver import seat_people

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import CASINO, CASINO_OPTIONS, Table, casino
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.odds.solver import table_return
from chaos_blackjack.records.settings import CoachMode, Settings
from chaos_blackjack.views.coach.figures import MoveValues
from chaos_blackjack.views.table.captions import table_lettering
from chaos_blackjack.words.coach import signed_percent


def hands(game):
    return [" ".join(map(str, hand.cards)) for hand in game.picture.seats[0].hands]


def enabled(game):
    buttons = game.page.controls.buttons.items()
    return {move for move, button in buttons if button.isVisible() and button.isEnabled()}


def test_a_split_plays_each_hand_in_turn_and_one_may_double(open_game):
    game = open_game("casino", "8S 6D 8H TC 3D TS 9H 7C")
    game.press("Return", "P")
    assert hands(game) == ["8S 3D", "8H"]
    assert "hand 1 of 2: 11 against" in game.status
    assert enabled(game) == {Move.HIT, Move.STAND, Move.DOUBLE}
    game.press("D")
    assert "hand 2 of 2: 17 against" in game.status
    game.click("Stand")
    assert hands(game) == ["8S 3D TS", "8H 9H"]
    assert (game.purse(), game.history()[0]["net"]) == (530, 30)


def test_split_aces_take_one_card_each_and_21_pays_evens(open_game):
    game = open_game("casino", "AS 9D AH TC KD 5S")
    game.press("Return")
    game.click("Split")
    assert hands(game) == ["AS KD", "AH 5S"]
    assert [hand["result"] for hand in game.history()[0]["hands"]] == ["win", "lose"]
    assert game.purse() == 500


def test_a_double_takes_one_card_for_twice_the_stake(open_game):
    game = open_game("casino", "6S TD 5H 9C 2D")
    game.press("Return", "D")
    assert (hands(game), game.purse()) == (["6S 5H 2D"], 480)


def test_doubling_a_hard_18_asks_first_and_quotes_the_risk(open_game):
    game = open_game("casino", "TS 9D 8H 9C 2D")
    game.press("Return", "D")
    assert "77%" in game.text()  # 237 of the 309 unseen cards are over 3
    game.press("N")
    assert (hands(game), game.purse()) == (["TS 8H"], 490)
    game.press("D", "Y")
    assert game.purse() == 520


@pytest.mark.parametrize(
    ("hole", "keys", "purse"),
    [("KC", ["Y"], 500), ("KC", ["N"], 490), ("7C", ["Y", "S"], 505), ("7C", ["Escape", "S"], 510)],
)
def test_insurance(open_game, hole, keys, purse):
    game = open_game("casino", f"TS AD 9H {hole}")
    game.press("Return")
    assert enabled(game) == {Move.INSURE, Move.DECLINE}
    game.press(*keys)
    assert [entry["chips"] for entry in game.history()] == [purse]


@pytest.mark.parametrize(
    ("hole", "answer", "purse"),
    [("KC", "Even money", 510), ("7C", "Even money", 510), ("7C", "Decline", 515)],
)
def test_a_natural_is_offered_even_money(open_game, hole, answer, purse):
    game = open_game("casino", f"AS AD KH {hole}")
    game.press("Return")
    game.click(answer)
    assert [entry["chips"] for entry in game.history()] == [purse]


def test_at_six_to_five_a_natural_is_offered_only_insurance(open_game):
    game = open_game("casino", "AS AH KD 9C", blackjack_pays="6:5", coach=CoachMode.ALWAYS)
    game.press("Return")
    assert "insure for 5 against a Blackjack? It pays 2:1." in game.status
    assert "even money" not in game.text().lower()
    game.click("Insure")
    assert game.purse() == 507


def test_surrender_gives_up_exactly_half(open_game):
    game = open_game("casino", "TS TD 6H 9C")
    game.type("5")
    game.press("Return", "R")
    assert (game.status, game.purse()) == ("Surrendered, −2.5", 497.5)


def test_what_the_purse_cannot_cover_is_neither_offered_nor_advised(open_game, folders, qtbot):
    seat_people(folders, "Ann", purse=14)
    game = open_game("casino", "5S AD 5H 6C 9D")
    game.press("Return")
    assert enabled(game) == {Move.HIT, Move.STAND, Move.SURRENDER}
    game.press("D", "P", "Y", "C")
    assert (hands(game), game.purse()) == (["5S 5H"], 4)
    qtbot.waitUntil(lambda: "Expected gain" in game.text(), timeout=30_000)
    values = game.page.findChild(MoveValues)
    assert [worth.move for worth in values.rows] == ["Hit", "Stand", "Surrender"]


def test_the_options_dialog_offers_every_choice(open_game, folders):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Casino options")
    form = game.dialog.form
    for option in CASINO_OPTIONS:
        if option.name in form.numbers:
            continue
        control = (form.switches | form.choices)[option.name]
        control.setFocus()
        reached = set()
        for key in ["Space"] * 2 if option.is_switch else ["Home", *["Down"] * control.count()]:
            game.press(key)
            reached.add(option.value_in(game.context.settings.value.rules(Table.CASINO)))
        assert reached >= set(option.choices)


def test_limits_that_contradict_each_other_are_named_and_not_taken(open_game, folders):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Casino options")
    form = game.dialog.form

    def enter(name, text, key):
        form.numbers[name].setFocus()
        form.numbers[name].selectAll()
        game.type(text)
        game.press(key)
        return game.context.settings.value.min_bet, game.context.settings.value.max_bet

    assert enter("max_bet", "100", "Tab") == (0, 100)
    assert enter("min_bet", "500", "Return") == (0, 100)
    assert "The smallest bet, 500, is above the largest, 100." in game.text()
    assert enter("min_bet", "25", "Return") == (25, 100)
    assert not game.dialog


def test_no_hole_card_puts_surrender_aside_until_it_is_back(open_game, folders):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Casino options")
    switches = game.dialog.form.switches
    for offered in (False, True):
        switches["hole_card"].click()
        assert switches["surrender"].isChecked() == switches["surrender"].isEnabled() == offered
        assert game.context.settings.value.rules(Table.CASINO).surrender == offered


def test_options_change_the_return_in_the_lobby_and_the_play(open_game, folders, qtbot):
    seat_people(folders, "Ann")
    game = open_game(cards="TS TD 6H 9C")

    def shows(*returns):
        lines = [f"Best play returns {text}" for text in returns]
        qtbot.waitUntil(lambda: all(line in game.text() for line in lines), timeout=30_000)

    shows("+0.57%", "−2.81%", "−0.33%")
    game.click("Casino options")
    shows("−0.33%")
    for switch in ("Late surrender", "Dealer hits soft 17"):
        next(s for s in game.dialog.form.switches.values() if s.text() == switch).click()
    assert "−0.33%" not in game.text()
    rules = Settings(surrender=False, hits_soft_17=True).rules(Table.CASINO)
    shows(signed_percent(table_return(rules)))
    game.press("Escape")
    shows("+0.57%", signed_percent(table_return(rules)))
    game.click("Sit down at the Casino table")
    game.press("Return", "R")
    assert game.round.game.rules == rules
    assert enabled(game) == {Move.HIT, Move.STAND, Move.DOUBLE}


def test_with_no_hole_card_the_second_card_settles_insurance_and_takes_a_double(open_game):
    game = open_game("casino", "6S AD 5H 9C KH", hole_card=False)
    game.press("Return", "Y")
    assert (len(game.picture.dealer.laid), game.picture.seats[0].insurance) == (1, 5 * CHIP)
    assert enabled(game) == {Move.HIT, Move.STAND, Move.DOUBLE}
    game.close()
    game = open_game("casino")
    game.press("D")
    assert game.picture.phase is Phase.OVER
    assert (game.purse(), game.history()[0]["dealer"]["cards"]) == (490, ["AD", "KH"])


def test_a_split_ace_that_draws_an_ace_may_only_split_or_stand(open_game):
    game = open_game("casino", "AS 6D AH TC AD 9C KH 5S 2D", resplit_aces=True)
    game.press("Return", "P")
    assert enabled(game) == {Move.STAND, Move.SPLIT}
    game.press("P")
    assert (hands(game), game.purse()) == (["AS 9C", "AD KH", "AH 5S"], 510)


@pytest.mark.parametrize(
    ("purse", "limits", "offered", "typed", "fault"),
    [
        (500, (25, 100), 25, "24", "The smallest bet is 25."),
        (500, (25, 100), 25, "101", "The largest bet is 100."),
        (500, (0, 5), 5, "6", "The largest bet is 5."),
        (60, (25, 100), 25, "61", "The purse covers 60 at most."),
        (7.5, (25, 100), 7, "6", "The smallest bet is 7."),
    ],
)
def test_the_bet_keeps_to_the_limits(open_game, folders, purse, limits, offered, typed, fault):
    seat_people(folders, "Ann", purse=purse)
    game = open_game("casino", "TS 9D 9H TC", min_bet=limits[0], max_bet=limits[1])
    assert game.dialog.amount == offered * CHIP
    game.type(typed)
    game.press("Return")
    assert fault in game.text()
    game.click("Repeat")
    game.press("Return")
    assert game.picture.seats[0].bet == offered * CHIP


def test_the_felt_is_lettered_with_the_house_rules():
    assert table_lettering(CASINO)[1] == "Dealer draws to 17 and stands on soft 17"
    rules = casino(hole_card=False, double="9-11", resplit_aces=True, min_bet=5, max_bet=2000)
    assert [line.split("  ·  ")[1:] for line in table_lettering(rules)] == [
        ["Insurance pays 2:1", "Bets 5 to 2,000"],
        ["No hole card", "Double 9–11", "Resplit Aces"],
    ]
