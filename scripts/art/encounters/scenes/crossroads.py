"""The Shadow at the Crossroads: it runs from a traveller's feet, and stands up winged."""

from anatomy import horn, slit, talons
from palette import ASH, FIRE, GLOOM, PALEFIRE, SOOT, WINE, WOOD
from props import skull
from relics import pawn
from relief import Relief
from staging import ground

GLASS, HALO, FOCUS = "none", (20, -80), (20, -106, 80)


def subject(art: Relief) -> None:
    with art.at(20, 0):
        for _ in art.both():
            wing = """30,-50! 80,-110 132,-172! 204,-130 250,-40! 212,-62 186,-10! 152,-44 118,8!
                84,-22 40,10!"""
            art.form(GLOOM, wing, depth=0.3, tone=0.05, hatch=60)
            art.form(
                GLOOM,
                """36,-52,18 84,-112,13 132,-170,11 124,-190,0 | 132,-168,8 204,-128,7 250,-40,0
                | 132,-168,8 174,-96,6 186,-10,0 | 132,-168,8 130,-80,6 118,8,0""",
                1.6,
                tone=0.25,
            )
            art.form(GLOOM, "44,-46,28 78,2,19 104,34,14", tone=0.05)
            talons(art, GLOOM, 102, 32, 0.75, 140)
        art.form(GLOOM, "= 0,-76 50,-60 42,-10 24,40 30,96! 0,100", tone=-0.02, hatch=20)
        for _ in art.both():
            horn(art, GLOOM, "16,-116,20 46,-128,15 52,-176,0", 5, 0.2)
        art.form(ASH, "=# 0,-166 8,-136 20,-152 22,-120 0,-118", tone=0.1)
        art.form(GLOOM, "= 0,-128 24,-120 28,-92 16,-64 0,-48!", tone=0.1)
        for _ in art.both():
            slit(art, 13, -96, 9, PALEFIRE, -26)
        art.form(PALEFIRE, "=# 0,-72 5,-77 9,-73 15,-80 9,-66 0,-62", 0, 0, 0.3, cast=0)


def draw(art: Relief) -> None:
    ground(art, SOOT, "-330,56! 0,66 330,52!", 0)
    roads = """# -330,76 -330,62 20,92 330,60 330,76 110,108 330,176 330,230 240,230 20,132
    -130,230 -330,230 -330,190 -70,108"""
    art.form(ASH, roads, depth=0, tone=0.05, cast=0)
    art.ink("-4,90! 50,90! 20,124 -70,158 -150,186! -186,178! -90,138")
    subject(art)
    pawn(art, WINE, -172, 184, 1.2)
    art.form(WOOD, "-218,186,5 -214,50,5", tone=0.35)
    art.flame(FIRE, "# -214,28 -203,48 -214,64 -225,48")
    art.glow(-214, 48, 50, FIRE[1])
    art.form(WOOD, "236,170,12 242,14,11", tone=0.3)
    art.form(
        WOOD,
        "# 208,30 268,24 286,36 270,50 210,54 | # 272,66 212,62 192,74 210,88 272,90",
        depth=0.2,
        tone=0.35,
    )
    art.cut("220,42 264,37 | 216,75 260,78", 3)
    skull(art, 226, 166, 0.55, -14)
