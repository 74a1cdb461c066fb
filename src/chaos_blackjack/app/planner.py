"""Wiring for the planner."""

from functools import partial

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.planner.page import PlannerController
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.training import Training
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.storage.planner import KeptChoices
from chaos_blackjack.views.planner.screen import PlannerScreen


def show_planner(session: Session) -> None:
    games = NamedGames(session.database)
    screen = PlannerScreen(games.all())
    planner = PlannerController(
        screen,
        session.method.value,
        games=games,
        kept=KeptChoices(session.database, session.roster.host().id),
        advisor=session.advisor,
        saver=session.saver,
    )
    planner.exam_wanted.connect(partial(_sit_exam, session))
    screen.back_wanted.connect(session.navigator.show_study)
    session.window.show_screen(screen)


def _sit_exam(session: Session, plan: Training, method: Method) -> None:
    from chaos_blackjack.app import exam

    exam.sit_at_once(session, plan, method)
