"""What stands behind a figure: a halo, and for a champion a whole window of glass."""

from random import Random

import numpy as np
from palette import INK, God
from shapes import oval, polar
from tracing import path_data

SIDE = 520
"""Every picture is square, and the table's edge is its foot."""


def halo(god: God, x: float, y: float, radius: float) -> str:
    heart, inner, outer, _ = god.glass
    rays = [
        np.array([polar(x, y, 40, t), polar(x, y, radius, t - 4), polar(x, y, radius, t + 4)])
        for t in range(0, 360, 15)
    ]
    beads = [oval(*polar(x, y, radius - 8, t), 3.4)[::3] for t in range(0, 360, 10)]
    centre = f'cx="{x}" cy="{y}"'
    return f"""<radialGradient id="halo"><stop offset=".5" stop-color="{heart}"/>
<stop offset="1" stop-color="{inner}"/></radialGradient>
<circle {centre} r="{radius + 1}" fill="url(#halo)" stroke="{INK}" stroke-width="3"/>
<path fill="{god.metal[2]}" fill-opacity=".45" d="{path_data(rays)}"/>
<circle {centre} r="{radius - 8}" fill="none" stroke="{god.metal[2]}" stroke-width="13"/>
<circle {centre} r="{radius - 15}" fill="none" stroke="{god.metal[0]}" stroke-width="1.5"/>
<path fill="{outer}" d="{path_data(beads, 1)}"/>"""


def rose_window(god: God, radius: float, y: float, glass: tuple[str, str, str]) -> str:
    """Leaded panes in a brass ring with four barbs. `glass` runs from the middle outwards."""
    x, chance = SIDE / 2, Random(god.name)
    rings = [0, 0.5 * radius, 0.76 * radius, radius]
    tints: list[list[np.ndarray]] = [[], [], []]
    for ring in range(3):
        for turn in range(0, 360, 15):
            a, b = (10, -10) if turn % 30 else (-10, 10)
            near, far, jagged = rings[ring], rings[ring + 1], ring < 2
            corners = [(near + a, turn), (far + a * jagged, turn)]
            corners += [(far + b * jagged, turn + 15), (near + b, turn + 15)]
            tints[chance.randrange(3)].append(np.array([polar(x, y, *each) for each in corners]))
    panes = "".join(
        f'<path fill="{colour}" fill-opacity=".24" d="{path_data(some)}"/>'
        for colour, some in zip((glass[0], glass[2], "none"), tints, strict=True)
    )
    barb = (radius, -4), (radius + 44, 0), (radius, 4)
    points = [
        np.array([polar(x, y, reach, turn + aside) for reach, aside in barb])
        for turn in range(45, 360, 90)
    ]
    centre = f'cx="{x:g}" cy="{y}" r="{radius}"'
    return f"""<radialGradient id="glass"><stop offset=".35" stop-color="{glass[0]}"/>
<stop offset=".75" stop-color="{glass[1]}"/><stop offset="1" stop-color="{glass[2]}"/>
</radialGradient><path fill="{god.metal[2]}" stroke="{INK}" stroke-width="3"
d="{path_data(points)}"/>
<circle {centre} fill="url(#glass)"/>
<g stroke="{god.enamel[0]}" stroke-opacity=".55" stroke-width="2">{panes}</g>
<circle {centre} fill="none" stroke="{INK}" stroke-width="14"/>
<circle {centre} fill="none" stroke="{god.metal[2]}" stroke-width="7"/>"""
