"""The Fallen Star: a green stone in its crater, ringed with teeth."""

from anatomy import spikes
from palette import BILE, BONE, MOSS, NIGHT, WITCHFIRE, WOOD
from props import eye
from relief import Relief
from staging import crags, ground, playing_card, smoke

GLASS, HALO, FOCUS = "tzeentch", (30, -10), (30, 10, 128)


def subject(art: Relief) -> None:
    for x, y, turn, scale in (-30, 116, -34, 0.62), (92, 116, 32, 0.7), (28, 124, 5, 1.12):
        with art.at(x, y, turn, scale):
            art.form(BILE, "# -36,0 -52,-130 -8,-208 48,-146 40,0", 3, depth=0, tone=0.2)
            art.shade("# -8,-210 12,-126 8,0 50,0 54,-150", 0.42, 0)
            art.shade("# -54,-130 -22,-116 -16,0 -40,0", 0.2, 0)
            art.cut(
                "-8,-208 12,-126! 8,0 | -52,-130 -22,-116! 12,-126! 48,-146 | -22,-116 -16,0", 3
            )
    eye(art, 26, 34, 30, 5, WITCHFIRE)


def draw(art: Relief) -> None:
    crags(art, NIGHT, 60)
    ground(art, MOSS, "-330,56! -100,66 140,56 330,66!", 0.1)
    smoke(art, "-44,60,36 -74,0,48 -66,-70,58 -110,-170,84", 9)
    smoke(art, "110,60,36 146,0,50 140,-70,64 210,-170,96", 9)
    art.form(WOOD, "o 30,114,200,58", depth=0.5, tone=0.2, hatch=0)
    art.ink("o 30,110,166,38")
    spikes(art, BONE, "-146,96,40 -100,78,40 -66,72,30", 4, -60)
    spikes(art, BONE, "140,76,30 176,84,42 208,100,42", 3, -124)
    art.flame(BILE, "o 30,116,124,22")
    subject(art)
    art.glow(30, 20, 170, BILE[1])
    spikes(art, BONE, "-150,132,46 -70,158,44 30,166,36 130,158,44 210,132,46", 13)
    art.form(MOSS, "-166,130,18 -70,164,26 30,172,26 130,164,26 226,130,18", tone=0.25, hatch=80)
    for x in -260, -214, 262:
        spikes(art, BONE, f"{x - 18},176,20 {x},170,38 {x + 18},176,22", 3)
    for x, y, turn, scale in (
        (-256, 70, 20, 1.5),
        (-218, 14, 44, 1.35),
        (-166, -20, 70, 1.2),
        (-114, -26, 100, 1),
    ):
        playing_card(art, x, y, turn, scale)
