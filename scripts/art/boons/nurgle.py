"""Nurgle's icons. Each function is named for its boon."""

from anatomy import boils, folds, horn, scar, slit, spikes
from palette import BILE, BLOOD, BONE, BRASS, FIRE, IRON, MOSS, PALLOR, ROT, RUST, SORE, STEEL, WOOD
from portraits.festus import _head as beaked_head
from props import bell, flames, fly, fungus, plate, skull
from relics import burning_skull, drop, maw, rays
from relief import Relief
from shapes import oval


def power(art: Relief) -> None:
    with art.at(2, 0, -10, 1.12):
        eaten = "# -50,-64 -44,-70 44,-70 50,-64 50,0 14,40 6,66 -50,66"
        art.form(BONE, eaten, depth=0.2, tone=0.22)
        art.trim(RUST, eaten, 5)
        art.tint(ROT, "56,-40! 34,-24 26,4 0,22 -20,26 -56,46! -56,76! 56,76!")
        skull(art, -8, -24, 1.1, material=ROT)
        art.flame(
            BILE,
            """52,-8,8 36,10,14 28,30,14 12,42,15 2,62,15 -46,64,13
            | -30,64,14 -30,82,7 | 34,20,14 40,42,6 42,54,12""",
        )


def cloud_of_flies(art: Relief) -> None:
    for x, y, turn in (-72, -68, -30), (72, -68, 30), (-70, 76, 40), (70, 76, -40):
        fly(art, x, y, 1.1, turn)
    for _ in art.both():
        art.ink("10,-20,7 40,-42,6 38,-80,1 | 10,20,7 44,52,6 36,94,1")
    art.form(IRON, "o 0,36,29,48", tone=0.25)
    art.cut("-28,30 0,38 28,30 | -26,48 0,56 26,48 | -18,64 0,72 18,64", 4)
    for _ in art.both():
        art.form(BONE, "10,-24! 60,-26 100,10 88,36 46,22", depth=0.3, tone=0.22)
        art.cut("14,-20 56,-10 94,16 | 16,-16 50,8 80,32 | 56,-10 60,6 58,16", 2.4)
    art.form(IRON, "o 0,-12,25,27 | 0,-50,22 0,-84,0", tone=0.25)
    skull(art, 0, -8, 0.62)
    for _ in art.both():
        art.form(BLOOD, "o 16,-48,14,17,-20", tone=0.2)


def nurglings(art: Relief) -> None:
    for x, y, scale, skin in (0, -36, 0.74, PALLOR), (-50, 52, 0.74, RUST), (50, 52, 0.74, ROT):
        with art.at(x, y, x / 8, scale):
            for _ in art.both():
                art.form(BONE, "24,-38,20 44,-60,13 36,-90,0", tone=0.1)
            art.form(skin, "= 0,-52 36,-42 52,-10 68,28 48,54 0,60", tone=0.2)
            maw(art, 0, 18, 0.92, 5)
            for _ in art.both():
                slit(art, 23, -20, 14, FIRE, -26)


def bloat(art: Relief) -> None:
    for _ in art.both():
        art.form(ROT, "40,-50,30 80,-34,22 90,4,12 | 40,70,36 56,98,26")
    art.form(ROT, "o 0,-70,29,26", tone=0.15)
    for _ in art.both():
        art.form(BONE, "20,-84,12 38,-90,8 44,-104,0")
        slit(art, 13, -74, 8, FIRE)
    art.form(PALLOR, "= 0,-58 46,-46 80,14 62,74 0,94", hatch=20, tone=0.08)
    boils(art, -34, -20, 16, 4)
    scar(art, "12,-46 32,-28 42,-2", 4)
    maw(art, 0, 32, 1.1, 7)
    art.flame(BILE, "0,44,20 6,66,15 2,84,7 2,96,12")


