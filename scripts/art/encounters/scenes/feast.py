"""The Endless Feast: the dead dance on behind a place laid for one."""

from anatomy import feather, folds
from palette import (
    BLOOD,
    BONE,
    IVORY,
    MAGENTA,
    ROSE_GOLD,
    STEEL,
    TEAL,
    VIOLET,
    WINE,
    WITCHFIRE,
    Material,
)
from props import flames, skull
from relief import Relief
from staging import hand, playing_card

GLASS, HALO, FOCUS = "slaanesh", (0, -70), (0, -56, 112)


def _dancer(art: Relief, gown: Material) -> None:
    """Her waist is at the origin."""
    art.form(
        gown, "-14,-4! -44,40 -92,96! -40,92 0,118 50,98 84,104! 50,44 14,-4!", tone=0.15, hatch=70
    )
    folds(art, "-6,10 -24,56 -44,92 | 8,10 26,54 48,98", 13)
    art.form(BONE, "-24,-54,9 -62,-68,7 -66,-108,6 | 24,-54,9 60,-38,7 90,-58,6", 1.8, tone=0.2)
    hand(art, BONE, -66, -106, 14, 0.62)
    hand(art, BONE, 88, -57, 56, 0.62)
    art.form(BONE, "= 0,-72 6,-64! 26,-58 20,-30 0,-20", 1.8, tone=0.2)
    art.cut("-20,-54 0,-50 20,-54 | -20,-46 0,-42 20,-46", 2.6)
    art.form(gown, "= 0,-32! 12,-42 24,-38! 13,0! 0,12!", tone=0.25)
    art.form(ROSE_GOLD, "-14,0,6 0,8,6 14,0,6", 1.4, tone=0.2)
    for heading in -130, -96, -62:
        feather(art, TEAL, 4, -104, 46, heading)
    skull(art, 3, -88, 0.76, 10)
    art.form(ROSE_GOLD, "-15,-103,7 4,-104,8 22,-96,7", 1.4, tone=0.2)


def subject(art: Relief) -> None:
    with art.at(0, -6, -4, 1.15):
        _dancer(art, MAGENTA)


def draw(art: Relief) -> None:
    for _ in art.both():
        with art.at(182, 16, 10, 0.92):
            _dancer(art, VIOLET)
        art.form(WINE, "150,-210! 320,-210! 320,110! 272,110! 284,-30! 250,-130", tone=0.2)
        folds(art, "200,-200 262,-130 290,-40 | 260,-200 284,-120", 14)
    subject(art)
    art.form(WINE, "=# 0,92 280,92 340,176 340,230 0,230", depth=0, tone=0.15)
    art.tint(IVORY, "=# 0,90 96,90 130,230 0,230")
    art.form(STEEL, "o 0,142,70,33", depth=0.3, tone=0.25)
    art.form(STEEL, "o 0,142,48,21", 1.2, depth=0, tone=0.05, cast=0)
    playing_card(art, 0, 132, -8, 1.15, VIOLET)
    art.form(
        STEEL,
        """96,176,7 86,116,10 | -96,176,7 -89,134,5 | -96,116,3 -96,132,4 -82,134,4 -78,116,3
        | -87,114,3 -89,134,3""",
        1.5,
        tone=0.3,
    )
    for _ in art.both():
        with art.at(146, 150):
            art.form(ROSE_GOLD, "= 0,-62! 22,-62! 16,-34 4,-26! 4,-8! 18,0! 0,2", tone=0.15)
            art.form(BLOOD, "o 0,-62,20,5", 1.4)
        art.form(BONE, "# 232,80 248,86 250,160 230,160", tone=0.3)
        flames(art, WITCHFIRE, 240, 82, 0.4)
        art.form(ROSE_GOLD, "o 240,162,26,9", tone=0.15)
        art.glow(240, 60, 50, WITCHFIRE[1])
