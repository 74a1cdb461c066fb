"""Each god's realm as a gothic window of stained glass.

QtSvg cannot clip, so a realm is painted first and the stonework is laid over its edges.
"""

import math
import random
from itertools import pairwise

import motifs
from growths import briar, chain, serpent
from motifs import draw, star, tones
from pen import (
    BONE,
    BRASS,
    INK,
    Point,
    box,
    curve,
    fill,
    glass,
    line,
    mix,
    oval,
    paired,
    pane,
    picture,
    place,
    polar,
    polygon,
    taper,
    trail,
)

WIDTH, HEIGHT, AXIS = 400, 560, 200
LEAD = 3.2

THRONE = """
*gold M52-96L92-128L62-66ZM54-56L98-70L60-26ZM26-116L50-160L48-98Z
metal M0-172L14-128L56-100L62 30H-62L-56-100L-14-128Z
dark M0-116Q40-96 40-56V14H-40V-56Q-40-96 0-116Z
*main M0-104Q28-88 29-54V14H0Z
*line M0-60L29-40M0-24L29-4M44-80L57-84M42-46L58-48
tarnish M-70 26H70V72H-70Z
gold M-52 8H52L60 30H-60Z
*metal M50-14H84V76H50Z
*gold M45-22H89V-8H45Z
*ink M62 6L67-2L72 6V58H62Z
*ember M0 38L12 46V72H0ZM22 46L31 38L40 46V72H22Z
gold M-92 72H92L98 86H-98Z"""
TREE = """
tarnish M-110 230Q-44 196-60 140Q-84 96-62 52Q-66 20-44 6Q-30-20-38-62L-22-46L-16-84L-2-54L12-94
+ L20-50L38-66Q30-20 44 6Q68 22 62 54Q86 100 60 140Q46 196 110 230Z
dark M-38-62L-22-46L-16-84L-2-54L12-94L20-50L38-66Q32-30 38-6Q30 6 26-16Q20-30 16-14Q8-4 6-26
+ Q-4-38-10-22Q-16-8-22-24Q-28 8-38-4Q-32-30-38-62Z
*line M30 4Q44 14 50 22M58 62Q52 76 60 98M40 160Q44 202 70 224M16 176Q14 204 26 228
ink M-8 52Q-24 24-48 30Q-52 66-22 68ZM10 50Q22 30 44 38Q50 62 26 62ZM2-2Q24 14 0 34Q-18 16 2-2Z
light M-38 49a8 8 0 1 0 16 0a8 8 0 1 0-16 0ZM23 49a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z
light M-5 18a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z
ink M-52 84L-36 92L-30 110L-22 96L-10 118L-4 98L8 112L16 96L28 114L34 90L54 80Q52 120 36 146L30 128
+ L20 160L10 140L0 166L-10 142L-22 156L-28 130L-38 142Q-52 116-52 84Z
main M-18 134Q0 120 16 134L14 176Q8 186 6 170L4 226H-10L-9 160Q-16 176-18 134Z
*ember M56 112Q88 102 90 124Q70 130 56 122ZM52 134Q78 128 78 146Q62 150 52 142Z"""
SPIRE = """
dark M-15 0H15V200H-15Z
main M-15 0H0V200H-15Z
pale M0 16Q7 22 7 32V52H-7V32Q-7 22 0 16ZM0 76Q7 82 7 92V112H-7V92Q-7 82 0 76Z
*gold M6-4Q22-12 22-40Q34-12 18 2Z
gold M0-84Q4-26 18 0H-18Q-4-26 0-84Z
metal M0-84Q4-26 18 0H0Z
metal M-20 0H20V7H-20Z"""
MASK = """
*metal M10-18C24-26 14-38 20-48C30-34 32-18 17-8Z
bone M0-24C24-24 22 14 0 30C-22 14-24-24 0-24Z
*ink M3 1Q6-7 16-8Q13 2 3 1Z
dark M-6 16Q0 13 6 16Q0 21-6 16ZM0-20L3-14L0-8L-3-14Z"""
CRYSTAL = """
main M0-100L22-66L16 60H-16L-22-66Z
dark M0-100L22-66L16 60H6L7-60Z
pale M0-100L-22-66L-8-58Z
light M-22-66L-8-58L-6 60H-16Z"""


