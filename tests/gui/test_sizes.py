"""Every screen fits every window, the window fits its screen, and text is the size asked for."""

import pytest
from driver import seat_people
from fitting import faults
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QAbstractScrollArea, QWidget
from tour import LEGS, Tour

from chaos_blackjack.controllers.settings_file import load_settings
from chaos_blackjack.records.settings import SMALLEST_WINDOW
from chaos_blackjack.views import theme
from chaos_blackjack.views.dialogs.base import Notice
from chaos_blackjack.views.table.lettering import write
from chaos_blackjack.views.widgets import Button, Frame, Label, Line, column, row


@pytest.fixture
def system_font(qapp):
    usual = qapp.font()

    def system_font(pixels):
        font = QFont(usual)
        font.setPixelSize(pixels)
        qapp.setFont(font)

    yield system_font
    qapp.setFont(usual)


@pytest.mark.parametrize(
    ("size", "text_size", "leg"),
    [
        *((SMALLEST_WINDOW, 100, leg) for leg in LEGS),
        *(((1366, 768), 200, leg) for leg in ("casino", "shrine")),
        ((900, 1000), 100, "casino"),
        ((1000, 725), 100, "trials"),
        ((1920, 500), 100, "welcome"),
    ],
    ids=str,
)
def test_every_screen_fits(qapp, desktop, tmp_path, size, text_size, leg):
    theme.install(qapp)
    desktop(size[0] + 40, size[1] + 40)
    tour = Tour(tmp_path, size, text_size)
    assert tour.walk(leg) == {}
    assert len(tour.found) >= 4


class Scribble(QWidget):
    def __init__(self, paint):
        super().__init__()
        self._paint = paint

    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.setFont(theme.body_font(14))
            self._paint(painter)


def _overlapping():
    frame = Frame(row(first := Button("One"), second := Button("Two")))
    frame.harm = lambda: second.move(first.pos())
    return frame


def _astray():
    frame = Frame(row(button := Button("One")))
    frame.harm = lambda: button.move(190, 0)
    return frame


WORDS = "Far more words than there is any room for in here"
BOX = QRectF(0, 0, 60, 20)


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: Label(WORDS), "and needs"),
        (lambda: Label(WORDS * 4, wrap=True), "and needs"),
        (lambda: Button(WORDS), "and needs"),
        (lambda: Line(WORDS), "is elided"),
        (lambda: Line(f"Ann: {WORDS}"), "is elided"),
        (lambda: Line(WORDS * 2, lines=2), "is elided"),
        (_overlapping, "overlaps"),
        (_astray, "lies outside"),
        (lambda: Scribble(lambda p: write(p, BOX, [WORDS], 14, theme.BONE)), "is elided"),
        (lambda: Scribble(lambda p: p.drawText(BOX, 0, WORDS)), "too small a box"),
        (lambda: Scribble(lambda p: p.drawText(QRectF(0, 0, 900, 20), 0, WORDS)), "over the edge"),
    ],
)
def test_the_checker_finds_each_kind_of_fault(qtbot, make, fault):
    holder = Frame(column(part := make()))
    qtbot.addWidget(holder)
    holder.setFixedSize(200, 50)
    holder.show()
    getattr(part, "harm", lambda: None)()
    assert fault in " ".join(faults(holder, own=["Ann"]))


def test_only_a_players_own_text_may_be_elided(qtbot):
    theme.set_zoom(1)
    holder = Frame(column(Line(WORDS)))
    qtbot.addWidget(holder)
    holder.setFixedSize(200, 50)
    holder.show()
    assert faults(holder)
    assert faults(holder, own=[WORDS]) == []


@pytest.mark.parametrize("screen", [(1920, 1080), (1280, 720), (960, 540), (640, 360)], ids=str)
@pytest.mark.parametrize("text_size", [100, 200])
def test_a_size_saved_on_a_larger_monitor_opens_wholly_on_the_screen(
    open_game, folders, desktop, qtbot, screen, text_size
):
    desktop(*screen)
    game = open_game("casino", window_width=3800, window_height=2100, text_size=text_size)
    qtbot.waitUntil(lambda: QRect(0, 0, *screen).contains(game.window.frameGeometry()))
    assert game.window.width() > 0.98 * screen[0]
    button = game.dialog.place
    assert game.window.rect().contains(button.mapTo(game.window, button.rect().bottomRight()))
    game.close()
    assert load_settings(folders.settings)[1] == []


def text_pixels(game):
    """Of a button, and of the lettering on the table."""
    looks = {theme.text_pixels(pixels): pixels for pixels in range(1, 40)}
    return looks[game.page.back.font().pixelSize()], round(14 * game.page.view.table.layout.unit)


def test_the_text_size_takes_effect_at_once_and_the_window_makes_room(open_game, desktop, qtbot):
    desktop(1920, 1080)
    game = open_game("chaos")
    assert text_pixels(game) == (14, 13)
    game.app.navigator.open_settings()
    game.dialog.choices["text_size"].setFocus()
    game.press("Down", "Down", "Down")
    qtbot.waitUntil(lambda: text_pixels(game) == (21, 20))
    assert game.window.size() == QSize(1500, 833)
    assert faults(game.dialog) == []
    game.press("Up", "Up", "Up")
    qtbot.waitUntil(lambda: text_pixels(game) == (14, 13))
    assert game.window.size() == QSize(1280, 720)


def test_a_screen_with_no_room_for_larger_text_says_so(open_game, desktop, qtbot):
    desktop(1366, 768)
    game = open_game("chaos")
    game.context.settings.change(text_size=200)
    said = game.window.findChild(Label, options=Qt.FindChildOption.FindDirectChildrenOnly)
    qtbot.waitUntil(said.isVisible)
    assert said.text() == "This screen has no room for larger text."
    assert text_pixels(game)[0] == 19


def test_a_saved_text_size_holds_from_the_start(open_game, desktop):
    desktop(1920, 1080)
    assert text_pixels(open_game("chaos", text_size=150)) == (21, 20)


def test_the_systems_font_is_followed_even_as_it_changes(open_game, desktop, system_font, qtbot):
    desktop(1920, 1080)
    system_font(21)
    game = open_game("chaos")
    assert text_pixels(game) == (21, 20)
    system_font(17)
    qtbot.waitUntil(lambda: text_pixels(game) == (17, 16))


@pytest.mark.parametrize("text", [0.75, 1, 1.1, 2, 5])
def test_the_zoom_never_outgrows_the_window(text):
    for size in (QSize(w, h) for w in range(400, 4000, 97) for h in range(300, 2200, 89)):
        zoom = theme.zoom_for(size, text)
        assert (theme.CANVAS * zoom).boundedTo(size + QSize(1, 1)) == theme.CANVAS * zoom
        assert zoom >= 0.9 or text < 1 or size.expandedTo(QSize(*SMALLEST_WINDOW)) != size


@pytest.mark.parametrize("text", ["A line.\n" * 60, "x" * 255 + "\nA line." * 60])
def test_a_sheet_too_large_scrolls_with_its_buttons_in_view(open_game, folders, text):
    seat_people(folders, "Ann")
    game = open_game()
    game.window.open_dialog(notice := Notice("Long", text))
    game.settle()
    area = notice.findChild(QAbstractScrollArea)
    assert area.horizontalScrollBar().isVisible() == text.startswith("x")
    game.press("PgDown")
    assert area.verticalScrollBar().value() > 0
    game.click("OK")
    assert game.dialog is None
