"""The shrine, by keys and clicks. Prices and entries are read from the rules, never pinned."""

from itertools import count

import pytest
from driver import seat_people
from fitting import faults
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel
from run_driver import at_shrine, click_card, give, put_run, saved_run, stocked, turn_to

from chaos_blackjack.campaign import shrine as prices
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.deck import FEWEST_CARDS, MOST_CARDS, with_swap
from chaos_blackjack.campaign.doors import doors
from chaos_blackjack.campaign.hints import Hint
from chaos_blackjack.campaign.legal import fault
from chaos_blackjack.campaign.marks import MARKS
from chaos_blackjack.campaign.run import Act, Alter, Buy, Stage, Take
from chaos_blackjack.campaign.steps import step
from chaos_blackjack.campaign.trials import terms, upcoming_champion
from chaos_blackjack.engine.cards import CARDS, Card, Mark, Suit
from chaos_blackjack.engine.effects import Change, Edits, Term
from chaos_blackjack.engine.money import chips_text
from chaos_blackjack.engine.standing import SPAWNING
from chaos_blackjack.gods import God
from chaos_blackjack.views import theme
from chaos_blackjack.views.ascension.key_tag import KeyTag
from chaos_blackjack.views.ascension.shrine import ShrineScreen, Step
from chaos_blackjack.views.widgets import sentence
from chaos_blackjack.words.bends import bend_name, bend_text, short_name
from chaos_blackjack.words.runs import hint_text

OWN = tuple(id for id, boon in BOONS.items() if boon.god is God.KHORNE and not boon.ally)
RIVALS = next(id for id, boon in BOONS.items() if boon.god is God.KHORNE.rival)
OFFERS = OWN[:3]
HABITS = ["Return", *"100", "Return", *"2345", "Return", "Space", *"HSDPRYCF", "Return", "Space"]


@pytest.fixture
def visit(open_game, folders, monkeypatch):
    monkeypatch.setattr("chaos_blackjack.controllers.burst_guard.monotonic", count().__next__)

    def visit(run):
        seat_people(folders, "Ann")
        put_run(folders, run)
        game = open_game()
        game.click("Continue")
        return game

    return visit


def later(**state):
    """A shrine with everything in stock, and the spoils for it."""
    return stocked(at_shrine(**{"trial": 3, "spoils": 99} | state), "KC")


def toast(game):
    labels = game.window.findChildren(QLabel)
    return "".join(x.text() for x in labels if x.parent() is game.window and x.isVisible())


def steps_shown(game):
    return [each for each, tab in game.page.steps.tabs.items() if tab.isVisible()]


def test_a_first_shrine_has_only_boons_and_enter_takes_none(open_game, folders):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Begin")
    game.press("Return", "Return", "N")
    assert isinstance(game.page, ShrineScreen)
    assert (saved_run(game).boons, steps_shown(game), game.page.step) == ((), [], Step.BOONS)
    assert toast(game) == "Take a boon or skip them first."
    game.press("1", "T")
    assert (len(saved_run(game).boons), game.page.step) == (1, Step.DECK)


def test_every_command_of_the_shrine_can_be_given_and_is_saved(visit):
    run = later(offers=OFFERS, corruption=1)
    game = visit(run)
    for choose in (
        lambda run: Act.REROLL,
        lambda run: Act.PURIFY,
        lambda run: Take(run.offers[0].id),
        lambda run: Act.BIND,
        lambda run: Alter(Change.COPY, run.deck[5]),
        lambda run: Alter(Change.MARK, run.deck[6], mark=run.stock.marks[1]),
        lambda run: Alter(Change.REMOVE, run.deck[5]),
        lambda run: Alter(Change.RESUIT, run.deck[0], Suit.CLUBS),
        lambda run: Act.UNDO,
        lambda run: Buy(run.stock.wares[1].id),
        lambda run: Act.SEAL,
        lambda run: Act.BEGIN,
    ):
        give(game, command := choose(run))
        run, _ = step(run, command)
        assert saved_run(game) == run, command


@pytest.mark.parametrize("where", Step)
def test_no_step_does_anything_by_habit(visit, where):
    run = later(offers=OFFERS if where is Step.BOONS else (), corruption=2)
    game = visit(run)
    turn_to(game, where)
    game.press(*HABITS)
    assert (saved_run(game), game.page.step) == (run, where)


def test_a_selection_does_not_outlive_its_card_or_its_step(visit):
    game = visit(run := later())
    game.press("1", "N", "T", "X", "Right", "T")
    assert (saved_run(game), game.page.step) == (run, Step.DECK)


