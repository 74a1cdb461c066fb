"""Render the icon in the forms that desktops and installers want: icons.py FOLDER"""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

ICON = Path(__file__).resolve().parents[2] / "resources" / "icon.svg"
SIZES = (16, 24, 32, 48, 64, 128, 256)


def render(width: int, height: int, place: QRectF, ground: str) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32)
    image.fill(QColor(ground))
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter, place)
    return image


def windows_icon(pictures: dict[int, bytes]) -> bytes:
    index = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(index) + 16 * len(pictures)
    for size, png in pictures.items():
        index += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        offset += len(png)
    return index + b"".join(pictures.values())


def main(folder: Path) -> None:
    application = QGuiApplication(["icons", "-platform", "offscreen"])
    for size in SIZES:
        render(size, size, QRectF(0, 0, size, size), "transparent").save(f"{folder}/{size}.png")
    pictures = {size: (folder / f"{size}.png").read_bytes() for size in SIZES}
    (folder / "icon.ico").write_bytes(windows_icon(pictures))
    panel = render(164, 314, QRectF(14, 60, 136, 136), "#120c10")
    panel.convertToFormat(QImage.Format.Format_RGB888).save(f"{folder}/panel.bmp")
    application.shutdown()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
