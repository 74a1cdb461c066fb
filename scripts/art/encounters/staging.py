"""Land, masonry and bystanders that several scenes have."""

from anatomy import slit
from palette import BLOOD, BONE, FIRE, IRON, SOOT, Material
from props import flames
from relief import Relief
from shapes import along, oval


def ground(art: Relief, material: Material, skyline: str, tone: float = -0.12) -> None:
    """From a skyline that spans the window down to its foot."""
    art.form(material, f"{skyline} 330,230! -330,230!", depth=0.12, tone=tone, hatch=-4, cast=0)


def crags(art: Relief, material: Material, y: float) -> None:
    """Far peaks, whose feet are at `y`."""
    for x, high in (-270, 96), (250, 110), (-170, 62), (150, 54):
        with art.at(x, y):
            peak = (
                f"# -110,30 -44,{-high * 0.5} -30,{-high * 0.44} 0,{-high} 36,{-high * 0.4} 110,30"
            )
            art.form(material, peak, 1.6, depth=0, cast=0)
            art.shade(f"# 0,{-high} -8,{-high * 0.4} 14,-10 0,30 120,30 60,{-high}", 0.3, 0)


def tree(art: Relief, material: Material, x: float, y: float, scale: float) -> None:
    """Dead, and 240 tall at scale 1. It leans away from the nearer side of the window."""
    with art.at(x, y, 0, scale, flip=x > 0):
        art.form(
            material,
            """0,0,44 -6,-60,28 8,-120,22 -4,-180,13 14,-244,0 | 6,-112,17 50,-150,11 62,-190,7
            104,-206,0 | -4,-84,16 -44,-126,10 -40,-190,0 | 48,-148,9 84,-146,6 104,-164,0
            | -2,-172,9 -30,-204,5 -26,-230,0 | 4,-10,26 34,4,12 60,6,0 | -6,-10,24 -48,6,0""",
            hatch=80,
            tone=0.05,
        )


def masonry(art: Relief, left: int, top: int, right: int, bottom: int, course: int = 26) -> None:
    """Joints in the latest form."""
    joints = []
    for row, y in enumerate(range(top, bottom, course)):
        joints.append(f"{left},{y},2.4 {right},{y},2.4")
        for x in range(left + row % 2 * course, right, course * 2):
            joints.append(f"{x},{y},2.4 {x},{y + course},2.4")
    art.tint(None, "|".join(joints), 0)


def playing_card(
    art: Relief, x: float, y: float, turn: float, scale: float = 1, suit: Material = BLOOD
) -> None:
    """28 by 40 at scale 1."""
    with art.at(x, y, turn, scale):
        art.form(BONE, "=# 0,-20 14,-20 14,20 0,20", 1.6, depth=0, tone=0.3, cast=0.2)
        art.tint(suit, "=# 0,-10 7,0 0,10", 0)


def crow(art: Relief, x: float, y: float, scale: float, flip: bool = False) -> None:
    """Perched at the origin."""
    with art.at(x, y, 0, scale, flip):
        art.ink("-2,-14,3 -2,2,3 | 6,-14,3 7,2,3 | # 20,-52 42,-42 20,-40")
        art.form(SOOT, "24,-46 12,-57 0,-44 -20,-26 -44,4! -14,-10 10,-14 20,-32", tone=0.05)
        art.cut("6,-36 -4,-22 -26,-12", 2.4)
        art.form(FIRE, "o 15,-48,2.6", 0, tone=0.3, cast=0)


def face(art: Relief, skin: Material, fire: Material | None = None) -> None:
    """44 by 62. Without a fire its eyes are shut."""
    outline = "= 0,-30 16,-25 21,-6 20,5! 14,18 6,30! 0,32"
    art.form(skin, outline, 1.8, depth=0.6, tone=0.3, hatch=None, cast=0.2)
    art.shade("# 1,-8 5,9 0,12", 0.3, 0)
    art.cut("-4,10 0,13 4,10 | -7,21 0,19 7,21 | -3,25 3,25", 1.8)
    for _ in art.both():
        art.shade("22,4! 11,11 8,27! 20,18 | o 10,-4,8,5", 0.28, 0)
        if fire:
            slit(art, 10, -3, 5.5, fire)
        else:
            art.cut("3,-3 10,0 18,-3 | 2,-11 9,-10 18,-7", 2)


def hand(art: Relief, skin: Material, x: float, y: float, turn: float, scale: float = 1) -> None:
    """Open, its wrist at the origin and its fingers 45 above."""
    with art.at(x, y, turn, scale):
        shape = "-5,2! -8,-8 -19,-24! -8,-18! -8,-32 -4,-46! 2,-44 9,-34 9,-14 5,2!"
        art.form(skin, shape, 1.5, 0.6, 0.3, None, 0)
        art.cut("-3,-22 -3,-34 -1,-45 | 1,-21 2,-32 3,-43 | 5,-20 6,-28 7,-38", 1.4)


def brazier(art: Relief, x: float, y: float, scale: float, fire: Material = FIRE) -> None:
    """Its foot is at the origin."""
    with art.at(x, y, 0, scale):
        flames(art, fire, 0, -70, 0.85)
        art.form(IRON, "=# 0,-60 5,-60 5,-14 22,0 0,0 | = 0,-80! 32,-80! 20,-58 0,-52", tone=0.25)
        art.glow(0, -105, 70, fire[1])


def smoke(art: Relief, column: str, puffs: int) -> None:
    """Billows along a tapered stroke, the farthest first."""
    for number, (x, y, width, _heading) in reversed(list(enumerate(along(column, puffs)))):
        side = width * (0.22 if number % 2 else -0.22)
        billow = [oval(x + side, y, width / 2, width / 2.5), oval(x - side, y + 4, width / 3)]
        art.form(SOOT, billow, 1.6, 0.7, 0.25, cast=0.2)
