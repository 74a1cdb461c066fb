"""The tour's leg through the Study screen, its named games and training."""


def study(tour):
    with tour.playing(tour.new_save("Ann")) as game:
        game.app.navigator.show_study()
        tour.stop("study")
