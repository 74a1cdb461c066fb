"""Skulltaker: stooped under a cloak of skulls, weighing the newest in his hand."""

from palette import BLOOD, BONE, BRASS, FIRE, HORN, IRON, WINE, WOOD
from props import chain, fist, flames, folds, horn, plate, skull, slit, spikes, studs, talons
from relief import Relief
from shapes import along

NAME = "Skulltaker"
HALO = (282, 200)


def _head(art: Relief) -> None:
    """In profile, facing left."""
    horn(art, HORN, "-14,-30,24 -34,-70,21 -26,-112,14 -48,-160,0", 9)
    art.form(BLOOD, "18,16! 22,50 -8,66 -50,84! -58,72! -20,48", tone=-0.05)
    art.ink("# -62,28 10,16 4,42 -50,72")
    spikes(art, BONE, "-51,72,17 -26,58,13 -4,44,9", 6, -75)
    art.form(FIRE, "-6,36,10 -46,50,9 -76,54,7 -88,74,5 -78,94,0", 1.6, tone=-0.3)
    spikes(art, BONE, "-60,30,21 -34,30,14 -6,24,11", 7, 90)
    art.form(
        BLOOD,
        """-68,30! -68,10! -56,-4! -54,-22 -24,-48 30,-78 98,-104! 80,-56 46,-4 26,28! 6,20!
        -30,31""",
        hatch=50,
        tone=0.08,
    )
    folds(art, "-6,-58 14,-46 22,-26 | 18,-72 36,-60 44,-34 | 44,-84 58,-72 62,-50", 10)
    art.swell("-30,14,8 0,6,18 30,-4,6", 0.9)
    art.cut("-46,20 -20,19 12,12 | -56,2 -48,8 -46,16")
    art.ink("-66,13! -56,12 -60,21!")
    with art.at(-31, -6, flip=True):
        slit(art, 0, 0, 14, FIRE, 196)
    art.form(BLOOD, "-58,-8,7 -32,-21,15 6,-34,2", 1.8, tone=0.2)
    horn(art, BONE, "16,-18,30 34,-54,27 22,-100,20 30,-136,11 16,-172,0", 12)


def _sword(art: Relief) -> None:
    art.flame(
        FIRE,
        """-20,-50! -36,-110! -26,-104! -40,-190! -28,-180! -38,-270! -26,-260! -30,-350 -12,-410
        6,-470! 14,-420! 30,-436! 28,-360! 42,-376! 32,-280! 46,-296! 32,-190! 46,-204! 32,-110!
        42,-120! 20,-50!""",
    )
    art.form(
        IRON,
        "=# 0,-430 19,-360 14,-340 21,-290 15,-270 22,-210 16,-190 22,-130 13,-100 16,-40 0,-40",
        depth=0,
    )
    art.shade("# 0,-440 -30,-440 -30,-40 0,-40", -0.22, 0)
    art.tint(FIRE, "0,-60,4 0,-200,4 0,-350,0")
    art.form(WOOD, "0,-30,13 0,44,13")
    for _ in art.both():
        art.form(BRASS, "0,-34,18 34,-34,14 52,-66,0 | o 0,48,11")
    skull(art, 0, -40, 0.62, material=BRASS)


def draw(art: Relief) -> None:
    art.form(
        WINE,
        """270,250! 340,246 400,300 440,420 478,560! 450,548! 440,620! 150,620! 176,560! 152,572!
        190,440 216,330""",
        hatch=75,
    )
    art.form(BLOOD, "226,350,44 184,420,34 160,458,26", hatch=30, tone=-0.1)
    art.form(BLOOD, "160,458,28 126,456,32 88,428,19", hatch=60)
    plate(art, IRON, "# 100,418 132,436 118,474 88,446", width=4)
    flames(art, FIRE, 82, 384, 1.3)
    skull(art, 82, 364, 1.05, 8)
    talons(art, BLOOD, 86, 432, 1.05, -4)
    art.form(BLOOD, "262,290 310,320 320,430 300,520 310,620! 210,620! 226,510 204,400 216,340", hatch=-20)
    art.swell("o 238,376,30,34 | o 292,372,28,34")
    folds(art, "262,350 258,440 262,530 | 212,424 236,432 254,418 | 218,452 238,458 254,446", 12)
    folds(art, "268,418 290,428 312,416 | 266,446 288,456 308,444 | 226,482 258,484 300,476", 12)
    plate(art, IRON, "# 212,530 310,526 314,564 208,568")
    studs(art, "226,549 300,545", 5, 4)
    art.form(WINE, "296,270! 350,256 404,310 440,430 470,620! 310,620! 322,480 310,370", hatch=80)
    for row, count in (
        ("334,580 446,584", 3),
        ("346,524 438,526", 3),
        ("342,468 424,466", 3),
        ("338,412 414,406", 3),
        ("330,356 398,346", 2),
        ("326,300 370,288", 2),
    ):
        for x, y, _ in along(row, count)[::-1]:
            skull(art, x, y, 0.78, (x * 7) % 36 - 18)
    chain(art, "214,340 256,368 312,340", 11, 6.5)
    art.form(BLOOD, "280,320,52 268,270,44", hatch=80, tone=-0.1)
    with art.at(250, 236, -4, 1.14):
        _head(art)
    with art.at(392, 500, 5.5):
        _sword(art)
    art.form(BLOOD, "316,490,36 350,512,32 384,504,24", hatch=60)
    fist(art, BLOOD, 392, 504, 1.2, 5)
