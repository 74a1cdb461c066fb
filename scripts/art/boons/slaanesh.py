"""Slaanesh's icons. Each function is named for its boon."""

from anatomy import folds, horn, scales, slit, spikes, talons, tresses
from palette import (
    BONE,
    BRASS,
    FIRE,
    ICE,
    IRON,
    IVORY,
    LILAC,
    MAGENTA,
    ROSE_GOLD,
    STEEL,
    TEAL,
    VIOLET,
    WITCHFIRE,
    WOOD,
    Material,
)
from props import chain, plate, skull, studs
from relics import HEART, burning_skull, coin, coins, drop, gem, rays
from relief import Relief


def _serpent(art: Relief, spine: str, x: float, y: float, turn: float, scale: float) -> None:
    art.form(LILAC, spine, tone=0.16)
    scales(art, spine, 12)
    with art.at(x, y, turn, scale):
        art.form(MAGENTA, "12,4,5 40,12,4 58,8,0 | 40,12,4 55,19,0", 1.2, tone=0.3)
        spikes(art, BONE, "32,-3,13 45,-5,18", 2, 105)
        art.form(LILAC, "-8,-10 10,-19 34,-17 53,-7! 46,-2! 12,3! 38,26! 8,20 -8,10", tone=0.22)
        slit(art, 24, -9, 7, FIRE, 12)


def _face(art: Relief, skin: Material, gape: float) -> None:
    art.form(skin, "= 0,-62 34,-52 46,-14 38,26 18,58 0,72!", depth=0.7, tone=0.2)
    art.swell("0,-14,6 0,18,13")
    for _ in art.both():
        art.shade("44,4! 22,26 16,54! 40,34", 0.25)
        art.cut("5,-14 22,-28 42,-32 | 2,22 8,18", 3.4)
    art.form(MAGENTA, f"= 0,34! 6,31 19,33! 9,{44 + gape} 0,{47 + gape}", 1.2, cast=0)
    art.ink(f"= 0,37 17,34! 6,{39 + gape} 0,{40 + gape}")
    if gape:
        spikes(art, BONE, "-8,36,12 8,36,12", 2, 90)
    for _ in art.both():
        slit(art, 22, -9, 12, WITCHFIRE, -22)


def power(art: Relief) -> None:
    art.form(LILAC, "-34,104,34 -20,50,40", tone=0.1)
    with art.at(0, 0, 14):
        spikes(art, BONE, "-28,-62,12 -34,-32,20 -24,-6,18", 4)
        spikes(art, BONE, "22,-4,16 32,-30,18 28,-52,12", 3)
        art.form(MAGENTA, "22,30,40 50,-12,32 44,-52,18 14,-82,0", tone=0.18, hatch=40)
        art.form(MAGENTA, "-12,36,60 -50,-10,42 -46,-58,26 -2,-96,0", tone=0.22, hatch=40)
        plate(art, LILAC, "= 0,6! 22,18 46,8! 38,50 0,72!", ROSE_GOLD)
        gem(art, WITCHFIRE, 0, 40, 13)


def flawless(art: Relief) -> None:
    rays(art, ROSE_GOLD, 50, 52, 8)
    art.form(LILAC, "=# 0,-58 46,-58 84,-16 0,88", 3, depth=0, tone=0.2)
    art.shade("# -46,-58 -84,-16 -36,-16 | # 0,-58 -36,-16 36,-16 | # -36,-16 0,88 -8,-16", -0.3, 0)
    art.shade("# 46,-58 84,-16 36,-16 | # 0,-58 -46,-58 -36,-16 | # -84,-16 -36,-16 0,88", 0.2, 0)
    art.shade("# 84,-16 36,-16 0,88", 0.45, 0)
    art.cut("-84,-16 84,-16", 3)
    for _ in art.both():
        art.cut("46,-58 36,-16 | 0,-58 36,-16 | 36,-16 0,88", 3)


