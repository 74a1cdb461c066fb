"""The hand calculator in the real window."""

import pytest
from PySide6.QtCore import Qt

from chaos_blackjack import hand_odds
from chaos_blackjack.engine.cards import spaced

NEARLY_ALL = "2222 3333 4444 5555 666 7777 8888 9999"


@pytest.fixture
def game(open_game):
    game = open_game("chaos")
    game.context.navigator.show_study()
    game.click("Calculator")
    return game


def ask(game, table, hand, up, seen=""):
    page = game.page
    page.game.setCurrentIndex(page.game.findText(table, Qt.MatchFlag.MatchContains))
    page.game.activated.emit(page.game.currentIndex())
    for field, text in ((page.hand, hand), (page.up, up), (page.seen, seen)):
        field.setText(text)


def values(game, qtbot):
    qtbot.waitUntil(game.page.figures.isVisible, timeout=30_000)
    return {worth.move.lower(): worth.value for worth in game.page.figures.values.rows}


def test_a_typed_hand_gets_the_solver_s_figures_and_its_count(game, qtbot):
    assert "Type your hand" in game.text()
    ask(game, "Casino table", "", "")
    for text in ("t6", "k", "55 4h 2"):
        game.type(text)
        game.press("Tab")
    wanted = hand_odds("casino", "T 6", "K", seen="5 5 4 2")["moves"]
    assert values(game, qtbot) == pytest.approx(wanted, abs=1e-6)
    assert "305 cards unseen · Hi-Lo +3 · true 0" in game.text()
    game.press("Esc")
    assert game.button("Calculator")


def test_insurance_is_asked_about_only_under_an_ace(game, qtbot):
    ask(game, "Casino table", "9 9", "A")
    game.click(game.page.insuring)
    assert len(values(game, qtbot)) == 2
    game.page.up.setText("9")
    assert "split" in values(game, qtbot)
    assert not game.page.insuring.isEnabled()


def test_bad_input_names_its_cause_and_hides_the_old_figures(game, qtbot):
    ask(game, "Casino table", "T 6", "5")
    values(game, qtbot)
    for *asked, cause in (
        ("Casino table", "16", "5", "", "'16' is not a card"),
        ("Casino table", "T", "5", "", "at least two cards, not 1"),
        ("Casino table", "T 6", "5 5", "", "one card, not 2"),
        ("Casino table", "T 6 9", "5", "", "bust on 25"),
        ("Casino table", "T 6", "5", "5" * 24, "25 are given, but a shoe of 6 decks holds 24"),
        ("Chaos table", "AS AS", "5", "", "AS is given 2 times"),
        ("Pontoon table", "22233", "5", "", "five-card trick"),
        ("Chaos table", "T 6", "T", f"{NEARLY_ALL} {'T' * 14}", "to finish the round: 4 unseen"),
        ("Casino table", "6 6", "A", NEARLY_ALL * 6 + "6666" + "A" * 23, "natural"),
    ):
        ask(game, *asked)
        assert cause in game.page.note.text()
        assert not game.page.figures.isVisible()


def test_cards_typed_together_are_taken_apart_and_other_words_left_whole():
    assert spaced("a7, 1010 k♠qh 16 T6x") == "A 7 10 10 KS QH 16 T6x"
