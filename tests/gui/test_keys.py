"""Keys on other layouts and systems, and keys that the player has changed."""

import pytest
from driver import seat_people
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication
from run_driver import at_shrine, put_run, saved_run

from chaos_blackjack.views.keys import key_of
from chaos_blackjack.words.actions import Action

HELD = Qt.KeyboardModifier
PLAIN, SHIFT, CTRL = HELD.NoModifier, HELD.ShiftModifier, HELD.ControlModifier
PLACES = {  # by the US key: X11 and Wayland, Windows, macOS
    "1": (10, 0x02, 0x12),
    "2": (11, 0x03, 0x13),
    "4": (13, 0x05, 0x15),
    "6": (15, 0x07, 0x16),
    "0": (19, 0x0B, 0x1D),
    "Q": (24, 0x10, 0x0C),
    "W": (25, 0x11, 0x0D),
    "Y": (29, 0x15, 0x10),
    "A": (38, 0x1E, 0x00),
    "H": (43, 0x23, 0x04),
    "J": (44, 0x24, 0x26),
    "C": (54, 0x2E, 0x08),
    "V": (55, 0x2F, 0x09),
    "N": (57, 0x31, 0x2D),
    "M": (58, 0x32, 0x2E),
    ",": (59, 0x33, 0x2B),
}
X11 = {key: codes[0] for key, codes in PLACES.items()}
LOW = "2S 9D 2H 9C 2D 2C"


@pytest.mark.parametrize("platform", ["xcb", "wayland", "windows", "cocoa"])
@pytest.mark.parametrize(
    ("sign", "place", "held", "key"),
    [
        ("Р", "H", PLAIN, "H"),  # Russian
        ("Р", "H", SHIFT, "H"),
        ("Ф", "A", PLAIN, "A"),
        ("С", "C", CTRL, "Ctrl+C"),
        ("Б", ",", CTRL, "Ctrl+,"),
        ("Ν", "N", PLAIN, "N"),  # Greek
        (";", "Q", CTRL, "Ctrl+Q"),
        ("/", "Q", CTRL, "Ctrl+Q"),  # Hebrew
        ("&", "1", PLAIN, "1"),  # AZERTY
        ("1", "1", SHIFT, "1"),
        ("É", "2", CTRL, "Ctrl+2"),
        ("A", "Q", CTRL, "Ctrl+A"),
        (",", "M", CTRL, "Ctrl+,"),
        ("H", "J", PLAIN, "H"),  # Dvorak
        ("D", "H", PLAIN, "D"),
        ("'", "Q", CTRL, "Ctrl+'"),
        ("Z", "Y", PLAIN, "Z"),  # German
        ("$", "4", SHIFT, "$"),  # US
        ("4", "4", HELD.KeypadModifier, "4"),
    ],
)
def test_a_key_goes_by_its_latin_letter_or_else_its_place(
    qapp, monkeypatch, platform, sign, place, held, key
):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    x11, windows, mac = PLACES[place]
    native = {"windows": (windows, 0), "cocoa": (0, mac)}.get(platform, (x11, 0))
    assert key_of(QKeyEvent(QEvent.Type.KeyPress, ord(sign), held, *native, 0)) == key


@pytest.mark.parametrize(("sign", "place", "purse"), [("н", "Y", 485), ("т", "N", 490)])
def test_a_round_in_russian(open_game, sign, place, purse):
    game = open_game("casino", "2S AD 3H 5C 4D")
    game.strike("ь", X11["M"])
    assert (game.context.settings.value.muted, game.dialog.field.text()) == (True, "10")
    game.press("Return")
    game.strike(sign, X11[place])
    game.strike("р", X11["H"])
    assert (game.picture.seats[0].hands[0].total, game.purse()) == (9, purse)


def test_a_cyrillic_name_is_only_typed_and_can_be_pasted(open_game):
    game = open_game()
    game.strike("ь", X11["M"])
    for sign, place in ("фA", "сC", "мV", "мV"):
        game.strike(sign, X11[place], CTRL)
    assert (game.page.name.text(), game.context.settings.value.muted) == ("ьь", False)


