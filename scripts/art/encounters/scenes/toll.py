"""The Tallyman's Toll: a one-eyed clerk and his ledger fill the bridge."""

from anatomy import boils, fist, horn
from palette import ASH, BILE, BONE, FIRE, MOSS, ROT, RUST, TEAL
from props import chain, eye, flames, fly, skull
from relics import maw
from relief import Relief
from staging import crags, ground, masonry

GLASS, HALO, FOCUS = "nurgle", (0, -90), (0, -48, 128)


def subject(art: Relief) -> None:
    for _ in art.both():
        art.form(ROT, "30,110,24 40,150,16 36,172,14 58,180,9", tone=0.05)
    art.form(MOSS, "= 0,-90 62,-66 86,20 76,130! 50,118! 30,140! 0,124!", tone=0.3, hatch=80)
    art.form(ROT, "66,-40,30 112,-10,22 122,-54,17", tone=0.1)
    with art.at(120, -50, 20):
        for y in range(-116, -24, 13):
            for _ in art.both():
                barb = f"0,{y + 8}! 14,{y - 2} {24 - abs(y + 66) // 5},{y - 22}! 0,{y - 8}!"
                art.form(BONE, barb, 1.2, depth=0, tone=0.25, cast=0)
        art.form(BONE, "0,-136,0 0,-26,5 0,20,5 0,36,0", 1.4, tone=0.3)
    fist(art, ROT, 120, -62, 0.85, 16)
    art.form(MOSS, "= 0,-140 40,-122 52,-74 36,-30 0,-20", tone=0.25)
    art.form(ROT, "= 0,-128 30,-116 38,-82 26,-44 0,-30", tone=0.25)
    boils(art, 24, -66, 6, 2)
    horn(art, BONE, "0,-122,22 4,-154,14 22,-184,0", 5, 0.15)
    eye(art, 0, -92, 25, 0, FIRE)
    art.cut("-28,-102 0,-112 28,-102", 4)
    maw(art, 0, -55, 0.44, 4)
    art.form(
        BONE, "-10,70! 50,70! 54,130 86,170 150,176! 140,196! 50,186 0,140", depth=0.3, tone=0.2
    )
    art.cut(
        """12,112 14,130 | 22,110 25,130 | 32,110 35,128 | 6,126 42,114 | 38,150 44,168 | 50,148
        56,168 | 62,156 66,174""",
        3,
    )
    art.form(RUST, "=# 0,-4 106,-14 112,92 0,102", depth=0.3, tone=0.1)
    for _ in art.both():
        art.form(BONE, "0,-2! 40,-20 96,-18! 102,80! 46,78 0,94!", depth=0.4, tone=0.25)
        for x, y in (14, 6), (56, 0), (16, 46), (58, 40):
            tally = "|".join(f"{x + n * 8},{y} {x + n * 8 + 1},{y + 24}" for n in range(4))
            art.cut(f"{tally} | {x - 4},{y + 20} {x + 30},{y + 4}", 3)
    fist(art, ROT, -106, 40, 1)


def draw(art: Relief) -> None:
    crags(art, MOSS, 50)
    ground(art, TEAL, "-330,60! 330,60!", -0.16)
    art.form(ASH, "=# 0,30 90,30 250,230 0,230", depth=0, tone=-0.05)
    masonry(art, -260, 40, 260, 210, 24)
    for _ in art.both():
        art.form(ASH, "# 84,4 104,0 262,110 262,210 226,210 84,44", depth=0.3, tone=-0.15, hatch=40)
        art.form(ASH, "# 208,40 272,40 276,210 204,210", depth=0.4, tone=0.05)
        masonry(art, 200, 66, 280, 210, 30)
        art.form(ASH, "# 198,24 282,24 276,46 204,46", depth=0.4, tone=0.15)
        flames(art, BILE, 240, -4, 0.85)
        skull(art, 240, 0, 0.9)
        chain(art, "206,74 150,112 84,104", 11, 8, RUST)
    subject(art)
    fly(art, -110, -110, 1, 40)
    fly(art, -146, -56, 0.8, -20)