def _put(
    god: str, motif: str, x: float, y: float, size: float, turn: float = 0, **tints: str
) -> str:
    lead = min(LEAD / size, 5)
    return place(draw(motif, tones(god) | tints, lead), x, y, size, turn)


def _sky(chance: random.Random, centre: Point, *colours: str) -> str:
    """Rings of glass about a halo, one colour to a ring, from the middle outwards."""
    radii = (0, 96, 124, 172, 236, 380)
    panes = []
    for (inner, outer), colour in zip(pairwise(radii), colours, strict=True):
        for step in range(24):
            corners = [(inner, step), (outer, step), (outer, step + 1), (inner, step + 1)]
            points = [polar(radius, 15 * at + 7.5, centre) for radius, at in corners]
            inside = [(min(max(x, 8), WIDTH - 8), min(max(y, 8), HEIGHT - 8)) for x, y in points]
            tint = mix(colour, INK, chance.uniform(0, 0.16) + 0.2 * (step % 2) * bool(inner))
            panes.append(glass(polygon(inside), tint, LEAD if inner else 1.2))
    return "".join(panes)


def _khorne(chance: random.Random) -> str:
    fire = {"main": "#e8581e", "light": "#ffa838", "pale": "#ffe9a8"}
    flank = (
        chain(BRASS, INK, 6, (40, 166), (84, 214), (150, 206))
        + _put("khorne", motifs.FLAME, 62, 388, 1.0, -6, **fire)
        + _put("khorne", motifs.AXE, 88, 292, 0.74, -12, metal="#9a9088", gold=BONE)
    )
    parts = [
        _sky(chance, (AXIS, 200), "#ffdc80", "#f58a28", "#dc3a24", "#a81c1c", "#701218"),
        paired(flank, AXIS),
        fill("M110 330H290L384 500V540H16V500Z", "#2a0a08"),
        _put("khorne", THRONE, AXIS, 258, 0.98, metal="#96682a", gold="#d8a444"),
        _put("khorne", motifs.HORNS + motifs.SKULL, AXIS, 168, 0.58),
    ]
    for row, count in enumerate((6, 7, 8, 9)):
        for index in range(count):
            x = AXIS + (index - (count - 1) / 2) * 38 + chance.uniform(-3, 3)
            y, turn = 364 + row * 33 + chance.uniform(-4, 4), chance.uniform(-24, 24)
            bone = mix(BONE, "#b8502c", chance.uniform(0, 0.3) + row * 0.12)
            parts.append(_put("khorne", motifs.SKULL, x, y, 0.5, turn, bone=bone))
    return "".join(parts) + _waves("#d02a22", "#8c1418")


def _waves(*colours: str) -> str:
    return "".join(
        glass(f"M{x} {y}q22 6 30-12q6 16 26 12V548h-56Z", colour, LEAD)
        for colour, y, start in zip(colours, (490, 508), (4, 32), strict=True)
        for x in range(start, WIDTH - 56, 56)
    )


