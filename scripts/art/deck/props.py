"""Things that several figures wear or carry."""

from palette import BONE, BRASS, FIRE, IRON, PALLOR, ROSE_GOLD, RUST, STEEL, WOOD, Material
from relief import Relief
from shapes import along, oval, polar, strokes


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


def studs(art: Relief, row: str, count: int, size: float = 3, material: Material = BRASS) -> None:
    beads = [oval(x, y, size) for x, y, _ in along(row, count)]
    art.form(material, beads, 1.1, tone=0.15, cast=0)


def chain(art: Relief, row: str, links: int, size: float = 7, material: Material = BRASS) -> None:
    stations = along(row, links)
    for x, y, heading in stations[::2]:
        art.form(material, [oval(x, y, size * 1.25, size * 0.85, heading)], 1.5, cast=0.2)
        art.ink([oval(x, y, size * 0.75, size * 0.36, heading)])
    for x, y, heading in stations[1::2]:
        art.form(material, [oval(x, y, size * 1.2, size * 0.33, heading)], 1.3, tone=0.15, cast=0)


def skull(
    art: Relief, x: float, y: float, scale: float, turn: float = 0, material: Material = BONE
) -> None:
    """About 50 wide and 64 tall at scale 1."""
    with art.at(x, y, turn, scale):
        art.form(
            material,
            "= 0,-32 18,-27 25,-11 23,2! 26,11 15,18! 13,30! 0,32",
            depth=0.8,
            tone=0.12,
        )
        art.ink("= 0,7! 5,18! 0,16!")
        for _ in art.both():
            art.ink("3,1! 20,-7! 20,4 12,9")
            art.cut("4,22 4,35 | 10,21 10,34" if scale > 0.7 else "5,22 5,35", 2.4)
        art.cut("0,22 0,35" if scale > 1.5 else "5,-32 8,-22! 4,-16", 1.6)


def slit(art: Relief, x: float, y: float, size: float, fire: Material, slant: float = -20) -> None:
    """A narrow burning eye in a deep socket; its inner corner is on the left."""
    with art.at(x, y, slant, size / 10):
        art.ink("-16,2! -4,-7 19,-6! 11,6 -2,8")
        art.form(fire, "-9,1.5! 0,-1.2 11,-2.6! 5,2 -2,3.2", 0, depth=0, tone=0.3, cast=0)
        art.shade("o 0,1,4,3", -0.3, 0)
        art.glow(0, 1, 14, fire[0])


def eye(
    art: Relief, x: float, y: float, size: float, turn: float = 0, fire: Material = FIRE
) -> None:
    """Tzeentch's open eye, with a slit for a pupil."""
    with art.at(x, y, turn, size / 10):
        art.flame(fire, "-10,0! 0,-5 10,0! 0,5", 1.8)
        art.ink("0,-5! 1.5,0 0,5! -1.5,0")


def flames(art: Relief, material: Material, x: float, y: float, scale: float) -> None:
    """Rises 100 from its root at scale 1."""
    with art.at(x, y, 0, scale):
        art.flame(
            material,
            """0,0 -22,-10 -30,-32 -24,-58! -19,-42 -13,-38! -14,-62 0,-82 -1,-104! 13,-82 10,-60
            13,-46! 21,-56 22,-72! 32,-44 25,-13""",
        )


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
            finger = f"# 7,{row - 3} -9,{row - 7} {-reach},{row - 3} {1 - reach},{row + 5} 6,{row + 5}"
            art.form(material, finger, 1.3, 0.7, tone=0.08, cast=0.15)
        art.form(material, "# 19,-8 12,-22 -4,-24 -19,-12 -3,-14 6,-7", 1.3, 0.7, 0.1, cast=0.2)


def axe(art: Relief, haft: float, edge: Material = STEEL) -> None:
    """The head is at the origin, its blade to the right; the haft hangs below."""
    art.form(WOOD, f"0,-40,10 0,{haft},11")
    art.form(BRASS, f"=# 0,-74 8,-42 0,-34 | o 0,{haft},9 | -4,0,24 -22,-2,14 -38,-14,0")
    art.form(
        edge,
        "4,-18! 26,-26 40,-58! 66,-30 72,-10! 64,-5! 73,1! 66,36 34,72! 36,38 24,22 4,18!",
        depth=0.3,
        tone=0.2,
    )
    art.tint(IRON, "0,-24! 36,-44! 53,-18 55,12 38,50! 0,24!")
    art.form(BRASS, "# -9,-24 9,-24 12,0 9,24 -9,24 -12,0", depth=0.6)
    skull(art, 33, 0, 0.42, material=BRASS)


