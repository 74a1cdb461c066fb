"""Wiring for saving the chart as a page."""

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.chart_writer import ChartWriter
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.views.coach.chart_dialog import ChartDialog
from chaos_blackjack.views.coach.chart_saving import ChartSaving


def offer_saving(session: Session, dialog: ChartDialog, game: NamedGame) -> None:
    ChartWriter(ChartSaving(dialog, game.rules, game.label), workshop=session.folders.data)
