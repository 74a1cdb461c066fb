"""The coach at the table: its modes, its figures, the chart and the count."""

from itertools import groupby

import pytest
from driver import seat_people
from PySide6.QtCore import QTimer

from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import CASINO, CHAOS, PONTOON
from chaos_blackjack.engine.state import Phase
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.counting import running_count
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.records.settings import CoachMode, Speed
from chaos_blackjack.storage import decisions
from chaos_blackjack.views.coach.chart import ChartView
from chaos_blackjack.views.coach.corner import CoachCorner
from chaos_blackjack.views.coach.count import CountLabel
from chaos_blackjack.views.dialogs.bet import BetDialog
from chaos_blackjack.words import coach as words

SIXTEEN = "TS TD 6H 9C 2D 3C"
"""At the Chaos table hitting is worth −0.504357968 of the bet, and standing −0.580261907."""
STOOD = "Hit was better than Stand on 16 against 10, by 0.76 chips."


@pytest.fixture
def answered(qtbot):
    def answered(game):
        game.settle()
        qtbot.waitUntil(lambda: not game.context.advisor.busy, timeout=30_000)
        delivered = []
        QTimer.singleShot(0, lambda: delivered.append(True))  # queued behind the answers
        qtbot.waitUntil(lambda: bool(delivered))
        game.settle()
        return game.page.findChild(CoachCorner).panel

    return answered


def values(panel):
    rows = panel.figures.values.rows if panel.figures.isVisible() else ()
    return [(worth.move, worth.chips, worth.tag) for worth in rows]


def test_on_request_c_gives_this_decision_and_no_other(open_game, answered):
    game = open_game("chaos", SIXTEEN)
    game.press("Return")
    assert not answered(game).isVisible()
    game.press("C")
    panel, width = answered(game), game.page.view.width()
    assert values(panel) == [("Hit", "−5.04", "best"), ("Stand", "−5.80", "")]
    assert "A card busts you 59% of the time" in game.text()
    assert "A card busts you 59% of the time, but keeping 16 wins 21%" in game.text()
    assert sum(end.chance for end in panel.figures.dealer.ends) == pytest.approx(1)
    game.press("H")
    assert (values(answered(game)), game.page.view.width()) == ([], width)
    game.click("Ask the coach")
    assert [tag for _, _, tag in values(panel)] == ["", "best"]
    assert "18 against 10" in game.text()
    game.press("C")
    assert not panel.isVisible()


def test_after_mistakes_it_keeps_quiet_until_one_is_made(open_game, answered):
    game = open_game("chaos", SIXTEEN, coach=CoachMode.AFTER_MISTAKES)
    game.press("Return")
    panel = answered(game)
    assert (panel.isVisible(), values(panel)) == (True, [])
    game.press("S")
    assert STOOD in game.text()
    assert values(panel) == [("Hit", "−5.04", "best"), ("Stand", "−5.80", "played")]
    game.press("Return")
    assert (STOOD in game.text(), panel.isVisible(), values(panel)) == (False, True, [])


def test_the_best_move_draws_no_remark(open_game, answered):
    game = open_game("chaos", SIXTEEN, coach=CoachMode.AFTER_MISTAKES)
    game.press("Return", "H", "S")
    assert values(answered(game)) == []
    assert "was better" not in game.text().replace("another move was better", "")


def test_with_the_panel_shut_a_mistake_is_told_without_moving_the_table(open_game, answered):
    game = open_game("chaos", SIXTEEN, coach=CoachMode.ALWAYS)
    game.press("C")
    assert isinstance(game.dialog, BetDialog)
    assert game.dialog.field.text() == "10"
    game.press("Return", "S")
    assert not answered(game).isVisible()
    assert game.window._toast.text() == STOOD


