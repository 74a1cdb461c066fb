"""Khorne's icons. Each function is named for its boon."""

from anatomy import folds, horn, slit, spikes
from palette import BLOOD, BONE, BRASS, FIRE, HORN, IRON, SOOT, STEEL, WINE, WOOD
from portraits.skarbrand import _head as roaring_head
from props import axe, chain, flames, plate, skull, studs
from relics import anvil, burning_skull, dagger, drop, hammer, rays
from relief import Relief
from shapes import strokes


def power(art: Relief) -> None:
    art.flame(FIRE, "=# 0,-104 18,-60 70,-74 62,-30 104,-6 70,20 84,62 44,62 0,104")
    with art.at(0, 2, 0, 0.76):
        roaring_head(art)


def skull_tally(art: Relief) -> None:
    burning_skull(art, 0, -8, 2.6, FIRE)
    tally = "-27,-76 -30,-36 | -9,-80 -11,-38 | 9,-80 8,-38 | 27,-76 27,-36 | -44,-44 44,-70"
    art.form(BLOOD, strokes(tally, 8), 0.8, 0, cast=0)


def chainaxe(art: Relief) -> None:
    with art.at(-14, -28, 24):
        art.form(IRON, "0,-50,16 0,126,16", tone=0.2)
        art.cut("-9,76 9,82 | -9,88 9,94 | -9,100 9,106", 3)
        art.form(BRASS, "o 0,124,12 | -10,0,36 -38,0,22 -62,16,0", tone=0.1)
        spikes(art, STEEL, "38,-62,24 72,-32,26 80,6,26 70,44,26 42,74,24", 9, -70)
        plate(art, STEEL, "0,-26! 24,-36 34,-66! 72,-34 82,6 70,46 36,78! 26,40 0,26!", IRON, 7)
        plate(art, BRASS, "# -18,-32 18,-32 26,0 18,32 -18,32", BRASS, 1)
        art.cut("-12,-16 14,-16 | -12,0 16,0 | -12,16 14,16", 6)
        skull(art, 48, 4, 0.62, material=BRASS)


def twin_axes(art: Relief) -> None:
    for _ in art.both():
        with art.at(30, -36, 30, 0.9):
            axe(art, 146)


def gore_feast(art: Relief) -> None:
    with art.at(-4, 44, -8):
        art.form(BONE, "-84,0,20 88,0,20 | o -86,-11,13 | o -86,11,13 | o 92,-11,13 | o 92,11,13")
        art.form(
            BLOOD,
            "-62,-10 -40,-40 20,-34 54,-16! 46,-6! 58,2! 46,10! 52,20! 10,38 -44,36",
            tone=0.14,
            hatch=20,
        )
        art.form(BLOOD, "-30,30,16 -28,44,6 -28,54,10", 1.6, tone=0.2)
        folds(art, "-46,12 -10,18 34,8", 12)
    with art.at(-14, -26, -20):
        art.form(WOOD, "40,-30,20 112,-26,23", tone=0.25)
        studs(art, "72,-29 100,-27", 2, 4)
        art.form(
            STEEL,
            "-72,-52! 52,-42! 54,34! 20,42! 12,32! 4,44! -76,40! -68,-4",
            depth=0.25,
            tone=0.2,
        )
        art.tint(IRON, "# -80,-60 60,-50 60,10 -80,16", 0.6)
        art.tint(BLOOD, "-80,20! -58,28 -46,18 -30,30 -10,22 -2,50! -80,50!", 0)
        skull(art, -12, -16, 0.72, material=BRASS)
        art.ink("o -54,-34,6")


def flesh_hound(art: Relief) -> None:
    art.form(WINE, "-70,-10 0,0 -4,110! -110,110!", hatch=60)
    spikes(art, BONE, "-62,20,40 -58,-24,50 -26,-48,46", 5, -105)
    art.form(BRASS, "-86,44,22 -46,64,24 -6,68,22", tone=0.1)
    spikes(art, STEEL, "-78,54,26 -46,70,28 -14,74,26", 3, 90)
    art.ink("# -10,-10 84,-4 64,20 68,52 -10,30")
    art.form(FIRE, "4,18,12 40,24,12 66,20,8 90,32,0", tone=-0.1)
    spikes(art, BONE, "24,36,15 46,46,18 68,56,28", 4)
    art.form(BLOOD, "-36,6 0,24 76,54! 62,70 10,56 -30,42", tone=0.1)
    spikes(art, BONE, "20,6,16 48,2,20 76,0,30", 4, 90)
    head = "-60,-10 -44,-44 0,-54 30,-38! 80,-32 96,-20! 86,2! 40,4 0,14! -20,34 -50,22"
    art.form(BLOOD, head, hatch=30, tone=0.28, depth=0.8)
    folds(art, "38,-34 48,-22 44,-10 | 54,-32 62,-22 60,-12 | -36,-4 -26,14 -8,12", 12)
    art.ink("78,-32! 96,-22! 86,-12")
    with art.at(8, -24, flip=True):
        slit(art, 0, 0, 16, FIRE, -20)
    horn(art, HORN, "-16,-44,24 -44,-70,17 -34,-100,0", 4, 0.2)


