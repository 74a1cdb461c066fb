"""The Bone Pedlar, his cart, and what used to be his partner."""

from anatomy import fist, folds, horn, spikes
from palette import (
    BILE,
    BLOOD,
    BONE,
    BRASS,
    FIRE,
    GLOOM,
    IRON,
    PALLOR,
    RUST,
    SOOT,
    SORE,
    WINE,
    WOOD,
)
from props import skull
from relics import maw
from relief import Relief
from staging import crags, face, ground, hand

GLASS, HALO, FOCUS = "none", (-20, -50), (-168, -56, 108)


def subject(art: Relief) -> None:
    with art.at(-176, 0):
        art.form(WOOD, "-74,180,8 -70,-120,8 -52,-150,7 -30,-146,5", tone=0.35)
        art.form(
            RUST,
            """-20,-60! -56,-30 -60,70 -70,176! -40,164! -20,182! 6,166! 30,182! 62,170! 52,50
            50,-30 20,-62!""",
            tone=0.1,
            hatch=80,
        )
        art.tint(SOOT, "# -14,-50 16,-50 26,190 -16,190")
        folds(art, "-36,20 -40,90 -46,160 | 38,40 40,100 46,160", 12)
        art.form(RUST, "34,-34,32 64,8,28 92,-18,26", tone=0.2)
        hand(art, PALLOR, 96, -24, 30, 0.85)
        skull(art, 112, -66, 0.7, 12, BRASS)
        fist(art, PALLOR, -70, 6, 0.8)
        for x, y in (-22, -8), (0, 4), (22, -8):
            skull(art, x, y, 0.36)
        art.form(SOOT, "o 0,-70,34,38", tone=-0.1)
        with art.at(2, -70, 6, 1.1):
            face(art, PALLOR, FIRE)
            maw(art, 0, 19, 0.32, 5)
        art.form(
            WOOD,
            "-64,-82! -28,-104! -22,-156! 30,-150! 30,-100! 66,-80! 0,-88",
            tone=0.3,
            depth=0.6,
        )
        art.tint(BLOOD, "# -30,-118 32,-114 32,-102 -30,-106")


def draw(art: Relief) -> None:
    crags(art, GLOOM, 96)
    ground(art, SOOT, "-330,100! 0,110 330,96!", 0.05)
    with art.at(30, 0):
        art.form(WOOD, "-70,60,9 -66,-104,8 | 90,60,9 88,-104,8", tone=0.3)
        for x, y, turn in (-40, 24, -14), (66, 26, 12), (12, 26, 0), (-14, -12, -8), (40, -10, 14):
            skull(art, x, y, 0.82, turn)
        for x in -40, 10, 62:
            art.form(
                BONE,
                f"""{x},-100,2 {x},-76,2 | {x},-74,6 {x + 3},-50,6 | o {x - 4},-76,5 | o
                {x + 4},-76,5 | o {x - 1},-48,5 | o {x + 7},-48,5""",
                1.4,
                tone=0.2,
            )
        art.form(
            WINE,
            """-84,-92! -50,-140 10,-152 74,-138 106,-92! 70,-100! 44,-88! 10,-100! -22,-88!
            -50,-100!""",
            tone=0.25,
            depth=0.6,
        )
        art.tint(BONE, "# -26,-156 -10,-156 -22,-80 -50,-80 | # 28,-156 46,-156 72,-80 44,-80")
        art.form(WOOD, "# -84,42 104,42 94,112 -74,112", depth=0.2, tone=0.25, hatch=0)
        art.cut("-84,66 104,66 | -80,90 100,90", 3)
        art.form(IRON, "o 8,124,54", depth=0.4, tone=0.3)
        art.ink("o 8,124,42")
        for turn in range(0, 180, 45):
            with art.at(8, 124, turn):
                art.form(BONE, "-42,0,7 42,0,7", 1.2, tone=0.1, cast=0)
        art.form(BRASS, "o 8,124,11")
    art.form(SORE, "170,90,26 156,134,17 172,172,12 | 226,90,22 232,130,15 220,172,12", tone=-0.1)
    spikes(art, BONE, "160,56,22 190,22,34 232,26,26", 5)
    art.form(SORE, "146,96 160,46 204,20 248,44 244,100 196,116", tone=0.15, hatch=40)
    folds(art, "176,56 174,96 | 194,50 192,100", 10)
    horn(art, SORE, "232,84,26 260,126,17 256,166,13", 3, 0.15)
    hand(art, SORE, 254, 168, 96, 0.7)
    art.form(WOOD, "128,84,8 226,70,8 | 222,28,12 226,96,12", tone=0.35)
    with art.at(258, 52, 16, 0.95):
        face(art, PALLOR, BILE)
        art.form(WOOD, "=# 0,-50 17,-50 19,-26 32,-20 0,-18", tone=0.3)
    subject(art)
