"""Nurgle's dealer: a toad of an innkeeper, under a toadstool that is hung with bells."""

from anatomy import boils, folds, pocks, scar, spikes
from palette import BILE, BONE, FIRE, PALLOR, ROT, RUST, SORE, WOOD
from poses import HEADS, Build, Mood, arms, glare, hands
from props import bell, fly, fungus, studs
from relief import Relief
from shapes import along

_BUILD = Build(ROT, 116, 62, 1.45, WOOD)
_MOUTHS = {
    Mood.DEALING: ("-56,22 -30,34 0,37 30,34 56,22", "-56,22 -32,48 0,55 32,48 56,22"),
    Mood.GLOATING: ("-58,14 -30,27 0,29 30,27 58,14", "-58,14 -36,60 0,72 36,60 58,14"),
    Mood.BEATEN: ("-54,58 -30,38 0,32 30,38 54,58", "-54,58 -30,51 0,47 30,51 54,58"),
}


def _face(art: Relief, mood: Mood) -> None:
    art.form(ROT, "= 0,30 66,16 84,58 56,92 0,104", hatch=10, depth=0.6, tone=0.08)
    folds(art, "-62,72 0,95 62,72", 12)
    art.form(ROT, "= 0,-50 40,-42 58,-12 72,24 58,64 0,84", hatch=30, tone=0.16, depth=0.8)
    art.swell("o 46,10,20,13,30 | o -46,10,20,13,-30")
    boils(art, -56, 2, 8, 3)
    pocks(art, 52, 4, 10, 10, 6)
    upper, lower = _MOUTHS[mood]
    art.ink(" ".join([f"{upper}!", *lower.split()[-2:0:-1]]).replace(" ", "! ", 1))
    if mood is Mood.GLOATING:
        art.form(SORE, "0,52,26 8,72,24 10,92,14", 1.6, tone=0.15)
        art.cut("2,52 8,70 10,86", 1.8)
    for number, (x, y, heading) in enumerate(along(upper, 10)[1:-1]):
        with art.at(x, y, heading):
            long = 7 + number * 5 % 4 * 2.5
            art.form(BONE, f"# -4.5,-1 4.5,-1 2,{long} -2,{long - 2}", 1.1, tone=0.1, cast=0)
    if mood is not Mood.GLOATING:
        art.form(
            ROT,
            " ".join(f"{at},{w}" for at, w in zip(lower.split(), (2, 8, 9, 8, 2), strict=True)),
            1.4,
            tone=0.16,
        )
    for _ in art.both():
        x, y = lower.split()[3].split(",")
        art.form(BONE, f"{x},{y},10 {int(x) + 4},{int(y) - 14},7 {int(x) + 1},{int(y) - 30},0", 1.4)
        art.ink("3,6! 9,11 11,20! 3,17")
        glare(art, 28, -9, 12.5, FIRE, mood)
        art.ink("14,3,0 30,8,2.6 46,1,0")
    art.flame(BILE, "-44,44,5 -45,70,2 -45,88,7", 1.2)


def _toadstool(art: Relief, mood: Mood) -> None:
    sag = 26 if mood is Mood.BEATEN else 0
    for x in -104, 106:
        art.ink(f"{x},{sag - 24},2 {x},{sag - 4},2")
        bell(art, x, sag - 6, 0.46, 18 * (mood is Mood.GLOATING))
    art.form(PALLOR, f"= 0,-56 70,-52 116,{sag - 28}! 70,-21 0,-27", depth=0.3, tone=-0.05)
    art.cut("|".join(f"{x * 0.6},-50 {x * 1.05},-16" for x in range(-104, 105, 13)), 1.8)
    fungus(art, 48, -92, 0.8, 22)
    fungus(art, 70, -78, 0.5, 44)
    cap = f"= 0,-112 40,-102 76,-72 104,{sag / 2 - 52} 122,{sag - 30}! 70,-40 0,-46"
    art.form(RUST, cap, hatch=20, tone=0.14)
    spots = "o -40,-80,14,9,-30 | o 6,-94,11,7 | o 36,-68,15,9,24 | o -8,-62,9,6"
    art.tint(BONE, spots + "| o -78,-54,10,5,-30 | o 80,-54,8,5,30", 0.8)
    art.flame(BILE, "-66,-42,8 -66,-26,2 -66,-16,6", 1.2)


def draw(art: Relief, mood: Mood) -> None:
    for x, y, scale, turn in (128, 8, 1.2, 26), (152, 26, 0.8, 54), (-132, 10, 0.9, -32):
        fungus(art, x, y, scale, turn)
    art.form(ROT, "= 0,-40 90,-16 140,50 164,150 170,240! 0,240", hatch=-30, depth=0.8)
    art.form(ROT, "= 0,84 90,100 140,170 140,250! 0,250", hatch=10, tone=0.12)
    art.tint(PALLOR, "= 0,108 60,116 96,170 100,250! 0,250", 0)
    scar(art, "-70,160 0,186 80,160", 8)
    boils(art, 44, 132, 14, 4)
    for _ in art.both():
        art.form(
            WOOD,
            "50,-20! 104,-8 140,50 166,150 174,240! 112,240! 116,200! 98,206! 92,140 62,70",
            hatch=80,
            tone=0.14,
        )
        folds(art, "112,90 130,150 138,220", 14)
        studs(art, "74,66 100,130 110,186", 4, 5.5)
    arms(art, _BUILD, mood)
    for _ in art.both():
        spikes(art, BONE, "104,4,22 134,14,26", 2)
        art.form(
            SORE,
            "70,-10! 116,-6 152,26 162,74! 144,60! 136,84! 120,60! 102,74! 88,40",
            hatch=60,
            tone=0.04,
        )
        folds(art, "104,10 122,34 122,58 | 124,14 142,38 144,58", 10)
    x, y, tilt = HEADS[mood]
    with art.at(x, y - 4, tilt, 1.36):
        _face(art, mood)
        _toadstool(art, mood)
    hands(art, _BUILD, mood)
    fly(art, -176, -226, 1.1, 40)
    fly(art, 190, -214, 0.9, -50)
