import subprocess
import sys
from dataclasses import replace
from itertools import combinations_with_replacement, product

import pytest

from chaos_blackjack.engine.cards import DECK, RANKS, parse_cards
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.hand import best_total
from chaos_blackjack.engine.legal import hand_moves
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON, casino
from chaos_blackjack.odds.advice import Section, chart_cell, cost
from chaos_blackjack.odds.counting import running_count, tag, true_count
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.odds.solver import advise, best_strategy, strategy_chart
from chaos_blackjack.records.grading import Grade
from chaos_blackjack.storage.codec import decode, encode
from chaos_blackjack.words.charts import row_label
from chaos_blackjack.words.coach import percent
from chaos_blackjack.words.reasons import explain


def test_a_mistake_costs_the_gap_to_the_best_move():
    advice = advise(situation(CHAOS, "K 6", "7"))
    assert cost(advice, Move.HIT) == 0
    assert cost(advice, Move.STAND) == pytest.approx(0.48332442 - 0.338277146)
    with pytest.raises(IllegalMoveError, match="cannot double"):
        cost(advice, Move.DOUBLE)


@pytest.mark.parametrize(
    ("rules", "hand", "up", "words"),
    [
        (CHAOS, "K 6", "7", ["busts you 59%", "hitting loses 34%", "standing loses 48%"]),
        (CHAOS, "7 4", "6", ["No card can bust you", "hitting gains 51%", "standing loses 14%"]),
        (CHAOS, "A K", "6", ["21 ends the turn"]),
        (
            CASINO,
            "T 3",
            "2",
            ["dealer to bust, which wins 35% of the time and loses 65%", "standing loses 30%"],
        ),
        (CASINO, "6 4", "9", ["One card makes 18 or better 54%", "doubling gains 15%"]),
        (CASINO, "A A", "6", ["from an Ace", "splitting gains 68%", "doubling gains 19%"]),
        (CASINO, "T 6", "J", ["surrendering loses 50%", "hitting loses 53%"]),
        (CASINO, "A 7", "2", ["standing gains 12.4%", "doubling gains 12.1%"]),
        (CASINO, "3 2", "6", ["keeping 5 wins 43%", "hitting gains 0.2%"]),
        (PONTOON, "A 2 3 5", "9", ["Any card makes a five-card trick, paying 3:1", "sticking"]),
        (PONTOON, "2 3 4 5", "T", ["five-card trick, paying 3:1, 51% of the time"]),
        (replace(CHAOS, stand_from=15), "T 3", "6", ["may not stand on less than 15"]),
    ],
)
def test_the_reason_is_one_sentence_with_this_hands_figures(rules, hand, up, words):
    sight = situation(rules, hand, up)
    sentence = explain(Grade.of(sight, advise(sight)))
    assert [word for word in words if word not in sentence] == []
    assert sentence.endswith(".")
    assert ". " not in sentence


@pytest.mark.parametrize(
    ("rules", "hand", "seen", "best", "words"),
    [
        (CASINO, "9 7", "", Move.DECLINE, "96 of the 309 unseen cards"),
        (casino(decks=1), "9 7", "", Move.DECLINE, "fewer than the 1 in 3"),
        (casino(decks=1), "9 7", "2", Move.DECLINE, "exactly the 1 in 3"),
        (casino(decks=1), "9 7", "2 3", Move.INSURE, "more than the 1 in 3"),
        (CASINO, "A K", "", Move.DECLINE, "even money gains 100.0% of the stake"),
        (casino(blackjack_pays="6:5"), "A K", "", Move.DECLINE, "insuring gains 79.2%"),
    ],
)
def test_the_reason_for_insurance(rules, hand, seen, best, words):
    sight = situation(rules, hand, "A", seen)._replace(moves=(Move.INSURE, Move.DECLINE))
    advice = advise(sight)
    assert advice.best is best
    assert words in explain(Grade.of(sight, advice))


def test_a_percentage_never_hides_a_possibility():
    chances = (0, -1e-17, 0.001, 0.256, 0.999, 1)
    assert list(map(percent, chances)) == ["0%", "0%", "under 1%", "26%", "over 99%", "100%"]


def drawn(chart, section, cards=0):
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}
    return {
        row_label(row): "".join(letters[cell.move] for cell in row.cells)
        for row in chart.rows
        if (row.section, row.cards) == (section, cards)
    }


