"""An icon's setting: leaded glass in the god's colour, in a bevelled brass rim.

A subject is drawn about the origin, and should stay within 100 of it.
"""

from collections.abc import Callable
from random import Random

import numpy as np
import relief
from emblems import DEVICES
from palette import BRASS, GODS, INK, Material
from shapes import Points, Shape, oval, polar
from stock import document
from tracing import path_data

SIDE = 240
MIDDLE = SIDE // 2
GLASS = 107  # from the middle to the rim
CUT = 0.8  # a subject is cut smaller than it is shown, for heavier lines and fewer points
SHADES = (0.04, 0.16, 0.3, 0.45, 0.6)  # of the panes, from the enamel's rim to its heart
LIGHTS = {god.name: god.glass[1] for god in GODS.values()}

# A card's block is eight times the area that an icon needs, and as much slower.
relief.SIZE = (int(SIDE * CUT * relief.DENSITY),) * 2


class Block(relief.Relief):
    """Inked more heavily than a card, to last down to 32 pixels."""

    def form(self, material: Material, shape: Shape, line: float = 2.2, *rest, **style) -> None:
        super().form(material, shape, line * 1.15, *rest, **style)


def _edge(reach: float, power: bool) -> Points:
    """A power's tile is round, so that it is never taken for a boon."""
    if power:
        return oval(0, 0, reach)
    near = reach * 0.86
    corner = np.array([[near, -reach], [reach, -near]])
    quarters = [corner, corner[::-1] * (1, -1), -corner, corner[::-1] * (-1, 1)]
    return np.vstack(quarters)


def _glass(god: str, power: bool, chance: Random) -> str:
    """Flat panes with gaps for leads, which cost QtSvg far less than gradients and strokes."""
    heart, rim = (np.array(list(bytes.fromhex(colour[1:]))) for colour in DEVICES[god][1:])

    def fill(share: float, panes: list[Points]) -> str:
        colour = bytes((rim + (heart - rim) * share).astype(int).tolist()).hex()
        return f'<path fill="#{colour}" d="{path_data(panes)}"/>'

    def corner(radius: float, turn: float) -> tuple[float, float]:
        edge = GLASS + 3 if power else min(146, (GLASS + 3) / np.abs(polar(0, 0, 1, turn)).max())
        return polar(0, 0, min(radius, edge), turn)

    tints: list[list[Points]] = [[] for _ in SHADES]
    for number, turn in enumerate(np.arange(0, 360, 22.5)):
        a, b = (84, 106) if number % 2 else (106, 84)
        for ring, (near, far) in enumerate((((a + 2, b + 2), (200, 200)), ((62, 62), (a, b)))):
            left, right = turn + 0.8, turn + 21.7
            spots = (near[0], left), (far[0], left), (far[1], right), (near[1], right)
            tints[ring * 2 + int(chance.random() * 3)].append(np.array([corner(*s) for s in spots]))
    panes = "".join(fill(share, tint) for share, tint in zip(SHADES, tints, strict=True))
    return (
        fill(-0.12, [_edge(GLASS + 3, power)])
        + panes
        + f'<circle r="59" fill="{DEVICES[god][1]}"/>'
    )


def _rim(power: bool) -> str:
    dark, body, light, glint = BRASS

    def band(fill: str, outer: float, inner: float) -> str:
        data = path_data([_edge(outer, power), _edge(inner, power)], 1)
        return f'<path fill="{fill}" fill-rule="evenodd" d="{data}"/>'

    def rivets(fill: str, size: float) -> str:
        spots = [polar(0, 0, 112 if power else 146, turn) for turn in range(45, 360, 90)]
        return "".join(
            f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{size}" fill="{fill}"/>' for x, y in spots
        )

    return f"""<linearGradient id="rim" x2="1" y2="1"><stop offset=".05" stop-color="{glint}"/>
<stop offset=".35" stop-color="{light}"/><stop offset="1" stop-color="{body}"/></linearGradient>
<linearGradient id="bevel" x2="1" y2="1"><stop offset=".2" stop-color="{dark}"/>
<stop offset=".6" stop-color="{body}"/><stop offset="1" stop-color="{light}"/></linearGradient>
{band(INK, MIDDLE, GLASS - 2)}{band("url(#bevel)", 113, GLASS + 0.5)}{band("url(#rim)", 118, 112)}
{rivets(INK, 7)}{rivets(light, 5)}"""


def tile(draw: Callable[[relief.Relief], None], god: str, power: bool) -> str:
    art = Block()
    with art.at(MIDDLE * CUT, MIDDLE * CUT, scale=CUT):
        draw(art)
    subject = art.svg([(_edge(GLASS, power) + MIDDLE) * CUT], aura=LIGHTS[god])
    centred = f'<g transform="translate({MIDDLE} {MIDDLE})">'
    return document(
        100,
        100,
        f"""<g transform="scale({100 / SIDE:.5f})">
{centred}{_glass(god, power, Random(draw.__name__))}</g>
<g transform="scale({1 / CUT})">{subject}</g>
{centred}{_rim(power)}</g></g>""",
    )
