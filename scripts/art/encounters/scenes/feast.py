"""The Endless Feast: the dead dance on behind a place laid for one."""

from anatomy import folds, talons, tresses
from palette import (
    ASH,
    BLOOD,
    BONE,
    IVORY,
    MAGENTA,
    ROSE_GOLD,
    STEEL,
    VIOLET,
    WINE,
    WITCHFIRE,
    Material,
)
from props import flames, skull
from relief import Relief
from staging import playing_card

GLASS, HALO, FOCUS = "slaanesh", (0, -70), (-6, -78, 92)


def _dancer(art: Relief, gown: Material) -> None:
    """Her waist is at the origin, and her hem has worn to rags."""
    tresses(art, ASH, "0,-106 -34,-92 -58,-50", "0,-100 -20,-70 -34,-30", 4, 11)
    skirt = """-12,-4! -40,30 -104,62! -80,66! -96,92! -62,82! -56,116! -26,96! 0,122! 18,98!
        52,112! 50,84! 72,88! 42,40 12,-4!"""
    art.form(gown, skirt, tone=0.1, hatch=70)
    folds(art, "-6,10 -34,52 -62,80 | 0,12 -12,56 -26,94 | 8,10 20,54 18,96", 12)
    for bone in "-24,-56,9 -42,-64,5 -60,-74,8", "-60,-74,7 -54,-94,4 -44,-116,6":
        art.form(BONE, bone, 1.6, tone=0.2)
    for bone in "24,-54,9 40,-40,5 56,-28,8", "56,-28,7 74,-30,4 94,-36,6":
        art.form(BONE, bone, 1.6, tone=0.2)
    talons(art, BONE, -44, -116, 0.42, 40)
    talons(art, BONE, 94, -36, 0.42, 70)
    art.ink("= 0,-62 24,-58 18,-24 0,-14")
    for y, reach in (-59, 25), (-50, 21), (-42, 20), (-34, 17):
        art.form(
            BONE, f"{-reach},{y + 4},4 -8,{y},5 8,{y},5 {reach},{y + 4},4", 1, tone=0.25, cast=0
        )
    art.form(BONE, "0,-72,7 0,-28,5", 1, tone=0.3, cast=0)
    art.form(gown, "= 0,-20! 12,-28 21,-36! 11,0! 0,12!", tone=0.25)
    skull(art, 6, -88, 0.72, 20)
    with art.at(6, -88, 20):
        for _ in art.both():
            art.form(WITCHFIRE, "o 9,1,2.2", 0, tone=0.4, cast=0)
        art.form(ROSE_GOLD, "=# 0,-46 6,-26 21,-38 18,-14 0,-17", 1.6, 0.5, 0.25)


def subject(art: Relief) -> None:
    with art.at(0, -10, -10, 1.15):
        _dancer(art, MAGENTA)


def draw(art: Relief) -> None:
    for _ in art.both():
        with art.at(176, 14, 12, 0.9):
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
