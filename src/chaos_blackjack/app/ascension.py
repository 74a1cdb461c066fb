"""Wiring for Ascension."""

from functools import partial

from chaos_blackjack.app.session import Session
from chaos_blackjack.app.study import attach_coach
from chaos_blackjack.controllers.ascension.journey import Journey


def show_ascension(session: Session) -> None:
    session.context.attach_coach = partial(attach_coach, session)
    Journey(session.context, session.navigator.show_lobby, session.navigator.open_rules).open()
