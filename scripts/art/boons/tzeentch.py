"""Tzeentch's icons. Each function is named for its boon."""

from itertools import pairwise

from anatomy import feather, fist, horn, slit, spikes, talons
from palette import (
    ASH,
    AZURE,
    BLOOD,
    BONE,
    BRASS,
    FIRE,
    ICE,
    IVORY,
    MAGENTA,
    NIGHT,
    ROT,
    STEEL,
    TEAL,
    WINE,
    WITCHFIRE,
)
from portraits.kairos import _head as vulture_head
from props import eye, flames, plate, skull, studs
from relics import burning_skull, card, gem, maw, rays, set_eye
from relief import Relief
from shapes import oval, polar, strokes


def power(art: Relief) -> None:
    with art.at(0, 0, 14, 0.82):
        card(art, BRASS)
        set_eye(art, 0, 0, 38, FIRE, 90)
    for turn in 0, 180:
        with art.at(0, 0, turn):
            art.flame(
                WITCHFIRE,
                "-72,46,0 -84,-4,15 -64,-54,19 -24,-80,18 | # -36,-102 20,-84 -20,-52",
                2.4,
            )


def third_eye(art: Relief) -> None:
    rays(art, BRASS, 50, 50, 12, -4)
    burning_skull(art, 0, 4, 2.3, ICE)
    set_eye(art, 0, -42, 26, WITCHFIRE, 90)


def augury(art: Relief) -> None:
    art.form(BRASS, "= 0,50 24,56 24,76 58,96! 0,100", tone=0.05)
    art.flame(ICE, "o 0,-22,70", 3)
    art.cut("-56,-34 -44,-64 -16,-80", 4)
    set_eye(art, 0, -24, 36, WITCHFIRE)
    for _ in art.both():
        horn(art, BRASS, "10,64,22 54,48,19 76,8,13 66,-28,0", 5, 0.1)
    art.form(BRASS, "0,68,22 0,44,16 0,16,0", tone=0.15)


def warpfire(art: Relief) -> None:
    for _ in art.both():
        flames(art, ICE, 54, 84, 1.35)
    flames(art, WITCHFIRE, 0, 98, 1.95)
    burning_skull(art, 0, 36, 1.4, WITCHFIRE, STEEL)


def just_as_planned(art: Relief) -> None:
    with art.at(-6, 0):
        for x, y, heading in (-14, -54, 236), (-26, -36, 208), (-34, -12, 190), (-36, 14, 176):
            feather(art, BRASS, x, y, 48, heading)
        knight = """-40,64! -46,0 -34,-50 -8,-72! 4,-102! 20,-70! 52,-52 94,-14! 84,2! 56,-10!
            74,16! 60,22! 22,-8! 24,24 44,64!"""
        art.form(BONE, knight, 3, 0.8, 0.18, hatch=50)
        art.cut("22,-8 4,-16 -4,-36 | 74,-24 82,-16", 4)
        with art.at(28, -44, flip=True):
            slit(art, 0, 0, 13, WITCHFIRE, -30)
        art.form(BONE, "=# 0,70 48,70 58,98 0,98", depth=0.6, tone=0.15)
        art.form(BRASS, "-46,66,14 46,66,14", tone=0.2)


def familiar(art: Relief) -> None:
    for heading in 130, 112, 94, 76:
        feather(art, AZURE if heading % 4 else NIGHT, -26, 10, 100, heading)
    with art.at(-18, -4, 0, 1.42):
        vulture_head(art, TEAL, 16)


def mutation(art: Relief) -> None:
    for spine in (
        "-20,20,34 -66,10,24 -82,-30,16 -62,-62,10 -78,-90,0",
        "20,20,34 68,30,24 86,-6,15 70,-34,9 84,-56,0",
        "-10,30,32 -36,72,22 -72,80,13 -86,56,0",
        "10,30,32 28,76,20 62,86,12 84,68,0",
        "0,-10,36 12,-56,22 40,-80,13 26,-102,0",
    ):
        horn(art, WITCHFIRE, spine, 6, -0.15)
    art.form(IVORY, "-52,0 -42,-42 -6,-52 34,-38 54,4 38,52 -4,62 -40,44", tone=0.05, hatch=30)
    maw(art, 2, 32, 0.72, 5)
    eye(art, -12, -16, 27, -10)
    eye(art, 32, -10, 13, 50, ICE)


def ninefold_path(art: Relief) -> None:
    nine = """30,-20,4 -6,8,18 -48,-14,26 -46,-62,29 0,-82,30 46,-54,32 50,10,32 22,66,26
        -20,84,17 -58,66,0"""
    art.flame(ICE, "o 0,-36,40")
    eye(art, -1, -36, 30, 0, WITCHFIRE)
    art.form(BRASS, nine, 3, tone=0.24, hatch=40)
    studs(art, "-42,-8 -46,-62 0,-82 46,-54 50,10 22,66 -16,83", 9, 6, AZURE)


