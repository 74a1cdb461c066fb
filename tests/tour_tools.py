"""The tour's leg through the hand calculator and saving the chart."""

from chaos_blackjack.app.calculator import show_calculator
from chaos_blackjack.app.method import offer_indices
from chaos_blackjack.language import _
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.views.coach.chart_dialog import ChartDialog
from chaos_blackjack.views.coach.chart_saving import ChartSaving


def tools(tour):
    with tour.playing(tour.new_save("Ann")) as game:
        chosen = NamedGames(game.context.database).chosen()
        show_calculator(game.context, chosen)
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
        dialog = ChartDialog(chosen.rules, None)
        saving = ChartSaving(dialog, chosen.rules, chosen.label)
        game.window.open_dialog(dialog)
        game.context.advisor.chart(chosen.rules, dialog, dialog.show_chart)
        offer_indices(game.context, dialog, chosen.rules)
        dialog.with_indices.setChecked(True)
        tour.wait_for(lambda: dialog.is_whole)
        tour.stop("chart-to-save")
        saving.tell_failed(_("its name must end in .pdf or .png"))
        tour.dialog("chart-not-saved")
