"""Things that several figures wear or carry."""

from palette import BONE, BRASS, FIRE, IRON, PALLOR, ROSE_GOLD, RUST, STEEL, WOOD, Material
from relief import Relief
from shapes import along, oval, polar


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
    art.form(material, shape, depth=0.8, tone=0.1, cast=0.34)
    art.trim(edge, shape, width)


def fungus(art: Relief, x: float, y: float, scale: float, turn: float = 0) -> None:
    with art.at(x, y, turn, scale):
        art.form(PALLOR, "0,0,9 -2,-14,6 0,-28,6", 1.6)
        art.form(RUST, "= 0,-46 9,-39 20,-22! 0,-25", 1.8, tone=0.12)
        art.tint(BONE, "o -6,-34,2.6 | o 5,-36,2 | o 9,-28,2.2", 0)


def scimitar(art: Relief, x: float, y: float, length: float, turn: float) -> None:
    """Gripped at the origin, pointing up."""
    with art.at(x, y, turn, length / 150):
        art.form(STEEL, "-6,-18! -10,-70 0,-118 28,-156! 16,-112! 20,-104! 8,-70 6,-18!", depth=0.5)
        art.shade("-12,-18! -14,-70 -4,-118 28,-156! 6,-112 -1,-70 0,-18!", -0.3, 0)
        art.form(
            ROSE_GOLD, "-20,-28,0 -10,-18,7 10,-18,7 20,-10,0 | 0,-16,7 0,20,7 | o 0,22,6", 1.6
        )
