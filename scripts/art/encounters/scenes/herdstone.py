"""The Herdstone: a black monolith, hung with bones and cut with names."""

from anatomy import fist, horn, slit, spikes
from palette import BLOND, BLOOD, BONE, FIRE, HORN, SOOT, STEEL, WINE, WOOD
from props import skull
from relief import Relief
from shapes import strokes
from staging import ground, tree

GLASS, HALO, FOCUS = "khorne", (0, -60), (0, -62, 126)
# The beastmen sign with claws, an eye, a hoof, a fork and teeth.
NAMES = (
    (-40, 44, "-6,-16 -12,14 | 3,-16 -2,16 | 12,-14 8,14"),
    (0, 44, "-15,0 0,-10 15,0 | -15,0 0,10 15,0 | 0,-7 0,7"),
    (38, 44, "-4,-15 -13,0 -5,15 | 4,-15 13,0 5,15"),
    (-42, 92, "0,-16 0,16 | -14,-14 -8,0 8,0 14,-14 | -8,10 8,10"),
    (-2, 92, "-16,-10 0,-13 16,-10 | -9,-10 -6,14 | 0,-12 0,2 | 9,-10 6,14"),
)


def subject(art: Relief) -> None:
    stone = "# -88,176 -72,20 -62,-120 -24,-182 30,-168 62,-104 70,30 92,176"
    art.form(SOOT, stone, 3, depth=0.3, tone=0.05, hatch=70)
    art.shade("# 30,-170 30,-60 44,40 50,180 100,180 70,-110", 0.3, 0)
    for run in "-40,-156,16 -44,-124,6 -48,-30,8", "-16,-178,14 -16,-124,6", "22,-168,15 26,-128,6":
        art.tint(BLOOD, run, 0)
    art.tint(BLOOD, "44,-140,14 48,-90,5 50,-40,8", 0)
    for x, y, name in NAMES:
        with art.at(x, y):
            art.form(FIRE, strokes(name, 6), 0.8, 0, cast=0)
    horn(art, BLOND, "-72,-22,8 0,-4,8 70,-24,8", 14)
    for _ in art.both():
        art.form(
            BONE,
            "66,-18,3 74,8,3 | 74,10,7 78,48,7 | o 70,9,6 | o 79,8,6 | o 74,50,6 | o 83,49,6",
            1.5,
            tone=0.15,
        )
        horn(art, BONE, "20,-98,28 66,-122,26 108,-100,20 108,-60,13 80,-50,0", 11, 0.05)
    art.form(BONE, "= 0,-116 28,-108 38,-78! 22,-50 15,-8! 0,2!", tone=0.25, depth=0.7)
    art.ink("= 0,-40! 7,-14! 0,-20!")
    for _ in art.both():
        slit(art, 18, -76, 9, FIRE, -30)


def draw(art: Relief) -> None:
    tree(art, WINE, -262, 110, 1.15)
    tree(art, WINE, 264, 110, 1.2)
    ground(art, HORN, "-330,100! -150,110 0,90 150,110 330,100!", 0)
    subject(art)
    for _ in art.both():
        for x, y, turn in (94, 160, 20), (34, 172, 6), (66, 176, -10):
            skull(art, x, y, 0.6, turn)
        with art.at(206, 90):
            art.form(WOOD, "-56,120,7 -62,-90,7", tone=0.3)
            art.form(STEEL, "# -63,-136 -51,-96 -62,-82 -73,-96", depth=0.3, tone=0.2)
            art.form(WOOD, "-40,120! -36,30 -10,-14 40,0 58,60 56,120!", tone=0.25, hatch=60)
            mane = """-20,-10! 10,-48! 40,-44! 34,-28! 66,-22! 52,-6! 84,10! 62,20! 84,50!
                54,46! 58,78! 30,50! 18,70! 6,36! -16,44!"""
            art.form(SOOT, mane, tone=0.05, hatch=40)
            art.form(WOOD, "0,34,32 -30,62,24 -58,24,18", tone=0.3)
            fist(art, WOOD, -59, 16, 0.75)
            art.form(WOOD, "-6,-14! -50,4! -44,12! -34,12! -32,38! -4,6", tone=0.25)
            spikes(art, BONE, "-46,4,12 -24,-4,8", 3, -70)
            art.form(WOOD, "18,-16! 10,-50 -22,-50! -62,-26! -56,-12! -16,-14! -4,2", tone=0.4)
            with art.at(-20, -33, flip=True):
                slit(art, 0, 0, 7, FIRE, 20)
            horn(art, BONE, "-6,-48,18 4,-80,15 34,-98,10 52,-128,0", 8)
