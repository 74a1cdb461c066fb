import random
from dataclasses import replace
from itertools import permutations

import brute_force
import pytest

from chaos_blackjack.engine.cards import CARDS, DECK, RANKS, parse_cards
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.legal import hand_moves
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.round import begin, step
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON, casino
from chaos_blackjack.engine.shoe import Shoe, new_shoe
from chaos_blackjack.engine.visibility import rank_counts, sight
from chaos_blackjack.odds.advice import Ending, cost
from chaos_blackjack.odds.situation import sight_of, situation
from chaos_blackjack.odds.solver import advise, table_return
from chaos_blackjack.words.coach import end_name

TWO_HANDS = casino(decks=1, max_hands=2)
TABLES = {
    "chaos": CHAOS,
    "pontoon": PONTOON,
    "casino": TWO_HANDS,
    "casino, harsh": casino(
        decks=2, max_hands=2, hits_soft_17=True, blackjack_pays="6:5", double_after_split=False
    ),
    "bent rules": replace(
        TWO_HANDS,
        bust_over=22,
        dealer_bust_over=22,
        ties=-1,
        stand_from=15,
        trick_cards=5,
        dealer_tricks=False,
    ),
    "a chase past 21": replace(TWO_HANDS, bust_over=23, dealer_chases=True),
}


def exactly(value):
    return pytest.approx(value, abs=1e-10)


def cards(ranks):
    return [CARDS[rank + "S"] for rank in ranks.replace(" ", "")]


def small(rules, hand, up, unseen, discards=""):
    return sight_of(rules, cards(hand), *cards(up), cards(unseen), rank_counts(cards(discards)))


def random_sights(rules, seed, count, unseen, discards=0, pair=False):
    chance = random.Random(seed)
    while count:
        deck = chance.sample(DECK, len(DECK))
        held = [deck.pop() for _ in range(chance.choice((2, 2, 3, 4)))]
        up, size = deck.pop(), chance.choice(unseen)
        try:
            seen = sight_of(
                rules,
                held[:1] * 2 if pair else held,
                up,
                deck[:size],
                rank_counts(deck[size : size + discards]),
            )
        except InvalidInputError:
            continue
        if brute_force.belief_of(seen):
            count -= 1
            yield seen


def assert_as_brute_force(seen):
    advice = advise(seen)
    assert tuple(entry.move for entry in advice.values) == seen.moves
    for move, value in advice.values:
        if move is not Move.SPLIT:
            assert value == exactly(brute_force.move_value(seen, move)), (seen, move)
    assert advice.value(advice.best) == exactly(max(value for _, value in advice.values))
    return advice


@pytest.mark.parametrize("name", TABLES)
def test_small_shoes_match_brute_force(name):
    for seen in random_sights(TABLES[name], name, 25, unseen=range(10, 14)):
        advice = assert_as_brute_force(seen)
        assert sum(end.chance for end in advice.dealer) == exactly(1)


@pytest.mark.parametrize("name", ["casino", "casino, harsh"])
def test_a_shoe_that_runs_into_the_discards_matches_brute_force(name):
    for seen in random_sights(TABLES[name], name, 60, unseen=range(1, 7), discards=10):
        advice = assert_as_brute_force(seen)
        assert sum(end.chance for end in advice.dealer) == exactly(1)


@pytest.mark.parametrize("name", TABLES)
def test_the_last_cards_are_solved_or_refused_just_as_by_brute_force(name):
    refused = 0
    for seen in random_sights(TABLES[name], name, 120, unseen=range(1, 8)):
        seen = seen._replace(moves=tuple(move for move in seen.moves if move is not Move.SPLIT))
        try:
            for move in seen.moves:
                brute_force.move_value(seen, move)
        except brute_force.RanOutError:
            refused += 1
            with pytest.raises(InvalidInputError, match="too few cards"):
                advise(seen)
        else:
            assert_as_brute_force(seen)
    assert 10 < refused < 110


@pytest.mark.parametrize("name", ["casino", "casino, harsh"])
@pytest.mark.parametrize(("unseen", "discards"), [((10, 11), 0), ((1, 2, 3, 4), 9)])
def test_a_split_is_twice_one_hand(name, unseen, discards):
    for seen in random_sights(TABLES[name], name, 12, unseen, discards, pair=True):
        assert advise(seen).value(Move.SPLIT) == exactly(2 * brute_force.half_split_value(seen))


