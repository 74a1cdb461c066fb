"""Wiring for the Chronicle."""

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.chronicle import open_chronicle


def show_chronicle(session: Session) -> None:
    open_chronicle(session.context, session.navigator.show_lobby)
