"""One picture of the player's: reading it, telling what it shows, and rendering it."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QLoggingCategory, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter
from PySide6.QtSvg import QSvgRenderer

from chaos_blackjack.language import N_, _
from chaos_blackjack.views import theme
from chaos_blackjack.views.table.faces.symbols import without_symbols

MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 25
_KEPT_SIZE = QSize(600, 840)
_KEPT_BYTES, _KEPT_PIXELS = 250_000, 600_000
_PNG = b"\x89PNG"
_SMOOTH = Qt.TransformationMode.SmoothTransformation
_GLANCE = 100
"""The side of the thumbnail by which a picture is judged, so its pixels are percentages."""
_CARD_SHAPES = (0.55, 0.82)
_SVG = re.compile(rb"(\xef\xbb\xbf)?\s*<(\?xml|svg|!--|!DOCTYPE svg)")


class UnusableError(Exception):
    """Its message is about the file {name}, and may state the limit that it is over."""

    def about(self, name: Path) -> str:
        limits = {"megabytes": MOST_MEGABYTES, "megapixels": MOST_MEGAPIXELS}
        return _(str(self)).format(name=name, **limits)


@dataclass(frozen=True)
class Face:
    data: QByteArray
    """The file itself or, for a large bitmap, a JPEG that is cheap to keep."""
    vector: bool
    shape: float
    """Width over height."""
    part: QRectF
    """What is shown, in shares of the width and height."""
    whole: bool
    """It is a playing card with an index of its own, and not just a picture to put on one."""

    def image(self, size: QSize) -> QImage:
        part = self.part
        full = QSize(round(size.width() / part.width()), round(size.height() / part.height()))
        with _unremarked():
            if self.vector:
                image = _rendered(QSvgRenderer(self.data), full)
            else:
                image = QImage.fromData(self.data).scaled(full, mode=_SMOOTH)
        shown = QRect(_within(part, full).topLeft(), size)
        return _on_paper(image.copy(shown), "white" if self.whole else theme.BONE)


def load_plugins() -> None:
    """Before a thread reads any picture. Loading one there would want Python's lock while Qt
    holds its own, and deadlock the window."""
    QImageReader.supportedImageFormats()


def checked(path: Path) -> bytes:
    """The file's contents, unless it can be seen without decoding them that they are no use."""
    if not path.is_file():
        raise UnusableError(N_("{name} is not a file."))
    if path.stat().st_size > MOST_MEGABYTES * 1_000_000:
        raise UnusableError(N_("{name} is larger than {megabytes} MB."))
    data = path.read_bytes()
    if _is_cut_short(data):
        raise UnusableError(N_("{name} is cut short, as by an unfinished download."))
    return data


def read_face(path: Path, card_shape: float = 0) -> Face:
    """A picture of `card_shape` is taken for a whole card, whatever it looks like."""
    data = checked(path)
    vector = bool(_SVG.match(data)) or path.suffix.lower() == ".svgz"
    if vector:
        data = without_symbols(data)
    with _unremarked():
        image = _sketch(data) if vector else _bitmap(path)
    if image.isNull():
        raise UnusableError(N_("{name} is not a picture that the game can read."))
    part = _solid_part(image)
    solid = image.copy(_within(part, image.size()))
    shape = solid.width() / solid.height()
    whole = abs(shape - card_shape) < 0.005 or _is_whole_card(solid)
    if not whole:
        middle = _KEPT_SIZE.toSizeF().scaled(
            image.size().toSizeF(), Qt.AspectRatioMode.KeepAspectRatio
        )
        part = QRectF(0, 0, middle.width() / image.width(), middle.height() / image.height())
        part.translate((1 - part.width()) / 2, (1 - part.height()) / 2)
    if vector or (
        data.startswith(_PNG)
        and len(data) < _KEPT_BYTES
        and image.height() * image.width() < _KEPT_PIXELS
    ):
        return Face(QByteArray(data), vector, shape, part, whole)
    kept = image.copy(_within(part, image.size())).scaled(_KEPT_SIZE, mode=_SMOOTH)
    buffer = QBuffer()
    _on_paper(kept, "white" if whole else theme.BONE).save(buffer, "JPEG", 93)  # type: ignore[call-overload]
    return Face(QByteArray(buffer.data()), False, shape, QRectF(0, 0, 1, 1), whole)


