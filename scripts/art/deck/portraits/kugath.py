"""Ku'gath: vast, antlered and morose, stirring his cauldron."""

from anatomy import arm, boils, fist, folds, pocks, scar, slit, spikes
from palette import BILE, BONE, FIRE, IRON, PALLOR, ROT, RUST, WOOD
from props import bell, fly, fungus, skull, studs
from relief import Relief

NAME = "Ku’gath"
HALO = (298, 180)


def _head(art: Relief) -> None:
    art.form(
        BONE,
        """32,-36,24 72,-66,20 112,-84,15 134,-120,9 132,-150,0 | 66,-62,16 70,-106,11 52,-142,0
        | 100,-80,13 106,-120,9 96,-150,0 | 112,-84,12 144,-78,8 154,-96,0
        | 70,-104,9 50,-106,6 32,-122,0 | -32,-36,24 -70,-64,20 -104,-84,15 -120,-118,10 -114,-148,0
        | -64,-60,16 -66,-102,11 -50,-140,0 | -100,-82,11 -120,-76,8 -134,-84,0""",
        hatch=20,
        tone=-0.05,
    )
    art.ink("138,-80,2 138,-52,2")
    bell(art, 138, -56, 0.62)
    art.form(ROT, "= 0,40 70,20 94,66 66,108 0,124", hatch=10, depth=0.6, tone=0.1)
    folds(art, "-70,84 0,114 70,84", 14)
    art.form(ROT, "= 0,-58 34,-50 54,-20 66,14 78,56 56,88 0,96", hatch=30, tone=0.12, depth=0.8)
    art.swell("o 44,20,22,15,30 | o -44,20,22,15,-30")
    folds(art, "-30,-40 -12,-34 0,-38 | 4,-36 14,-34 30,-42 | -22,84 0,79 22,84", 9)
    boils(art, 30, -42, 12, 3)
    boils(art, -60, 34, 10, 3)
    pocks(art, 58, 34, 10, 18, 6)
    art.ink("= 0,32 30,36 52,52 60,74! 34,66 0,62")
    spikes(art, BONE, "-36,39,11 0,32,12 36,39,11", 8, 90)
    for _ in art.both():
        art.form(BONE, "38,68,12 41,50,9 36,30,0 | 17,64,8 16,50,0", 1.5, tone=0.1)
    art.form(ROT, "-60,76,5 -32,70,13 0,67,14 32,70,13 60,76,5", 1.6, tone=0.1)
    art.flame(BILE, "20,66,7 21,92,3 21,112,8", 1.2)
    for _ in art.both():
        art.ink("2,6! 9,12 12,23! 3,20 | 14,10,0 30,17,3 48,10,0 | 18,24,0 44,32,3 64,52,0")
        slit(art, 28, -1, 11, FIRE, -12)
        art.form(ROT, "5,-9,10 28,-18,16 58,-12,5", 1.8, tone=0.14)


def _cauldron(art: Relief) -> None:
    art.form(IRON, "= 0,0 104,0! 122,44 108,110! 0,110", hatch=0, tone=0.08)
    art.tint(RUST, "-90,10,20 -94,60,0 | -30,10,22 -32,70,0 | 70,10,24 76,64,0", 0)
    art.form(RUST, "o 0,0,118,27", depth=0.7)
    art.flame(BILE, "o 0,-2,102,17 | -62,8,14 -64,34,6 -64,50,11 | 34,10,12 34,36,5 34,44,8")
    art.form(BILE, "o -46,-10,11 | o -22,-2,6 | o 62,-8,8 | o -58,-38,5", 1.3, cast=0, tone=0.15)
    studs(art, "-104,34 0,50 104,34", 9, 3.5, RUST)
    art.glow(0, -14, 100, BILE[1])


def draw(art: Relief) -> None:
    for x, y, scale, turn in (408, 278, 1.3, 24), (436, 306, 0.9, 50), (166, 296, 0.8, -30):
        fungus(art, x, y, scale, turn)
    art.form(
        ROT,
        "290,220 390,256 440,340 452,480 470,620! 100,620! 112,470 140,340 190,262",
        hatch=-30,
        depth=0.8,
        tone=0.06,
    )
    folds(art, "190,376 230,392 276,386 | 310,388 356,392 400,372", 16)
    pocks(art, 290, 372, 100, 18, 18)
    art.form(ROT, "290,402 400,424 446,520 420,630! 150,630! 136,510 184,424", hatch=10, tone=0.12)
    art.tint(PALLOR, "200,470 250,440 300,446 350,436 396,480 400,620! 180,620!", 0)
    folds(art, "250,500 310,506 380,492", 16)
    scar(art, "236,452 310,476 396,456", 9)
    boils(art, 212, 440, 16, 4)
    pocks(art, 230, 488, 50, 16, 10)
    arm(art, ROT, "178,322 92,420 134,436", 76, 0.03)
    boils(art, 156, 330, 26, 7)
    art.form(WOOD, "76,290,11 176,530,14", tone=0.1)
    skull(art, 72, 292, 0.85, -20)
    fist(art, ROT, 136, 432, 1.7, -20)
    arm(art, ROT, "408,322 446,450 384,510", 76, 0.05)
    boils(art, 412, 330, 26, 8)
    pocks(art, 436, 420, 20, 34, 10)
    with art.at(228, 538):
        _cauldron(art)
    art.form(WOOD, "156,482,13 176,530,14", cast=0, tone=0.1)
    art.each(
        ROT,
        """386,522,22 360,546,17 352,582,2 | 380,512,22 342,528,18 326,566,2
        | 380,502,22 334,508,18 306,538,2""",
        tone=0.08,
    )
    with art.at(298, 206, -3, 1.14):
        _head(art)
    fly(art, 52, 520, 0.9, 30)
