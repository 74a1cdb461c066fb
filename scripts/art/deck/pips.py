"""Aces and number cards."""

from emblems import emblem
from palette import GILT, GODS
from shapes import strokes
from stock import HALF_TURN, SIGNS, blank, index, path, placed

LEFT, MIDDLE, RIGHT = 182, 250, 318
CORNERS = [(x, y) for x in (LEFT, RIGHT) for y in (116, 584)]
SIX = [*CORNERS, (LEFT, 350), (RIGHT, 350)]
EIGHT = CORNERS + [(x, y) for x in (LEFT, RIGHT) for y in (272, 428)]
LAYOUTS = {
    "2": [(MIDDLE, 175), (MIDDLE, 525)],
    "3": [(MIDDLE, 160), (MIDDLE, 350), (MIDDLE, 540)],
    "4": CORNERS,
    "5": [*CORNERS, (MIDDLE, 350)],
    "6": SIX,
    "7": [*SIX, (MIDDLE, 233)],
    "8": [*SIX, (MIDDLE, 233), (MIDDLE, 467)],
    "9": [*EIGHT, (MIDDLE, 350)],
    "T": [*EIGHT, (MIDDLE, 194), (MIDDLE, 506)],
}

# A small device for the two free corners: an axe, a fly, a serpent, a burning eye.
MOTIFS = {
    "H": """0,-40,5 0,52,5 | =# 0,-58 5,-40 0,-34
        | = 0,-20! 12,-24 20,-42! 35,-24 35,-4 20,14! 12,-4 0,-8!""",
    "C": """o 0,14,9,22 | o 0,-14,10,9 | o 0,-29,8,6 | 11,-12! 30,0 37,30! 18,18
        | -11,-12! -30,0 -37,30! -18,18 | 6,-18,3 22,-26,3 26,-44,0 | -6,-18,3 -22,-26,3 -26,-44,0
        | 4,30,3 14,42,3 14,54,0 | -4,30,3 -14,42,3 -14,54,0""",
    "S": """8,-42,8 -16,-36,9 -16,-16,11 16,0,12 18,22,10 -12,32,7 -12,46,4 8,56,0
        | 2,-48 14,-50 32,-38! 12,-34""",
    "D": """-36,18,0 0,0,6 36,18,0 | -36,18,0 0,37,5 36,18,0 | o 0,18,5,13
        | 0,-8,10 -5,-26,11 4,-42,6 0,-58,0 | -16,-3,6 -22,-16,7 -18,-34,0
        | 16,-3,6 22,-16,7 18,-34,0""",
}


def _ornament(suit: str) -> str:
    """Rules and a motif in the upper right, to be repeated upside down."""
    colour = GODS[suit].colour
    motif = "".join(path(part, f'fill="{GILT}"') for part in MOTIFS[suit].split("|"))
    return (
        f'<path d="M146 26H450q0 24 24 24V456" fill="none" stroke="{colour}" stroke-width="4"/>'
        f'<path d="M176 36H442q4 18 22 22V426" fill="none" stroke="{GILT}" stroke-width="2"/>'
        + placed(motif, 420, 104, 0.8)
        + path(strokes("420,166 420,320", 3), f'fill="{GILT}"')
    )


def _pip(suit: str, x: float, y: float, scale: float) -> str:
    body = path(SIGNS[suit], f'fill="url(#pip)" stroke="{GILT}" stroke-width="2.5"')
    return placed(body, x, y, scale, 180 if y > 350 else 0)


def _ground(rank: str, suit: str) -> str:
    god = GODS[suit]
    corner = _ornament(suit) + index(rank, suit)
    return f"""{blank()}
<linearGradient id="pip" x2="1"><stop offset=".5" stop-color="{god.colour}"/>
<stop offset=".505" stop-color="{god.shadow}"/></linearGradient>
{corner}<g transform="{HALF_TURN}">{corner}</g>"""


def number_card(rank: str, suit: str) -> str:
    scale = 1.35 if rank in "23" else 1 if rank in "45678" else 0.86
    return _ground(rank, suit) + "\n".join(_pip(suit, x, y, scale) for x, y in LAYOUTS[rank])


def ace(suit: str) -> str:
    return (
        _ground("A", suit)
        + placed(emblem(GODS[suit].name), 88, 188, 1.62)
        + _pip(suit, MIDDLE, 112, 1)
        + _pip(suit, MIDDLE, 588, 1)
    )
