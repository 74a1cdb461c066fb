"""Parts that several bodies have: limbs, horns, eyes, hair and skin."""

import numpy as np
from palette import BONE, RUST, Material
from relief import Relief
from shapes import along, curve, oval, polar, ribbon, strokes


def horn(art: Relief, material: Material, spine: str, rings: int = 9, tone: float = 0) -> None:
    """A tapered stroke with rings round it: a horn, a worm, a hose."""
    art.form(material, spine, tone=tone)
    for x, y, width, heading in along(spine, rings + 2)[1:-1]:
        with art.at(x, y, heading):
            art.cut(f"-2,{-width * 0.55} 2,0 -2,{width * 0.55}", 1.9)


def spikes(art: Relief, material: Material, row: str, count: int, lean: float = -90) -> None:
    """Teeth or thorns along a curve whose third number is their length."""
    for x, y, length, heading in along(row, count):
        with art.at(x, y, heading + lean, length / 20):
            art.form(material, "0,-4! 9,-3.2 20,1! 9,3 0,4!", 1.3, tone=0.12, cast=0)


def slit(art: Relief, x: float, y: float, size: float, fire: Material, slant: float = -20) -> None:
    """A narrow burning eye in a deep socket; its inner corner is on the left."""
    with art.at(x, y, slant, size / 10):
        art.ink("-16,2! -4,-7 19,-6! 11,6 -2,8")
        art.form(fire, "-9,1.5! 0,-1.2 11,-2.6! 5,2 -2,3.2", 0, depth=0, tone=0.3, cast=0)
        art.shade("o 0,1,5,4", -0.3, 0)
        art.glow(0, 1, 13, fire[1])


def feather(
    art: Relief, material: Material, x: float, y: float, length: float, heading: float
) -> None:
    with art.at(x, y, heading, length / 100):
        art.form(material, "0,-5! 40,-10 76,-8 100,4! 70,9 36,8 0,5!", 1.6, depth=0.55, cast=0.25)
        art.cut("6,0 50,-1 90,2", 150 / length)


def fist(
    art: Relief, material: Material, x: float, y: float, scale: float = 1, turn: float = 0
) -> None:
    """Closed round an upright haft."""
    with art.at(x, y, turn, scale):
        art.form(material, "# -12,-17 10,-21 20,-8 19,12 10,20 -10,19")
        for row, reach in (15, 13), (6, 17), (-4, 19):
            finger = (
                f"# 7,{row - 3} -9,{row - 7} {-reach},{row - 3} {1 - reach},{row + 5} 6,{row + 5}"
            )
            art.form(material, finger, 1.3, 0.7, tone=0.08, cast=0.15)
        art.form(material, "# 19,-8 12,-22 -4,-24 -19,-12 -3,-14 6,-7", 1.3, 0.7, 0.1, cast=0.2)


def folds(art: Relief, lines: str, width: float = 16) -> None:
    """Creases in the latest form, as cloth or fat makes them."""
    art.swell(strokes(lines, width), -0.9)
    art.cut(lines, width / 5)


def _scatter(x: float, y: float, rx: float, ry: float, count: int) -> list[tuple[float, float]]:
    """Points spread evenly through an ellipse, as seeds are in a sunflower."""
    spots = [polar(0, 0, ((n + 0.5) / count) ** 0.5, n * 137.5) for n in range(count)]
    return [(x + u * rx, y + v * ry) for u, v in spots]


def boils(art: Relief, x: float, y: float, reach: float, count: int) -> None:
    """Swellings in the latest form, with yellow heads."""
    for number, (u, v) in enumerate(_scatter(x, y, reach, reach, count)):
        size = max(4, 10 - number * 1.2)
        art.tint(RUST, [oval(u, v, size, size * 0.85)], 0.6)
        art.swell([oval(u, v, size)], 0.9)
        art.tint(BONE, [oval(u - 1, v - 1, size * 0.4)], 0)


