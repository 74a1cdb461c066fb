"""Skulltaker: stooped under a cloak of skulls, weighing the newest in his hand."""

from anatomy import arm, fist, folds, horn, slit, spikes, talons
from palette import BLOOD, BONE, BRASS, FIRE, HORN, IRON, WINE, WOOD
from props import chain, flames, plate, skull
from relief import Relief
from shapes import along

NAME = "Skulltaker"
HALO = (282, 200)


def _head(art: Relief) -> None:
    """In profile, facing left."""
    horn(art, HORN, "-14,-30,24 -34,-70,21 -26,-112,14 -48,-160,0", 9)
    spikes(art, HORN, "44,-68,22 76,-68,20 100,-60,14", 4, -60)
    art.form(BLOOD, "18,16! 22,50 -8,66 -50,84! -58,72! -20,48", tone=-0.05)
    art.ink("# -62,28 10,16 4,42 -50,72")
    spikes(art, BONE, "-51,72,17 -26,58,13 -4,44,9", 6, -75)
    art.form(FIRE, "-6,36,10 -46,50,9 -76,54,7 -88,74,5 -78,94,0", 1.6, tone=-0.3)
    spikes(art, BONE, "-60,30,21 -34,30,14 -6,24,11", 7, 90)
    art.form(
        BLOOD,
        """-68,30! -68,10! -56,-4! -54,-22 -24,-46 26,-68 76,-72 112,-56! 78,-40 50,-10
        26,28! 6,20! -30,31""",
        hatch=50,
        tone=0.08,
    )
    folds(art, "40,-70 50,-50 48,-20 | 60,-72 68,-56 64,-32 | 80,-70 86,-58 82,-44", 10)
    art.swell("-30,14,8 0,6,18 30,-4,6", 0.9)
    art.cut("-46,20 -20,19 12,12 | -56,2 -48,8 -46,16")
    art.ink("-66,13! -56,12 -60,21!")
    slit(art, -30, -4, 13, FIRE, -20)
    art.form(BLOOD, "-58,-8,7 -32,-21,15 6,-34,2", 1.8, tone=0.2)
    horn(art, HORN, "14,-30,24 26,-62,25 12,-104,19 20,-138,11 6,-172,0", 12, 0.2)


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
        """250,270! 330,232 410,280 446,420 478,560! 450,548! 440,620! 130,620! 160,560! 134,570!
        176,450 196,340""",
        hatch=75,
    )
    arm(art, BLOOD, "216,350 168,470 92,440", 44, -0.08)
    plate(art, IRON, "# 104,424 134,438 120,476 90,454", width=4)
    flames(art, FIRE, 82, 386, 1.25)
    skull(art, 82, 368, 1.1, 8)
    talons(art, BLOOD, 86, 442, 1.1, -4)
    art.form(
        BLOOD,
        "250,290 320,310 330,420 306,510 320,620! 210,620! 232,510 196,410 200,340",
        hatch=-20,
    )
    art.swell("o 226,376,30,34 | o 284,372,32,34")
    folds(art, "252,350 252,440 262,530 | 200,410 226,422 248,408 | 212,446 232,452 250,440", 12)
    folds(art, "258,408 286,420 312,406 | 260,440 286,450 308,438 | 228,480 258,482 300,472", 12)
    plate(art, IRON, "# 226,556 296,556 300,620 220,620")
    chain(art, "216,530 262,546 316,528", 11, 7.5)
    skull(art, 260, 552, 0.8, material=BRASS)
    art.form(WINE, "296,270! 350,244 412,300 446,430 470,620! 316,620! 326,480 310,370", hatch=80)
    for row, count, scale in (
        ("340,584 450,590", 3, 0.84),
        ("356,530 446,526", 3, 0.8),
        ("384,470 440,462", 2, 0.8),
        ("380,410 424,404", 2, 0.8),
    ):
        for x, y, _ in along(row, count)[::-1]:
            skull(art, x, y, scale, (x * 7) % 36 - 18)
    arm(art, BLOOD, "340,370 326,478 404,500", 48, 0.05)
    for x, y, scale, turn in (362, 276, 0.8, 24), (390, 330, 0.85, 20), (338, 346, 1.3, 8):
        skull(art, x, y, scale, turn)
    art.form(BLOOD, "262,326,58 262,270,46", hatch=80, tone=-0.1)
    plate(art, IRON, "222,310! 258,322 296,300! 302,326! 258,350 218,334!", width=3)
    with art.at(246, 236, -6, 1.16):
        _head(art)
    with art.at(416, 500, 2.5):
        _sword(art)
    fist(art, BLOOD, 416, 504, 1.25, 3)
