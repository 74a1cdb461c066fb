"""Ascension's trials, by keys and clicks."""

from dataclasses import replace

import pytest
from fitting import faults
from run_driver import saved_run
from trial_fixtures import fixed_run, toast, watched

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.run import Stage
from chaos_blackjack.campaign.trials import rules
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.cards import CARDS
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.records.settings import Speed
from chaos_blackjack.views.ascension.trial import TrialScreen
from chaos_blackjack.views.screens.lobby import LobbyScreen
from chaos_blackjack.views.table.captions import table_lettering
from chaos_blackjack.views.widgets import Button
from chaos_blackjack.words.bends import bend_text


def sums(game):
    return {
        s.title: [line.total / CHIP for line in s.lines] for s in game.page.ledger.tally.tallies
    }


def test_blood_frenzy_raises_the_stake_once(dealt):
    game = dealt("KS 9S QS 8S")
    assert game.status == "Your 20 against 9: win +10, lose −10."
    game.click("Blood Frenzy · 4")
    assert game.status == "Your 20 against 9: win +35, lose −20."
    assert game.page.ledger.favour.level == 0
    game.press("F")
    assert toast(game) == "Your power is spent for this round."
    game.press("S")
    assert game.page.ledger.tribute.purse == 135 * CHIP


@pytest.mark.parametrize(("keys", "status"), [("FS", "18 beats 17, +20"), ("S", "Bust on 28, −10")])
def test_rot_rescues_a_bust_or_the_bust_is_accepted(dealt, keys, status):
    game = dealt("KS 9S 8H 8S QS", god="nurgle")
    game.click("Rot · 2")
    assert toast(game) == "Your power is offered when you bust."
    game.press("H", "Y")
    assert game.status == "Bust on 28. Rot back to 18, or accept −10?"
    assert game.button("Accept").isEnabled()
    game.press(*keys)
    assert game.status == status


def test_excess_passes_21_and_the_prompt_knows_the_limit(dealt):
    game = dealt("KH 9H 8H 8D 4D", god="slaanesh")
    game.press("F")
    assert game.status == "Your 22 against 9, limit 24: win +15, lose −20."
    game.press("H")
    assert f"busts this hand is {40 / 48:.0%}" in game.text()
    game.press("N", "S")
    assert game.status == "22 beats 17, +15"


@pytest.mark.parametrize(
    ("keys", "card"),
    [
        (["1", "T", "H"], "5S"),
        (["3", "T", "H"], "2S"),
        (["H"], "6S"),
        (["Esc", "F", "2", "T", "H"], "7S"),
    ],
)
def test_twist_fate_changes_buries_or_leaves_the_next_card(dealt, keys, card):
    game = dealt("KS 9S 5H 8S 6S 2S", god="tzeentch")
    game.press("F")
    assert "The next card is the 6 of spades." in game.text()
    assert game.button("Make it 7♠ · Busts · Costs 10")
    assert game.button("Leave it 6♠ · Makes 21 · A win pays +15")
    game.press(*keys)
    assert game.picture.seats[0].hands[0].cards[-1].face == CARDS[card]


def test_the_payout_is_shown_first_and_then_counted_up_boon_by_boon(dealt, qtbot):
    game = dealt("KS 9S QD 8S", boons=("denial", "flawless", "headsman"))
    assert sums(game) == {"If it wins": [10, 35, 70], "If it loses": [-10]}
    slots = game.page.slots.slots
    assert [slot.effect for slot in slots] == ["×2", "", "+2.5 stakes", "", ""]
    game.context.settings.change(speed=Speed.QUICK)
    steps = []

    def watch(event):
        if type(event).__name__ == "Tallied":
            lit = [slot.boon.id for slot in slots if slot.pulse.level == 1]
            steps.append(
                (game.page.ledger.banner.words, lit, game.page.ledger.tribute.purse / CHIP)
            )

    game.round.model.happened.connect(watch)
    game.press("S")
    qtbot.waitUntil(lambda: not game.round.playback.busy)
    assert steps == [
        ("Win at 1:1", [], 90),
        ("Headsman +2.5 stakes", ["headsman"], 90),
        ("Denial ×2", ["denial"], 90),
    ]
    assert sums(game) == {"This round": [10, 35, 70]}


