"""Wiring for the hand calculator."""

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.calculator import Calculator
from chaos_blackjack.engine.rules import PURSE_TABLES
from chaos_blackjack.language import _
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.views.study.calculator import CalculatorScreen
from chaos_blackjack.words.narration import table_name


def show_calculator(session: Session, game: NamedGame) -> None:
    tables = [
        NamedGame(
            _("{table} table").format(table=table_name(table)), session.settings.value.rules(table)
        )
        for table in PURSE_TABLES
    ]
    screen = CalculatorScreen([*NamedGames(session.database).all(), *tables], game)
    host, system = session.roster.host().id, session.method.value.system
    Calculator(screen, grader=session.grader, profile=host, system=system)
    screen.back_wanted.connect(session.navigator.show_study)
    session.window.show_screen(screen)
