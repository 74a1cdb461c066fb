"""The tour's leg through an exam."""

from student import Blunderer

from chaos_blackjack.app.exam import open_exam
from chaos_blackjack.engine.rules import casino
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.method import Method
from chaos_blackjack.views.exam.check import CheckDialog


def exam(tour):
    with tour.playing(tour.new_save("Ann")) as game:
        named = NamedGame("TEST", casino(decks=8))
        game.app.navigator.show_study()
        open_exam(game.context, named)
        tour.dialog("exam-setup")
        student = Blunderer(game, named, Method())
        student.sit_down(bots=6, interval=3)
        student.play_until(lambda: student.round == 3 and game.picture.asked and not game.dialog)
        tour.stop("exam-move")
        student.play_until(lambda: not game.picture.asked)
        tour.stop("exam-result")
        student.play_until(lambda: student.round == 6 and isinstance(game.dialog, CheckDialog))
        tour.stop("exam-check")
        game.press("Return")
        tour.stop("exam-check-refused")
        student.step()
        tour.stop("exam-told")
        game.click(game.page.back)
        tour.stop("exam-end")
        game.press("Y")
        student.report()
        tour.stop("exam-report")
