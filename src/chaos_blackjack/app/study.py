"""Wiring for the coach and the count."""

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.coach.table import Coach
from chaos_blackjack.controllers.round import RoundController
from chaos_blackjack.controllers.table import TableController
from chaos_blackjack.models.coach import CoachModel
from chaos_blackjack.views.coach.corner import CoachCorner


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
        from chaos_blackjack.controllers.coach.count import CountKeeper
        from chaos_blackjack.views.coach.count import CountLabel

        label, settings = CountLabel(table.screen), session.settings
        CountKeeper(table.game, table.model, label, settings=settings, method=session.method)
