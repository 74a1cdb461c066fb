"""The offerings: things small enough to carry. Each function is named for its offering."""

from anatomy import folds, horn, slit
from palette import (
    ASH,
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
    MOSS,
    NIGHT,
    ROSE_GOLD,
    RUST,
    SORE,
    STEEL,
    TEAL,
    VIOLET,
    WITCHFIRE,
    WOOD,
)
from props import chain, eye, flames, fungus, plate, skull, studs
from relics import card, coin, dagger, dove, drop, gem, set_eye
from relief import Relief
from shapes import strokes


def blood_chalice(art: Relief) -> None:
    art.form(BRASS, "= 0,10! 11,10! 10,60 52,92! 0,96", tone=0.12)
    art.form(BRASS, "o 0,50,21,12", tone=0.2)
    art.form(BRASS, "= 0,-58! 62,-58! 54,-4 24,28 0,32", tone=0.15)
    art.form(
        BLOOD, "o 0,-58,60,15 | -40,-54,18 -42,-24,8 -42,-12,13 | 42,-54,15 42,-32,9", tone=0.3
    )
    skull(art, 0, -6, 0.8)
    drop(art, BLOOD, 0, -86, 11)


def war_horn(art: Relief) -> None:
    chain(art, "-64,40 -20,86 50,50", 7, 9, STEEL)
    horn(art, BONE, "-88,-4,11 -62,44,24 0,52,42 44,6,54 46,-36,62", 5, 0.2)
    art.form(BRASS, "-88,-6,19 -82,10,19 | -14,32,12 -18,72,12", tone=0.2)
    art.form(BRASS, "o 42,-50,46,26,-8", tone=0.2)
    art.ink("o 42,-52,35,16,-8")


def gladiators_purse(art: Relief) -> None:
    dagger(art, 40, -46, 32, 0.8, BRASS)
    art.form(RUST, "=# 0,-30 20,-30 40,-72 14,-62 0,-76", tone=0.25)
    art.form(RUST, "= 0,-36 22,-32! 62,14 70,62 44,90 0,94", tone=0.2, hatch=60)
    folds(art, "-12,-26 -36,6 -46,36 | 14,-26 36,4 46,30", 12)
    art.form(BONE, "-26,-32,11 26,-32,11 | -20,-30,7 -48,-30,7 -62,-10,6", tone=0.2)
    skull(art, 0, 38, 0.95, material=BRASS)
    coin(art, 68, 76, 22)
    coin(art, -68, 78, 20)


def bitter_draught(art: Relief) -> None:
    art.form(WOOD, "=# 0,-98 19,-98 15,-62 0,-62", tone=0.35)
    art.form(STEEL, "= 0,-70! 20,-70! 18,-34 56,-6 68,42 44,86 0,94", tone=0.15)
    art.form(BILE, "= 0,6 46,2! 58,42 38,78 0,85", 1, tone=-0.1, cast=0)
    art.form(RUST, "-24,-66,13 24,-66,13", tone=0.2)
    skull(art, 0, 44, 0.95, material=MOSS)


def clogged_hourglass(art: Relief) -> None:
    with art.at(0, 4, 20):
        art.form(STEEL, "= 0,-70! 42,-70! 36,-30 9,0 36,30 42,70! 0,70!", tone=0.25, depth=0.6)
        art.tint(RUST, "# -50,-48 50,-70 50,0 -50,0")
        art.form(WOOD, "-50,-76,17 50,-76,17 | -50,76,17 50,76,17", tone=0.35)
        art.form(BILE, "o -12,2,22,15 | o 16,-2,22,16 | 4,6,16 10,28,6 14,44,13", tone=-0.05)
    fungus(art, 26, 6, 1.3, 70)
    fungus(art, -24, -2, 1.1, -60)


def fat_tick(art: Relief) -> None:
    for _ in art.both():
        legs = """20,-44,11 48,-62,9 44,-92,0 | 30,-34,11 72,-44,9 88,-20,0
            | 40,-14,11 82,2,9 94,36,0 | 50,24,11 82,56,9 78,92,0"""
        art.each(RUST, legs, tone=0.25)
        art.form(BONE, "10,-62,11 15,-80,8 4,-96,0", 1.6, tone=0.2)
    art.form(SORE, "= 0,-44 40,-30 62,20 48,72 0,94", tone=0.22, hatch=10)
    folds(art, "-26,14 -32,44 -20,70 | 26,14 32,44 20,70 | 0,24 0,76", 12)
    art.form(IRON, "= 0,-70 18,-62 30,-32 18,-6 0,2", tone=0.35)
    for _ in art.both():
        slit(art, 12, -44, 7, BILE)


def velvet_glove(art: Relief) -> None:
    with art.at(0, 0, 8):
        fingers = """-28,-10,22 -40,-68,15 | -8,-14,22 -12,-88,16 | 12,-14,22 16,-82,16
            | 30,-4,20 42,-56,14 | -20,26,28 -52,10,20 -68,-12,15"""
        art.form(MAGENTA, f"{fingers} | -38,-20! 40,-16! 34,30 24,56! -24,56! -36,24", tone=0.2)
        art.cut("-16,-8 -12,26 | 2,-10 2,28 | 20,-6 15,26", 3.4)
        art.form(IVORY, "=# 0,52 28,52 52,88 32,82 22,96 10,86 0,98", tone=0.25, depth=0.5)
        art.form(ROSE_GOLD, "-28,52,11 28,52,11", tone=0.2)
        gem(art, TEAL, 15, -38, 12)


