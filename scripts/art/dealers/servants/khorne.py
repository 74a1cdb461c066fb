"""Khorne's dealer: a wall of plate and fur, under a crest of two brass blades."""

from anatomy import spikes, tresses
from palette import BLOOD, BONE, BRASS, FIRE, HORN, IRON, WINE
from poses import HEADS, Build, Mood, arms, glare, hands
from props import chain, plate, skull, studs
from relief import Relief

_BUILD = Build(BLOOD, 118, 66, 1.45, IRON)


def _crest(art: Relief, snapped: bool) -> None:
    whole = "# 26,0 62,-14 84,-44 84,-128 70,-112 52,-124 54,-58 44,-42 22,-36"
    stump = "# 26,0 62,-14 84,-44 84,-70 74,-58 66,-78 54,-64 54,-58 44,-42 22,-36"
    blade = stump if snapped else whole
    art.form(WINE, blade, depth=0.35, tone=0.25)
    art.trim(BRASS, blade, 6)
    studs(art, "52,-28 68,-48" if snapped else "52,-28 68,-52 69,-98", 2 if snapped else 5, 2.6)


def _head(art: Relief, mood: Mood) -> None:
    for side, _ in enumerate(art.both()):
        _crest(art, mood is Mood.BEATEN and not side)
    gape = {Mood.DEALING: 4, Mood.GLOATING: 22, Mood.BEATEN: 0}[mood]
    art.ink(f"=# 0,10 34,10 28,{50 + gape} 0,{58 + gape}")
    if mood is not Mood.BEATEN:
        art.flame(FIRE, f"= 0,26 20,28 16,{42 + gape} 0,{46 + gape}", 0)
    with art.at(0, gape):
        spikes(art, BONE, "-20,50,15 0,53,10 20,50,15", 5)
        plate(art, IRON, "=# 0,52 24,47 32,22 42,14 38,54 16,70 0,76", width=3)
    spikes(art, BONE, "-22,24,20 0,27,11 22,24,20", 6, 90)
    plate(art, IRON, "= 0,-56! 26,-46 41,-18 44,14! 36,42! 28,22! 0,27!", width=3)
    art.swell("# 12,8 40,2 36,22 | # -12,8 -40,2 -36,22", 0.6)
    art.ink("=# 0,6 6,20 0,17")
    for _ in art.both():
        glare(art, 20, -4, 12, FIRE, mood)
        brow = "2,-20,7 22,-17,9 46,-2,0" if mood is Mood.BEATEN else "0,-4,7 20,-17,10 48,-32,0"
        art.form(BRASS, brow, 1.5, tone=0.12)
    art.form(BRASS, "=# 0,-82 9,-46 5,-14 0,4", 1.5, tone=0.1)
    skull(art, 0, -38, 0.36)
    if mood is Mood.GLOATING:
        art.glow(0, 46, 40, FIRE[1])


def draw(art: Relief, mood: Mood) -> None:
    art.form(WINE, "= 0,-20 120,0 170,110 190,230! 0,230", hatch=80, tone=-0.1)
    for _ in art.both():
        tresses(art, HORN, "20,-10 50,-50 70,-84", "40,30 110,-6 164,-40", 8, 30, 0.08)
    for row in 196, 166, 136:
        plate(art, WINE, f"=# 0,{row - 10} 92,{row - 30} 86,{row + 14} 0,{row + 34}", width=4)
    plate(art, IRON, "= 0,0 56,-10 108,14! 110,76 84,122! 0,150!", width=6)
    art.swell("# 4,20 96,24 90,90 4,128 | # -4,20 -96,24 -90,90 -4,128", 0.5)
    art.cut("0,30 0,144 | 56,70 76,100 | 68,64 86,90", 3)
    chain(art, "-84,30 0,80 84,30", 15, 8)
    skull(art, 0, 92, 0.95, material=BRASS)
    plate(art, BLOOD, "= 0,-10 40,-40! 70,-2! 40,30 0,50!", width=5)
    arms(art, _BUILD, mood)
    for _ in art.both():
        with art.at(122, 22, 14 if mood is Mood.BEATEN else 0):
            spikes(art, BONE, "-18,-36,40 14,-34,50 40,-12,36", 3)
            plate(art, BRASS, "-22,20! 50,6! 56,56! 6,52", width=4)
            plate(art, IRON, "-50,-18! -12,-42 32,-30 58,22! 10,28 -34,20", width=6)
            skull(art, 4, -4, 0.55, 14)
    with art.at(*HEADS[mood], 1.42):
        _head(art, mood)
    hands(art, _BUILD, mood)