def test_off_says_nothing_but_the_cost_is_stored(open_game, answered, qtbot):
    game = open_game("chaos", SIXTEEN, coach=CoachMode.OFF)
    with qtbot.waitSignal(game.context.judge.judged, timeout=30_000):
        game.press("Return", "S")
    [(position, decision)] = decisions.of_round(game.context.database, 1).items()
    assert game.round.game.events[position].move is decision.move is Move.STAND
    assert decision.cost == pytest.approx(75.903939)
    game.press("C")
    assert values(answered(game)) == []
    assert "The coach is off" in game.text()
    assert STOOD not in game.text() + game.window._toast.text()


def test_the_mode_is_changed_from_the_panel(open_game, answered):
    game = open_game("chaos", SIXTEEN, coach=CoachMode.OFF)
    game.press("Return", "C")
    panel = answered(game)
    panel.mode.setFocus()
    game.press("End")
    assert game.context.settings.value.coach is CoachMode.ALWAYS
    assert len(values(panel)) == 2
    game.press("Home")
    assert (panel.isVisible(), values(panel)) == (True, [])


def test_always_follows_insurance_and_each_hand_of_a_split(open_game, answered):
    game = open_game("casino", "8S AD 8H 6C 3D TS 9H", coach=CoachMode.ALWAYS)
    game.press("Return")
    panel = answered(game)
    assert [(move, tag) for move, _, tag in values(panel)] == [("Insure", ""), ("Decline", "best")]
    assert "96 of the 309 unseen cards" in game.text()
    game.press("Y")
    answered(game)
    # Half the bet, at 2:1, on 96 cards of 309.
    assert "Decline was better than Insure on 16 against an Ace, by 0.34 chips." in game.text()
    assert [move for move, _, tag in values(panel) if tag] == ["Split"]
    game.press("P")
    assert [move for move, _, _ in values(answered(game))] == ["Hit", "Stand", "Double"]
    assert panel.figures.situation.text() == "11 against an Ace"


def test_no_figure_runs_ahead_of_the_cards(open_game, answered):
    game = open_game("chaos", SIXTEEN, coach=CoachMode.ALWAYS, speed=Speed.RELAXED)
    game.press("Space", "Return")
    game.round.playback._timer.stop()
    assert values(answered(game)) == []
    game.press("Space")
    answered(game)
    game.press("H")
    game.round.playback._timer.stop()
    assert answered(game).figures.situation.text() == "Last move: 16 against 10"
    game.press("Space")
    assert answered(game).figures.situation.text() == "18 against 10"


def test_a_late_answer_is_not_shown_for_a_later_decision(open_game, answered):
    game = open_game("chaos", "TS TD 2H 9C 2D 4C", coach=CoachMode.ALWAYS)
    game.press("Return", "H", "H")
    advice = solver.advise(game.round.game.sight())
    assert answered(game).figures.values.rows[0].value == pytest.approx(advice.value(Move.HIT))


def test_among_people_a_mistake_bears_its_makers_name(open_game, folders, answered, frozen_clock):
    seat_people(folders, "<b>Ann</b>", "Bob")
    game = open_game("chaos", "TS 9S 6D TH 9H TC 5D", coach=CoachMode.AFTER_MISTAKES, prompts=False)
    for key in ("Return", "Return", "H"):
        frozen_clock.now += 1
        game.press(key)
    panel = answered(game)
    assert panel.blamed.text() == "<b>Ann</b>"
    assert panel.mistake.text().startswith("Stand was better than Hit on 20 against 6")
    assert values(panel) == []


def test_a_screen_reader_hears_the_advice_and_the_mistake(open_game, answered, monkeypatch):
    heard = []
    target = "chaos_blackjack.views.coach.corner.announce"
    monkeypatch.setattr(target, lambda source, text: text and heard.append(text))
    game = open_game("chaos", SIXTEEN, coach=CoachMode.ALWAYS)
    game.press("Return")
    answered(game)
    game.press("S")
    assert heard[0].startswith("Coach: Hit −5.04 chips best; Stand −5.80 chips. A card busts")
    assert heard[1:] == [STOOD]