def _nurgle(chance: random.Random) -> str:
    boughs = [
        (13, (150, 222), (104, 232), (66, 214), (50, 186)),
        (13, (136, 190), (140, 140), (160, 112), (156, 80)),
        (9, (116, 170), (92, 176), (72, 160)),
        (9, (140, 142), (122, 122), (124, 100)),
        (14, (190, 240), (186, 180), (172, 160), (182, 126)),
        (34, (186, 270), (154, 214), (114, 168), (100, 118)),
    ]
    side = "".join(glass(taper(curve(*way), girth), "#684824", LEAD) for girth, *way in boughs)
    side += line("M88 228V270", INK, 4) + _put("nurgle", motifs.BELL, 88, 298, 0.74, 8)
    beds = [
        (84, 410, 0.92, -10, "#d8622b"),
        (130, 452, 0.6, 10, "#e0a838"),
        (62, 464, 0.52, -12, "#a8486c"),
    ]
    fungi = "".join(_put("nurgle", motifs.FUNGUS, *at, ember=cap) for *at, cap in beds)
    hills = "".join(
        glass(f"M16 {y}Q70 {y - 40} 200 {y + 20}V540H16Z", colour, LEAD)
        for y, colour in ((384, "#4c5c20"), (440, "#6c5a20"))
    )
    return (
        _sky(chance, (AXIS, 196), "#f4f0a0", "#cfd858", "#92b034", "#56802c", "#2c5028")
        + paired(hills + side, AXIS)
        + _put("nurgle", TREE, AXIS, 280, 0.95, tarnish="#74522a", dark="#5c7c28", light="#e8f060")
        + paired(fungi, AXIS)
        + _put("nurgle", motifs.FLY, AXIS, 98, 0.66)
        + _waves("#a8c43c", "#5c8426")
    )


def _slaanesh(chance: random.Random) -> str:
    colours = tones("slaanesh")
    floor = "".join(
        glass(
            polygon((AXIS + max(-190, min(190, c * (y - 330) * 0.36)), y) for c, y in corners),
            "#e8c0dc" if (column + row) % 2 else "#4c2470",
            2,
        )
        for row, (far, near) in enumerate(pairwise((410, 428, 452, 484, 530)))
        for column in range(-7, 7)
        for corners in [[(column, far), (column + 1, far), (column + 1, near), (column, near)]]
    )
    coils = [
        (186, 490),
        (130, 478),
        (104, 440),
        (140, 404),
        (130, 368),
        (76, 346),
        (60, 304),
        (80, 284),
    ]
    blush = {"main": "#d8448c", "light": "#f898c0", "dark": "#3c6c4c"}
    side = (
        serpent(colours | {"main": "#2c9c94"}, 25, LEAD, *coils)
        + briar(blush["dark"], 7, 2.2, (176, 514), (90, 498), (54, 440), (58, 366))
        + _put("slaanesh", motifs.ROSE, 74, 480, 0.6, **blush)
        + _put("slaanesh", motifs.ROSE, 58, 396, 0.36, **blush)
    )
    spires = [(66, 250, 0.85), (108, 204, 1.05), (152, 168, 1.0)]
    palace = paired("".join(_put("slaanesh", SPIRE, *at) for at in spires), AXIS)
    return (
        _sky(chance, (AXIS, 170), "#ffe4e0", "#f4a0c8", "#b868d0", "#7a3cac", "#48247c")
        + glass(box(120, 330, 160, 84), "#48247c", LEAD)
        + _put("slaanesh", SPIRE, AXIS, 140, 1.1)
        + palace
        + floor
        + _put("slaanesh", motifs.MIRROR, AXIS, 322, 1.95, light="#5c3494", pale="#9468cc")
        + _put("slaanesh", MASK, AXIS, 310, 1.3)
        + paired(side, AXIS)
    )


def _maze(chance: random.Random) -> str:
    """A round labyrinth lying on the ground, seen at a slant."""
    walls = []
    for ring, radius in enumerate((186, 148, 110, 72)):
        for step in range(12):
            start, shade = step * 30 + ring * 11, "#b8ecf8" if (step + ring) % 3 else "#f0d488"
            if (step + ring * 2) % 5:
                arc = [(radius, start + n * 7.5) for n in range(5)]
                walls.append((arc + [(radius - 19, a) for _, a in reversed(arc)], shade))
            if (step + ring) % 3 == 1:
                end = start + 800 / radius
                spur = [(radius - 19, start), (radius - 38, start), (radius - 38, end)]
                walls.append(([*spur, (radius - 19, end)], shade))
    parts = [fill(oval(AXIS, 440, 186, 90), "#141448"), fill(box(16, 440, 368, 100), "#141448")]
    for drop in (8, 4, 0):
        for corners, shade in walls:
            points = (polar(*corner) for corner in corners)
            outline = polygon((AXIS + x, 432 + drop + y * 0.47) for x, y in points)
            tint = mix(shade, "#3f9be0", chance.uniform(0, 0.4))
            parts.append(
                pane(outline, "#2c58c0", 3 * (drop == 8)) if drop else glass(outline, tint, 2)
            )
    return "".join(parts)