def sevenfold_pox(art: Relief) -> None:
    seven = "-66,-82! 0,-78 70,-84! 66,-54! 28,10 12,92! -40,92! -18,14 20,-42! -42,-42! -68,-22!"
    art.form(BONE, seven, 3, hatch=60, tone=0.1, depth=0.7)
    for x, y in (-46, -60), (-6, -62), (42, -60), (28, -22), (8, 12), (-6, 44), (-14, 74):
        art.form(SORE, [oval(x, y, 14 - x % 3)], 1.4, tone=0.1)
        art.flame(BILE, [oval(x - 1, y - 2, 6)], 0.8)
    fly(art, 62, 52, 1.4, -30)


def spore_cloud(art: Relief) -> None:
    art.flame(BILE, "= 0,0 52,0! 76,12 78,32! 98,48 88,70! 84,92 60,92! 40,102 0,96")
    art.tint(MOSS, "o -54,36,5 | o -72,58,6 | o -46,70,4 | o 50,32,4 | o 70,52,5 | o 52,72,6", 0)
    art.flame(BILE, "o -80,-52,7 | o 74,-62,8 | o 54,-88,5 | o -60,-80,5")
    art.form(PALLOR, "= 0,-10 20,-10 18,40 30,92! 0,98", tone=0.15, hatch=80)
    art.ink("= 0,52 7,58 8,80! 0,74")
    for _ in art.both():
        art.ink("3,40! 16,28! 14,44")
    art.form(SORE, "o 0,-2,86,20", tone=0.05)
    art.cut("-70,8 -40,-8 | -40,16 -20,-8 | 0,18 0,-8 | 40,16 20,-8 | 70,8 40,-8", 3)
    art.form(RUST, "= 0,-92 34,-78 64,-42 96,-4! 66,-8! 54,0! 34,-12 0,-10", tone=0.2, hatch=20)
    art.tint(BONE, "o -20,-62,13,10 | o 24,-52,10 | o -48,-28,11,8 | o 54,-26,8 | o -2,-30,9,7")


def contagion(art: Relief) -> None:
    with art.at(22, 4, 4, 0.88):
        beaked_head(art)


def fester(art: Relief) -> None:
    art.form(PALLOR, "= 0,104 26,104! 26,66 46,36 46,-20 0,-30", tone=0.15, hatch=70)
    art.each(
        PALLOR,
        """-34,44,30 -66,16,21 -80,-12,15 -94,-26,0 | 36,-8,21 54,-40,17 58,-62,13 52,-82,0
        | 14,-14,22 24,-56,18 24,-80,14 16,-100,0 | -34,-8,22 -48,-48,18 -48,-72,14 -38,-94,0
        | -10,-14,22 -12,-58,19 -12,-84,14 -6,-104,0""",
        tone=0.15,
    )
    art.form(PALLOR, "= 0,70 26,62 44,32 46,-14! 0,-26", 0, 0.6, 0.18, cast=0)
    boils(art, -26, 44, 8, 2)
    art.form(SORE, "-32,10 -22,-16 2,-20 28,-10 32,18 14,38 -16,34", 1.6, tone=0.1)
    art.flame(BILE, "o 0,8,19 | 2,14,20 6,44,8 4,64,13")
    art.form(SORE, "o -48,-46,9 | o 25,-54,8", 1.4, tone=0.2)
    art.each(BONE, "-28,98,14 28,90,14 | -28,78,13 28,86,13", tone=0.1)


def compost(art: Relief) -> None:
    for x, y, scale, turn in (-36, -6, 1.5, -32), (38, -6, 1.3, 34), (2, -14, 1.8, 2):
        fungus(art, x, y, scale, turn)
    burning_skull(art, 0, 30, 1.85, BILE)
    art.form(WOOD, "-108,108! -96,64 -60,60 -30,80 20,82 60,58 96,66 108,108!", hatch=10, tone=0.1)
    horn(art, SORE, "64,84,12 80,56,14 68,32,12 82,12,5", 6, 0.15)


