"""The contact sheet for the README."""

from pathlib import Path

from back import BACKS
from badges import BADGES
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

MARKED = ("2H", "5H", "6C", "8C", "3S", "7S", "9D", "4D", "KH")
ROWS = (
    ("KH", "QH", "JH", "KC", "QC", "JC"),
    ("KS", "QS", "JS", "KD", "QD", "JD"),
    ("AH", "AC", "AS", "AD", "TH", "7C", "9S", "4D", "belakor"),
    [f"{card}+{mark}" for card, mark in zip(MARKED, BADGES, strict=True)],
    (*BACKS, "plain/KH", "plain/QS", "plain/7D"),
)
WIDTH, GAP = 1320, 12


def write_sheet(cards: Path, target: Path) -> None:
    widths = [(WIDTH - GAP) / len(row) - GAP for row in ROWS]
    image = QImage(WIDTH, round(sum(w * 1.4 + GAP for w in widths)) + GAP, QImage.Format_RGB32)
    image.fill(QColor("#17121a"))
    painter = QPainter(image)
    top = GAP
    for row, width in zip(ROWS, widths, strict=True):
        for column, name in enumerate(row):
            box = QRectF(GAP + column * (width + GAP), top, width, width * 1.4)
            for layer in name.replace("+", " marks/").split():
                QSvgRenderer(str(cards / f"{layer}.svg")).render(painter, box)
        top += width * 1.4 + GAP
    painter.end()
    target.parent.mkdir(parents=True, exist_ok=True)
    # Six bits a channel shrink the file, and flat tones hide the loss.
    image.convertToFormat(QImage.Format_RGB666).save(str(target), quality=0)
