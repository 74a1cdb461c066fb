"""Aces and number cards."""

import numpy as np
from emblems import emblem
from palette import GILT, GODS
from shapes import polar, strokes
from stock import HALF_TURN, SIGNS, blank, index, path, placed

LEFT, MIDDLE, RIGHT = 200, 250, 300
FOUR = [(x, y) for x in (LEFT, RIGHT) for y in (160, 540)]
SIX = [*FOUR, (LEFT, 350), (RIGHT, 350)]
EIGHT = [(x, y) for x in (LEFT, RIGHT) for y in (128, 276, 424, 572)]
LAYOUTS = {
    "2": [(MIDDLE, 205), (MIDDLE, 495)],
    "3": [(MIDDLE, 170), (MIDDLE, 350), (MIDDLE, 530)],
    "4": FOUR,
    "5": [*FOUR, (MIDDLE, 350)],
    "6": SIX,
    "7": [*SIX, (MIDDLE, 255)],
    "8": [*SIX, (MIDDLE, 255), (MIDDLE, 445)],
    "9": [*EIGHT, (MIDDLE, 350)],
    "T": [*EIGHT, (MIDDLE, 202), (MIDDLE, 498)],
}
# The pips stand in a window of their own, so that the index's sign is never counted with them.
LANCET = "= 0,-328! 62,-300 104,-250! 104,250! 62,300 0,328!"

# A small device for the two free corners: an axe, a fly, a chalice, a burning eye.
MOTIFS = {
    "H": """0,-40,5 0,52,5 | =# 0,-58 5,-40 0,-34
        | = 0,-20! 12,-24 20,-42! 35,-24 35,-4 20,14! 12,-4 0,-8!""",
    "C": """o 0,14,9,22 | o 0,-14,10,9 | o 0,-29,8,6 | 11,-12! 30,0 37,30! 18,18
        | -11,-12! -30,0 -37,30! -18,18 | 6,-18,3 22,-26,3 26,-44,0 | -6,-18,3 -22,-26,3 -26,-44,0
        | 4,30,3 14,42,3 14,54,0 | -4,30,3 -14,42,3 -14,54,0""",
    "S": """= 0,-32! 31,-32! 25,-6 5,10! 4,22! 9,27! 4,32! 8,44 22,53! 0,53!
        | = 0,-62! 7,-46 0,-38 | o 19,-43,4 | o -19,-43,4""",
    "D": """-36,18,0 0,0,6 36,18,0 | -36,18,0 0,37,5 36,18,0 | o 0,18,5,13
        | 0,-8,10 -5,-26,11 4,-42,6 0,-58,0 | -16,-3,6 -22,-16,7 -18,-34,0
        | 16,-3,6 22,-16,7 18,-34,0""",
}


def _ornament(suit: str) -> str:
    """Rules and a motif in the upper right, to be repeated upside down."""
    colour = GODS[suit].colour
    motif = "".join(path(part, f'fill="{GILT}"') for part in MOTIFS[suit].split("|"))
    return (
        f'<path d="M316 26H450q0 24 24 24V446" fill="none" stroke="{colour}" stroke-width="4"/>'
        f'<path d="M340 36H442q4 18 22 22V416" fill="none" stroke="{GILT}" stroke-width="2"/>'
        + placed(motif, 412, 112, 0.9)
    )


def _ground(rank: str, suit: str) -> str:
    corner = _ornament(suit) + index(rank, suit, GODS[suit].colour)
    return f'{blank()}\n{corner}<g transform="{HALF_TURN}">{corner}</g>'


def pips(rank: str, sign: str) -> str:
    scale = 1.25 if rank in "23" else 0.82 if rank in "45678" else 0.76
    return "\n".join(placed(sign, x, y, scale, 180 if y > 350 else 0) for x, y in LAYOUTS[rank])


def number_card(rank: str, suit: str) -> str:
    god = GODS[suit]
    window = path(LANCET, f'fill="#fffaea" stroke="{GILT}" stroke-width="3"')
    staff = path(strokes("412,184 412,380 | 88,320 88,516", 3), f'fill="{GILT}"')
    return f"""{_ground(rank, suit)}{staff}{placed(window, 250, 350)}
<linearGradient id="pip" x2="1"><stop offset=".5" stop-color="{god.colour}"/>
<stop offset=".505" stop-color="{god.shadow}"/></linearGradient>
{pips(rank, path(SIGNS[suit], 'fill="url(#pip)"'))}"""


def ace(suit: str) -> str:
    """The god's emblem in a glory, and no pip."""
    god = GODS[suit]

    def rays(turns: range, colour: str, reach: float) -> str:
        blades = [
            np.array(
                [
                    polar(250, 350, 150, turn - 5),
                    polar(250, 350, 186 + reach * np.sin(np.radians(turn)) ** 8, turn),
                    polar(250, 350, 150, turn + 5),
                ]
            )
            for turn in turns
        ]
        return path(blades, f'fill="{colour}"')

    return (
        _ground("A", suit)
        + rays(range(10, 360, 20), god.colour, 120)
        + rays(range(0, 360, 20), GILT, 80)
        + placed(emblem(god.name), 88, 188, 1.62)
    )