def test_each_hand_of_a_split_keeps_its_own_tally_through_a_restart(dealt, open_game):
    game = dealt("KS 9S KD 8S QS QD 5S 7D", boons=("headsman",))
    game.press("P", "P", "S", "S", "S")
    paid = {"Hand 1": [10, 35], "Hand 2": [-10], "Hand 3": [0]}
    assert sums(game) == paid
    assert [tally.cards for tally in game.page.ledger.tally.tallies] == ["K♠ Q♦", "Q♠ 5♠", "K♦ 7♦"]
    game.close()
    game = open_game()
    game.app.navigator.show_ascension()
    assert sums(game) == paid


def test_tallies_too_long_for_the_window_can_be_scrolled_by_key(dealt):
    boons = ("headsman", "denial", "first-blood", "gore-feast", "craving")
    game = dealt("KS 9S KD 8S QS QD JS JD", boons=boons, trial=7)
    game.window.resize(900, 500)
    game.press("P", "P", "F", "S", "S", "S", "L")
    area = game.page.ledger.tally.area
    for _ in range(30):
        game.press("Tab")
        if area.hasFocus():
            break
    game.press("PgDown")
    assert area.verticalScrollBar().value() == area.verticalScrollBar().maximum() > 0


@pytest.mark.parametrize(
    ("cards", "keys", "state", "spoken"),
    [
        ("KS 9S 2H 8S 3D 4S", "HH", {"boons": ["bloat"]}, "Bloat · 4-card trick at 3:1: +30."),
        ("KS QS 9D 9S", "S", {"boons": ["brass-collar"]}, "Brass Collar · Tie won at 1:1: +10."),
        ("KS QS 9D 9S", "S", {"champion": "QH"}, "Valkia the Bloody · Tie lost: −10."),
    ],
)
def test_a_bend_that_decides_the_hand_heads_its_tally(dealt, cards, keys, state, spoken):
    game = dealt(cards, **state)
    game.press(*keys)
    assert game.page.ledger.tally.area.accessibleDescription() == f"This round: {spoken}"
    assert game.page.slots.slots[0].lit == ("boons" in state)


def test_a_boons_counter_waits_for_its_turn_and_lights_up(dealt, qtbot):
    game = dealt("KS 9S QS 8S", boons=["bloodlust"])
    slot = game.page.slots.slots[0]
    seen = watched(game, qtbot, "S", lambda: (slot.note, slot.pulse.level))
    assert (seen[ev.Settled], seen[ev.Counted]) == (("Streak: 0", 0), ("Streak: 1", 1))


def test_a_changed_card_is_credited_and_stays_told(dealt, qtbot):
    game = dealt("KS 9S QS 8S", boons=["contagion"])
    banner, slot = game.page.ledger.banner, game.page.slots.slots[0]
    seen = watched(game, qtbot, "S", lambda: (banner.words, banner.figure, slot.pulse.level))
    assert seen[ev.CardChanged] == ("Contagion", "K♠ → K♥", 1)
    assert "Contagion turns the King of spades into the King of hearts." in game.text()


def test_a_raised_tribute_is_credited_and_waits_for_its_turn(dealt, qtbot):
    game = dealt("KS QS 8D KD", champion="JC")
    ledger = game.page.ledger
    seen = watched(
        game, qtbot, "S", lambda: (ledger.tribute.tribute / CHIP, ledger.threat.pulse.level)
    )
    assert (seen[ev.Settled], seen[ev.TributeRaised]) == ((400, 0), (412, 1))
    assert (ledger.banner.words, ledger.banner.figure) == ("Epidemius", "Tribute 412")
    assert "Epidemius raises the tribute to 412." in game.text()


def test_a_champion_is_named_as_its_rule_acts(dealt, qtbot):
    game = dealt("KS 9S QS 8S 5S", champion="KD")
    ledger = game.page.ledger
    seen = watched(game, qtbot, "S", lambda: (ledger.banner.words, ledger.threat.pulse.level))
    assert seen[ev.Invoked] == ("Kairos Fateweaver", 1)


def test_each_twist_says_what_it_would_pay(dealt):
    game = dealt("KS 9S 5H 8S 6S", god="tzeentch", boons=["mutation", "crooked-scales"])
    game.press("F")
    assert [button.accessibleName() for button in game.dialog.findChildren(Button)] == [
        "Make it 4♠ · Makes 19 · A win pays +17.5",
        "Make it 5♠ · Makes 20 · A win pays +10",
        "Make it 7♠ · Busts · Costs 10",
        "Make it 8♠ · Busts · Costs 10",
        "Under the deck · 26 of 48 bust · A win: +10 to +17.5",
        "Leave it 6♠ · Makes 21 · A win pays +15",
    ]
    game.press("1", "T", "H", "S")
    assert game.status == "19 beats 17, +17.5"


