"""Feats and the endless road, as the save keeps them."""

import subprocess
import sys

import pytest
from run_driver import at_shrine, carrying, near_tribute, stack

from chaos_blackjack.bots.followers import FOLLOWERS
from chaos_blackjack.campaign.champions import tactics_of
from chaos_blackjack.campaign.feats.runs import FEATS
from chaos_blackjack.campaign.progress import Best, Cause, Progress
from chaos_blackjack.campaign.run import Act, Stage
from chaos_blackjack.campaign.trials import TRIALS, passed, terms
from chaos_blackjack.engine.cards import parse_cards
from chaos_blackjack.engine.commands import Bet, Move, Offer
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import CASINO, CHAOS
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.game.table_game import TableGame, seated
from chaos_blackjack.game.training import TrainingGame
from chaos_blackjack.gods import God
from chaos_blackjack.records.people import Player
from chaos_blackjack.storage import progress
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import SaveError
from chaos_blackjack.storage.profiles import Profiles
from chaos_blackjack.storage.runs import Runs, SavedRun

ANN, BOB = Player("Ann", God.KHORNE, 1), Player("Bob", God.KHORNE, 2)
DOUBLE = "5S 9S 6S 8S 9D"


@pytest.fixture
def database():
    database = Database.in_memory()
    for player in (ANN, BOB):
        Profiles(database).add(player.name, player.patron)
    yield database
    database.close()


def dealt(database, cards, players=(ANN,), rules=CASINO):
    game = TableGame.sit_down(database, rules, players, 1, parse_cards(cards))
    for _player in players:
        game.play(Bet(10 * CHIP))
    return game


def test_a_tables_feat_is_saved_with_its_move_or_not_at_all(database):
    game = dealt(database, DOUBLE)
    database.rows(
        "CREATE TRIGGER full BEFORE INSERT ON snapshots WHEN new.name = 'sitting'"
        " BEGIN SELECT abs(-9223372036854775808); END"
    )
    with pytest.raises(SaveError):
        game.play(Move.DOUBLE)
    assert (progress.load(database, 1), game.honours) == (Progress(), [])
    database.rows("DROP TRIGGER full")
    game.play(Move.DOUBLE)
    assert progress.load(database, 1).feats == ("twice-as-sure",)
    assert game.honours == [(FEATS["twice-as-sure"], 1, "")]
    again = dealt(database, DOUBLE)
    again.play(Move.DOUBLE)
    assert again.honours == []


def test_a_feat_goes_to_the_seat_that_earned_it(database):
    game = dealt(database, "TD 5S 9S TH 6S 8S 9D", (ANN, BOB))
    game.play(Move.STAND)
    game.play(Move.DOUBLE)
    assert [progress.load(database, n).feats for n in (1, 2)] == [(), ("twice-as-sure",)]
    assert [honour.who for honour in game.honours] == [BOB.label]


def test_a_streak_is_counted_over_the_sitting(database):
    rounds = FEATS["favoured"].numbers["rounds"]
    game = TableGame.sit_down(database, CHAOS, [ANN], 1)
    while not game.memories[0].streak >= rounds:
        assert "favoured" not in progress.load(database, 1).feats
        game.play(Bet(CHIP))
        if not game.may_leave:
            game.play(Move.STAND)
        game.next_round()
    assert "favoured" in progress.load(database, 1).feats


def test_bots_and_training_earn_nothing(database):
    bots = TableGame.sit_down(database, CASINO, [each[0] for each in FOLLOWERS.values()], 5)
    for _round in range(40):
        bots.next_round()
    sitting = seated(CASINO, [ANN], [100 * CHIP], 1, parse_cards(DOUBLE))
    plan = type("Plan", (), {"bots": 0})
    training = TrainingGame(database, sitting, plan)
    training.play(Bet(10 * CHIP))
    training.play(Move.DOUBLE)
    assert training.purse(0) == 120 * CHIP
    assert bots.honours == training.honours == []
    assert database.rows("SELECT name FROM snapshots WHERE name GLOB 'progress/*'") == []


