"""Colours, fonts and the style sheet, which grows with the window and the size of text."""

import re
from functools import cache
from string import Template

import fontpkg_lato
from PySide6.QtCore import QDir, QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontInfo, QPalette
from PySide6.QtWidgets import QApplication

from chaos_blackjack import assets
from chaos_blackjack.gods import God

NIGHT = "#0e0b0a"
STONE = "#1a1412"
RAISED = "#2a201a"
EDGE = "#5c4830"
BRASS = "#b8924a"
GOLD = "#e2c275"
BONE = "#ece0c4"
ASH = "#b5a78e"
FADED = "#7a6e5d"
"""Only for what is disabled."""
WIN = "#a8d878"
LOSS = "#ff9484"
TAINT = "#ee6aa7"
"""Corruption's, which is no god's."""
FOCUS = "#ffffff"

GOD_COLOURS = {
    God.KHORNE: "#f2766b",
    God.NURGLE: "#a9c24f",
    God.SLAANESH: "#c995ec",
    God.TZEENTCH: "#6cb8f2",
}
"""Light enough for text on stone."""

QT_ARGUMENTS = ["-style", "Fusion"]
"""The style that the sheet is written for. `setStyle` would do the same 9 ms slower."""

CANVAS = QSize(1000, 555)
"""The least room, in the design's lengths, that every screen and dialog must fit."""

SMALLEST_TEXT = 11
"""Text that shrinks to fit its room stops here."""

_TEXT_FACES = ("Lato", "Chaos Signs")
_TITLE_FACES = ("Cinzel", *_TEXT_FACES)
_TEXT_GAIN = 1.08
"""Lato's letters are small for their size. This makes them as tall as a system face's."""

_BODY_PIXELS = 14
_ZOOM_STEPS = 20

_zoom = 1.0


def zoom() -> float:
    return _zoom


def px(length: float) -> int:
    """A length of the 1280×720 design, at the present zoom."""
    return round(length * _zoom)


def text_scale(percent: int) -> float:
    """The player's size of text, on top of the system's where that is larger than ours."""
    system = QFontInfo(QApplication.font()).pixelSize() / _BODY_PIXELS
    return max(1, system) * percent / 100


def zoom_for(size: QSize, text: float) -> float:
    """What the window and the `text` scale ask for, as far as the canvas still fits the window.

    In steps, because restyling is too slow to follow a drag.
    """
    fit = min(size.width() / 1280, size.height() / 720)
    wanted = text * (0.9 if fit < 0.94 and text <= 1 else max(1.0, int(fit * 4 + 0.3) / 4))
    return min(round(wanted * _ZOOM_STEPS) / _ZOOM_STEPS, largest_zoom(size))


def largest_zoom(size: QSize) -> float:
    fit = min((size.width() + 1) / CANVAS.width(), (size.height() + 1) / CANVAS.height())
    return max(1, int(fit * _ZOOM_STEPS)) / _ZOOM_STEPS


def set_zoom(zoom: float) -> str:
    """Change the zoom, and give the style sheet for it."""
    global _zoom
    _zoom = zoom
    sheet = Template((assets.ROOT / "ui" / "theme.qss").read_text(encoding="utf-8"))
    faces = {"TEXT_FACES": _TEXT_FACES, "TITLE_FACES": _TITLE_FACES}
    quoted = {name: ", ".join(map(repr, families)) for name, families in faces.items()}
    return re.sub(r"(font-size: )?\b(?!1px)(\d+)px", _zoomed, sheet.substitute(globals() | quoted))


def _zoomed(length: re.Match[str]) -> str:
    pixels = px(int(length[2]))
    return f"font-size: {text_pixels(pixels)}px" if length[1] else f"{pixels}px"


def install(app: QApplication) -> None:
    _load_fonts()
    QDir.setSearchPaths("art", [str(assets.ROOT)])
    palette = QPalette(QColor(RAISED), QColor(NIGHT))
    role = QPalette.ColorRole
    for colour, roles in (
        (BONE, (role.WindowText, role.Text, role.ButtonText)),
        (NIGHT, (role.Base, role.HighlightedText)),
        (BRASS, (role.Highlight, role.Accent)),
        (ASH, (role.PlaceholderText,)),
        (GOLD, (role.Link,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    app.setPalette(palette)


def display_font(pixels: float = 16) -> QFont:
    """For titles. It has no lower case, so a player's own text is never set in it."""
    return _font(_TITLE_FACES, max(1, round(pixels)), bold=True)


def body_font(pixels: float, bold: bool = False) -> QFont:
    return _font(_TEXT_FACES, text_pixels(pixels), bold)


def text_pixels(pixels: float) -> int:
    """The size of the text face that looks `pixels` large."""
    return max(1, round(pixels * _TEXT_GAIN))


def net_colour(net: float) -> str:
    return WIN if net > 0 else LOSS if net < 0 else BONE


def _font(faces: tuple[str, ...], pixels: int, bold: bool) -> QFont:
    font = QFont(faces)
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


@cache
def _load_fonts() -> None:
    """All at once and before any text, since each makes Qt forget the fonts that it has opened."""
    lato = fontpkg_lato.ROOT / "files"
    styles = (lato / f"Lato-{style}.ttf" for style in ("Regular", "Bold", "Italic"))
    for path in (*styles, *(assets.ROOT / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))
