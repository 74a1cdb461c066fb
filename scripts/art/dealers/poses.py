"""The three poses that every servant strikes, and the cards and chips in its hands.

The origin is the pit of the neck. The table's edge is 210 below it.
"""

from enum import StrEnum
from typing import NamedTuple

from anatomy import arm, fist, slit, talons
from palette import BLOOD, BONE, BRASS, IRON, WINE, Material
from props import skull, star
from relief import Relief


class Mood(StrEnum):
    DEALING = "dealing"
    GLOATING = "gloating"
    BEATEN = "beaten"


class Build(NamedTuple):
    """What a servant's arms are like."""

    skin: Material
    shoulder: float
    girth: float
    hand: float
    cuff: Material


HEADS = {Mood.DEALING: (0, -84, 3), Mood.GLOATING: (4, -76, -9), Mood.BEATEN: (-14, -52, -19)}
"""Where the head is, and its tilt."""
_ARMS = {
    Mood.DEALING: ((-158, 156, -62, 160), (164, 122, 192, 34)),
    Mood.GLOATING: ((-178, 116, -190, 16), (178, 112, 186, 14)),
    Mood.BEATEN: ((-176, 112, -122, -16), (150, 136, 136, 230)),
}
"""The elbow and the wrist, on the left and on the right."""


def card(art: Relief, x: float, y: float, turn: float, *, face: bool = False) -> None:
    """Held by its foot."""
    with art.at(x, y, turn):
        art.form(BONE, "=# 0,-88 28,-88 31,-85 31,-3 28,0 0,0", 2, depth=0.1, tone=0.3, cast=0.3)
        if face:
            # No suit, so that nobody takes it for a card in play.
            art.trim(WINE, "=# 0,-81 24,-81 24,-7 0,-7", 0.8)
            skull(art, 0, -50, 0.66, material=IRON)
        else:
            art.tint(WINE, "=# 0,-83 26,-83 26,-5 0,-5", 0.5)
            with art.at(0, -46):
                star(art, 21)


def chip(art: Relief, x: float, y: float, turn: float, material: Material) -> None:
    with art.at(x, y, turn):
        art.form(material, "= 0,-9 18,-7 25,-1! 25,7! 17,13 0,15", 1.8, depth=0.3, tone=0.15)
        art.cut("-25,0 -14,6 0,8 14,6 25,0", 2)
        art.tint(BONE, "# -17,6 -10,8 -10,14 -17,12 | # 10,8 17,6 17,12 10,14 | o 0,-1,11,3.4", 0)


def glare(art: Relief, x: float, y: float, size: float, fire: Material, mood: Mood) -> None:
    """An eye that narrows in triumph and droops in defeat."""
    slant = {Mood.DEALING: -18, Mood.GLOATING: -30, Mood.BEATEN: 20}[mood]
    slit(art, x, y, size, fire, slant)


def arms(art: Relief, build: Build, mood: Mood) -> None:
    for side, (ex, ey, wx, wy) in zip((-1, 1), _ARMS[mood], strict=True):
        # A narrow body keeps its elbows nearer.
        ex += side * (build.shoulder - 110) * 0.4
        arm(art, build.skin, f"{side * build.shoulder},34 {ex},{ey} {wx},{wy}", build.girth, 0.04)
        _cuff(art, build, complex(ex, ey), complex(wx, wy))


def _cuff(art: Relief, build: Build, elbow: complex, wrist: complex) -> None:
    way = (elbow - wrist) / abs(elbow - wrist)
    corners = [(8, 0.3), (50, 0.44), (50, -0.44), (8, -0.3)]
    cuff = [wrist + way * complex(up, out * build.girth) for up, out in corners]
    outline = "# " + " ".join(f"{z.real:.1f},{z.imag:.1f}" for z in cuff)
    art.form(build.cuff, outline, depth=0.8, tone=0.1)
    art.trim(BRASS, outline, 4)


def hands(art: Relief, build: Build, mood: Mood) -> None:
    skin, size = build.skin, build.hand
    if mood is Mood.DEALING:
        for turn in -26, -2, 22:
            card(art, -42, 150, turn)
        fist(art, skin, -46, 158, size, 8)
        card(art, 192, 6, 8)
        fist(art, skin, 192, 18, size, 10)
    elif mood is Mood.GLOATING:
        for level in range(6):
            metal = (BRASS, BLOOD, IRON)[level % 3]
            chip(art, -190 + level * 7 % 5 * 1.5, -26 - 13 * level, level * 11 % 9 - 4, metal)
        talons(art, skin, -190, 20, size * 0.95, -3)
        chip(art, -150, -140, 38, BRASS)
        chip(art, -206, -156, -30, BRASS)
        for turn in -22, 8:
            card(art, 186, -12, turn, face=True)
        fist(art, skin, 186, 0, size, 2)
    else:
        girth, elbow = build.girth, -176 - (build.shoulder - 110) * 0.4
        forearm = f"{elbow},112,{0.62 * girth} {0.7 * elbow - 37},72,{0.86 * girth}"
        art.form(skin, f"{forearm} -122,-16,{0.48 * girth}", tone=0.04)
        _cuff(art, build, complex(elbow, 112), complex(-122, -16))
        talons(art, skin, -122, -12, size * 1.05, 30)
        card(art, 150, -96, 28, face=True)
        card(art, 214, 30, -30)
