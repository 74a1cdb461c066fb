"""The Weeping Priestess: white in the ash, with her hands held out."""

from anatomy import folds
from palette import ASH, BRASS, GLOOM, ICE, IVORY, SOOT
from props import skull
from relics import dove, gem
from relief import Relief
from staging import crags, face, ground, hand, tree

GLASS, HALO, FOCUS = "none", (0, -80), (0, -62, 80)


def subject(art: Relief) -> None:
    art.form(ASH, "= 0,-60 40,-44 50,40 70,110 122,160! 60,174 0,170", tone=0.3, hatch=80)
    folds(art, "-22,50 -34,110 -74,164 | 24,50 38,110 80,164 | 0,60 -4,120 2,168", 14)
    art.form(BRASS, "-44,42,8 0,50,8 44,42,8 | 8,50,6 14,104,5", 1.6, tone=0.15)
    for _ in art.both():
        art.form(ASH, "30,-46! 58,-30 78,4 108,6! 106,50 88,92! 58,50 40,10", tone=0.34, hatch=60)
        folds(art, "54,-10 70,30 88,76", 10)
        art.form(SOOT, "o 103,26,8,21,6", 1.6)
        hand(art, IVORY, 102, 20, 68, 1.1)
    art.form(ASH, "= 0,-138! 30,-118 42,-76 52,-36! 24,-18 0,-4!", tone=0.38, depth=0.8)
    art.form(GLOOM, "= 0,-122! 22,-106 30,-76 20,-44 0,-26!", 1.6, tone=-0.1)
    with art.at(0, -76, 6, 1.05):
        face(art, IVORY)
        art.form(ICE, "-11,2,1 -12,18,3.4 | 11,2,1 12,12,3", 0.5, cast=0)
    art.form(BRASS, "-18,-100,4 2,-105,5 22,-96,4", 1.4, tone=0.2)
    gem(art, BRASS, 0, 12, 11)


def draw(art: Relief) -> None:
    crags(art, GLOOM, 70)
    ground(art, SOOT, "-330,70! -140,84 100,72 330,86!", 0)
    tree(art, SOOT, -240, 130, 1.15)
    for x, top, turn in (250, -50, 5), (196, 40, -9):
        with art.at(x, 130, turn):
            y = top - 130
            art.form(ASH, f"# -19,0 -19,{y} -6,{y + 14} 4,{y + 6} 19,{y + 28} 19,0", tone=-0.1)
            art.cut(f"-8,0 -8,{y + 18} | 7,0 7,{y + 24}", 3)
    ground(art, ASH, "-330,150! -200,128 0,150 180,126 330,140!", -0.2)
    subject(art)
    dove(art, 146, -112, 0.55)
    skull(art, -178, 158, 0.62, -20)
    skull(art, 206, 166, 0.5, 24)
