"""Rendering a large SVG in a thread. Qt draws without Python's lock."""

from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QBuffer, QRect, QSize
from PySide6.QtGui import QImage, QImageReader

_WORKERS = ThreadPoolExecutor(max_workers=2)
"""No more, since each thread keeps the memory that it has used."""


class Rendering:
    def __init__(self, svg: bytes, size: QSize, seen: QRect | None = None) -> None:
        """Begin stretching it to `size` device pixels, of which only `seen` is kept."""
        self._svg = QBuffer()
        self._svg.setData(svg)
        self._reader = QImageReader(self._svg, b"svg")
        self._reader.setScaledSize(size)
        if seen:
            self._reader.setScaledClipRect(seen)
        # Finds the plugin now. The thread would hold Qt's lock on plugins while its QBuffer waited
        # for Python's, and deadlock a window that was reading a picture.
        self._reader.canRead()
        self._image = _WORKERS.submit(self._read)

    def wait(self) -> QImage:
        return self._image.result()

    def _read(self) -> QImage:
        return self._reader.read()