def test_full_slots_ask_which_boon_to_give_up(visit):
    held = OWN[3 : 3 + terms(at_shrine()).slots]
    game = visit(run := at_shrine(boons=held, offers=OFFERS))
    game.press("2", "T", "Esc")
    assert saved_run(game) == run
    game.press("2", "T", "2", "T")
    assert [boon.id for boon in saved_run(game).boons] == [held[0], *held[2:], OFFERS[1]]


def test_a_boon_names_the_very_cards_that_it_then_changes(visit):
    boon = next(id for id in BOONS if any(isinstance(e, Edits) for e in BOONS[id].effects))
    game = visit(run := at_shrine(offers=(boon, OFFERS[0])))
    shown, spoken = game.text(), game.page.cards[0].accessibleDescription()
    game.press("1", "T")
    changed = ", ".join(short_name(card) for card in run.deck if card not in saved_run(game).deck)
    assert changed and f" {changed}." in shown and f" {changed}." in spoken


def test_corruption_is_shown_before_it_is_taken_on(visit):
    game = visit(run := later(offers=(OFFERS[0], RIVALS), corruption=1))
    gauge, cost = game.page.corruption, prices.RIVAL_CORRUPTION
    assert f"Corruption: 1 → {1 + cost} of {SPAWNING}" in game.text()
    for key, coming in (("2", 1 + cost), ("1", 1)):
        game.press(key)
        assert (gauge.level, gauge.coming) == (1, coming)
    game.press("T", "1")
    assert gauge.coming == prices.after(saved_run(game), Act.SEAL).corruption > 1
    assert all(bend_text(half) in game.text() for half in run.stock.pact[:2])
    game.press("T")
    assert gauge.level == gauge.coming == saved_run(game).corruption > 1


@pytest.mark.parametrize(
    ("state", "where", "key", "command"),
    [
        ({"corruption": SPAWNING - 1}, Step.PACTS, "1", Act.SEAL),
        ({"corruption": SPAWNING - 1, "offers": (RIVALS,)}, Step.BOONS, "1", Take(RIVALS)),
        ({"spoils": 0, "offers": OFFERS}, Step.BOONS, "R", Act.REROLL),
        ({}, Step.DECK, "U", Act.UNDO),
        ({}, Step.OFFERINGS, "3", Act.PURIFY),
    ],
)
def test_a_refused_choice_says_why_to_a_key_a_click_and_a_reader(visit, state, where, key, command):
    game = visit(run := later(**state))
    turn_to(game, where)
    why, commands = sentence(fault(run, command)), game.page.altar.commands
    button = next(each for each in commands if commands[each] == command)
    game.press(key, "T")
    assert why and toast(game) == why
    game.window.toast("")
    game.click(button)
    assert (toast(game), saved_run(game)) == (why, run)
    assert button.accessibleDescription().startswith(why)


def test_a_marked_copy_and_a_plain_one_are_chosen_apart(visit):
    run = later()
    plain = next(card for card in run.deck if card.face == CARDS["2S"])
    run = with_swap(run, None, marked := Card("2", plain.suit, 99, Mark.ROT))
    game = visit(run)
    turn_to(game, Step.DECK)
    rot = bend_text(MARKS[Mark.ROT].bend)
    assert game.page.deck.chosen == plain and rot not in game.text()
    game.press("Down")
    assert game.page.deck.chosen == marked and rot in game.text()
    assert "2 of spades (Rotten)" in game.text()
    game.press("X", "T")
    assert (plain in saved_run(game).deck, marked in saved_run(game).deck) == (True, False)
    game.press("U", "T")
    assert (saved_run(game).deck, game.page.deck.chosen) == (run.deck, marked)


def test_prices_rise_on_the_buttons_and_the_decks_limits_are_stated(visit):
    game = visit(run := later())
    turn_to(game, Step.DECK)
    assert f"{FEWEST_CARDS} to {MOST_CARDS} cards" in game.text()
    click_card(game, run.deck[9])
    game.click(f"Copy for {prices.change_cost(run, Change.COPY)}")
    dearer = prices.change_cost(saved_run(game), Change.COPY)
    assert dearer > run.spoils - saved_run(game).spoils > 0
    assert game.button(f"Copy for {dearer}")


def test_an_offer_that_is_refused_is_not_written_in_gold(visit):
    game = visit(later())
    turn_to(game, Step.OFFERINGS)
    inks = {
        tag.isEnabled(): tag.words.palette().windowText().color().name()
        for tag in game.page.findChildren(KeyTag)
        if tag.isVisible()
    }
    assert inks == {True: theme.GOLD, False: theme.FADED}


