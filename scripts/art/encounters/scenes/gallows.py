"""The Hanged Gambler: cards spill from his sleeves, and his eyes are open."""

from anatomy import horn
from palette import BLOND, BONE, BRASS, GLOOM, ICE, NIGHT, PALLOR, SOOT, STEEL, WINE, WOOD
from props import skull, studs
from relief import Relief
from staging import crags, crow, face, ground, playing_card, tree

GLASS, HALO, FOCUS = "tzeentch", (30, -60), (30, -42, 112)


def subject(art: Relief) -> None:
    horn(art, BLOND, "24,-176,8 24,-90,8", 10)
    with art.at(30, -60, 3):
        for _ in art.both():
            art.form(SOOT, "15,90,26 15,140,19 12,176,14", tone=0.2)
            art.form(WOOD, "13,158,22 12,188,16 20,210,7", tone=0.3)
            for x, y, turn in (80, 108, -44), (68, 118, -18), (52, 118, 10):
                playing_card(art, x, y, turn, 0.95)
            art.form(WINE, "34,18,26 52,56,25 60,92,32", tone=0.3)
            art.form(BRASS, "44,98,9 76,90,9", 1.6, tone=0.2)
        art.form(WINE, "= 0,2 38,10 34,64 44,126! 12,112! 0,84!", tone=0.3, hatch=80)
        art.tint(BONE, "=# 0,0 15,0 8,60 0,80")
        for _ in art.both():
            studs(art, "21,30 15,76", 3, 3.4)
        horn(art, BLOND, "-20,2,10 0,10,11 20,2,10", 5)
        with art.at(12, -26, 24, 1.1):
            face(art, PALLOR, ICE)
            art.cut("-16,18 -7,14 0,16 7,14 16,18", 4)
            playing_card(art, 20, -44, 24, 0.6)
            art.form(SOOT, "= 0,-50 19,-46 23,-28! 46,-24! 24,-15 0,-14", tone=0.25)


def draw(art: Relief) -> None:
    crags(art, NIGHT, 130)
    tree(art, GLOOM, 244, 170, 0.95)
    ground(art, SOOT, "-330,150! -160,130 40,168 330,150!", 0.05)
    art.form(WOOD, "# -150,-80 -70,-156 -48,-156 -150,-56", depth=0.3, tone=0.2)
    art.form(WOOD, "# -176,-186 -146,-186 -140,160 -180,160", depth=0.4, tone=0.3, hatch=90)
    art.form(WOOD, "# -204,-176 110,-172 104,-160 112,-148 -204,-148", depth=0.4, tone=0.3, hatch=0)
    studs(art, "-162,-162 -60,-160", 2, 5, STEEL)
    subject(art)
    art.form(WOOD, "-176,-40,12 -250,-46,10", tone=0.3)
    crow(art, -226, -50, 1.15)
    crow(art, 168, 166, 1.2, flip=True)
    for x, y, turn in (132, 90, 40), (-66, 112, -30), (-44, 168, 76), (96, 172, -70):
        playing_card(art, x, y, turn, 0.9)
    skull(art, -214, 156, 0.7, -14)
