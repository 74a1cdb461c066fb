"""Every choice of every casino option reaches every place that follows the one list of them."""

import json
import shlex

import pytest

from chaos_blackjack import InvalidInputError, play_round, table_return
from chaos_blackjack.cli import options
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.referee import referee
from chaos_blackjack.engine.round import begin, step
from chaos_blackjack.engine.rules import CASINO, CASINO_OPTIONS, Table, casino
from chaos_blackjack.engine.shoe import new_shoe
from chaos_blackjack.game.deal_line import deal_line
from chaos_blackjack.records.settings import Settings
from chaos_blackjack.words import rulebook

CHOICES = [(option, value) for option in CASINO_OPTIONS for value in option.choices]
CARDS = "AS 9D KH TC"


@pytest.mark.parametrize(("option", "value"), CHOICES, ids=lambda it: getattr(it, "name", it))
def test_a_choice_is_the_same_everywhere(run, option, value):
    chosen = {option.name: value}
    rules = casino(**chosen)
    assert (option.value_in(rules), rules == CASINO) == (value, value == option.default)
    assert Settings(**chosen).rules(Table.CASINO) == rules
    page = [point for _, points in rulebook.sections(rules) for point in points]
    assert [each for each, choice in option.choices.items() if choice.rule in page] == [value]

    bet = rules.min_bet or rules.max_bet or 10 * CHIP
    _, *words = shlex.split(deal_line(rules, referee(rules, 1, parse_cards(CARDS), [bet], [])))
    parser = options.Parser("deal", "")
    options.add_table(parser)
    options.add_rules(parser)
    assert options.rules_from(parser.parse_known_args(words)[0]) == rules
    played = play_round("casino", bet // CHIP, cards=CARDS, **chosen)
    assert json.loads(run(*words, "--json")[1]) == played


@pytest.mark.parametrize(("pays", "said"), [("3:2", True), ("6:5", False)])
def test_the_rules_page_speaks_of_even_money_only_where_it_is(pays, said):
    assert ("even money" in str(rulebook.sections(casino(blackjack_pays=pays)))) == said


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--penetration 49", "the penetration must be a whole number from 50 to 90, or 0"),
        ("--penetration 91", "not 91"),
        ("--double 8-11", "one of any, 9-11, 10-11, not '8-11'"),
        ("--min-bet -5", "the smallest bet must be a whole number from 1 to 1000000"),
        ("--min-bet 50 --max-bet 20", "the smallest bet, 50, is above the largest, 20"),
        ("--min-bet 25", "the smallest bet is 25"),
        ("--min-bet 1000", "the smallest bet is 1,000"),
        ("--max-bet 5", "the largest bet is 5"),
        ("--no-hole-card --moves surrender", "where there is no hole card"),
    ],
)
def test_a_bad_option_or_what_it_forbids_is_named(run, flags, cause):
    deal = ["deal", "--table", "casino", "--cards", "TS 9D 6H", "--bets", "10"]
    status, out, error = run(*deal, *flags.split())
    assert (status, out) == (2, "")
    assert cause in error


def test_asking_for_surrender_with_no_hole_card_is_refused():
    with pytest.raises(InvalidInputError, match="no hole card"):
        table_return("casino", hole_card=False, surrender=True)


def test_limits_do_not_change_a_simulation(run):
    simulate = ["simulate", "--table", "casino", "--rounds", "300", "--seed", "1", "--json"]
    assert run(*simulate, "--min-bet", "25") == run(*simulate)


@pytest.mark.parametrize(
    ("purse", "bet", "moves", "net"), [(7, 7, [Move.STAND], -7), (20, 10, [Move.SPLIT], 0)]
)
def test_the_deal_line_replays_what_a_short_purse_did(run, purse, bet, moves, net):
    rules = casino(min_bet=10, resplit_aces=True)
    shoe = new_shoe(rules, 1, parse_cards("AS 9D AH TC AD 9C"))
    state, events = begin(rules, shoe, [purse * CHIP])
    for command in (Bet(bet * CHIP), *moves):
        state, more = step(state, command)
        events += more
    _, *words = shlex.split(deal_line(rules, events))
    assert json.loads(run(*words, "--json")[1])["seats"][0]["net"] == net
