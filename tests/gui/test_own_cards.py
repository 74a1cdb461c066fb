from threading import Event

import pytest
from PySide6.QtGui import QColor, QImage

from chaos_blackjack.engine.cards import CARDS, DECK
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.dialogs.faces_folder import FacesFolder
from chaos_blackjack.views.table.faces import loading

GREEN, BLUE = "#00ff00", "#0000ff"


def paint(path, colour):
    image = QImage(40, 40, QImage.Format.Format_RGB32)
    image.fill(QColor(colour))
    assert image.save(str(path))


def king(game):
    picture = game.context.card_art.quick(CARDS["KH"], 150)[0].toImage()
    return picture.pixelColor(picture.rect().center()).name()


def told(game):
    return game.text() if isinstance(game.window.dialog, Notice) else ""


def choose(game, text):
    game.app.navigator.open_settings()
    field = game.window.dialog.findChild(FacesFolder).field
    field.setText(text)
    field.setFocus()
    game.press("Return")


@pytest.fixture
def folder(private_home):
    (private_home / "cards").mkdir()
    paint(private_home / "cards/king_of_hearts.png", GREEN)
    return private_home / "cards"


def test_a_partial_set_is_reported_once_and_again_when_it_changes(open_game, folder, qtbot):
    game = open_game("chaos", faces_folder=str(folder))
    qtbot.waitUntil(lambda: king(game) == GREEN)
    assert "Hearts: 2–Queen, Ace" in told(game)
    game.close()

    game = open_game("chaos")
    qtbot.waitUntil(lambda: king(game) == GREEN)
    assert not told(game)
    game.close()

    (folder / "KS.png").write_text("not a picture")
    game = open_game("chaos")
    qtbot.waitUntil(lambda: "KS.png is not a picture" in told(game))


def test_choosing_the_same_folder_again_reloads_and_reports(open_game, folder, qtbot):
    game = open_game("chaos")
    for colour in (GREEN, BLUE):
        paint(folder / "king_of_hearts.png", colour)
        choose(game, "~/cards")
        qtbot.waitUntil(lambda: "Spades: all" in told(game))
        assert king(game) == colour
        game.press("Esc")
    choose(game, "")
    assert king(game) != BLUE


def test_a_whole_set_needs_no_dialog(open_game, folder, qtbot):
    for card in DECK:
        paint(folder / f"{card}.png", BLUE)
    game = open_game("chaos")
    choose(game, str(folder))
    qtbot.waitUntil(lambda: king(game) == BLUE)
    assert not told(game)


def test_a_slow_folder_leaves_the_window_free(open_game, folder, qtbot, monkeypatch):
    reading, go_on, read_face = Event(), Event(), loading.read_face

    def slowly(path):
        reading.set()
        assert go_on.wait(30)
        return read_face(path)

    monkeypatch.setattr(loading, "read_face", slowly)
    game = open_game("chaos", faces_folder=str(folder))
    qtbot.waitUntil(reading.is_set)
    assert king(game) != GREEN
    go_on.set()
    qtbot.waitUntil(lambda: king(game) == GREEN)
