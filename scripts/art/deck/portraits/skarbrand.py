"""Skarbrand: roaring, under torn wings, with an axe in each fist."""

from anatomy import arm, fist, horn, slit, spikes
from palette import BLOOD, BONE, BRASS, FIRE, HORN, IRON, WINE
from props import axe, chain, plate, skull
from relief import Relief

NAME = "Skarbrand"
HALO = (300, 196)


def _wing(art: Relief) -> None:
    art.form(
        WINE,
        """10,0! 72,-130! 74,-280! 120,-296 162,-280! 142,-268! 146,-254! 128,-256! 140,-226
        166,-196! 146,-200! 140,-184! 122,-200! 130,-164 154,-112! 134,-126! 128,-106! 112,-140!
        106,-96 112,-60! 92,-74! 70,0!""",
        depth=0.3,
        tone=0.2,
        hatch=70,
    )
    art.hole("# 104,-274 122,-264 112,-256 114,-246 | # 100,-226 116,-212 110,-192 106,-206")
    art.each(
        HORN,
        """74,-280,9 124,-296,7 168,-278,0 | 74,-280,9 126,-246,7 168,-192,0
        | 74,-280,9 108,-190,7 156,-108,0 | 10,0,30 76,-120,18 66,-210,11 74,-280,17""",
        tone=0.08,
    )
    art.form(BONE, "74,-284,14 62,-302,9 40,-308,0")


def _arm(art: Relief) -> None:
    arm(art, BLOOD, "92,20 128,112 136,176", 64, 0.12)
    plate(art, IRON, "102,146! 134,134 164,132! 158,180! 116,186!")
    spikes(art, BONE, "78,-24,34 104,-26,40", 2, -80)
    plate(art, IRON, "58,-20 98,-34 130,-6 136,44! 100,38 68,12")
    with art.at(140, 4, 1, 1.2):
        axe(art, 196)
    fist(art, BLOOD, 138, 186, 1.45)


def _head(art: Relief) -> None:
    art.ink("o 0,16,70,50")
    for _ in art.both():
        art.each(
            HORN,
            """20,60,30 30,104,18 18,140,0 | 36,40,36 54,80,20 48,120,0
            | 40,20,36 68,48,20 74,88,0 | 40,0,36 72,16,20 88,48,0""",
            tone=-0.15,
            hatch=60,
        )
        art.form(BLOOD, "46,-10! 62,-10 80,-18! 70,4 52,14!")
        horn(art, BONE, "34,-38,38 72,-46,33 94,-74,24 84,-106,14 52,-124,0", 11)
    art.form(BLOOD, "= 0,-60 30,-54 50,-30 58,6! 48,36 40,74 24,102! 0,108", hatch=30, tone=0.1)
    art.ink("= 0,30 22,26 40,20! 36,54 23,84 0,90")
    art.flame(FIRE, "= 0,50! 5,62! 12,56! 14,76 0,86", 0)
    art.shade("o 0,66,30", 0.12)
    spikes(art, BONE, "-16,88,12 0,91,10 16,88,12", 5)
    spikes(art, BONE, "-15,37,13 0,39,11 15,37,13", 5, 90)
    for _ in art.both():
        art.form(BONE, "25,84,10 30,68,8 28,52,0 | 25,32,12 25,48,8 19,66,0", 1.5, tone=0.15)
        art.form(BLOOD, "56,0,4 42,10,15 24,10,6", 1.4, tone=0.08)
    art.form(BLOOD, "= 0,-18 10,-10 18,8 36,22! 26,36 10,33 0,37", 1.8, tone=0.12)
    art.cut("-13,-2 0,4 13,-2 | -10,-9 0,-4 10,-9")
    art.ink("= 0,15 15,10! 12,21 3,24! 0,33!")
    for _ in art.both():
        slit(art, 28, -10, 13, FIRE, -22)
        art.form(BLOOD, "5,-13,9 26,-27,17 60,-38,3", 1.8, tone=0.15)
    spikes(art, HORN, "-17,-52,20 0,-50,36 17,-52,20", 3)


def draw(art: Relief) -> None:
    with art.at(298, 344, 2):
        for _ in art.both():
            _wing(art)
    with art.at(250, 368, 2):
        art.form(BLOOD, "= 0,-70 50,-50 96,-10 88,80 62,150 62,220 0,230", hatch=-30, tone=-0.05)
        for _ in art.both():
            for row in (176, 146, 114):
                art.form(
                    BLOOD, f"2,{row - 18}! 36,{row - 20} 38,{row + 6} 2,{row + 16}!", 1.3, 0.6, 0.1
                )
            art.form(BLOOD, "2,10! 50,-4 92,20 80,72 40,94 2,84!", hatch=-20, depth=0.8, tone=0.14)
            art.cut("40,66 70,34 | 50,72 78,42", 3)
        chain(art, "-76,0 -56,76 0,116 56,76 76,0", 23, 7.5)
        skull(art, 0, 128, 0.85)
        art.form(IRON, "=# 0,222 78,216 92,280 0,280")
        plate(art, IRON, "= 0,194 70,184! 74,222! 0,234")
        plate(art, BRASS, "o 0,208,30", BRASS, 3)
        skull(art, 0, 208, 0.66, material=BRASS)
        for _ in art.both():
            _arm(art)
    with art.at(276, 280, 5, 1.1):
        _head(art)
