"""Saves that the first release made open whole, and play on as that release played them."""

import json
import re
import shutil
import zlib
from contextlib import closing
from pathlib import Path

import pytest
from saving import contents, execute

from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.champions import CHAMPIONS
from chaos_blackjack.campaign.feats.runs import FEATS, unlocked_by
from chaos_blackjack.campaign.progress import Cause, Unlocked, Win
from chaos_blackjack.campaign.run import Act, Stage, Take
from chaos_blackjack.campaign.trials import passed, terms
from chaos_blackjack.engine import events as ev
from chaos_blackjack.engine.commands import Bet, Move, UsePower
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.gods import God
from chaos_blackjack.odds.advice import Caveat
from chaos_blackjack.storage import decisions, history, schema, soundness
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.errors import DamagedSaveError
from chaos_blackjack.storage.hints import seen_hints
from chaos_blackjack.storage.opening import open_save, update_save
from chaos_blackjack.storage.runs import Runs
from chaos_blackjack.words.narration import event_text

SAVES = Path(__file__).parents[1] / "saves" / "format-1"


class Killed(BaseException):
    pass


def put_in_place(folders, god):
    folders.data.mkdir(exist_ok=True)
    shutil.copyfile(SAVES / f"{god}.sqlite3", folders.save)
    return json.loads((SAVES / f"{god}.json").read_bytes())


def updated(folders, progress=None):
    update_save(folders, progress=progress)
    return closing(open_save(folders))


@pytest.fixture(params=God)
def notes(request, folders):
    return put_in_place(folders, request.param)


@pytest.fixture
def database(folders, notes):
    with updated(folders) as database:
        database.rows("PRAGMA synchronous = OFF")
        yield database


def command_of(words, game):
    match words.split():
        case ["Bet", amount]:
            return Bet(int(amount))
        case ["Take", *boons]:
            return Take(*boons)
        case ["Twist", *into]:
            return next(t for t in game.twists() if str(t.into or "") == "".join(into))
    return {word.value: word for word in (*Move, *Act)}.get(words, UsePower())


def seen(run):
    hands = (run.round.dealer, *run.round.seats[0].hands) if run.round else ()
    cards = " | ".join(" ".join(map(str, hand.cards)) for hand in hands)
    counts = [boon.counted for boon in run.boons]
    return f"{run.stage} {run.purse} of {terms(run).tribute}, {run.favour}, {counts}: {cards}"


def test_every_run_plays_on_with_the_same_cards_and_payouts(database, notes):
    for profile, old in notes["runs"].items():
        runs = Runs(database, int(profile))
        for words, expected in old["steps"]:
            game = RunGame.resume(database, int(profile))
            if words:
                game.play(command_of(words, game))
            assert seen(runs.saved().run) == expected, (old["moment"], words)
        assert " ".join(map(str, game.run.deck)) == old["deck"]
        assert len({card.id for card in game.run.deck}) == len(game.run.deck)
    soundness.check(database)


def test_every_round_in_progress_can_be_shown(database, notes):
    for profile in notes["runs"]:
        run, events, *_ = Runs(database, int(profile)).saved()
        if not run.round:
            continue
        for count, event in enumerate(events, 1):
            event_text(event, picture_of(events[:count]), run.round.rules, ["You"])
        picture, hands = picture_of(events), run.round.seats[0].hands
        assert (picture.standing.favour, picture.standing.boons) == (run.favour, run.boons)
        assert [hand.cards for hand in picture.seats[0].hands] == [
            tuple(card.face for card in hand.cards) for hand in hands
        ]
        if run.stage is Stage.HAND:
            sight = RunGame.resume(database, int(profile)).sight()
            assert (sight.next and sight.next.face) == picture.foreseen
            assert (sight.hole and sight.hole.face) == picture.dealer.laid[1].card


def test_the_saves_hold_every_stage_boon_and_champion_of_format_1():
    runs, kinds = [], set()
    for god in God:
        with closing(Database.for_reading(SAVES / f"{god}.sqlite3")) as database:
            for (profile,) in database.rows("SELECT id FROM profiles"):
                run, events, *_ = Runs(database, profile).saved()
                runs.append(run)
                kinds.update(map(type, events))
    assert {run.stage for run in runs} == set(Stage) - {Stage.DOORS, Stage.ENCOUNTER}
    assert len({boon.id for run in runs for boon in run.boons}) == 56
    assert len({run.champions[0].calm.id for run in runs}) == 12
    assert {ev.Tallied, ev.Counted, ev.CardChanged, ev.Invoked, ev.CardRemoved} <= kinds


def test_the_history_is_the_same_before_and_after(folders, notes):
    before = folders.save.read_bytes()
    with closing(Database.for_reading(folders.save)) as database:
        assert json.dumps(list(history.entries(database))) == json.dumps(notes["history"])
    assert folders.save.read_bytes() == before
    with updated(folders) as database:
        assert list(history.entries(database)) == notes["history"]


