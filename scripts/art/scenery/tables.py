"""The altar in each patron's light.

Bone lettering lies over all of it, so only the candle flames are bright. One gradient covers the
picture and the rest is thin or small, which keeps it quick to draw.
"""

import random

import motifs
from growths import briar, chain, crack, serpent
from motifs import arrows, draw, inscription, tones
from pen import (
    BRASS,
    GODS,
    GOLD,
    INK,
    apart,
    box,
    fill,
    glow,
    line,
    linear,
    mix,
    oval,
    paired,
    pane,
    picture,
    place,
    polar,
    polygon,
    radial,
    sector,
    taper,
)

CENTRE = (800, 400)
# Left-hand candles as x, y, height, half-width; the right-hand ones mirror them.
CANDLES = [
    (236, 104, 56, 15),
    (272, 118, 30, 12),
    (84, 252, 64, 17),
    (50, 282, 34, 13),
    (116, 280, 22, 12),
]
LIGHT = {"khorne": "#5a1410", "nurgle": "#303a12", "slaanesh": "#3e1d52", "tzeentch": "#10335a"}
WAX = {"khorne": "#8c2a1c", "nurgle": "#5c5a22", "slaanesh": "#6c3c74", "tzeentch": "#2c5480"}
RUNES = {"khorne": "#b02c20", "nurgle": "#566820", "slaanesh": "#7c48a0", "tzeentch": "#2462a0"}


def _slabs(chance: random.Random) -> str:
    """Courses of paving in rings about the star, each slab a slightly different stone."""
    shades, joints = [], []
    courses = [(332, 450, 16), (450, 590, 24), (590, 760, 28), (760, 960, 32)]
    for course, (inner, outer, count) in enumerate(courses):
        span = 360 / count
        for index in range(count):
            start = (index + 0.5 + course * 0.37) * span
            if not -120 < polar(inner, start + span / 2, CENTRE)[1] < 980:
                continue
            if chance.random() < 0.6:
                slab = sector(inner, outer, start, start + span, CENTRE)
                shades.append(fill(slab, "#000000", chance.uniform(0.07, 0.3)))
            way = [(inner + (outer - inner) * n / 2, start) for n in range(3)]
            way += [(outer, start + span * n / 5) for n in range(6)]
            spine = [polar(r + chance.uniform(-1.4, 1.4), a, CENTRE) for r, a in way]
            lip = [(x + 1.6, y + 2.4) for x, y in spine]
            joints.append(fill(taper(lip, 2.4, 1), GOLD, 0.11))
            joints.append(fill(taper(spine, chance.uniform(2.5, 5), 2.5), "#070404"))
    return "".join(shades + joints)


def _wear(chance: random.Random) -> str:
    """Mottling, pits and cracks, which run across stone and brass alike."""
    parts = []
    for _ in range(36):
        at, size = (chance.uniform(0, 1600), chance.uniform(0, 900)), chance.uniform(8, 42)
        blot = polygon(polar(size * chance.uniform(0.5, 1.2), a * 30, at) for a in range(12))
        parts.append(fill(blot, *chance.choice([("#000000", 0.09), (BRASS, 0.022)])))
    for colour, alpha in [("#000000", 0.4), (GOLD, 0.1)] * 22:
        x, y, pits = chance.uniform(0, 1600), chance.uniform(0, 900), ""
        for _ in range(12):
            at = (chance.gauss(x, 44), chance.gauss(y, 28))
            pits += polygon(polar(chance.uniform(1, 3.4), a * 120 + at[0], at) for a in range(3))
        parts.append(fill(pits, colour, alpha))
    for heading in (28, 64, 101, 128, 163, 212, 243, 281, 322):
        start = polar(chance.choice((450, 590)), heading, CENTRE)
        split = crack(chance, start, heading + chance.choice((30, 160, 200)), 11, 4.5)
        parts += [place(fill(split, GOLD, 0.11), 1, 1.6), fill(split, "#050303", 0.85)]
    return "".join(parts)


