"""The block that figures are cut in.

Each form is inflated from its outline, lit from the upper left, and shadows what lies under it.
The light is then cut into flat tones with hatched edges, and traced into plain SVG paths.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from palette import INK, Material
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen
from shapes import Points, Shape, outlines, strokes, turned
from tracing import trace

DENSITY = 2  # samples to a card unit
SIZE = (700 * DENSITY, 500 * DENSITY)
MARGIN = 40  # samples round a form, for its line and its shadow
LIGHT = (-0.52, -0.6, 0.61)
TONES = (0.13, 0.45, 0.73, 0.965)  # the light at which each of a material's tones begins
HATCH_PITCH = 6.5 * DENSITY

Box = tuple[slice, slice]


def _blurred(field: np.ndarray, reach: int) -> np.ndarray:
    for _ in range(4):
        total = np.cumsum(np.pad(field, ((reach + 1, reach), (0, 0)), mode="edge"), axis=0)
        field = ((total[2 * reach + 1 :] - total[: -2 * reach - 1]) / (2 * reach + 1)).T
    return field


def _membrane(mask: np.ndarray) -> np.ndarray:
    """Poisson's equation, coarse to fine: a skin pinned at the outline and blown up."""
    rows, columns = mask.shape
    if min(rows, columns) > 16:
        coarse = 4 * _membrane(mask[::2, ::2])
        skin = coarse.repeat(2, 0).repeat(2, 1)[:rows, :columns]
    else:
        skin = np.zeros_like(mask)
    skin, weight = np.pad(skin, 1), mask / 4
    for _ in range(14 if mask.size > 40_000 else 40):
        around = skin[:-2, 1:-1] + skin[2:, 1:-1] + skin[1:-1, :-2] + skin[1:-1, 2:]
        skin[1:-1, 1:-1] = (around + 1) * weight
    return skin[1:-1, 1:-1]


def _height(mask: np.ndarray) -> np.ndarray:
    return np.sqrt(2 * _membrane((mask > 0.5).astype(np.float32)))


def _raster(polygons: list[Points], box: Box, line: float = 0, hollow: bool = False) -> np.ndarray:
    rows, columns = box
    image = QImage(columns.stop - columns.start, rows.stop - rows.start, QImage.Format_RGB32)
    image.fill(0)
    painter = QPainter(image)
    painter.setRenderHint(QPainter.Antialiasing)
    painter.translate(-columns.start, -rows.start)
    painter.setBrush(Qt.NoBrush if hollow else QColor("white"))
    pen = QPen(QColor("white"), 2 * line * DENSITY, j=Qt.MiterJoin)
    painter.setPen(pen if line else Qt.NoPen)
    for polygon in polygons:
        painter.drawPolygon([QPointF(x, y) for x, y in polygon.tolist()], Qt.WindingFill)
    painter.end()
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), -1, 4)
    return pixels[:, :, 1] / np.float32(255)


def _bounds(polygons: list[Points]) -> Box:
    points = np.vstack(polygons)
    limit = np.array(SIZE[::-1])
    left, top = np.clip(points.min(0) - MARGIN, 0, limit - 8).astype(int).tolist()
    right, bottom = np.clip(points.max(0) + MARGIN, 8, limit).astype(int).tolist()
    return slice(top, bottom), slice(left, right)


