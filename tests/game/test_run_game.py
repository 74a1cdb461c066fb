"""A run and its save."""

from dataclasses import replace

import past
import pytest
from run_driver import at_shrine, made_boon, near_tribute, stack

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.deck import swapped
from chaos_blackjack.campaign.hints import Hint
from chaos_blackjack.campaign.run import Act, Alter, Change, Stage
from chaos_blackjack.campaign.steps import start, step
from chaos_blackjack.campaign.trials import TRIALS, rules, standing, terms
from chaos_blackjack.engine.cards import Suit
from chaos_blackjack.engine.commands import Bet, Move, Twist, UsePower
from chaos_blackjack.engine.effects import Deed, Does, Pays, Rule
from chaos_blackjack.engine.errors import IllegalMoveError
from chaos_blackjack.engine.measures import Every, Fact
from chaos_blackjack.engine.money import CHIP, STARTING_PURSE
from chaos_blackjack.engine.payout import forecast, preview
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.rules import CASINO, CHAOS, Table
from chaos_blackjack.engine.visibility import bust_chance
from chaos_blackjack.game.prompts import prompt_for
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.gods import God
from chaos_blackjack.records.chronicle import Filter
from chaos_blackjack.records.settings import Settings
from chaos_blackjack.simulation import policies
from chaos_blackjack.storage import decisions, history, schema, snapshots, soundness
from chaos_blackjack.storage.chronicle import Selection
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import SaveError
from chaos_blackjack.storage.profiles import Profiles
from chaos_blackjack.storage.runs import Runs, SavedRun
from chaos_blackjack.words.bends import bend_name, bend_text


def foretell(run, bet):
    return forecast(standing(run), rules(run), bet, run.purse)


@pytest.fixture
def database():
    database = Database.in_memory()
    for name in ("Ann", "Bob"):
        Profiles(database).add(name, God.KHORNE)
    yield database
    database.close()


@pytest.fixture
def fixed(monkeypatch):
    """Boons that no retuning can move."""
    for name, effect in {
        "mirror": Pays(times=3, when=Fact.PAIR),
        "headsman": Pays(stakes=1.25),
        "one-more-cup": Rule("bust_over", 22),
        "third-eye": Does(Deed.SHOW_HOLE, once=True),
    }.items():
        text = "×{times}" if name == "mirror" else "A test's own."
        monkeypatch.setitem(BOONS, name, replace(BOONS[name], text=text, effects=[effect]))


@pytest.fixture
def dealt(database, monkeypatch):
    def dealt(cards, **state):
        stack(monkeypatch, cards)
        game = RunGame(database, 1, SavedRun(at_shrine(**state)))
        game.play(Act.BEGIN)
        game.play(Bet(10 * CHIP))
        return game

    return dealt


def test_a_run_resumed_at_every_decision_is_the_same_run(database):
    RunGame.begin(database, 1, God.TZEENTCH, 1, "again")
    run, events = start(God.TZEENTCH, 1, "again"), []
    while not run.over:
        command = policies.sensible(run)
        game = RunGame.resume(database, 1)
        run, events = step(run, command)
        assert game.play(command) == tuple(events)
        assert game.run == run._replace(round=None)
    assert [each.finished.run for each in Runs(database, 1).finished()] == [game.run]
    assert Profiles(database).get(1).purse == STARTING_PURSE
    assert RunGame.resume(database, 2) is None
    assert Runs(database, 2).finished() == []


def test_the_run_its_record_and_its_feats_are_saved_together_or_not_at_all(database, monkeypatch):
    stack(monkeypatch, "KH 9S QH 8S")
    run = near_tribute(at_shrine(champion="JD", trial=TRIALS))
    game = RunGame(database, 1, SavedRun(run))
    game.play(Act.BEGIN)
    game.play(Bet(terms(run).min_bet))
    runs = Runs(database, 1)
    before = runs.saved(), runs.progress(), [], list(game.honours)
    database.rows(
        "CREATE TRIGGER full BEFORE INSERT ON snapshots WHEN new.name = 'run/1'"
        " BEGIN SELECT abs(-9223372036854775808); END"
    )
    with pytest.raises(SaveError):
        game.play(Move.STAND)
    assert (runs.saved(), runs.progress(), runs.finished(), game.honours) == before
    assert game.run.stage is Stage.HAND
    database.rows("DROP TRIGGER full")
    game.play(Move.STAND)
    assert "prince-of-khorne" in runs.progress().feats
    assert [each.finished for each in runs.finished()] == [game.ending()]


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
    assert game.hint() == hint is Hint.BOON
    game.play(Act.ABANDON)
    assert RunGame.begin(database, 1, God.KHORNE, 1, "x").hint() != hint
    assert RunGame.begin(database, 2, God.KHORNE, 1, "x").hint() == hint


