"""Festus: a beaked physician, bent under a rack of his cures, holding one to the light."""

from anatomy import arm, fist, folds, horn, pocks, scar, slit, talons
from palette import BILE, BONE, BRASS, FIRE, MOSS, PALLOR, ROT, RUST, SORE, WOOD, Material
from props import bell, fly, skull, studs
from relief import Relief

NAME = "Festus"
HALO = (270, 205)


def _flask(art: Relief, x: float, y: float, scale: float, brew: Material) -> None:
    with art.at(x, y, 0, scale):
        art.form(WOOD, "=# 0,-62 7,-62 6,-48 0,-48", 1.6)
        art.form(PALLOR, "= 0,-52 10,-52! 7,-44 9,-24 26,-6 24,18 0,28", tone=0.25, depth=0.5)
        art.flame(brew, "= 0,-6 21,-7! 20,15 0,24", 1)
        art.form(BONE, "-12,-14,0 -18,-2,4 -15,12,0", 0, 0, tone=0.5, cast=0)


def _rack(art: Relief) -> None:
    art.form(WOOD, "356,70,11 356,400,12 | 456,96,11 446,480,12", tone=0.08)
    skull(art, 356, 66, 0.62, -8)
    horn(art, BRASS, "404,96,7 412,54,7 446,44,7 460,70,7 456,96,7", 0)
    for x, y, scale, brew in (404, 134, 0.9, BILE), (386, 238, 0.7, FIRE), (428, 234, 0.8, SORE):
        _flask(art, x, y, scale, brew)
    art.each(WOOD, "340,160,11 472,166,11 | 340,260,11 470,262,11", tone=0.1)
    bell(art, 462, 266, 0.55)


def _head(art: Relief) -> None:
    """In profile, facing left."""
    art.form(
        RUST,
        "-62,-34! -40,-72 10,-88 58,-92 92,-112! 84,-60 82,10 70,70 10,96 -36,70 -46,10",
        hatch=60,
    )
    folds(art, "10,-70 50,-40 54,30 | 50,-78 72,-40 70,20 | 0,84 40,66 58,40")
    art.ink("-58,-32! -20,-52 22,-30 30,24 4,68 -34,60 -46,10")
    art.form(ROT, "-34,30 14,20 14,50 -6,72 -32,64", hatch=0)
    folds(art, "-32,54 -10,58 12,42", 8)
    art.form(BONE, "-44,20! 0,20! -24,42 -76,54 -116,82! -90,44", tone=-0.12, hatch=60)
    art.form(
        BONE,
        "-46,-28! -14,-38 14,-20 14,14! -36,26 -90,44 -136,94! -122,42 -88,6 -54,-10!",
        hatch=55,
        tone=0.1,
    )
    art.tint(RUST, "-58,-12,8 -46,8,8 -44,32,8")
    art.cut("-72,14 -86,22 -96,34", 4)
    studs(art, "-55,-6 -46,10 -44,23", 3, 2)
    art.ink("o -17,-9,21,13,-16")
    slit(art, -18, -9, 13, BILE, -16)
    art.form(RUST, "-70,-24,0 -44,-40,16 -4,-40,18 26,-10,13 26,40,9 4,74,0", hatch=30, tone=0.05)


def _leech(art: Relief, spine: str) -> None:
    horn(art, SORE, spine, 11, -0.05)


def draw(art: Relief) -> None:
    _rack(art)
    art.form(
        MOSS,
        "260,250 350,236 420,310 446,450 464,620! 150,620! 140,510 180,390",
        hatch=70,
        tone=0.12,
    )
    folds(art, "400,420 416,520 420,610 | 366,480 376,550 372,610", 22)
    art.form(PALLOR, "210,370! 296,380! 320,480 326,620! 158,620! 152,500", hatch=75, depth=0.7)
    folds(art, "200,520 192,570 198,610 | 256,530 260,570 254,612 | 296,530 304,600")
    scar(art, "236,396 222,446 228,500", 6)
    pocks(art, 190, 470, 16, 24, 8)
    art.form(WOOD, "148,492,18 230,516,20 330,500,20 440,470,18")
    for x, y, brew in (182, 552, FIRE), (226, 562, BILE), (272, 560, SORE):
        _flask(art, x, y, 0.68, brew)
    arm(art, PALLOR, "200,380 150,470 86,444", 40, -0.08)
    art.form(
        MOSS,
        "200,350! 166,410 122,440! 116,490 128,546! 140,514! 154,532! 166,490 220,420!",
        hatch=70,
        tone=0.2,
    )
    folds(art, "150,436 138,476 140,514 | 184,400 166,450 160,490", 13)
    art.flame(BILE, "82,316,6 66,296,15 86,276,13 64,254,0 | 88,312,3 108,292,9 104,270,0")
    _flask(art, 82, 368, 1.15, BILE)
    talons(art, PALLOR, 82, 446, 1)
    art.form(MOSS, "360,330,76 390,410,64 350,452,60", hatch=20, tone=0.2)
    folds(art, "350,400 378,410 410,400 | 370,430 392,452")
    art.form(
        RUST,
        """220,290! 330,240 392,286 418,360! 394,350! 384,386! 360,364! 338,398! 318,372! 288,402!
        270,372! 236,394! 226,364! 192,376!""",
        hatch=75,
        tone=-0.08,
    )
    folds(art, "350,290 362,330 360,364 | 316,310 320,372 | 274,330 270,372")
    _leech(art, "330,470,10 300,476,19 282,450,20 296,420,15 282,400,8")
    fist(art, PALLOR, 318, 458, 1.25, 70)
    _leech(art, "318,474,14 332,510,21 322,548,19 344,578,13 366,570,6")
    _leech(art, "386,270,8 404,300,18 390,326,18 408,350,8")
    with art.at(272, 222, -3, 1.08):
        _head(art)
    fly(art, 182, 84, 0.9, -30)
    fly(art, 246, 52, 0.65, 40)
