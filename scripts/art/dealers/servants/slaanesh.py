"""Slaanesh's dealer: a masked courtier with lyre horns, in a collar like an open fan."""

from anatomy import folds, horn, scales, tresses
from palette import BONE, IRON, IVORY, LILAC, MAGENTA, ROSE_GOLD, VIOLET, WINE, WITCHFIRE
from poses import HEADS, Build, Mood, arms, glare, hands
from props import chain, plate
from relief import Relief

_BUILD = Build(LILAC, 84, 40, 1.1, VIOLET)
_LIPS = {
    Mood.DEALING: ("-13,37! -4,34 0,35.5 5,33 15,33! 7,43 -4,44", "-13,37! 0,37.5 15,33! 1,40"),
    Mood.GLOATING: ("= 0,33 6,31 19,28! 11,47 0,52", "= 0,36 17,30! 9,44 0,48"),
    Mood.BEATEN: ("= 0,35 5,34 13,44! 6,45 0,45", "= 0,38 13,44! 0,41"),
}


def _collar(art: Relief, mood: Mood) -> None:
    """It spreads in triumph and folds in defeat."""
    first, reach = {Mood.DEALING: (22, 1), Mood.GLOATING: (14, 1.06), Mood.BEATEN: (52, 0.86)}[mood]
    for _ in art.both():
        for rib in range(5):
            with art.at(8, 6, first + (84 - first) * rib / 4, reach * (1 - rib * 0.055)):
                leaf = "= 0,-214! 12,-188 32,-166! 18,-90 4,0! 0,0"
                art.form(MAGENTA if rib % 2 else VIOLET, leaf, depth=0.4, tone=0.16, hatch=80)
                art.trim(ROSE_GOLD, leaf, 3)
                art.form(ROSE_GOLD, "0,0,5 0,-140,3 | o 0,-164,11,16", 1.2, cast=0, tone=0.1)
                art.form(VIOLET if rib % 2 else MAGENTA, "o 0,-164,6,10", 1, cast=0, tone=0.2)


def _head(art: Relief, mood: Mood) -> None:
    for _ in art.both():
        tresses(art, IRON, "20,0 28,36 22,66 30,96", "26,-30 46,8 44,50 56,84", 4, 17, 0.1)
        horn(art, BONE, "20,-36,21 46,-58,19 42,-88,14 26,-110,10 42,-134,0", 12, 0.05)
        art.form(LILAC, "28,-6! 46,-16 66,-30! 52,2 30,16!", 1.8)
        art.form(ROSE_GOLD, "46,6,2 46,20,3 46,28,8 46,42,0", 1.3, tone=0.15)
    art.form(IVORY, "= 0,-46 26,-38 34,-6 30,22 18,48 7,61 0,62", depth=0.6, tone=0.16)
    art.shade("32,12! 17,26 15,48! 30,36 | -32,12! -17,26 -15,48! -30,36", 0.26)
    lips, mouth = _LIPS[mood]
    art.form(WINE, lips, 0.8, tone=0.25, cast=0)
    art.ink(f"{mouth} | = 0,24 5,22! 0,28!")
    for _ in art.both():
        if mood is Mood.GLOATING:
            art.form(BONE, "5,35,5 7,44,0 | 0,36,4 0,39,3", 0.4, depth=0, tone=0.3, cast=0)
        if mood is Mood.BEATEN:
            art.ink("21,8,4 22,24,2.4 20,38,0")
    mask = "= 0,-26 20,-24 52,-36! 40,-8 26,12 9,9! 0,19!"
    art.form(VIOLET, mask, 1.6, depth=0.5, tone=0.2)
    art.trim(ROSE_GOLD, mask, 2.4)
    for _ in art.both():
        glare(art, 19, -5, 11, WITCHFIRE, mood)
    art.form(ROSE_GOLD, "=# 0,-88 8,-50 19,-60 20,-42 34,-42 28,-28 12,-28 0,-12", 1.6, tone=0.14)
    art.form(MAGENTA, "=# 0,-54 7,-39 0,-24", 1.3, tone=0.25)


def _serpent(art: Relief) -> None:
    coils = "-96,210,16 -20,196,24 52,170,26 76,112,24 100,60,20 96,22,17"
    art.form(ROSE_GOLD, coils, tone=0.04)
    scales(art, coils, 11)
    with art.at(96, 22, -14, 1.45):
        art.form(ROSE_GOLD, "10,8 12,-10 -6,-17 -36,-6! -34,3! -10,12", 1.8, tone=0.16)
        art.cut("-34,0 -14,2 -2,6", 2)
        art.ink("-35,1,2 -48,4,2 -56,0,0 | -48,4,2 -54,11,0")
        art.form(WITCHFIRE, "-20,-6! -10,-11 -2,-10! -9,-4", 1.6, depth=0, tone=0.4, cast=0)


def draw(art: Relief, mood: Mood) -> None:
    _collar(art, mood)
    art.form(VIOLET, "= 0,150 50,150 110,196 140,240! 0,240", hatch=80, tone=0.05)
    folds(art, "50,176 80,206 96,236 | -50,176 -80,206 -96,236")
    art.form(LILAC, "= 0,-70 19,-66 24,-16 80,10 70,70 44,140 46,190! 0,210", hatch=-25, tone=0.1)
    folds(art, "-62,18 -30,16 -8,26 | 62,18 30,16 8,26", 8)
    plate(art, IRON, "= 0,72! 30,46 70,44! 62,96 44,146 56,190! 0,226!", ROSE_GOLD, 4)
    art.swell("o 34,76,26,24 | o -34,76,26,24", 0.5)
    art.form(ROSE_GOLD, "=# 0,76 6,112 24,108 9,130 0,196", 1.4, tone=0.1)
    art.form(MAGENTA, "o 0,120,6,10", 1.2, tone=0.2)
    chain(art, "-40,2 0,40 40,2", 13, 4.4, ROSE_GOLD)
    plate(art, VIOLET, "=# 0,-22 22,-32 26,-8 0,10", ROSE_GOLD, 3)
    arms(art, _BUILD, mood)
    for _ in art.both():
        plate(art, IRON, "70,30! 104,16 116,66! 84,58", ROSE_GOLD, 3)
        plate(art, IRON, "50,2! 84,-8 128,-34! 118,10 102,42! 72,30", ROSE_GOLD, 4)
    _serpent(art)
    with art.at(*HEADS[mood], 1.42):
        _head(art, mood)
    hands(art, _BUILD, mood)