@pytest.mark.parametrize("hands", [2, 3, 4])
@pytest.mark.parametrize(
    ("pair", "up", "unseen"), [("88", "7", "88888 99999 TTTTTT"), ("99", "6", "999 88888 TTTTTTT")]
)
def test_resplits_match_every_hand_played_out(hands, pair, up, unseen):
    seen = small(casino(max_hands=hands, double_after_split=False), pair, up, unseen)
    advice = advise(seen)
    perfect = brute_force.move_value(seen, Move.SPLIT)
    assert advice.value(Move.SPLIT) == pytest.approx(perfect, abs=1e-9)
    assert advice.exact == (hands == 2)


def split_sight(rules, ranks, hands):
    seen = situation(rules, ranks, "6")
    hand = seen.hand._replace(split=True)
    return seen._replace(hand=hand, hands=hands, moves=hand_moves(hand, rules, seen.purse, hands))


def test_a_split_hand_may_resplit_only_into_the_room_left():
    for hands, like in ((2, 3), (3, 2)):
        advice = advise(split_sight(CASINO, "8 8", hands))
        fresh = advise(situation(casino(max_hands=like), "8 8", "6"))
        assert advice.value(Move.SPLIT) == exactly(fresh.value(Move.SPLIT))
        assert not advice.exact
    full = advise(split_sight(CASINO, "8 8", 4))
    assert [entry.move for entry in full.values] == [Move.HIT, Move.STAND, Move.DOUBLE]
    assert full.exact


def test_a_purse_that_covers_only_the_split_rules_out_doubles_and_resplits():
    seen = situation(CASINO, "4 4", "6")
    bare = advise(situation(casino(max_hands=2, double_after_split=False), "4 4", "6"))
    poor = advise(seen._replace(purse=CHIP))
    assert poor.value(Move.SPLIT) == exactly(bare.value(Move.SPLIT))
    assert poor.exact
    assert "purse" in advise(seen._replace(purse=2 * CHIP)).caveat


def test_moves_that_the_purse_cannot_cover_get_no_value():
    shoe = new_shoe(CASINO, 1, parse_cards("8S 6D 8H TC"))
    state, _ = step(begin(CASINO, shoe, [15 * CHIP])[0], Bet(10 * CHIP))
    advice = advise(sight(state))
    assert [entry.move for entry in advice.values] == [Move.HIT, Move.STAND, Move.SURRENDER]
    assert advice.best is Move.STAND


def test_the_hole_card_makes_no_difference():
    def advice(hole):
        shoe = new_shoe(CASINO, 1, parse_cards(f"TS 7D 6H {hole}"))
        return advise(sight(step(begin(CASINO, shoe, [500 * CHIP])[0], Bet(CHIP))[0]))

    assert advice("KC") == advice("2C") == advise(situation(CASINO, "T 6", "7"))


def insuring(seen):
    return seen._replace(moves=(Move.INSURE, Move.DECLINE))


def test_insurance_is_a_side_bet_on_the_share_of_tens():
    seen = situation(CASINO, "9 7", "A")
    advice, played, tens = advise(insuring(seen)), advise(seen), 96 / 309
    assert advice.best is Move.DECLINE
    assert advice.value(Move.DECLINE) == exactly((1 - tens) * played.value(played.best) - tens)
    assert cost(advice, Move.INSURE) == exactly((1 - tens) / 2 - tens)
    assert advice.dealer_chance(Ending.NATURAL) == exactly(tens)
    assert played.dealer_chance(Ending.NATURAL) == 0


def test_even_money_is_exactly_one_stake():
    advice = advise(insuring(situation(CASINO, "A K", "A")))
    assert advice.value(Move.INSURE) == exactly(1)
    assert advice.value(Move.DECLINE) == exactly(1.5 * (1 - 95 / 309))


@pytest.mark.parametrize("unseen", ["T", "TTJ"])
@pytest.mark.parametrize("hand", ["97", "88"])
def test_insurance_against_a_certain_natural(hand, unseen):
    advice = advise(insuring(small(CASINO, hand, "A", unseen, RANKS * 2)))
    assert dict(advice.values) == {Move.INSURE: exactly(0), Move.DECLINE: exactly(-1)}


