"""Sigvald: golden and unmarked, admiring himself in a shield that shows the truth."""

from anatomy import fist, folds, slit, spikes, tresses
from palette import (
    BLOND,
    BRASS,
    IRON,
    IVORY,
    LILAC,
    MAGENTA,
    ROSE_GOLD,
    SORE,
    STEEL,
    VIOLET,
    WITCHFIRE,
)
from props import plate, skull, studs
from relief import Relief

NAME = "Sigvald"
HALO = (288, 180)


def _head(art: Relief) -> None:
    """In profile, facing left."""
    tresses(art, BLOND, "10,-10 44,40 56,84 84,112", "0,-52 50,-42 68,4 96,34", 8, 20, -0.08)
    art.form(IVORY, "-20,40! 30,10! 36,90! -20,96! -17,68", tone=-0.02, hatch=50)
    art.form(
        IVORY,
        """-38,-44 -46,-15! -43,-7! -50,6 -55,19! -45,24! -47,32! -43,35.5! -45,40! -41,45! -43,57
        -34,63 -6,52 14,34! 30,-10 10,-54""",
        depth=0.5,
        tone=0.18,
    )
    art.shade("14,4! -8,14 -22,30! -4,23 14,16! | -42,-10! -8,-22! -10,0 -28,5 -38,0", 0.36, 0)
    art.tint(SORE, "# -49,32 -42,32 -33,35 -42,41 -48,40", 0)
    art.cut("-46,35.5 -36,35 -27,39 | -46,22 -40,20 -37,22", 2.2)
    art.ink("-39,-3! -28,-7 -8,-12! -18,-1 -30,1")
    art.form(WITCHFIRE, "-35,-2.4! -16,-6.4! -26,-1", 0, 0, 0, cast=0)
    art.ink("-45,-9,4.5 -28,-16,4.5 -6,-26,0")
    tresses(art, BLOND, "-16,-44 8,-10 4,40 18,104", "-10,-56 42,-36 52,26 74,80", 6, 17, 0.04)
    tresses(art, BLOND, "-42,-36 -18,-44 18,-28 44,6", "-42,-42 -22,-64 28,-62 66,-26", 4, 17, 0.06)
    crown = (
        "# -46,-30 -56,-70 -36,-50 -28,-90 -12,-50 6,-82 12,-44 34,-64 32,-32 52,-38 40,-12 -4,-29"
    )
    plate(art, IRON, crown, ROSE_GOLD, 2.4)
    art.form(
        MAGENTA, "# -26,-56 -20,-44 -25,-34 -31,-44 | # 3,-50 7,-40 1,-33 -3,-41", 1, tone=0.25
    )


def _mirror(art: Relief) -> None:
    spikes(art, ROSE_GOLD, "-66,40,16 -72,-30,22 -44,-90,22 0,-108,34 44,-90,22 72,-30,22", 9)
    rim = "= 0,-112 52,-88 76,-20 58,66 0,136!"
    art.form(STEEL, rim, depth=0.25, tone=0.08)
    art.shade("# -80,0 10,-120 40,-110 -76,44 | # -66,66 56,-100 62,-88 -60,80", -0.3, 0)
    art.trim(ROSE_GOLD, rim, 13)
    skull(art, 0, 8, 1.5, 6, LILAC)
    with art.at(0, 8, 6):
        plate(art, IRON, "=# 0,-86 10,-54 24,-72 26,-46 44,-56 37,-22 0,-30", ROSE_GOLD, 2)
        for _ in art.both():
            slit(art, 19, 2, 7.5, WITCHFIRE)
    studs(art, "-46,-83 -69,-20 -52,62 0,122! 52,62 69,-20 46,-83", 13, 3.5, MAGENTA)


def draw(art: Relief) -> None:
    art.form(
        VIOLET, "220,300! 370,290 430,380 452,480 484,560! 440,620! 180,620!", hatch=70, tone=0.05
    )
    folds(art, "400,400 420,490 450,560 | 380,480 392,550 400,610", 22)
    with art.at(288, 300, 2):
        art.form(MAGENTA, "=# 0,200 56,200 84,320 0,320", hatch=85, tone=-0.1)
        for _ in art.both():
            for row in (252, 216):
                plate(
                    art,
                    BRASS,
                    f"14,{row + 6}! 56,{row - 14}! 80,{row + 36}! 26,{row + 58}!",
                    ROSE_GOLD,
                    4,
                )
        art.form(BRASS, "= 0,0 40,-8 76,14 70,90 50,160 54,204! 0,226", tone=0.12)
        for row in (176, 152, 128):
            plate(
                art, BRASS, f"=# 0,{row - 20} 58,{row - 14} 52,{row + 20} 0,{row + 8}", VIOLET, 2.5
            )
        plate(art, BRASS, "= 0,0 40,-8 76,14! 72,84 56,122! 24,116 0,100!", VIOLET, 3)
        with art.at(0, 70):
            for turn in range(-120, 121, 30):
                with art.at(0, 0, turn + 180):
                    art.form(ROSE_GOLD, "=# 0,-40 6,-14 0,0", 1.2, 0.6, 0.15, cast=0.15)
            art.form(MAGENTA, "o 0,0,13,16", tone=0.2)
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
    plate(art, BRASS, "# 372,436 414,394 436,420 400,468", VIOLET, 3)
    plate(art, BRASS, "# 362,446 384,426 406,450 398,476 366,488", VIOLET, 3)
    with art.at(434, 402, 1):
        art.form(STEEL, "=# 0,-360 8,-310 7,-24 0,-24", depth=0.5, tone=0.2)
        art.cut("0,-30 0,-290", 2)
        art.form(
            ROSE_GOLD,
            "-34,-46,0 -20,-26,8 16,-26,8 34,-4,6 24,26,5 0,32,9 | 0,-44,0 0,-28,16 0,30,8",
        )
    fist(art, BRASS, 434, 406, 0.95)
    with art.at(126, 440, -7, 1.1):
        _mirror(art)
