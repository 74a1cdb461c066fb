"""A run and its save."""

import pytest
from climbing import at_shrine, stack

from chaos_blackjack import campaign
from chaos_blackjack.campaign import BOONS, Act, Progress, Stage, Twist, policies
from chaos_blackjack.engine.commands import Bet, Move
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.money import CHIP, STARTING_PURSE
from chaos_blackjack.engine.visibility import bust_chance
from chaos_blackjack.game.prompts import prompt_for
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.gods import God
from chaos_blackjack.records.settings import Settings
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import SaveError
from chaos_blackjack.storage.profiles import Profiles
from chaos_blackjack.storage.runs import Climb, Runs


@pytest.fixture
def database():
    database = Database.in_memory()
    for name in ("Ann", "Bob"):
        Profiles(database).add(name, God.KHORNE)
    yield database
    database.close()


@pytest.fixture
def dealt(database, monkeypatch):
    def dealt(cards, **state):
        stack(monkeypatch, cards)
        game = RunGame(database, 1, Climb(at_shrine(**state)))
        game.play(Act.BEGIN)
        game.play(Bet(10 * CHIP))
        return game

    return dealt


def test_a_run_resumed_at_every_decision_is_the_same_run(database):
    RunGame.begin(database, 1, God.TZEENTCH, 1, "again")
    run, events = campaign.start(God.TZEENTCH, 1, "again"), []
    while not run.over:
        command = policies.sensible(run)
        game = RunGame.resume(database, 1)
        run, events = campaign.step(run, command)
        assert game.play(command) == tuple(events)
        assert game.run == run._replace(round=None)
    assert [finished.run for _, finished in Runs(database, 1).finished()] == [game.run]
    assert Profiles(database).get(1).purse == STARTING_PURSE
    assert RunGame.resume(database, 2) is None
    assert Runs(database, 2).finished() == []


def test_the_run_its_record_and_its_unlocks_are_saved_together_or_not_at_all(database, dealt):
    game = dealt("KH 9S QH 8S", trial=8, purse=campaign.TRIBUTES[7] - CHIP, champions=("KH",) * 4)
    runs = Runs(database, 1)
    before = runs.climb()
    database.rows(
        "CREATE TRIGGER full BEFORE INSERT ON snapshots WHEN new.name = 'run/1'"
        " BEGIN SELECT abs(-9223372036854775808); END"
    )
    with pytest.raises(SaveError):
        game.play(Move.STAND)
    assert (runs.climb(), runs.progress(), runs.finished()) == (before, Progress(), [])
    assert game.run.stage is Stage.HAND
    database.rows("DROP TRIGGER full")
    game.play(Move.STAND)
    assert runs.progress().unlocks == ("brass-throne",)
    assert [finished for _, finished in runs.finished()] == [game.ending()]
    assert len(game.ending().news) == 2
    assert RunGame.begin(database, 1, God.KHORNE, 2, "x").run.unlocks == ("brass-throne",)
    runs.drop()
    assert RunGame.begin(database, 1, God.KHORNE, 1, "daily 2027-01-02").run.unlocks == ()


def test_a_locked_tier_and_a_second_run_are_refused(database):
    with pytest.raises(IllegalMoveError, match="after a win at tier 1"):
        RunGame.begin(database, 1, God.KHORNE, 2, "x")
    game = RunGame.begin(database, 1, God.KHORNE, 1, "x")
    with pytest.raises(IllegalMoveError, match="in progress"):
        RunGame.begin(database, 1, God.NURGLE, 1, "y")
    with pytest.raises(IllegalMoveError, match="not over"):
        game.close()


def test_a_hint_stays_until_it_is_acted_on_and_never_comes_back(database):
    hint = RunGame.begin(database, 1, God.KHORNE, 1, "x").hint()
    game = RunGame.resume(database, 1)
    assert game.hint() == hint != ""
    game.play(Act.ABANDON)
    assert RunGame.begin(database, 1, God.KHORNE, 1, "x").hint() == ""
    assert RunGame.begin(database, 2, God.KHORNE, 1, "x").hint() == hint


@pytest.mark.parametrize(
    ("boons", "chance"), [((), 37 / 49), (("one-more-cup",), 33 / 49), (("third-eye",), 36 / 48)]
)
def test_the_chance_of_busting_follows_the_limit_and_a_shown_hole_card(dealt, boons, chance):
    assert bust_chance(dealt("KH 9S 8H QS", boons=boons).sight()) == pytest.approx(chance)


def test_a_card_put_under_the_deck_cannot_come_next(dealt):
    game = dealt("KH 9S 8H QS JS", god="nurgle")
    game.play(Move.HIT)
    game.play(Act.POWER)
    assert bust_chance(game.sight()) == pytest.approx(36 / 48)
    game = dealt("KH 9S 8H QS 2S", god="tzeentch")
    game.play(Act.POWER)
    game.play(Twist(None))
    assert bust_chance(game.sight()) == pytest.approx(37 / 48)


@pytest.mark.parametrize(("card", "asks"), [("3S", False), ("4S", True)])
def test_a_foreseen_card_leaves_nothing_to_chance(dealt, card, asks):
    game = dealt(f"KH 9S 8H QS {card}", god="tzeentch")
    game.play(Act.POWER)
    prompt = prompt_for(Move.HIT, game.sight(), Settings(), game.run.turn.foreseen)
    warning = "The next card is the 4 of spades, which busts this hand."
    assert (prompt and prompt.warning) == (warning if asks else None)


@pytest.mark.parametrize("boon", BOONS)
def test_the_forecast_of_a_bet_holds_whatever_is_dealt(dealt, boon):
    foretold = campaign.forecast(at_shrine(boons=[boon], favour=9, played=2), 10 * CHIP)
    for cards in ("KC 9S 7D 8S", "2C 9S 2D 8S", "9D 2S AC 3S"):
        shown = dealt(cards, boons=[boon], favour=9, played=2).preview()
        for before, after in zip(foretold, shown, strict=True):
            assert {line.label for line in before} <= {line.label for line in after}


def test_the_forecast_counts_the_round_and_the_bet_but_not_the_cards():
    run = at_shrine(boons=["fickle-moon", "brass-throne", "denial"], played=2)
    assert campaign.forecast(run, 10 * CHIP).win[-1].total == 25 * CHIP
    assert campaign.forecast(run, 100 * CHIP).win[-1].total == 625 * CHIP
    assert campaign.forecast(run._replace(played=3), 10 * CHIP).win[-1].total == 10 * CHIP
