"""Wiring for Ascension: the screen for each stage of a run."""

from functools import partial

from chaos_blackjack.app import study
from chaos_blackjack.app.session import Session
from chaos_blackjack.campaign.run import Stage
from chaos_blackjack.campaign.trials import champion, rules
from chaos_blackjack.controllers.ascension.route import RouteController
from chaos_blackjack.controllers.ascension.run import (
    AbandonController,
    EndingController,
    StartController,
)
from chaos_blackjack.controllers.ascension.shrine import ShrineController
from chaos_blackjack.controllers.ascension.trial import TrialController
from chaos_blackjack.controllers.herald import Herald
from chaos_blackjack.game.run_game import RunGame
from chaos_blackjack.gods import God
from chaos_blackjack.language import _
from chaos_blackjack.models.run import RunModel
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.storage.runs import Runs
from chaos_blackjack.views.ascension.doors import DoorsScreen
from chaos_blackjack.views.ascension.encounter import EncounterScreen
from chaos_blackjack.views.ascension.ending import EndingScreen
from chaos_blackjack.views.ascension.shrine import ShrineScreen
from chaos_blackjack.views.ascension.start import StartScreen
from chaos_blackjack.views.ascension.tools import RunTools
from chaos_blackjack.views.ascension.trial import TrialScreen
from chaos_blackjack.views.screens.base import Screen
from chaos_blackjack.words.actions import Action


def show_ascension(session: Session) -> None:
    host = session.roster.host()
    if game := RunGame.resume(session.database, host.id):
        _show_run(session, game, resumed=True)
    else:
        _show_start(session, host.patron, 1)


def _show_start(session: Session, god: God, tier: int, seed: str = "") -> None:
    progress = Runs(session.database, session.roster.host().id).progress()
    screen = StartScreen(_title(session), progress, god, tier, seed)
    _offer_new_run(session, screen)

    def browse() -> None:
        come_back = partial(_show_start, session, *screen.chosen)
        session.navigator.show_collection(_("Ascension"), come_back)

    screen.add_tool(_("Collection"), browse)
    _put_up(session, screen)


def _show_run(session: Session, game: RunGame, *, resumed: bool = False) -> None:
    session.sound.follow(game.run.god)
    game.earns_feats = not session.practice
    if game.run.over:
        _show_ending(session, game)
    elif game.run.stage is Stage.SHRINE:
        _show_shrine(session, game)
    elif game.run.stage in (Stage.DOORS, Stage.ENCOUNTER):
        _show_route(session, game)
    else:
        _show_trial(session, game, resumed)


def _show_shrine(session: Session, game: RunGame) -> None:
    model = RunModel(game.run, game.fault)
    screen = ShrineScreen(_title(session), model, session.settings)
    shrine = ShrineController(game, model, screen, sound=session.sound, saver=session.saver)
    shrine.left.connect(lambda: _show_run(session, game))
    _add_tools(session, game, model, screen)
    _put_up(session, screen)


def _show_route(session: Session, game: RunGame) -> None:
    model = RunModel(game.run, game.fault)
    kind = DoorsScreen if game.run.stage is Stage.DOORS else EncounterScreen
    screen = kind(_title(session), model)
    route = RouteController(game, model, screen, sound=session.sound, saver=session.saver)
    route.left.connect(lambda: _show_run(session, game))
    _add_tools(session, game, model, screen)
    _put_up(session, screen)


def _show_trial(session: Session, game: RunGame, resumed: bool) -> None:
    run = game.run
    model, table = RunModel(run, game.fault), TableModel()
    screen = TrialScreen(_title(session), model, table, session.settings, session.card_art)
    dealer = champion(run)
    light = next((god for god in God if dealer and god.suit is dealer.suit), run.god)
    table.seat(rules(run), [game.player], light)
    trial = TrialController(game, table, screen, session.table_parts, run_model=model)
    trial.left.connect(lambda: _show_run(session, game))
    study.attach_coach(session, trial)
    _add_tools(session, game, model, screen).used.connect(trial.playback.skip)
    _put_up(session, screen)
    trial.start(resumed)


def _show_ending(session: Session, game: RunGame) -> None:
    run = game.run
    progress = Runs(session.database, session.roster.host().id).progress()
    screen = EndingScreen(_title(session), game.ending(), progress)
    ending = EndingController(game, screen, saver=session.saver)
    ending.left.connect(lambda: _show_start(session, run.god, run.tier))
    ending.gone_on.connect(lambda: _show_run(session, game))
    _offer_new_run(session, screen)
    _put_up(session, screen)
    session.sound.play(run.god if run.won else "loss")
    ending.start()


def _offer_new_run(session: Session, screen: StartScreen | EndingScreen) -> None:
    begin = partial(RunGame.begin, session.database, session.roster.host().id)
    start = StartController(
        begin, screen, next_seed=session.next_seed, sound=session.sound, saver=session.saver
    )
    start.begun.connect(lambda game: _show_run(session, game))


def _add_tools(session: Session, game: RunGame, model: RunModel, screen: Screen) -> RunTools:
    model.changed.connect(Herald(game.honours, screen, sound=session.sound).tell_soon)
    tools = RunTools(model, screen)
    abandon = AbandonController(game, tools, saver=session.saver)
    abandon.ended.connect(lambda: _show_ending(session, game))
    return tools


def _put_up(session: Session, screen: Screen) -> None:
    screen.back_wanted.connect(session.navigator.show_lobby)
    screen.add_tool(_("Rules"), session.navigator.open_rules, Action.RULES)
    session.window.show_screen(screen)


def _title(session: Session) -> str:
    return _("Ascension · practice") if session.practice else _("Ascension")
