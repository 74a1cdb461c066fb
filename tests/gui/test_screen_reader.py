"""What a screen reader hears: each announcement, and in brackets whatever takes the focus."""

import os

import pytest
from driver import seat_people
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication
from run_driver import at_doors, at_shrine, put_run, stocked

from chaos_blackjack.engine.rules import Table
from chaos_blackjack.views.ascension.shrine import Step
from chaos_blackjack.views.coach.corner import CoachCorner
from chaos_blackjack.words.bends import bend_text


@pytest.fixture
def hear(qapp, monkeypatch):
    heard = []

    def note_focus(old, new):
        if new:
            heard.append(f"[{new.accessibleName()}]")

    def hear(act, *arguments):
        qapp.processEvents()
        heard.clear()
        act(*arguments)
        qapp.processEvents()
        return list(heard)

    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda it: heard.append(it.message()))
    qapp.focusChanged.connect(note_focus)
    yield hear
    qapp.focusChanged.disconnect(note_focus)


@pytest.fixture
def lobby(open_game, folders):
    def lobby(run=None):
        seat_people(folders, "Ann")
        if run:
            put_run(folders, run)
        return open_game()

    return lobby


def described():
    return QApplication.focusWidget().accessibleDescription()


def test_a_screen_is_named_and_the_focus_goes_straight_to_its_place(lobby, hear):
    game = lobby()
    assert hear(game.click, "Study") == ["[The game to study]", "Study"]
    game.press("F1")
    assert hear(game.press, "Esc") == ["[The game to study]"]


def test_a_hint_comes_after_the_focus_has_moved(lobby, hear):
    game = lobby(at_doors())
    assert hear(game.click, "Continue") == ["[Ascension · the doors]", game.page.hint.text()]
    assert described().startswith("1: A plain trial")
    game.press("Tab")
    assert game.page.tiles[0].hasFocus()


def test_a_result_is_told_once_and_then_the_way_on(open_game, hear):
    game = open_game("chaos", "TS 9D 9H 9C", voices=False)
    game.press("Return")
    heard = hear(game.press, "S")
    assert [line for line in heard if "beats" in line] == ["Player: 19 beats 18, +10."]
    assert "Next round\nKey: Enter" in heard


def test_a_selected_choice_is_told_in_full_each_time(lobby, hear):
    run = stocked(at_shrine(trial=3, offers=("augury",), spoils=9), "KC")
    game = lobby(run)
    game.click("Continue")
    assert described().startswith("1: Take Augury")
    assert bend_text(run.offers[0]) in hear(game.press, "1")[-1]
    assert any("2: Bind the champion" in line for line in hear(game.press, "N"))
    assert game.page.step is Step.PACTS
    for _again in range(2):
        assert bend_text(run.stock.pact.mutation) in hear(game.press, "1")[-1]
    assert hear(game.press, "N")[:3] == ["[The deck]", "Deck", "2 of spades"]


def test_the_next_choices_are_told_once_after_a_boon_is_replaced(lobby, hear):
    boons = ("flawless", "headsman", "denial", "first-blood", "grimoire")
    game = lobby(stocked(at_shrine(boons=boons, trial=3, offers=("augury",), spoils=9), "KC"))
    game.click("Continue")
    game.press("1", "T", "1")
    heard = hear(game.press, "T")
    assert heard[0] == "[Ascension · the shrine]" and "2: Bind the champion" in described()
    assert "You take Augury." in heard and not any("2: Bind" in line for line in heard)


def test_tab_reads_the_gauges_as_they_now_stand(dealt):
    game = dealt("TS 9D 9H 9C")
    readings = []
    for _round in range(2):
        game.page.take_focus()
        while not game.page.ledger.hasFocus():
            game.press("Shift+Backtab")
        tribute = game.page.ledger.tribute.accessibleDescription()
        assert f"Tribute: {tribute}" in described() and "Corruption: " in described()
        readings.append(described())
        game.press("S")
    assert readings[0] != readings[1]
    game.page.take_focus()
    game.press("Tab")
    assert described().startswith("This round")


def test_a_panel_that_takes_the_focus_reads_what_it_shows(lobby, qtbot):
    game = lobby()
    game.click("Study")
    game.click("Calculator")
    game.type("T 6")
    game.press("Tab")
    game.type("T")
    qtbot.waitUntil(lambda: "Surrender" in game.text() or "busts" in game.text(), timeout=60_000)
    game.press("Tab", "Tab")
    assert "16 against" in described() and "How the dealer would finish: 17" in described()


@pytest.mark.skipif(os.name != "posix", reason="Windows is given the name itself")
def test_a_drop_down_list_says_what_it_is_for(lobby):
    assert lobby().page.host.accessibleDescription() == "Playing as"


def test_the_arrows_read_the_chart(lobby, hear, qtbot):
    game = lobby()
    game.click("Study")
    game.click("The chart")
    qtbot.waitUntil(lambda: game.dialog.chart.chart is not None, timeout=60_000)
    game.press("Tab", "Down")
    [cell] = hear(game.press, "Right")
    assert cell.startswith("Hard 9 against 3: double")
    assert game.dialog.note.text().startswith(cell)


