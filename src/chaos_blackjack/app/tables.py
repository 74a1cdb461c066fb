"""Wiring for a sitting at one of the three tables."""

from collections.abc import Callable, Sequence
from functools import partial

from chaos_blackjack.app import study
from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.herald import Herald
from chaos_blackjack.controllers.table import TableController
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.rules import Table
from chaos_blackjack.game.table_game import TableGame
from chaos_blackjack.language import _
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.sitting import Verdict
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.dialogs.verdict import VerdictDialog
from chaos_blackjack.views.screens.sitting import SittingScreen
from chaos_blackjack.views.widgets import sentence
from chaos_blackjack.words.actions import Action


def sit_down(session: Session, table: Table) -> bool:
    rules = session.settings.value.rules(table)

    def sit() -> None:
        players = session.roster.players_for(rules)
        seed, stacked = session.next_seed(), session.stacked or ()
        game = TableGame.sit_down(session.database, rules, players, seed, stacked)
        show_table(session, game, resumed=False)

    return take_seat(session, sit)


def take_seat(session: Session, sit: Callable[[], object]) -> bool:
    try:
        return session.saver.saved(sit)
    except InvalidInputError as error:  # this shoe lacks the cards that were stacked
        session.window.open_dialog(Notice(_("Not at this table"), sentence(str(error))))
        return False


def show_table(session: Session, game: TableGame, *, resumed: bool) -> None:
    model = TableModel()
    screen = SittingScreen(
        game.rules, model, session.settings, session.card_art, practice=session.practice
    )
    model.seat(game.rules, game.players, session.roster.host().patron)
    table = TableController(game, model, screen, session.table_parts)
    game.earns_feats = not session.practice
    herald = Herald(game.honours, screen, sound=session.sound)
    table.playback.finished.connect(herald.tell)
    table.left.connect(partial(leave, session, session.navigator.show_lobby))
    study.coach_table(session, table)
    screen.add_tool(_("Rules"), session.navigator.open_rules, Action.RULES)
    session.window.show_screen(screen)
    table.start(resumed)


def leave(session: Session, go_back: Callable[[], None], verdicts: Sequence[Verdict]) -> None:
    go_back()
    if verdicts:
        session.window.open_dialog(VerdictDialog(verdicts))
