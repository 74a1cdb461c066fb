"""N'Kari: four horns, four arms, and two great pincers held high."""

from palette import BONE, HORN, IRON, LILAC, MAGENTA, ROSE_GOLD, STEEL, VIOLET, WITCHFIRE
from props import fist, folds, horn, plate, slit, spikes, talons
from relief import Relief

NAME = "N’Kari"
HALO = (294, 180)


def _pincer(art: Relief) -> None:
    """The wrist is at the origin and the tips 190 above it; the thumb is on the left."""
    spikes(art, BONE, "10,-84,12 16,-120,15 8,-156,9", 5)
    art.form(VIOLET, "-10,-50! -34,-64 -46,-104 -26,-156! -24,-112 -4,-80!", tone=0.08, hatch=60)
    spikes(art, ROSE_GOLD, "32,-30,18 44,-70,22 42,-110,16", 3, 60)
    art.form(
        VIOLET,
        "-12,4! -28,-34 -20,-72! 4,-80 14,-124 -8,-196! 34,-150 48,-86 36,-28 14,4!",
        tone=0.12,
        hatch=60,
    )
    art.tint(MAGENTA, "-20,-200! 50,-200! 50,-100! 34,-128! 28,-104! 8,-124!", 0)
    folds(art, "-22,-46 8,-56 44,-48 | -18,-22 8,-28 34,-22", 10)
    art.form(ROSE_GOLD, "-16,4,12 18,4,12")


def _head(art: Relief) -> None:
    for _ in art.both():
        art.each(IRON, "26,0,40 52,60,34 44,130,0 | 24,-20,30 50,20,26 76,84,0", hatch=70)
        horn(art, HORN, "24,-26,22 60,-38,20 84,-66,14 82,-108,0", 8, 0.12)
        horn(art, HORN, "14,-42,22 34,-78,18 26,-116,12 44,-158,0", 10, 0.12)
        art.form(LILAC, "32,-10! 54,-16 78,-14! 56,6 32,12!", tone=-0.08)
        art.form(ROSE_GOLD, "58,8,2 58,22,3 58,30,9 58,44,0", 1.4)
    art.form(
        LILAC, "= 0,-52 26,-44 37,-16 39,6! 25,34 18,64 8,82 0,86", hatch=60, tone=0.1, depth=0.85
    )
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
    art.form(LILAC, "232,326,40 176,384,32 128,440,24", hatch=30, tone=-0.12)
    art.form(VIOLET, "128,440,28 104,452,30 88,446,22")
    with art.at(90, 448, -6, 0.98, flip=True):
        _pincer(art)
    art.form(LILAC, "340,320,40 392,346,32 436,340,24", hatch=60, tone=-0.12)
    art.form(VIOLET, "436,342,28 440,304,32 426,256,22")
    with art.at(426, 256, -1, 0.98):
        _pincer(art)
    with art.at(284, 310, 3):
        art.form(MAGENTA, "= 0,190 44,190 74,250 104,320! 0,320", hatch=80, tone=-0.1)
        folds(art, "30,220 46,270 56,310 | -30,220 -46,270 -56,310")
        art.form(
            LILAC,
            "= 0,-70 17,-66 22,-20 66,0 60,60 36,130 36,170 52,214! 0,236",
            hatch=-25,
            tone=0.06,
        )
        folds(art, "-6,8 -30,0 -56,6 | 6,8 30,0 56,6", 9)
        corset = "= 0,66! 26,34 58,30! 54,76 36,134 40,176 56,206! 0,240!"
        plate(art, IRON, corset, ROSE_GOLD, 4)
        for _ in art.both():
            art.tint(ROSE_GOLD, "0,150,4 24,120,5 46,70,0 | 0,190,4 20,168,4 34,136,0", 1)
        art.form(ROSE_GOLD, "=# 0,84 8,110 3,130 7,196 0,220", 1.4)
        plate(art, VIOLET, "=# 0,232 26,222 20,320 0,320", ROSE_GOLD, 4)
        plate(art, ROSE_GOLD, "= 0,-22 22,-34! 36,-10! 0,30!", ROSE_GOLD, 1)
    art.form(LILAC, "346,340,36 368,400,30 392,446,21 380,480,24 350,510,15", hatch=-20)
    art.form(ROSE_GOLD, "352,400,7 378,390,7 | 352,494,8 368,508,8", 1.5)
    talons(art, LILAC, 352, 508, 0.78, -140)
    art.form(LILAC, "222,336,36 208,404,28 206,456,20 184,494,23 156,516,15", hatch=30)
    art.form(ROSE_GOLD, "194,398,7 224,402,7", 1.5)
    with art.at(150, 520, -112):
        art.form(STEEL, "=# 0,-140 8,-100 6,-20 0,-20", depth=0.6, tone=0.15)
        art.form(ROSE_GOLD, "-26,-30,0 0,-19,8 26,-30,0 | 0,-18,7 0,26,7", 1.6)
    fist(art, LILAC, 150, 520, 0.8, -112)
    with art.at(284, 310, 3):
        for _ in art.both():
            plate(art, VIOLET, "36,-8! 66,-18 108,-52! 98,0 84,36! 58,22", ROSE_GOLD, 4)
    with art.at(294, 198, 3, 1.1):
        _head(art)
