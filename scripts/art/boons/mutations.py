"""The mutations. Each function is named for its own."""

from anatomy import boils, fist, horn, pocks, scar, slit, spikes
from palette import (
    AZURE,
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
    Material,
)
from props import eye, fly, studs
from relics import drop, maw
from relief import Relief


def _head(art: Relief, skin: Material, fire: Material | None) -> None:
    """The bearer, from the crown at -50 to the chin at 90."""
    art.form(skin, "= 0,-50 38,-38 50,4 42,46 20,82 0,92!", depth=0.8, tone=0.2)
    art.swell("0,4,7 0,36,14")
    for _ in art.both():
        art.shade("48,24! 24,44 18,74! 44,54", 0.25)
        art.cut("2,42 9,37", 3.4)
        if fire:
            slit(art, 23, 10, 12, fire)


def _plume(art: Relief, material: Material, x: float, y: float, heading: float) -> None:
    """Broader than the deck's feather, which is lost at this size."""
    with art.at(x, y, heading):
        art.form(material, "0,0! 24,-15 52,-13 72,3! 48,14 22,13", depth=0.5, tone=0.1)
        art.cut("0,0 34,-1 66,2", 3)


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
    for _ in art.both():
        art.form(ROT, "26,-50,24 66,-40,18 90,0,14", tone=0.05)
    art.form(ROT, "= 0,-70 36,-58 54,-20 0,0", tone=0.1)
    art.form(ROT, "= 0,-104 17,-96 19,-70 0,-54", tone=0.25)
    for _ in art.both():
        slit(art, 9, -82, 5, FIRE)
    art.form(PALLOR, "= 0,-44 54,-30 86,22 66,76 0,96", tone=0.2, hatch=10)
    boils(art, -42, 6, 18, 3)
    scar(art, "20,-40 42,10 34,70", 4)
    art.ink("o -4,50,7,9")


def weeping_sores(art: Relief) -> None:
    with art.at(0, -22, 0, 1.25):
        _head(art, PALLOR, None)
        art.cut("-16,68 0,60 16,68", 5)
    for x, y, size in (-30, -10, 19), (30, -10, 19), (14, -58, 13):
        art.form(SORE, f"o {x},{y},{size}", tone=0.2)
        art.ink(f"o {x},{y},{size * 0.6}")
    for _ in art.both():
        art.form(BILE, "30,-4,16 36,26,8 38,56,8 40,78,16", 1.6)
    art.form(BILE, "14,-54,10 10,-34,5 9,-26,8", 1.4)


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
    with art.at(0, 34, 0, 0.8):
        _head(art, LILAC, None)
        for _ in art.both():
            art.ink("o 23,10,17,14")
        maw(art, 0, 60, 0.46, 4)
    for _ in art.both():
        horn(art, MAGENTA, "19,42,17 56,26,16 70,-10,15 56,-44,17", 7, 0.2)
        art.form(MAGENTA, "o 52,-58,36,26,-20", tone=0.1)
        eye(art, 52, -58, 32, -20, FIRE)


def beak(art: Relief) -> None:
    art.form(NIGHT, "-96,112! -92,-10 -70,-66 -20,-92 22,-62! 10,60 30,112!", tone=0.3, hatch=70)
    art.form(IVORY, "-50,-30 -14,-60 18,-50 16,40 -14,62 -48,30", tone=0.15)
    art.form(BRASS, "-8,20! 30,24 74,46! 30,54 0,44", tone=0.05)
    art.form(BRASS, "10,-40! 60,-32 94,4 92,56! 70,22 30,14 -14,20!", tone=0.22)
    art.ink("o 34,-16,8,4,20")
    with art.at(-18, -18, flip=True):
        slit(art, 0, 0, 14, ICE)


def moulting(art: Relief) -> None:
    art.form(SORE, "= 0,-86 34,-74 44,-34 26,6 30,40! 0,40", tone=0.28, hatch=70)
    pocks(art, 0, -56, 30, 20, 9)
    for _ in art.both():
        slit(art, 21, -30, 10, ICE)
        for x, y, heading in (22, 14, 10), (18, 22, 40), (6, 28, 72):
            _plume(art, AZURE, x, y, heading)
    art.form(BRASS, "= 0,-26! 15,-12 0,30!", tone=0.2)
    _plume(art, ICE, -50, -34, -128)
    _plume(art, ICE, 56, -26, -62)