def test_the_casino_chart_is_the_well_known_basic_strategy():
    chart = strategy_chart(CASINO)
    assert drawn(chart, Section.HARD) == {
        **dict.fromkeys("45678", "HHHHHHHHHH"),
        "9": "HDDDDHHHHH",
        "10": "DDDDDDDDHH",
        "11": "DDDDDDDDDH",
        "12": "HHSSSHHHHH",
        "13": "SSSSSHHHHH",
        "14": "SSSSSHHHHH",
        "15": "SSSSSHHHRH",
        "16": "SSSSSHHRRR",
        **dict.fromkeys(("17", "18", "19", "20"), "SSSSSSSSSS"),
    }
    soft, pairs = drawn(chart, Section.SOFT), drawn(chart, Section.PAIR)
    assert (soft["17"], soft["18"], soft["19"]) == ("HDDDDHHHHH", "SDDDDSSHHH", "SSSSSSSSSS")
    assert (pairs["9,9"], pairs["4,4"], pairs["A,A"]) == ("PPPPPSPPSS", "HHHPPHHHHH", "P" * 10)
    row, column = chart_cell(CASINO, parse_cards("AS 7H"), *parse_cards("4D"))
    assert chart.rows[row].cells[column] == (Move.DOUBLE, Move.STAND)


def test_the_chart_follows_the_options():
    hard = drawn(strategy_chart(casino(hits_soft_17=True, surrender=False)), Section.HARD)
    assert (hard["11"], hard["16"]) == ("DDDDDDDDDD", "SSSSSHHHHH")


def test_the_pontoon_chart_counts_cards():
    chart = strategy_chart(PONTOON)
    assert drawn(chart, Section.SOFT, 4)["21"] == "H" * 10
    assert drawn(chart, Section.SOFT, 2)["21"] == "S" * 10
    assert not drawn(chart, Section.PAIR)


@pytest.mark.parametrize("rules", [CHAOS, PONTOON, CASINO], ids=lambda rules: rules.table)
def test_every_open_hand_has_its_cell(rules):
    chart, up = strategy_chart(rules), DECK[-1]
    for size in range(2, 6):
        for cards in combinations_with_replacement(DECK[: len(RANKS)], size):
            total, soft = best_total(card.value for card in cards)
            place = chart_cell(rules, cards, up, may_split=False)
            if total + rules.ends_turn_on_21 > 21 or size == rules.trick_cards:
                assert place is None
            else:
                row = chart.rows[place[0]]
                assert (row.total, row.section is Section.SOFT) == (total, soft)
                assert chart.ups[place[1]] == 1


def test_a_pair_has_the_cell_of_its_value():
    row, _ = chart_cell(CASINO, parse_cards("KS TH"), DECK[0])
    assert row_label(strategy_chart(CASINO).rows[row]) == "10,10"


@pytest.mark.parametrize("rules", [CHAOS, PONTOON, CASINO], ids=lambda rules: rules.table)
def test_the_strategy_plays_the_coachs_move(rules):
    strategy = best_strategy(rules)
    for hand in [*combinations_with_replacement("A2479K", 2), "A23", "448", "2258"]:
        for up in "36TA":
            sight = situation(rules, " ".join(hand), up)
            assert strategy.move(sight.hand, sight.up, sight.moves) is advise(sight).best


def test_the_strategy_plays_the_coachs_move_after_a_split():
    strategy = best_strategy(CASINO)
    for pair, second, up in product("2478", "2348TA", "26T"):
        sight = situation(CASINO, f"{pair} {second}", up, seen=pair)
        hand = sight.hand._replace(split=True)
        sight = sight._replace(hand=hand, hands=4, moves=hand_moves(hand, CASINO, sight.purse, 4))
        assert strategy.move(hand, sight.up, sight.moves) is advise(sight).best


@pytest.mark.parametrize("rules", [CHAOS, PONTOON, CASINO], ids=lambda rules: rules.table)
def test_the_answers_survive_being_stored(rules):
    sight = situation(rules, "A A", "6")
    for value in (sight, advise(sight), strategy_chart(rules)):
        assert decode(encode(value, type(value)), type(value)) == value


def test_the_hi_lo_count():
    assert [tag(card) for card in DECK[:13]] == [1] * 5 + [0] * 3 + [-1] * 5
    assert running_count(DECK) == 0
    assert running_count(parse_cards("2S 6H 5D 8C KD")) == 2
    assert (true_count(6, 156), true_count(-3, 26), true_count(0, 0)) == (2, -6, 0)


def test_what_the_window_imports_leaves_numpy_unloaded():
    code = (
        "import sys, chaos_blackjack.cli.simulate\n"
        "from chaos_blackjack.odds import advice, counting, situation, strategy\n"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_solver_starts_no_threads(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "8")
    code = "import os, chaos_blackjack.odds.solver; print(len(os.listdir('/proc/self/task')))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "1\n"
