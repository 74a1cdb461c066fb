"""A player's own pictures for the cards, from a folder of files such as KH.png."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter

from chaos_blackjack.engine.cards import Card, parse_cards
from chaos_blackjack.engine.errors import InvalidInputError
from chaos_blackjack.views import theme

_MOST_MEGABYTES = 20
_MOST_MEGAPIXELS = 25
_KEPT_SIZE = QSize(600, 840)


def load_faces(folder: Path) -> tuple[dict[Card, QByteArray], list[str]]:
    """Each picture, cropped and compressed so that it is cheap to keep; and what was skipped."""
    faces: dict[Card, QByteArray] = {}
    skipped = []
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        return {}, [f"{folder}: {error.strerror}"]
    for path in paths:
        try:
            [card] = parse_cards(path.stem)
        except ValueError:
            continue  # not named for a card, so not meant for us
        try:
            if card in faces:
                raise InvalidInputError(f"there is already a picture for the {card.name}")
            faces[card] = _compressed(_read(path))
        except (InvalidInputError, OSError) as error:
            skipped.append(f"{path.name}: {getattr(error, 'strerror', error)}")
    if not faces and not skipped:
        skipped.append(f"{folder}: no file is named for a card, like KH.png")
    return faces, skipped


def _read(path: Path) -> QImage:
    if not path.is_file():
        raise InvalidInputError("not a file")
    if path.stat().st_size > _MOST_MEGABYTES * 1_000_000:
        raise InvalidInputError(f"larger than {_MOST_MEGABYTES} MB")
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > _MOST_MEGAPIXELS * 1_000_000:
        raise InvalidInputError(f"larger than {_MOST_MEGAPIXELS} megapixels")
    image = reader.read()
    if image.isNull():
        raise InvalidInputError("not a picture that can be read")
    return image


def _compressed(image: QImage) -> QByteArray:
    shape = _KEPT_SIZE.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(
        QSize(1, 1)
    )
    left, top = (image.width() - shape.width()) // 2, (image.height() - shape.height()) // 2
    middle = image.copy(left, top, shape.width(), shape.height())
    face = QImage(_KEPT_SIZE, QImage.Format.Format_RGB32)
    face.fill(QColor(theme.BONE))
    with QPainter(face) as painter:
        painter.drawImage(
            face.rect(), middle.scaled(_KEPT_SIZE, mode=Qt.TransformationMode.SmoothTransformation)
        )
    buffer = QBuffer()
    face.save(buffer, "JPEG", 93)  # type: ignore[call-overload]
    return QByteArray(buffer.data())
