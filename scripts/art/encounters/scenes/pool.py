"""The Still Pool: a ragged traveller, and a crowned reflection with better cards."""

from anatomy import fist, folds, slit
from palette import (
    ASH,
    BRASS,
    FIRE,
    GLOOM,
    HORN,
    ICE,
    IVORY,
    LILAC,
    MAGENTA,
    MOSS,
    PALLOR,
    ROSE_GOLD,
    SOOT,
    TEAL,
    WINE,
    WOOD,
    Material,
)
from relics import gem
from relief import Relief
from staging import face, ground, playing_card, tree

GLASS, HALO, FOCUS = "slaanesh", (0, -110), (14, 92, 104)


def _figure(art: Relief, cloth: Material) -> None:
    """From the waist, which is at the origin."""
    art.form(cloth, "= 0,-90 40,-76 62,-40 78,0! 0,0!", tone=0.2, hatch=70)
    folds(art, "-26,-60 -36,-30 -38,-2 | 26,-60 36,-30 38,-2", 12)
    art.form(cloth, "50,-54,26 78,-30,24 98,-58,20", tone=0.25)


def subject(art: Relief) -> None:
    with art.at(0, -18):
        _figure(art, HORN)
        art.form(WOOD, "# -52,-44 -28,-48 -26,-24 -50,-20", 1.4, depth=0, tone=0.2)
        playing_card(art, 104, -86, 14, 0.9, SOOT)
        fist(art, PALLOR, 100, -64, 0.55)
        art.form(HORN, "= 0,-158! 26,-134 36,-94 0,-64!", tone=0.3)
        art.ink("= 0,-138! 17,-120 21,-96 0,-76!")
        for _ in art.both():
            slit(art, 9, -108, 4.5, ICE, 10)
    art.form(ASH, "o 0,92,292,116", depth=0.3, tone=-0.1)
    art.form(TEAL, "o 0,92,276,104", depth=0, tone=-0.3, cast=0)
    art.shade("o 0,92,170,92", -0.3, 0)
    art.shade(
        """-250,70,0 -200,66,6 -140,70,0 | 150,120,0 200,116,6 250,120,0 | -220,124,0 -170,128,6
        -120,124,0 | 150,44,0 190,48,5 226,48,0""",
        -0.5,
        0,
    )
    with art.at(0, -8, 180, 1.08, flip=True):
        for _ in art.both():
            art.form(ROSE_GOLD, "10,-76! 60,-128! 54,-70!", depth=0.4, tone=0.2)
        _figure(art, MAGENTA)
        art.form(IVORY, "-48,-66,16 0,-58,20 48,-66,16 | 0,-56,16 0,-8,14", tone=0.25)
        gem(art, ICE, 0, -56, 10)
        for turn in -30, -6, 18, 42:
            with art.at(100, -62, turn):
                playing_card(art, 0, -28, 0, 0.9)
        fist(art, LILAC, 100, -62, 0.55)
        with art.at(0, -106, 0, 1.1):
            face(art, LILAC, FIRE)
        art.form(BRASS, "=# 0,-172 9,-144 28,-164 23,-124 0,-128", tone=0.25)


def draw(art: Relief) -> None:
    ground(art, GLOOM, "-330,-46! -150,-30 150,-30 330,-50!", 0.15)
    tree(art, GLOOM, -236, -8, 0.8)
    tree(art, GLOOM, 240, -8, 0.75)
    subject(art)
    for _ in art.both():
        for x, top in (286, 60), (264, 96), (240, 130):
            art.form(MOSS, f"{x - 6},210,9 {x},{top + 40},6 {x - 10},{top},3", 1.6, tone=0.3)
            art.form(WINE, f"{x - 5},{top + 20},11 {x - 14},{top - 10},9", 1.6, tone=0.3)
