"""The counts, and the indices that the solver computes."""

import pytest

from chaos_blackjack.engine.cards import DECK, parse_cards
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import CASINO, CHAOS, casino
from chaos_blackjack.odds import counting, solver
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index, IndexJob, apply_indices, index_rules
from chaos_blackjack.odds.situation import situation

HIT, STAND, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = list(Move)[:7]

# Don Schlesinger's Illustrious 18 and Fab 4 (Blackjack Attack), for Hi-Lo in a shoe game.
PUBLISHED = {
    ("any", 1, INSURE): 3,
    ("16", 10, STAND): 0,
    ("15", 10, STAND): 4,
    ("TT", 5, SPLIT): 5,
    ("TT", 6, SPLIT): 4,
    ("10", 10, DOUBLE): 4,
    ("12", 3, STAND): 2,
    ("12", 2, STAND): 3,
    ("11", 1, DOUBLE): 1,
    ("9", 2, DOUBLE): 1,
    ("10", 1, DOUBLE): 4,
    ("9", 7, DOUBLE): 3,
    ("16", 9, STAND): 5,
    ("13", 2, STAND): -1,
    ("12", 4, STAND): 0,
    ("12", 5, STAND): -2,
    ("12", 6, STAND): -1,
    ("13", 3, STAND): -2,
    ("14", 10, SURRENDER): 3,
    ("15", 10, SURRENDER): 0,
    ("15", 9, SURRENDER): 2,
    ("15", 1, SURRENDER): 1,
}


def computed(rules, system):
    return {(i.hand, i.up, i.move): i.count for i in solver.indices(rules, system)}


def test_six_decks_come_within_one_of_the_illustrious_18_and_fab_4():
    found = computed(CASINO, System.HI_LO)
    assert {play: found[play] for play in PUBLISHED} == pytest.approx(PUBLISHED, abs=1)
    assert list(found)[:2] == [("any", 1, INSURE), ("16", 10, STAND)]


def test_each_system_has_indices_on_its_own_scale():
    ko, zen = computed(CASINO, System.KO), computed(CASINO, System.ZEN)
    assert ko["any", 1, INSURE] == pytest.approx(3, abs=1)
    assert -10 < ko["16", 10, STAND] < -4  # a running count that began at −20
    assert zen["any", 1, INSURE] == pytest.approx(5, abs=1)
    assert zen["16", 10, STAND] == pytest.approx(0, abs=1)


def test_indices_follow_the_rules():
    found = computed(casino(decks=2, hole_card=False, double="10-11"), System.HI_LO)
    assert {hand for hand, _up, move in found if move is DOUBLE} == {"10", "11"}
    assert SURRENDER not in {move for _hand, _up, move in found}
    assert found["11", 10, DOUBLE] > 0  # a natural would take the doubled stake too
    assert ("any", 1, INSURE) in found
    assert solver.indices(CHAOS, System.HI_LO) == ()


def test_games_that_differ_only_in_stakes_and_cut_share_the_work():
    other = casino(blackjack_pays="6:5", penetration=50, min_bet=25)
    assert solver.indices(other, System.HI_LO) is solver.indices(CASINO, System.HI_LO)


def test_working_in_steps_ends_in_the_same_indices():
    job = IndexJob(index_rules(CASINO), System.HI_LO)
    at_once = solver.indices(CASINO, System.HI_LO)
    solver._steps.cache_clear()  # or the work would be done already
    steps = [solver.work_on_indices(job) for _step in range(100)]
    assert sum(not step.done for step in steps) > 50
    assert steps[-1] == (True, at_once)


LEARNT = [
    Index("15", 10, STAND, 4, HIT),
    Index("15", 10, SURRENDER, 0, HIT),
    Index("16", 10, STAND, 0, HIT),
    Index("12", 2, STAND, 3, HIT),
    Index("66", 2, SPLIT, 5, HIT),
    Index("10", 10, DOUBLE, 4, HIT),
    Index("A8", 6, DOUBLE, 1, STAND),
    Index("any", 1, INSURE, 3, DECLINE),
]


@pytest.mark.parametrize(
    ("hand", "up", "count", "usual", "right"),
    [
        ("T 5", "K", -1, SURRENDER, HIT),
        ("T 5", "K", 5, SURRENDER, SURRENDER),
        ("T 2 3", "K", 3, HIT, HIT),
        ("T 2 3", "K", 4, HIT, STAND),
        ("T 6", "K", 2, SURRENDER, SURRENDER),
        ("8 8", "K", 2, SPLIT, SPLIT),
        ("A 5", "K", 2, HIT, HIT),
        ("6 6", "2", 2, SPLIT, HIT),
        ("6 6", "2", 3, SPLIT, STAND),
        ("6 6", "2", 5, SPLIT, SPLIT),
        ("5 5", "K", 4, HIT, DOUBLE),
        ("2 3 5", "K", 4, HIT, HIT),
        ("A 8", "6", 1, STAND, DOUBLE),
        ("T 9", "A", 3, STAND, STAND),
    ],
)
def test_playing_by_indices(hand, up, count, usual, right):
    seen = situation(CASINO, hand, up)
    assert apply_indices(LEARNT, seen.hand, seen.up, seen.moves, count, usual).move is right


@pytest.mark.parametrize(("count", "right"), [(2, DECLINE), (3, INSURE)])
def test_insuring_by_the_index(count, right):
    seen = situation(CASINO, "T 9", "A")
    chosen = apply_indices(LEARNT, seen.hand, seen.up, (INSURE, DECLINE), count, DECLINE)
    assert chosen == (right, LEARNT[-1])


@pytest.mark.parametrize(
    ("system", "running", "playing", "whole"),
    [(System.HI_LO, 3, 1, 0), (System.KO, 0, 0, 4), (System.ZEN, 6, 3, 0)],
)
def test_the_count_in_each_system(system, running, playing, whole):
    shown = parse_cards("2S 4S 5S 6S 7S 9S KS")
    seen = situation(casino(decks=2), shown[:2], shown[2], shown[3:])
    assert counting.running_count(shown, system, 2) == running
    assert counting.count_of(seen, system) == playing
    assert counting.running_count(DECK * 6, system, 6) == whole


def test_the_true_count_is_rounded_down_and_a_person_may_go_by_half_decks():
    assert counting.true_count(-1, 260) == -1
    assert counting.true_count_answers(6, 110) == {2, 3}
    assert counting.true_count_answers(6, 104) == {3}
    assert [counting.decks_answers(n) for n in (5, 64, 65, 66)] == [{0.5}, {1}, {1, 1.5}, {1.5}]
