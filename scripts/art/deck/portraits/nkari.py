"""N'Kari: four horns, four arms, and two great pincers held high."""

from anatomy import arm, fist, folds, horn, slit, spikes
from palette import BONE, HORN, IRON, LILAC, MAGENTA, ROSE_GOLD, STEEL, VIOLET, WITCHFIRE
from props import chain, plate
from relief import Relief

NAME = "N’Kari"
HALO = (292, 178)


def _pincer(art: Relief) -> None:
    """The wrist is at the origin and the tips 200 above it; the thumb is on the left."""
    art.form(VIOLET, "-6,-40! -36,-56 -56,-104 -38,-170! -34,-116 -8,-76!", tone=0.08, hatch=60)
    art.tint(MAGENTA, "# -70,-180 -20,-180 -30,-112 -44,-122 -50,-102 -70,-112", 0)
    spikes(art, BONE, "10,-86,11 18,-122,14 10,-164,8", 5)
    art.form(
        VIOLET,
        """-10,4! -24,-30! -22,-68! 4,-80 16,-126 -10,-206! 32,-160 46,-100! 54,-104! 44,-60!
        50,-56! 30,-24 12,4!""",
        tone=0.14,
        hatch=60,
    )
    art.tint(MAGENTA, "-20,-210! 50,-210! 50,-110! 34,-134! 28,-110! 8,-130!", 0)
    art.cut("-22,-52 8,-66! 44,-54 | -20,-26 8,-42! 34,-28 | 8,-66 26,-100 28,-140", 2.6)
    plate(art, ROSE_GOLD, "# -20,-8 2,-18 24,-8 16,12 -14,12", ROSE_GOLD, 1)


def _head(art: Relief) -> None:
    for _ in art.both():
        art.each(
            VIOLET, "22,0,30 36,50,22 30,96,0 | 24,-20,26 46,24,20 50,70,0", hatch=70, tone=-0.2
        )
        horn(art, HORN, "24,-26,22 60,-38,20 84,-66,14 82,-108,0", 8, 0.12)
        horn(art, HORN, "14,-42,22 34,-78,18 26,-116,12 44,-148,0", 10, 0.12)
        art.form(LILAC, "32,-10! 54,-16 78,-14! 56,6 32,12!", tone=-0.08)
        art.form(ROSE_GOLD, "58,8,2 58,22,3 58,30,9 58,44,0", 1.4)
    art.form(LILAC, "= 0,-52 26,-44 37,-16 39,6! 25,34 18,64 8,82 0,86", tone=0.14, depth=0.7)
    art.swell("0,-20,8 0,20,13 0,38,20 | o 26,12,12,6,-30 | o -26,12,12,6,30", 0.7)
    art.shade("36,14! 18,26 14,50! 30,44 | -36,14! -18,26 -14,50! -30,44", 0.3)
    art.ink("= 0,55 11,52 22,42! 13,63 0,68")
    spikes(art, BONE, "-12,52,15 0,55,6 12,52,15", 5, 90)
    art.form(MAGENTA, "0,64,6 5,82,7 -3,100,5 4,120,0", 1.4, tone=0.1)
    for _ in art.both():
        art.ink("2,42! 10,30! 8,41 | 20,4,4 20,16,3 18,30,0")
        slit(art, 20, -3, 11, WITCHFIRE, -28)
    plate(art, ROSE_GOLD, "=# 0,-84 9,-46 22,-58 24,-40 44,-44 36,-24 18,-20 0,-2", ROSE_GOLD, 1)
    art.form(MAGENTA, "=# 0,-44 7,-30 0,-16", 1.4, tone=0.2)


def draw(art: Relief) -> None:
    arm(art, LILAC, "216,340 150,440 96,470", 44, -0.14)
    with art.at(94, 470, -6, flip=True):
        _pincer(art)
    arm(art, LILAC, "340,340 414,400 428,318", 44, -0.14)
    with art.at(430, 316, 3, 0.92):
        _pincer(art)
    with art.at(272, 316, 3):
        art.form(MAGENTA, "= 0,190 44,190 80,250 124,320! 0,320", hatch=80, tone=-0.1)
        folds(art, "34,220 56,270 72,310 | -34,220 -56,270 -72,310")
        art.form(
            LILAC,
            "= 0,-70 19,-66 26,-24 76,0 68,64 42,130 40,170 52,214! 0,236",
            hatch=-25,
            tone=0.08,
        )
        art.swell("o 32,50,32,30 | o -32,50,32,30", 0.5)
        folds(
            art,
            "0,30 0,100 0,150 | -60,68 -30,84 -4,72 | 60,68 30,84 4,72 | -26,110 0,106 26,110",
            10,
        )
        plate(art, IRON, "= 0,150! 22,132 50,104! 42,150 44,180 60,206! 0,240!", ROSE_GOLD, 4)
        plate(art, VIOLET, "=# 0,232 26,222 20,320 0,320", ROSE_GOLD, 4)
        art.form(ROSE_GOLD, "=# 0,156 7,186 28,184 11,204 0,244", 1.4)
        art.form(MAGENTA, "o 0,196,6,9", 1.2, tone=0.2)
        chain(art, "-56,20 -20,70 46,116", 17, 4.4, ROSE_GOLD)
        plate(art, IRON, "= 0,-22 24,-40! 46,-8! 0,34!", ROSE_GOLD, 4)
    arm(art, LILAC, "342,348 378,452 340,508", 36, 0.06)
    art.form(ROSE_GOLD, "334,494,9 356,508,9", 1.5)
    art.each(
        LILAC,
        """338,510,15 312,512,9 296,526,0 | 338,514,14 318,528,9 308,546,0 | 342,516,13 330,538,8
        328,556,0""",
        line=1.6,
    )
    arm(art, LILAC, "202,342 186,456 158,530", 36, 0.06)
    with art.at(154, 542, -98):
        art.form(STEEL, "-6,-20! -12,-56 -2,-86 -8,-128! 10,-88 2,-56 7,-20!", depth=0.6, tone=0.15)
        art.form(ROSE_GOLD, "-26,-34,0 0,-21,8 26,-34,0 | 0,-18,7 0,28,7", 1.6)
    fist(art, LILAC, 154, 542, 0.9, -98)
    with art.at(272, 316, 3):
        for _ in art.both():
            plate(art, IRON, "62,20! 96,8 108,56! 76,48", ROSE_GOLD, 3)
            plate(art, IRON, "40,-10! 72,-20 108,-56! 104,-4 92,32! 62,20", ROSE_GOLD, 4)
    with art.at(288, 202, 4, 1.14):
        _head(art)
