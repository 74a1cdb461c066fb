"""The tour's leg through the hand calculator."""

from chaos_blackjack.app.calculator import show_calculator
from chaos_blackjack.storage.games import NamedGames


def tools(tour):
    with tour.playing(tour.new_save("Ann")) as game:
        show_calculator(game.context, NamedGames(game.context.database).chosen())
        page = game.page
        tour.stop("calculator-empty")
        page.hand.setText("88")
        page.up.setText("A")
        page.seen.setText("2 3 4 5 5 6 6 K")
        tour.wait_for(page.figures.isVisible)
        tour.stop("calculator")
        game.click(page.insuring)
        tour.wait_for(page.figures.isVisible)
        tour.stop("calculator-insurance")
        page.seen.setText("8" * 30)
        tour.stop("calculator-refusal")
