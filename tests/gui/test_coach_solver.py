"""The solver's process, and the judging of stored decisions, when things go wrong."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest
from PySide6.QtCore import QObject, QProcess
from shiboken6 import delete

from chaos_blackjack.controllers.coach import advisor as advisor_module
from chaos_blackjack.controllers.coach import judge as judge_module
from chaos_blackjack.controllers.coach.advisor import Advisor, Urgency
from chaos_blackjack.controllers.coach.grader import Grader
from chaos_blackjack.controllers.coach.judge import Judge
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.rules import CASINO, CHAOS
from chaos_blackjack.game.docket import Docket
from chaos_blackjack.game.questions import Question, Topic
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.gods import God
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.records.settings import CoachMode
from chaos_blackjack.storage import decisions
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.methods import Methods

PATIENCE = 30_000
SIXTEEN, TWELVE = situation(CHAOS, "T 6", "T"), situation(CHAOS, "T 2", "4")


@pytest.fixture
def advisor(qapp):
    owner = QObject()
    with closing(Advisor(owner)) as advisor:
        yield advisor


@pytest.fixture
def heard(qtbot):
    class Heard(list):
        def wait(self, count):
            qtbot.waitUntil(lambda: len(self) >= count, timeout=PATIENCE)
            return self

    return Heard()


def test_a_live_decision_goes_ahead_of_charts_and_backlog(advisor, heard):
    advisor.advise(TWELVE, advisor, heard.append, urgency=Urgency.BACKLOG)
    advisor.chart(CHAOS, advisor, heard.append)
    advisor.advise(SIXTEEN, advisor, heard.append)
    assert advisor.process.state() is QProcess.ProcessState.NotRunning
    expected = [solver.advise(SIXTEEN), solver.strategy_chart(CHAOS), solver.advise(TWELVE)]
    assert heard.wait(3) == expected


def test_a_known_answer_comes_later_too_and_never_to_the_deleted(advisor, heard):
    advisor.table_return(CHAOS, advisor, heard.append)
    heard.wait(1)
    gone = QObject()
    for receiver in (gone, advisor):
        advisor.table_return(CHAOS, receiver, lambda value, to=receiver: heard.append(to))
    assert (len(heard), advisor.busy) == (1, False)
    delete(gone)
    assert heard.wait(2) == [pytest.approx(0.00566388), advisor]


def test_only_so_many_answers_are_kept(advisor, heard, monkeypatch):
    monkeypatch.setattr(advisor_module, "_REMEMBERED", 4)
    advisor.table_return(CHAOS, advisor, heard.append)
    heard.wait(1)
    for up in "23456789":
        advisor.advise(situation(CHAOS, "T 6", up), advisor, heard.append)
    heard.wait(9)
    assert [question.topic for question in advisor._known] == [Topic.RETURN, *[Topic.ADVICE] * 3]


def test_a_killed_solver_is_started_again(advisor, heard, qtbot):
    advisor.advise(SIXTEEN, advisor, heard.append, heard.append)
    qtbot.waitUntil(lambda: advisor.process.state() is QProcess.ProcessState.Running)
    advisor.process.kill()
    assert heard.wait(1) == [solver.advise(SIXTEEN)]


def test_an_impossible_question_is_refused_and_the_next_is_answered(advisor, heard):
    advisor.advise(SIXTEEN._replace(unseen=(0,) * 13), advisor, heard.append, heard.append)
    advisor.advise(SIXTEEN, advisor, heard.append)
    assert "too few cards" in heard.wait(2)[0]
    assert heard[1].best is Move.HIT


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["no-such-solver"], "cannot be started"),
        ([sys.executable, "-c", "print('a notice')"], "keeps stopping"),
    ],
)
def test_without_a_solver_the_coach_says_so_and_play_goes_on(
    open_game, qtbot, monkeypatch, command, cause
):
    with monkeypatch.context() as patch:
        patch.setattr(advisor_module, "worker_command", lambda: command)
        game = open_game("chaos", "TS TD 6H 9C", coach=CoachMode.ALWAYS)
        game.press("Return")
        qtbot.waitUntil(lambda: cause in game.text(), timeout=PATIENCE)
        game.press("S")
        assert game.purse() == 490
        game.close()
    game = open_game()
    qtbot.waitSignal(game.context.judge.judged, timeout=PATIENCE).wait()
    [decision] = decisions.of_round(game.context.database, 1).values()
    assert decision.cost == pytest.approx(75.903939)


@pytest.mark.parametrize("frozen", [False, True])
def test_the_solver_ends_with_its_pipe_and_loads_no_qt(frozen, monkeypatch):
    monkeypatch.setattr(sys, "frozen", frozen, raising=False)
    program, *arguments = advisor_module.worker_command()
    question = Question(Topic.RETURN, replace(CASINO, max_hands=2, decks=1))
    done = subprocess.run(
        [program, "-X", "importtime", *["-m", "chaos_blackjack"] * frozen, *arguments],
        input=question.line(),
        capture_output=True,
        check=True,
        timeout=60,
    )
    expected = pytest.approx(solver.table_return(question.about), abs=1e-12)
    assert question.read_reply(done.stdout) == expected
    assert (b"numpy" in done.stderr, b"PySide6" in done.stderr) == (True, False)


@pytest.fixture
def database():
    with closing(Database.in_memory()) as database:
        Roster(database).join("Ann", God.KHORNE)
        yield database


def costs(database):
    return [cost for (cost,) in database.rows("SELECT cost FROM decisions ORDER BY id")]


def test_a_backlog_is_judged_past_a_damaged_row(advisor, database, qtbot):
    for position in range(40):
        decisions.record(database, 1, position, SIXTEEN, (Move.HIT, Move.STAND)[position % 2])
    database.write("UPDATE decisions SET sight = 'rot' WHERE id <= 20")
    Judge(Grader(advisor, Methods(database).get), Docket(database), advisor).catch_up()
    qtbot.waitUntil(lambda: costs(database)[-1] is not None, timeout=PATIENCE)
    assert costs(database) == [None] * 20 + [0, pytest.approx(7.5903939)] * 10


def test_a_failed_write_is_tried_again(advisor, database, qtbot, monkeypatch):
    monkeypatch.setattr(judge_module, "_RETRY_MS", 20)
    decisions.record(database, 1, 0, SIXTEEN, Move.STAND)
    database.rows("PRAGMA query_only = ON")
    tries, write = [], decisions.judge
    monkeypatch.setattr(decisions, "judge", lambda *given: tries.append(given) or write(*given))
    Judge(Grader(advisor, Methods(database).get), Docket(database), advisor).catch_up()
    qtbot.waitUntil(lambda: bool(tries), timeout=PATIENCE)
    assert (costs(database), database.rows("PRAGMA synchronous")) == ([None], [(2,)])
    database.rows("PRAGMA query_only = OFF")
    qtbot.waitUntil(lambda: costs(database) == [pytest.approx(7.5903939)], timeout=PATIENCE)