def test_judged_decisions_keep_their_verdicts(folders, notes):
    old = dict(execute(folders.save, "SELECT id, cost FROM decisions WHERE round NOT NULL"))
    with updated(folders) as database:
        rounds = database.rows("SELECT id FROM rounds")
        new = [each for (n,) in rounds for each in decisions.of_round(database, n).values()]
    assert {each.id: each.cost for each in new} == old
    assert {each.advice.caveat for each in new} >= {Caveat.NONE, Caveat.RESPLITS}


def test_the_casino_round_is_recorded_with_the_decision_made_before_the_update(database):
    game = TableGame.resume(database)
    game.play(Move.DOUBLE)
    game.play(Move.STAND)
    [(number,)] = database.rows("SELECT max(id) FROM rounds")
    moves = [each.move for each in decisions.of_round(database, number).values()]
    assert moves == [Move.SPLIT, Move.DOUBLE, Move.STAND]


def test_old_runs_give_their_feats_and_begin_the_collection(database, notes):
    for profile, old in notes["runs"].items():
        runs = Runs(database, int(profile))
        run, progress = runs.saved().run, runs.progress()
        assert {bend.id for bend in (*run.boons, *run.offers)} <= set(progress.found)
        met = {each.calm.id for each in run.champions[: run.trial // 2]}
        assert set(progress.found) & set(CHAMPIONS) == met
        assert bool(progress.won_with) == (old["moment"] == "daemon") == (progress.top_tier > 1)
        assert ("first-tribute" in progress.feats) == (passed(run) > 0)
        assert (f"prince-of-{run.god}" in progress.feats) == run.won
        assert set(progress.unlocks) >= {FEATS[feat].prize for feat in progress.feats} - {""}


def test_harder_wins_keep_their_boons_and_tiers(folders):
    put_in_place(folders, God.KHORNE)
    wins = [["khorne", 1], ["nurgle", 1], ["slaanesh", 2], ["tzeentch", 3], ["khorne", 4]]
    text = json.dumps([wins])
    row = f"'progress/1', '{text}', {zlib.crc32(f'progress/1={text}'.encode())}"
    execute(folders.save, f"REPLACE INTO snapshots (name, value, checksum) VALUES ({row})")
    with updated(folders) as database:
        progress = Runs(database, 1).progress()
    boons = {"brass-throne", "last-stand", "rebirth", "courtesan", "brief-candle", "sleight"}
    assert set(progress.unlocks) & set(BOONS) == {*boons, "torn-pages"}
    assert progress.top_tier == 5
    assert unlocked_by(progress, Win(God.KHORNE, 1)) == Unlocked(), "no feat of its wins is left"


def test_finished_runs_keep_their_causes_and_what_they_unlocked(database, notes):
    ended = {old["moment"]: Runs(database, int(n)) for n, old in notes["runs"].items()}
    [won], [lost] = ended["daemon"].finished(), ended["spawn"].finished()
    boon = ended["daemon"].progress().unlocks[0]
    assert (won.finished.cause, won.finished.unlocked) == (Cause.TRIBUTE_MET, Unlocked((boon,), 2))
    assert ended["daemon"].saved().unlocked == won.finished.unlocked
    assert lost.finished.cause in (Cause.OUT_OF_CHIPS, Cause.OUT_OF_ROUNDS)
    assert any(seen_hints(database, int(profile)) for profile in notes["runs"])


def test_no_english_is_left(database):
    sentence = re.compile(r'"[A-Z][a-z]+ [a-z]|\."')
    assert not [row for row in database.connection.iterdump() if sentence.search(row)]


def test_an_update_that_is_killed_changes_nothing_and_is_done_next_time(folders):
    notes, shares = put_in_place(folders, God.KHORNE), []
    before = contents(folders.save)

    def kill(share):
        if share:
            raise Killed

    with pytest.raises(Killed):
        update_save(folders, progress=kill)
    assert contents(folders.save) == before
    with updated(folders, shares.append) as database:
        assert database.version() == len(schema.MIGRATIONS)
        assert list(history.entries(database)) == notes["history"]
    assert shares == sorted(shares) and shares[0] < 0.1 and shares[-1] == 1


def test_one_garbled_round_does_not_keep_the_rest_from_their_owner(folders):
    notes = put_in_place(folders, God.KHORNE)
    execute(folders.save, "UPDATE rounds SET events = '7' WHERE id = 1")
    with updated(folders) as database:
        [last] = database.rows("SELECT max(round), profile FROM results")
        assert history.entry(database, *last) in notes["history"]
        with pytest.raises(DamagedSaveError):
            list(history.entries(database))
