"""The tour's leg through the drills."""

from chaos_blackjack.app.drills import drill_cell
from chaos_blackjack.engine.rules import casino
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.records.drills import Drill
from chaos_blackjack.records.method import Method
from chaos_blackjack.storage.methods import Methods


def drills(tour):
    with tour.playing(tour.new_save("Ann")) as game:
        game.app.navigator.show_drills()
        for drill, tab in game.page.tabs.tabs.items():
            game.click(tab)
            _answer(tour, drill)
            if drill in (Drill.TRUE_COUNT, Drill.INDICES):
                game.page.variants.setFocus()
                game.press("Down")
                _answer(tour, f"{drill}-2")
        game.press("Ctrl+0")
        for _hand in range(12):
            _await_question(tour)
            game.press("S", "Return")
        game.press("C")
        tour.dialog("drill-mastery")
        game.press("Ctrl+7", "9", "9", "Return")
        tour.stop("drill-refused")
        method = Method(Standard.INDICES).with_system(System.KO)
        Methods(game.context.database).set(game.context.roster.host().id, method)
        drill_cell(
            game.context, casino(hole_card=False), (12, 8), game.app.navigator.show_chronicle
        )
        _answer(tour, "leak")
        game.press("Ctrl+8")
        tour.stop("drill-no-true-count")


def _await_question(tour):
    desk = tour.game.page.desk
    tour.wait_for(lambda: desk.verdict.text() and not desk.figures.isVisible())


def _answer(tour, name):
    game, dock = tour.game, tour.game.page.desk.dock
    _await_question(tour)
    tour.stop(f"drill-{name}")
    if name is Drill.COUNTDOWN:
        game.press("Return")
        tour.stop("drill-countdown-running")
        while not dock.wants_number:
            game.press("Return")
        tour.stop("drill-countdown-ended")
    if dock.wants_number:
        game.press("2", "Return")
    elif moves := [button for button in dock.buttons.values() if button.isVisible()]:
        game.click(moves[0])
    tour.stop(f"drill-{name}-answered")
