"""The tour's leg through the first lesson."""


def lesson(tour):
    with tour.playing(tour.new_save("Ann")) as game:
        game.click(game.page.learn)
        for number, keys in enumerate(("S", "HS", "H", "HH", ("Return", "H", "S")), 1):
            for step, key in enumerate(keys):
                tour.stop(f"lesson-{number}-{step}")
                game.press(key)
            tour.stop(f"lesson-{number}-result")
            game.press("Return")
