"""Where the monkey sets out from: prepared saves, and doors to what random input seldom finds.

Each start prepares a save and may give back a door, which leads from the lobby to its place.
"""

import shutil
from contextlib import closing
from pathlib import Path

import past
from driver import seat_people
from run_driver import at_doors, at_encounter, at_shrine, carrying, made_boon, stocked
from saving import as_if_killed, execute, garble_table, play_rounds, played_save
from soak.clock import EPOCH
from tour_planner import choose

from chaos_blackjack.app import calculator, exam, method, planner, training
from chaos_blackjack.campaign.boons import BOONS
from chaos_blackjack.campaign.bound import BOUND, champion_of
from chaos_blackjack.campaign.champions import FOE
from chaos_blackjack.campaign.doors import doors
from chaos_blackjack.campaign.encounters import ENCOUNTERS
from chaos_blackjack.campaign.legal import fault, twists
from chaos_blackjack.campaign.offerings import OFFERINGS
from chaos_blackjack.campaign.run import Act, Stage
from chaos_blackjack.campaign.trials import TRIALS
from chaos_blackjack.engine.commands import Bet, UsePower
from chaos_blackjack.engine.effects import Pays
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.picture import picture_of
from chaos_blackjack.engine.rules import CASINO, CHAOS, PURSE_TABLES, casino
from chaos_blackjack.game.exam.sitting import ExamGame
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.game.training import TrainingGame
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.records.exam import Paper
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.training import Training
from chaos_blackjack.simulation.policies import at_random
from chaos_blackjack.storage import backups
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.storage.runs import Runs, SavedRun
from chaos_blackjack.views.study.training_dialog import TrainingDialog

SHORT_SHOE = NamedGame("Short", casino(decks=1))
_SAVES = Path(__file__).parents[1] / "saves"


def new_player(folders, dice):
    pass


def party(folders, dice):
    seat_people(folders, "Ann", "Bo", bots=True)


def _alone(door, purse=1000):
    def start(folders, dice):
        seat_people(folders, "Ann", purse=purse)
        return lambda session: door(session, dice)

    return start


def _studying(show):
    def door(session, dice):
        session.navigator.show_study()
        show(session, NamedGames(session.database).chosen())

    return _alone(door)


def _be_examined(handing_in):
    def door(session, dice):
        host = session.roster.host()
        if not TrainingGame.carry_on(session.database, host.id):
            paper = Paper(SHORT_SHOE.rules, Method(), 1)
            game = ExamGame.set_paper(
                session.database, host, Training(SHORT_SHOE), paper, dice.getrandbits(32)
            )
            game.play(Bet(10 * CHIP))
            while asked := picture_of(game.events).asked:
                game.play(dice.choice(asked.moves))
            if handing_in:
                game.leave()
        exam.open_exam(session, SHORT_SHOE)

    return _alone(door)


def _train(session, dice):
    training.open_training(session, SHORT_SHOE)
    if isinstance(dialog := session.window.dialog, TrainingDialog) and dice.random() < 0.7:
        dialog.bankroll.setText(dice.choice(["10", "5000"]))
        dialog.sit.click()


def _suggest(session, game):
    planner.show_planner(session)
    session.window.page.form.sides[0].suggest.click()


def _in_the_lobby(control):
    return _alone(lambda session, dice: getattr(session.window.page, control).click())


def _edit_keys(session, dice):
    session.navigator.open_settings()
    session.window.dialog.keys_wanted.emit()


def _menu_command(session, dice):
    transfer = session.transfer
    commands = [transfer.choose_backup, transfer.choose_target, session.navigator.open_about]
    dice.choice(commands)()


def with_a_past(folders, dice):
    seat_people(folders, "Ann", purse=100_000)
    with closing(Database.open(folders.save)) as database:
        database.rows("PRAGMA synchronous = OFF")
        for rules in (CHAOS, CASINO):
            players = Roster(database).players_for(rules)
            past.play(database, rules, players, [EPOCH - 3600] * 8, dice.random(), reckless=0)
        past.judge(database)
        game = RunGame.begin(database, 1, dice.choice(list(God)), 1, str(dice.getrandbits(20)))
        while not game.run.over:
            game.play(at_random(game._saved.run) if game.run.record.rounds < 4 else Act.ABANDON)
        game.close()


def _in_the_chronicle(tab):
    def start(folders, dice):
        with_a_past(folders, dice)

        def door(session):
            session.navigator.show_chronicle()
            session.window.page.tabs.buttons()[tab].click()

        return door

    return start


def choosing_a_period(folders, dice):
    with_a_past(folders, dice)

    def door(session):
        session.navigator.show_chronicle()
        period = session.window.page.period
        choose(period, period.count() - 1)

    return door


def restoring(folders, dice):
    seat_people(folders, "Ann")
    other = shutil.copyfile(_SAVES / "format-2.sqlite3", folders.data.parent / "other.sqlite3")
    return lambda session: session.transfer._examine(other)


def damaged(folders, dice):
    played_save(folders, 2)
    if dice.random() < 0.7:
        backups.make(folders, still=True)
    garble_table(folders.save, "profiles")


def too_new(folders, dice):
    seat_people(folders, "Ann")
    execute(folders.save, "PRAGMA user_version = 99")


def obstructed(folders, dice):
    folders.save.mkdir(parents=True)


