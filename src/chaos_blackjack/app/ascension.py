"""Wiring for Ascension."""

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.ascension.journey import Journey


def show_ascension(session: Session) -> None:
    Journey(session.context, session.navigator.show_lobby, session.navigator.open_rules).open()
