"""The Changeling: an empty hood, and more faces than hands to hold them."""

from palette import AZURE, BLOOD, BONE, BRASS, ICE, IVORY, NIGHT, TEAL, WITCHFIRE, Material
from props import eye, fist, flames, folds, plate, slit, spikes, talons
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


def _sleeve(art: Relief, shape: str) -> None:
    art.form(AZURE, shape, hatch=60, tone=-0.05)
    art.trim(BRASS, shape, 2.5)


def draw(art: Relief) -> None:
    for x, y, scale in (160, 630, 1.5), (392, 620, 1.5), (90, 640, 1):
        flames(art, WITCHFIRE, x, y, scale)
    art.form(TEAL, "380,300,20 416,262,15 428,214,12 | 170,380,20 116,404,15 84,392,12", hatch=40)
    _sleeve(art, "320,300! 366,290 398,258! 420,290! 412,380! 380,350 340,380!")
    _sleeve(art, "240,310! 190,346 138,372! 140,410 160,470! 190,420 240,400!")
    _mask(art, 428, 206, 2, BLOOD, -7)
    _mask(art, 82, 392, -8, IVORY, 8)
    art.form(
        NIGHT,
        """240,290 340,290 352,400 346,500 390,620! 160,620! 216,500 220,400""",
        hatch=80,
        tone=0.16,
    )
    folds(art, "244,470 230,550 204,616 | 320,480 330,550 352,616", 22)
    plate(art, AZURE, "# 262,360 306,360 312,620 246,620", width=4)
    for row in (440, 500, 560):
        eye(art, 284 - (row - 380) / 40, row, 15)
    art.form(TEAL, "370,470,20 404,492,15 428,478,12 | 200,480,20 160,520,15 126,520,12", hatch=40)
    _sleeve(art, "318,350! 356,370 370,430 396,462! 380,500 372,556! 336,480")
    _sleeve(art, "250,350! 214,380 204,440 172,484! 190,516 200,570! 236,480")
    _mask(art, 430, 476, 5, BRASS, 2)
    flames(art, ICE, 108, 500, 0.72)
    talons(art, TEAL, 122, 526, 0.75, -24)
    mantle = "250,260! 330,260! 372,300 388,340! 346,338! 336,380! 308,364! 284,404! 262,364! 232,380! 224,338! 186,340! 206,296"
    plate(art, NIGHT, mantle, width=4)
    with art.at(290, 214, 2):
        art.form(
            AZURE,
            """0,124! -52,84 -78,40! -64,-20 -46,-84 -16,-140 30,-172 82,-158! 44,-144 34,-112
            56,-50 66,0 80,40! 52,84""",
            hatch=65,
            tone=-0.04,
        )
        folds(art, "-26,-84 -6,-126 26,-154 | 14,-120 28,-84 48,-44", 14)
        opening = "= 0,-76! 30,-40 52,30! 32,70 0,104!"
        art.form(BRASS, opening, depth=0.4, tone=0.1)
        art.ink("= 0,-62! 24,-34 44,29! 27,64 0,93!")
        for _ in art.both():
            slit(art, 19, 14, 11, ICE, -24)
        with art.at(0, -20, 90):
            slit(art, 0, 0, 8, WITCHFIRE, 10)
    art.form(BRASS, "o 285,346,17")
    eye(art, 285, 346, 11, 0, ICE)
