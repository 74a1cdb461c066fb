"""Wiring for the Study screen. Each tool's own wiring is imported when it is opened."""

from functools import partial

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.study import GamesController
from chaos_blackjack.language import _
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.views.study.screen import StudyEntry, StudyScreen


def show_study(session: Session) -> None:
    entries = [
        StudyEntry(
            _("Training"),
            _("Play this game from a bankroll that is not your purse."),
            "AS KH",
            partial(_open_training, session),
        ),
        StudyEntry(
            _("Exam"),
            _("Count a whole shoe unaided, and see what errors cost."),
            "5D KS",
            partial(_open_exam, session),
        ),
        StudyEntry(
            _("Drills"),
            _("Hands and counts to answer, with nothing at stake."),
            "8S 8H",
            partial(_show_drills, session),
        ),
        StudyEntry(
            _("Your method"),
            _("Your count, bets and indices, and how you are graded."),
            "5H KS",
            partial(_show_method, session),
        ),
        StudyEntry(
            _("Calculator"),
            _("The coach's figures for any hand and any cards seen."),
            "TD 6S",
            partial(_show_calculator, session),
        ),
        StudyEntry(
            _("The chart"),
            _("The right move for every hand, under these rules."),
            "AD 7C",
            partial(_open_chart, session),
        ),
        StudyEntry(
            _("Planner"),
            _("What your bets win an hour, and your risk of ruin."),
            "4C JD AH",
            partial(_show_planner, session),
        ),
    ]
    screen = StudyScreen(entries)
    games = NamedGames(session.database)
    GamesController(screen.games, games=games, advisor=session.advisor, saver=session.saver)
    screen.back_wanted.connect(session.navigator.show_lobby)
    session.window.show_screen(screen)


def _open_exam(session: Session, game: NamedGame) -> None:
    from chaos_blackjack.app import exam

    exam.open_exam(session, game)


def _open_training(session: Session, game: NamedGame) -> None:
    from chaos_blackjack.app import training

    training.open_training(session, game)


def _show_drills(session: Session, game: NamedGame) -> None:
    session.navigator.show_drills()


def _show_method(session: Session, game: NamedGame) -> None:
    from chaos_blackjack.app import method

    method.show_method(session, game)


def _show_calculator(session: Session, game: NamedGame) -> None:
    from chaos_blackjack.app import calculator

    calculator.show_calculator(session, game)


def _show_planner(session: Session, game: NamedGame) -> None:
    from chaos_blackjack.app import planner

    planner.show_planner(session)


def _open_chart(session: Session, game: NamedGame) -> None:
    from chaos_blackjack.app.chart_page import offer_saving
    from chaos_blackjack.app.drills import offer_mastery
    from chaos_blackjack.app.method import offer_indices
    from chaos_blackjack.views.coach.chart_dialog import ChartDialog

    dialog = ChartDialog(game.rules, None, game.label)
    offer_saving(session, dialog, game)
    session.window.open_dialog(dialog)
    session.advisor.chart(game.rules, dialog, dialog.show_chart, dialog.show_fault)
    offer_indices(session, dialog, game.rules)
    offer_mastery(session, dialog, game.rules)
