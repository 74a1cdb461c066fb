"""What the window says is true, and stays in order whatever the name or the locale."""

from contextlib import closing
from datetime import date, datetime

import pytest
from driver import seat_people
from PySide6.QtCore import QLocale
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QApplication, QLabel, QTextEdit

from chaos_blackjack import assets
from chaos_blackjack.engine.ceiling import CEILING
from chaos_blackjack.engine.commands import Move
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.engine.money import CHIP
from chaos_blackjack.engine.rules import ASCENSION, CASINO, CHAOS, PONTOON, casino
from chaos_blackjack.game.prompts import prompt_for
from chaos_blackjack.game.roster import Roster
from chaos_blackjack.models.dates import moment_text
from chaos_blackjack.odds import solver
from chaos_blackjack.odds.advice import chart_cell
from chaos_blackjack.odds.situation import situation
from chaos_blackjack.records.people import isolated, typed_name
from chaos_blackjack.records.periods import Period
from chaos_blackjack.records.settings import Settings
from chaos_blackjack.storage.database import Database
from chaos_blackjack.views.coach.chart import ChartView
from chaos_blackjack.words.charts import cell_letters

SARAH = "שרה"


def on_show(game):
    """Every label, log line and description in the window."""
    widgets = [each for each in QApplication.allWidgets() if each.window() is game.window]
    texts = [text for w in widgets for text in (w.accessibleName(), w.accessibleDescription())]
    texts += [each.text() for each in widgets if isinstance(each, QLabel)]
    texts += [each.toPlainText() for each in widgets if isinstance(each, QTextEdit)]
    return "\n".join(texts)


def reads_from_the_left(sentence, parts):
    """Whether Qt draws these parts of the sentence in this order."""
    layout = QTextLayout(sentence)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(sentence.index(part) + 1)[0] for part in parts]
    return places == sorted(places)


@pytest.mark.parametrize(
    "name",
    [SARAH, "سارة", "\u202eabc", "\u2067abc", f"\u2069{SARAH}", f"\u2066{SARAH}", "ab\u200f"],
)
def test_a_name_does_not_reorder_its_sentence(qapp, name):
    letters = "".join(filter(str.isalpha, name))
    parts = [letters, "19", "against"]
    assert reads_from_the_left(f"{isolated(name)}: 19 against the dealer's 9", parts)


def test_a_bare_name_would(qapp):
    assert not reads_from_the_left(f"{SARAH}: 19 against the dealer's 9", [SARAH, "19", "against"])


def test_a_name_is_isolated_wherever_it_shows(open_game, folders, frozen_clock):
    seat_people(folders, SARAH, "Ben")
    game = open_game(cards="TS TH 9D 9H 9S 8C", show_log=True)
    steps = [
        "Profiles…", "Esc", "Sit down at the Chaos table", "Return", "Return", "S", "S", "Esc",
        "Return", "Chronicle", "Rounds",
    ]  # fmt: skip
    for step in steps:
        frozen_clock.now += 10
        game.press(step) if step in ("Esc", "Return", "S") else game.click(step)
        assert SARAH not in on_show(game).replace(isolated(SARAH), ""), step
        if step == "S":
            assert f"{isolated(SARAH)} stands." in on_show(game)


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "\u3164",
        "\u115f\u1160",
        "\uffa0",
        "\u2800 \u200b",
        "\ufe0f",
        "\u034f",
        "\U000e0100",
    ],
)
def test_a_name_with_nothing_to_see_is_blank(name):
    with pytest.raises(InvalidInputError, match="blank"):
        typed_name(name)


@pytest.mark.parametrize("name", ["한", "❤\ufe0f", "⠁", "e\u0301", "-", "A\u3164"])
def test_one_visible_sign_makes_a_name(name):
    assert typed_name(f" {name} ") == name


def test_both_places_that_ask_for_a_name_refuse_a_blank_one(open_game):
    game = open_game()
    game.page.name.setText("\u3164")
    game.press("Return")
    assert "A name cannot be blank." in game.text()
    game.close()
    game = open_game("chaos")
    game.press("Esc", "Esc", "Return")
    game.click("Profiles…")
    game.click("New profile…")
    game.type("\u3164")
    game.press("Return")
    assert "A name cannot be blank." in game.text()


@pytest.mark.parametrize("practice", [None, "TS 9D 9H 8C"])
def test_a_blank_name_that_a_save_already_holds_still_plays(open_game, folders, practice):
    seat_people(folders, "\u3164")
    game = open_game("chaos", "TS 9D 9H 8C", practice=practice)
    game.press("Return", "S")
    assert (game.context.roster.host().name, game.purse()) == ("\u3164", 510)


