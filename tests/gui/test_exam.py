import re
from itertools import count

import pytest
from driver import seat_people
from PySide6.QtWidgets import QWidget
from student import Blunderer, Student

from chaos_blackjack.app import exam
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import casino
from chaos_blackjack.odds.counting import System
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.records.games import NamedGame
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.ramp import Ramp
from chaos_blackjack.records.settings import CoachMode
from chaos_blackjack.views.coach.corner import CoachCorner
from chaos_blackjack.views.exam.check import CheckDialog
from chaos_blackjack.views.exam.report import ReportScreen
from chaos_blackjack.views.study.screen import StudyScreen
from chaos_blackjack.views.table.plates import Pile, Plate

SHOE, DOUBLE_DECK = NamedGame("Shoe", casino()), NamedGame("Pitch", casino(decks=2))
INDICES = Method(Standard.INDICES)


@pytest.fixture
def game(open_game, folders, monkeypatch):
    monkeypatch.setattr("chaos_blackjack.controllers.burst_guard.monotonic", count().__next__)
    seat_people(folders, "Ann")
    return open_game(coach=CoachMode.ALWAYS, show_count=True)


def found(report):
    return sorted((lapse.round, lapse.subject) for lapse in report.lapses)


def test_a_whole_shoe_reports_each_error_made_on_purpose_and_nothing_else(game):
    student = Blunderer(game, SHOE, INDICES)
    student.sit_down(bots=1)
    report = student.finish()
    assert len(student.made) == 6
    assert found(report) == sorted(student.made)
    assert len(student.shown) >= 234
    assert "6 errors" in game.text()
    assert "You bet 45, where your ramp calls for 10." in game.text()
    assert game.purse() == 500
    game.press("Esc")
    assert isinstance(game.page, StudyScreen)


@pytest.mark.parametrize("system", System)
def test_a_faultless_sitting_reports_nothing(game, system):
    student = Student(game, DOUBLE_DECK, INDICES.with_system(system))
    student.sit_down(interval=3)
    report = student.finish()
    assert report.lapses == ()
    assert [check.round for check in report.paper.checks] == [
        *range(3, student.round, 3),
        student.round,
    ]
    assert ("Decks left" in game.text()) == (system is not System.KO)


def test_nothing_on_show_gives_a_total_or_a_number_of_cards(game, monkeypatch):
    said = []
    for module in ("table.view", "table.controls", "screens.table"):
        target = f"chaos_blackjack.views.{module}.announce"
        monkeypatch.setattr(target, lambda source, text: said.append(text))
    student = Student(game, DOUBLE_DECK, Method())
    student.bet = lambda: 1000 if student.round == 1 else 100
    student.move = lambda seen, right: Move.HIT if seen.hand.total == 20 else right
    student.sit_down(interval=10)
    game.click("Log")
    while student.round < 9:
        student.step()
        assert type(game.dialog).__name__ != "PromptDialog"
        signs = [sign.value for sign in game.page.view.table.props.signs.values()]
        assert not any(isinstance(sign, Pile) for sign in signs)
        said += [" ".join(s.headline + s.detail) for s in signs if isinstance(s, Plate)]
        said += [game.status, game.page.view.accessibleDescription()]
        said += [widget.toolTip() for widget in game.page.findChildren(QWidget)]
    text = "\n".join([*said, game.page.log.text.toPlainText()])
    assert "The discard tray holds about 0.5 decks." in text
    assert "Bust" in text
    allowed = r"\d+ of [a-z]{5,}|about [\d.]+ deck|[\d,]*[05]0\b|\d(\.\d)?K|\d:\d|hand \d( of \d)?"
    assert re.findall(r".*\d.*", re.sub(allowed, "", text)) == []
    assert not game.page.findChild(CoachCorner)
    assert "count" not in game.text().lower()


def test_a_bad_answer_is_refused_with_its_cause_and_a_wrong_one_is_put_right(game):
    student = Student(game, DOUBLE_DECK, Method())
    student.sit_down(interval=1)
    student.play_until(lambda: isinstance(game.dialog, CheckDialog))
    for typed, cause in (
        ("", "Nothing is typed"),
        ("1.5", "A count is a whole number"),
        ("9", None),
        ("0", "from 0.5"),
        ("1,2", "nearest half"),
        ("2,0", None),
    ):
        game.type(typed)
        game.press("Return")
        assert cause in game.dialog.fault.text() if cause else not game.dialog.fault.text()
    game.press("Esc", "Return")
    student.answer = lambda: [9, 2, 4]
    student.step()
    right = f"{student.running:+}".replace("-", "−").replace("+0", "0")
    assert game.status.startswith(f"Running count {right}, not +9 · Decks left 2 · ")