def first_release(folders, dice):
    folders.data.mkdir(parents=True)
    shutil.copyfile(dice.choice(sorted(_SAVES.glob("format-1/*.sqlite3"))), folders.save)
    return _to_ascension


def overwritten(folders, dice):
    played_save(folders, 1)
    as_if_killed(folders, lambda database: play_rounds(database, 1))
    shutil.copyfile(_SAVES / "format-2.sqlite3", folders.save)


def _some(entries, many, dice):
    return dice.sample(sorted(entries), many)


def _holdings(dice, boons):
    return {
        "god": dice.choice(list(God)),
        "seed": str(dice.getrandbits(20)),
        "boons": _some(BOONS, boons, dice),
        "spoils": dice.randrange(8, 30),
        "corruption": dice.randrange(4),
        "favour": 9,
    }


def rich_shrine(dice):
    held = _holdings(dice, 5)
    offers = _some(BOONS.keys() - held["boons"], 3, dice)
    run = at_shrine(offers=offers, trial=dice.choice([3, 5]), **held)
    return stocked(run._replace(doors=doors(run)), champion_of(*_some(BOUND, 1, dice)))


def before_doors(dice):
    return at_doors(**_holdings(dice, 2))


def in_an_encounter(dice):
    return at_encounter(*_some(ENCOUNTERS, 1, dice), **_holdings(dice, 2))


def with_offerings(dice):
    run = at_shrine(champion="KH", **_holdings(dice, 3))
    return carrying(run, *_some(OFFERINGS, 2, dice))


def as_tzeentch(dice):
    return at_shrine(**_holdings(dice, 1) | {"god": God.TZEENTCH})


def far_behind(dice):
    return at_shrine(trial=7, played=14, **_holdings(dice, 0))


def about_to_win(dice):
    """With a boon that will carry it some way down the endless road."""
    run = at_shrine(champion=FOE, trial=TRIALS, **_holdings(dice, 0) | {"spoils": 0})
    return run._replace(boons=(made_boon(Pays(times=500)),))


def onwards(run):
    return Act.GO_ON if run.stage is Stage.DAEMON else at_random(run)


def play_until(until, database, profile, make, dice, policy=onwards):
    """With a new run whenever one is lost."""
    game = None
    while not (game and until(game._saved.run)):
        if not game or game.run.stage is Stage.SPAWN:
            game = RunGame(database, profile, saved := SavedRun(make(dice)))
            Runs(database, profile).save(saved)
        else:
            game.play(policy(game._saved.run))


def _in_a_run(make, until=lambda run: True, policy=onwards):
    """The door puts the run back, since the monkey soon loses or abandons it."""

    def start(folders, dice):
        seat_people(folders, "Ann")

        def door(session):
            play_until(until, session.database, session.roster.host().id, make, dice, policy)
            _to_ascension(session)

        return door

    return start


def _to_ascension(session):
    session.navigator.show_ascension()


def _twisting(run):
    return UsePower() if run.stage is Stage.HAND and not fault(run, UsePower()) else onwards(run)


STARTS = {
    "new player": new_player,
    "party": party,
    "profiles": _in_the_lobby("profiles"),
    "casino options": _in_the_lobby("options"),
    "gallery": _alone(lambda session, dice: session.navigator.show_gallery()),
    "last chip": _alone(
        lambda session, dice: session.navigator.sit_down(dice.choice(PURSE_TABLES)), 1
    ),
    "lesson": _alone(lambda session, dice: session.navigator.show_lesson()),
    "keys": _alone(_edit_keys),
    "menu": _alone(_menu_command),
    "study": _studying(lambda session, game: None),
    "training": _alone(_train),
    "exam": _studying(exam.open_exam),
    "check": _be_examined(handing_in=False),
    "report": _be_examined(handing_in=True),
    "drills": _studying(lambda session, game: session.navigator.show_drills()),
    "method": _studying(method.show_method),
    "calculator": _studying(calculator.show_calculator),
    "planner": _studying(lambda session, game: planner.show_planner(session)),
    "suggestion": _studying(_suggest),
    "skill": _in_the_chronicle(1),
    "rounds": _in_the_chronicle(2),
    "runs": _in_the_chronicle(-1),
    "period": choosing_a_period,
    "restore": restoring,
    "first run": _alone(lambda session, dice: _to_ascension(session)),
    "shrine": _in_a_run(rich_shrine),
    "doors": _in_a_run(before_doors),
    "encounter": _in_a_run(in_an_encounter),
    "offerings": _in_a_run(with_offerings, lambda run: run.stage is Stage.BETTING),
    "twist": _in_a_run(as_tzeentch, twists, _twisting),
    "out of reach": _in_a_run(far_behind, lambda run: run.stage is Stage.RESULT),
    "ending": _in_a_run(about_to_win, lambda run: run.stage is Stage.DAEMON),
    "endless": _in_a_run(about_to_win, lambda run: run.endless and run.tribute_met),
    "collection": _alone(
        lambda session, dice: session.navigator.show_collection(
            _("Lobby"), session.navigator.show_lobby
        )
    ),
    "first release": first_release,
    "damaged": damaged,
    "overwritten": overwritten,
    "too new": too_new,
    "obstructed": obstructed,
}
UNPLAYABLE = ("first release", "damaged", "too new", "obstructed")
"""The game may have no session in these."""
