"""Every drill, in the real window."""

from random import Random

import pytest
from driver import seat_people

from chaos_blackjack.controllers.drills import DrillsController
from chaos_blackjack.engine.cards import DECK
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON, casino
from chaos_blackjack.game import drills
from chaos_blackjack.game.drills import Counting
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.advice import chart_cell, chart_lines
from chaos_blackjack.odds.counting import count_of, running_count
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.records.drills import Drill
from chaos_blackjack.records.settings import CoachMode
from chaos_blackjack.words.actions import MOVE_ACTIONS
from chaos_blackjack.words.coach import count_text

PATIENCE = 30_000


@pytest.fixture
def game(open_game, folders):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Study")
    game.click("Drills")
    return game


@pytest.fixture
def verdict(qtbot):
    def verdict(game):
        qtbot.waitUntil(game.page.proceed.isVisible, timeout=PATIENCE)
        game.settle()
        return game.page.verdict.text()

    return verdict


def controller(game):
    return game.page.findChild(DrillsController)


def test_each_hand_drill_marks_keys_and_clicks_with_nothing_at_stake(game, verdict):
    for tab, soft, pair in (("Hard", False, False), ("Soft", True, False), ("Pairs", None, True)):
        game.click(tab)
        seen = controller(game).seen
        assert soft in (None, seen.hand.soft)
        assert (Move.SPLIT in seen.moves) is pair
        assert game.page.spread.rows[1].cards == seen.hand.cards
        game.press("Return", "Y", *[MOVE_ACTIONS[solver.advise(seen).best].default] * 3)
        assert (verdict(game), game.page.score.text()) == ("Right", "1 of 1 right")
        game.press("Return")
        assert not game.page.figures.isVisible()
        advice = solver.advise(controller(game).seen)
        worst = min(advice.values, key=lambda entry: entry.value).move
        game.click(worst.capitalize())
        assert (verdict(game), game.page.score.text()) == ("Not quite", "1 of 2 right")
        assert f"{advice.best.capitalize()} was better than {worst.capitalize()}" in game.text()
    assert (game.purse(), game.history()) == (500, [])
    assert game.context.database.rows("SELECT * FROM decisions") == []
    game.press("Escape")
    assert game.button("Drills")


def test_the_charts_move_counts_where_the_cards_make_an_exception(game, verdict, monkeypatch):
    monkeypatch.setattr(drills, "deal_hand", lambda *_: situation(CASINO, "T 2", "4"))
    game.click("Soft")
    game.press("S")
    assert verdict(game) == "Right"
    assert "Hit was better than Stand on 12 against 4" in game.text()


def test_another_tables_rules_and_its_chart(game, qtbot):
    game.page.table.setFocus()
    game.press("Up")
    assert controller(game).seen.rules == PONTOON
    assert game.button("Stick")
    game.press("C")
    qtbot.waitUntil(lambda: game.dialog.chart.chart is not None, timeout=PATIENCE)
    seen = controller(game).seen
    assert game.dialog.chart.lit == chart_cell(PONTOON, seen.hand.cards, seen.up)


@pytest.mark.parametrize("rules", [CHAOS, PONTOON, CASINO, casino(decks=1)])
def test_the_drills_reach_every_line_of_the_chart(rules):
    chance, lines, reached = Random(1), chart_lines(rules), set()
    for drill in (Drill.HARD, Drill.SOFT, Drill.PAIRS)[: 2 + (rules.max_hands > 1)]:
        for _ in range(900 if rules.trick_cards else 300):
            seen = drills.deal_hand(drill, rules, chance)
            line = lines[chart_cell(rules, seen.hand.cards, seen.up)[0]]
            assert drill.startswith(line[0])
            assert len(seen.moves) > 1
            reached.add(line)
    # Two cards that make these totals are a pair.
    assert {line[:2] for line in set(lines) - reached} <= {("hard", 4), ("hard", 20), ("soft", 12)}


def test_the_count_is_kept_by_typing_and_by_clicking(game):
    def shown():
        return [card for row in game.page.spread.rows for card in row.cards]

    game.press("Ctrl+4")
    count = running_count(shown())
    game.type(str(count))
    game.press("Return")
    assert game.page.verdict.text() == "Right"
    game.press("Return")
    assert len(shown()) == 4
    change = running_count(shown())
    for _ in range(abs(change)):
        game.click("+1" if change > 0 else "−1")
    game.click("Check")
    assert game.page.score.text() == "2 of 2 right · 2 in a row"
    game.click("Next")
    count += change + running_count(shown())
    game.type("-40")
    game.press("M", "Return")
    assert game.context.settings.value.muted
    assert game.page.status.text() == f"The running count is {count_text(count)}, not −40."


def test_the_counted_shoe_is_shuffled_at_the_cut_card():
    counting, gone = Counting(casino(decks=1), Random(1)), []
    while len(gone) < 39:
        counting.deal()
        gone += counting.cards
        assert counting.answer(running_count(gone))
    assert len(set(gone)) == len(gone) == len(DECK) - counting.unseen
    counting.deal()
    assert (counting.fresh, counting.before) == (True, 0)


def test_the_true_count_of_a_stored_decision():
    seen = situation(casino(decks=1), "2 3", "4", "5 6 K 8")
    assert count_of(seen) == 4


def test_mistakes_come_back_dearest_first_until_they_are_mended(
    open_game, qtbot, frozen_clock, verdict
):
    cards = "TS TD 9H 9C  TH 9S 6D 8C  KS 6C QH 7D KD  5S 9D 4H 8D"
    game = open_game("casino", cards, coach=CoachMode.OFF, prompts=False)
    for key in ("Return", "S", "Return", "Return", "S", "Return", "Return", "H", "Escape"):
        frozen_clock.now += 1
        game.press(key)
    game.press("Return")
    judged = "SELECT count(cost) FROM decisions"
    qtbot.waitUntil(lambda: game.context.database.rows(judged) == [(3,)], timeout=PATIENCE)

    def asked():
        return game.page.status.text()

    game.click("Study")
    game.click("Drills")
    game.click("My mistakes")
    assert asked() == "You have 10,10 against 6. What is best?"
    assert "The true count was" in game.text()
    game.press("P")
    assert verdict(game) == "Not quite"
    assert "This one will come back." in game.text()
    game.press("Return")
    assert asked() == "You have 16 against 9. What is best?"
    game.press("R")
    assert verdict(game) == "Right"
    assert "This one is mended." in game.text()
    game.close()
    game = open_game()
    game.click("Study")
    game.click("Drills")
    game.click("My mistakes")
    assert asked() == "You have 10,10 against 6. What is best?"
    game.press("S")
    verdict(game)
    game.press("Return")
    assert asked() == "No mistakes are waiting."