def _is_cut_short(data: bytes) -> bool:
    """Qt shows half a JPEG or GIF without complaint, and gives no reason for other kinds."""
    if data.startswith(_PNG):
        return b"IEND" not in data
    if data.startswith(b"\xff\xd8"):
        at = 2  # walk to the main picture, past any thumbnail, which has an end mark too
        while data[at : at + 1] == b"\xff" and data[at + 1 : at + 2] not in b"\xda\xff":
            at += 2 + int.from_bytes(data[at + 2 : at + 4])
        return data.find(b"\xff\xd9", at) < 0
    if data.startswith(b"GIF8"):
        return b"\0;" not in data[-64:]
    if data.startswith(b"RIFF"):
        return len(data) < 8 + int.from_bytes(data[4:8], "little")
    if data.startswith(b"BM"):
        return len(data) < int.from_bytes(data[2:6], "little")
    if _SVG.match(data):
        return not re.search(rb"</(\w+:)?svg\s*>|<svg[^<>]*/>", data)
    return not data


def _bitmap(path: Path) -> QImage:
    # By name: a QBuffer would want Python's lock while Qt holds its own, and deadlock the window.
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 1_000_000:
        raise UnusableError(N_("{name} is larger than {megapixels} megapixels."))
    return reader.read()


def _sketch(data: bytes) -> QImage:
    """A drawing in its own shape, and just large enough to be judged."""
    svg = QSvgRenderer(QByteArray(data))
    if not svg.isValid() or svg.defaultSize().isEmpty():
        return QImage()
    size = svg.defaultSize().scaled(400, 400, Qt.AspectRatioMode.KeepAspectRatio)
    return _rendered(svg, size.expandedTo(QSize(1, 1)))


def _rendered(svg: QSvgRenderer, size: QSize) -> QImage:
    image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        svg.render(painter)
    return image


def _within(part: QRectF, size: QSize) -> QRect:
    width, height = size.width(), size.height()
    exact = QRectF(
        part.x() * width, part.y() * height, part.width() * width, part.height() * height
    )
    return QRect(exact.topLeft().toPoint(), exact.size().toSize().expandedTo(QSize(1, 1)))


def _solid_part(image: QImage) -> QRectF:
    """Without the clear margin that some sets leave around each card."""
    side = 4 * _GLANCE
    alpha = image.scaled(side, side).convertToFormat(QImage.Format.Format_Alpha8)
    solid = bytes(alpha.constBits()).translate(bytes(128) + b"\1" * 128)
    across, down = solid[side * side // 2 :][:side], solid[side // 2 :: side]
    if min(across.count(1), down.count(1)) < 0.7 * side:  # only ink, with no paper
        return QRectF(0, 0, 1, 1)
    left, top = across.index(1), down.index(1)
    width, height = across.rindex(1) + 1 - left, down.rindex(1) + 1 - top
    return QRectF(left / side, top / side, width / side, height / side)


def _is_whole_card(image: QImage) -> bool:
    """A card has its shape, a plain margin, and ink in the top left corner.

    Many a dark painting has those too, so a dark card must repeat that corner upside down.
    """
    if not _CARD_SHAPES[0] < image.width() / image.height() < _CARD_SHAPES[1]:
        return False
    small = _on_paper(image.scaled(_GLANCE, _GLANCE, mode=_SMOOTH), "white")
    grey = small.convertToFormat(QImage.Format.Format_Grayscale8)
    shades = bytes(grey.constBits())
    rows = [shades[y * _GLANCE : (y + 1) * _GLANCE] for y in range(_GLANCE)]
    corner = b"".join(row[4:24] for row in rows[3:26])
    paper = Counter(shade // 8 for shade in corner).most_common(1)[0][0] * 8 + 4

    def bare(part: bytes) -> float:
        return sum(abs(shade - paper) <= 16 for shade in part) / len(part)

    def ring(inset: int) -> bytes:
        sides = bytes(row[x] for row in rows[8:-8] for x in (inset, -1 - inset))
        return sides + rows[inset][8:-8] + rows[-1 - inset][8:-8]

    margin = max(bare(ring(inset)) for inset in range(1, 7))
    opposite = b"".join(row[::-1][4:24] for row in rows[::-1][3:26])
    ink = [
        (one, other) for one, other in zip(corner, opposite, strict=True) if abs(one - paper) > 50
    ]
    repeated = sum(abs(one - other) < 40 for one, other in ink) > 0.6 * len(ink)
    indexed = bare(corner) > 0.3 and len(ink) > 0.02 * len(corner)
    return margin > 0.75 and indexed and (paper > 170 or repeated)


def _on_paper(image: QImage, colour: str) -> QImage:
    paper = QImage(image.size(), QImage.Format.Format_RGB32)
    paper.fill(QColor(colour))
    with QPainter(paper) as painter:
        painter.drawImage(paper.rect(), image)
    return paper


@contextmanager
def _unremarked() -> Iterator[None]:
    """Qt warns of every oddity in a file. Unlike `hushed`, this is safe in a second thread."""
    QLoggingCategory.setFilterRules("qt.svg*=false\nqt.gui.imageio*=false\nqt.gui.icc*=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules("")