def jewelled_crown(art: Relief) -> None:
    art.form(VIOLET, "= 0,-34 44,-22 62,40! 0,40", tone=0.1)
    crown = "= 0,-98! 12,-40 26,-10! 42,-34 50,-76! 56,-26 60,-4! 80,-22 96,-56! 84,10 68,60! 0,70"
    art.form(ROSE_GOLD, crown, tone=0.12, hatch=70)
    art.form(ROSE_GOLD, "= 0,50 72,38! 72,68! 0,82", tone=0.2)
    studs(art, "-58,56 0,66 58,56", 7, 5.5, MAGENTA)
    gem(art, MAGENTA, 0, 8, 24)
    for _ in art.both():
        gem(art, TEAL, 48, 16, 13)


def mirror(art: Relief) -> None:
    with art.at(4, -22, 14):
        horn(art, ROSE_GOLD, "0,60,22 0,84,13 0,104,18 0,126,0", 3, 0.1)
        spikes(
            art,
            ROSE_GOLD,
            "-46,40,22 -56,-14,26 -30,-56,22 0,-64,20 30,-56,22 56,-14,26 46,40,22",
            9,
        )
        art.form(ROSE_GOLD, "o 0,0,60,70", tone=0.15)
        art.form(STEEL, "o 0,0,47,57", depth=0.2, tone=0.25)
        art.shade("# -50,-10 10,-60 34,-56 -50,20", -0.4, 0)
        art.cut("40,-32 24,-22! 30,-6 | -30,44 -20,30! -44,16", 3)
        burning_skull(art, 0, -4, 1.15, WITCHFIRE, VIOLET)


def silken_cord(art: Relief) -> None:
    for strand in (
        "-14,0,18 -66,-4,18 -78,-56,18 0,-88,18 78,-56,18 66,-4,18 14,0,18",
        "-16,0,18 22,-26,18 2,-54,18 -22,-26,18 10,10,18 44,44,17",
        "16,0,18 -8,10,18 -44,44,17",
    ):
        horn(art, ROSE_GOLD, strand, 3 * len(strand.split()), 0.2)
    for _ in art.both():
        art.form(MAGENTA, "36,52! 56,46! 84,90! 66,86! 58,102! 46,90! 30,98!", tone=0.3)
        art.cut("44,56 44,88 | 52,56 64,86", 3)
        art.form(ROSE_GOLD, "o 45,45,15,12", tone=0.2)
    gem(art, MAGENTA, 0, 4, 17)


def denial(art: Relief) -> None:
    for _ in art.both():
        chain(art, "10,-40 60,-58 108,-96", 7, 12, STEEL)
    art.form(STEEL, "-36,0,17 -36,-52,17 0,-84,17 36,-52,17 36,0,17", tone=0.1)
    for _ in art.both():
        spikes(art, ROSE_GOLD, "60,-16,28 62,22,30 28,66,26", 4)
    with art.at(0, 20, 0, 1.35):
        plate(art, MAGENTA, HEART, ROSE_GOLD, 9)
        art.form(ROSE_GOLD, "=# 0,-22 20,0 0,40", 1.4, tone=0.15)
        art.ink("o 0,0,8 | =# 0,0 3,0 6,22 0,22")


def vanity(art: Relief) -> None:
    for turn in -56, 56, -28, 28, 0:
        with art.at(0, 72, turn, 1 - abs(turn) / 200):
            art.form(TEAL, "= 0,0! 12,-70 30,-122 20,-152 0,-174!", tone=0.08, depth=0.6)
            art.cut("0,-10 0,-100 | 0,-60 14,-84 | 0,-60 -14,-84", 3)
            art.form(ROSE_GOLD, "= 0,-154! 19,-124 0,-98", 1.4, tone=0.2)
            art.flame(WITCHFIRE, "o 0,-123,11,15")
            art.ink("0,-138! 4,-123 0,-108! -4,-123")
    art.form(ROSE_GOLD, "= 0,40! 14,54 38,48! 20,78 0,102!", tone=0.15)
    gem(art, MAGENTA, 0, 70, 12)