def test_the_chart_lights_the_hand_in_play(open_game, answered):
    game = open_game("casino", "AS 4D 7H 9C 5D", decks=2, prompts=False)
    game.press("Return", "C")
    game.click("Chart")
    panel = answered(game)
    assert panel.chart.chart == solver.strategy_chart(game.round.game.rules)
    assert "Soft 18 against 4: double, or if you cannot, stand." in game.text()
    game.press("H")
    assert "against 4: stand." in game.text()
    game.click("Whole chart…")
    answered(game)
    row, up = game.dialog.chart.lit
    assert (panel.chart.chart.rows[row][:2], panel.chart.chart.ups[up]) == (("hard", 13), 4)
    assert "2 decks · dealer stands on soft 17" in game.text()


@pytest.mark.parametrize("rules", [CHAOS, PONTOON, CASINO], ids=lambda rules: rules.table)
def test_every_cell_of_a_chart_is_drawn_once_and_in_view(qtbot, rules):
    view, chart = ChartView(), solver.strategy_chart(rules)
    qtbot.addWidget(view)
    view.resize(840, 380)
    view.show_chart(chart, (3, 3), {(0, 0): 2.0})
    view.grab()
    drawn = [cell for placed in view._placed() for cell in view._cells(*placed)]
    assert sorted((row, up, line.cells[up]) for line, up, _ in drawn for row in line.rows) == [
        (row, up, cell) for row, line in enumerate(chart.rows) for up, cell in enumerate(line.cells)
    ]
    assert all(view.rect().adjusted(0, 0, 1, 1).toRectF().contains(rect) for _, _, rect in drawn)


@pytest.mark.parametrize(
    ("chips", "value", "text"),
    [(10, -0.0001, "+0.00"), (1, 0.125, "+0.12"), (10**9, -0.5, "−500,000,000")],
)
def test_values_are_in_chips(chips, value, text):
    seen = situation(CHAOS, "T 6", "T")
    assert (
        words.worth_text(value, seen._replace(hand=seen.hand._replace(stake=chips * 100))) == text
    )


def count(game):
    label = game.page.findChild(CountLabel)
    return label.text() if label.isVisible() else None


def test_the_count_is_optional_and_for_the_casino_alone(open_game):
    game = open_game("casino")
    assert count(game) is None
    game.context.settings.change(show_count=True)
    assert count(game) == "Hi-Lo 0 · true 0"
    game.close()
    assert "Count" not in open_game("chaos").text()


def test_a_card_counts_only_once_its_face_is_shown(open_game):
    game = open_game("casino", "2S 3D 4H 5C 6D KS", show_count=True, decks=1, prompts=False)
    counts = []
    game.round.model.happened.connect(lambda event: counts.append(count(game)))
    game.press("Return")
    assert count(game) == "Hi-Lo +3 · true +3"
    game.press("S")
    running = [number for number, _same in groupby(text.split()[1] for text in counts)]
    assert running == ["0", "+1", "+2", "+3", "+4", "+5", "+4"]


def test_the_count_survives_a_restart_and_starts_again_with_the_shoe(open_game, frozen_clock):
    game = open_game("casino", show_count=True, decks=1, prompts=False, coach=CoachMode.OFF)
    gone, shuffles, resumed = [], 0, False
    while not (shuffles and game.picture.phase is Phase.OVER):
        frozen_clock.now += 1
        picture = game.picture
        if picture.phase is Phase.BETTING and gone and not picture.shoe.discarded:
            gone, shuffles = [], shuffles + 1
        hands = [picture.dealer, *picture.seats[0].hands]
        shown = [card for hand in hands for card in hand.cards]
        running = running_count(gone + shown)
        true = words.count_text(running * 52 // (52 - len(gone + shown)))
        assert count(game) == f"Hi-Lo {words.count_text(running)} · true {true}"
        if picture.phase is Phase.OVER:
            gone += shown
        if picture.phase is not Phase.PLAYERS:
            game.press("Return")
        elif running_count(gone) and not resumed:
            game.close()
            game, resumed = open_game(), True
        else:
            game.press("N" if Move.DECLINE in picture.asked.moves else "S")
    assert resumed