class Relief:
    """Draw back to front. `swell`, `shade`, `tint` and `cut` work on the latest form only."""

    def __init__(self) -> None:
        self._solid, self._tone, self._hatch, self._dx, self._dy, self._latest = np.zeros(
            (6, *SIZE), np.float32
        )
        self._cover: dict[Material, np.ndarray] = {}
        self._glows: list[tuple[float, float, float, str]] = []
        self._frames: list[tuple[float, float, float, Points]] = []

    @contextmanager
    def at(
        self, x: float, y: float, turn: float = 0, scale: float = 1, flip: bool = False
    ) -> Iterator[None]:
        """Draw about a local origin."""
        self._frames.append((x, y, turn, np.array([-scale if flip else scale, scale])))
        yield
        self._frames.pop()

    def both(self) -> Iterator[None]:
        """Draw once as given and once mirrored."""
        for flip in (False, True):
            with self.at(0, 0, flip=flip):
                yield

    def _placed(self, shape: Shape) -> list[Points]:
        polygons = outlines(shape)
        for x, y, turn, scale in reversed(self._frames):
            polygons = [turned(p * scale, turn) + np.array([x, y]) for p in polygons]
        return [p * DENSITY for p in polygons]

    def _mask(self, shape: Shape, line: float = 0) -> tuple[Box, np.ndarray]:
        polygons = self._placed(shape)
        box = _bounds(polygons)
        return box, _raster(polygons, box, line)

    def _lay(self, material: Material | None, box: Box, mask: np.ndarray) -> None:
        """Cover with a material, or with bare ink."""
        for cover in self._cover.values():
            cover[box] *= 1 - mask
        self._solid[box] = np.maximum(self._solid[box], mask)
        if material:
            if material not in self._cover:
                self._cover[material] = np.zeros(SIZE, np.float32)
            self._cover[material][box] += mask

    def form(
        self,
        material: Material,
        shape: Shape,
        line: float = 2.2,
        depth: float = 1,
        tone: float = 0,
        hatch: float | None = None,
        cast: float = 0.42,
    ) -> None:
        """A solid. `depth` 0 is flat and 1 round; `hatch` is the angle of its shading lines."""
        box, mask = self._mask(shape)
        edged = self._mask(shape, line)[1] if line else mask
        if cast:
            drop = int(np.clip(np.sqrt(mask.sum()) / 9, 3, 14))
            shadow = np.pad(edged, ((drop, 0), (drop // 2, 0)))[: mask.shape[0], : mask.shape[1]]
            self._tone[box] -= cast * _blurred(shadow, drop // 2)
        self._lay(None, box, edged)
        self._lay(material, box, mask)
        height = _blurred(_height(mask), 1) * depth
        dy, dx = np.gradient(height)
        grain = np.zeros_like(mask)
        if hatch is not None:
            y, x = np.mgrid[box]
            across = y * np.cos(np.radians(hatch)) - x * np.sin(np.radians(hatch))
            grain = 4 * np.abs((across - 0.5 * height) / HATCH_PITCH % 1 - 0.5) - 1
        here = edged > 0.3
        for field, value in (self._dx, dx), (self._dy, dy), (self._hatch, grain):
            field[box][here] = value[here]
        self._tone[box][here] = tone
        self._latest[:] = 0
        self._latest[box] = mask

    def each(self, material: Material, shapes: str, **style: float) -> None:
        """One form for each outline, so that they overlap: locks, fingers, plates."""
        for polygon in outlines(shapes):
            self.form(material, [polygon], **style)

    def flame(self, material: Material, shape: Shape, line: float = 1.5) -> None:
        """Something that gives light: brightest at its heart."""
        self.form(material, shape, line, depth=0, cast=0)
        box, mask = self._mask(shape)
        height = _blurred(_height(mask), 1)
        self._tone[box] += (mask > 0.1) * (0.85 * (height / (height.max() + 1e-6)) ** 2 - 0.36)

    def swell(self, shape: Shape, depth: float = 0.7) -> None:
        """Raise a muscle or a fold; a negative depth sinks a hollow."""
        for polygon in outlines(shape):
            box, mask = self._mask([polygon])
            dy, dx = np.gradient(_blurred(_height(mask), 2) * depth)
            self._dx[box] += dx * self._latest[box]
            self._dy[box] += dy * self._latest[box]

    def shade(self, shape: Shape, amount: float = 0.4, soft: int = 2) -> None:
        """Darken, or with a negative amount lighten."""
        box, mask = self._mask(shape)
        self._tone[box] -= amount * _blurred(mask, soft) * self._latest[box]

    def tint(self, material: Material | None, shape: Shape, line: float = 1.2) -> None:
        """Inlay another material, or ink, under the same light."""
        for layer, width in (None, line), (material, 0):
            box, mask = self._mask(shape, width)
            self._lay(layer, box, mask * self._latest[box])

    def trim(self, material: Material, shape: Shape, width: float = 6) -> None:
        """Inlay a border just inside an outline."""
        for layer, reach in (None, width + 1.4), (material, width):
            polygons = self._placed(shape)
            box = _bounds(polygons)
            self._lay(layer, box, _raster(polygons, box, reach, hollow=True) * self._latest[box])

    def cut(self, lines: str, width: float = 2.4) -> None:
        self.tint(None, strokes(lines, width), 0)

    def ink(self, shape: Shape) -> None:
        self._lay(None, *self._mask(shape))

    def hole(self, shape: Shape) -> None:
        """Tear through everything drawn so far."""
        self._lay(None, *self._mask(shape, 2))
        box, mask = self._mask(shape)
        self._solid[box] *= 1 - mask

    def glow(self, x: float, y: float, radius: float, colour: str) -> None:
        centre, edge = self._placed([np.array([[x, y], [x + radius, y]])])[0]
        self._glows.append((*centre, float(np.hypot(*(edge - centre))), colour))

    def svg(self, window: Shape = "# 0,0 500,0 500,700 0,700", aura: str = "") -> str:
        """The finished block, trimmed to a window; an `aura` colour sets it off from the glass."""
        keep = _raster(self._placed(window), (slice(0, SIZE[0]), slice(0, SIZE[1])))
        facing = LIGHT[2] - LIGHT[0] * self._dx - LIGHT[1] * self._dy
        light = facing / np.sqrt(1 + self._dx**2 + self._dy**2) + self._tone
        # The halo lights the far edge, which keeps a form round where it turns into shadow.
        light = np.maximum(light, np.clip(self._dx * -0.3 - 0.2, -1, 0.58) + self._tone)
        solid = _blurred(self._solid, 2) * 4 if aura else self._solid
        layers = [(INK, trace(np.minimum(solid, keep) - 0.5))]
        if aura:
            layers.insert(0, (aura, trace(np.minimum(_blurred(self._solid, 4) * 14, keep) - 0.5)))
        for material, cover in self._cover.items():
            inside = cover * keep - 0.5
            for colour, start, bite in zip(material, TONES, (0.13, 0.13, 0.05, 0), strict=True):
                lit = (light + bite * self._hatch - start) * 8
                layers.append((colour, trace(np.minimum(inside, lit))))
        parts = [f'<path fill="{colour}" d="{data}"/>' for colour, data in layers if data]
        for number, (x, y, radius, colour) in enumerate(self._glows):
            parts.append(
                f'<radialGradient id="glow{number}"><stop offset="0" stop-color="{colour}" '
                f'stop-opacity=".36"/><stop offset="1" stop-color="{colour}" stop-opacity="0"/>'
                f'</radialGradient><circle cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}" '
                f'fill="url(#glow{number})"/>'
            )
        return "\n".join([f'<g transform="scale({1 / DENSITY})">', *parts, "</g>"])
