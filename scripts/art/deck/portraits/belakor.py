"""Be'lakor: crowned with horns, under vast wings, with a burning sword of shadow."""

from anatomy import arm, fist, folds, horn, slit, spikes, talons
from palette import ASH, GLOOM, IRON, PALEFIRE, SOOT, STEEL
from props import chain, flames, plate, skull
from relief import Relief

NAME = "Be’lakor"
HALO = (250, 186)


def _wing(art: Relief) -> None:
    art.form(
        GLOOM,
        """20,0! 110,-90! 142,-246! 196,-236 226,-170 226,-40! 212,-62 198,-46 206,40 216,130!
        196,84 174,92 164,196! 146,130 120,110 96,170! 80,110 30,100!""",
        depth=0.3,
        tone=0.2,
        hatch=80,
    )
    art.shade("142,-246! 172,-80 164,196! 140,0 | 142,-246! 206,-120 216,130! 184,-60", 0.25)
    art.hole("# 180,10 188,40 182,66 176,40 | # 206,-150 212,-120 206,-104")
    art.each(
        SOOT,
        """142,-246,12 198,-232,10 224,-160,7 226,-36,0 | 142,-246,11 188,-130,9 204,0,6 217,134,0
        | 142,-246,11 160,-80,9 164,60,6 164,200,0 | 140,-240,10 132,-60,8 116,60,6 95,174,0
        | 30,0,36 108,-88,23 120,-170,14 142,-246,21""",
        tone=0.18,
    )
    art.form(
        ASH, "142,-250,18 132,-280,12 104,-296,0 | 146,-250,12 166,-268,7 170,-290,0", tone=0.2
    )


def _head(art: Relief) -> None:
    for _ in art.both():
        horn(art, ASH, "28,-10,24 62,-8,20 80,16,14 66,46,0", 7)
        horn(art, ASH, "26,-30,26 60,-50,22 76,-88,14 64,-134,0", 9, 0.12)
        horn(art, ASH, "18,-42,19 38,-76,14 36,-122,0", 6, 0.16)
    spikes(art, ASH, "-22,62,20 0,80,34 22,62,20", 3, 90)
    face = "= 0,-52 28,-44 40,-14 45,8! 34,28 30,56! 14,76 0,84!"
    art.form(SOOT, face, 3, tone=0.3, depth=0.6, cast=0.8)
    art.swell("0,-20,8 0,16,14 | o 28,12,14,6,-30 | o -28,12,14,6,30", 0.8)
    art.shade("40,14! 20,24 20,54! 32,42 | -40,14! -20,24 -20,54! -32,42", 0.35)
    art.ink("= 0,40 13,37 27,26! 18,54 0,64")
    art.flame(PALEFIRE, "= 0,47 13,44! 0,57", 0)
    spikes(art, ASH, "-18,34,20 0,39,9 18,34,20", 6, 90)
    spikes(art, ASH, "-9,60,9 0,62,7 9,60,9", 3)
    for _ in art.both():
        art.ink("2,28! 9,15! 9,27")
        slit(art, 21, -3, 12, PALEFIRE, -24)
        art.form(SOOT, "4,-7,7 22,-18,12 46,-28,2", 1.6, tone=0.3)
    crown = "=# 0,-112 9,-54 20,-80 25,-48 44,-62 39,-28 18,-28 0,-16"
    art.form(STEEL, crown, depth=0.6, tone=0.02)
    art.flame(PALEFIRE, "=# 0,-58 7,-40 0,-25", 1.6)


def _sword(art: Relief) -> None:
    """Point up, with the grip at the origin."""
    art.flame(
        PALEFIRE,
        """-22,-40! -38,-90 -44,-140! -32,-122 -34,-180 -42,-226! -28,-208 -26,-270 -12,-330
        4,-392! 12,-340 30,-290 36,-322! 40,-262 30,-214! 44,-236! 40,-170 30,-130! 44,-148!
        36,-84 22,-40!""",
    )
    blade = "=# 0,-342 19,-280 17,-130 25,-112 16,-96 24,-78 17,-62 22,-40 0,-40"
    art.form(IRON, blade, depth=0.4, tone=-0.12)
    art.flame(PALEFIRE, "=# 0,-290 3,-240 3,-70 0,-56", 0.6)
    for y in (-110, -160, -210):
        art.flame(PALEFIRE, f"-10,{y - 9},0 0,{y},5 10,{y - 9},0", 0.6)
    art.form(IRON, "0,-30,13 0,44,13")
    art.form(STEEL, "= 0,-52! 22,-44 44,-50 58,-76! 58,-40! 66,-22! 40,-28 0,-22", depth=0.7)
    skull(art, 0, -40, 0.52, material=ASH)
    art.form(STEEL, "=# 0,32 12,46 0,70")


def draw(art: Relief) -> None:
    with art.at(250, 334):
        for _ in art.both():
            _wing(art)
        art.form(GLOOM, "= 0,170 52,170 80,230 104,290! 0,290", hatch=80, tone=0.1)
        folds(art, "44,200 60,250 76,290 | -44,200 -60,250 -76,290")
        trunk = "= 0,-80 34,-72 48,-38 92,-8 80,70 50,140 54,190 0,200"
        art.form(SOOT, trunk, hatch=-30, tone=-0.04)
        for _ in art.both():
            for row in (152, 124, 96):
                belly = f"2,{row - 16}! 32,{row - 18} 34,{row + 6} 2,{row + 14}!"
                art.form(SOOT, belly, 1.3, 0.6, 0.16)
            art.form(SOOT, "2,4! 50,-14 86,8 76,58 38,82 2,72!", hatch=-20, depth=0.8, tone=0.18)
        for turn in range(0, 360, 45):
            with art.at(0, 50, turn):
                art.flame(PALEFIRE, "=# 0,-40 7,-25 2,-27 3,0 0,0", 1)
        art.glow(0, 50, 70, PALEFIRE[1])
        plate(art, IRON, "=# 0,200 28,196 22,290 0,290", STEEL, 3)
        plate(art, IRON, "= 0,180 58,166! 64,196! 0,212", STEEL, 3)
        chain(art, "-62,196 -40,232 0,222 40,232 62,196", 15, 6, STEEL)
        skull(art, 0, 198, 0.72, material=ASH)
        arm(art, SOOT, "-88,10 -104,130 -146,176", 54, 0.2)
        arm(art, SOOT, "88,10 112,140 164,150", 54, 0.2)
        for _ in art.both():
            spikes(art, ASH, "78,-34,36 102,-34,52 122,-14,36", 3, -86)
            plate(art, IRON, "54,-28! 92,-44 126,-16 134,34! 100,28 68,4", STEEL, 4)
    talons(art, SOOT, 418, 490, 1.3, 8)
    flames(art, PALEFIRE, 424, 446, 0.95)
    art.glow(424, 410, 70, PALEFIRE[1])
    with art.at(98, 516, -3):
        _sword(art)
        fist(art, SOOT, 0, 4, 1.25)
    with art.at(252, 218, 3, 1.22):
        _head(art)
