"""Wiring for the player's method."""

from functools import partial

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.method import MethodController
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.storage.methods import Methods
from chaos_blackjack.views.study.method import MethodScreen


def show_method(session: Session, game: NamedGame) -> None:
    screen = MethodScreen(game)
    MethodController(
        session.method,
        screen,
        game.rules,
        store=partial(Methods(session.database).set, session.roster.host().id),
        advisor=session.advisor,
        saver=session.saver,
    )
    screen.back_wanted.connect(session.navigator.show_study)
    session.window.show_screen(screen)
