"""Every choice of every casino option reaches every place that follows the one list of them."""

import json
import shlex

import pytest

from chaos_blackjack import play_round
from chaos_blackjack.cli import options
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.referee import referee
from chaos_blackjack.engine.rules import CASINO, CASINO_OPTIONS, Table, casino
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