def test_the_bots_button_offers_only_what_can_be_done(open_game, folders):
    seat_people(folders, *"ABCDEFG")
    game = open_game()
    assert not game.button("Fill with bots").isEnabled()
    game.close()
    with closing(Database.open(folders.save)) as database:
        Roster(database).seat(6, None)
    game = open_game()
    game.click("Fill with bots")
    game.click("Dismiss the bots")
    assert game.context.roster.party()[6] is None


@pytest.mark.parametrize(
    ("rules", "asks"), [(CHAOS, True), (PONTOON, True), (CASINO, False), (ASCENSION, False)]
)
def test_hitting_a_soft_total_is_questioned_only_where_it_is_seldom_right(rules, asks):
    for hand in ("A 7", "A 9", "A 2 5"):
        assert bool(prompt_for(Move.HIT, situation(rules, hand, "9"), Settings())) == asks
    assert prompt_for(Move.HIT, situation(rules, "T 8", "9"), Settings())


def test_a_lone_ace_and_a_final_21_are_not_soft(open_game):
    game = open_game("pontoon", "AS AD KH KC", show_log=True)
    game.press("Return")
    assert game.status == "Player: soft 21 against the dealer's Ace"
    game.press("S")
    assert "soft" not in game.status
    log = on_show(game)
    assert "Dealer draws the Ace of diamonds.\n" in log
    assert "Dealer turns the King of clubs: 21." in log
    assert "soft 11" not in log


def test_the_chart_says_to_split_eights_that_cannot_be_surrendered(qtbot):
    rules, view = casino(hits_soft_17=True), ChartView()
    qtbot.addWidget(view)
    seen = situation(rules, "8 8", "A")
    view.show_chart(solver.strategy_chart(rules), chart_cell(rules, seen.hand.cards, seen.up))
    assert view.lit_words() == "Pair 8,8 against A: surrender, or if you cannot, split."
    assert "against A, surrender, or if you cannot, split." in view.accessibleDescription()
    assert {cell_letters(cell): text for cell, text in view._legend()}[
        "Rp"
    ] == "Surrender, else split"


@pytest.fixture
def days_dialog(open_game, folders):
    usual = QLocale()

    def days_dialog(locale):
        QLocale.setDefault(QLocale(locale))
        seat_people(folders, "Ann")
        game = open_game()
        game.click("Chronicle")
        game.page.period.setFocus()
        game.press("End")
        return game

    yield days_dialog
    QLocale.setDefault(usual)


@pytest.mark.parametrize(
    ("locale", "first", "last", "moment"),
    [
        ("fr_FR", "31/01/2021", "01/02/2021", "31/01/2021, 20:15"),
        ("de_DE", "31.01.2021", "01.02.2021", "31.01.2021, 20:15"),
        ("en_US", "1/31/2021", "2/1/2021", "1/31/2021, 8:15\u202fPM"),
    ],
)
def test_days_are_typed_and_shown_as_the_locale_has_them(days_dialog, locale, first, last, moment):
    game = days_dialog(locale)
    for field, text in ((game.dialog.since, first), (game.dialog.until, last)):
        field.setFocus()
        game.type(text)
    dialog, chosen = game.dialog, []
    dialog.accepted.connect(lambda: chosen.append(dialog.period))
    game.press("Return")
    assert chosen == [Period(date(2021, 1, 31), date(2021, 2, 1))]
    assert game.page.period.currentText() == f"{first} to {last}"
    assert moment_text(int(datetime(2021, 1, 31, 20, 15).timestamp())) == moment


@pytest.mark.parametrize("typed", ["31.12.1999", "29.02.2024", "1.3.2020", "15062021"])
def test_a_day_can_be_typed_over_any_other(days_dialog, typed):
    game = days_dialog("de_DE")
    game.dialog.since.setDate(date(2023, 2, 28))
    game.press("Ctrl+A")
    game.type(typed)
    wanted = datetime.strptime(typed, "%d.%m.%Y" if "." in typed else "%d%m%Y")
    assert game.dialog.since.day() == wanted.date()


def test_half_a_year_is_refused(days_dialog):
    game = days_dialog("fr_FR")
    game.type("5/6/21")
    game.press("Return")
    assert f"not a whole day. Write it like {date.today():%d/%m/%Y}." in game.text()


def test_the_first_day_cannot_be_after_the_last(days_dialog):
    game = days_dialog("en_GB")
    game.dialog.until.setDate(date(2020, 1, 1))
    game.press("Return")
    assert "The first day is after the last." in game.text()


def test_a_win_that_the_ceiling_leaves_unpaid_is_not_called_a_push(
    open_game, folders, frozen_clock
):
    seat_people(folders, "Ann", "Bo", purse=CEILING // CHIP)
    game = open_game("chaos", "KS 9S KH QS 9H 8D")
    for key in ("Return", "Return", "S", "S"):
        frozen_clock.now += 1
        game.press(key)
    assert game.status == "Dealer has 18 · Ann unpaid · Bo push"
    assert game.page.controls.voice.text() in assets.text("voices")["khorne"]["win"]
