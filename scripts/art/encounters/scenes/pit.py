"""The Fighting Pit: its champion waits on the red sand, under the crowd."""

from anatomy import arm, fist, horn, slit, spikes
from palette import BLOOD, BONE, BRASS, FIRE, HORN, IRON, ROSE_GOLD, SOOT, STEEL, WINE, WOOD
from props import axe, plate, skull
from relics import dagger, pawn, rays
from relief import Relief
from staging import ground, masonry

GLASS, HALO, FOCUS = "khorne", (0, -100), (0, -52, 116)


def subject(art: Relief) -> None:
    for _ in art.both():
        art.form(ROSE_GOLD, "18,60,42 42,92,42 56,120,27", tone=0.02)
        art.form(IRON, "46,164! 72,162! 94,182! 44,184!", tone=0.2)
        plate(art, IRON, "42,116! 74,110! 76,138 70,168! 48,168!", BRASS, 3)
        skull(art, 58, 116, 0.46, material=BRASS)
    arm(art, ROSE_GOLD, "52,-40 100,-22 120,-70", 34)
    with art.at(126, -136, 6, 0.8):
        axe(art, 140)
    fist(art, ROSE_GOLD, 120, -76, 0.95, 6)
    arm(art, ROSE_GOLD, "-52,-40 -86,0 -92,40", 34)
    art.form(ROSE_GOLD, "= 0,-70 52,-54 50,-10 34,30 38,62! 0,62", tone=0.05, hatch=30)
    art.swell("o -23,-30,23,18 | o 23,-30,23,18", 0.7)
    art.cut(
        "0,-44 0,40 | -44,-18 -22,-10 0,-18 | 44,-18 22,-10 0,-18 | -18,8 18,8 | -16,26 16,26", 3
    )
    art.form(WOOD, "44,-54,11 -32,40,11", tone=0.2)
    art.form(WINE, "=# 0,50 38,50 30,112 14,102 0,124", tone=0.25)
    art.form(IRON, "-38,48,17 38,48,17", tone=0.25)
    skull(art, 0, 52, 0.5, material=BRASS)
    with art.at(-92, 30):
        rays(art, STEEL, 42, 14, 10)
        plate(art, IRON, "o 0,0,44", BRASS, 6)
        skull(art, 0, 0, 0.7)
    for _ in art.both():
        horn(art, BONE, "20,-104,17 48,-114,14 52,-154,0", 5, 0.15)
    art.form(BRASS, "= 0,-130! 23,-116 28,-84 24,-52! 0,-42!", tone=0.15)
    art.ink("=# 0,-88 22,-98 21,-84 6,-78 5,-46 0,-46")
    for _ in art.both():
        slit(art, 13, -87, 5, FIRE)


def draw(art: Relief) -> None:
    for side, _ in enumerate(art.both()):
        for number, x in enumerate(range(84, 310, 36)):
            y = 36 - x * x / 1100 + (number + side) % 3 * 7
            if (number + side) % 2:
                art.form(SOOT, f"{x + 10},{y - 50},13 {x + 22},{y - 80},9 {x + 18},{y - 104},11")
            pawn(art, WINE if number % 2 else SOOT, x, y, 0.85)
            art.form(FIRE, f"o {x - 3},{y - 65},1.9 | o {x + 3},{y - 65},1.9", 0, tone=0.3, cast=0)
    art.form(HORN, "= 0,6 160,-12 330,-70! 330,200! 0,200", depth=0, tone=0.04)
    masonry(art, -330, -70, 330, 140, 30)
    spikes(art, STEEL, "-310,-58,34 -160,-8,30 0,10,26 160,-8,30 310,-58,34", 19, 90)
    art.form(IRON, "-330,-70,12 -160,-12,12 0,6,12 160,-12,12 330,-70,12", tone=0.25)
    ground(art, BLOOD, "-330,150! -160,98 0,88 160,98 330,150!", -0.04)
    art.shade("o 0,180,120,14", 0.5, 0)
    subject(art)
    dagger(art, 200, 84, 14, 0.72, BRASS)
    art.form(BLOOD, "150,168! 184,146 218,168! 184,172", 1.6, depth=0.4)
    skull(art, -196, 156, 0.75, -18)
    skull(art, 134, 170, 0.55, 20)
