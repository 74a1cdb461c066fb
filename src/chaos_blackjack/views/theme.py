"""Colours, fonts and the style sheet, which grows with the window and the size of text."""

import re
from functools import cache
from string import Template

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
    text = sheet.substitute(globals())
    return re.sub(r"\b(?!1px)(\d+)px", lambda length: f"{px(int(length[1]))}px", text)


def install(app: QApplication) -> None:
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


def display_font(pixels: float = 16, weight: int = 700) -> QFont:
    """For titles. It has no lower case, so a player's own text is never set in it."""
    font = QFont(_display_family())
    font.setStyleHint(QFont.StyleHint.Serif)
    font.setPixelSize(max(1, round(pixels)))
    font.setVariableAxis(QFont.Tag("wght"), weight)  # setWeight would fake a bold
    return font


def body_font(pixels: float, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPixelSize(max(1, round(pixels)))
    font.setBold(bold)
    return font


def net_colour(net: float) -> str:
    return WIN if net > 0 else LOSS if net < 0 else BONE


@cache
def _display_family() -> str:
    try:
        import fontpkg_cinzel
    except ImportError:
        return "serif"
    for path in (fontpkg_cinzel.ROOT / "files").glob("*.ttf"):
        for family in QFontDatabase.applicationFontFamilies(
            QFontDatabase.addApplicationFont(str(path))
        ):
            return family
    return "serif"