def thick_hide(art: Relief) -> None:
    hide = "= 0,-88 24,-74 76,-90! 66,-46 58,0 68,46 84,86! 30,72 0,98!"
    art.form(RUST, hide, 3, 0.6, 0.1, hatch=40)
    for y, width in (50, 0.8), (20, 0.95), (-12, 1), (-44, 0.9):
        with art.at(0, y, 0, width):
            art.form(PALLOR, "= 0,-26 30,-22 56,-20! 46,10 20,16 0,30!", depth=0.7, tone=0.1)
            art.form(BONE, "=# 0,-22 9,6 0,14", 1.6, tone=0.2)
            for _ in art.both():
                art.form(BONE, "38,-2,15 60,-6,10 78,-22,0", 1.8, tone=0.12)


def lepers_bell(art: Relief) -> None:
    with art.at(8, -62, 12):
        art.form(WOOD, "-62,-16,16 54,-16,18", tone=0.2)
        art.flame(BILE, "-46,116,18 -42,140,6 -40,156,11")
        bell(art, 0, -16, 2.55)
        skull(art, 0, 60, 0.9, material=PALLOR)


def leeches(art: Relief) -> None:
    horn(art, SORE, "88,-84,4 60,-76,20 70,-30,28 82,20,22 66,56,10", 9, 0.2)
    horn(art, SORE, "76,86,6 30,76,30 -34,72,44 -68,26,46 -44,-22,48 -6,-36,54", 13, 0.3)
    with art.at(0, -38):
        art.form(SORE, "o 0,0,50", tone=0.25)
        art.ink("o 0,0,38")
        art.flame(BLOOD, "o 0,0,13", 0)
        rays(art, BONE, -38, 24, 11)
    drop(art, BLOOD, 14, 38, 9)


def grandfathers_love(art: Relief) -> None:
    for _ in art.both():
        antler = "30,-36,20 66,-56,15 84,-96,0 | 52,-50,13 44,-74,9 52,-100,0 | 62,-54,12 100,-50,0"
        art.form(BONE, antler, tone=0.1)
    art.form(ROT, "= 0,34 70,24 88,70 50,98 0,102", tone=0.05)
    art.form(ROT, "= 0,-62 38,-50 56,-10 74,34 52,70 0,82", tone=0.28, hatch=20)
    folds(art, "-26,-44 0,-48 26,-44 | -20,-34 0,-37 20,-34", 10)
    boils(art, 52, 10, 10, 3)
    art.ink("-5,2! -14,10! -4,12! | 5,2! 14,10! 4,12!")
    maw(art, 0, 38, 1.05, 7)
    for _ in art.both():
        slit(art, 26, -14, 14, FIRE, -14)
    art.flame(BILE, "24,62,10 25,80,5 25,92,9")


def rebirth(art: Relief) -> None:
    for _ in art.both():
        art.form(RUST, "6,0! 50,-2 74,28 66,60! 52,54! 44,76! 14,48", depth=0.5, tone=0.2)
        art.form(
            BONE,
            "6,-26! 44,-70 100,-84! 92,-54! 96,-36! 82,-24! 80,-4! 8,8!",
            depth=0.5,
            tone=0.16,
            hatch=-30,
        )
        art.cut("12,-20 50,-62 94,-80 | 12,-6 40,-8 80,-10", 3)
        art.form(RUST, "o 58,-38,19", 1.4, 0.3, 0.1)
        slit(art, 58, -38, 11, BILE, -30)
        art.form(BONE, "6,-50,6 14,-78,8 34,-98,0", 1.6)
    art.flame(BILE, "= 0,50 26,58! 20,70! 38,78! 22,100! 0,102")
    horn(art, ROT, "0,0,32 0,44,30 0,92,0", 6, 0.2)
    skull(art, 0, -28, 1.05)