def test_a_run_shows_its_own_bends_after_the_game_has_retuned_or_dropped_them(dealt):
    game = dealt("KS 9S QS 8S", boons=("denial", "bloodlust"))
    retuned = replace(BOONS["denial"], effects=[BOONS["denial"].effects[0]._replace(times=9)])
    BOONS["denial"] = retuned
    del BOONS["bloodlust"]
    game.press("S", "Return", "Return", "S")
    assert game.page.ledger.tally.area.accessibleDescription() == (
        "This round: Win at 1:1 · Forgotten boon +1 stake · Denial ×2: +40."
    )
    assert game.page.slots.slots[1].note == "Gathered: 2"
    assert faults(game.page) == []
    game.press("B")
    assert "Pays ×2." in game.text()
    assert game.text().count("The gods no longer grant this") == 1


def test_the_bet_is_forecast_and_its_largest_is_named_truly(dealt):
    game = dealt("KS 9S QD 8S", boons=("first-blood",))
    game.press("S", "Return")
    game.click("Maximum")
    assert sums(game) == {"A plain win": [100, 250], "A plain loss": [-100]}
    game.press("1", "0", "1", "Return")
    assert "The largest bet in this trial is 100." in game.text()


def test_a_champions_rule_is_in_view_and_explains_a_refusal(dealt):
    game = dealt("KS 9S 5D 8S", champion="KH")
    assert "You cannot stand on less than 17." in game.text()
    game.press("S")
    assert toast(game) == "You cannot stand on less than 17."
    game.click("Split")
    assert toast(game) == "This hand cannot split."
    assert saved_run(game).stage is Stage.HAND


@pytest.mark.parametrize(
    ("champion", "words"), [("KC", "busts only above 22"), ("QH", "wins ties"), ("KD", "chases")]
)
def test_the_lettering_follows_the_champion(champion, words):
    assert words in table_lettering(rules(fixed_run(champion=champion)))[1]


@pytest.mark.parametrize(
    ("boon", "cards", "keys", "status"),
    [
        ("sleight", "KS 9S 6D 8S", "R", "Surrendered, free"),
        ("flawless", "KS 9S AD 8S", "", "Blackjack, +45"),
    ],
)
def test_a_result_is_true_under_boons(dealt, boon, cards, keys, status):
    game = dealt(cards, boons=[boon])
    game.press(*keys)
    assert game.status == status


def test_boons_and_the_deck_can_be_read_in_mid_hand(dealt):
    game = dealt("KS 9S 6D 8S", boons=("denial",))
    for _ in range(30):
        if game.page.slots.caption.isVisible():
            break
        game.press("Tab")
    assert game.page.slots.caption.text() == f"Denial: {bend_text(BOONS['denial'].bend)}"
    game.press("B")
    assert bend_text(BOONS["denial"].bend) in game.text()
    game.press("B", "V")
    assert "52 cards · 13 ♥ hearts" in game.text()


def test_a_restart_in_mid_round_returns_to_the_same_twist(dealt, open_game):
    game = dealt("KS 9S 5H 8S 6S", god="tzeentch")
    game.press("F")
    picture = game.picture
    game.close()
    game = open_game()
    assert game.picture == picture
    assert game.button("Make it 5♠ · Makes 20 · A win pays +10")
    game.click("Lobby")
    game.click("Sit down at the Pontoon table")
    game.press("Return")
    game.close()
    game = open_game()
    assert not isinstance(game.page, TrialScreen | LobbyScreen), "the table's round comes first"


def test_a_move_that_cannot_be_saved_is_not_made(dealt):
    game = dealt("KS 9S QS 8S")
    game.context.database.rows("PRAGMA query_only = ON")
    game.press("F")
    assert "could not be saved" in game.text()
    game.context.database.rows("PRAGMA query_only = OFF")
    game.press("Return")
    assert game.status == "Your 20 against 9: win +10, lose −10."
    game.press("F")
    assert saved_run(game).record.powers == 1
