"""Tzeentch's dealer: a beaked mask of gold in the cup of a crescent moon, and a flame above it."""

from anatomy import feather, folds
from palette import AZURE, BONE, BRASS, ICE, NIGHT, TEAL, WINE, WITCHFIRE
from poses import HEADS, Build, Mood, arms, glare, hands
from props import eye, flames, plate, studs
from relief import Relief
from shapes import along

_BUILD = Build(TEAL, 92, 42, 1.15, NIGHT)


def _moon(art: Relief, mood: Mood) -> None:
    height = {Mood.DEALING: 0.72, Mood.GLOATING: 0.84, Mood.BEATEN: 0.34}[mood]
    flames(art, WITCHFIRE, 0, -52, height)
    if mood is not Mood.BEATEN:
        eye(art, 0, -78, 14, 0, ICE)
        art.glow(0, -84, 56, WITCHFIRE[1])
    moon = "= 0,-46 38,-52 66,-80 68,-132! 98,-90 100,-42 66,4 0,22"
    art.form(AZURE, moon, depth=0.6, tone=0.14, hatch=40)
    art.trim(BRASS, moon, 5)
    for _ in art.both():
        eye(art, 68, -36, 12, -44)
        studs(art, "82,-62 83,-88", 3, 2.4)


def _head(art: Relief, mood: Mood) -> None:
    _moon(art, mood)
    for _ in art.both():
        for heading, length in (38, 62), (56, 72), (74, 76):
            feather(art, NIGHT if heading == 56 else TEAL, 22, 12, length, heading)
    art.form(NIGHT, "= 0,-58 32,-46 46,-8 40,34 0,62", tone=0.1)
    gape = {Mood.DEALING: 2, Mood.GLOATING: 26, Mood.BEATEN: 0}[mood]
    art.form(BRASS, f"= 0,20 25,18! 17,{46 + gape} 0,{66 + gape}!", tone=-0.1)
    art.ink(f"= 0,20 21,20! 12,{41 + gape} 0,{55 + gape}!")
    if mood is Mood.GLOATING:
        art.flame(WITCHFIRE, "0,40,14 3,62,9 -2,78,0", 0)
    art.form(BONE, "= 0,-36! 20,-48 40,-34! 42,-2 28,24! 0,20", depth=0.5, tone=0.14)
    art.cut("|".join(f"{x},8 {x * 1.15},20" for x in (-32, -24, 24, 32)), 1.8)
    for _ in art.both():
        glare(art, 22, -8, 12.5, ICE, mood)
        brow = "3,-26,6 24,-22,8 48,-6,0" if mood is Mood.BEATEN else "2,-8,6 22,-23,9 52,-42,0"
        art.form(BRASS, brow, 1.5, tone=0.12)
    art.form(BRASS, "= 0,-16! 8,-2 19,18! 11,36 0,62!", 1.8, tone=0.16)
    art.shade("# 0,-16 24,18 0,64", 0.24, 0)
    art.ink("4,10! 9,14 7,21! | -4,10! -9,14 -7,21!")
    eye(art, 0, -32, 10, 90, WITCHFIRE)


def draw(art: Relief, mood: Mood) -> None:
    art.form(AZURE, "= 0,-30 80,0 116,100 150,240! 0,240", hatch=75, depth=0.8)
    folds(art, "70,90 84,160 100,230 | -70,90 -84,160 -100,230 | 50,120 56,230 | -50,120 -56,230")
    plate(art, WINE, "=# 0,30 28,30 36,240 0,240", width=5)
    for y in 128, 172:
        eye(art, 0, y, 19)
    arms(art, _BUILD, mood)
    droop = {Mood.DEALING: 0, Mood.GLOATING: -22, Mood.BEATEN: 26}[mood]
    for _ in art.both():
        for material, length in (NIGHT, 112), (AZURE, 84), (BRASS, 50):
            for number, (x, y, _heading) in enumerate(along("84,0 56,14 10,22", 7)):
                feather(art, material, x, y, length, -8 + 16 * number + droop * (1 - number / 6))
    plate(art, NIGHT, "= 0,-14 44,-34! 66,0! 36,26 0,52!", width=5)
    eye(art, 0, 26, 15, 0, ICE)
    with art.at(*HEADS[mood], 1.42):
        _head(art, mood)
    hands(art, _BUILD, mood)