def slow_decay(art: Relief) -> None:
    art.form(STEEL, "= 0,-74 44,-74! 40,-34 9,0 40,34 44,74! 0,74", depth=0.5, tone=0.2)
    art.flame(BILE, "= 0,-42 33,-44! 24,-24 4,-4 3,34! 30,52 38,72! 0,72", 1)
    skull(art, 0, 52, 0.62)
    for _ in art.both():
        horn(art, BONE, "58,-76,13 60,0,9 58,76,13", 3)
    for y in -82, 82:
        plate(art, RUST, f"=# 0,{y - 10} 74,{y - 10} 70,{y + 10} 0,{y + 10}", BRASS, 2)
    fungus(art, 64, 20, 0.85, 56)
    fungus(art, -64, -14, 0.75, -56)


def garden(art: Relief) -> None:
    art.form(ROT, "0,100,16 -10,50,13 0,0,13 | -6,84,9 -50,60,8 -62,24,7 | 0,88,9 52,64,8 64,30,7")
    art.form(WOOD, "= 0,78 50,84 92,110! 0,110", tone=0.25)
    for x, y, turn, scale in (-64, 22, -20, 0.52), (66, 28, 22, 0.48), (0, -34, 0, 1):
        with art.at(x, y, turn, scale):
            for heading in range(0, 360, 60):
                with art.at(0, 0, heading):
                    art.form(SORE, "= 0,-68! 16,-54 22,-36 0,-10!", tone=0.25, depth=0.6)
            art.form(PALLOR, "o 0,0,32", tone=0.2)
            art.flame(BILE, "o 0,0,22")
            art.ink("0,-20! 6,0 0,20! -6,0")


def lethargy(art: Relief) -> None:
    art.form(ROT, "52,-4,12 48,-44,8 68,-62,7 80,-48,0 | 70,-4,12 86,-26,8 100,-8,0", tone=0.2)
    slug = "-102,84! -50,58 20,48 36,6 62,-12 88,6 86,56 70,84 0,88"
    art.form(ROT, slug, tone=0.15, hatch=70)
    slit(art, 68, 8, 8, FIRE, 14)
    art.form(BILE, "76,40,10 78,66,5 78,78,10", 1.4)
    art.cut("50,46 66,34 90,38", 6)
    art.form(RUST, "o -26,2,64,66", tone=0.2, hatch=30)
    art.cut("30,36 -20,52 -66,20 -58,-32 -12,-44 16,-10 -6,24 -38,12 -32,-14 -16,-4", 8)
    spikes(art, BONE, "-84,-22,20 -50,-58,28 0,-58,24", 4)


def maggots(art: Relief) -> None:
    art.form(WOOD, "0,-44,9 4,-70,8 18,-88,9", tone=0.3)
    art.form(RUST, "= 0,-42! 34,-58 72,-30 72,30 36,82 0,78!", tone=0.15, hatch=40)
    art.tint(MOSS, "30,-70 90,-40 90,50 50,30 56,-4 30,-20", 0)
    for hole, spine in (
        ("o -28,-4,19", "-28,-2,24 -42,-30,26 -68,-50,22 -88,-40,12"),
        ("o 30,16,20", "30,16,25 48,-8,27 76,-10,23 88,16,12"),
        ("o -12,50,17", "-12,50,21 -40,54,23 -62,74,20 -84,72,11"),
    ):
        art.ink(hole)
        horn(art, BONE, spine, 5, 0.3)


def cauldron(art: Relief) -> None:
    flames(art, BILE, 0, -14, 0.85)
    art.form(BONE, "30,-10,12 62,-70,11 | o 56,-78,9 | o 71,-71,9", tone=0.2)
    art.form(BILE, "o -50,-52,13 | o -64,-82,8", tone=0.1)
    for _ in art.both():
        art.form(IRON, "40,60,24 60,96,11 | 66,4,9 94,8,9 92,36,9 72,40,9", tone=0.3)
    art.form(IRON, "= 0,-10 62,-10! 78,34 50,76 0,86", tone=0.3, hatch=20)
    art.form(RUST, "-70,-10,18 0,-4,18 70,-10,18", tone=0.2)
    art.form(BILE, "-56,-20,12 0,-16,16 54,-20,12 | -36,-16,18 -38,12,8 -38,26,13", 1.8)
    skull(art, 8, 42, 0.85, material=PALLOR)
