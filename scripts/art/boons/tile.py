"""An icon's setting: leaded glass in the god's colour, in a bevelled rim.

A subject is drawn about the origin, and should stay within 100 of it.
"""

from collections.abc import Callable, Sequence
from random import Random

import numpy as np
import relief
from emblems import DEVICES
from frames import EDGE, Frame
from glazing import within
from palette import GODS, INK, NO_GOD, Material
from shapes import Points, Shape, oval, polar
from stock import document
from tracing import path_data

SIDE = 2 * EDGE
CUT = 0.8  # a subject is cut smaller than it is shown, for heavier lines and fewer points
SHADES = (0.04, 0.16, 0.3, 0.45, 0.6)  # of the panes, from the enamel's rim to its heart
# Each is the glass at its heart, the glass at its rim, and the light round the subject.
GLASSES = {god.name: (*DEVICES[god.name][1:], god.glass[1]) for god in GODS.values()} | {
    "none": ("#6c6488", "#191424", NO_GOD.glass[1]),
    "embers": ("#e0701a", "#1c0e0c", "#ffd452"),
}

# A card's block is eight times the area that an icon needs, and as much slower.
relief.SIZE = (int(SIDE * CUT * relief.DENSITY),) * 2


class Block(relief.Relief):
    """Inked more heavily than a card, to last down to 32 pixels."""

    def form(self, material: Material, shape: Shape, line: float = 2.2, *rest, **style) -> None:
        super().form(material, shape, line * 1.15, *rest, **style)


def _glass(colour: str, window: Points, chance: Random) -> str:
    """Flat panes with gaps for leads, which cost QtSvg far less than gradients and strokes."""
    heart, rim = (np.array(list(bytes.fromhex(each[1:]))) for each in GLASSES[colour][:2])

    def fill(share: float, panes: list[Points]) -> str:
        colour = bytes((rim + (heart - rim) * share).astype(int).tolist()).hex()
        shown = [part for pane in panes if len(part := within(window, pane))]
        return f'<path fill="#{colour}" d="{path_data(shown)}"/>' if shown else ""

    tints: list[list[Points]] = [[] for _ in SHADES]
    for number, turn in enumerate(np.arange(0, 360, 22.5)):
        a, b = (84, 106) if number % 2 else (106, 84)
        for ring, (near, far) in enumerate((((a + 2, b + 2), (200, 200)), ((62, 62), (a, b)))):
            left, right = turn + 0.8, turn + 21.7
            spots = (near[0], left), (far[0], left), (far[1], right), (near[1], right)
            pane = np.array([polar(0, 0, *spot) for spot in spots])
            tints[ring * 2 + int(chance.random() * 3)].append(pane)
    panes = "".join(fill(share, tint) for share, tint in zip(SHADES, tints, strict=True))
    return fill(-0.12, [window]) + panes + fill(1, [oval(0, 0, 59)])


def _rim(frame: Frame) -> str:
    dark, body, light, glint = frame.rim
    ridge = (frame.glass + EDGE) / 2 - 1

    def band(fill: str, outer: float, inner: float) -> str:
        data = path_data([frame.outline(outer), frame.outline(inner)], 1)
        return f'<path fill="{fill}" fill-rule="evenodd" d="{data}"/>'

    def rivets(fill: str, size: float) -> str:
        return "".join(
            f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{size}" fill="{fill}"/>' for x, y in frame.rivets
        )

    return f"""<linearGradient id="rim" x2="1" y2="1"><stop offset=".05" stop-color="{glint}"/>
<stop offset=".35" stop-color="{light}"/><stop offset="1" stop-color="{body}"/></linearGradient>
<linearGradient id="bevel" x2="1" y2="1"><stop offset=".2" stop-color="{dark}"/>
<stop offset=".6" stop-color="{body}"/><stop offset="1" stop-color="{light}"/></linearGradient>
{band(INK, EDGE, frame.glass - 2)}{band("url(#bevel)", ridge + 0.5, frame.glass + 0.5)}
{band("url(#rim)", EDGE - 2, ridge - 0.5)}
{rivets(INK, 7)}{rivets(light, 5)}"""


def tile(draw: Callable[[relief.Relief], None], frame: Frame, colours: Sequence[str]) -> str:
    """A second colour takes the glass below the diagonal."""
    art = Block()
    with art.at(EDGE * CUT, (EDGE + frame.drop) * CUT, scale=CUT * frame.fit):
        draw(art)
    subject = art.svg([(frame.outline(frame.glass) + EDGE) * CUT], aura=GLASSES[colours[0]][2])
    window = frame.outline(frame.glass + 3)
    below = within(window, np.array([[-EDGE, EDGE], [EDGE, -EDGE], [EDGE, EDGE]]))
    glass = "".join(
        _glass(colour, part, Random(draw.__name__))
        for colour, part in zip(colours, (window, below), strict=False)
    )
    centred = f'<g transform="translate({EDGE} {EDGE})">'
    return document(
        100,
        100,
        f"""<g transform="scale({100 / SIDE:.5f})">
{centred}{glass}</g>
<g transform="scale({1 / CUT})">{subject}</g>
{centred}{_rim(frame)}</g></g>""",
    )
