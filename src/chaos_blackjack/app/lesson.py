"""Wiring for the first lesson."""

from chaos_blackjack.app.session import Session
from chaos_blackjack.controllers.lesson import LessonController
from chaos_blackjack.game.lesson import FirstLesson
from chaos_blackjack.models.table import TableModel
from chaos_blackjack.records.people import Player
from chaos_blackjack.views.screens.lesson import LessonScreen


def show_lesson(session: Session) -> None:
    host, lesson, model = session.roster.host(), FirstLesson(), TableModel()
    screen = LessonScreen(host.patron, lesson.rules, model, session.settings, session.card_art)
    model.seat(lesson.rules, [Player.of(host)], host.patron)
    controller = LessonController(lesson, model, screen, session.table_parts)
    controller.finished.connect(session.navigator.show_lobby)
    screen.back_wanted.connect(session.navigator.show_lobby)
    session.window.show_screen(screen)
    controller.start(resumed=False)
