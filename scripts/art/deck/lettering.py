"""Cinzel's letters as paths, so that a card needs no font."""

from functools import cache
from importlib.resources import files

import numpy as np
from PySide6.QtGui import QFont, QFontDatabase, QPainterPath
from tracing import path_data

CAPITAL = 140  # the height of a capital at 200 pixels


@cache
def _font() -> QFont:
    source = files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf"
    font = QFont(
        QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(source)))
    )
    font.setPixelSize(200)
    font.setHintingPreference(QFont.PreferNoHinting)
    font.setVariableAxis(QFont.Tag("wght"), 900)
    return font


def lettering(
    text: str, x: float, baseline: float, height: float, width: float, spacing: float = 0
) -> str:
    """Path data for text centred on x, with capitals `height` tall, narrowed to fit `width`."""
    font = QFont(_font())
    font.setLetterSpacing(QFont.AbsoluteSpacing, spacing)
    path = QPainterPath()
    path.addText(0, 0, font, text)
    box = path.boundingRect()
    scale = np.minimum(height / CAPITAL, (width / box.width(), np.inf))
    polygons = [np.array([p.toTuple() for p in polygon]) for polygon in path.toSubpathPolygons()]
    return path_data([(p - (box.center().x(), 0)) * scale + (x, baseline) for p in polygons], 1)
