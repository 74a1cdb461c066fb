"""The window in German: choosing it, its numbers and dates, and what stays English."""

import os
import subprocess
import sys
from contextlib import nullcontext
from datetime import datetime

import pytest
from driver import seat_people
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLineEdit, QSpinBox

from chaos_blackjack.app.languages import speaking
from chaos_blackjack.controllers.coach.advisor import worker_command
from chaos_blackjack.controllers.settings_file import load_settings, save_settings
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import CHIP, chips_text, parse_bet
from chaos_blackjack.engine.rules import CASINO
from chaos_blackjack.game.questions import Question, Topic
from chaos_blackjack.language import LANGUAGES, _, in_english, ngettext
from chaos_blackjack.models.dates import moment_text
from chaos_blackjack.odds.advice import Undealt
from chaos_blackjack.records.games import NamedGame, starting_games
from chaos_blackjack.records.planner import parse_rounds_an_hour
from chaos_blackjack.records.settings import Settings
from chaos_blackjack.storage import crash_log
from chaos_blackjack.storage.errors import DISK_FULL, SaveError
from chaos_blackjack.views.chronicle.plot import short_text
from chaos_blackjack.words.actions import Action
from chaos_blackjack.words.bends import stakes_text
from chaos_blackjack.words.coach import amount_text, signed_percent
from chaos_blackjack.words.drills.numbers import Quantity
from chaos_blackjack.words.keymap import Keymap

LAUNCH = """
import sys
from PySide6.QtWidgets import QApplication
from chaos_blackjack import cli
from chaos_blackjack.views.window import MainWindow

def read_the_menu():
    [window] = [each for each in QApplication.topLevelWidgets() if isinstance(each, MainWindow)]
    print(window.menu.actions()[-1].text())
    return 0

QApplication.exec = staticmethod(read_the_menu)
sys.exit(cli.main(sys.argv[1:]))
"""


@pytest.fixture
def german(qapp):
    with speaking("de"):
        yield


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has LANGUAGE")
@pytest.mark.parametrize(
    ("system", "setting", "quit"),
    [
        ({"LANGUAGE": "fr:de_CH"}, "system", "Beenden\tStrg+Q"),
        ({"LANGUAGE": "", "LC_ALL": "de_AT.UTF-8"}, "system", "Beenden\tStrg+Q"),
        ({"LANGUAGE": "en_GB:de"}, "system", "Quit\tCtrl+Q"),
        ({"LANGUAGE": "fr"}, "system", "Quit\tCtrl+Q"),
        ({"LANGUAGE": "de"}, "en", "Quit\tCtrl+Q"),
        ({"LANGUAGE": "en"}, "de", "Beenden\tStrg+Q"),
    ],
)
def test_the_window_follows_the_system_unless_settings_say(
    folders, tmp_path, system, setting, quit
):
    save_settings(folders.settings, Settings(language=setting, muted=True))
    command = [sys.executable, "-c", LAUNCH, "--data-dir", tmp_path / "game"]
    done = subprocess.run(command, env=os.environ | system, capture_output=True, timeout=60)
    assert done.stdout.decode().strip() == quit


def test_settings_keep_the_language_and_say_when_it_changes(open_game, folders):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Settings")
    assert "when you next start" not in game.text()
    game.dialog.choices["language"].setFocus()
    game.press("End")
    assert "when you next start" in game.text()
    game.close()
    assert load_settings(folders.settings).settings.language == list(LANGUAGES)[-1]


def test_numbers_dates_and_keys_are_german(german):
    assert chips_text(123_450) == "1.234,5"
    assert signed_percent(-0.125, 1) == "−12,5\xa0%"
    assert (stakes_text(0.75), stakes_text(1)) == ("0,75 Einsätze", "1 Einsatz")
    assert (short_text(2_500_000), short_text(25_000)) == ("2,5\xa0Mio.", "25.000")
    assert amount_text(0.1) == "unter 0,01 Chips"
    rounds = ngettext("{number:,} round", "{number:,} rounds", 12_000)
    assert rounds.format(number=12_000) == "12.000 Runden"
    assert moment_text(int(datetime(2027, 1, 31, 20, 15).timestamp())) == "31.01.2027, 20:15"
    keys = Keymap(platform="linux")
    caps = [keys.cap(each) for each in (Action.SETTINGS, Action.PROCEED, Action.HURRY)]
    assert caps == ["Strg+,", "Eingabe", "Leertaste"]


