"""Wiring for the coach, the count and the drills."""

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.coach.count import CountKeeper
from chaos_blackjack.controllers.coach.table import attach_coach
from chaos_blackjack.controllers.table import TableController
from chaos_blackjack.language import _
from chaos_blackjack.words.actions import Action


def coach_table(session: Session, table: TableController) -> None:
    table.context = session.context
    attach_coach(table)
    if table.game.rules.cut_percent:  # a count means nothing where every round is shuffled afresh
        CountKeeper(table)


def show_drills(session: Session) -> None:
    from chaos_blackjack.controllers.drills import DrillsController

    screen = DrillsController(session.context).screen
    screen.back_wanted.connect(session.navigator.show_lobby)
    screen.add_tool(_("Rules"), session.navigator.open_rules, Action.RULES)
    session.window.show_screen(screen)