def exquisite_pain(art: Relief) -> None:
    stem = "0,10,13 -12,52,13 8,80,11 -2,104,8"
    spikes(art, BONE, "-10,44,32 -4,70,30 4,92,24", 3, 80)
    spikes(art, BONE, "-8,50,32 6,78,30", 2, -80)
    art.form(TEAL, stem)
    for _ in art.both():
        art.form(TEAL, "10,10! 50,-6 96,22! 70,22! 68,36! 48,28! 40,40!", depth=0.5)
    with art.at(0, -30):
        for scale, start, tone in (1, 0, 0.22), (0.7, 36, 0.32), (0.42, 10, 0.4):
            for turn in range(start, start + 360, 72):
                with art.at(0, 0, turn, scale):
                    art.form(MAGENTA, "= 0,-70! 12,-62 28,-58 33,-40 20,-16 0,-4", 1.6, 0.6, tone)
        art.ink("o 0,0,7")
    drop(art, MAGENTA, 52, 80, 11)


def one_more_cup(art: Relief) -> None:
    art.form(ROSE_GOLD, "= 0,0 10,10 7,62 18,80 50,94! 0,98", tone=0.12)
    art.form(ROSE_GOLD, "o 0,46,17,11", tone=0.2)
    art.flame(WITCHFIRE, "-20,-56,14 -30,-78,10 -16,-102,0 | 14,-56,18 24,-80,12 10,-104,0")
    art.form(ROSE_GOLD, "= 0,-56 68,-56! 56,-6 26,22 0,28", hatch=20, tone=0.28)
    art.form(ROSE_GOLD, "o 0,-56,70,15", tone=0.2)
    wine = "o 0,-57,60,10 | -44,-52,20 -46,-24,8 -46,8,13 | 42,-52,18 44,-36,8 44,-22,11"
    art.form(MAGENTA, wine, 1.4, 0.7, 0.2)
    skull(art, 0, -10, 0.85, material=IVORY)
    drop(art, MAGENTA, -48, 50, 10)


def sacred_six(art: Relief) -> None:
    six = "-30,20,4 6,-6,18 48,14,26 46,62,30 0,82,32 -46,52,33 -50,-10,31 -26,-56,28 8,-70,26"
    _serpent(art, six, 6, -70, 6, 1.45)
    gem(art, WITCHFIRE, 0, 38, 14)


def siren_song(art: Relief) -> None:
    art.form(
        BONE,
        "-24,-50,3 -16,60,3 | -8,-50,3 -5,60,3 | 8,-50,3 5,60,3 | 24,-50,3 16,60,3",
        1.2,
        0,
        0.4,
    )
    art.form(ROSE_GOLD, "-62,-52,10 62,-52,10", tone=0.15)
    for _ in art.both():
        spikes(art, BONE, "68,-6,24 70,26,28 46,60,24", 3, -100)
        horn(
            art,
            ROSE_GOLD,
            "0,68,28 50,52,28 68,8,24 46,-42,19 54,-80,14 84,-84,8 90,-62,0",
            9,
            0.15,
        )
    burning_skull(art, 0, 58, 1.05, WITCHFIRE, IVORY)


def craving(art: Relief) -> None:
    art.form(MAGENTA, "= 0,-58! 26,-74 60,-52 98,-36! 66,14 34,44 0,50", tone=0.2, hatch=80)
    art.ink("= 0,-36 30,-44 86,-35! 46,4 0,18")
    spikes(art, BONE, "-26,-41,18 0,-37,18 26,-41,18", 5, 90)
    tongue = "0,0,36 10,32,28 -8,60,19 2,78,13 | 2,78,11 -12,100,0 | 2,78,11 24,96,0"
    art.form(LILAC, tongue, tone=0.15)
    art.cut("0,-6 9,30 -7,60", 3)
    for _ in art.both():
        art.form(BONE, "46,-36,19 46,-6,13 36,30,0", tone=0.2)


