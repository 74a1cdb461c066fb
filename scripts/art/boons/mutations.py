"""The mutations. Each function is named for its own."""

from anatomy import boils, feather, fist, horn, scar, slit, spikes
from palette import (
    BILE,
    BLOOD,
    BONE,
    BRASS,
    FIRE,
    ICE,
    IRON,
    IVORY,
    LILAC,
    MAGENTA,
    NIGHT,
    PALLOR,
    ROSE_GOLD,
    ROT,
    SORE,
    STEEL,
    TEAL,
    WOOD,
    Material,
)
from props import fly, studs
from relics import drop, maw
from relief import Relief
from shapes import polar


def _head(art: Relief, skin: Material, fire: Material | None) -> None:
    """The bearer, from the crown at -50 to the chin at 90."""
    art.form(skin, "= 0,-50 38,-38 50,4 42,46 20,82 0,92!", depth=0.8, tone=0.2)
    art.swell("0,4,7 0,36,14")
    for _ in art.both():
        art.shade("48,24! 24,44 18,74! 44,54", 0.25)
        art.cut("2,42 9,37", 3.4)
        if fire:
            slit(art, 23, 10, 12, fire)


def horns(art: Relief) -> None:
    with art.at(0, 16, 0, 0.88):
        _head(art, PALLOR, FIRE)
        art.cut("-18,64 0,58 18,64", 5)
    for _ in art.both():
        horn(art, BONE, "24,-14,34 66,-26,32 84,-60,20 60,-100,0", 7, 0.15)


def iron_fists(art: Relief) -> None:
    for _ in art.both():
        art.form(BLOOD, "74,110,46 56,40,40", tone=0.15)
        art.form(BRASS, "36,52,15 80,40,15", tone=0.2)
        spikes(art, BRASS, "24,-44,30 48,-54,38 76,-46,30", 3)
        fist(art, STEEL, 50, -8, 2.1, 84)


def bloodthirst(art: Relief) -> None:
    art.ink("= 0,-56 80,-60! 66,20 0,66")
    art.form(SORE, "-70,14,14 -40,56,20 0,68,22 40,56,20 70,14,14", tone=0.1)
    spikes(art, BONE, "-36,48,24 0,58,22 36,48,24", 5)
    spikes(art, BONE, "-24,-48,32 0,-46,32 24,-48,32", 4, 90)
    for _ in art.both():
        art.form(BONE, "54,-50,30 54,-10,20 44,34,0", tone=0.25)
        art.tint(BLOOD, "# 20,4 80,-8 80,40 20,40", 0)
    art.form(SORE, "-84,-52,12 -46,-66,26 0,-58,22 46,-66,26 84,-52,12", tone=0.2)
    drop(art, BLOOD, 66, 78, 13)
    drop(art, BLOOD, -66, 78, 13)


def swollen_gut(art: Relief) -> None:
    art.form(ROT, "= 0,-110 70,-110! 56,-40 0,0", tone=0.05)
    art.cut("-54,-70 -26,-58 0,-70 | 54,-70 26,-58 0,-70", 4)
    art.form(PALLOR, "o 0,18,86,72", tone=0.15, hatch=10)
    boils(art, -44, 0, 18, 3)
    scar(art, "20,-46 40,0 34,50", 4)
    art.ink("o -4,36,7,9")
    art.form(WOOD, "-84,56,18 -44,84,20 | 84,56,18 44,84,20", tone=0.35)


def weeping_sores(art: Relief) -> None:
    art.form(PALLOR, "-112,40,96 0,-6,108 112,-46,90", tone=0.12, hatch=60)
    for x, y, size in (-52, 4, 24), (52, -34, 21), (4, -16, 30):
        art.form(SORE, f"o {x},{y},{size}", tone=0.2)
        art.ink(f"o {x},{y},{size * 0.55}")
        art.form(BILE, f"{x},{y + 3},{size * 0.8} {x},{y + 40},8 {x},{y + size * 3},15", 1.6)


def flyblown(art: Relief) -> None:
    _head(art, PALLOR, None)
    for _ in art.both():
        art.form(BLOOD, "o 30,-2,27,33,-15", tone=0.2)
        art.cut("6,-14 56,-22 | 4,2 58,-4 | 8,18 56,12 | 18,-32 26,30 | 34,-34 42,28", 2.2)
    horn(art, IRON, "0,34,22 0,70,15 12,98,20", 4, 0.35)
    for x, y, turn in (-66, -68, -40), (64, -70, 40), (-74, 62, -120), (74, 60, 130):
        fly(art, x, y, 1.3, turn)


