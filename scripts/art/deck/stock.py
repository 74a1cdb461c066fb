"""What every card shares: the bone stock, the suit signs and the corner index."""

import numpy as np
from lettering import lettering
from palette import STOCK, STOCK_EDGE
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QPolygonF
from shapes import Points, Shape, outlines, polar
from tracing import path_data

HALF_TURN = "rotate(180 250 350)"
CARD = [
    np.array(
        [
            polar(x, y, 29, 90 * quarter + turn)
            for quarter, (x, y) in enumerate([(470, 670), (30, 670), (30, 30), (470, 30)])
            for turn in range(0, 91, 10)
        ]
    )
]

# About 100 tall, round the origin.
SIGNS = {
    "H": "= 0,-24! 10,-41 28,-46 44,-35 47,-13 34,11 14,32 0,52!",
    "D": "= 0,-55! 18,-25 43,0! 18,25 0,55!",
    "S": "= 0,-55! 14,-33 36,-12 46,10 38,28 20,31 5,20! 9,38 21,50! 0,48!",
    "C": """= 0,-52 16,-46 22,-30 13,-11! 30,-16 45,-7 49,10 39,26 21,28 5,15! 9,37 21,50!
        0,48!""",
}


def document(width: int, height: int, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">\n{body}\n</svg>\n'
    )


def path(shape: Shape, style: str) -> str:
    return f'<path {style} d="{path_data(outlines(shape), 1)}"/>'


def _region(polygon: Points) -> QPainterPath:
    region = QPainterPath()
    region.addPolygon(QPolygonF([QPointF(x, y) for x, y in polygon.tolist()]))
    region.closeSubpath()
    return region


def clipped(shape: Shape, window: Shape) -> list[Points]:
    within = _region(outlines(window)[0])
    return [
        np.array([point.toTuple() for point in piece])
        for polygon in outlines(shape)
        for piece in _region(polygon).intersected(within).toSubpathPolygons()
    ]


def placed(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:g} {y:g}) rotate({turn:g}) scale({scale:g})">{body}</g>'


def blank() -> str:
    return f"""<linearGradient id="stock" x2="1" y2="1"><stop offset=".3" stop-color="{STOCK}"/>
<stop offset="1" stop-color="{STOCK_EDGE}"/></linearGradient>
<rect x="1.5" y="1.5" width="497" height="697" rx="28.5" fill="url(#stock)" stroke="#8d7850"
stroke-width="3"/>"""


def index(rank: str, suit: str, colour: str) -> str:
    """Rank over suit, all within the strip that shows in a fan."""
    letters = "".join(f'<path d="{data}"/>' for data in _rank(rank))
    return (
        f'<g fill="{colour}" stroke="{colour}" stroke-width="3.5" stroke-linejoin="round">'
        f"{letters}</g>" + placed(path(SIGNS[suit], f'fill="{colour}"'), 70, 187, 0.82)
    )


def _rank(rank: str) -> list[str]:
    """Path data for each piece of a rank."""
    if rank == "T":
        # Cinzel's 1 is a Roman I, which makes 10 read as a word.
        one = outlines("# 14,42 35,27 48,27 48,121 29,121 29,47 14,52")
        return [path_data(one, 1), lettering("0", 91, 121, 94, 64)]
    if rank == "Q":
        # Its Q has a tail as wide as the bowl, so this is an O with a short one.
        tail = outlines("56,90,4 74,96,14 98,121,17 121,129,2")
        return [lettering("O", 67, 118, 90, 96), path_data(tail, 1)]
    height = 79 if rank == "J" else 94  # J hangs below the line
    return [lettering(rank, 70, (31 if rank in "56" else 27) + height, height, 104)]
