import pytest

from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.money import CHIP, chips_text, parse_bet
from chaos_blackjack.engine.round import begin, step
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON, casino
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.engine.visibility import bust_chance, sight


def played(rules, cards, *moves, purse=100):
    state, _ = begin(rules, new_shoe(rules, 1, parse_cards(cards)), [int(purse * CHIP)])
    for command in (Bet(10 * CHIP), *moves):
        state, _ = step(state, command)
    return state


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (played(CHAOS, "8S 6D 8H TC"), "hit stand"),
        (played(PONTOON, "AS 6D KH TC"), "hit stand"),
        (played(CASINO, "8S 6D 8H TC", purse=20), "hit stand double split surrender"),
        (played(CASINO, "8S 6D 8H TC", purse=19.5), "hit stand surrender"),
        (played(CASINO, "KS 6D TH TC"), "hit stand double split surrender"),
        (played(CASINO, "2S 6D 3H TC 4D", Move.HIT), "hit stand"),
        (played(CASINO, "8S 6D 8H TC 8D", Move.SPLIT), "hit stand double split"),
        (played(casino(max_hands=2), "8S 6D 8H TC 8D", Move.SPLIT), "hit stand double"),
        (played(casino(double_after_split=False), "8S 6D 8H TC 3D", Move.SPLIT), "hit stand"),
        (played(casino(surrender=False), "TS 6D 6H TC"), "hit stand double"),
        (played(casino(double="9-11"), "5S 6D 4H TC"), "hit stand double surrender"),
        (played(casino(double="9-11"), "AS 6D 8H TC"), "hit stand surrender"),
        (played(casino(double="10-11"), "5S 6D 4H TC"), "hit stand surrender"),
        (played(casino(resplit_aces=True), "AS 6D AH TC AD", Move.SPLIT), "stand split"),
        (played(casino(resplit_aces=True), "AS 6D AH TC AD AC", Move.SPLIT, purse=29), ""),
        (played(casino(hole_card=False), "TS TD 6H AC"), "hit stand double"),
        (played(CASINO, "TS AD 6H 5C", purse=15), "insure decline"),
        (played(CASINO, "TS AD 6H 5C", purse=14.5), "hit stand surrender"),
    ],
)
def test_legal_moves(state, moves):
    assert " ".join(state.moves) == moves


def test_the_chance_of_busting_counts_the_hole_card_as_unseen():
    assert bust_chance(sight(played(CHAOS, "TS 9D 8H KC"))) == pytest.approx(37 / 49)


def test_the_chance_of_busting_allows_for_the_peek():
    # The hole card is one of 45 that are not Aces, and all 45 would bust a 20.
    assert bust_chance(sight(played(casino(decks=1), "TS KD QH 5C"))) == pytest.approx(44 / 48)


@pytest.mark.parametrize(
    ("amount", "text"), [(750, "7.5"), (-840, "−8.4"), (5, "0.05"), (10**11, "1,000,000,000")]
)
def test_amounts_are_written_exactly(amount, text):
    assert chips_text(amount) == text


def test_a_bet_may_be_typed_with_separators():
    assert parse_bet(" 1,250 ") == parse_bet("1 250") == 1250 * CHIP
