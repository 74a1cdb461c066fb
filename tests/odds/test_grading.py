"""The right move under each standard, and what the others cost."""

import re
from itertools import combinations_with_replacement, product

import pytest

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON, casino
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import ANY_HAND, Index, Standard
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.odds.solver import advise, strategy_chart
from chaos_blackjack.records.grading import PERFECT_PLAY, Grade, Ground, Playbook, ruling
from chaos_blackjack.words.reasons import explain

HIT, STAND, DOUBLE, SPLIT = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT
INSURING = (Move.INSURE, Move.DECLINE)
H17, ONE_DECK = casino(hits_soft_17=True), casino(decks=1, surrender=False)
INDICES = (Index("16", 10, STAND, 0, HIT), Index(ANY_HAND, 1, Move.INSURE, 3, Move.DECLINE))


def by_chart(rules):
    return Playbook(Standard.CHART, strategy_chart(rules))


def by_indices(rules, system=System.HI_LO):
    return Playbook(Standard.INDICES, strategy_chart(rules), INDICES, system)


def test_hitting_14_against_a_ten_is_right_by_the_chart_whatever_the_cards():
    seen = situation(ONE_DECK, "T 4", "T", "7 7 7 6 6 5 5")
    advice = advise(seen)
    chart, perfect = Grade.of(seen, advice, by_chart(ONE_DECK)), Grade.of(seen, advice)
    assert (perfect.right, perfect.is_mistake(HIT), perfect.disputed) == (STAND, True, False)
    assert (chart.right, chart.ruling.ground, chart.disputed) == (HIT, Ground.CHART, True)
    assert (chart.cost(HIT), chart.cost(STAND)) == (0, 0)
    gap = advice.value(HIT) - advice.value(DOUBLE)
    assert chart.cost(DOUBLE) == pytest.approx(gap * seen.hand.stake)


@pytest.mark.parametrize(
    ("rules", "hand", "up", "moves", "right"),
    [
        (CASINO, "6 5", "6", None, DOUBLE),
        (CASINO, "6 5", "6", (HIT, STAND), HIT),
        (CASINO, "A 3 4", "4", None, STAND),
        (CASINO, "T 6", "T", None, Move.SURRENDER),
        (CASINO, "T 4 2", "T", None, HIT),
        (H17, "T 4 3", "A", None, STAND),
        (H17, "8 8", "A", (HIT, STAND, SPLIT), SPLIT),
        (CASINO, "8 8", "6", (HIT, STAND), STAND),
        (CASINO, "8 8", "T", (HIT, STAND, Move.SURRENDER), Move.SURRENDER),
        (CASINO, "2 2", "6", (HIT, STAND), HIT),
        (CASINO, "A A", "6", (STAND, SPLIT), SPLIT),
        (CASINO, "A K", "A", INSURING, Move.DECLINE),
        (CHAOS, "A K", "6", None, STAND),
        (PONTOON, "A K", "9", None, STAND),
        (PONTOON, "A 2 3 5", "9", None, HIT),
    ],
)
def test_the_chart_falls_back_on_what_is_offered(rules, hand, up, moves, right):
    seen = situation(rules, hand, up)
    assert ruling(seen._replace(moves=moves or seen.moves), by_chart(rules)).move is right


def test_only_an_index_or_the_exact_cards_insure():
    seen = situation(ONE_DECK, "9 7", "A", "2 3 4 5")._replace(moves=INSURING)
    books = (by_chart(ONE_DECK), by_indices(ONE_DECK), PERFECT_PLAY)
    assert [ruling(seen, book, advise(seen))[:2] for book in books] == [
        (Move.DECLINE, Ground.CHART),
        (Move.INSURE, Ground.INDEX),
        (Move.INSURE, Ground.CARDS),
    ]


def test_an_index_goes_by_the_systems_count_and_leaves_a_surrender_alone():
    seen = situation(CASINO, "T 4 2", "T")
    assert ruling(seen, by_indices(CASINO))[:4] == (STAND, Ground.INDEX, INDICES[0], 0)
    assert ruling(seen, by_indices(CASINO, System.KO))[:4] == (HIT, Ground.INDEX, INDICES[0], -20)
    rich = situation(CASINO, "T 6", "T", "2 3 4 5")
    assert ruling(rich, by_indices(CASINO)).move is Move.SURRENDER


@pytest.mark.parametrize("rules", [CHAOS, PONTOON, H17], ids=lambda rules: rules.table)
def test_off_a_fresh_shoe_the_chart_is_seldom_disputed(rules):
    hands = [*combinations_with_replacement("A2479K", 2), "A23", "448", "2258"]
    sights = [situation(rules, " ".join(hand), up) for hand, up in product(hands, "36TA")]
    disputed = [seen for seen in sights if Grade.of(seen, advise(seen), by_chart(rules)).disputed]
    assert len(disputed) < len(sights) / 10


def explained(rules, hand, up, played=None, book=None, seen=""):
    sight = situation(rules, hand, up, seen)
    return explain(Grade.of(sight, advise(sight), book or by_chart(rules)), played)


def test_hitting_17_against_6_is_compared_with_standing():
    text = explained(CASINO, "T 7", "6", HIT)
    assert text.startswith("A card busts you 69% of the time")
    assert "standing gains 1% of the stake and hitting loses 50%" in text
    assert "surrender" not in (text + explained(CASINO, "T 7", "6")).lower()


def test_the_chances_of_20_include_the_pushes():
    assert "wins 60% of the time, pushes 36% and loses 4%" in explained(CASINO, "K Q", "T")


@pytest.mark.parametrize("rules", [CHAOS, PONTOON, H17], ids=lambda rules: rules.table)
def test_every_mistake_is_compared_with_the_right_move_in_whole_chances(rules):
    doings = {HIT: "hitting", STAND: "sticking" if rules is PONTOON else "standing"}
    doings |= {DOUBLE: "doubling", SPLIT: "splitting", Move.SURRENDER: "surrendering"}
    for hand, up in product(combinations_with_replacement("A368K", 2), "26TA"):
        seen = situation(rules, " ".join(hand), up)
        grade = Grade.of(seen, advise(seen), by_chart(rules))
        for move in filter(grade.is_mistake, seen.moves):
            reason, comparison = explain(grade, move).split(": on average ")
            assert re.match(rf"{doings[grade.right]} .* and {doings[move]} ", comparison)
            chances = re.findall(r"(?:wins|pushes|loses) (\d+)%", reason)
            assert sum(map(int, chances)) == (100 if chances else 0)


def test_an_index_shows_in_the_sentence():
    assert explained(CASINO, "T 4 2", "T", HIT, by_indices(CASINO), "2 3 4 5 2 3").startswith(
        "Your index has standing from a true count of 0, and here it is +1. A card busts you"
    )
    assert explained(CASINO, "T 4 2", "T", None, by_indices(CASINO, System.KO)).startswith(
        "Your index has standing only from a running count of 0, and here it is −20."
    )