def rapture(art: Relief) -> None:
    rays(art, ROSE_GOLD, 50, 52, 14)
    for _ in art.both():
        horn(art, IRON, "24,-40,24 56,-62,17 50,-100,0", 4, 0.25)
    with art.at(0, 8, 0, 1.12):
        _face(art, LILAC, 16)


def courtesan(art: Relief) -> None:
    for _ in art.both():
        tresses(art, IRON, "20,-50 58,-20 66,30 90,84", "10,-40 40,0 42,50 44,98", 3, 26, 0.2)
    with art.at(0, 16):
        _face(art, IVORY, 0)
    tiara = "= 0,-102! 12,-58! 34,-86! 34,-50! 66,-66! 48,-20! 24,-30 0,-16!"
    art.form(ROSE_GOLD, tiara, tone=0.15, depth=0.7)
    gem(art, MAGENTA, 0, -44, 13)


def brief_candle(art: Relief) -> None:
    burning_skull(art, 0, 42, 1.55, WITCHFIRE, LILAC)
    wax = "-24,-34! 24,-40! 26,0 38,14 34,28 24,14 14,22 6,10 -8,14 -20,10 -32,34 -38,14 -26,-2"
    art.form(IVORY, wax, tone=0.2, depth=0.7)
    art.cut("-12,-32 -12,-12 -6,-10! -4,-32 | 12,-36 14,-8", 2.6)
    art.flame(FIRE, "0,-38 -20,-52 -14,-76 6,-104! 8,-82 20,-58", 2)
    art.ink("0,-34,5 2,-54,3")
    art.glow(0, -62, 44, FIRE[2])


def avarice(art: Relief) -> None:
    for x, y, count in (-62, 84, 3), (62, 84, 4):
        coins(art, x, y, count)
    coin(art, 0, -38, 50)
    talons(art, LILAC, 0, 76, 2.1)
    art.form(ROSE_GOLD, "=# 0,74 26,70 30,104 0,104", tone=0.15)
    gem(art, TEAL, 0, 88, 11)


def hall_of_mirrors(art: Relief) -> None:
    for x, y, turn, scale in (-62, 16, -10, 0.7), (62, 16, 10, 0.7), (0, 2, 0, 1):
        with art.at(x, y, turn, scale):
            plate(art, ICE, "= 0,-98! 34,-68 46,-24! 46,88! 0,88!", ROSE_GOLD, 10 * scale)
            with art.at(0, 14, 0, 0.66):
                _face(art, VIOLET, 0)
                for _ in art.both():
                    slit(art, 22, -8, 13, FIRE)


def encore(art: Relief) -> None:
    art.form(WOOD, "=# 0,74 110,74 110,110 0,110", depth=0.2, tone=0.3)
    for _ in art.both():
        art.form(MAGENTA, "10,-110! 110,-110! 110,90! 66,90! 84,26! 40,-24", tone=0.1)
        folds(art, "36,-100 54,-30 88,22 | 70,-100 78,-30 94,20 | 92,34 84,86", 14)
        art.form(BRASS, "80,28,11 108,22,11", tone=0.2)
    with art.at(0, 18, -10, 0.8):
        _face(art, IVORY, 14)
        for _ in art.both():
            art.ink("7,-6! 22,-20 38,-12! 22,-2")


def second_skin(art: Relief) -> None:
    with art.at(-34, 16, -20, 1.12):
        art.form(IVORY, "= 0,-62 34,-52 46,-14 38,26 18,58 0,72!", depth=0.6, tone=0.15)
        art.cut("-6,-62 -16,-44! -6,-34! -14,-22", 3.6)
        for _ in art.both():
            art.ink("8,-8! 22,-18 36,-4! 20,0")
        art.ink("o 0,40,11,7")
    spine = "-4,96,12 50,80,28 74,36,32 62,-14,30"
    art.form(LILAC, spine, tone=0.16)
    scales(art, spine, 12)
    with art.at(48, -54, flip=True):
        _serpent(art, "-14,40,30 -6,0,28", 0, -4, 8, 1.45)
