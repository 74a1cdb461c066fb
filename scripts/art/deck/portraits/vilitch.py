"""Vilitch: a withered sorcerer, grown from the shoulder of the armoured twin he steers."""

from palette import (
    AZURE,
    BONE,
    BRASS,
    FIRE,
    ICE,
    IRON,
    LILAC,
    NIGHT,
    SORE,
    STEEL,
    TEAL,
    WITCHFIRE,
    WOOD,
)
from props import eye, feather, fist, flames, folds, horn, plate, slit, spikes, talons
from relief import Relief

NAME = "Vilitch"
HALO = (318, 170)


def _twin(art: Relief) -> None:
    art.form(NIGHT, "=# 0,190 70,190 96,290 0,290", hatch=85, tone=0.1)
    for row in (196, 166, 136):
        plate(art, AZURE, f"=# 0,{row - 6} 76,{row - 22} 72,{row + 14} 0,{row + 36}", width=3.5)
    plate(art, AZURE, "= 0,-10 50,-20 98,10! 96,80 76,122! 0,152!", width=6)
    art.form(BRASS, "-44,84! 0,56 44,84! 0,112")
    eye(art, 0, 84, 30)
    art.form(IRON, "104,50,56 122,130,48 112,170,42", hatch=20, tone=0.1)
    plate(art, AZURE, "88,140! 148,130! 136,200! 92,204!", width=4)
    fist(art, IRON, 112, 218, 1.4, 80)
    art.form(IRON, "-100,50,56 -122,120,48 -140,140,42", hatch=20, tone=0.1)
    spikes(art, BRASS, "-140,20,30 -116,-14,40 -84,-24,30", 3)
    plate(art, NIGHT, "-84,56! -146,40! -150,92! -100,96", width=4)
    plate(art, NIGHT, "-50,-10! -96,-28 -138,4 -152,58! -100,56 -66,34")
    with art.at(-12, -40, -8):
        for _ in art.both():
            horn(art, BRASS, "28,-22,22 56,-40,17 60,-74,10 46,-100,0", 6)
        art.form(STEEL, "= 0,-56! 30,-42 41,-8 42,36! 22,56 0,76!", tone=-0.14, hatch=60)
        art.ink("=# 0,4 36,-12 34,6 8,18 5,56 0,62")
        for _ in art.both():
            slit(art, 20, 4, 8, ICE, -22)
            art.cut("16,28 15,48 | 24,24 23,42 | 32,20 31,35", 3.4)
            art.form(BRASS, "0,0,7 22,-11,9 44,-22,3", 1.5)
        art.form(BRASS, "=# 0,-76 7,-44 4,0 0,8", 1.5)


def _sorcerer(art: Relief) -> None:
    art.form(WOOD, "440,130,9 446,260,9 440,420,8", tone=0.1)
    flames(art, WITCHFIRE, 438, 122, 0.85)
    art.form(BRASS, "408,78,0 412,116,10 438,134,14 464,114,10 466,76,0")
    eye(art, 438, 100, 14, 0, ICE)
    art.form(LILAC, "372,226,22 400,280,14 420,268,13 440,236,10", hatch=40, tone=-0.05)
    fist(art, LILAC, 444, 232, 0.72)
    art.form(LILAC, "330,200 374,204 386,250 366,310 384,372 340,392 298,356 322,300 312,244", hatch=-20, tone=-0.03)
    folds(art, "320,250 342,258 376,244 | 322,270 344,278 372,266 | 326,290 344,296 366,286", 9)
    art.each(SORE, "320,340,16 296,372,11 300,408,0 | 350,350,18 346,396,12 366,432,0 | 368,344,16 396,372,11 398,412,0")
    art.form(NIGHT, "310,200! 380,180 402,236! 384,228! 378,252! 358,232! 340,250! 328,228! 302,238!", tone=0.15, hatch=70)
    art.form(LILAC, "318,224,18 282,232,13 256,214,12 232,222,9", hatch=40)
    talons(art, LILAC, 236, 218, 0.78, -140)
    with art.at(336, 152, -10, 1.1):
        for heading, length in (-20, 66), (-48, 84), (-76, 92), (-104, 80):
            feather(art, TEAL, 8, -20, length, heading)
        art.form(NIGHT, "-46,-22! -20,-50 24,-46 48,-6 44,40 10,62 -30,40", tone=0.15, hatch=60)
        art.ink("-44,-20! -4,-34 28,-10 22,38 -6,58 -34,30")
        art.form(LILAC, "-34,-20 -6,-28 20,-10 18,18! 2,34 -10,62! -24,42 -36,14!", tone=0.12, hatch=50)
        art.ink("-28,28! -12,24 6,22! -2,38 -12,46 -22,40 | # -15,6 -9,17 -19,18")
        spikes(art, BONE, "-24,27,9 -12,24,11 3,23,9", 5, 90)
        slit(art, 3, -2, 9, FIRE, -22)
        with art.at(-25, -1, flip=True):
            slit(art, 0, 0, 6.5, FIRE, -26)
        art.form(BRASS, "-52,-14,0 -30,-30,10 4,-32,10 30,-10,7 26,34,0", 1.6)


def draw(art: Relief) -> None:
    with art.at(236, 366, -3):
        _twin(art)
    with art.at(76, 506, -4):
        art.form(STEEL, "=# 0,-252 19,-210 15,-170 22,-156 15,-140 17,-30 0,-30", depth=0)
        art.shade("# 0,-260 -30,-260 -30,-30 0,-30", -0.25, 0)
        art.tint(ICE, "0,-40,5 0,-120,5 0,-200,0")
        art.form(BRASS, "-44,-54,0 -26,-32,12 26,-32,12 44,-54,0 | 0,-30,12 0,40,11 | o 0,44,11")
    fist(art, IRON, 80, 508, 1.35, -4)
    _sorcerer(art)
