"""The Witch Hunter: tired, under a tall hat, beside the pyre that he has built."""

from anatomy import fist, horn, slit
from palette import ASH, BLOND, BRASS, FIRE, HORN, ICE, IRON, IVORY, SOOT, STEEL, WINE, WOOD
from props import chain, flames, plate
from relics import hammer
from relief import Relief
from staging import crags, crow, face, ground

GLASS, HALO, FOCUS = "khorne", (-80, -70), (-84, -56, 122)


def subject(art: Relief) -> None:
    with art.at(-90, 0):
        art.form(SOOT, "= 0,-20 70,6 104,70 118,220! 0,220", tone=0.15, hatch=80)
        art.tint(WOOD, "=# 0,0 30,0 44,220 0,220")
        art.form(HORN, "# -40,146 40,146 42,168 -42,168", depth=0.4, tone=0.15)
        plate(art, IRON, "=# 0,142 17,142 17,172 0,172", BRASS, 5)
        art.form(SOOT, "84,50,42 122,104,36 150,60,30", tone=0.2)
        art.form(WOOD, "150,110,11 160,-30,15", tone=0.35)
        flames(art, FIRE, 161, -34, 0.95)
        art.form(IRON, "# 144,-42 178,-40 170,-16 148,-18", tone=0.3)
        fist(art, HORN, 153, 50, 1.1, 4)
        for _ in art.both():
            art.form(SOOT, "0,6! 60,-2 108,52! 80,50! 66,72! 40,58! 20,66!", tone=0.3, depth=0.6)
        art.form(ASH, "= 0,-90 40,-80 46,-30! 0,-10", tone=0.05)
        with art.at(0, -50, 0, 1.6):
            face(art, IVORY)
            art.shade("# -30,-40 30,-40 30,2 -30,2", 0.4, 1)
            for _ in art.both():
                slit(art, 10, -2, 5, ICE, 8)
                art.cut("4,5 10,8 17,5", 1.6)
                art.form(ASH, "1,15,5 9,17,6 14,30,0", 1, tone=0.2, cast=0)
        for _ in art.both():
            art.form(WINE, "# 0,22 22,-2 58,-36 52,14 14,40", tone=0.3, depth=0.5)
        hammer(art, 0, 64, 0, 0.36)
        art.form(SOOT, "=# 0,-176 32,-172 44,-90 0,-86", tone=0.25, depth=0.7)
        art.tint(WINE, "# -50,-122 50,-122 50,-96 -50,-96")
        plate(art, IRON, "=# 0,-126 14,-126 14,-96 0,-96", BRASS, 5)
        art.form(SOOT, "= 0,-96 50,-94 102,-72! 50,-70 0,-72", tone=0.3, depth=0.6)


def draw(art: Relief) -> None:
    crags(art, WINE, 100)
    ground(art, HORN, "-330,100! 0,110 330,96!", 0)
    art.form(WOOD, "# 186,-110 210,-116 212,130 184,130", tone=0.3, hatch=90)
    chain(art, "176,-40 198,-28 220,-44", 5, 7, STEEL)
    chain(art, "222,-40 230,20", 5, 7, STEEL)
    for step in -4, 4, -3, 3, -2, 2, -1, 1, 0:
        x, y = 198 + step * 22, 176 - abs(step) * 3
        art.form(WOOD, f"{198 + step * 7},{62 + step % 3 * 9},12 {x},{y},17", tone=0.35)
    horn(art, BLOND, "146,118,7 198,128,7 250,118,7", 10)
    crow(art, 198, -114, 1.05, flip=True)
    crow(art, -244, 150, 0.95)
    subject(art)
    art.glow(71, -70, 90, FIRE[1])
