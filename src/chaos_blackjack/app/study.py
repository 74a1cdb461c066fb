"""Wiring for the coach, the count and the drills."""

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.coach.count import CountKeeper
from chaos_blackjack.controllers.coach.table import Coach
from chaos_blackjack.controllers.round import RoundController
from chaos_blackjack.controllers.table import TableController
from chaos_blackjack.language import _
from chaos_blackjack.models.coach import CoachModel
from chaos_blackjack.views.coach.corner import CoachCorner
from chaos_blackjack.views.coach.count import CountLabel
from chaos_blackjack.words.actions import Action


def attach_coach(session: Session, play: RoundController) -> None:
    """Give a table or a trial its coach, once it is seated and before play starts."""
    settings = session.settings
    model = CoachModel(play.model.rules, settings.value.coach, play.screen)
    corner = CoachCorner(model, play.screen)
    coach = Coach(
        model,
        corner,
        table=play.model,
        settings=settings,
        advisor=session.advisor,
        grader=session.grader,
    )
    play.decision_shown.connect(coach.consider)
    play.move_made.connect(session.judge.catch_up)
    play.move_made.connect(coach.witness)


def coach_table(session: Session, table: TableController) -> None:
    attach_coach(session, table)
    if table.game.rules.cut_percent:  # a count means nothing where every round is shuffled afresh
        label, settings = CountLabel(table.screen), session.settings
        CountKeeper(table.game, table.model, label, settings=settings, method=session.method)


def show_drills(session: Session) -> None:
    from chaos_blackjack.controllers.drills import DrillsController
    from chaos_blackjack.game.drills import Mistakes
    from chaos_blackjack.views.screens.drills import DrillsScreen

    host = session.roster.host()
    mistakes = Mistakes(session.database, host.id)
    screen = DrillsScreen(host.patron, session.card_art)
    drills = DrillsController(
        mistakes,
        screen,
        seed=session.next_seed(),
        settings=session.settings,
        sound=session.sound,
        advisor=session.advisor,
        saver=session.saver,
    )
    session.judge.judged.connect(drills.look_for_mistakes)
    screen.back_wanted.connect(session.navigator.show_study)
    screen.add_tool(_("Rules"), session.navigator.open_rules, Action.RULES)
    session.window.show_screen(screen)