def test_azertys_digits_need_no_shift(open_game, folders):
    seat_people(folders, "Ann")
    put_run(folders, at_shrine(offers=("bloat", "augury", "craving")))
    game = open_game()
    game.click("Study")
    game.click("Drills")
    game.strike("(", X11["4"] + 1, CTRL)
    game.strike("-", X11["6"])
    game.strike("é", X11["2"])
    assert game.page.desk.dock.field.text() == "-2"
    game.press("Esc", "Esc")
    game.click("Continue")
    game.strike("&", X11["1"])
    game.press("T", "Return", "T")
    assert [held.id for held in saved_run(game).boons] == ["bloat"]
    game.strike("-", X11["6"])
    game.strike("à", X11["0"])
    assert game.dialog.field.text() == "60"


def test_tab_reaches_buttons_where_the_system_would_skip_them(open_game, qapp):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    game = open_game("chaos", LOW)
    game.press("Return", "Tab")
    assert QApplication.focusWidget().accessibleName() == "Hit"


def rebind(game, action, *keys):
    game.dialog.keys[action].click()
    game.press(*keys)


def test_a_changed_key_works_shows_everywhere_at_once_and_is_kept(open_game):
    game = open_game("chaos", LOW)
    game.press("Return", "C")
    hit, narrow = game.button("Hit"), game.button("Hit").sizeHint().width()
    game.press("H", "Ctrl+,")
    game.click("Keys…")
    game.press("Return", "Ctrl+Alt+F12")  # the focus starts on Hit
    rebind(game, Action.COACH, "G")
    rebind(game, Action.RULES, "F2")
    game.press("Esc", "Esc", "H", "F1")
    assert (game.dialog, game.picture.seats[0].hands[0].total) == (None, 6)
    assert (hit.cap, game.button("Rules").cap) == ("Ctrl+Alt+F12", "F2")
    assert hit.sizeHint().width() > 1.5 * narrow
    assert "press G to see" in game.text()
    assert "Rules and keys\tF2" in [command.text() for command in game.window.menu.actions()]
    game.press("F2")
    game.click("Keys")
    assert "Ctrl+Alt+F12\nHit" in game.dialog.text.toPlainText()
    game.close()
    game = open_game()
    game.press("Ctrl+Alt+F12")
    assert game.picture.seats[0].hands[0].total == 8


def test_a_clash_is_refused_by_name_and_the_defaults_come_back(open_game):
    game = open_game("chaos", keys=(("stand", "J"),))
    game.press("Ctrl+,")
    game.click("Keys…")
    rebind(game, Action.HIT, "M")
    assert "M is already the key for “Mute”." in game.text()
    game.press("Ctrl+Q", "Esc")
    settings = game.context.settings
    assert (settings.value.muted, settings.value.keys) == (False, (("stand", "J"),))
    game.click("Reset to defaults")
    assert (settings.value.keys, game.dialog.keys[Action.STAND].cap) == ((), "S")


def test_every_changeable_key_is_reached_by_tab_and_comes_into_view(open_game):
    game = open_game("chaos")
    game.window.resize(900, 500)
    game.press("Ctrl+,")
    game.click("Keys…")
    for button in game.dialog.keys.values():
        assert QApplication.focusWidget() is button
        assert button.visibleRegion().boundingRect() == button.rect()
        game.press("Tab")


def test_bad_keys_in_the_file_are_named_and_passed_over(open_game, folders, qtbot):
    folders.settings.parent.mkdir(parents=True, exist_ok=True)
    folders.settings.write_text("[keys]\nhit = S\nsplit = banana\nmute = f2\n")
    game = open_game("chaos")
    qtbot.waitUntil(lambda: game.window.dialog is not None)
    assert "hit cannot have the key 'S': S is already the key for “Stand or stick”" in game.text()
    assert "split cannot have the key 'banana'" in game.text()
    game.press("Return", "F2")
    assert game.context.settings.value.muted
