"""The chips: each has its own colour and its own edge, and its worth in Cinzel's outlines."""

from importlib.resources import files

from motifs import arrows
from pen import (
    BONE,
    BRASS,
    GOLD,
    INK,
    fill,
    line,
    linear,
    mix,
    number,
    oval,
    pane,
    picture,
    place,
    sector,
)
from PySide6.QtGui import QFont, QFontDatabase, QPainterPath, QTransform

# Worth: label, clay, edge colour, how many marks, and the mark (drawn at the top of the rim).
CHIPS = {
    1: ("1", "#d8caa8", "#4a3a2c", 4, "M-7-47H7L6-36H-6Z"),
    5: ("5", "#b82a24", BONE, 8, "M-7-47H7L0-36Z"),
    25: ("25", "#5c8426", BONE, 6, oval(-5, -41, 3.6) + oval(5, -41, 3.6)),
    100: ("100", "#26201e", BONE, 8, "M-6-47h4v11h-3ZM6-47h-4v11h3Z"),
    500: ("500", "#8448b0", "#f6d2bc", 8, "M0-47L7-41.5L0-36L-7-41.5Z"),
    1000: ("1K", "#2678c4", GOLD, 6, "M-12-40Q0-52 12-41Q0-33-12-40Z"),
    5000: ("5K", "#dc7420", "#2a160c", 12, "M-5-47H0L6-41L0-36H-5L1-41Z"),
    25000: ("25K", "#14887c", BONE, 4, sector(38.5, 44.5, -26, 26) + oval(29.3, -29.3, 3)),
    100000: ("100K", "#d0488a", BONE, 8, "M-2-47H2V-43.5H7V-39.5H2V-36H-2V-39.5H-7V-43.5H-2Z"),
    1000000: ("1M", "#e2b848", "#5c1410", 16, "M-6.5-35L0-47L6.5-35Z"),
}


def _lettering(label: str) -> str:
    """Path data for the label, centred on the origin and as large as the chip's face allows."""
    source = files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf"
    families = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(source)))
    font = QFont(families[0])
    font.setPixelSize(200)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setVariableAxis(QFont.Tag("wght"), 900)
    path = QPainterPath()
    path.addText(0, 0, font, label)
    bounds = path.boundingRect()
    height, room = {1: (38, 40), 2: (31, 50), 3: (27, 57), 4: (24, 61)}[len(label)]
    down = height / bounds.height()
    fit = QTransform().scale(min(down, room / bounds.width()), down)
    path = fit.translate(-bounds.center().x(), -bounds.center().y()).map(path)
    elements = (path.elementAt(index) for index in range(path.elementCount()))
    return "".join(
        ("M" if at.isMoveTo() else "L" if at.isLineTo() else "C" if at.isCurveTo() else " ")
        + f"{number(at.x)} {number(at.y)}"
        for at in elements
    )


def chip(worth: int) -> str:
    label, clay, edge, count, mark = CHIPS[worth]
    pale = worth in (1, 1000000)
    face = mix(clay, "#ffffff", 0.25) if pale else mix(clay, INK, 0.55)
    parts = [
        linear(
            "clay", (-30, -40), (30, 40), (0, mix(clay, "#ffffff", 0.14)), (1, mix(clay, INK, 0.25))
        ),
        linear("brass", (-24, -30), (24, 30), (0, "#f6e0a0"), (0.5, BRASS), (1, "#6b4e24")),
        linear(
            "bevel", (-30, -40), (30, 40), (0, "#ffffff", 0.6), (0.6, BRASS, 0.3), (1, INK, 0.5)
        ),
        pane(oval(0, 0, 48.5), "url(#clay)", 2),
        *(place(fill(mark, edge), 0, 0, 1, index * 360 / count) for index in range(count)),
        line(oval(0, 0, 46.8), "url(#bevel)", 1.6),
        pane(oval(0, 0, 35.5), "url(#brass)", 1.2),
        pane(oval(0, 0, 33), face, 0.8),
        fill(arrows(31, 1.3)[0], clay if not pale else BRASS, 0.3),
        fill(_lettering(label), "#22140e" if pale else "#fff6e0"),
    ]
    return picture(100, 100, place("".join(parts), 50, 50))