def _inlay(god: str, chance: random.Random) -> str:
    whole, lit, shaded = arrows(392, 0.84, 1)
    tooth = [(282, -1.7), (312, 0), (282, 1.7), (282, 3.3), (326, 5), (282, 6.7), (282, 8.3)]
    tooth += [(312, 10), (282, 11.7)]
    teeth = "".join(polygon(polar(r, a + b - 5) for r, b in tooth) for a in range(0, 360, 15))
    lattice = "".join(polygon(polar(216, a + 22.5 + b) for a in range(0, 360, 90)) for b in (0, 45))
    studs = "".join(
        polygon(polar(5 if b % 180 else 9, a + b, polar(590, a)) for b in range(0, 360, 90))
        for a in range(0, 360, 9)
        if -400 < polar(590, a)[1] < 500
    )
    parts = [
        radial("lit", -60, -120, 720, (0, "#604a26"), (0.55, "#564122"), (1, "#3a2c18")),
        line(oval(0, 0, 243), "#000000", 60, 0.42),
        inscription(chance, 243, mix(RUNES[god], INK, 0.22)),
        apart(teeth, fill, "#000000", 0.3),
        apart(lattice, line, "#54401f", 1.1, 0.8),
    ]
    for radius, width in ((218, 4), (268, 6), (332, 2.5), (576, 1.1), (604, 3.5)):
        ring = oval(0, 0, radius)
        parts.append(line(ring, "url(#lit)", width))
    parts += [
        apart(studs, fill, "#4a391e"),
        place(apart(whole, fill, "#000000", 0.4), 4, 7),
        apart(whole, pane, "#33260f", 1.1),
        apart(lit, fill, "url(#lit)"),
        apart(shaded, fill, mix("#30240f", LIGHT[god], 0.2)),
        pane(oval(0, 0, 62), "url(#lit)", 3),
        radial("well", 0, 10, 54, (0, mix(LIGHT[god], RUNES[god], 0.5)), (1, INK)),
        pane(oval(0, 0, 53), "url(#well)", 2),
    ]
    token = {"khorne": motifs.SKULL, "nurgle": motifs.FLY, "slaanesh": motifs.ROSE}
    parts.append(place(draw(token.get(god, motifs.EYE), tones(god, 0.34)), 0, 0, 0.78))
    return place("".join(parts), *CENTRE)


def _offerings(god: str) -> str:
    """What the faithful have left in the left-hand corner and down that edge."""
    colours = tones(god, 0.4) | {
        "main": mix(RUNES[god], INK, 0.2),
        "light": mix(RUNES[god], INK, 0.06),
        "bone": "#6c5c42",
        "metal": "#70562a",
    }

    def put(motif: str, x: float, y: float, size: float, turn: float = 0) -> str:
        return place(draw(motif, colours, 2 / size), x, y, size, turn)

    if god == "khorne":
        return (
            chain(colours["metal"], INK, 8, (-10, 330), (44, 430), (30, 560), (-10, 660))
            + chain(colours["metal"], INK, 8, (290, -10), (370, 40), (470, 30), (530, -12))
            + put(motifs.AXE, 176, 168, 1.25, 118)
            + put(motifs.HORNS + motifs.SKULL, 112, 108, 1.15, -24)
            + put(motifs.SKULL, 34, 356, 0.52, 16)
            + put(motifs.SKULL, 332, 66, 0.48, -14)
        )
    if god == "nurgle":
        growth = [
            (30, 372, 0.7, 18),
            (62, 392, 0.42, 40),
            (22, 470, 0.5, 30),
            (330, 62, 0.6, 8),
            (372, 60, 0.38, 28),
            (32, 168, 0.7, -6),
            (196, 44, 0.55, 14),
        ]
        swarm = [
            (206, 196, 0.42, 50),
            (436, 40, 0.28, -70),
            (44, 560, 0.3, 20),
            (166, 236, 0.24, -30),
        ]
        return (
            briar(colours["dark"], 11, 2, (-10, 300), (26, 420), (12, 540), (30, 680))
            + briar(colours["dark"], 11, 2, (140, -10), (290, 40), (400, 14), (530, 26))
            + "".join(put(motifs.FUNGUS, *where) for where in growth)
            + put(motifs.BELL, 116, 108, 1.35, -28)
            + "".join(put(motifs.FLY, *where) for where in swarm)
        )
    if god == "slaanesh":
        coils = [(196, 60), (192, 118), (140, 168), (146, 216), (190, 200), (214, 172), (244, 176)]
        return (
            briar(colours["metal"], 6, 1.5, (-10, 290), (40, 400), (14, 520), (34, 670))
            + briar(colours["metal"], 6, 1.5, (150, -10), (300, 46), (410, 18), (530, 30))
            + put(motifs.MIRROR, 112, 90, 1.4, -38)
            + serpent(colours, 19, 2, *coils)
            + put(motifs.ROSE, 338, 48, 0.6)
            + put(motifs.ROSE, 38, 384, 0.62, 70)
            + put(motifs.ROSE, 20, 530, 0.4, 20)
        )
    plumes = [(204, 196, 0.9, 124), (350, 50, 0.8, 78), (34, 380, 0.85, 168), (30, 560, 0.55, 20)]
    return (
        put(motifs.TOME, 112, 106, 1.35, -26)
        + "".join(put(motifs.FEATHER, *where) for where in plumes)
        + put(motifs.EYE, 452, 30, 0.42)
        + put(motifs.EYE, 34, 476, 0.42)
    )