def test_it_resumes_with_its_marks_wherever_it_is_cut_off(game, open_game):
    student = Blunderer(game, SHOE, Method())
    student.sit_down(interval=1)
    for condition in (
        lambda: student.round == 2 and student.game.picture.asked,
        lambda: isinstance(student.game.dialog, CheckDialog),
        lambda: student.round == 3 and "True count" in student.game.status,
    ):
        student.play_until(condition)
        student.game.close()
        student.watch(open_game())
    assert "True count" in student.game.status
    student.game.click(student.game.page.back)
    student.game.press("Y")
    assert found(student.report()) == sorted(student.made)
    assert len(student.made) >= 4
    student.game.close()
    student.game = open_game()
    Student(student.game, SHOE, INDICES.with_system(System.ZEN))  # which comes too late to count
    exam.open_exam(student.game.context, SHOE)
    assert found(student.report()) == sorted(student.made)


def test_leaving_early_asks_for_the_count_once_more(game):
    student = Student(game, SHOE, Method())
    student.sit_down()
    student.play_until(lambda: student.round == 2 and game.dialog)
    game.click(game.page.back)
    game.press("Y")
    assert isinstance(game.dialog, CheckDialog)
    game.press("Esc")
    assert "your bet" in game.text()
    game.click(game.page.back)
    game.press("Y")
    student.step()
    assert isinstance(game.page, ReportScreen)
    report = student.report()
    assert (report.paper.rounds, len(report.paper.checks), report.lapses) == (2, 1, ())


def test_the_report_is_read_out_and_leads_to_another_exam(game):
    student = Student(game, SHOE, Method())
    student.sit_down()
    game.type("500")
    game.press("Return")
    student.play_until(lambda: student.round == 2 and game.dialog)
    game.click(game.page.back)
    game.press("Y")
    student.step()
    student.report()
    summary, bets = game.page.prices.accessibleDescription().splitlines()
    assert summary.startswith("1 error") and bets.startswith("Bets: 1 of 3 wrong, ")
    game.click("Sit another exam…")
    assert game.dialog.accessibleName() == "Exam"


def test_the_quick_pace_does_not_run_past_a_check(game):
    student = Student(game, SHOE, Method(ramp=Ramp.parse("0:10")))
    student.sit_down(interval=3, quick=True)
    student.play_until(lambda: isinstance(game.dialog, CheckDialog))
    assert (student.round, game.round.game.paper.rounds) == (1, 3)  # one bet was typed
    student.step()
    assert game.status.startswith("Right.")


def test_a_round_that_the_ramp_watches_is_counted_and_graded(game):
    student = Student(game, SHOE, Method(ramp=Ramp.parse("0:0 9:10")))
    student.sit_down(bots=1)
    game.press("Esc")
    game.click("Sit out")
    assert game.status == "You watched this round."
    student.bet = lambda: 10
    student.play_until(lambda: student.round == 1 and not game.picture.asked)
    game.click(game.page.back)
    game.press("Y")
    assert found(student.finish()) == [(2, "bet")]
    assert "You bet 10, where your ramp sits out." in game.text()


def test_a_spent_bankroll_ends_the_exam(game):
    student = Student(game, SHOE, Method())
    student.move = lambda seen, right: Move.HIT if Move.HIT in seen.moves else right
    student.bet = lambda: game.picture.seats[0].purse // 100
    student.sit_down(bankroll=10)
    report = student.finish()
    assert report.paper.rounds < 5
    assert [check.round for check in report.paper.checks] == [report.paper.rounds]


def test_the_setup_warns_of_limits_that_flatten_the_ramp(game):
    exam.open_exam(game.context, NamedGame("High", casino(min_bet=100)))
    assert "every bet is graded against 100" in game.text()


def test_leaving_before_the_first_bet_gives_no_report(game):
    Student(game, SHOE, Method()).sit_down()
    game.click(game.page.back)
    assert isinstance(game.page, StudyScreen)


def test_a_game_without_a_count_has_no_exam(game):
    exam.open_exam(game.context, NamedGame("Machine", casino(penetration=0)))
    assert "Machine is shuffled before every round" in game.text()
