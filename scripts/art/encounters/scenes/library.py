"""The Burning Library: one book lies open between the blazing shelves."""

from palette import BLOOD, BONE, BRASS, FIRE, ICE, NIGHT, TEAL, VIOLET, WINE, WITCHFIRE, WOOD
from props import eye, flames
from relief import Relief
from staging import masonry

GLASS, HALO, FOCUS = "tzeentch", (0, -50), (0, -22, 130)


def _shelves(art: Relief, first: int) -> None:
    art.form(WOOD, "# 140,-110 320,-150 320,190 140,160", depth=0, tone=0.1)
    bindings = WINE, TEAL, BRASS, VIOLET, BLOOD, NIGHT, BONE
    for row, foot in enumerate((-34, 54, 144)):
        art.ink(f"# 152,{foot - 66} 320,{foot - 78} 320,{foot} 152,{foot}")
        for number, x in enumerate(range(156, 300, 21)):
            top = foot - 46 - (number * 7 + row * 5) % 17
            binding = bindings[(first + number * 3 + row * 2) % 7]
            art.form(
                binding,
                f"# {x},{top} {x + 17},{top} {x + 17},{foot} {x},{foot}",
                1.2,
                0.6,
                0.1,
                cast=0,
            )
            art.cut(
                f"{x - 2},{top + 10} {x + 19},{top + 10} | {x - 2},{foot - 9} {x + 19},{foot - 9}",
                3,
            )


def subject(art: Relief) -> None:
    flames(art, WITCHFIRE, -54, 10, 1.15)
    flames(art, WITCHFIRE, 54, 10, 1.15)
    flames(art, FIRE, 0, 20, 1.85)
    eye(art, 0, -52, 30, 0, ICE)
    art.form(BRASS, "= 0,70! 22,70! 11,110 16,150 54,178! 0,182", tone=0.05)
    art.form(WINE, "=# 0,14 104,4 124,84 0,96", depth=0.3, tone=0.25)
    for _ in art.both():
        art.form(BONE, "0,12! 40,-6 94,-2! 112,72! 50,68 0,86!", depth=0.4, tone=0.25)
        art.cut("14,22 44,12 84,14 | 14,36 46,26 88,29 | 14,50 48,40 92,44 | 14,64 40,56 66,55", 3)


def draw(art: Relief) -> None:
    art.form(NIGHT, "# -330,110 330,110 330,230 -330,230", depth=0, tone=0.1)
    masonry(art, -330, 110, 330, 210, 30)
    for side, _ in enumerate(art.both()):
        for x, scale in (170, 0.8), (268, 0.9), (218, 1):
            flames(art, FIRE, x, -100 - side * 8, scale)
        _shelves(art, side)
        for x, scale in (268, 1.25), (150, 0.7), (214, 0.9):
            flames(art, FIRE, x, 206, scale)
        with art.at(100, -134 + side * 16, 24):
            art.form(BONE, "=# 0,6 12,-8 30,-10 26,10 0,18", 1.6, depth=0, tone=0.3)
            art.cut("0,6 0,18")
    subject(art)