def bell(art: Relief, x: float, y: float, scale: float, turn: float = 0) -> None:
    """Hangs 60 below its loop at scale 1."""
    with art.at(x, y, turn, scale):
        art.form(BRASS, "o 0,2,6 | o 2,57,6", 1.8)
        art.form(BRASS, "= 0,5 14,10 19,28 22,42 30,53! 0,55", tone=0.05)
        art.cut("-24,41 0,44 24,41 | -18,19 0,21 18,19 | 8,56 5,47! 10,39! 6,31", 1.9)


def fly(art: Relief, x: float, y: float, scale: float, turn: float = 0) -> None:
    with art.at(x, y, turn, scale):
        for _ in art.both():
            art.ink("0,-3,2 9,-8,1.6 11,-15,0.6 | 0,3,2 9,12,1.6 9,20,0.6")
        art.form(IRON, "o 0,6,5.5,10 | o 0,-7,4.6", 1.2, cast=0)
        for _ in art.both():
            art.form(BONE, "2,-3! 14,-2 22,8 12,8", 1.2, depth=0, tone=0.2, cast=0)


def star(art: Relief, reach: float) -> None:
    """Eight barbed blades, each with a lit face and a dark one, round the origin."""
    for heading in (45, 135, 225, 315, 0, 90, 180, 270):
        with art.at(0, 0, heading, reach / (100 if heading % 90 == 0 else 116)):
            art.form(BRASS, "=# 0,-100 16,-58 6,-63 12,-22 0,0", depth=0, tone=0.2)
            lit_side = 1 if polar(0, 0, 1, heading + 130)[0] > 0 else -1
            art.shade(f"# 0,-104 0,0 {-20 * lit_side},0 {-20 * lit_side},-104", 0.3, 0)
    art.form(BRASS, [oval(0, 0, reach * 0.21)])


def plate(
    art: Relief, material: Material, shape: str, edge: Material = BRASS, width: float = 5
) -> None:
    """Armour with a metal border."""
    art.form(material, shape, depth=0.9, tone=0.04)
    art.trim(edge, shape, width)


def folds(art: Relief, lines: str, width: float = 16) -> None:
    """Creases in the latest form, as cloth or fat makes them."""
    art.swell(strokes(lines, width), -0.9)
    art.cut(lines, width / 5)


def scatter(x: float, y: float, rx: float, ry: float, count: int) -> list[tuple[float, float]]:
    """Points spread evenly through an ellipse, as seeds are in a sunflower."""
    spots = [polar(0, 0, ((n + 0.5) / count) ** 0.5, n * 137.5) for n in range(count)]
    return [(x + u * rx, y + v * ry) for u, v in spots]


def boils(art: Relief, x: float, y: float, reach: float, count: int) -> None:
    """Swellings in the latest form, with yellow heads."""
    for number, (u, v) in enumerate(scatter(x, y, reach, reach, count)):
        size = max(4, 10 - number * 1.2)
        art.tint(RUST, [oval(u, v, size, size * 0.85)], 0.6)
        art.swell([oval(u, v, size)], 0.9)
        art.tint(BONE, [oval(u - 1, v - 1, size * 0.4)], 0)


def fungus(art: Relief, x: float, y: float, scale: float, turn: float = 0) -> None:
    with art.at(x, y, turn, scale):
        art.form(PALLOR, "0,0,9 -2,-14,6 0,-28,6", 1.6)
        art.form(RUST, "= 0,-46 9,-39 20,-22! 0,-25", 1.8, tone=0.12)
        art.tint(BONE, "o -6,-34,2.6 | o 5,-36,2 | o 9,-28,2.2", 0)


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


def scimitar(art: Relief, x: float, y: float, length: float, turn: float) -> None:
    """Gripped at the origin, pointing up."""
    with art.at(x, y, turn, length / 150):
        art.form(STEEL, "-6,-18! -10,-70 0,-118 28,-156! 16,-112! 20,-104! 8,-70 6,-18!", depth=0.5)
        art.shade("-12,-18! -14,-70 -4,-118 28,-156! 6,-112 -1,-70 0,-18!", -0.3, 0)
        art.form(ROSE_GOLD, "-20,-28,0 -10,-18,7 10,-18,7 20,-10,0 | 0,-16,7 0,20,7 | o 0,22,6", 1.6)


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
        for number, (u, v) in enumerate(scatter(x, y, rx, ry, count))
    ]
    art.tint(None, pits, 0)
