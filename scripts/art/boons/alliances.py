"""The boons that join two gods. Each function is named for its boon."""

from anatomy import boils, talons
from palette import (
    AZURE,
    BILE,
    BLOOD,
    BONE,
    BRASS,
    FIRE,
    ICE,
    IVORY,
    MAGENTA,
    PALLOR,
    ROSE_GOLD,
    ROT,
    SOOT,
    STEEL,
    TEAL,
    VIOLET,
    WITCHFIRE,
    WOOD,
)
from props import flames, fly, plate, skull
from relics import drop, gem, set_eye
from relief import Relief


def gangrene(art: Relief) -> None:
    art.form(BLOOD, "-6,110,56 -4,50,46", tone=0.15)
    talons(art, ROT, -4, 50, 2.4)
    art.tint(SOOT, "-110,-110! 110,-110! 110,-30! 60,-22 30,-44 -20,-30 -60,-44 -110,-20!", 0)
    boils(art, -2, 4, 20, 4)
    for y, turn in (78, 8), (56, -10):
        with art.at(-4, y, turn):
            art.form(BONE, "=# 0,-11 32,-11 32,11 0,11", depth=0.4, tone=0.2)
    art.form(BONE, "# 24,50 62,56 76,84 56,74 24,66", depth=0.4, tone=0.15)


def warp_axe(art: Relief) -> None:
    flames(art, ICE, 0, 20, 1.2)
    art.form(WOOD, "0,-60,14 0,104,14", tone=0.3)
    for _ in art.both():
        blade = "8,-34! 36,-44 50,-84! 88,-50 94,-10 82,26 52,50! 38,14 8,4!"
        art.form(STEEL, blade, depth=0.3, tone=0.25)
        art.tint(AZURE, "0,-40! 48,-62! 70,-38 74,-12 66,12 48,28! 0,10!")
    set_eye(art, 0, -16, 30, FIRE)
    art.form(BRASS, "=# 0,76 14,88 0,106", tone=0.2)


def sweet_rot(art: Relief) -> None:
    art.form(WOOD, "0,-50,10 2,-78,9 -30,-88,9", tone=0.3)
    art.form(ROT, "4,-66! 30,-96 44,-84! 84,-84! 66,-64! 70,-44! 34,-48", tone=0.2)
    rows = (-40, (-40, 0, 40)), (-6, (-58, 56, -20, 20)), (30, (-38, 38, 0)), (62, (-18, 18))
    for y, row in reversed(rows):
        for x in row:
            art.form(ROT if x + y > 30 else MAGENTA, f"o {x},{y},23", tone=0.15)
    drop(art, BILE, 58, 76, 13)
    fly(art, -64, 62, 1.4, 30)


def blood_wine(art: Relief) -> None:
    with art.at(-22, -30, 112):
        art.form(VIOLET, "= 0,-68! 14,-68! 13,-36 40,-4 38,44 22,66! 0,66!", tone=0.3)
        art.form(ROSE_GOLD, "=# 0,-76 20,-76 17,-60 0,-60 | =# 0,62 28,62 30,76 0,76", tone=0.2)
        skull(art, 0, 22, 0.8, -112, ROSE_GOLD)
    art.form(BLOOD, "48,-2,15 58,16,13 56,50,12", tone=0.3)
    with art.at(44, 46):
        art.form(BRASS, "= 0,0! 44,0! 30,26 7,36! 7,46! 26,56! 0,56!", tone=0.2)
        art.form(BLOOD, "o 0,0,40,7", 1.6, tone=0.3)


def masquerade(art: Relief) -> None:
    for material, heading, length in (AZURE, -130, 100), (TEAL, -50, 100), (MAGENTA, -90, 104):
        with art.at(0, 0, heading, length / 100):
            art.form(material, "0,0! 50,-22 84,-14 104,6! 70,20 36,16", tone=0.2, depth=0.5)
            art.cut("10,0 56,-2 94,4", 3)
    art.form(ROSE_GOLD, "64,40,8 76,104,8", tone=0.2)
    plate(art, IVORY, "= 0,-6! 40,-16 98,-28! 84,26 50,56 18,44 0,62!", BRASS, 7)
    for _ in art.both():
        art.ink("16,26! 38,8 70,6! 50,32")
    gem(art, ICE, 0, -2, 16)


def fever_dream(art: Relief) -> None:
    for material, x, scale in (BILE, -54, 0.95), (BILE, 54, 0.95), (WITCHFIRE, 0, 1.05):
        flames(art, material, x, 10 + abs(x) / 2, scale)
    skull(art, 0, 30, 2.1, material=PALLOR)
    for _ in art.both():
        art.ink("o 26,28,21")
        art.form(BILE, "26,28,5 32,25,5 29,37,5 17,32,5 20,17,5 37,16,4 42,32,0", 0, 0, 0.3, cast=0)