def grand_design(art: Relief) -> None:
    for reach in 64, 98:
        corners = [polar(0, 0, reach, turn + 22.5) for turn in range(0, 361, 45)]
        threads = [f"{a},{b},2.4 {c},{d},2.4" for (a, b), (c, d) in pairwise(corners)]
        art.form(ICE, "|".join(threads), 0.6, 0, cast=0)
    for _ in art.both():
        for knee, foot in (
            ("34,-62", "20,-100"),
            ("66,-44", "76,-86"),
            ("72,-6", "96,36"),
            ("58,34", "54,96"),
        ):
            art.form(BRASS, f"8,-22,11 {knee},11! {foot},0", tone=0.2)
    art.form(BRASS, "= 0,-14 28,0 37,34 20,66 0,84!", tone=0.15, hatch=60)
    eye(art, 0, 30, 32, 90, WITCHFIRE)
    art.form(BRASS, "= 0,-46! 6,-48 7,-64! 19,-44 22,-24 0,-8", tone=0.2)
    for _ in art.both():
        slit(art, 10, -32, 6, ICE)


def prism(art: Relief) -> None:
    for number, colour in enumerate((BLOOD, BRASS, ROT, MAGENTA)):
        with art.at(0, 0, 45 + number * 90):
            art.form(colour, "=# 0,-128 22,-76 0,0", depth=0, tone=0.25)
            art.shade("# 0,-130 24,-76 0,0", 0.3, 0)
    art.form(ICE, "=# 0,-102 40,-48 40,48 0,102", 3, depth=0, tone=0.2)
    art.shade("# 0,-102 42,-48 42,48 0,102 18,40 18,-40", 0.5, 0)
    art.shade("# 0,-102 -42,-48 -18,-40 | # -18,-40 18,-40 -18,20", -0.3, 0)
    art.shade("# -42,48 0,102 -18,40 -18,-40 -42,-48", 0.2, 0)
    for _ in art.both():
        art.cut("0,-102 18,-40 | 18,-44 18,44 | 18,40 0,102 | 18,-40 40,-48 | 18,40 40,48", 3)
    set_eye(art, 0, 0, 30, FIRE)


def grimoire(art: Relief) -> None:
    with art.at(0, 0, -8):
        art.form(BLOOD, "# 10,70 30,70 32,104 21,94 10,104", tone=0.2)
        art.form(BONE, "# -58,-70 70,-70 70,84 -58,84", depth=0.3, tone=0.2)
        art.cut("-54,77 64,77 | 64,-66 64,77", 2)
        plate(art, BLOOD, "# -66,-86 58,-86 58,70 -66,70", BRASS, 5)
        art.form(
            BRASS,
            "# 58,-86 58,-52 24,-86 | # 58,70 58,36 24,70 | # 44,-18 78,-18 78,4 44,4",
            tone=0.15,
        )
        art.form(WINE, "-64,-80,18 -64,76,18", tone=0.25)
        art.tint(BRASS, "-76,-56,9 -50,-56,9 | -76,-4,9 -50,-4,9 | -76,50,9 -50,50,9")
        with art.at(0, -8):
            rays(art, BRASS, 20, 36, 8)
        set_eye(art, 0, -8, 31, ICE)


def fickle_moon(art: Relief) -> None:
    moon = """52,-84! -10,-92 -70,-54 -86,10 -52,74 14,94 76,58! 30,62 2,50! 10,40! -34,20! 6,22!
        0,12! 28,6! -4,-24! 0,-44 18,-70"""
    art.form(BONE, moon, 3, 0.8, 0.14, hatch=50)
    art.swell("o -62,6,10 | o -40,58,9 | o -28,-68,8", -1)
    art.cut("-48,14 -40,28 -30,36", 3)
    art.ink("-38,16! 6,22! 10,40! -16,36")
    spikes(art, BONE, "-22,19,14 2,22,18", 3, 90)
    with art.at(-28, -26, flip=True):
        slit(art, 0, 0, 16, WITCHFIRE, -22)
    for x, y, size in (64, -26, 26), (54, 26, 13):
        with art.at(x, y, 0, size / 10):
            art.flame(FIRE, "=# 0,-12 2.6,-2.6 10,0 2.6,2.6 0,12")


def crooked_scales(art: Relief) -> None:
    art.form(BRASS, "0,-70,12 -8,-10,13 8,30,13 0,80,16 | = 0,70 16,78 46,96! 0,98", tone=0.12)
    for x, y in (-62, -30), (62, -76):
        with art.at(x, y):
            art.form(STEEL, "0,0,3 -30,72,3 | 0,0,3 30,72,3", 1.2, 0, 0.3)
            if x < 0:
                skull(art, 0, 54, 0.8)
            else:
                flames(art, WITCHFIRE, 0, 78, 0.6)
            art.form(BRASS, "= 0,72 36,70! 24,90 0,96", tone=0.15)
    art.form(BRASS, "-84,-40,0 -62,-32,11 0,-56,15 62,-76,11 76,-94,0", tone=0.18)
    set_eye(art, 0, -56, 20, ICE, -20)


