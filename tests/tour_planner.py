"""The tour's leg through the planner."""

from unittest.mock import patch


def choose(choice, place):
    choice.setCurrentIndex(place)
    choice.activated.emit(place)


def retype(field, text):
    field.selectAll()
    field.insert(text)


def planner(tour):
    brief = patch("chaos_blackjack.controllers.planner.page.MOST_ROUNDS", 3_000_000)
    with brief, tour.playing(tour.new_save("Ann")) as game:
        game.app.navigator.show_study()
        game.click(game.page.tiles[-1])
        page, form = game.page, game.page.form

        def stop(name):
            tour.wait_for(lambda: all(it and it.footing.name == "FINAL" for it in page.figures))
            tour.stop(name)

        stop("planner")
        game.click(form.sides[0].suggest)
        tour.wait_for(lambda: game.dialog.ramp)
        tour.stop("planner-suggestion")
        choose(game.dialog.risk, 0)
        tour.wait_for(game.dialog.fault.isVisible)
        tour.dialog("planner-no-ramp")
        retype(form.sides[0].ramp, "1:10")
        page.counts.setFocus()
        stop("planner-loses")
        retype(form.sides[0].ramp, "1:10 2:40 3:80 4:120")
        choose(form.play, 0)
        choose(form.rival, 2)
        form.rival.setFocus()
        stop("planner-compared")
        page.bankrolls.setFocus()
        stop("planner-reading")
        retype(form.sides[1].ramp, "1:10 2")
        tour.stop("planner-refusal")
