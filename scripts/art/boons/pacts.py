"""The gifts of the pacts. Each function is named for what its pact is of."""

from anatomy import horn, slit, spikes
from palette import (
    BILE,
    BONE,
    BRASS,
    FIRE,
    ICE,
    IRON,
    LILAC,
    MAGENTA,
    NIGHT,
    ROSE_GOLD,
    ROT,
    RUST,
    SORE,
    STEEL,
    TEAL,
    WITCHFIRE,
    WOOD,
)
from props import eye, fungus, plate, skull
from relics import gem, maw
from relief import Relief


def fury(art: Relief) -> None:
    art.flame(FIRE, "= 0,-108! 16,-66! 48,-92! 52,-46! 90,-56! 76,-6 84,30 44,76 0,84")
    for _ in art.both():
        with art.at(0, 0, 40):
            art.form(STEEL, "=# 0,-108 16,-82 13,48 0,48", depth=0, tone=0.25)
            art.shade("# 0,-110 20,-110 20,50 0,50", 0.3, 0)
            art.form(IRON, "0,50,13 0,90,13", tone=0.3)
            art.form(BRASS, "-28,52,12 28,52,12 | o 0,94,11", tone=0.15)


def brass(art: Relief) -> None:
    for _ in art.both():
        spikes(art, STEEL, "52,-66,30 82,-48,30", 2)
    plate(art, BRASS, "= 0,-52 24,-70! 60,-56 58,10 42,50 52,80! 0,96!", BRASS, 1)
    art.swell("o -26,-18,26,24 | o 26,-18,26,24", 0.6)
    art.cut("0,-48 0,50 | -52,0 -24,12 0,2 | 52,0 24,12 0,2 | -42,52 0,62 42,52 | -26,32 26,32", 4)
    for _ in art.both():
        plate(art, IRON, "36,-66! 76,-60 98,-14! 58,-18!", BRASS, 6)


def skulls(art: Relief) -> None:
    for x, y, turn in (-54, 38, -12), (54, 38, 12), (0, 52, 0), (-30, -10, -8), (30, -10, 8):
        skull(art, x, y, 1.2, turn)
    skull(art, 0, -58, 1.25, material=BRASS)


def endurance(art: Relief) -> None:
    for _ in art.both():
        art.form(
            WOOD,
            """10,-10,30 46,-42,18 58,-86,0 | 42,-38,14 76,-40,10 98,-22,0
            | 4,-20,24 16,-64,13 6,-102,0 | 12,52,30 48,72,16 78,70,0 | 6,60,22 24,100,0""",
            tone=0.4,
        )
    art.form(WOOD, "= 0,-40 34,-30 32,24 42,70 0,78", tone=0.4, hatch=90)
    for _ in art.both():
        slit(art, 16, -2, 11, BILE)
    maw(art, 0, 34, 0.48, 4)


def rebirth(art: Relief) -> None:
    art.form(BONE, "= 0,-22 56,-20! 66,30 0,60", tone=-0.2)
    for _ in art.both():
        art.form(WOOD, "16,-44,12 34,-72,9 30,-102,0 | 32,-66,8 58,-74,6 68,-94,0", tone=0.4)
    art.form(ROT, "= 0,-60 32,-48 44,-10 40,40 0,44", tone=0.2)
    for _ in art.both():
        slit(art, 20, -22, 11, FIRE)
    art.form(BONE, "= 0,26! 16,2! 32,20! 60,-10! 68,38 46,84 0,98", tone=0.22)
    art.cut("-32,20 -20,44! -34,58 | 32,20 40,46! 26,60! 32,74", 4)


def plenty(art: Relief) -> None:
    horn(art, RUST, "-44,-92,0 -78,-56,20 -66,-4,48 -8,26,84", 6, 0.25)
    art.form(BRASS, "o 16,30,40,56,20", tone=0.15)
    art.ink("o 18,30,31,46,20")
    fungus(art, 34, 10, 1.7, 30)
    for material, x, y, size in (SORE, 14, 34, 23), (BILE, 62, 34, 23), (ROT, 8, 72, 20):
        art.form(material, f"o {x},{y},{size}", tone=0.1)
    skull(art, 46, 66, 0.75, 20)


def gold(art: Relief) -> None:
    for x, y in (-46, 50), (46, 50), (0, 6):
        with art.at(x, y):
            art.form(BRASS, "=# 0,-24 32,-24 45,22 0,22", depth=0.1, tone=0.15)
            art.shade("# -40,-26 40,-26 36,-10 -36,-10", -0.35, 0)
            art.cut("-36,-10 36,-10 | -14,7 14,7", 3)
    gem(art, MAGENTA, 0, -58, 28)
    gem(art, TEAL, -56, -22, 15)
    gem(art, TEAL, 56, -22, 15)


def appetite(art: Relief) -> None:
    art.form(MAGENTA, "o 0,0,88,84", tone=0.15)
    art.ink("o 0,0,68,64")
    art.form(SORE, "0,20,34 6,52,40 18,88,0", tone=0.3)
    spikes(art, BONE, "-56,-32,34 -30,-56,46 0,-64,36 30,-56,46 56,-32,34", 7, 90)
    for _ in art.both():
        spikes(art, BONE, "32,54,36 60,24,30", 2)


def perfection(art: Relief) -> None:
    for heading in range(-160, -10, 28):
        with art.at(0, 56, heading + 90):
            art.form(ROSE_GOLD, "= 0,-142! 21,-118 0,0!", depth=0.6, tone=0.1, cast=0.2)
    art.form(MAGENTA, "= 0,40 84,36! 56,74 0,88", tone=0.15)
    art.form(LILAC, "o 0,10,42", tone=0.35)


def sight(art: Relief) -> None:
    art.form(BRASS, "=# 0,-104 94,60 0,60", depth=0.2, tone=0.2)
    art.tint(NIGHT, "=# 0,-72 66,44 0,44")
    eye(art, 0, 8, 48, 0, FIRE)
    spikes(art, BRASS, "-40,64,24 0,64,36 40,64,24", 3, 90)


def change(art: Relief) -> None:
    for material, turn in (WITCHFIRE, 0), (ICE, 120), (FIRE, 240):
        with art.at(0, 0, turn):
            art.flame(material, "0,0! -34,-24 -30,-70 14,-96 76,-68! 30,-66! 44,-46! 8,-44", 2.4)
    art.form(BRASS, "o 0,0,20", tone=0.2)
    art.ink("0,-15! 5,0 0,15! -5,0")


def fate(art: Relief) -> None:
    for turn in range(0, 360, 45):
        with art.at(0, 0, turn):
            art.form(BRASS, "=# 0,-106 11,-80 0,-70", tone=0.2)
    art.form(BRASS, "o 0,0,80", depth=0.4, tone=0.2)
    for number, turn in enumerate(range(0, 360, 45)):
        with art.at(0, 0, turn):
            art.tint(BONE if number % 2 else MAGENTA, "0,0! -25,-60! 0,-65 25,-60!", 2)
    art.form(BRASS, "o 0,0,24", tone=0.2)
    gem(art, ICE, 0, 0, 13)