def test_a_short_shoe_is_exact_only_for_a_lone_unsplit_hand():
    def at_the_end(hand, on_table=""):
        rest = [card.rank for card in DECK]
        for rank in f"{hand}6{on_table}25T".replace(" ", ""):
            rest.remove(rank)
        return advise(small(TWO_HANDS, hand, "6", "25T", "".join(rest)))

    assert at_the_end("T2").exact
    assert at_the_end("T2", on_table="34").caveat == "short shoe"
    assert at_the_end("88").caveat == "short shoe"


def test_standing_is_told_by_the_dealers_finish():
    advice = advise(situation(CHAOS, "T 8", "7"))
    chances = {end_name(end): end.chance for end in advice.dealer}
    assert list(chances) == ["17", "18", "19", "20", "21", "Bust"]
    assert advice.stand_wins == exactly(chances["17"] + chances["Bust"])
    assert advice.value(Move.STAND) == exactly(advice.stand_wins - advice.stand_loses)
    assert advice.bust == exactly(37 / 49)


def test_the_pontoon_dealer_chases_the_hand():
    advice = advise(situation(PONTOON, "T 9", "2"))
    assert [end_name(end) for end in advice.dealer] == ["19", "20", "21", "Trick", "Bust"]


def seen_all_but(rules, ranks):
    rest = [card.rank for card in DECK * rules.decks]
    for rank in ranks.replace(" ", ""):
        rest.remove(rank)
    return " ".join(rest)


def engine_return(states):
    """Best play on the real engine over equally likely shoes, knowing only what is in sight."""
    total, alike = 0, {}
    for state in states:
        if state.moves:
            alike.setdefault(sight(state), []).append(state)
        else:
            total += state.seats[0].purse - 100 * CHIP
    for seen, group in alike.items():
        total += max(
            engine_return([step(state, move)[0] for state in group]) for move in seen.moves
        )
    return total


@pytest.mark.parametrize(
    "rules", [CHAOS, PONTOON, replace(TWO_HANDS, max_hands=1)], ids=lambda r: r.table
)
def test_a_whole_round_from_the_last_cards_matches_the_engine(rules):
    orders = set(permutations(cards("A9TTTTKK")))
    states = [step(begin(rules, Shoe(o, 0), [100 * CHIP])[0], Bet(CHIP))[0] for o in orders]
    expected = engine_return(states) / len(states) / CHIP
    assert table_return(rules, seen_all_but(rules, "A9TTTTKK")) == exactly(expected)


@pytest.mark.parametrize("name", ["chaos", "pontoon", "casino"])
def test_a_whole_round_is_the_sum_of_its_deals(name):
    rules, left = TABLES[name], "AAA 55 888 TTTT KKK"
    shoe, total = cards(left), 0
    deals = list(permutations(shoe, 3))
    for deal in set(deals):
        rest = list(shoe)
        for card in deal:
            rest.remove(card)
        seen = sight_of(rules, deal[:2], deal[2], rest, brute_force.NONE)
        natural = sum({card.value, deal[2].value} == {1, 10} for card in rest) / len(rest)
        natural *= rules.peek
        advice = advise(seen)
        value = (1 - natural) * advice.value(advice.best) - natural * (not seen.hand.natural)
        insurance = max(0, 1.5 * natural - 0.5) if deal[2].value == 1 else 0
        total += deals.count(deal) * (value + insurance) / len(deals)
    assert table_return(rules, seen_all_but(rules, left)) == exactly(total)


def test_every_decision_gets_advice_as_the_real_shoe_runs_out():
    rules, chance, ran_out = casino(decks=1), random.Random(1), 0
    for seed in range(60):
        shoe = new_shoe(rules, seed)._replace(dealt=38)
        state, _ = begin(rules, shoe, [chance.randint(1, 5) * CHIP for _ in range(rules.seats)])
        for _ in range(rules.seats):
            state, _ = step(state, Bet(CHIP))
        while state.moves:
            advice = advise(sight(state))
            assert tuple(entry.move for entry in advice.values) == state.moves
            assert all(-8 <= entry.value <= 8 for entry in advice.values)
            assert sum(end.chance for end in advice.dealer) == exactly(1)
            bold = [move for move in state.moves if move in (Move.HIT, Move.SPLIT, Move.INSURE)]
            state, _ = step(state, bold[-1])
        ran_out += state.shoe.ran_out
    assert ran_out
