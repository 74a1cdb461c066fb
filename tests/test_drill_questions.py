"""What the drills deal, and how they read an answer."""

from random import Random

import pytest

from chaos_blackjack.engine.cards import DECK
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON, casino
from chaos_blackjack.game.drills import hands
from chaos_blackjack.game.drills.counts import Countdown, Counting, part_shoe
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.advice import Section, chart_cell
from chaos_blackjack.odds.counting import System, running_count
from chaos_blackjack.odds.indices import Index
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.records.drills import Drill
from chaos_blackjack.words.drills.counts import true_count_working
from chaos_blackjack.words.drills.numbers import Quantity


def cell_of(seen):
    return chart_cell(seen.rules, seen.hand.cards, seen.up, Move.SPLIT in seen.moves)


@pytest.mark.parametrize("rules", [CHAOS, PONTOON, CASINO, casino(decks=1, hole_card=False)])
def test_every_cell_of_the_chart_is_dealt_a_hand_of_its_own(rules):
    chart, chance = solver.strategy_chart(rules), Random(1)
    spots = hands.cell_weights(chart, Drill.CHART)
    for spot in spots:
        seen = hands.deal_cell(rules, chart, spot, chance)
        assert cell_of(seen) == spot
        assert len(seen.moves) > 1
    # One deck has no fifth card to show against four of a kind.
    assert len(chart.rows) * 10 - len(spots) == (2 if rules is PONTOON else 0)


def test_a_third_card_sometimes_asks_for_the_fallback():
    chart, chance = solver.strategy_chart(CASINO), Random(1)
    spot = cell_of(situation(CASINO, "A 7", "4"))
    dealt = [hands.deal_cell(CASINO, chart, spot, chance) for _hand in range(40)]
    assert {Move.DOUBLE in seen.moves for seen in dealt} == {True, False}
    assert {cell_of(seen) for seen in dealt} == {spot}


def test_the_three_parts_make_up_the_chart():
    chart = solver.strategy_chart(CASINO)
    for drill, section in zip((Drill.HARD, Drill.SOFT, Drill.PAIRS), Section, strict=True):
        assert {chart.rows[row].section for row, _up in hands.cell_weights(chart, drill)} == {
            section
        }


def test_games_share_a_cells_memory_only_where_they_share_its_answer():
    def topic(rules, hand, up):
        return hands.cell_topic(solver.strategy_chart(rules), cell_of(situation(rules, hand, up)))

    hitting = casino(hits_soft_17=True)
    assert topic(CASINO, "T 3", "2") == topic(hitting, "T 3", "2") != topic(CASINO, "T 3", "3")
    assert topic(CASINO, "6 5", "A") != topic(hitting, "6 5", "A")


@pytest.mark.parametrize(
    "index",
    [
        Index("16", 10, Move.STAND, 0, Move.HIT),
        Index("TT", 6, Move.SPLIT, 4, Move.STAND),
        Index("A8", 6, Move.DOUBLE, 1, Move.STAND),
        Index("any", 1, Move.INSURE, 3, Move.DECLINE),
    ],
)
def test_a_flashcard_offers_its_two_moves_on_both_sides_of_the_index(index):
    chance = Random(1)
    seen = hands.deal_index(CASINO, index, chance)
    assert (set(seen.moves), seen.up.value) == ({index.move, index.otherwise}, index.up)
    assert {index.count - 1, index.count} <= {hands.count_near(index, chance) for _ask in range(40)}


@pytest.mark.parametrize("penetration", [0, 75])
def test_the_counted_shoe_is_shuffled_at_the_cut_card(penetration):
    counting, gone = Counting(casino(decks=2, penetration=penetration), System.KO, Random(1)), []
    while len(gone) < 78:
        counting.deal()
        gone += counting.cards
        assert counting.answer(-4 + running_count(gone, System.KO))
    counting.deal()
    assert counting.fresh
    assert counting.running == -4 + running_count(counting.cards, System.KO)


@pytest.mark.parametrize("system", System)
@pytest.mark.parametrize("at_once", [1, 2, 3])
def test_a_countdown_shows_the_deck_but_for_the_cards_held_back(system, at_once):
    deck, shown = Countdown(system, at_once, Random(1)), []
    while deck.left:
        shown += (turned := deck.turn())
        assert len(turned) == at_once
    assert sorted(map(str, shown + deck.held)) == sorted(map(str, DECK))
    assert deck.running == running_count(shown, system)
    assert len({Countdown(system, at_once, Random(seed)).running for seed in range(30)}) > 4


@pytest.mark.parametrize(
    "rules", [casino(decks=1, penetration=50), casino(decks=8, penetration=90)]
)
def test_a_tray_is_never_past_the_cut_card(rules):
    chance, whole = Random(1), rules.decks * 52
    for in_halves in (False, True) * 20:
        unseen = part_shoe(rules, System.ZEN, chance, in_halves).unseen
        assert 0 < whole - unseen <= whole * rules.cut_percent / 100
        assert not in_halves or unseen % 26 == 0


def test_the_working_shows_each_true_count_that_is_accepted():
    assert true_count_working(-1, 260) == "−1 ÷ 5 = −0.20, rounded down to −1."
    assert true_count_working(6, 110).splitlines() == [
        "+6 ÷ 2 = +3.00, rounded down to +3.",
        "+6 ÷ 2.12 = +2.83, rounded down to +2.",
    ]


@pytest.mark.parametrize(
    ("quantity", "text", "number"),
    [
        (Quantity.COUNT, "+3", 3),
        (Quantity.COUNT, " −20 ", -20),
        (Quantity.DECKS, "2,5", 2.5),
        (Quantity.DECKS, ".5", 0.5),
    ],
)
def test_an_answer_is_read(quantity, text, number):
    assert quantity.read(text) == number


@pytest.mark.parametrize(
    ("quantity", "text", "cause"),
    [
        (Quantity.COUNT, " ", "nothing is typed"),
        (Quantity.COUNT, "-", "“-” is not a number"),
        (Quantity.COUNT, "nan", "“nan” is not a number"),
        (Quantity.COUNT, "1.5", "a whole number"),
        (Quantity.COUNT, "1000", "beyond 999"),
        (Quantity.COUNT, "9" * 5000, "8 characters at most"),
        (Quantity.DECKS, "2.3", "nearest half"),
        (Quantity.DECKS, "0", "from 0.5 to 8"),
        (Quantity.DECKS, "9", "from 0.5 to 8"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_answer_is_refused_with_its_cause(quantity, text, cause):
    with pytest.raises(InvalidInputError, match=cause):
        quantity.read(text)