def musk(art: Relief) -> None:
    art.flame(WITCHFIRE, "-14,-40! -50,-36 -84,-54 -72,-84 -58,-70 -46,-90 -30,-66")
    art.form(ROSE_GOLD, "0,-44,8 40,-50,8 58,-34,8", tone=0.2)
    art.form(MAGENTA, "o 68,-16,21,27,-20 | 74,10,6 80,52,17", tone=0.2)
    art.form(ROSE_GOLD, "=# 0,-60 15,-50 11,-14 0,-14 | =# 0,76 24,76 38,96 0,96", tone=0.2)
    art.form(LILAC, "=# 0,-18 26,-18 60,26 28,80 0,80", depth=0, tone=0.25)
    art.shade("# 10,-20 70,-20 70,90 10,90 24,26", 0.3, 0)
    art.cut("-60,26 60,26 | -10,-18 -24,26! -10,80 | 10,-18 24,26! 10,80", 3)


def open_invitation(art: Relief) -> None:
    with art.at(0, 10, -8):
        art.form(IVORY, "=# 0,-92 80,-22 80,70 0,70", depth=0, tone=-0.1)
        plate(art, VIOLET, "=# 0,-56 56,-56 56,40 0,40", BRASS, 5)
        art.form(BRASS, strokes("-34,-34 34,-34 | -24,-16 24,-16", 7), 0, tone=0.3, cast=0)
        art.form(IVORY, "=# 0,26 80,-22 80,70 0,70", depth=0.2, tone=0.3)
        art.cut("-80,70 0,26 | 80,70 0,26", 3)
        art.form(MAGENTA, "# -16,30 -30,88 -14,80 -4,90 0,40 16,88 32,80 14,30", tone=0.1)
        art.form(MAGENTA, "o 0,26,28", depth=0.5, tone=0.2)
        skull(art, 0, 26, 0.6, material=ROSE_GOLD)


def scrying_bowl(art: Relief) -> None:
    flames(art, ICE, 0, 14, 1.1)
    art.form(BRASS, "=# 0,60 22,60 46,94 0,94", tone=0.1)
    art.form(BRASS, "= 0,10! 90,10! 68,54 0,76", tone=0.12)
    art.form(AZURE, "o 0,10,84,17", depth=0.1, tone=0.35)
    art.cut("-50,8 0,18 50,8", 3)
    studs(art, "-52,42 0,54 52,42", 5, 6, TEAL)
    eye(art, 0, -26, 40, 0, FIRE)


def blue_feather(art: Relief) -> None:
    with art.at(0, 4, 30, 1.08):
        vane = """= 0,-110! 26,-78 40,-36! 26,-26! 43,-20! 40,14! 24,18! 36,30! 20,56 0,66!"""
        art.form(ICE, vane, depth=0.5, tone=0.1)
        art.shade("# 0,-112 50,-112 50,70 0,70", 0.25, 0)
        for _ in art.both():
            art.cut("0,4 26,-26 | 0,38 24,18", 3)
        art.form(BONE, "0,-40,4 0,60,9 0,104,3", 1.6, tone=0.3)
        set_eye(art, 0, -48, 20, FIRE, 90)


def sleeved_ace(art: Relief) -> None:
    with art.at(-34, 44, 40):
        art.form(NIGHT, "o 0,-10,56,20", tone=-0.1)
    with art.at(22, -24, 32, 0.82):
        card(art, BRASS)
        gem(art, BLOOD, 0, -6, 32)
    with art.at(-34, 44, 40):
        art.form(MAGENTA, "= 0,8 58,-8! 34,44 30,110! 0,110", tone=0.15, hatch=70)
        folds(art, "-26,16 -14,50 -12,90 | 24,16 12,56", 12)
        art.form(IVORY, "=# 0,-14 14,-6 28,-20 40,-12 60,-28 56,4 0,18", depth=0.4, tone=0.3)
        studs(art, "-20,34 20,34", 2, 6)


def incense(art: Relief) -> None:
    for smoke in (
        "-28,10,10 -52,-18,20 -36,-46,15 -50,-72,0",
        "28,10,10 50,-18,20 36,-44,15 48,-72,0",
        "0,0,12 -10,-36,24 10,-66,18 0,-102,0",
    ):
        art.form(ASH, smoke, 1.6, tone=0.35, depth=0.5)
    for _ in art.both():
        art.form(BRASS, "30,62,16 50,80,11 44,98,8 | 54,34,8 80,26,8 76,52,7 52,56,7", tone=0.1)
    art.form(BRASS, "= 0,-4 38,6 60,38 40,72 0,80", tone=0.15)
    art.cut("-60,40 0,46 60,40", 5)
    for x in -28, 0, 28:
        art.flame(FIRE, f"o {x},{22 + abs(x) / 9},7,11", 2)


def doves_tear(art: Relief) -> None:
    dove(art, 0, -6, 1.05)
    drop(art, ICE, 44, 74, 20)
