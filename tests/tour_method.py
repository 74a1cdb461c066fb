"""The tour's leg through the player's method, and the indices on the chart."""

from chaos_blackjack.language import _


def method(tour):
    with tour.playing(tour.new_save("Ann")) as game:
        game.app.navigator.show_study()
        game.click(_("Your method"))
        game.press("Down")
        indices = game.page.indices
        tour.wait_for(indices.list.topLevelItemCount)
        indices.field.setFocus()
        indices.field.setText("2")
        game.press("Return")
        tour.stop("method")
        for field in (indices.field, game.page.ramp):
            field.setFocus()
            field.setText("1:10 2-40")
            game.press("Return")
        tour.stop("method-faults")
        game.click(indices.reset)
        tour.dialog("method-reset")
        game.app.navigator.show_study()
        game.click(_("The chart"))
        tour.wait_for(lambda: game.dialog.chart.indices and game.dialog.chart.chart)
        tour.dialog("chart-with-indices")
