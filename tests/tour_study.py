"""The tour's leg through the Study screen, its named games and training."""

from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.language import _


def study(tour):
    with tour.playing(tour.new_save("Ann"), cards="TS 9D 8H TC TS 9D 8H TC") as game:
        game.app.navigator.show_study()
        tour.stop("study")
        games = game.page.games
        game.click(games.edit)
        tour.dialog("edit-game")
        game.click(games.copy)
        game.press("Return")
        tour.dialog("nameless-game")
        game.click(games.delete)
        tour.dialog("delete-game")
        game.click(games.restore)
        tour.dialog("restore-games")
        games.tell_refused(InvalidInputError(_("there must be at least one game")))
        tour.dialog("games-refused")
        game.click(game.page.tiles[0])
        game.press("3", "Return")
        tour.stop("training-setup")
        game.click(game.dialog.quick)
        game.dialog.bankroll.setText("25")
        game.click(game.dialog.sit)
        tour.stop("training-bet")
        game.press("Return", "S")
        tour.stop("training-again")
        game.press("Return", "S")
        tour.stop("training-spent")
        game.press("N")
        game.press("Return")
        game.click(game.page.tiles[0])
        game.dialog.bankroll.setText("5000")
        game.dialog.bots.setCurrentIndex(3)
        game.click(game.dialog.sit)
        tour.wait_for(lambda: game.round)
        game.press("Return")
        tour.stop("training-with-bots")
