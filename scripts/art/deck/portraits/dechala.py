"""Dechala: six arms and six blades, above a serpent's coils."""

from palette import BONE, FIRE, IRON, LILAC, MAGENTA, ROSE_GOLD, VIOLET, WINE, WITCHFIRE
from props import fist, plate, scimitar, slit
from relief import Relief
from shapes import along

NAME = "Dechala"
HALO = (290, 170)


def _coil(art: Relief, spine: str, count: int) -> None:
    art.form(VIOLET, spine, tone=0.12, hatch=40)
    for x, y, width, heading in along(spine, count):
        with art.at(x, y, heading, width / 60):
            art.tint(MAGENTA, "# -13,-8 0,-24 13,-8 0,8", 1)
            art.tint(ROSE_GOLD, "# -14,18 14,18 14,34 -14,34", 1)


def _arm(art: Relief, spine: str, turn: float, length: float) -> None:
    art.form(LILAC, spine, tone=0.05, hatch=40)
    stations = along(spine, 9)
    for x, y, width, heading in stations[3], stations[7]:
        with art.at(x, y, heading):
            art.form(ROSE_GOLD, f"0,{-width / 2},7 0,{width / 2},7", 1.3, cast=0.2)
    x, y = stations[-1][:2]
    scimitar(art, x, y, length, turn)
    fist(art, LILAC, x, y, 0.62, turn)


def _head(art: Relief) -> None:
    for _ in art.both():
        for spine in (
            "20,0,20 50,30,16 42,60,13 58,78,9",
            "20,-14,20 56,-8,15 66,-34,12 82,-40,9",
            "14,-28,20 44,-48,15 40,-76,12 58,-92,9",
            "4,-30,20 20,-66,15 10,-92,12 22,-112,9",
        ):
            art.form(VIOLET, spine, tone=0.05)
            x, y, _, heading = along(spine, 2)[-1]
            with art.at(x, y, heading):
                art.form(VIOLET, "-4,-5 6,-8 22,-5! 8,1! 18,8! 2,7 -4,4", 1.8, tone=0.15)
                art.tint(FIRE, "# 5,-5 12,-4.5 7,-2", 0)
    art.form(LILAC, "= 0,-40 24,-32 32,-6 30,14 17,40 6,52 0,53", depth=0.6, tone=0.2)
    art.shade("32,10! 19,20 15,40! 30,36 | -32,10! -21,22 -17,38! -30,36 | # 1,-4 6,20 0,22", 0.32, 0)
    art.form(WINE, "= 0,30 4,28.5 13,33! 6,39 0,40.5", 0.7, tone=0.2, cast=0)
    art.ink("= 0,32.5 13,33! 0,35 | = 0,21 5,19! 0,24!")
    for _ in art.both():
        art.form(BONE, "6,34,3.4 5.5,43,0", 0.8, 0, tone=0.4, cast=0)
        slit(art, 16, 0, 8.6, WITCHFIRE, -20)
        art.cut("17,6 17,14 15,24", 2)
    plate(art, ROSE_GOLD, "=# 0,-72 8,-40 22,-54 22,-36 40,-40 33,-16 16,-17 0,-6", ROSE_GOLD, 1)
    art.form(MAGENTA, "=# 0,-40 6,-27 0,-15", 1.3, tone=0.2)


def draw(art: Relief) -> None:
    _coil(art, "230,570,60 110,566,52 62,524,36 72,478,20 46,450,9 40,420,0", 11)
    _coil(art, "290,520,60 380,506,60 430,540,60 380,590,60", 8)
    with art.at(280, 262, 3):
        with art.at(0, 0, flip=True):
            _arm(art, "36,14,24 76,14,19 100,4,15 108,-20,16 108,-52,11", -4, 160)
            _arm(art, "34,34,24 84,62,19 116,72,15 146,64,16 176,62,11", 28, 104)
            _arm(art, "30,56,24 62,100,19 82,122,15 108,134,16 138,146,11", 58, 116)
        _arm(art, "36,14,24 76,10,19 104,-2,15 116,-30,16 120,-68,11", 2, 160)
        _arm(art, "34,34,24 84,56,19 116,66,15 144,54,16 164,36,11", -2, 130)
        _arm(art, "30,56,24 62,100,19 82,122,15 108,134,16 136,146,11", 22, 116)
    _coil(art, "274,400,66 250,460,78 196,510,76 214,566,72 310,584,68 420,600,60", 14)
    with art.at(280, 262, 3):
        art.form(LILAC, "= 0,-44 12,-42 15,-10 46,4 44,50 26,100 36,140! 0,160", hatch=-25, tone=0.1)
        plate(art, IRON, "= 0,42! 18,22 44,22! 42,60 27,98 34,130! 0,150!", ROSE_GOLD, 3.5)
        art.tint(ROSE_GOLD, "0,50,4 0,140,4 | -36,60,0 0,84,5 36,60,0 | -26,92,0 0,110,5 26,92,0")
        plate(art, ROSE_GOLD, "=# 0,138 36,120 46,146 20,160 0,190", ROSE_GOLD, 1)
        art.form(MAGENTA, "=# 0,146 8,159 0,174", 1.3, tone=0.2)
        art.form(ROSE_GOLD, "= 0,-10 15,-20! 24,-4! 0,22!", 1.5)
        for _ in art.both():
            plate(art, VIOLET, "26,-2! 46,-8 72,-22! 64,10 54,26! 38,16", ROSE_GOLD, 3)
    with art.at(287, 176, 3, 1.14):
        _head(art)
