"""Every drill, in the real window."""

from types import SimpleNamespace

import pytest
from driver import seat_people

from chaos_blackjack.app.drills import drill_cell
from chaos_blackjack.controllers.drills.menu import DrillsController
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import CASINO, PONTOON
from chaos_blackjack.game.drills import hands
from chaos_blackjack.game.drills.schedule import Schedule
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.advice import chart_cell
from chaos_blackjack.odds.counting import System, running_count
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.records.grading import Playbook, ruling
from chaos_blackjack.records.method import IndexChoice, Method
from chaos_blackjack.records.settings import CoachMode
from chaos_blackjack.storage.games import NamedGames
from chaos_blackjack.storage.methods import Methods
from chaos_blackjack.words.actions import MOVE_ACTIONS
from chaos_blackjack.words.coach import count_text

PATIENCE = 30_000
SIXTEEN_ON_TEN = (12, 8)


class Student:
    def __init__(self, game, qtbot):
        self.game, self._qtbot = game, qtbot

    @property
    def desk(self):
        return self.game.page.desk

    @property
    def status(self):
        return self.desk.dock.status.text()

    @property
    def score(self):
        return self.game.page.score.text()

    @property
    def cards(self):
        return [card for row in self.desk.spread.rows for card in row.cards]

    def adopt(self, method):
        Methods(self.game.context.database).set(self.game.context.roster.host().id, method)

    def open(self, key="Ctrl+0"):
        self.game.app.navigator.show_drills()
        self.game.settle()
        self.game.press(key)

    def wait(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)
        self.game.settle()

    def hand(self):
        self.wait(lambda: any(button.isVisible() for button in self.desk.dock.buttons.values()))
        return self.game.page.findChild(DrillsController).exercise.seen

    def play(self, move):
        self.game.press(MOVE_ACTIONS[move].default)
        return self.desk.verdict.text()

    def play_by_the_chart(self, right=True):
        """Gives the cell that was asked."""
        seen = self.hand()
        move = ruling(seen, Playbook(Standard.CHART, solver.strategy_chart(seen.rules))).move
        if not right:
            move = min(solver.advise(seen).values, key=lambda entry: entry.value).move
        assert self.play(move) == ("Right" if right else "Not quite")
        self.game.press("Return")
        return chart_cell(seen.rules, seen.hand.cards, seen.up, Move.SPLIT in seen.moves)

    def give(self, number):
        self.game.type(str(number))
        self.game.press("Return")
        return self.desk.verdict.text()

    def choose_variant(self):
        self.game.page.variants.setFocus()
        self.game.press("Down")


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0)
    monkeypatch.setattr("chaos_blackjack.controllers.drills.scorer.monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def ann(open_game, folders, qtbot, clock):
    seat_people(folders, "Ann")
    return Student(open_game(), qtbot)


def test_each_hand_drill_is_for_the_game_in_study_with_nothing_at_stake(ann):
    game = ann.game
    game.click("Study")
    game.click("Drills")
    for tab, soft, pair in (("Hard", False, False), ("Soft", True, False), ("Pairs", None, True)):
        game.click(tab)
        seen = ann.hand()
        assert seen.rules == NamedGames(game.context.database).chosen().rules
        assert soft in (None, seen.hand.soft)
        assert (Move.SPLIT in seen.moves) is pair
        assert ann.desk.spread.rows[1].cards == seen.hand.cards
        game.press("Return", "Y")
        assert ann.status.startswith("Insure is not a choice here")
        ann.play_by_the_chart()
        ann.play_by_the_chart(right=False)
        assert ann.score.startswith("1 of 2 today")
    assert (game.purse(), game.history()) == (500, [])
    assert game.context.database.rows("SELECT * FROM decisions") == []
    game.press("Escape")
    assert game.button("Drills")


def test_a_miss_returns_and_outlasts_a_restart_with_the_score(ann, open_game, qtbot, clock):
    ann.open()
    missed = ann.play_by_the_chart(right=False)
    assert missed not in [ann.play_by_the_chart() for _hand in range(3)]
    ann.hand()
    clock.now += 8
    assert ann.play_by_the_chart() == missed
    ann.game.close()
    ann = Student(open_game(), qtbot)
    ann.open()
    assert ann.score == "4 of 5 today · 4 in a row · 2.0 s each"
    assert ann.play_by_the_chart() == missed
    assert "2 of 3 right, in 4.0 s. Due again in 1 day." in ann.game.text()


def test_another_profile_starts_afresh(ann):
    ann.open()
    ann.play_by_the_chart()
    roster = ann.game.context.roster
    roster.join("Bo", roster.host().patron, 0)
    ann.open()
    assert (roster.host().name, ann.score) == ("Bo", "")


@pytest.mark.parametrize(
    ("standard", "move", "verdict", "remembered"),
    [
        (Standard.CHART, Move.STAND, "Right", True),
        (Standard.CHART, Move.HIT, "Right", False),
        (Standard.PERFECT, Move.STAND, "Not quite", True),
        (Standard.PERFECT, Move.HIT, "Right", True),
    ],
)
def test_the_standard_grades_a_hand_that_is_an_exception(
    ann, monkeypatch, standard, move, verdict, remembered
):
    monkeypatch.setattr(hands, "deal_cell", lambda *_: situation(CASINO, "T 2", "4"))
    ann.adopt(Method(standard))
    ann.open()
    ann.hand()
    assert ann.play(move) == verdict
    assert (" of 1 right" in ann.desk.note.text()) is remembered


def test_another_tables_rules_and_a_look_at_its_chart(ann):
    ann.open()
    ann.game.page.games.setFocus()
    ann.game.press("End", "Up")
    seen = ann.hand()
    assert seen.rules == PONTOON
    ann.game.press("C")
    ann.wait(lambda: ann.game.dialog.chart.chart)
    assert ann.game.dialog.chart.lit == chart_cell(PONTOON, seen.hand.cards, seen.up)
    ann.game.press("Escape")
    ann.play(ruling(seen, Playbook(Standard.CHART, solver.strategy_chart(PONTOON))).move)
    assert "not scored" in ann.game.text()
    assert ann.score == ""
    ann.game.press("Ctrl+3")
    assert Move.SPLIT in ann.hand().moves


def test_mastery_shows_on_the_chart_in_study_by_shape(ann, monkeypatch):
    mastered, learning, missed = cells = [(8, 1), (12, 8), (9, 0)]
    order = iter([mastered] * 3 + [learning, missed, mastered])
    monkeypatch.setattr(Schedule, "next", lambda *_: next(order))
    ann.open()
    for right in (True, True, True, True, False):
        ann.play_by_the_chart(right)
    ann.game.press("Escape")
    ann.game.click("The chart")
    ann.wait(lambda: "Most missed: Hard 13 against 2." in ann.game.text())
    view = ann.game.dialog.chart
    assert [view._badges[cell].share for cell in cells] == [1, 0.5, 0]
    assert list(view._marks) == [missed]
    ann.game.click("Indices")
    assert not (view._badges or view._marks or "Most missed" in ann.game.text())
    ann.game.click("Mastery")
    assert (len(view._badges), ann.game.dialog.with_indices.isChecked()) == (3, False)


def test_a_leak_is_asked_first_and_most_among_its_neighbours(ann):
    drill_cell(ann.game.context, CASINO, SIXTEEN_ON_TEN, ann.game.context.navigator.show_chronicle)
    asked = [ann.play_by_the_chart() for _hand in range(12)]
    assert asked[0] == SIXTEEN_ON_TEN == max(asked, key=asked.count)
    assert {row for row, _up in asked} <= {11, 12, 13}
    assert {up for _row, up in asked} <= {7, 8, 9}
    ann.game.press("Escape")
    assert ann.game.page.accessibleName() == "Chronicle"


@pytest.mark.parametrize(
    ("system", "start"), [(System.HI_LO, 0), (System.KO, -20), (System.ZEN, 0)]
)
def test_the_count_is_kept_in_each_system_and_never_filled_in(ann, system, start):
    ann.adopt(Method(system=system))
    ann.open("Ctrl+5")
    assert f"starts at {count_text(start)}." in ann.status
    count = start + running_count(ann.cards, system)
    assert ann.give(count) == "Right"
    ann.game.press("Return")
    assert (len(ann.cards), ann.desk.dock.field.text()) == (4, "")
    assert ann.status == "What is the running count now?"
    count += running_count(ann.cards, system)
    for _step in range(abs(count) + 1):
        ann.game.click("More" if count > 0 else "Less")
    ann.game.press("Down" if count > 0 else "Up")
    ann.game.click("Check")
    assert ann.score.startswith("2 of 2 today · 2 in a row")
    ann.game.click("Next")
    count += running_count(ann.cards, system)
    ann.game.press("M")
    assert ann.game.context.settings.value.muted
    assert ann.give(-40) == "Not quite"
    assert ann.status == f"The running count is {count_text(count)}, not −40."


def test_what_is_no_answer_is_explained_and_not_marked(ann):
    ann.open("Ctrl+5")
    for text, cause in (("", "Nothing is typed"), ("1.5", "A count is a whole"), ("--", "“--”")):
        ann.give(text)
        assert ann.status.startswith(cause)
    assert ann.score == ""
    assert ann.give(running_count(ann.cards)) == "Right"


def test_a_countdown_keeps_the_best_time_with_a_right_count(ann, open_game, qtbot, clock):
    def count_down(student, seconds, slip=0):
        student.open("Ctrl+6")
        shown = []
        student.game.press("Return")
        clock.now += seconds
        while not student.desk.dock.wants_number:
            shown += student.cards
            student.game.press("Return")
        assert len(shown) == 48
        student.game.press("Return")  # one press too many
        clock.now += 5
        student.give(running_count(shown) + slip)
        return student.desk.note.text()

    assert count_down(ann, 41.5).startswith("41.5 s is your best time yet.")
    assert count_down(ann, 9, slip=1).startswith("9.0 s, but with a wrong count. Your best is 41.5")
    ann.game.close()
    ann = Student(open_game(), qtbot)
    assert count_down(ann, 50).startswith("You took 50.0 s. Your best is 41.5 s.")
    assert count_down(ann, 30).startswith("30.0 s is your best time yet.")


def test_decks_left_are_judged_from_the_tray(ann):
    ann.open("Ctrl+7")
    for slip, verdict in ((0, "Right"), (1, "Not quite")) * 3:
        cards, decks = ann.desk.spread.tray
        assert ann.give(round(2 * (decks - cards / 52)) / 2 + slip) == verdict
        assert f"Cards in the tray: {cards}." in ann.game.text()
        ann.game.press("Return")


def test_the_true_count_may_follow_from_the_nearest_half_deck(ann, monkeypatch):
    ann.open("Ctrl+8")
    assert "decks left" in ann.status
    shoe = "chaos_blackjack.controllers.drills.counts.part_shoe"
    monkeypatch.setattr(shoe, lambda *_, **__: (6, 110))
    ann.choose_variant()
    assert ann.status == "The running count is +6. What is the true count?"
    for answer, verdict in ((1, "Not quite"), (2, "Right"), (3, "Right"), (4, "Not quite")):
        assert ann.give(answer) == verdict
        ann.game.press("Return")


def test_ko_is_told_why_it_has_no_true_count(ann):
    ann.adopt(Method(system=System.KO))
    ann.open("Ctrl+8")
    assert not ann.desk.dock.wants_number
    assert "a whole deck adds up to +4" in ann.game.text()
    assert "start at −20" in ann.game.text()


def test_flashcards_are_the_indices_chosen_as_edited(ann):
    rules = NamedGames(ann.game.context.database).chosen().rules
    computed = solver.indices(rules, System.HI_LO)
    none = [IndexChoice(index, False) for index in computed]
    [edited] = [i._replace(count=7) for i in computed if i.play == ("12", 3, Move.STAND, Move.HIT)]
    ann.adopt(Method().with_choices(rules, computed, [*none, IndexChoice(edited, True)]))
    ann.open("Ctrl+9")
    for _card in range(6):
        ann.hand()
        assert ann.status.startswith("You have 12 against 3, at a true count of +")
        count = int(ann.desk.verdict.text().split()[-1])
        assert ann.play(Move.STAND) == ("Right" if count >= 7 else "Not quite")
        assert ann.status == "12 against 3: Stand from +7 up, and Hit below."
        ann.game.press("Return")
    ann.choose_variant()
    ann.wait(lambda: ann.desk.dock.wants_number)
    assert ann.give(2) == "Not quite"
    ann.game.press("Return")
    assert ann.give(7) == "Right"
    ann.adopt(Method().with_choices(rules, computed, none))
    ann.open("Ctrl+9")
    ann.wait(lambda: ann.desk.verdict.text() == "No indices")


def play_rounds(open_game, qtbot, frozen_clock, cards, keys, decisions):
    game = open_game("casino", cards, coach=CoachMode.OFF, prompts=False)
    for key in (*keys, "Escape"):
        frozen_clock.now += 1
        game.press(key)
    game.press("Return")
    student, judged = Student(game, qtbot), "SELECT count(cost) FROM decisions"
    student.wait(lambda: game.context.database.rows(judged) == [(decisions,)])
    return student


def test_mistakes_come_back_dearest_first_until_they_are_mended(open_game, qtbot, frozen_clock):
    cards = "TS TD 9H 9C  TH 9S 6D 8C  KS 6C QH 7D KD  5S 9D 4H 8D"
    keys = ("Return", "S", "Return", "Return", "S", "Return", "Return", "H")
    ann = play_rounds(open_game, qtbot, frozen_clock, cards, keys, 3)
    ann.open("Ctrl+4")
    ann.hand()
    assert ann.status == "You have 10,10 against 6. What is best?"
    assert ann.play(Move.SPLIT) == "Not quite"
    assert "This one will come back." in ann.game.text()
    ann.game.press("Return")
    ann.hand()
    assert ann.status == "You have 16 against 9. What is best?"
    assert ann.play(Move.SURRENDER) == "Right"
    assert "This one is mended." in ann.game.text()
    ann.game.close()
    ann = Student(open_game(), qtbot)
    ann.open("Ctrl+4")
    ann.hand()
    assert ann.status == "You have 10,10 against 6. What is best?"
    ann.play(Move.STAND)
    ann.game.press("Return")
    assert ann.status == "No mistakes are waiting."


def test_the_charts_move_is_a_mistake_to_mend_only_under_perfect_play(
    open_game, qtbot, frozen_clock
):
    ann = play_rounds(open_game, qtbot, frozen_clock, "TS 4D 2H TC 5S", ("Return", "S"), 1)
    ann.open("Ctrl+4")
    ann.wait(lambda: ann.status == "No mistakes are waiting.")
    ann.adopt(Method(Standard.PERFECT))
    ann.game.context.judge.catch_up()
    ann.open("Ctrl+4")
    ann.hand()
    assert ann.play(Move.HIT) == "Right"
    assert "This one is mended." in ann.game.text()
    assert ann.status == "Hit was best on 12 against 4."