def test_tabbing_through_the_planner_does_not_repeat_its_figures(lobby, hear, qtbot):
    game = lobby()
    game.click("Study")
    game.click("Planner")
    page = game.page
    qtbot.waitUntil(lambda: bool(page.figures) and all(page.figures), timeout=60_000)
    assert hear(page.form.finished.emit) == []
    page.tell_refused("the ramp is empty", None)
    assert "The ramp is empty." in hear(page.form.finished.emit)[0]


def test_the_planner_tells_what_an_edit_did_and_tab_reads_its_figures(lobby, hear, qtbot):
    game = lobby()
    game.click("Study")
    game.click("Planner")
    page, ramp = game.page, game.page.form.sides[0].ramp
    qtbot.waitUntil(lambda: bool(page.figures) and all(page.figures), timeout=60_000)
    ramp.setFocus()
    ramp.setText("1:10")  # as a screen reader types
    qtbot.waitUntil(lambda: "This plan loses" in game.text(), timeout=60_000)
    assert any("This plan loses" in line for line in hear(game.press, "Tab"))
    page.form.rival.setFocus()
    game.press("Tab")
    assert "N0, in rounds: Never" in described() and "Risk of ruin: 100%" in described()


def test_toggling_the_coach_or_the_log_opens_it_and_shuts_it(open_game):
    game = open_game("chaos", "TS 9D 7H 9C")
    game.press("Return")
    for name, panel in (("Coach", game.page.findChild(CoachCorner).panel), ("Log", game.page.log)):
        for shown in (True, False):
            game.button(name).toggle()
            game.settle()
            assert panel.isVisible() is shown is game.button(name).isChecked()


def test_toggling_a_switch_changes_its_setting(lobby):
    game = lobby()
    game.click("Settings")
    game.button("Reduced motion").toggle()
    game.click("Done")
    game.click("Casino options")
    game.button("Dealer hits soft 17").toggle()
    settings = game.context.settings.value
    assert settings.reduced_motion and settings.casino_options["hits_soft_17"]


def test_a_selected_row_is_the_chosen_one(lobby):
    game = lobby()
    game.click("Study")
    games = game.page.games.list
    picker = games.selectionModel()
    picker.select(games.model().index(1, 0), picker.SelectionFlag.ClearAndSelect)
    assert games.accessibleDescription().startswith("Reno double deck\n2 decks")
    game.click("Training")
    assert game.dialog.accessibleDescription().startswith("Reno double deck\n")


def test_training_tells_the_count_the_shoe_and_that_enter_bets(open_game, folders, hear):
    seat_people(folders, "Ann")
    game = open_game(cards="TS 6D 4H TC 9D")
    game.click("Study")
    game.click("Training")
    game.click(game.dialog.quick)
    game.click(game.dialog.counting)
    game.click("Sit down")
    game.press("Return")
    assert described().endswith("Cards in the shoe: 308.")
    assert "Bet 10 again\nKey: Enter" in hear(game.press, "S")
    game.page.back.setFocus()
    game.press("Tab")
    assert QApplication.focusWidget().text() == "Hi-Lo 0 · true 0"


def test_the_overview_and_a_replays_steps_are_read(lobby, hear):
    game = lobby()
    game.click("Sit down at the Pontoon table")
    game.context.settings.change(prompts=False)
    game.press("Return", "S")
    game.app.navigator.show_chronicle()
    game.page.period.setFocus()
    stops = [hear(game.press, "Tab")[0] + described().partition(":")[0] for _stop in range(4)]
    assert stops[0] == "[The figures]Hands won"
    assert stops[1].startswith("[The verdict]Khorne’s verdict")
    assert stops[3].startswith("[Luck and skill]")
    game.click("Rounds")
    game.click("Replay")
    game.press("End")
    assert hear(game.press, "Home")[-1].startswith("Step 1 of ")


def test_a_question_is_not_asked_once_its_screen_has_gone(seated, hear):
    game = seated("TS 9D 9H 9C")
    game.click("Abandon…")
    assert any("Round 1: bet" in line for line in hear(game.press, "N"))
    game.click("Abandon…")
    assert not any("Round 1: bet" in line for line in hear(game.press, "Y"))


def test_an_empty_chronicle_says_why(lobby, hear):
    game = lobby()
    why = hear(game.click, "Chronicle")[-1]
    assert "\n" in why and why in game.text()


def test_a_tables_button_in_the_lobby_speaks_for_its_whole_card(lobby):
    game = lobby()
    card = game.page.cards[Table.PONTOON]
    card.show_return(-0.028118)
    _summary, *rest = card.sit.accessibleDescription().split("\n")
    assert rest == ["Best play returns −2.81%", card.record.text(), card.seats.text()]
    assert "Tier 1 of 8 is open" in game.button("Ascension: begin").accessibleDescription()
