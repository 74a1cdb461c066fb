"""The three doors, each drawn about the middle of a space 400 by 600."""

from itertools import pairwise

import numpy as np
from anatomy import fist, horn, slit, spikes
from palette import (
    ASH,
    AZURE,
    BLOOD,
    BONE,
    BRASS,
    FIRE,
    GLOOM,
    ICE,
    IRON,
    NIGHT,
    PALLOR,
    STEEL,
    TEAL,
    VIOLET,
    WINE,
    WITCHFIRE,
    WOOD,
    Material,
)
from props import flames, skull, star, studs
from relics import burning_skull, coins, gem, pawn, rays, set_eye
from relief import Relief
from shapes import along, polar
from staging import masonry

OPENING = "= 0,-206! 72,-160 116,-90 126,-20! 126,250! 0,250!"


def _arch(art: Relief, stone: Material, tone: float) -> None:
    for _ in art.both():
        joints = along("148,250 148,100 148,-20 136,-102 86,-178 0,-232", 11)
        for number, (start, end) in enumerate(pairwise(joints)):
            corners = [
                polar(x, y, reach, heading + 90)
                for (x, y, heading), reach in (
                    (start, -25),
                    (start, 26 + number % 2 * 10),
                    (end, 26 + number % 2 * 10),
                    (end, -25),
                )
            ]
            art.form(stone, [np.array(corners)], 2.6, 0.35, tone + number % 3 * 0.05, 40, 0.2)
    art.form(stone, "=# 0,246 172,246 176,270 0,270", 2.6, 0.3, tone + 0.1)
    art.form(stone, "=# 0,270 190,270 195,295 0,295", 2.6, 0.3, tone, 0)


def plain(art: Relief) -> None:
    """Oak, shut, with the star on it."""
    art.form(WOOD, OPENING, depth=0.15, tone=0.22, hatch=90)
    art.tint(None, "|".join(f"{x},-210,4 {x},250,4" for x in (-84, -42, 0, 42, 84)), 0)
    for y in -96, 96, 200:
        art.form(IRON, f"=# 0,{y - 13} 126,{y - 13} 126,{y + 13} 0,{y + 13}", depth=0.4, tone=0.3)
        studs(art, f"-100,{y} 100,{y}", 6, 5)
    art.form(IRON, "o 0,0,54", depth=0.4, tone=0.15)
    star(art, 80)
    art.form(BRASS, "o 78,128,12")
    art.form(BRASS, "78,130,8 58,150,8 78,174,9 98,150,8 78,130,8", tone=0.15)
    _arch(art, ASH, -0.1)
    art.form(ASH, "=# 0,-280 34,-272 22,-196 0,-190", 2.6, 0.5, 0.05)
    skull(art, 0, -238, 0.75, material=BRASS)


def perilous(art: Relief) -> None:
    """A mouth with a fire in it, and a prize in the fire."""
    art.form(WINE, OPENING, depth=0, tone=-0.1)
    for x, scale in (-76, 2.2), (76, 2.2), (0, 3.3):
        flames(art, FIRE, x, 256, scale)
    for x in range(-90, 91, 45):
        art.form(IRON, f"{x},-200,13 {x},10,13 {x},50,0", tone=0.3)
    art.form(IRON, "-126,-16,13 126,-16,13 | -120,-76,13 120,-76,13", tone=0.3)
    coins(art, -46, 232, 3)
    coins(art, 46, 232, 2)
    art.form(IRON, "=# 0,190 30,190 22,206 30,250 0,250", tone=0.25)
    gem(art, BLOOD, 0, 146, 34)
    for _ in art.both():
        spikes(art, BONE, "128,220,40 128,100,52 128,-10,44", 6)
        spikes(art, STEEL, "168,-80,22 150,-140,44 110,-190,44", 3, 90)
    _arch(art, IRON, 0.2)
    for _ in art.both():
        horn(art, BONE, "34,-222,40 96,-222,32 142,-246,20 152,-294,0", 8, 0.05)
    burning_skull(art, 0, -196, 2.3, FIRE)
    art.glow(0, 150, 150, FIRE[1])


def encounter(art: Relief) -> None:
    """Ajar, on a road by night where somebody waits."""
    art.form(NIGHT, OPENING, depth=0, tone=0.15)
    art.form(AZURE, "o 20,-40,112", 1.6, depth=0, tone=0, cast=0)
    art.cut("-92,-40 132,-40 | 20,-152 20,72 | -59,-119 99,39 | 99,-119 -59,39", 3)
    art.form(ICE, "o 20,-40,76", 1.6, depth=0, tone=0.2, cast=0)
    art.form(GLOOM, "-126,90! 0,70 126,96! 126,250! -126,250!", depth=0.1, tone=0.1, hatch=0)
    art.form(ASH, "0,100! 54,100! 76,160 120,250! -70,250! -14,170", depth=0, tone=-0.05, cast=0)
    masonry(art, -80, 110, 130, 250, 22)
    art.shade("# -20,150 76,150 100,250 -50,250", 0.3, 0)
    pawn(art, VIOLET, 22, 160, 2.4)
    with art.at(22, -24):
        for _ in art.both():
            slit(art, 9, 0, 5.5, FIRE)
    art.form(WOOD, "92,170,7 90,-60,7 104,-74,5", tone=0.35)
    fist(art, PALLOR, 88, 52, 0.62)
    art.flame(FIRE, "# 104,-66 116,-54 113,-26 95,-26 92,-54", 3)
    art.glow(104, -44, 60, FIRE[1])
    art.form(TEAL, "-126,-60! -100,-130 -52,-150! -52,216! -126,250!", depth=0.2, tone=0, hatch=90)
    art.cut("-100,-130 -100,240 | -76,-146 -76,226", 4)
    art.form(BRASS, "-126,-50,14 -58,-62,12 | -126,170,14 -58,150,12 | o -68,50,9", tone=0.1)
    _arch(art, NIGHT, 0.25)
    for _ in art.both():
        for x, y in (152, 170), (152, 50), (146, -76):
            gem(art, ICE, x, y, 12)
    with art.at(0, -226):
        rays(art, BRASS, 36, 30, 10)
    set_eye(art, 0, -226, 42, WITCHFIRE)


DOORS = {draw.__name__: draw for draw in (plain, perilous, encounter)}
