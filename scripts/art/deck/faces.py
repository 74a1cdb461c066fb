"""Face cards: a portrait in a stained-glass window, over a name banner."""

from importlib import import_module
from random import Random

import numpy as np
from lettering import lettering
from palette import ASH, GODS, INK, NO_GOD, SOOT, STOCK, God
from portraits import belakor
from relief import Relief
from shapes import Points, oval, polar, turned
from stock import CARD, HALF_TURN, blank, clipped, index, path, placed
from tracing import path_data

SERVANTS = {
    "KH": "skarbrand",
    "QH": "valkia",
    "JH": "skulltaker",
    "KC": "kugath",
    "QC": "festus",
    "JC": "epidemius",
    "KS": "nkari",
    "QS": "dechala",
    "JS": "sigvald",
    "KD": "kairos",
    "QD": "changeling",
    "JD": "vilitch",
}

WINDOW = """160,20! 458,20! 464,36 480,42! 480,566! 436,566! 418,573 411,590! 411,612! 20,612!
    20,262! 36,256 42,242! 100,242! 128,230 140,202! 140,42! 154,36"""
WHOLE_WINDOW = "42,20! 458,20! 464,36 480,42! 480,612! 20,612! 20,42! 36,36"
HALO = 128


def _lead(start: Points, end: Points) -> Points:
    side = turned(end - start, 90) * 1.1 / np.hypot(*(end - start))
    return np.array([start + side, end + side, end - side, start - side])


def _glass(god: God, window: str, x: float, y: float) -> str:
    """Leaded panes that radiate from the halo."""
    chance = Random(god.name)
    tints: list[list[Points]] = [[], [], []]
    leads: list[list[Points]] = [[], [], [], []]
    for ring, (near, far) in enumerate(((HALO, 205), (205, 300), (300, 400), (400, 600))):
        for turn in range(0, 360, 15):
            # Every other corner stands out, so that the leading makes a sunburst.
            a, b = (14, -14) if turn % 30 else (-14, 14)
            inner = (near + a, near + b) if ring else (near - 2, near - 2)
            corners = (inner[0], turn), (far + a, turn), (far + b, turn + 15), (inner[1], turn + 15)
            pane = np.array([polar(x, y, *corner) for corner in corners])
            tints[int(chance.random() * 3)] += clipped([pane], window)
            leads[ring] += clipped([_lead(*pane[:2]), _lead(*pane[1:3])], window)
    washes = "".join(
        f'<path fill="{colour}" fill-opacity=".24" d="{path_data(panes)}"/>'
        for colour, panes in zip(god.glass[1::2], tints, strict=False)
    )
    # Filled strips cost QtSvg far less than stroking every pane.
    leading = "".join(f'<path d="{path_data(strips, 1)}"/>' for strips in leads)
    heart, inner, outer, rim = god.glass
    rays = [
        np.array([polar(x, y, 40, t), polar(x, y, HALO, t - 4), polar(x, y, HALO, t + 4)])
        for t in range(0, 360, 15)
    ]
    beads = [oval(*polar(x, y, HALO - 8, t), 3.4)[::3] for t in range(0, 360, 10)]
    return f"""<radialGradient id="glass" gradientUnits="userSpaceOnUse" cx="{x}" cy="300" r="410">
<stop offset=".3" stop-color="{inner}"/><stop offset=".66" stop-color="{outer}"/>
<stop offset="1" stop-color="{rim}"/></radialGradient>
{path(window, 'fill="url(#glass)"')}
{washes}<g fill="{god.enamel[0]}" fill-opacity=".7">{leading}</g>
<circle cx="{x}" cy="{y}" r="{HALO + 1}" fill="{heart}" stroke="{INK}" stroke-width="3"/>
<path fill="{god.metal[2]}" fill-opacity=".45" d="{path_data(rays)}"/>
<circle cx="{x}" cy="{y}" r="{HALO - 8}" fill="none" stroke="{god.metal[2]}" stroke-width="13"/>
<circle cx="{x}" cy="{y}" r="{HALO - 15}" fill="none" stroke="{god.metal[0]}" stroke-width="1.5"/>
<path fill="{outer}" d="{path_data(beads, 1)}"/>"""


def _frame(god: God, window: str, *bosses: tuple[float, float]) -> str:
    boss = path(
        "=# 0,-15 4,-5 13,0 4,5 0,15", f'fill="{god.metal[2]}" stroke="{INK}" stroke-width="2.5"'
    )
    return "\n".join(
        [
            path(window, f'fill="none" stroke="{INK}" stroke-width="11"'),
            path(window, f'fill="none" stroke="{god.metal[2]}" stroke-width="5"'),
            *(placed(boss, x, y) for x, y in bosses),
        ]
    )


def _banner(god: God, name: str, right: int) -> str:
    plate = f"# 12,604 {right},604 {right - 14},643 {right},682 12,682 26,643"
    inset = f"# 24,612 {right - 12},612 {right - 23},643 {right - 12},674 24,674 35,643"
    letters = lettering(name.upper(), (12 + right) / 2, 660, 34, right - 82, 6)
    return "\n".join(
        [
            path(plate, f'fill="{god.enamel[1]}" stroke="{INK}" stroke-width="4"'),
            path(inset, f'fill="none" stroke="{god.metal[2]}" stroke-width="2.5"'),
            f'<path fill="{STOCK}" d="{letters}"/>',
        ]
    )


def figure(card: str) -> tuple[str, tuple[float, float], str]:
    """A servant's name, the centre of the halo, and the figure alone."""
    portrait = import_module(f"portraits.{SERVANTS[card]}")
    art = Relief()
    portrait.draw(art)
    return portrait.NAME, portrait.HALO, art.svg(WINDOW, aura=GODS[card[1]].glass[1])


def face_card(card: str) -> str:
    rank, suit = card
    name, halo, body = figure(card)
    corner = index(rank, suit, GODS[suit].colour)
    return "\n".join(
        [
            blank(),
            _glass(GODS[suit], WINDOW, *halo),
            f'<g id="figure">{body}</g>',
            _frame(GODS[suit], WINDOW, (310, 20), (480, 320), (20, 430)),
            _banner(GODS[suit], name, 402),
            corner,
            f'<g transform="{HALF_TURN}">{placed(corner, 14, 8, 0.48)}</g>',
        ]
    )


def belakor_card() -> str:
    """He serves no god and is never dealt, so his card is black and has no index."""
    art = Relief()
    belakor.draw(art)
    return "\n".join(
        [
            path(CARD, f'fill="{SOOT[0]}" stroke="{ASH[1]}" stroke-width="2"'),
            _glass(NO_GOD, WHOLE_WINDOW, *belakor.HALO),
            f'<g id="figure">{art.svg(WHOLE_WINDOW, aura=NO_GOD.glass[1])}</g>',
            _frame(NO_GOD, WHOLE_WINDOW, (250, 20), (480, 520), (20, 520)),
            _banner(NO_GOD, belakor.NAME, 488),
        ]
    )
