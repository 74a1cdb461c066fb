"""A profile's ramp, and their edits to the indices."""

import pytest

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import ASCENSION, CASINO, CHAOS, casino
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Index, Standard
from chaos_blackjack.records.method import USUAL_RAMPS, IndexChoice, Method
from chaos_blackjack.records.ramp import Ramp


def test_a_ramp_bets_from_each_count_upwards():
    ramp = Ramp.parse(" +3:80, −1:0  1:10 ")
    assert str(ramp) == "-1:0 1:10 3:80"
    assert [ramp.bet(count) // CHIP for count in (-5, 0, 1, 2, 3, 9)] == [0, 0, 10, 10, 80, 80]


@pytest.mark.parametrize(
    "text", ["-1:10,2:1000", "-1:10;+2:1000;", "-1: 10, 2 : 1,000", "-1:10,2:1,000"]
)
def test_a_ramp_is_read_as_people_punctuate_it(text):
    assert str(Ramp.parse(text)) == "-1:10 2:1000"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "needs a count and a bet"),
        ("1:10 2-40", "not '2-40'"),
        ("1:10,5", "not '1:10,5'"),
        ("1:-5", "not '1:-5'"),
        ("1.5:10", "not '1.5:10'"),
        ("1:10 +1:20", "the count 1 twice"),
        ("1:0", "never bets"),
        ("100:5", "2 digits at most"),
        ("1:" + "9" * 5000, "9 digits at most"),
        ("1:10 " * 21, "20 steps at most"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_ramp_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidInputError, match=cause):
        Ramp.parse(text)


@pytest.mark.parametrize(
    ("rules", "wanted"),
    [(CASINO, Standard.INDICES), (CHAOS, Standard.CHART), (ASCENSION, Standard.PERFECT)],
)
def test_a_standard_falls_to_what_the_table_has(rules, wanted):
    assert Method(Standard.INDICES).standard_at(rules) is wanted
    assert Method(Standard.PERFECT).standard_at(rules) is Standard.PERFECT


def test_only_an_untouched_ramp_follows_the_system():
    assert Method().with_system(System.KO).ramp == USUAL_RAMPS[System.KO]
    own = Ramp.parse("1:5 2:50")
    assert Method(ramp=own).with_system(System.KO).ramp == own


def test_edits_belong_to_one_set_of_rules_and_one_system():
    computed = tuple(Index(total, 10, Move.STAND, 0, Move.HIT) for total in ("16", "15"))
    mine = computed[0]._replace(count=2)
    choices = [IndexChoice(mine, True), IndexChoice(computed[1], False)]
    method = Method().with_choices(CASINO, computed, choices)
    assert method.in_force(casino(penetration=50), computed) == (mine,)
    assert method.in_force(casino(decks=2), computed) == computed
    assert method.with_system(System.ZEN).in_force(CASINO, computed) == computed
    assert method.with_choices(CASINO, computed, []) == Method()
