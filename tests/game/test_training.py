from contextlib import closing

import past
import pytest
from saving import finish_round

from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.errors import IllegalMoveError, InvalidInputError
from chaos_blackjack.engine.events import Moved
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.rules import CASINO, PURSE_TABLES, Table, casino
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.game.training import TrainingGame
from chaos_blackjack.gods import God
from chaos_blackjack.odds import solver
from chaos_blackjack.records.chronicle import Filter
from chaos_blackjack.records.games import NamedGame, starting_games
from chaos_blackjack.records.people import Player, Score
from chaos_blackjack.records.training import Training, parse_bankroll
from chaos_blackjack.storage import history, spans
from chaos_blackjack.storage.chronicle import Selection
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.games import MOST_GAMES, NamedGames
from chaos_blackjack.storage.profiles import Profiles

GAME = NamedGame("Mine", casino(min_bet=10, max_bet=200))
LOSS = "TS 9D 8H TC"


@pytest.fixture
def database():
    with closing(Database.in_memory()) as database:
        yield database


@pytest.fixture
def ann(database):
    return Roster(database).join("Ann", God.KHORNE)


def train(database, profile, bankroll=1000, cards="", **plan):
    plan = Training(GAME, bankroll * CHIP, **plan)
    return TrainingGame.begin(database, profile, plan, 1, parse_cards(cards) if cards else ())


def test_a_lost_bankroll_touches_no_purse_score_or_ruin(database, ann):
    game = train(database, ann, 40, LOSS)
    game.play(Bet(40 * CHIP))
    game.play(Move.STAND)
    assert game.is_out_of_chips(game.seat)
    game.leave()
    profiles = Profiles(database)
    assert profiles.get(ann.id) == ann
    assert {profiles.score(ann.id, table) for table in Table} == {Score()}
    assert list(history.entries(database)) == []
    [entry] = history.entries(database, tuple(Table))
    assert (entry["table"], entry["net"], entry["chips"]) == ("training", -40, 0)


def test_playing_on_below_the_smallest_bet_buys_in_again(database, ann):
    game = train(database, ann, 25, LOSS)
    game.play(Bet(20 * CHIP))
    game.play(Move.STAND)
    game.next_round()
    assert game.purse(game.seat) == 30 * CHIP
    assert game.bet_fault(game.seat, 31 * CHIP) == "the bankroll covers 30 at most"


def test_training_and_a_purse_table_each_keep_an_unfinished_round(database, ann):
    table = TableGame.sit_down(database, CASINO, [Player.of(ann)], 1, parse_cards("5S 9D 4H TC"))
    table.play(Bet(10 * CHIP))
    table.play(Move.HIT)
    training = train(database, ann, cards=LOSS)
    training.play(Bet(50 * CHIP))
    assert TableGame.resume(database).events == table.events
    resumed = TrainingGame.carry_on(database, ann.id)
    assert (resumed.events, resumed.plan) == (training.events, training.plan)
    with pytest.raises(IllegalMoveError):
        train(database, ann)
    resumed.play(Move.STAND)
    filed = database.rows("SELECT table_name, round FROM decisions ORDER BY id")
    assert filed == [("casino", None), ("training", 1)]
    assert Profiles(database).get(ann.id).purse == 490 * CHIP
    assert TrainingGame.carry_on(database, ann.id).purse(0) == 950 * CHIP
    resumed.leave()
    assert TrainingGame.carry_on(database, ann.id) is None


def test_the_chronicle_keeps_training_apart_past_a_whole_span(database, ann):
    game = train(database, ann, 100_000)
    for _ in range(spans.SIZE + 5):
        finish_round(game)
        game.next_round()
    counts = {table: len(Selection(database, Filter(ann.id, table))) for table in (None, *Table)}
    assert counts == dict.fromkeys((None, *PURSE_TABLES, Table.ASCENSION), 0) | {
        Table.TRAINING: spans.SIZE + 5
    }


def test_a_training_mistake_is_a_leak_of_training_alone(database, ann):
    game = train(database, ann, cards="TS 6D TH TC KS")
    game.play(Bet(10 * CHIP))
    game.play(Move.HIT)
    past.judge(database)
    [blunder] = Selection(database, Filter(ann.id, Table.TRAINING)).blunders(Table.CASINO)
    assert blunder.times == 1
    assert Selection(database, Filter(ann.id)).blunders(Table.CASINO) == []


def test_bots_bet_the_minimum_and_play_by_the_chart(database, ann):
    # 16 surrenders to a ten, 11 doubles, soft 18 hits and 12 hits.
    cards = "TS 6S AS TD KS  TH  6H 5H 7H 2D QS  9C  9S 2C 7C"
    game = train(database, ann, cards=cards, bots=4, chart=solver.strategy_chart(GAME.rules))
    game.play(Bet(25 * CHIP))
    moves = [(event.seat, event.move) for event in game.events if isinstance(event, Moved)]
    assert moves == [
        (0, Move.SURRENDER),
        (1, Move.DOUBLE),
        (2, Move.HIT),
        (2, Move.STAND),
        (3, Move.HIT),
        (3, Move.STAND),
    ]
    assert [seat.bet // CHIP for seat in picture_of(game.events).seats] == [10, 10, 10, 10, 25]


@pytest.mark.parametrize("text", ["", "9", "-50", "12.5", "lots", "100000001", "9" * 5000])
def test_a_bad_bankroll_is_told_the_range(text):
    with pytest.raises(InvalidInputError, match="whole number of chips from 10 to 100,000,000"):
        parse_bankroll(text, GAME.rules)


def test_restoring_mends_the_starting_games_and_keeps_the_players(database):
    games = NamedGames(database)
    first, second, *_ = starting_games()
    games.replace(first, NamedGame(first.name.upper(), CASINO))
    games.delete(second)
    games.add(GAME)
    games.restore()
    assert (games.all(), games.chosen()) == ((*starting_games(), GAME), GAME)


def test_there_is_at_least_one_game_and_a_limit(database):
    games = NamedGames(database)
    for game in starting_games()[1:]:
        games.delete(game)
    with pytest.raises(InvalidInputError, match="at least one"):
        games.delete(games.chosen())
    for number in range(MOST_GAMES - 1):
        games.add(GAME._replace(name=str(number)))
    for change in (lambda: games.add(GAME), games.restore):
        with pytest.raises(InvalidInputError, match="room for 50"):
            change()
    assert len(games.all()) == MOST_GAMES
