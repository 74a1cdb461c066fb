"""No win takes a purse past the ceiling, and the books still balance."""

from contextlib import closing

import pytest

from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.ceiling import CEILING
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.rules import CASINO, CHAOS
from chaos_blackjack.game import table_game
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.gods import God
from chaos_blackjack.records.chronicle import Filter
from chaos_blackjack.records.people import Player
from chaos_blackjack.storage import history, spans
from chaos_blackjack.storage.chronicle import Selection
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.profiles import Profiles

LARGEST_STORED = 2**63 - 1


@pytest.fixture
def database():
    with closing(Database.in_memory()) as database:
        yield database


def sit(database, purse, cards, rules=CASINO):
    ann = Profiles(database).add("Ann", God.KHORNE, purse)
    return TableGame.sit_down(database, rules, [Player.of(ann)], 1, parse_cards(cards))


@pytest.mark.parametrize(
    ("purse", "cards", "moves", "net"),
    [
        (CEILING - 10 * CHIP, "TS 9D QH 9C", [Move.STAND], 10 * CHIP),
        (CEILING - 250, "TS 9D QH 9C", [Move.STAND], 250),
        (CEILING, "TS 9D 7H 9C", [Move.STAND], -10 * CHIP),
        (CEILING - CHIP, "AS 9D KH 9C", [], CHIP),
        (CEILING - CHIP, "AS AD KH KC", [Move.INSURE], CHIP),
        (CEILING - CHIP, "TS AD KH 7C", [Move.INSURE, Move.STAND], CHIP),
        (CEILING - CHIP, "9S TD 9H 7C TS TH", [Move.SPLIT, Move.STAND, Move.STAND], CHIP),
        (CEILING, "9S TD 9H 7C TS 5H", [Move.SPLIT, Move.STAND, Move.STAND], 0),
        (LARGEST_STORED, "TS 9D QH 9C", [Move.STAND], 0),
        (LARGEST_STORED, "TS 9D 7H 9C", [Move.STAND], -10 * CHIP),
    ],
)
def test_a_win_is_paid_as_far_as_there_is_room(database, purse, cards, moves, net):
    game = sit(database, purse, cards)
    game.play(Bet(10 * CHIP))
    for move in moves:
        game = TableGame.resume(database)
        game.play(move)
    [seat] = picture_of(history.load(database, 1).events).seats
    assert (seat.net, seat.purse) == (net, purse + net)
    assert database.rows("SELECT net, purse FROM results") == [(net, purse + net)]
    assert Profiles(database).get(1).purse == purse + net
    assert game.next_round()[0].purses == (purse + net,)


def test_a_bot_meets_the_same_ceiling(database, monkeypatch):
    monkeypatch.setattr(table_game, "STARTING_PURSE", CEILING - CHIP)
    bot = Player("Bot", God.NURGLE)
    game = TableGame.sit_down(database, CASINO, [bot], 1, parse_cards("AS 9D KH 9C"))
    assert picture_of(game.events).seats[0].purse == CEILING


@pytest.mark.parametrize("purse", [CEILING, LARGEST_STORED])
def test_the_chronicle_adds_up_over_a_span_of_great_bets(database, purse):
    game = sit(database, purse, "TS 9D QH 9C", CHAOS)
    for _ in range(spans.SIZE + 5):
        while asked := picture_of(game.events).asked:
            stake = picture_of(game.events).seats[0].purse // CHIP // 50 * CHIP
            game.play(Bet(stake) if asked.betting else Move.STAND)
        game.next_round()
    whole = Selection(database, Filter(1)).whole
    assert whole.highest == whole.opening == purse
    assert whole.opening + whole.net == Profiles(database).get(1).purse
