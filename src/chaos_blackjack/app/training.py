"""Wiring for training at a named game."""

from functools import partial

from chaos_blackjack.app import study, tables
from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.training import TrainingController, TrainingSetup
from chaos_blackjack.game.training import TrainingGame, last_plan
from chaos_blackjack.language import _
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.training import Training
from chaos_blackjack.views.study.training import TrainingScreen
from chaos_blackjack.views.study.training_dialog import TrainingDialog
from chaos_blackjack.words.actions import Action


def open_training(session: Session, game: NamedGame) -> None:
    if carry_on(session):
        return
    last = last_plan(session.database, session.roster.host().id)
    dialog = TrainingDialog(last._replace(game=game) if last else Training(game))
    if game.rules.cut_percent:
        settings = session.settings
        dialog.offer_count(settings.value.show_count, lambda on: settings.change(show_count=on))
    TrainingSetup(dialog, advisor=session.advisor).planned.connect(partial(_sit_down, session))
    session.window.open_dialog(dialog)


def carry_on(session: Session) -> bool:
    """Go back to the training or exam that the host has not left, if there is one."""
    from chaos_blackjack.app import exam

    game = TrainingGame.carry_on(session.database, session.roster.host().id)
    if game and not exam.carry_on(session):
        show_training(session, game, resumed=True)
    return game is not None


def show_training(session: Session, game: TrainingGame, *, resumed: bool) -> None:
    model = TableModel()
    screen = TrainingScreen(
        game.plan, model, session.settings, session.card_art, practice=session.practice
    )
    model.seat(game.rules, game.players, session.roster.host().patron)
    table = TrainingController(game, model, screen, session.table_parts)
    table.left.connect(partial(tables.leave, session, session.navigator.show_study))
    study.coach_table(session, table)
    screen.add_tool(_("Rules"), session.navigator.open_rules, Action.RULES)
    session.window.show_screen(screen)
    table.start(resumed)


def _sit_down(session: Session, plan: Training) -> None:
    def sit() -> None:
        seed, stacked = session.next_seed(), session.stacked or ()
        game = TrainingGame.begin(session.database, session.roster.host(), plan, seed, stacked)
        show_training(session, game, resumed=False)

    tables.take_seat(session, sit)
