import pytest

from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.hand import Hand
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import casino
from chaos_blackjack.engine.visibility import Sight
from chaos_blackjack.game.exam.betting import shoes_to_solve
from chaos_blackjack.game.exam.marking import Marker
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.counting import System, running_count_left
from chaos_blackjack.odds.indices import Index, Standard
from chaos_blackjack.records.exam import BetMade, CheckMade, MoveMade, Paper, Reckoning
from chaos_blackjack.records.grading import Playbook
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.ramp import Ramp

RULES = casino(surrender=False)
STAND_ON_15 = Index("15", 10, Move.STAND, 4, Move.HIT)


def shoe(running, left):
    """Six decks with this Hi-Lo running count, and so many cards left."""
    unseen, gone = [24] * 13, 312 - left - running
    for number in range(running):
        unseen[number % 5] -= 1
    for number in range(gone // 2 - 15):
        unseen[number % 5] -= 1
        unseen[8 + number % 4] -= 1
    for number in range(30 + gone % 2):
        unseen[5 + number % 3] -= 1
    assert sum(unseen) == left
    return tuple(unseen)


def bet(running, left, chips, purse=5000, may_watch=False, number=1):
    return BetMade(number, shoe(running, left), chips * CHIP, purse * CHIP, may_watch)


def check(running, left, *said, number=1):
    return CheckMade(number, shoe(running, left), Reckoning(*said))


def fifteen(running, left, move):
    hand = Hand(stake=10 * CHIP)
    for card in parse_cards("KS 5H"):
        hand = hand.plus(card, RULES)
    moves, up = (Move.HIT, Move.STAND, Move.DOUBLE), parse_cards("QD")[0]
    seen = Sight(RULES, hand, up, moves, 500 * CHIP, 1, shoe(running, left), (0,) * 13)
    return MoveMade(1, seen, move)


def shoe_return(shoe):
    """A stand-in by the rule of thumb: −0.5%, and 0.5% more for each point of true count."""
    running = running_count_left(shoe.unseen, System.HI_LO, 6) if shoe.unseen else 0
    return -0.005 + 0.005 * running * 52 / 311


def mark(*entries, rules=RULES, ramp="1:10 2:20 3:40 4:80", standard=Standard.INDICES):
    paper = Paper(rules, Method(standard, ramp=Ramp.parse(ramp)), 5, entries)
    indices = (STAND_ON_15,) if standard is Standard.INDICES else ()
    playbook = Playbook(standard, solver.strategy_chart(RULES), indices)
    advice = {made.seen: solver.advise(made.seen) for made in paper.moves}
    returns = {each: shoe_return(each) for each in shoes_to_solve(rules)}
    return Marker(paper, playbook, advice, returns).report()


def subjects(*entries, **given):
    return [lapse.subject for lapse in mark(*entries, **given).lapses]


@pytest.mark.parametrize(("chips", "wrong"), [(20, ["bet"]), (40, []), (80, []), (100, ["bet"])])
def test_a_bet_may_follow_from_the_cards_or_from_the_nearest_half_deck(chips, wrong):
    assert subjects(bet(12, 162, chips)) == wrong  # 3.85 by the cards, and 4 by three decks


@pytest.mark.parametrize(
    ("running", "move", "wrong"),
    [
        (12, Move.HIT, []),
        (12, Move.STAND, []),
        (15, Move.HIT, ["index"]),
        (6, Move.STAND, ["index"]),
    ],
)
def test_so_may_an_index_play(running, move, wrong):
    assert subjects(fifteen(running, 162, move)) == wrong


def test_a_move_is_graded_by_the_standard_and_priced_by_the_cards():
    hit, stood = fifteen(44, 156, Move.HIT), fifteen(44, 156, Move.STAND)
    (by_chart,) = mark(hit, stood, standard=Standard.CHART).lapses
    assert (by_chart.move, by_chart.cost) == (Move.STAND, 0)
    (by_cards,) = mark(hit, stood, standard=Standard.PERFECT).lapses
    advice = solver.advise(hit.seen)
    gap = advice.value(Move.STAND) - advice.value(Move.HIT)
    assert (by_cards.move, by_cards.cost) == (Move.HIT, pytest.approx(gap * 10 * CHIP))


def test_the_ramp_is_held_to_the_limits_and_the_bankroll():
    limited = casino(min_bet=25, max_bet=50)
    assert subjects(bet(0, 156, 25), bet(15, 156, 50), bet(15, 156, 31, 31), rules=limited) == []
    assert subjects(bet(15, 156, 25), rules=limited) == ["bet"]


def test_a_ramp_that_watches_takes_the_least_bet_where_nobody_may():
    ramp = "0:0 1:10"
    assert subjects(bet(0, 156, 0, may_watch=True), bet(0, 156, 1), ramp=ramp) == []
    assert subjects(bet(0, 156, 1, may_watch=True), ramp=ramp) == ["bet"]


@pytest.mark.parametrize(
    ("said", "wrong"),
    [
        ((12, 3, 4), []),
        ((12, 3, 3), []),
        ((6, 3, 2), ["running"]),
        ((12, 2, 6), ["decks"]),
        ((6, 2, 3), ["running", "decks"]),
        ((12, 3, 5), ["true"]),
        ((6, 3, 7), ["running", "true"]),
    ],
)
def test_each_wrong_figure_of_a_check_is_one_error(said, wrong):
    assert subjects(bet(0, 200, 10), check(12, 162, *said)) == wrong


def test_what_follows_from_a_slip_is_filed_under_it_until_the_count_is_told():
    misled = [bet(12, 156, 20), fifteen(15, 156, Move.HIT), bet(9, 156, 10, number=2)]
    told = check(9, 156, 3, 3, 1, number=2)
    slip, later = mark(*misled, told, bet(9, 156, 10, number=3)).lapses
    assert (slip.subject, [led.subject for led in slip.led_to]) == (
        "running",
        ["bet", "index", "bet"],
    )
    assert slip.cost == pytest.approx(sum(led.cost for led in slip.led_to))
    assert (later.round, later.subject) == (3, "bet")


def test_a_slip_does_not_excuse_a_bet_that_does_not_follow_from_it():
    assert subjects(bet(12, 156, 40), check(12, 156, 6, 3, 2)) == ["bet", "running"]


def test_prices():
    # At +4 the edge is 1.5%, and at 0 it is −0.5%.
    report = mark(bet(12, 156, 10), bet(0, 156, 50), bet(12, 156, 200), bet(0, 156, 10))
    assert [lapse.cost / CHIP for lapse in report.lapses] == pytest.approx([1.05, 0.2, 0])
    assert report.hourly(report.lapses) / CHIP == pytest.approx(31.25)


def test_a_slip_is_priced_for_each_round_and_its_size_even_if_this_shoe_forgave_it():
    def price(said, rounds):
        (slip,) = mark(*[bet(0, 156, 10)] * rounds, check(0, 156, said, 3, said // 3)).lapses
        return slip.cost / CHIP

    assert 0 < price(-2, 1) < price(-6, 1) < price(-99, 1) < 0.3  # at worst, all the ramp's gain
    assert price(-6, 4) == pytest.approx(4 * price(-6, 1))
