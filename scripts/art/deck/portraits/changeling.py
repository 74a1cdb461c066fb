"""The Changeling: an empty hood, and more faces than hands to hold them."""

from anatomy import arm, feather, fist, folds, slit, spikes, talons
from palette import AZURE, BLOOD, BONE, BRASS, ICE, IVORY, NIGHT, TEAL, WINE, WITCHFIRE, Material
from props import eye, flames, plate
from relief import Relief

NAME = "The Changeling"
HALO = (292, 196)


def _mask(art: Relief, x: float, y: float, turn: float, material: Material, mouth: float) -> None:
    """A face on a stick, held at the origin. `mouth` bends from a sneer to a wail."""
    with art.at(x, y, turn):
        art.form(BRASS, "0,26,5 0,-50,5", 1.6)
        with art.at(0, -78, 0, 1.05):
            if material is BLOOD:
                art.form(BONE, "14,-24,13 32,-40,9 26,-66,0 | -14,-24,13 -32,-40,9 -26,-66,0")
            if material is BRASS:
                spikes(art, BRASS, "-22,-22,20 0,-32,28 22,-22,20", 5)
            art.form(material, "= 0,-34 22,-28 29,-4 22,22 0,44!", depth=0.7, tone=0.14)
            art.swell("0,-12,5 0,10,10")
            art.ink(f"= 0,19 7,{19 + mouth / 3} 14,{22 + mouth}! 0,28")
            for _ in art.both():
                art.ink("4,-3! 13,-10 24,-13! 17,-1")
                art.cut("3,-10 12,-17 24,-20 | 15,0 15,14", 2)
        fist(art, TEAL, 0, 0, 0.68)


def _sleeve(art: Relief, shape: str, creases: str) -> None:
    art.form(AZURE, shape, hatch=70, tone=-0.02, depth=0.8)
    folds(art, creases, 13)


def _hood(art: Relief) -> None:
    art.form(
        AZURE,
        """0,118! -52,88 -82,52! -70,-4 -52,-62 -16,-104 40,-128! 70,-122 92,-96! 62,-102 48,-90!
        66,-30 72,10 84,52! 52,88""",
        hatch=65,
        tone=-0.02,
    )
    folds(art, "-40,-56 -6,-92 40,-116 | 22,-92 44,-56 60,0 | -58,-10 -66,30 -70,52", 14)
    art.form(BRASS, "= 0,-58! 30,-36 50,4 60,46! 30,76 0,104!", depth=0.4, tone=0.1)
    art.ink("= 0,-47! 26,-28 43,8 52,44! 26,70 0,94!")
    for _ in art.both():
        slit(art, 21, 14, 13, ICE, -24)
        slit(art, 17, 38, 7, ICE, -30)
    art.form(BRASS, "=# 0,-74 13,-46 0,-8", 1.6, tone=0.1)
    eye(art, 0, -44, 12, 90, WITCHFIRE)


def draw(art: Relief) -> None:
    for x, y, scale in (150, 636, 1.3), (386, 626, 1.2), (84, 640, 0.85):
        flames(art, WITCHFIRE, x, y, scale)
    arm(art, TEAL, "350,310 420,300 432,216", 25, 0.1)
    arm(art, TEAL, "220,340 150,426 86,398", 25, 0.1)
    _sleeve(
        art,
        "320,296! 378,290 408,262! 436,276! 440,330 424,384! 414,350! 398,378! 388,350! 340,380!",
        "412,276 420,310 414,350 | 392,292 394,320 388,350",
    )
    _sleeve(
        art,
        "240,300! 186,346 136,396! 134,440 146,478! 156,446! 172,468! 180,430! 200,440! 240,400!",
        "166,376 154,410 156,446 | 200,348 182,390 180,430",
    )
    _mask(art, 432, 210, 1, BLOOD, -7)
    _mask(art, 82, 398, -8, IVORY, 8)
    art.form(
        NIGHT,
        """240,290 340,290 352,400 340,490 356,560 392,596! 350,586! 350,620! 190,620! 200,592!
        150,604! 204,556 228,480 220,400""",
        hatch=80,
        tone=0.2,
    )
    folds(art, "248,470 236,550 214,616 | 320,480 322,550 338,616", 22)
    plate(art, WINE, "262,360! 306,360! 306,490 296,620! 244,620! 262,490", width=4)
    for x, y in (284, 440), (282, 496), (276, 552):
        eye(art, x, y, 14)
    arm(art, TEAL, "350,440 380,504 430,488", 25, 0.1)
    arm(art, TEAL, "214,460 186,528 124,534", 25, 0.1)
    _sleeve(
        art,
        "318,350! 356,370 372,430 398,474! 392,520 376,566! 368,526! 350,546! 338,470",
        "340,390 356,460 368,526 | 370,450 382,486 380,520",
    )
    _sleeve(
        art,
        "250,350! 216,380 202,444 172,500! 178,540 190,582! 200,534! 218,556! 234,470",
        "230,390 214,460 200,534 | 198,470 186,506 188,540",
    )
    _mask(art, 432, 488, 4, BRASS, 2)
    flames(art, ICE, 104, 512, 0.76)
    talons(art, TEAL, 120, 538, 0.75, -24)
    with art.at(285, 290):
        for _ in art.both():
            for x, y, heading in (
                (66, 8, 24),
                (58, 18, 42),
                (44, 26, 58),
                (28, 32, 72),
                (10, 36, 85),
            ):
                feather(art, NIGHT, x, y, 74, heading)
                feather(art, BRASS, x - 8, y - 8, 50, heading)
    with art.at(286, 208, -5, 1.02):
        _hood(art)