def test_a_sold_offering_keeps_its_place_and_is_carried(visit):
    game = visit(run := later())
    turn_to(game, Step.OFFERINGS)
    game.press("1", "T", "1", "T")
    assert saved_run(game).offerings == run.stock.wares[:1]
    assert f"You carry: {bend_name(run.stock.wares[0].id)}" in game.text()


def test_each_hint_comes_on_its_own_step_and_only_once(visit, open_game):
    game = visit(later(offers=OFFERS, corruption=1))
    hints = [game.page.hint.text()]
    for keys in (["1", "T"], ["N"], ["N"], ["N"], ["3", "T", "N"]):
        game.press(*keys)
        hints.append(game.page.hint.text())
    due = (Hint.BOON, Hint.PACT, Hint.SPOILS, Hint.MARKING, Hint.CORRUPTION, Hint.BIND)
    assert hints == [hint_text(hint) for hint in due]
    game.press("2", "T")
    game.close()
    game = open_game()
    game.click("Continue")
    for _ in Step:
        assert not game.page.hint.isVisible()
        game.press("N")


def test_what_comes_next_is_told_in_full(visit):
    run = later()
    game = visit(run := run._replace(doors=doors(run)))
    now, (trial, tactics) = terms(run), upcoming_champion(run)
    figures = map(chips_text, (now.purse, now.tribute, now.min_bet, now.max_bet))
    told = (*figures, "Doors come next", f"trial {trial}", "reprieve", *map(bend_text, tactics))
    spoken = game.button("To the doors").accessibleDescription()
    assert [each for each in told if each not in game.text() or each not in spoken] == []
    game.press("Return", "T")
    assert saved_run(game).stage is Stage.DOORS


def test_a_shrine_after_an_encounter_opens_on_what_it_has(visit):
    game = visit(later(owed=None))
    assert steps_shown(game) == [each for each in Step if each is not Step.BOONS]


def test_tab_reaches_every_choice_and_the_arrows_move_along_the_steps(visit):
    game = visit(later())
    turn_to(game, Step.MARKS)
    reached = set()
    for _ in range(25):
        game.press("Tab")
        reached.add(QApplication.focusWidget())
    choices = {each for each in game.page.altar.gates if each.isVisible() and each.isEnabled()}
    assert len(choices) > 1 and choices <= reached
    game.page.steps.tabs[Step.MARKS].setFocus()
    game.press("Left", "Left")
    assert game.page.step is Step.PACTS


def test_a_restart_keeps_the_offers(visit, open_game):
    visit(run := at_shrine(offers=OFFERS, trial=3)).close()
    game = open_game()
    game.click("Continue")
    assert all(bend_text(offer) in game.text() for offer in run.offers)
    game.press("K", "T")
    assert f"Spoils: {run.spoils + prices.SKIP_SPOILS}" in game.text()


def test_a_crowded_run_fits_the_smallest_window(visit):
    run = later(boons=OWN[3:9], offers=OFFERS)
    more = run.power._replace(id="more", effects=(Term("slots", to=6),))
    run = run._replace(gifts=(more,))
    for id in range(100, 100 + MOST_CARDS - len(run.deck)):
        run = with_swap(run, None, Card("2", Suit.CLUBS, id))
    game = visit(run)
    game.window.resize(900, 500)
    for _ in Step:
        game.press("N")
        game.settle()
        assert faults(game.page) == []


@pytest.mark.parametrize("mark", MARKS)
def test_a_card_is_named_with_its_mark(mark):
    assert CARDS["KH"].marked(mark).name == f"King of hearts ({MARKS[mark].name})"


def test_a_double_click_on_a_boon_does_not_seal_the_pact_that_takes_its_place(visit):
    game = visit(run := stocked(at_shrine(trial=3, offers=OFFERS)))
    turn_to(game, Step.PACTS)
    seal = game.button("Seal the pact")
    spot = seal.mapTo(game.window, seal.rect().center())
    turn_to(game, Step.BOONS)
    QTest.mouseDClick(game.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    game.settle()
    assert game.window.childAt(spot) is seal
    assert (len(saved_run(game).boons), saved_run(game).stock.pact) == (1, run.stock.pact)


def test_what_lasts_can_be_read_from_the_shrine(visit):
    game = visit(run := later())
    game.press("1", "T", "2", "T", "B")
    lasting = (*run.stock.pact[:2], run.stock.captive)
    assert all(bend_text(bend) in game.text() for bend in lasting)
