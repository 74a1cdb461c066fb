"""Wiring for the player's method."""

from collections.abc import Sequence
from functools import partial

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.method import MethodController
from chaos_blackjack.engine.rules import Rules
from chaos_blackjack.odds.indices import Index, Standard
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.storage.methods import Methods
from chaos_blackjack.views.coach.chart_dialog import ChartDialog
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


def offer_indices(session: Session, dialog: ChartDialog, rules: Rules) -> None:
    """They are on show from the start for a player who is graded by them."""
    method = session.method.value

    def show(computed: Sequence[Index]) -> None:
        dialog.show_indices(method.in_force(rules, computed))

    dialog.offer_indices(method.system, shown=method.standard is Standard.INDICES)
    session.advisor.indices(rules, method.system, dialog, show, dialog.show_fault)
