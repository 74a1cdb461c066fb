"""Make the two fonts that the game carries itself: python scripts/art/fonts.py [FOLDER]

One is Cinzel fixed at its bold weight, since not every system can move a variable font's axis.
The other holds the signs that Lato lacks, which a system would draw its own way, or as emoji.
"""

import argparse
import math
import shutil
from pathlib import Path

import fontpkg_cinzel
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

EM, WIDTH = 1000, 840
ASCENT, DESCENT = 987, 213  # Lato's, so that a sign never makes its line taller
MADE = 3_850_000_000  # a fixed date, so that the file is the same each time


def star() -> str:
    corners = [(n * math.pi / 5, 165 if n % 2 else 400) for n in range(10)]
    points = (
        f"{420 + r * math.sin(turn):.0f} {330 + r * math.cos(turn):.0f}" for turn, r in corners
    )
    return f"M{'L'.join(points)}Z"


# Clockwise, with y upwards from the baseline.
SIGNS = {
    "♠": "M420 750C520 590 760 480 760 290C760 110 540 80 455 210C460 100 490 40 550 -10L290 -10"
    "C350 40 380 100 385 210C300 80 80 110 80 290C80 480 320 590 420 750Z",
    "♥": "M420 560C480 790 780 770 780 510C780 320 530 190 420 -20C310 190 60 320 60 510"
    "C60 770 360 790 420 560Z",
    "♦": "M420 760Q550 540 720 365Q550 190 420 -30Q290 190 120 365Q290 540 420 760Z",
    "♣": "M420 745C590 745 640 550 505 425C640 500 790 430 790 280C790 90 540 50 455 230"
    "C460 100 490 40 550 -10L290 -10C350 40 380 100 385 230C300 50 50 90 50 280"
    "C50 430 200 500 335 425C200 550 250 745 420 745Z",
    "◆": "M420 680L750 350L420 20L90 350Z",
    "★": star(),
    "✓": "M70 330L160 410L320 220L680 720L780 650L330 10Z",
}


def bold_cinzel() -> TTFont:
    source = TTFont(fontpkg_cinzel.ROOT / "files" / "Cinzel[wght].ttf", recalcTimestamp=False)
    return instantiateVariableFont(source, {"wght": 700}, updateFontNames=True)


def signs() -> TTFont:
    names = {ord(sign): f"uni{ord(sign):04X}" for sign in SIGNS}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for sign, outline in SIGNS.items():
        pen = TTGlyphPen(None)
        parse_path(outline, Cu2QuPen(pen, max_err=1))
        glyphs[names[ord(sign)]] = pen.glyph()
    font = FontBuilder(EM)
    font.updateHead(created=MADE, modified=MADE)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (WIDTH, glyph.xMin) for name, glyph in glyphs.items()})
    font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    titles = dict.fromkeys(("familyName", "fullName", "uniqueFontIdentifier"), "Chaos Signs")
    font.setupNameTable(titles | {"styleName": "Regular", "psName": "ChaosSigns"})
    font.setupOS2(
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        ulCodePageRange1=1,  # Latin, or Qt would not offer it for Latin text
        fsType=0,  # a PDF may embed it
    )
    font.setupPost()
    return font.font


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    fonts = Path(__file__).resolve().parents[2] / "resources" / "fonts"
    parser.add_argument("folder", nargs="?", type=Path, default=fonts)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    bold_cinzel().save(folder / "Cinzel-Bold.ttf")
    shutil.copyfile(fontpkg_cinzel.ROOT / "LICENSE", folder / "Cinzel-LICENSE.txt")
    signs().save(folder / "ChaosSigns.ttf")


if __name__ == "__main__":
    main()
