"""Valkia: horned and winged, behind a daemon-faced shield, with her spear raised."""

from anatomy import arm, fist, horn, slit, spikes, tresses
from palette import BLOOD, BONE, BRASS, FIRE, HORN, IRON, IVORY, LILAC, STEEL, WINE
from props import plate, skull, studs
from relief import Relief

NAME = "Valkia"
HALO = (282, 182)


def _wings(art: Relief) -> None:
    art.form(
        WINE,
        """240,330! 130,272! 70,290 28,372! 58,362 78,392! 102,376 130,410! 240,420!
        | 320,320! 392,286! 450,300 476,360 470,470! 448,436 426,476! 404,436 372,460! 330,420!""",
        depth=0.3,
        tone=0.0,
        hatch=80,
    )
    art.each(
        HORN,
        """130,272,8 68,292,6 26,376,0 | 130,272,7 92,326,5 78,396,0 | 130,272,7 124,340,5 130,410,0
        | 240,330,20 180,310,13 130,272,12 126,252,0 | 392,286,8 462,330,6 470,474,0
        | 392,286,7 428,370,5 426,480,0 | 392,286,7 390,360,5 372,464,0
        | 320,320,20 366,306,13 392,286,12 388,262,0""",
    )


def _body(art: Relief) -> None:
    art.form(IRON, "= 0,150 44,160 72,230 92,330! 0,330", hatch=80)
    for _ in art.both():
        for row in (250, 216, 182):
            out = 66 + (row - 182) * 0.34
            plate(art, BLOOD, f"8,{row}! {out - 20},{row - 20}! {out},{row + 30}! 16,{row + 54}!")
    art.form(IRON, "= 0,-40 17,-36 22,0 0,10")
    for row in (150, 128, 106):
        wide = 36 + (150 - row) * 0.2
        plate(
            art,
            BLOOD,
            f"=# 0,{row - 10} {wide + 5},{row - 22} {wide},{row + 8} 0,{row + 26}",
            width=3,
        )
    plate(art, BLOOD, "= 0,6 30,-6 58,8! 60,54 46,88! 0,116!")
    art.swell("# 0,10 -56,20 -50,70 0,104 | # 0,10 56,20 50,70 0,104", 0.5)
    art.cut("0,20 0,110")
    plate(art, IRON, "= 0,-8 26,-26! 42,0! 22,22 0,42!", width=4)
    skull(art, 0, 184, 0.7)


def _head(art: Relief) -> None:
    tresses(art, IRON, "16,0 30,30 28,60 36,92", "24,-16 46,16 46,50 62,76", 3, 17, 0.05)
    tresses(art, IRON, "-14,20 -30,56 -58,70 -84,90", "-14,-34 -50,-8 -82,4 -112,38", 8, 18, -0.08)
    for _ in art.both():
        horn(art, BONE, "24,-28,22 52,-50,21 56,-84,16 42,-108,10 50,-136,0", 11)
    art.form(IVORY, "= 0,-30 30,-20 30,20 19,46 7,58 0,59", depth=0.6, tone=0.14)
    art.shade("# -30,10 30,10 30,50 14,50 15,26 0,29 -15,26 -16,50 -30,50", 0.3, 0)
    art.form(WINE, "= 0,35.5 4,34 13,39! 6,42 0,43", 0.8, tone=0.2, cast=0)
    art.ink("= 0,37 13,39! 0,39 | = 0,23 5,22! 0,27!")
    plate(
        art,
        BLOOD,
        "= 0,-58! 24,-44 37,-14 38,18 24,60! 23,22! 7,10! 0,21!",
        width=3,
    )
    for _ in art.both():
        slit(art, 18, -1, 10, FIRE, -18)
        art.form(BRASS, "0,-2,6 20,-14,8 50,-26,0", 1.5, tone=0.1)
    art.form(BRASS, "=# 0,-86 8,-36 4,-8 0,16", 1.5, tone=0.1)


def _shield(art: Relief) -> None:
    spikes(art, STEEL, "-74,54,26 -92,0,30 -66,-66,30 0,-94,30 66,-66,30 92,0,30 74,54,26", 9)
    art.form(BRASS, "o 0,0,94,98", depth=0.5)
    art.form(IRON, "o 0,0,78,82", depth=0.4, hatch=40)
    studs(art, "0,90 -61,64 -86,0 -61,-64 0,-90 61,-64 86,0 61,64 20,87", 18)
    for _ in art.both():
        horn(art, BONE, "22,-34,18 50,-46,15 62,-20,11 52,8,0", 5)
    art.form(LILAC, "= 0,-46 26,-42 46,-8! 30,16! 24,48 0,74!", hatch=30, tone=0.02)
    art.cut("-42,-2 -22,8 -28,36 | 42,-2 22,8 28,36 | -8,-40 -4,-26 -2,-16 | 8,-40 4,-26 2,-16")
    art.ink("= 0,20 22,14! 15,46 0,54 | =# 0,8 7,2 4,13 0,11")
    spikes(art, BONE, "-15,17,20 0,20,10 15,17,20", 5, 90)
    for _ in art.both():
        slit(art, 19, -11, 10, FIRE, -26)
        art.form(LILAC, "3,-11,6 20,-25,11 42,-30,0", 1.4)


def draw(art: Relief) -> None:
    _wings(art)
    with art.at(274, 280, 3):
        _body(art)
    arm(art, IRON, "338,310 370,392 408,324", 38, 0.15)
    arm(art, IRON, "210,306 180,390 160,450", 38, 0.15)
    with art.at(412, 310, 4):
        art.form(IRON, "0,-170,10 0,310,10", tone=0.15)
        art.each(BLOOD, "0,-140,8 24,-116,13 20,-84,10 44,-52,0 | 0,-140,8 34,-138,10 52,-108,0")
        art.form(STEEL, "= 0,-276! 11,-240 22,-196 30,-166! 9,-182! 6,-150! 0,-150!", depth=0)
        art.shade("# 0,-290 -36,-290 -36,-150 0,-150", -0.3, 0)
        art.form(BRASS, "=# 0,-196 11,-150 7,-128 0,-128 | o 0,-120,9,4")
    plate(art, BLOOD, "# 358,372 396,322 422,336 392,392 362,420", width=4)
    fist(art, IRON, 412, 312, 1.05, 4)
    with art.at(274, 280, 3):
        for _ in art.both():
            spikes(art, BONE, "58,-4,36 82,6,30", 2)
            plate(art, BLOOD, "56,30! 92,20! 98,62! 66,58", width=3)
            plate(art, BLOOD, "40,0! 68,-10 92,8 104,42! 72,38 50,24", width=4)
    with art.at(282, 192, 3, 1.12):
        _head(art)
    with art.at(146, 488, -8):
        _shield(art)
