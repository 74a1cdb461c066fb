"""Grading by the player's standard: at the table, in the Chronicle, and for past rounds."""

import shutil
from contextlib import closing
from pathlib import Path

import past
import pytest

from chaos_blackjack.controllers.coach import regrader
from chaos_blackjack.controllers.coach.advisor import Advisor
from chaos_blackjack.controllers.coach.grader import Grader
from chaos_blackjack.controllers.coach.judge import Judge
from chaos_blackjack.engine.rules import CHAOS
from chaos_blackjack.game.docket import Docket
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.gods import God
from chaos_blackjack.odds.indices import Standard
from chaos_blackjack.records.chronicle import Filter
from chaos_blackjack.records.method import Method
from chaos_blackjack.records.settings import CoachMode
from chaos_blackjack.storage import decisions, regrading
from chaos_blackjack.storage.chronicle import Selection
from chaos_blackjack.storage.database import Database
from chaos_blackjack.storage.methods import Methods

PATIENCE = 30_000
FOURTEEN = "AS 7D KS 7H 8S TD 6H 9C 6D"
"""The first round takes two of the deck's sevens, so in the second it is best to stand."""


@pytest.fixture
def reads(qtbot):
    return lambda game, text: qtbot.waitUntil(lambda: text in game.text(), timeout=PATIENCE)


def test_hitting_14_against_a_ten_is_a_mistake_only_by_perfect_play(open_game, reads):
    game = open_game("casino", FOURTEEN, coach=CoachMode.ALWAYS, decks=1, surrender=False)
    database = game.context.database
    game.press("Return", "Return", "Return")
    reads(game, "The chart calls for hitting. These very cards favour standing over hitting")
    game.press("H", "S", "Esc", "Return")
    game.click("Chronicle")
    game.click("Skill")
    reads(game, "100% of 2 decisions were right")
    assert decisions.costliest(database, 1, (), 5) == []

    game.page.skill.view.standard.setFocus()
    game.press("End")
    assert "Regrading: 0% done" in game.text()
    reads(game, "50% of 2 decisions were right")
    assert "Regrading" not in game.text()
    assert "Hard 14 against 10" in game.text()
    assert [each.sight.hand.total for each in decisions.costliest(database, 1, (), 5)] == [14]

    game.press("Home")
    reads(game, "100% of 2 decisions were right")
    game.click("Rounds")
    game.page.rounds.view.return_to(0, 0)
    game.press("Return")
    reads(game, "Hit was right on 14 against 10, by the chart.")


def test_the_coach_names_the_index_that_decides(open_game, reads):
    game = open_game("casino", "TS 4D 2H 9C", coach=CoachMode.ALWAYS)
    Methods(game.context.database).set(1, Method(Standard.INDICES))
    game.press("Return")
    reads(game, "Your index has standing")
    assert "and here it is 0." in game.text()


def graded(database):
    """The stored costs, once they are seen to agree with the standard and with their sums."""
    _, judged = decisions.charted(database, 1, range(1, 10**6), 10**6)
    costs = [each.cost for each in judged]
    assert costs == [past.grade(database, each).cost(each.move) for each in judged]
    query = "SELECT count(*), sum(cost > 0), sum(cost) FROM decisions"
    [sums] = database.rows(f"{query} WHERE profile = 1 AND round NOT NULL AND cost NOT NULL")
    whole = Selection(database, Filter(1)).whole
    assert (whole.judged, whole.mistakes, whole.cost) == pytest.approx(sums)
    return costs


@pytest.fixture
def judging(qapp):
    advisor = Advisor(qapp)

    def judging(database):
        judge = Judge(Grader(advisor, Methods(database).get), Docket(database), advisor)
        judge.catch_up()
        return judge

    yield judging
    advisor.close()
    advisor.deleteLater()


def test_a_regrading_that_is_cut_short_goes_on_without_solving_a_decision(
    judging, qtbot, monkeypatch
):
    monkeypatch.setattr(regrader, "_BATCH", 8)
    with closing(Database.in_memory()) as database:
        roster = Roster(database)
        roster.join("Ann", God.KHORNE)
        Methods(database).set(1, Method(Standard.PERFECT))
        past.play(database, CHAOS, roster.players_for(CHAOS), range(130), reckless=0)
        past.judge(database)
        strict = graded(database)
        Methods(database).set(1, Method())
        monkeypatch.delattr(Advisor, "advise")
        first = judging(database)
        with qtbot.waitSignal(first.regrading, timeout=PATIENCE):
            pass
        first.close()
        cut_short = regrading.progress(database, 1)
        assert 0 < cut_short.done < cut_short.last
        assert regrading.begin(database) == [cut_short]
        with qtbot.waitSignal(judging(database).judged, timeout=PATIENCE):
            pass
        assert sum(graded(database)) < sum(strict)


def test_a_format_1_save_is_regraded_by_the_chart(judging, qtbot, tmp_path):
    saves = Path(__file__).parents[1] / "saves"
    copy = shutil.copy(saves / "format-1.sqlite3", tmp_path / "save.sqlite3")
    with closing(Database.open(copy)) as database:
        database.migrate()
        assert not regrading.progress(database, 1).finished
        judge = judging(database)
        qtbot.waitUntil(lambda: regrading.progress(database, 1).finished, timeout=PATIENCE)
        judge.close()
        assert graded(database)