def candle(name: str, height: float, half: float, wax: str) -> str:
    """A guttering candle standing on the origin."""
    top = -height
    drips = (
        f"M{-half} {top}v{height * 0.4:.0f}q3 6 5 0v{-height * 0.2:.0f}q3-5 5 0v{height * 0.4:.0f}"
        f"q3 6 5 0v{-height * 0.4:.0f}q5-4 {2 * half - 15} 2V{top}Z"
    )
    flame = "M0 0C-9-2-7-14-2-22Q1-27 1-32C6-22 11-3 0 0Z"
    return (
        linear(name, (0, top), (0, 8), (0, wax), (1, mix(wax, INK, 0.7)))
        + fill(oval(0, 5, half * 1.9, half * 1.1), "#000000", 0.45)
        + pane(oval(0, 1, half * 1.5, half * 0.8), mix(wax, INK, 0.5), 1.2)
        + fill(f"M{-half} {top}V0a{half} {half / 2} 0 0 0 {2 * half} 0V{top}Z", f"url(#{name})")
        + fill(drips, mix(wax, "#7a5228", 0.5))
        + fill(oval(0, top, half, half / 2), "#7c5228")
        + fill(oval(0, top, half * 0.6, half * 0.3), "#d98f3a")
        + glow(f"{name}-halo", 0, top - 14, 40, "#ffa640", 0.6)
        + place(fill(flame, "#ffb648") + place(fill(flame, "#fff6d8"), 0, -1, 0.62), 0, top)
    )


def table(god: str) -> str:
    chance = random.Random(8)
    light = LIGHT[god]
    ground = [
        (0, light),
        (0.3, mix(light, "#241d19", 0.45)),
        (0.62, mix(light, "#1e1815", 0.88)),
        (1, "#090606"),
    ]
    corner = _offerings(god) + "".join(
        place(candle(f"wax{index}", height, half, WAX[god]), x, y)
        for index, (x, y, height, half) in enumerate(CANDLES)
    )
    pool = glow("pool", 170, 160, 330, mix("#e07a28", GODS[god], 0.35), 0.42)
    return picture(
        1600,
        900,
        radial("ground", *CENTRE, 940, *ground),
        fill(box(0, 0, 1600, 900), "url(#ground)"),
        paired(pool, 800),
        # The game lays this group back in perspective, in front of the dealer.
        f'<g id="floor">{_slabs(chance)}{_inlay(god, chance)}{_wear(chance)}</g>',
        paired(corner, 800),
    )