@pytest.mark.parametrize(
    ("boons", "chance"), [((), 37 / 49), (("one-more-cup",), 33 / 49), (("third-eye",), 36 / 48)]
)
def test_the_chance_of_busting_follows_the_limit_and_a_shown_hole_card(fixed, dealt, boons, chance):
    assert bust_chance(dealt("KH 9S 8H QS", boons=boons).sight()) == pytest.approx(chance)


def test_a_card_put_under_the_deck_cannot_come_next(dealt):
    game = dealt("KH 9S 8H QS JS", god="nurgle")
    game.play(Move.HIT)
    game.play(UsePower())
    assert bust_chance(game.sight()) == pytest.approx(36 / 48)
    game = dealt("KH 9S 8H QS 2S", god="tzeentch")
    game.play(UsePower())
    game.play(Twist(None))
    assert bust_chance(game.sight()) == pytest.approx(37 / 48)


@pytest.mark.parametrize(("card", "asks"), [("3S", False), ("4S", True)])
def test_a_foreseen_card_leaves_nothing_to_chance(dealt, card, asks):
    game = dealt(f"KH 9S 8H QS {card}", god="tzeentch")
    game.play(UsePower())
    prompt = prompt_for(Move.HIT, game.sight(), Settings())
    warning = "The next card is the 4 of spades, which busts this hand."
    assert (prompt and prompt.warning) == (warning if asks else None)


@pytest.mark.parametrize("boon", BOONS)
def test_the_forecast_of_a_bet_holds_whatever_is_dealt(dealt, boon):
    foretold = foretell(at_shrine(boons=[boon], favour=9, played=2), 10 * CHIP)
    for cards in ("KC 9S 7D 8S", "2C 9S 2D 8S", "9D 2S AC 3S"):
        seen = dealt(cards, boons=[boon], favour=9, played=2).sight()
        shown = preview(seen.trial.standing, seen.rules, seen.hand, seen.purse)
        for before, after in zip(foretold, shown, strict=True):
            assert {line[2:5] for line in before} <= {line[2:5] for line in after}


def test_the_forecast_counts_the_round_and_the_bet_but_not_the_cards():
    effects = (Pays(times=2.5, when=Every(Fact.ROUND, 3)), Pays(times=2, when=Fact.PAIR))
    run = at_shrine(played=2)._replace(boons=(made_boon(*effects),))
    assert foretell(run, 10 * CHIP).win[-1].total == 25 * CHIP
    assert foretell(run, 20 * CHIP).win[-1].total == 50 * CHIP
    assert foretell(run._replace(played=3), 10 * CHIP).win[-1].total == 10 * CHIP


def test_a_round_and_its_decisions_are_recorded_as_any_tables_are(database, fixed, dealt):
    game = dealt("TS 9S 4H 8S 5D", boons=["headsman"])
    game.play(Move.HIT)
    game.play(Move.STAND)
    past.judge(database)
    assert history.load(database, 1) == (game.rules, (game.player,), game.events)
    assert [each.move for each in decisions.of_round(database, 1).values()] == ["hit", "stand"]
    assert list(history.entries(database)) == []
    [entry] = history.entries(database, tuple(Table))
    assert (entry["table"], entry["net"]) == ("ascension", 22.5)
    assert entry["chips"] * CHIP == game.run.purse
    whole = Selection(database, Filter(1, Table.ASCENSION)).whole
    assert (whole.rounds, whole.judged, whole.mistakes) == (1, 2, 0)
    assert len(Selection(database, Filter(1))) == 0


def test_rounds_in_progress_at_once_keep_their_own_decisions(database, dealt):
    game = dealt("2S 9S 4H 8S 5D")
    game.play(Move.HIT)
    other = RunGame(database, 2, SavedRun(at_shrine()))
    for command in (Act.BEGIN, Bet(10 * CHIP), Move.HIT, Move.HIT):
        other.play(command)
    past.play(database, CASINO, [game.player], [1], 2, lambda rng, seen: Move.STAND)
    other.play(Act.ABANDON)
    game.play(Move.STAND)
    assert database.rows("SELECT profile, round, table_name, move FROM decisions ORDER BY id") == [
        (1, 2, "ascension", "hit"),
        (1, 1, "casino", "stand"),
        (1, 2, "ascension", "stand"),
    ]


