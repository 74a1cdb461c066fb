"""Dechala: six arms and six blades, above a serpent's coils."""

from anatomy import arm, fist, scales, slit
from palette import BONE, FIRE, IRON, LILAC, MAGENTA, ROSE_GOLD, VIOLET, WINE, WITCHFIRE
from props import plate, scimitar
from relief import Relief
from shapes import along

NAME = "Dechala"
HALO = (284, 172)


def _coil(art: Relief, spine: str, belly: str = "") -> None:
    art.form(VIOLET, spine, tone=0.2)
    scales(art, spine, 14)
    if belly:
        art.tint(ROSE_GOLD, belly, 1.6)
        for x, y, width, heading in along(belly, 24):
            with art.at(x, y, heading):
                art.cut(f"-2,{-width / 2} 1,0 -2,{width / 2}", 2)


def _arm(art: Relief, joints: str, turn: float, length: float) -> None:
    arm(art, LILAC, joints, 24, 0.1)
    x, y, heading = along(joints, 2)[-1]
    with art.at(x, y, heading):
        art.form(ROSE_GOLD, "# -28,-10 -10,-7 -10,7 -28,10", 1.3, cast=0.2, tone=0.1)
    scimitar(art, x, y, length, turn)
    fist(art, LILAC, x, y, 0.62, turn)


def _head(art: Relief) -> None:
    for _ in art.both():
        for spine in (
            "20,0,18 40,26,14 32,50,10 42,72,0",
            "20,-10,16 42,4,12 46,-14,10 52,-28,8",
            "14,-28,16 42,-42,12 34,-62,10 42,-78,8",
            "4,-30,16 22,-62,12 10,-88,10 15,-108,8",
        ):
            art.form(VIOLET, spine, tone=0.1)
            x, y, width, heading = along(spine, 2)[-1]
            if width > 1:
                with art.at(x, y, heading + 48):
                    art.form(BONE, "19,-4,3 18,5,0", 0.8, 0, 0.3, cast=0)
                    art.form(VIOLET, "-6,0 0,-9 12,-10 24,-5! 6,0! 17,13! 0,7", 1.6, 0.6, 0.25)
                    art.tint(FIRE, "# 5,-7 14,-6 8,-3.6", 0)
    art.form(LILAC, "= 0,-40 24,-32 32,-6 31,10! 18,38 6,51 0,52", depth=0.6, tone=0.2)
    art.shade(
        "32,10! 19,20 15,40! 30,36 | -32,10! -21,22 -17,38! -30,36 | # 1,-4 6,20 0,22", 0.32, 0
    )
    art.shade("=# 0,0 8,-4 34,-14 34,-30 0,-30", 0.4, 0)
    art.form(WINE, "= 0,31 4,29.5 13,33! 6,38 0,39", 0.7, 0, 0.1, cast=0)
    art.ink("= 0,33 14,32! 0,35 | = 0,21 5,19! 0,24!")
    for _ in art.both():
        slit(art, 16, 1, 8.6, WITCHFIRE, -22)
        art.cut("17,6 17,14 15,24", 2)
    plate(art, ROSE_GOLD, "= 0,-66! 14,-40 38,-34! 33,-14! 16,-16 0,-4!", ROSE_GOLD, 1)
    art.form(MAGENTA, "=# 0,-42 7,-28 0,-14", 1.3, tone=0.2)


def draw(art: Relief) -> None:
    _coil(art, "230,570,64 116,572,56 64,536,38 78,494,20 56,470,9 44,446,0")
    _coil(art, "280,540,62 370,508,62 432,530,62 400,590,62")
    with art.at(274, 276, 2):
        with art.at(0, 0, flip=True):
            _arm(art, "30,56 62,124 116,156", 56, 112)
            _arm(art, "34,34 88,84 146,76", 38, 108)
            _arm(art, "36,14 96,12 102,-52", -8, 168)
        _arm(art, "30,56 62,124 122,150", 20, 116)
        _arm(art, "34,34 96,78 154,36", 2, 132)
        _arm(art, "36,14 98,8 118,-62", 4, 166)
    _coil(
        art,
        "268,410,70 250,466,80 204,514,78 218,570,74 310,588,70 420,604,60",
        "264,420,34 234,462,38 184,506,34 186,568,28 250,610,24",
    )
    with art.at(274, 276, 2):
        art.form(
            LILAC, "= 0,-44 12,-42 15,-10 46,4 44,50 26,100 36,140! 0,160", hatch=-25, tone=0.1
        )
        plate(art, IRON, "= 0,42! 18,22 44,22! 42,60 27,98 34,130! 0,150!", ROSE_GOLD, 3.5)
        art.tint(ROSE_GOLD, "0,50,4 0,140,4 | -36,60,0 0,84,5 36,60,0 | -26,92,0 0,110,5 26,92,0")
        plate(art, ROSE_GOLD, "=# 0,138 36,120 46,146 20,160 0,190", ROSE_GOLD, 1)
        art.form(MAGENTA, "=# 0,146 8,159 0,174", 1.3, tone=0.2)
        art.form(ROSE_GOLD, "= 0,-10 15,-20! 24,-4! 0,22!", 1.5)
        for _ in art.both():
            plate(art, VIOLET, "26,-2! 46,-8 72,-22! 64,10 54,26! 38,16", ROSE_GOLD, 3)
    with art.at(280, 184, 2, 1.2):
        _head(art)
