import subprocess
import sys

import pytest
from PySide6.QtGui import QFontMetricsF, QRawFont, QTextLayout

from chaos_blackjack.assets import ROOT
from chaos_blackjack.views import theme
from chaos_blackjack.views.widgets import Label


@pytest.fixture(autouse=True)
def installed(qapp):
    theme.install(qapp)


def faces(text, font):
    """Those that really draw the text."""
    layout = QTextLayout(text, font)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return {run.rawFont().familyName() for run in layout.glyphRuns()}


@pytest.mark.parametrize("bold", [False, True])
def test_german_and_every_sign_are_drawn_by_the_games_own_fonts(bold):
    font = theme.body_font(14, bold)
    assert faces("ÄÖÜäöüßẞ„“”‚‘’«»‹›·…–—−×÷½←↑→↓≈≤≥\u202f", font) == {"Lato"}
    assert faces("♠♥♦♣◆★✓", font) == {"Chaos Signs"}
    assert len({QFontMetricsF(font).horizontalAdvance(digit) for digit in "0123456789"}) == 1


def test_titles_are_bold_without_a_variable_axis():
    face = QRawFont.fromFont(theme.display_font())
    assert (face.familyName(), face.styleName()) == ("Cinzel", "Bold")
    assert face.fontTable("glyf") and not face.fontTable("fvar")


@pytest.mark.parametrize(
    ("role", "face"),
    [
        ("", ("Lato", "Regular")),
        ("name", ("Lato", "Bold")),
        ("voice", ("Lato", "Italic")),
        ("heading", ("Cinzel", "Bold")),
    ],
)
def test_the_style_sheet_gives_a_label_its_face(role, face):
    label = Label("Khorne", role)
    label.setStyleSheet(theme.set_zoom(1))
    label.ensurePolished()
    drawn = QRawFont.fromFont(label.font())
    assert (drawn.familyName(), drawn.styleName()) == face
    assert faces("♥", label.font()) == {"Chaos Signs"}


def test_the_fonts_are_what_the_generator_makes(tmp_path):
    subprocess.run([sys.executable, ROOT.parent / "scripts/art/fonts.py", tmp_path], check=True)
    for path in (ROOT / "fonts").glob("*.ttf"):
        made, kept = (QRawFont(str(each), 14) for each in (tmp_path / path.name, path))
        assert made.fontTable("glyf") == kept.fontTable("glyf") != b""