def wrath_unbound(art: Relief) -> None:
    for _ in art.both():
        flames(art, FIRE, 36, 50, 1.3)
        chain(art, "36,62 72,66 92,24", 5, 12, STEEL)
    art.form(IRON, "0,0,58 0,110,66", hatch=80, tone=0.25)
    art.form(IRON, "# -50,-52 48,-56 54,0 30,36 -30,36 -52,4", tone=0.25)
    for x, top in (-39, -58), (39, -60), (-13, -70), (13, -68):
        art.form(BRASS, f"# {x - 9},{top} {x * 1.15},{top - 30} {x + 9},{top}", tone=0.2)
        finger = f"# {x - 13},{top + 6} {x},{top - 4} {x + 13},{top + 6} {x + 11},-8 {x - 11},-8"
        art.form(STEEL, finger, depth=0.7, tone=0.15)
        art.cut(f"{x - 14},{top + 24} {x + 14},{top + 24}", 3)
    art.form(STEEL, "# -58,-4 -40,-22 14,-16 20,0 -18,8 -28,30", depth=0.7, tone=0.2)
    plate(art, BRASS, "= 0,44 40,38! 44,76! 0,82", BRASS, 1)
    studs(art, "-24,60 0,63 24,60", 3, 6, IRON)


def bloodlust(art: Relief) -> None:
    for x, scale in (-44, 1.1), (44, 1.1), (0, 1.15):
        flames(art, FIRE, x, 16, scale)
    art.each(WINE, "-22,-10,22 -30,-44,18 -44,-56,16 | 8,-10,26 10,-48,22 32,-60,18", tone=0.35)
    art.form(BLOOD, "-4,-20! -38,-32 -62,0 -44,50 12,98! 50,46 60,-4 32,-32", tone=0.18, hatch=40)
    folds(art, "-4,-20 4,14 -6,44 10,84 | 4,14 28,22 36,46 | -30,-20 -38,6 -28,30", 14)
    art.form(STEEL, "-96,64,0 -50,46,17 -38,42,17", depth=0.5, tone=0.25)
    art.form(STEEL, "34,14,17 70,0,18", depth=0.5, tone=0.25)
    art.form(BRASS, "60,-28,0 70,0,14 82,26,0 | 72,0,12 94,-9,12", tone=0.15)


def blood_tithe(art: Relief) -> None:
    art.form(BRASS, "= 0,50 14,54 16,76 46,94! 0,97", tone=0.05)
    for _ in art.both():
        horn(art, BONE, "56,36,20 86,14,16 82,-36,0", 4)
    art.form(BRASS, "= 0,4 72,4! 58,46 0,70", hatch=10, tone=0.12)
    art.form(BRASS, "o 0,6,74,15", tone=0.2)
    art.form(BLOOD, "o 0,6,64,9 | -42,10,16 -42,28,7 -42,44,11 | 40,10,12 40,30,8", 1.4, 0.5)
    skull(art, 0, 44, 0.66)
    flames(art, FIRE, 0, -2, 1)
    drop(art, BLOOD, 0, -32, 21)


def headsman(art: Relief) -> None:
    with art.at(24, -22, 26, 1.12):
        axe(art, 118)
    with art.at(-34, 26, -14, 1.3):
        burning_skull(art, 0, 0, 1.35, FIRE)
        crown = "=# 0,-82 10,-48 23,-72 26,-44 44,-64 34,-22 0,-26"
        art.form(BRASS, crown, depth=0.6, tone=0.22)
        studs(art, "-22,-32 0,-35 22,-32", 3, 4.5, BLOOD)


def brass_collar(art: Relief) -> None:
    rays(art, STEEL, 62, 40, 10)
    art.form(BRASS, "o 0,0,70", depth=0.7, tone=0.15, hatch=40)
    art.hole("o 0,0,42")
    studs(art, "-44,34 -55,-10 -32,-46 0,-56 32,-46 55,-10 44,34", 7, 5, STEEL)
    skull(art, 0, 56, 1.05)


def first_blood(art: Relief) -> None:
    with art.at(-28, -36, -38, 1.16):
        dagger(art, 0, 0, 0, 1, BRASS)
        art.form(BLOOD, "-17,70! -8,84! 0,68! 8,80! 18,66! 18,78! 0,132!", 1, 0.4, 0.2)
    drop(art, BLOOD, 62, -32, 26)


def red_mist(art: Relief) -> None:
    for _ in art.both():
        art.flame(BLOOD, "30,60,40 76,34,30 84,-4,16 100,-30,0")
        horn(art, BONE, "36,-24,32 74,-42,24 80,-72,14 62,-100,0", 6, 0.1)
    plate(art, STEEL, "= 0,-70! 36,-52 50,-10 46,50! 0,80!", BRASS, 6)
    art.ink("=# 0,4 7,4 9,60 0,60")
    art.form(BRASS, "=# 0,-82 10,-50 6,-14 0,2", tone=0.1)
    for _ in art.both():
        slit(art, 24, -6, 15, FIRE)
    art.flame(BLOOD, "-104,50,0 -60,66,26 -10,62,20 30,44,10 62,46,0")
    art.flame(BLOOD, "104,58,0 62,84,28 0,88,24 -50,94,14 -90,84,0")


