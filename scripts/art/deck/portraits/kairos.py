"""Kairos: two vulture's heads, one for what was and one for what will be, over the book."""

from anatomy import arm, feather, fist, folds, horn, slit, talons
from palette import AZURE, BONE, BRASS, FIRE, ICE, NIGHT, TEAL, WINE, WITCHFIRE, Material
from props import eye, flames, plate, star
from relief import Relief
from shapes import along, strokes

NAME = "Kairos"
HALO = (304, 180)


def _head(art: Relief, skin: Material, gape: float) -> None:
    """In profile, facing right."""
    for heading, length in (205, 56), (228, 74), (250, 80), (272, 62):
        feather(art, BRASS if heading in (205, 250) else NIGHT, -8, -4, length, heading)
    with art.at(14, 12, gape):
        art.ink("# 0,-10 44,-14 50,2 0,8")
        art.form(BRASS, "-4,-2! 30,0 60,4! 36,15 -4,18!", tone=-0.05)
    art.form(
        skin,
        "-40,-8! -18,-25 12,-28 34,-16! 26,14 8,28! -2,46! -8,30! -22,42! -22,24! -40,28! -30,8!",
        hatch=40,
        tone=0.1,
    )
    art.form(BRASS, "28,-20! 56,-16 78,4 76,42! 62,18 40,12 8,14! 24,0", tone=0.12, hatch=50)
    art.ink("38,-8! 50,-6 42,-2")
    art.cut("-20,2 -8,14 10,18 | -22,12 -10,23 4,25", 2)
    with art.at(8, -5, flip=True):
        slit(art, 0, 0, 11, FIRE, -4)
    art.form(skin, "32,-9,4 12,-19,12 -20,-30,0", 1.6, tone=0.2)


def _wing(art: Relief) -> None:
    for number, (x, y, _) in enumerate(along("150,-70 120,-20 70,30", 8)):
        feather(art, NIGHT, x, y, 190 + number * 6, 62 + number * 4)
    for number, (x, y, _) in enumerate(along("156,-80 120,-30 60,20", 8)):
        feather(art, AZURE, x, y, 120, 52 + number * 6)
    for number, (x, y, _) in enumerate(along("160,-88 120,-40 56,8", 8)):
        feather(art, TEAL, x, y, 66, 40 + number * 7)
    art.form(AZURE, "50,14,26 116,-40,18 160,-90,13 164,-116,0", hatch=40)


def draw(art: Relief) -> None:
    with art.at(256, 350):
        for _ in art.both():
            _wing(art)
    art.form(NIGHT, "220,330 340,330 366,440 384,620! 160,620! 190,450", hatch=80, tone=0.14)
    folds(art, "210,520 200,570 196,616 | 338,520 346,570 352,616", 20)
    plate(art, AZURE, "# 244,400 308,400 316,620 234,620")
    eye(art, 275, 580, 18)
    horn(art, AZURE, "296,360,50 336,300,38 326,236,31 330,180,30 366,146,32", 15, 0.05)
    horn(art, TEAL, "256,360,50 240,310,38 268,250,31 268,196,30 236,176,32", 14, 0.05)
    for row, length in ("212,350 276,380 340,350", 62), ("216,332 276,356 336,330", 46):
        for number, (x, y, _) in enumerate(along(row, 8)):
            feather(art, BONE, x, y, length, 135 - number * 13)
    plate(art, BRASS, "214,326! 276,342 338,322! 330,346 276,374! 222,348", BRASS, 1)
    eye(art, 276, 354, 14, 0, ICE)
    with art.at(372, 140, 10, 1.2):
        _head(art, AZURE, 26)
    with art.at(226, 186, -26, 1.2, flip=True):
        _head(art, TEAL, 4)
    art.form(BRASS, "88,380,10 98,620,10")
    flames(art, WITCHFIRE, 86, 352, 0.92)
    art.form(BRASS, "56,310,0 58,350,10 88,372,14 116,348,10 116,306,0")
    eye(art, 87, 330, 17)
    arm(art, TEAL, "206,404 170,500 106,478", 38, 0.12)
    plate(art, BRASS, "# 118,468 142,472 134,506 110,494", BRASS, 1)
    fist(art, TEAL, 96, 476, 1.1, -2)
    for heading in (130, 108, 86):
        feather(art, AZURE, 212, 378, 72, heading)
    with art.at(312, 490, -8):
        art.form(WINE, "=# 0,-30 96,-44 104,48 0,62", depth=0.3, tone=0.15)
        for _ in art.both():
            art.form(BONE, "0,-34! 36,-54 86,-50! 94,36! 40,34 0,52!", depth=0.45, tone=0.2)
        for row in range(-32, 24, 13):
            art.ink(strokes(f"14,{row + 8} 30,{row} 44,{row - 2} | 50,{row - 2} 78,{row - 1}", 2.8))
        with art.at(-47, -6):
            star(art, 33)
    arm(art, TEAL, "384,530 392,580 348,572", 34)
    talons(art, TEAL, 346, 572, 0.95, -10)