def _tzeentch(chance: random.Random) -> str:
    pink = {"main": "#d8489c", "light": "#f898c8", "pale": "#fff0d0"}
    plumes = "".join(
        _put(
            "tzeentch",
            motifs.FEATHER,
            *polar(98, a, (AXIS, 200)),
            0.86,
            a - 8,
            main="#2cb4b4" if index % 2 else "#2c68d8",
        )
        for index, a in enumerate(range(-128, -20, 21))
    )
    crystals = _put("tzeentch", CRYSTAL, 72, 356, 0.95, -6, main="#7c58d8", dark="#40308c")
    crystals += _put("tzeentch", CRYSTAL, 116, 356, 0.6, 6)
    eyes = _put("tzeentch", motifs.EYE, 70, 334, 0.4, 0, main="#d8489c")
    return (
        _sky(chance, (AXIS, 200), "#fff0b0", "#8ce0f0", "#3f9be0", "#2c50b8", "#34288c")
        + paired(plumes + crystals + eyes, AXIS)
        + _put("tzeentch", motifs.FLAME, AXIS, 156, 1.6, **pink)
        + _put("tzeentch", motifs.EYE, AXIS, 212, 1.55)
        + _maze(chance)
        + _put("tzeentch", motifs.FLAME, AXIS, 392, 1.0, **pink)
    )


def _arch(inset: float) -> list[Point]:
    """The left half of the opening, from the sill to the apex."""
    radius, centre = 226 - inset, (236, 234)
    sweep = math.degrees(math.acos((centre[0] - AXIS) / radius))
    jamb = [(10 + inset, 234 + (316 - inset) * (1 - step / 9)) for step in range(9)]
    return jamb + [polar(radius, 270 + sweep * step / 10, centre) for step in range(11)]


def _stonework(god: str) -> str:
    colours = tones(god)
    outer, middle, inner = _arch(0), _arch(10), _arch(26)
    wall = polygon(
        [(0, HEIGHT), (0, 0), (AXIS + 1, 0), *middle[::-1], (AXIS + 1, 540), (AXIS + 1, HEIGHT)]
    )
    sill = [[(20 + 30 * n, y) for n in range(7)] for y in (540, 524)]
    parts = [fill(wall, "#1f1815"), line("M0 120H42M0 40H118M70 0V40M30 40V120", INK, 2)]
    for rim, edge in (sill, (middle, inner)):
        for index, (a, b) in enumerate(pairwise(zip(rim, edge, strict=True))):
            colour = colours["gold" if index % 3 == 1 else "main" if index % 3 else "dark"]
            parts.append(glass(polygon([*a, *b[::-1]]), colour, LEAD))
    parts += [
        line(trail([(AXIS, 524), *inner]), INK, 5),
        line(trail([(AXIS, 550), *outer]), INK, 9),
        line(trail([(AXIS, 550), *outer]), "#8a6a32", 3, stroke_linecap="square"),
        pane(oval(42, 44, 29), "#8a6a32", LEAD),
        glass(oval(42, 44, 25), colours["main"], LEAD),
        place(star(23, INK, INK, 0, 1.4), 42, 44),
    ]
    return paired("".join(parts), AXIS)


def window(god: str) -> str:
    realm = {"khorne": _khorne, "nurgle": _nurgle, "slaanesh": _slaanesh, "tzeentch": _tzeentch}
    ground = fill(box(0, 0, WIDTH, HEIGHT), INK)
    return picture(WIDTH, HEIGHT, ground, realm[god](random.Random(9)), _stonework(god))
