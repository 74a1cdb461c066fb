"""Cinzel's letters as paths, so that a card needs no font."""

from functools import cache
from importlib.resources import files

import numpy as np
from PySide6.QtGui import QFont, QFontDatabase, QPainterPath
from tracing import path_data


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
    text: str, x: float, top: float, height: float, width: float, spacing: float = 0
) -> str:
    """Path data for text centred on x, with its ink `height` tall, narrowed to fit `width`."""
    font = QFont(_font())
    font.setLetterSpacing(QFont.AbsoluteSpacing, spacing)
    path = QPainterPath()
    path.addText(0, 0, font, text)
    box = path.boundingRect()
    scale = np.array([min(height / box.height(), width / box.width()), height / box.height()])
    origin = np.array([box.center().x(), box.top()])
    polygons = [np.array([p.toTuple() for p in polygon]) for polygon in path.toSubpathPolygons()]
    return path_data([(p - origin) * scale + (x, top) for p in polygons], 1)