def test_a_trials_decisions_do_not_count_among_all_tables(database, dealt):
    game = dealt("TS 9S KH 8S")
    past.play(database, CHAOS, [game.player], range(50), reckless=0)
    game.play(Move.HIT)
    past.play(database, CHAOS, [game.player], range(60), reckless=0)
    past.judge(database)
    everywhere, chaos = (Selection(database, Filter(1, table)) for table in (None, Table.CHAOS))
    assert everywhere.whole == chaos.whole


def test_each_past_run_knows_its_own_rounds(database):
    for seed in ("first", "second"):
        game = RunGame.begin(database, 1, God.KHORNE, 1, seed)
        while game.run.record.rounds < 3:
            game.play(policies.sensible(Runs(database, 1).saved().run))
        game.play(Act.ABANDON)
    assert [list(run.rounds) for run in Runs(database, 1).finished()] == [[4, 5, 6], [1, 2, 3]]


def test_a_run_plays_on_as_it_was_when_one_boon_is_retuned_and_another_is_removed(
    database, fixed, dealt
):
    dealt("TS 9S KH 8S", boons=["mirror", "headsman"])
    BOONS["mirror"] = replace(BOONS["mirror"], effects=[Pays(0, 9, None, Fact.PAIR)])
    del BOONS["headsman"]
    game = RunGame.resume(database, 1)
    game.play(Move.STAND)
    assert game.run.purse == terms(game.run).purse + 6750
    mirror, headsman = game.run.boons
    assert "×3" in bend_text(mirror) and "×9" in bend_text(BOONS["mirror"].bend)
    assert bend_name(headsman.id) == "Forgotten boon"
    while not game.run.over:
        game.play(policies.at_random(Runs(database, 1).saved().run))
    soundness.check(database)


def test_a_retired_boon_is_offered_no_more_but_keeps_its_words(monkeypatch):
    [offer, *_] = start(God.KHORNE, 1, "x").offers
    monkeypatch.setitem(BOONS, offer.id, replace(BOONS[offer.id], retired=True))
    assert all(offer not in start(God.KHORNE, 1, str(n)).offers for n in range(200))
    assert bend_name(offer.id) == BOONS[offer.id].name


def test_a_migration_can_retune_and_retire_the_boons_of_a_run_in_progress(
    database, fixed, dealt, monkeypatch
):
    def rebalanced(data):
        if isinstance(data, list) and data[:1] == ["mirror"] and len(data) == 4:
            return ["mirror", [["Pays", [0.0, 9.0, None, ["Fact", "pair"]]]], 0]
        if isinstance(data, list):
            kept = (each for each in data if not (isinstance(each, list) and "headsman" in each))
            return [rebalanced(each) for each in kept]
        return data

    def rebalance(database):
        snapshots.rewrite(database, "run/*", rebalanced)
        yield 1

    dealt("TS 9S KH 8S", boons=["mirror", "headsman"])
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, rebalance))
    database.migrate()
    soundness.check(database)
    game = RunGame.resume(database, 1)
    game.play(Move.STAND)
    assert [boon.id for boon in game.run.boons] == ["mirror"]
    assert game.run.purse == terms(game.run).purse + 90 * CHIP


def test_a_card_keeps_its_identity_and_mark_through_the_save_and_every_change(
    database, monkeypatch
):
    run = at_shrine(spoils=99)
    marked = replace(run.deck[0], mark="gilded#1")
    game = RunGame(database, 1, SavedRun(run._replace(deck=swapped(run.deck, marked, marked))))
    game.play(Alter(Change.RESUIT, marked, Suit.CLUBS))
    game.play(Alter(Change.COPY, marked.resuited(Suit.CLUBS)))
    stack(monkeypatch, "2C 6S KH TS QS")
    for command in (Act.BEGIN, Bet(10 * CHIP), Move.STAND):
        game = RunGame.resume(database, 1)
        game.play(command)
    deck = RunGame.resume(database, 1).run.deck
    assert [(str(card), card.id) for card in deck if card.mark] == [("2C", 1), ("2C", 53)]
    dealt = picture_of(history.load(database, 1).events).seats[0].hands[0].cards
    assert dealt[0] in deck and dealt[0].mark == "gilded#1"
