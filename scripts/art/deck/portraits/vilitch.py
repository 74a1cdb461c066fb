"""Vilitch: a withered sorcerer, grown from the shoulder of the armoured twin he steers."""

from anatomy import arm, feather, fist, folds, horn, slit, spikes
from palette import AZURE, BONE, BRASS, ICE, IRON, NIGHT, PALLOR, STEEL, TEAL, WITCHFIRE, WOOD
from props import eye, flames, plate
from relief import Relief

NAME = "Vilitch"
HALO = (300, 168)


def _twin(art: Relief) -> None:
    art.form(NIGHT, "=# 0,190 80,190 106,290 0,290", hatch=85, tone=0.1)
    for row in (196, 166, 136):
        plate(art, IRON, f"=# 0,{row - 6} 86,{row - 22} 82,{row + 14} 0,{row + 36}", width=3.5)
    plate(art, AZURE, "= 0,-10 56,-24 108,10! 106,80 86,122! 0,156!", width=6)
    for _ in art.both():
        for heading, length in (16, 50), (-6, 60), (-28, 66):
            feather(art, BRASS, 28, 94, length, heading)
    art.form(BRASS, "-42,94! 0,68 42,94! 0,120")
    eye(art, 0, 94, 29)
    arm(art, IRON, "-104,50 -130,130 -146,140", 58, 0.1)
    spikes(art, BRASS, "-128,-4,26 -92,-24,36", 2)
    plate(art, NIGHT, "-84,56! -142,40! -146,92! -100,96", width=4)
    plate(art, NIGHT, "-50,-10! -96,-28 -134,4 -148,58! -100,56 -66,34")
    with art.at(-14, -26, -9, 1.14):
        for _ in art.both():
            horn(art, BRASS, "28,-22,22 54,-36,17 58,-64,10 44,-88,0", 6)
        art.form(STEEL, "= 0,-56! 30,-42 41,-8 42,36! 22,56 0,76!", depth=0.6, tone=0.03)
        art.ink("=# 0,4 36,-12 34,6 8,18 5,56 0,62")
        for _ in art.both():
            slit(art, 20, 4, 8, ICE, -22)
            art.cut("16,28 15,48 | 24,24 23,42 | 32,20 31,35", 3.4)
            art.form(BRASS, "0,0,7 22,-11,9 44,-22,3", 1.5)
        art.form(BRASS, "=# 0,-66 7,-44 4,0 0,8", 1.5)


def _sorcerer(art: Relief) -> None:
    art.form(WOOD, "440,130,9 448,260,9 438,400,8 446,500,0", tone=0.1)
    flames(art, WITCHFIRE, 438, 122, 0.85)
    art.form(BRASS, "408,78,0 412,116,10 438,134,14 464,114,10 466,76,0")
    eye(art, 438, 100, 14, 0, ICE)
    arm(art, PALLOR, "376,232 414,306 440,272", 19, -0.08)
    fist(art, PALLOR, 447, 264, 0.72)
    arm(art, IRON, "360,420 396,500 378,560", 60, 0.1)
    plate(art, AZURE, "360,508! 400,502 430,488! 408,560! 356,556!", width=4)
    fist(art, IRON, 380, 578, 1.4, 90)
    plate(art, NIGHT, "# 346,450 424,430 432,486 358,490", width=4)
    plate(art, AZURE, "296,364! 360,342 412,374 432,450! 370,458 318,424")
    art.form(
        PALLOR,
        """312,204 372,190 402,240 394,296 388,340 404,378 420,424! 392,390 380,392 384,446!
        362,398 348,396 334,440! 330,392 312,390 286,412! 298,378 266,366! 316,352 342,312
        316,266""",
        hatch=-20,
        tone=0.05,
    )
    folds(art, "320,262 350,274 392,254 | 330,284 358,294 390,276 | 344,306 364,311 386,298", 9)
    folds(art, "352,324 338,356 308,376 | 364,326 356,366 340,392 | 376,326 376,366 378,390", 10)
    arm(art, PALLOR, "326,236 280,268 236,246", 19)
    art.each(
        PALLOR,
        """236,246,10 206,240,7 192,256,5 194,278,0 | 236,246,10 216,256,7 212,272,5 218,290,0
        | 238,248,10 240,268,7 234,286,0""",
        line=1.6,
        tone=0.1,
    )
    cape = "306,206! 366,168 398,204 408,268! 390,246! 380,266! 362,240! 344,258! 332,236! 304,250!"
    plate(art, NIGHT, cape, width=2.5)
    with art.at(326, 146, -12, 1.16):
        _face(art)


def _face(art: Relief) -> None:
    """In profile under a cowl, stooping to whisper."""
    for heading, length in (16, 54), (-10, 62), (-36, 70), (-62, 70):
        feather(art, TEAL, 14, -26, length, heading)
    art.form(NIGHT, "-66,-18! -34,-50 14,-54 46,-20 54,40 16,66 -16,44", tone=0.15, hatch=60)
    folds(art, "-10,-46 26,-20 34,36", 12)
    art.ink("-60,-18! -14,-32 16,-6 14,40 -4,54 -30,30")
    art.form(
        PALLOR,
        """-46,-20! -10,-26 8,-4 4,26! -18,50 -46,70! -38,48! -40,38! -44,28! -48,20! -66,26!
        -60,8 -46,-6!""",
        depth=0.6,
        tone=0.12,
    )
    art.shade("4,8! -18,16 -22,42! -4,28 | # -50,-24 10,-30 10,-4 -46,-10", 0.4, 0)
    art.ink("-46,28! -30,28 -12,34! -26,38 -40,44!")
    spikes(art, BONE, "-41,28,10 -22,31,6", 4, 85)
    art.cut("-48,14 -34,18 -22,28 | -38,10 -26,10 -12,2", 1.8)
    slit(art, -28, -3, 9.5, ICE, -22)
    art.form(BRASS, "-74,-10,0 -44,-27,9 -10,-30,10 16,-4,7 14,44,0", 1.6)


def draw(art: Relief) -> None:
    with art.at(238, 378, -3):
        _twin(art)
    with art.at(76, 516, -4):
        art.form(STEEL, "=# 0,-252 19,-210 15,-170 22,-156 15,-140 17,-30 0,-30", depth=0)
        art.shade("# 0,-260 -30,-260 -30,-30 0,-30", -0.25, 0)
        art.tint(ICE, "0,-40,5 0,-120,5 0,-200,0")
        art.form(BRASS, "-44,-54,0 -26,-32,12 26,-32,12 44,-54,0 | 0,-30,12 0,40,11 | o 0,44,11")
    fist(art, IRON, 80, 518, 1.35, -4)
    _sorcerer(art)