def test_a_name_in_a_sentence_keeps_its_commas_and_stops(german):
    assert _("{name} bets {chips}.").format(name="A, 1.5%", chips=1.5) == "A, 1.5% setzt 1,5."


def test_typed_numbers_are_read_as_they_are_written(german):
    assert parse_bet("1.000") == parse_bet("1 000") == 1000 * CHIP
    assert parse_rounds_an_hour("1.000") == 1000
    assert Quantity.DECKS.stepped("2", 1) == "2,5"
    assert Quantity.DECKS.read("2,5") == 2.5
    for fraction in ("1,000", "1,5", "1.5", "10.00"):
        with pytest.raises(InvalidInputError, match="ganze Zahl"):
            parse_bet(fraction)


def test_a_tables_limit_is_typed_with_the_german_mark(german, open_game, folders):
    seat_people(folders, "Ann")
    game = open_game()
    game.click("Optionen…")
    box = game.dialog.findChildren(QSpinBox)[-1]
    box.setFocus()
    box.selectAll()
    game.type("2.000")
    game.press("Tab")
    assert game.context.settings.value.max_bet == 2000


@given(chips=st.integers(1, 10**15 - 1), code=st.sampled_from(list(LANGUAGES)))
def test_an_offered_bet_reads_back_as_itself(qapp, chips, code):
    with speaking(code):
        assert parse_bet(chips_text(chips * CHIP)) == chips * CHIP


def test_qts_own_words_are_german_until_the_language_is_put_back(qapp):
    def undo():
        field = QLineEdit()
        return field.createStandardContextMenu().actions()[0].text()

    usual = QLocale()
    with speaking("de"):
        assert "Rückgängig" in undo()
    assert "Undo" in undo()
    assert (QLocale(), _("Quit")) == (usual, "Quit")


def test_the_solver_refuses_in_german(german):
    question = Question(Topic.SHOE, Undealt(CASINO, (1, *[0] * 12)))
    done = subprocess.run(worker_command(), input=question.line(), capture_output=True, timeout=60)
    assert "zu wenige Karten" in question.read_reply(done.stdout).reason


def test_what_is_stored_and_printed_is_the_same_in_german(open_game, folders, run, qapp):
    printed = []
    for language in (nullcontext(), speaking("de")):
        for file in folders.data.glob("save.*"):
            file.unlink()
        with language:
            seat_people(folders, "Ann", purse=5000, bots=True)
            game = open_game("chaos", "TS 9D 9H 8C 5S", prompts=False)
            game.type(chips_text(1000 * CHIP))
            game.press("Return", "S")
            entries = [entry | {"time": ""} for entry in game.history()]
            printed.append((entries, game.context.database.rows("SELECT * FROM snapshots")))
            game.close()
    assert printed[0][0][0]["bet"] == 1000
    assert printed[0] == printed[1]


def test_a_starting_game_is_stored_under_its_english_name(german):
    game = starting_games()[0]
    assert (game.name, game.title) == ("Las Vegas shoe", "Las-Vegas-Schlitten")
    assert NamedGame.called(game.title, game.rules) == game
    assert NamedGame.called("Quit", CASINO).title == "Quit"


def test_the_log_is_in_english(german, tmp_path):
    clause = _("the save cannot be updated for this release: {reason}").format(reason=_(DISK_FULL))
    assert "Datenträger" in clause
    crash_log.write(tmp_path / "log", SaveError(clause))
    logged = (tmp_path / "log").read_text(encoding="utf-8")
    assert "SaveError: the save cannot be updated for this release: the disk is full\n" in logged
    assert in_english("no message of ours") == "no message of ours"