def talons(
    art: Relief, material: Material, x: float, y: float, scale: float = 1, turn: float = 0
) -> None:
    """An open hand, palm up, with the wrist at the origin."""
    with art.at(x, y, turn, scale):
        art.form(
            material,
            """0,2,17 0,-16,27 | -8,-16,11 -29,-25,8 -35,-42,6 -29,-60,0
            | -5,-22,10 -16,-36,8 -15,-48,5 -10,-60,0 | 4,-22,10 9,-36,8 9,-48,5 4,-58,0
            | 8,-12,12 28,-20,9 35,-36,6 30,-54,0""",
            1.8,
            tone=0.08,
        )
        art.cut("-34,-28 -25,-24 | -20,-35 -12,-36 | 5,-36 14,-35 | 25,-18 31,-26", 1.6)


def arm(art: Relief, material: Material, joints: str, girth: float, tone: float = 0) -> None:
    """A muscled arm through three points: shoulder, elbow and wrist."""
    shoulder, elbow, wrist = (complex(*map(float, joint.split(","))) for joint in joints.split())

    def muscle(start: complex, end: complex, *stations: tuple[float, float, float]) -> str:
        """Each station is a share of the bone's length, a step aside and a width."""
        aside = 1j * (end - start) / abs(end - start) * girth
        spots = [(start + (end - start) * t + aside * step, wide) for t, step, wide in stations]
        return " ".join(f"{z.real:.1f},{z.imag:.1f},{wide * girth:.1f}" for z, wide in spots)

    upper = muscle(shoulder, elbow, (0, 0, 1), (0.3, 0, 0.9), (0.6, 0, 0.95), (1.04, 0, 0.55))
    lower = muscle(elbow, wrist, (0, 0, 0.6), (0.3, 0, 0.86), (0.7, 0, 0.58), (1, 0, 0.48))
    art.form(material, f"{upper} | {lower}", tone=tone)
    for sinew in (
        muscle(shoulder, elbow, (0.08, 0.48, 0), (0.3, 0.26, 0.05), (0.44, -0.1, 0)),
        muscle(shoulder, elbow, (0.34, -0.3, 0), (0.6, -0.12, 0.05), (0.92, 0.12, 0)),
        muscle(elbow, wrist, (0.08, 0.16, 0), (0.4, -0.06, 0.05), (0.86, 0, 0)),
    ):
        art.swell(strokes(" ".join(w.rsplit(",", 1)[0] for w in sinew.split()), girth / 4), -0.8)
        art.tint(None, sinew, 0.2)


def scar(art: Relief, line: str, stitches: int) -> None:
    folds(art, line, 13)
    for x, y, heading in along(line, stitches + 2)[1:-1]:
        with art.at(x, y, heading):
            art.cut("-2,-8 2,8", 2.4)


def pocks(art: Relief, x: float, y: float, rx: float, ry: float, count: int) -> None:
    """Pits in the latest form."""
    pits = [
        oval(u, v, 1.8 + number * 7 % 4 * 0.7, 1.4 + number * 7 % 4 * 0.4, -25)
        for number, (u, v) in enumerate(_scatter(x, y, rx, ry, count))
    ]
    art.tint(None, pits, 0)


def tresses(
    art: Relief,
    material: Material,
    first: str,
    last: str,
    count: int,
    width: float,
    tone: float = 0,
) -> None:
    """Locks of hair, blended between two curves that have as many points as each other."""
    start, end = curve(first), curve(last)
    for number, share in enumerate(np.linspace(0, 1, count)):
        line = (start + (end - start) * share)[: len(start) - number * 5 % 7]
        run = np.linspace(0, 1, len(line))
        line = line + 4 * (run * np.sin(run * 8 + number * 1.3))[:, None]
        spine = np.c_[line, width * np.sin(0.5 + run * 2.64) ** 0.8]
        art.form(material, [ribbon(spine)], 1.1, 0.7, tone + number % 2 * 0.1, cast=0.2)


def scales(art: Relief, spine: str, pitch: float) -> None:
    """Rows of scales down a serpent's body, which is the latest form."""
    length = np.hypot(*np.diff(curve(spine)[:, :2], axis=0).T).sum()
    for row, (x, y, width, heading) in enumerate(along(spine, int(length / pitch))):
        with art.at(x, y, heading, width / 60):
            marks = [f"-4,{v - 7} 4,{v} -4,{v + 7}" for v in range(-21 + row % 2 * 7, 22, 14)]
            art.cut("|".join(marks), 110 / max(width, 40))
