"""Sigvald: golden and unmarked, admiring himself in a shield that shows the truth."""

from palette import BRASS, IVORY, LILAC, MAGENTA, ROSE_GOLD, SORE, STEEL, VIOLET, WITCHFIRE
from props import fist, folds, plate, skull, slit, spikes, studs
from relief import Relief

NAME = "Sigvald"
HALO = (288, 180)


def _head(art: Relief) -> None:
    """In profile, facing left."""
    art.each(
        BRASS,
        """20,10,50 62,70,42 104,96,24 128,136,0 | 20,-10,50 74,30,40 112,40,24 146,76,0
        | 10,-34,46 66,-22,40 104,-16,22 136,-30,0""",
        hatch=30,
        tone=0.1,
    )
    art.form(IVORY, "-14,30! 30,10! 36,90! -14,96!", tone=-0.05, hatch=50)
    art.form(
        IVORY,
        """-38,-44 -46,-16! -43,-7! -57,19! -46,24! -48,32! -44,35.5! -46,40! -42,45! -44,57
        -34,64 -4,52 18,30 30,-10 10,-54""",
        depth=0.5,
        tone=0.18,
    )
    art.shade("14,4! -10,14 -24,32! -4,28 14,22! | -42,-10! -14,-16! -10,0 -30,4", 0.34, 0)
    art.tint(SORE, "# -49,31 -42,31 -31,36 -42,42 -48,41", 0)
    art.cut("-46,35.5 -38,35 -28,38 | -47,22 -41,20 -37,22", 2.4)
    with art.at(-26, -3):
        slit(art, 0, 0, 7.6, WITCHFIRE, -8)
    art.ink("-44,-11,5 -28,-17,4.5 -8,-24,0")
    art.each(
        BRASS,
        """10,-20,30 22,24,26 14,64,18 30,108,0 | -20,-50,24 20,-28,34 44,20,28 60,80,0
        | -42,-40,8 -22,-58,24 22,-56,30 62,-20,20 92,6,0""",
        tone=0.2,
        hatch=40,
    )
    art.cut("-30,-52 16,-56 60,-24 | -20,-60 24,-64 54,-42", 1.6)
    spikes(art, VIOLET, "-38,-38,36 -4,-36,42 34,-20,30", 5, -95)
    art.form(VIOLET, "-44,-33,8 -4,-32,9 38,-14,7", 1.8, tone=0.15)


def _mirror(art: Relief) -> None:
    spikes(art, ROSE_GOLD, "-66,40,16 -72,-30,22 -44,-90,22 0,-108,34 44,-90,22 72,-30,22", 9)
    rim = "= 0,-112 52,-88 76,-20 58,66 0,136!"
    art.form(STEEL, rim, depth=0.25, tone=0.08)
    art.shade("# -80,0 10,-120 40,-110 -76,44 | # -66,66 56,-100 62,-88 -60,80", -0.3, 0)
    art.trim(ROSE_GOLD, rim, 13)
    skull(art, 2, -2, 1.6, 6, LILAC)
    with art.at(2, -2, 6):
        spikes(art, VIOLET, "-30,-38,24 0,-48,32 30,-38,24", 5)
        for _ in art.both():
            slit(art, 19, 2, 7.5, WITCHFIRE)
    studs(art, "-46,-83 -69,-20 -52,62 0,122! 52,62 69,-20 46,-83", 13, 3.5, MAGENTA)


def draw(art: Relief) -> None:
    art.form(VIOLET, "220,300! 370,290 430,380 452,480 484,560! 440,620! 180,620!", hatch=70, tone=0.05)
    folds(art, "400,400 420,490 450,560 | 380,480 392,550 400,610", 22)
    with art.at(288, 300, 2):
        art.form(MAGENTA, "=# 0,200 56,200 84,320 0,320", hatch=85, tone=-0.1)
        for _ in art.both():
            for row in (252, 216):
                plate(art, BRASS, f"14,{row + 6}! 56,{row - 14}! 80,{row + 36}! 26,{row + 58}!", ROSE_GOLD, 4)
        art.form(BRASS, "= 0,0 40,-8 76,14 70,90 50,160 54,204! 0,226", hatch=-25, tone=0.04)
        art.swell("o 34,58,34,34 | o -34,58,34,34", 0.6)
        folds(art, "0,30 0,120 0,200 | -64,84 -30,100 -4,88 | 64,84 30,100 4,88", 13)
        folds(art, "-36,132 0,128 36,132 | -32,164 0,162 32,164", 11)
        plate(art, VIOLET, "= 0,204 54,186! 58,208! 0,232!", ROSE_GOLD, 3)
        art.form(MAGENTA, "=# 0,198 14,218 0,240", tone=0.2)
    with art.at(292, 190, -7, 1.2):
        _head(art)
    with art.at(288, 300, 2):
        plate(art, VIOLET, "= 0,-6 30,-20! 46,4! 24,26 0,44!", ROSE_GOLD, 4)
        art.form(BRASS, "82,40,44 96,100,38 98,140,32 | -82,40,44 -104,110,36", hatch=20)
        for _ in art.both():
            plate(art, BRASS, "66,46! 112,36! 118,84! 78,78", VIOLET, 3)
            plate(art, BRASS, "44,4! 80,-12 124,-30! 118,14 124,54! 84,50 58,34", VIOLET, 4)
            art.form(MAGENTA, "o 90,18,8", 1.6, tone=0.2)
    plate(art, BRASS, "362,440 392,408 420,398! 440,424! 412,456 380,466", VIOLET, 3)
    with art.at(434, 402, 1):
        art.form(STEEL, "=# 0,-370 8,-310 7,-24 0,-24", depth=0.5, tone=0.2)
        art.cut("0,-30 0,-290", 2)
        art.form(ROSE_GOLD, "-34,-46,0 -20,-26,8 16,-26,8 34,-4,6 24,26,5 0,32,9 | 0,-44,0 0,-28,16 0,30,8")
    fist(art, BRASS, 434, 406, 0.95)
    with art.at(120, 436, -9, 1.12):
        _mirror(art)