def forked_tongue(art: Relief) -> None:
    art.form(MAGENTA, "= 0,-76! 24,-88 88,-58! 44,-14 0,-4", tone=0.15)
    art.ink("= 0,-62 26,-66 74,-58! 34,-32 0,-26")
    tongue = "0,-46,34 12,-6,30 -6,34,26 | -8,34,20 -36,62,14 -40,100,0 | -4,34,20 26,62,14 48,94,0"
    art.form(LILAC, tongue, tone=0.25)
    art.cut("0,-46 12,-6 -5,38", 3.4)
    for _ in art.both():
        art.form(BONE, "36,-62,15 33,-24,0", tone=0.3)


def crab_claw(art: Relief) -> None:
    art.form(IVORY, "-96,96,44 -44,50,38", tone=0.15)
    spikes(art, BONE, "20,26,18 66,-2,20", 3)
    art.form(MAGENTA, "-14,34,40 40,38,34 78,8,20 90,-30,0", tone=0.1)
    spikes(art, BONE, "0,-34,20 38,-62,18", 3, 90)
    art.form(
        MAGENTA, "-58,50! -70,-4 -40,-60 14,-90 70,-80! 20,-58 -4,-22 10,30 -22,62!", tone=0.22
    )
    studs(art, "-46,10 -38,-26 -12,-58", 4, 5, ROSE_GOLD)
    art.form(ROSE_GOLD, "-66,42,14 -32,74,14", tone=0.2)


def jaded_nerves(art: Relief) -> None:
    for turn in -62, -30, 0, 30, 62:
        with art.at(0, 10, turn):
            art.form(STEEL, "0,-30,5 0,-94,7", 1.6, tone=0.4)
            art.form(TEAL, "o 0,-96,10", tone=0.2)
    _head(art, LILAC, None)
    for _ in art.both():
        art.ink("7,8! 42,6! 26,19")
        art.cut("6,-6 24,-12 42,-6 | 14,26 26,28 36,22", 3)
    art.form(MAGENTA, "= 0,56! 7,54 18,62! 0,68", 1.4, cast=0)


def eye_stalks(art: Relief) -> None:
    for _ in art.both():
        horn(art, MAGENTA, "18,40,24 58,14,17 62,-34,15", 5, 0.2)
    horn(art, MAGENTA, "0,40,24 -8,-10,17 0,-56,15", 5, 0.2)
    art.form(TEAL, "= 0,26 44,40 62,80 60,112! 0,112", tone=0.15)
    maw(art, 0, 72, 0.7, 5)
    for x, y in (-64, -40), (64, -40), (0, -68):
        art.form(BONE, f"o {x},{y},27", tone=0.3)
        art.flame(FIRE, f"o {x},{y},16")
        art.ink(f"o {x},{y},4.5,14")


def beak(art: Relief) -> None:
    art.form(NIGHT, "-96,112! -92,-10 -70,-66 -20,-92 22,-62! 10,60 30,112!", tone=0.3, hatch=70)
    art.form(IVORY, "-50,-30 -14,-60 18,-50 16,40 -14,62 -48,30", tone=0.15)
    art.form(BRASS, "-8,20! 30,24 74,46! 30,54 0,44", tone=0.05)
    art.form(BRASS, "10,-40! 60,-32 94,4 92,56! 70,22 30,14 -14,20!", tone=0.22)
    art.ink("o 34,-16,8,4,20")
    with art.at(-18, -18, flip=True):
        slit(art, 0, 0, 14, ICE)


def moulting(art: Relief) -> None:
    for heading in 100, 70, 38:
        art.form(BONE, "8,-66,7 {:.0f},{:.0f},3".format(*polar(8, -66, 90, heading)), 1.6, tone=0.3)
    for x, y, length, heading in (-74, -20, 84, 96), (-56, -42, 96, 92), (-30, -58, 84, 88):
        feather(art, TEAL, x, y, length, heading)
    art.form(SORE, "-92,6,30 -56,-50,26 8,-70,20 80,-72,6", tone=0.3)
    for x, y, heading in (-40, 84, -14), (24, 40, 38), (74, -34, 76):
        feather(art, ICE, x, y, 76, heading)
