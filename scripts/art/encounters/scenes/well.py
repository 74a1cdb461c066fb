"""The Overgrown Well: something cheerful is at the brim."""

from anatomy import boils, horn, slit
from palette import ASH, BILE, FIRE, IRON, MOSS, ROT, RUST, SORE, WOOD
from props import bell, chain, fly, fungus
from relics import maw
from relief import Relief
from staging import ground, masonry, tree

GLASS, HALO, FOCUS = "nurgle", (0, -30), (0, -2, 160)


def subject(art: Relief) -> None:
    for _ in art.both():
        art.form(WOOD, "92,80,18 88,-110,16", tone=0.3, hatch=90)
    art.form(WOOD, "-100,-76,13 112,-80,13 114,-52,9 136,-52,9", tone=0.35)
    art.form(
        RUST, "# -138,-96 -70,-166 6,-156 76,-170 140,-104 40,-110 20,-98", depth=0.3, hatch=80
    )
    art.tint(ROT, "-150,-90! -70,-176! 30,-170! 0,-140 -40,-142 -60,-116 -100,-118")
    art.cut("-30,-160 -46,-100 | 20,-158 24,-104 | 56,-164 86,-108", 3)
    chain(art, "46,-74 46,-36", 4, 6, IRON)
    bell(art, 46, -36, 0.7)
    art.form(ASH, "o 0,58,118,32", depth=0.4, tone=-0.05)
    art.flame(BILE, "o 0,56,98,21", 2.4)
    horn(art, SORE, "70,60,22 76,24,17 116,6,12 128,-26,0", 7, 0.2)
    art.form(ROT, "-80,66! -68,14 -24,-12 22,12 34,66! -20,74", tone=0.2, hatch=20)
    boils(art, -30, 2, 8, 2)
    with art.at(-22, 22):
        for _ in art.both():
            slit(art, 20, 0, 10, FIRE, -8)
    maw(art, -22, 48, 0.82, 7)
    art.form(ASH, "= 0,80 70,74 118,56! 120,156! 0,180", depth=0.6, tone=-0.05)
    masonry(art, -124, 76, 124, 180, 28)
    art.tint(
        ROT, "-130,110 -90,120 -60,150 -10,160 0,190! -130,190! | 130,90 96,120 70,180! 130,180!"
    )
    art.form(
        BILE,
        "-60,76,18 -62,104,8 -62,122,13 | 30,80,22 32,120,8 32,146,14 | -60,76,10 50,78,10",
        1.6,
    )


def draw(art: Relief) -> None:
    ground(art, MOSS, "-330,70! -160,92 120,96 330,66!", 0.1)
    tree(art, MOSS, -246, 110, 1.25)
    tree(art, MOSS, 256, 110, 1.1)
    subject(art)
    art.glow(0, 50, 130, BILE[1])
    for x, y, scale, turn in (
        (-196, 186, 2.5, -10),
        (-142, 190, 1.5, 12),
        (170, 188, 2, 10),
        (226, 190, 1.3, 20),
        (-256, 190, 1.2, -14),
    ):
        fungus(art, x, y, scale, turn)
    for x, y, turn in (-150, -20, 30), (176, 16, -40), (164, -150, -70):
        fly(art, x, y, 0.9, turn)
