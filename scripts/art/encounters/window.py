"""A scene's setting: a sky of leaded glass round a halo, in a brass frame."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

import numpy as np
import relief
from glazing import within
from palette import BRASS, GODS, INK, NO_GOD, Material
from scenes import scene_of
from shapes import Points, Shape, outlines, polar
from stock import document
from tracing import path_data

LONG, SHORT = 600, 400
CUT = 0.8  # cut smaller than it is shown, for heavier lines and fewer points
SKIES = {god.name: god.glass for god in GODS.values()} | {"none": NO_GOD.glass}
RINGS = (62, 104, 156, 222, 306, 410, 600)


class Block(relief.Relief):
    """Lit lower than a card and hatched throughout, or its broad forms would look like toys."""

    def form(
        self,
        material: Material,
        shape: Shape,
        line: float = 2.2,
        depth: float = 1,
        tone: float = 0,
        hatch: float | None = 55,
        cast: float = 0.42,
    ) -> None:
        rounded = depth > 0.25
        super().form(
            material, shape, line, depth, tone - 0.11 * rounded, hatch if depth else None, cast
        )


def _opening(inset: float) -> Points:
    x, y, corner = LONG / 2 - inset, SHORT / 2 - inset, 22 - inset * 0.6
    return outlines(
        f"=# 0,{-y} {x - corner},{-y} {x},{corner - y} {x},{y - corner} {x - corner},{y} 0,{y}"
    )[0]


def _sky(colours: tuple[str, ...], halo: tuple[float, float], chance: Random) -> str:
    tones = np.array([list(bytes.fromhex(each[1:])) for each in (*colours, INK)])
    panes = {0: [np.array([polar(*halo, RINGS[0] - 1.5, turn) for turn in range(0, 360, 10)])]}
    for ring, (near, far) in enumerate(pairwise(RINGS)):
        step = 22.5 if ring < 2 else 15
        for turn in np.arange(0, 360, step) + ring % 2 * step / 2:
            arcs = [
                polar(*halo, radius, turn + step / 2 + side * share * (step / 2 - 70 / radius))
                for radius, side in ((near + 1.2, 1), (far - 1.2, -1))
                for share in (-1, 0, 1)
            ]
            panes.setdefault(ring * 2 + 2 + int(chance.random() * 3), []).append(np.array(arcs))
    parts = []
    for shade, group in sorted(panes.items()):
        colour = bytes(int(np.interp(shade / 3.1, range(5), band)) for band in tones.T).hex()
        if shown := [part for pane in group if len(part := within(_opening(6), pane))]:
            parts.append(f'<path fill="#{colour}" d="{path_data(shown)}"/>')
    return "".join(parts)


def _cut(draw: Callable[[relief.Relief], None], width: int, height: int, window: Points) -> str:
    relief.SIZE = (int(height * CUT * relief.DENSITY), int(width * CUT * relief.DENSITY))
    art = Block()
    with art.at(width / 2 * CUT, height / 2 * CUT, scale=CUT):
        draw(art)
        return f'<g transform="scale({1 / CUT})">{art.svg([window])}</g>'


def _band(fill: str, outer: float, inner: float) -> str:
    data = path_data([_opening(outer), _opening(inner)], 1)
    return f'<path fill="{fill}" fill-rule="evenodd" d="{data}"/>'


def scene(name: str) -> str:
    drawn = scene_of(name)
    centred = f'<g transform="translate({LONG / 2} {SHORT / 2})">'
    return document(
        LONG,
        SHORT,
        f"""{centred}<path fill="{INK}" d="{path_data([_opening(2)])}"/>
{_sky(SKIES[drawn.GLASS], drawn.HALO, Random(name))}</g>
{_cut(drawn.draw, LONG, SHORT, _opening(6))}
{centred}{_band(INK, 0, 12)}{_band(BRASS[1], 2, 9)}{_band(BRASS[2], 2, 5.5)}</g>""",
    )


def door(draw: Callable[[relief.Relief], None]) -> str:
    """It stands free, with nothing behind it."""
    return document(SHORT, LONG, _cut(draw, SHORT, LONG, _opening(-20)[:, ::-1]))