def sleight(art: Relief) -> None:
    for turn in -30, 26, -2:
        with art.at(0, 54, turn), art.at(0, -78, 0, 0.82):
            card(art, BRASS)
            if turn == -2:
                set_eye(art, 0, -20, 28, WITCHFIRE)
            else:
                gem(art, AZURE, turn * 0.9, -40, 13)
    talons(art, TEAL, 0, 96, 1.6)
    plate(art, NIGHT, "= 0,88 30,80! 38,110! 0,110")


def torn_pages(art: Relief) -> None:
    flames(art, WITCHFIRE, 0, 60, 1.55)
    with art.at(-16, 14, -13):
        art.form(
            BONE,
            "# -66,-70 2,-70 -12,-42 4,-20 -12,4 2,28 -12,50 -4,72 -66,72",
            depth=0.3,
            tone=0.22,
        )
        art.ink(strokes("|".join(f"-58,{y} -40,{y - 2} -20,{y}" for y in range(-14, 62, 16)), 5))
        art.tint(WINE, "# -58,-58 -26,-58 -26,-28 -58,-28")
        art.tint(BRASS, "# -42,-56 -32,-43 -42,-30 -52,-43", 0)
    with art.at(16, 18, 14):
        art.form(
            BONE, "# 66,-70 14,-70 0,-42 16,-20 0,4 14,28 0,50 8,72 66,72", depth=0.3, tone=0.22
        )
        art.ink(strokes("|".join(f"22,{y} 40,{y - 2} 58,{y}" for y in (-52, 28, 44, 58)), 5))
        eye(art, 39, -12, 20, 0, ICE)


def thousand_eyes(art: Relief) -> None:
    spots = [polar(0, 0, 62, turn) for turn in range(30, 390, 60)]
    art.form(MAGENTA, [oval(0, 0, 66), *(oval(x, y, 33) for x, y in spots)], tone=0.05)
    for number, (x, y) in enumerate(spots):
        eye(art, x, y, 26, number * 60 + 120, ICE if number % 2 else FIRE)
    set_eye(art, 0, 0, 33, FIRE)


def omen(art: Relief) -> None:
    with art.at(-38, 40, 45):
        art.flame(WITCHFIRE, "= 0,-70! 14,-100 34,-168! 42,-110! 54,-122! 48,-30 36,24 0,42")
        art.flame(FIRE, "= 0,-40! 14,-64 26,-112! 34,-30 26,18 0,30")
    burning_skull(art, -38, 38, 1.15, ICE)
    for x, y, size in (-62, -62, 22), (66, 64, 18):
        with art.at(x, y, 0, size / 10):
            art.form(BRASS, "=# 0,-12 3,-3 10,0 3,3 0,12", 1.6, depth=0, tone=0.35)


def web_of_lies(art: Relief) -> None:
    turns = range(22, 382, 45)
    for radius in 62, 92:
        for turn in turns:
            stops = (radius, turn), (radius * 0.84, turn + 22), (radius, turn + 45)
            thread = " ".join("{:.0f},{:.0f},5".format(*polar(0, 0, *stop)) for stop in stops)
            art.form(ASH, thread, 1, depth=0, tone=0.4, cast=0)
    for turn in turns:
        with art.at(0, 0, turn):
            art.form(ASH, "0,0,6 130,0,5", 1, depth=0, tone=0.4, cast=0)
    art.form(BRASS, "= 0,-50 32,-44 42,-10 30,30 0,56!", depth=0.7, tone=0.2)
    art.tint(MAGENTA, "# 0,-60 50,-60 50,60 0,60")
    for _ in art.both():
        art.ink("7,-10! 18,-24 33,-16! 20,-10")
    art.ink("= 0,20 27,6! 15,28 0,35")


def stolen_spell(art: Relief) -> None:
    flames(art, WITCHFIRE, 0, -12, 0.9)
    with art.at(0, -12, -18):
        art.form(BONE, "-78,0,38 78,0,38", tone=0.25)
        art.form(BRASS, "o -92,0,9,14 | o 92,0,9,14", tone=0.2)
        art.cut("-66,-19 -62,0 -66,19 | 66,-19 70,0 66,19", 4)
    art.form(TEAL, "26,116,50 8,50,40", tone=0.1, hatch=20)
    fist(art, TEAL, 2, 2, 2, 72)
    spikes(art, BONE, "-34,-20,18 0,-34,20 30,-38,18", 3)