def test_a_tables_feat_loads_no_catalogue():
    program = f"""
import sys
from chaos_blackjack.engine import cards, commands, rules
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.gods import God
from chaos_blackjack.storage.database import Database
from chaos_blackjack.words.feats import honours_text
database = Database.in_memory()
Roster(database).join("Ann", God.KHORNE)
players = Roster(database).players_for(rules.CASINO)
game = TableGame.sit_down(database, rules.CASINO, players, 1, cards.parse_cards({DOUBLE!r}))
game.play(commands.Bet(1000))
game.play(commands.Move.DOUBLE)
print("Twice as Sure" in honours_text(game.honours))
print("chaos_blackjack.campaign.boons" in sys.modules)
"""
    said = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert said.stdout.split() == ["True", "False"], said.stderr


@pytest.fixture
def won(database, monkeypatch):
    stack(monkeypatch, "KS 9S QS 8S")
    run = at_shrine(boons=["mirror"], trial=TRIALS, champions=(tactics_of("JD"),) * 4)
    run = near_tribute(carrying(run, "incense"))
    game = RunGame(database, 1, SavedRun(run))
    for command in (Act.BEGIN, Offer("incense"), Bet(terms(run).min_bet), Move.STAND):
        game.play(command)
    return game


def play_a_round(database, *, passing):
    """From the shrine, as after a kill."""
    runs = Runs(database, 1)
    saved = runs.saved()
    run = saved.run._replace(offers=(), doors=())
    runs.save(saved._replace(run=near_tribute(run) if passing else run))
    game = RunGame.resume(database, 1)
    for command in (Act.BEGIN, Bet(terms(run).min_bet), Move.STAND):
        game.play(command)
    return game


def test_a_win_is_recorded_at_once_with_all_that_it_was_won_with(database, won):
    runs = Runs(database, 1)
    [past] = runs.finished()
    assert past.finished == won.ending() and past.finished.unlocked.tier == 2
    assert past.finished.unlocked.feats == runs.progress().feats
    assert [honour.feat.id for honour in won.honours] == list(runs.progress().feats)
    assert {"mirror", "incense", "JD"} <= set(runs.progress().won_with)


def test_going_on_updates_the_same_past_run_and_the_best_after_each_trial(database, won):
    runs, feats = Runs(database, 1), won.ending().unlocked.feats
    won.play(Act.GO_ON)
    assert runs.finished()[0].finished.run.stage is Stage.DAEMON and not runs.progress().bests
    game = play_a_round(database, passing=True)
    [past] = runs.finished()
    assert (passed(past.finished.run), list(past.rounds)) == (TRIALS + 1, [1, 2])
    assert runs.progress().bests == (Best(God.KHORNE, TRIALS + 1, 1),)
    game.play(Act.CONTINUE)
    game = play_a_round(database, passing=False)
    assert list(runs.finished()[0].rounds) == [1, 2, 3]
    game.play(Act.ABANDON)
    [(run, cause, unlocked)] = [past.finished for past in runs.finished()]
    assert (run.won, passed(run), cause) == (True, TRIALS + 1, Cause.ABANDONED)
    assert (unlocked.best, unlocked.tier, unlocked.feats[: len(feats)]) == (True, 2, feats)


def test_abandoning_just_after_an_endless_trial_keeps_that_trial(database, won):
    won.play(Act.GO_ON)
    play_a_round(database, passing=True).play(Act.ABANDON)
    [past] = Runs(database, 1).finished()
    assert passed(past.finished.run) == TRIALS + 1


def test_another_profiles_run_between_is_left_alone(database, won):
    RunGame.begin(database, 2, God.NURGLE, 1, "x").play(Act.ABANDON)
    others = Runs(database, 2).finished()
    won.play(Act.GO_ON)
    play_a_round(database, passing=True)
    assert Runs(database, 2).finished() == others


def test_unlocks_come_with_the_next_run_but_never_the_daily(database, won):
    runs = Runs(database, 1)
    assert "brass-throne" in RunGame.begin(database, 1, God.KHORNE, 2, "x").run.unlocks
    runs.drop()
    assert RunGame.begin(database, 1, God.KHORNE, 1, "daily 2027-01-02").run.unlocks == ()