def brass_throne(art: Relief) -> None:
    spikes(art, BRASS, "-40,-44,44 0,-56,48 40,-44,44", 5)
    plate(art, WINE, "= 0,-68! 48,-44! 42,40! 0,40", BRASS, 11)
    skull(art, 0, -20, 0.95, material=BRASS)
    art.form(BRASS, "=# 0,76 84,76 92,98 0,98", depth=0.5, tone=0.05)
    art.form(BRASS, "=# 0,46 50,46 50,76 0,76", depth=0.5, tone=0.1)
    art.cut("-24,52 -24,74 | 0,52 0,74 | 24,52 24,74", 6)
    art.form(BLOOD, "= 0,26 40,28 46,46! 0,48", tone=0.15)
    for _ in art.both():
        art.form(BRASS, "# 48,20 74,20 70,76 50,76", tone=0.15)
        skull(art, 62, 12, 0.72)


def last_stand(art: Relief) -> None:
    shield = "= 0,-84! 34,-70 70,-72! 68,0 44,58 0,98!"
    plate(art, STEEL, shield, BRASS, 10)
    art.cut("40,-72 28,-50! 40,-38! 30,-20 | -56,30 -34,34! -28,52", 5)
    skull(art, 0, 0, 1.45, material=BLOOD)
    for x, y, turn in (-34, -34, 222), (40, 14, -28), (-38, 18, 165):
        with art.at(x, y, turn):
            art.ink("o 0,0,7")
            art.form(WOOD, "0,0,6 56,0,6", tone=0.3)
            art.form(BONE, "# 32,0 44,-12 68,-12 58,0 68,12 44,12", 1.8, 0.3, 0.2)
            art.cut("32,0 60,0")


def crimson_rain(art: Relief) -> None:
    cloud = "o -58,-44,34,26 | o -18,-60,38,32 | o 32,-56,34,30 | o 64,-38,28,22 | o 0,-34,70,22"
    art.form(SOOT, cloud, tone=0.3, hatch=10)
    for _ in art.both():
        slit(art, 24, -46, 13, FIRE)
    for x, y, size in (-66, 24, 15), (-34, 72, 18), (0, 28, 19), (36, 76, 16), (66, 26, 15):
        drop(art, BLOOD, x, y, size)
        art.shade(f"o {x},{y},{size * 2}", -0.15)


def juggernaut(art: Relief) -> None:
    art.form(IRON, "-110,-30! -40,-50 10,40 -20,110! -110,110!", tone=0.25, hatch=60)
    spikes(art, STEEL, "-92,-36,34 -56,-54,44 -20,-52,36", 3, -105)
    art.form(BRASS, "-30,40! 30,56 76,62! 66,84! 0,80 -36,64", tone=0.05)
    spikes(art, STEEL, "14,58,14 66,66,18", 4)
    art.form(STEEL, "46,14! 66,-30 62,-98! 92,-40 90,28!", depth=0.6, tone=0.25)
    art.form(STEEL, "14,-14! 26,-36 24,-66! 44,-34 44,6!", depth=0.6, tone=0.2)
    plate(art, BRASS, "# -56,-30 -6,-40 40,-4 92,20 88,48 30,46 -18,58 -56,30", BRASS, 1)
    art.cut("40,-4 30,46", 4)
    art.ink("o 74,30,7,4,20")
    plate(art, BLOOD, "# -76,-38 -40,-44 -26,6 -38,62 -74,52", BRASS, 7)
    studs(art, "-56,-20 -50,8 -56,36", 3, 5)
    with art.at(6, 4, flip=True):
        slit(art, 0, 0, 16, FIRE, 20)


def brass_forge(art: Relief) -> None:
    art.flame(FIRE, "# -14,22 -84,-10 -48,-14 -72,-62 -30,-34 -16,-70 0,-20 40,-10 20,22")
    anvil(art, 4, 22, 1)
    art.form(BRASS, "# -50,6 34,6 42,22 -58,22", depth=0.4, tone=0.3)
    hammer(art, 8, -44, -68, 0.9)


def war_banner(art: Relief) -> None:
    art.form(WOOD, "0,-80,11 0,110,11", tone=0.25)
    flag = "=# 0,-56 64,-56 64,84 46,58 30,78 16,56 0,72"
    plate(art, WINE, flag, BRASS, 7)
    art.form(BRASS, "-74,-60,11 74,-60,11 | =# 0,-106 13,-78 0,-62", tone=0.15)
    for _ in art.both():
        art.form(STEEL, "# 74,-70 100,-60 74,-50", tone=0.2)
        horn(art, BONE, "18,-6,15 40,-18,11 38,-46,0", 3, 0.2)
    skull(art, 0, 10, 1.15)
